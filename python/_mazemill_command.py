"""The `mazemill` command of the Python package. It stands outside the package so as not to load NumPy."""

import os
import sys
from typing import NoReturn

PACKAGE = os.path.join(os.path.dirname(__file__), "mazemill")
PROGRAM = os.path.join(PACKAGE, "bin", "mazemill")
PLOTTER = os.path.join(PACKAGE, "share", "mazemill", "plot")


def main() -> NoReturn:
    os.environ.setdefault("MAZEMILL_PYTHON", sys.executable)
    os.execv(PROGRAM, ["mazemill", *sys.argv[1:]])
