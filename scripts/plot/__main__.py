"""Draws the figures and report.html for `mazemill plot`.

`mazemill plot` works out every statistic and leaves it in FOLDER/data. To draw them your own way,
copy this folder, change it, and run `python3 COPY FOLDER` or `mazemill plot --script COPY`.
"""

import argparse
import sys
from pathlib import Path


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder that `mazemill plot` wrote")
    parser.add_argument("--format", choices=["png", "svg", "pdf"], default="png")
    arguments = parser.parse_args()
    try:
        from report import draw_report  # here, so that a broken package is no traceback
    except (ImportError, ValueError) as error:
        print(f"mazemill: error: {sys.executable} cannot load matplotlib and pandas: {error}", file=sys.stderr)
        return 1
    try:
        draw_report(arguments.folder, arguments.format)
    except OSError as error:
        print(f"mazemill: error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
