"""Draws the figures and report.html for `mazemill plot`.

`mazemill plot` works out every statistic and leaves it in FOLDER/data. To draw them your own way,
copy this folder, change it, and run `python3 COPY FOLDER` or `mazemill plot --script COPY`.
"""

import argparse
import io
import sys
from pathlib import Path
from typing import Optional

from figures import Plan, best_answers, plans_for
from matplotlib.figure import Figure
from page import Exhibit, render_page
from style import narrow_figures, use_house_style
from tables import Tables


def as_png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png")
    return buffer.getvalue()


def draw_figure(plan: Plan, tables: Tables, path: Path) -> Optional[Exhibit]:
    figure = plan.draw(tables)
    if figure is None:
        return None
    png = as_png(figure)
    if path.suffix == ".png":
        path.write_bytes(png)
    else:
        figure.savefig(path)
    return Exhibit(plan.name, plan.topic, plan.caption, png)


def draw_report(folder: Path, file_format: str) -> None:
    use_house_style()
    tables = Tables(folder / "data")
    plans = {plan.name: plan for plan in plans_for(tables)}
    exhibits = {name: exhibit for name, plan in plans.items()
                if (exhibit := draw_figure(plan, tables, folder / f"{name}.{file_format}"))}
    lead = next((exhibits.pop(name) for name in best_answers(tables) if name in exhibits), None)
    if lead is not None:
        with narrow_figures():
            lead.narrow_png = as_png(plans[lead.name].draw(tables))
    page = render_page(tables.report, lead, list(exhibits.values()), folder / "data")
    (folder / "report.html").write_text(page, encoding="utf-8")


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
