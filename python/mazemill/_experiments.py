"""Solvers on mazes: timed as a table, or drawn."""

import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from _mazemill_command import PROGRAM

from . import _core
from ._batches import grids_and_rules_of
from ._functions import Solvers, split_solvers
from ._keywords import FilePath, are_paths, call_text, existing_paths, keywords
from ._messages import Messages
from ._tables import read_run

if TYPE_CHECKING:
    import pandas


def given_mazes(mazes: Any, options: dict[str, Any]) -> None | list[bytes] | _core.Grids:
    """Arrays take `wall` and `costs` out of the options, and put in any rules of their own."""
    if mazes is None and options.get("costs") is None:
        return None
    if are_paths(mazes):
        return existing_paths("mazes", mazes)
    grids, rules = grids_and_rules_of("mazes", mazes, options.pop("wall", None), options.pop("costs", None))
    if options.get("moves") in (4, "4"):
        rules = {"cost_rule": rules.get("cost_rule")}
    options.update({name: rule for name, rule in rules.items() if options.get(name) is None})
    return grids.held(grids.count(), may_be_walls=options.get("diagonal") != "squeeze")


def run(mazes: Any = None, *, solver: Solvers | None = None, out: FilePath | None = None,
        **options: Any) -> "pandas.DataFrame":
    """Runs each solver on each maze, timed and checked, and returns results.csv as a DataFrame.

    The mazes are generated, unless `mazes` is a path, a list of paths, a batch or an array, or `costs` is an array.
    The other keywords are the options of `mazemill run` and `mazemill solve`. With `out`, the result folder is kept.

    A solver is a spec, or a function `search(grid, start, goal)`. That gets a grid of 0 for open and 1 for wall, and
    returns the (row, column) tiles of its path with both ends, or None. A wrong answer or an exception is the status
    of that row, with a warning. To heed terrain, it takes any of the keywords `costs`, `cost_rule`, `diagonal` and
    `diagonal_cost`.

    >>> def straight_on(grid, start, goal):
    ...     return [(start[0], column) for column in range(start[1], goal[1] + 1)]
    >>> results = run(size="5x1", count=2, solver=["bfs", straight_on])
    >>> results[["maze", "solver", "status", "path_length"]]
       maze       solver  status  path_length
    0     0          bfs  solved            4
    1     0  straight_on  solved            4
    2     1          bfs  solved            4
    3     1  straight_on  solved            4
    """
    with tempfile.TemporaryDirectory(prefix="mazemill-") as scratch:
        with Messages() as tell:
            names, functions = split_solvers(solver, tell)
            given = {**options, "solver": names, "out": out}
            _core.run(given_mazes(mazes, given), keywords(given), functions, os.fsencode(scratch), os.fsencode(PROGRAM),
                      call_text("run", given).encode(errors="replace"), tell)
        return read_run(Path(scratch if out is None else os.fsdecode(out)))


class Drawing:
    """A picture in a notebook, and text anywhere else."""

    def __init__(self, png: bytes, text: str) -> None:
        self._png = png
        self._text = text

    def _repr_png_(self) -> bytes:
        return self._png

    def __repr__(self) -> str:
        return self._text.rstrip("\n")


def show(mazes: Any = None, *, solver: Solvers | None = None, visited: bool = False, out: FilePath | None = None,
         **options: Any) -> Drawing:
    """Draws a maze with a panel for each solver. A notebook displays the picture, and print() gives text.

    `mazes` is an item, or anything that `run` takes, of which `maze` picks one. `visited` shades the cells that were
    expanded, and `out` names a .png, .svg or .txt file, or an .html replay. The other keywords are the options of
    `mazemill show`.

    >>> print(show([[2, 0, 1], [1, 0, 3]]))
    bfs
    path length 3
    expanded 4
    So#
    #oE
    """
    with Messages() as tell:
        names, functions = split_solvers(solver, tell)
        given = {**options, "solver": names, "visited": visited, "out": out}
        return Drawing(*_core.show(given_mazes(mazes, given), keywords(given), functions, os.fsencode(PROGRAM), tell))
