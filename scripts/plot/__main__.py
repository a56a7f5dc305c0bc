"""Draws the figures and report.html for `mazemill plot`.

`mazemill plot` works out every statistic and leaves it in FOLDER/data. To draw them your own way,
copy this folder, change it, and run `python3 COPY FOLDER` or `mazemill plot --script COPY`.
"""

import argparse
import io
import sys
from pathlib import Path

from figures import FIGURES
from matplotlib.figure import Figure
from page import Exhibit, render_page
from style import use_house_style
from tables import Tables


def as_png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png")
    return buffer.getvalue()


def draw_report(folder: Path, file_format: str) -> None:
    use_house_style()
    tables = Tables.read(folder / "data")
    exhibits = []
    for name, draw, caption in FIGURES:
        figure = draw(tables)
        if figure is None:
            continue
        png = as_png(figure)
        path = folder / f"{name}.{file_format}"
        if file_format == "png":
            path.write_bytes(png)
        else:
            figure.savefig(path)
        exhibits.append(Exhibit(caption, png))
    (folder / "report.html").write_text(render_page(tables.report, exhibits), encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder that `mazemill plot` wrote")
    parser.add_argument("--format", choices=["png", "svg", "pdf"], default="png")
    arguments = parser.parse_args()
    try:
        draw_report(arguments.folder, arguments.format)
    except OSError as error:
        print(f"mazemill: error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
