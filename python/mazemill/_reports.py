"""What results come to, as a table or as a page of figures."""

import io
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Union, overload

from _mazemill_command import PLOTTER

from . import _core
from ._keywords import FilePath, are_paths, existing_paths, keywords
from ._messages import Messages
from ._tables import read_table, write_run

if TYPE_CHECKING:
    import pandas

Results = Union["pandas.DataFrame", FilePath, Sequence[Union["pandas.DataFrame", FilePath]]]
Names = Union[str, Sequence[str]]


class Regression(AssertionError):
    """A later run is worse than the first, in a way that `fail_on` names. The message says how.

    >>> from mazemill import run
    >>> before = run(size=8, count=20, solver="bfs")
    >>> try:
    ...     compare([before, before.assign(expanded=2 * before["expanded"])], fail_on="work")
    ... except Regression as regression:
    ...     print(regression)
    bfs does 100% more work in run 2.
    """


@contextmanager
def stored(results: Any) -> Iterator[tuple[list[tuple[bytes, bytes]], Messages]]:
    """A path and a name for each run, with any DataFrame written out for the while."""
    runs = list(results) if isinstance(results, (list, tuple)) else [results]
    if not runs:
        raise ValueError("`results`: the list is empty")
    with tempfile.TemporaryDirectory(prefix="mazemill-") as scratch:
        named = []
        scratch_files = {}
        for number, run in enumerate(runs, 1):
            if are_paths(run):
                named += [(path, path) for path in existing_paths("results", run)]
            elif hasattr(run, "to_csv") and hasattr(run, "columns"):
                write_run(run, Path(scratch, str(number)))
                scratch_files[str(Path(scratch, str(number), "results.csv"))] = "results"
                named.append((os.fsencode(Path(scratch, str(number))), b"run %d" % number))
            else:
                raise TypeError(f"`results`: each must be a DataFrame from run() or a path, not {type(run).__name__}")
        with Messages(scratch_files=scratch_files) as tell:
            yield named, tell


@overload
def compare(results: Results, *, baseline: str | None = None, solver: Names | None = None, format: None = None,
            fail_on: Names | None = None, tolerance: float | None = None,
            encoding: str | None = None, threads: int | None = None) -> "pandas.DataFrame": ...


@overload
def compare(results: Results, *, baseline: str | None = None, solver: Names | None = None,
            format: Literal["table", "markdown", "csv", "latex"], brief: bool = False, fail_on: Names | None = None,
            tolerance: float | None = None, encoding: str | None = None, threads: int | None = None) -> str: ...


def compare(results: Results, *, baseline: str | None = None, solver: Names | None = None, format: str | None = None,
            brief: bool = False, fail_on: Names | None = None, tolerance: float | None = None,
            encoding: str | None = None, threads: int | None = None) -> "pandas.DataFrame | str":
    """Sums up a DataFrame from `run`, a result folder or a list of runs, and returns summary.csv as a DataFrame.

    With a `format`, it returns the text that `mazemill compare` prints. `solver` shows only those solvers. With
    `fail_on`, it raises a Regression if a later run is worse than the first in "cost", "solved", "work" or "time".

    >>> from mazemill import run
    >>> summary = compare(run(size=8, count=50, solver=["bfs", "astar"]))
    >>> summary[["solver", "solved", "stretch"]]
      solver  solved  stretch
    0    bfs      50        1
    1  astar      50        1
    """
    options = keywords({"baseline": baseline, "solver": solver, "format": "csv" if format is None else format,
                        "brief": brief, "fail_on": fail_on, "tolerance": tolerance, "encoding": encoding,
                        "threads": threads})
    with stored(results) as (runs, tell):
        text, regressions = _core.compare(runs, options, tell)
    if regressions:
        raise Regression(" ".join(regressions))
    return read_table(io.StringIO(text)) if format is None else text


def draw_figures(folder: bytes, file_format: str) -> None:
    """In a process of its own, which leaves the caller's matplotlib as it was."""
    command = [sys.executable, "-B", PLOTTER, os.path.abspath(os.fsdecode(folder)), "--format", file_format]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace",
                          env={name: value for name, value in os.environ.items() if name != "MPLBACKEND"})
    if done.returncode != 0:
        raise OSError(f"the figures could not be drawn:\n{done.stderr}")


def plot(results: Results, out: FilePath = "report", *, baseline: str | None = None, solver: Names | None = None,
         format: Literal["png", "svg", "pdf"] = "png", encoding: str | None = None, force: bool = False,
         threads: int | None = None) -> Path:
    """Draws the figures of what `compare` takes into the folder `out`, and returns the path of their page.

    >>> from mazemill import run
    >>> str(plot(run(size="8..16", count=20), out="figures"))
    'figures/report.html'
    """
    options = keywords({"out": "report" if out is None else out, "baseline": baseline, "solver": solver,
                        "format": format, "encoding": encoding, "force": force, "threads": threads})
    with stored(results) as (runs, tell):
        return Path(os.fsdecode(_core.plot(runs, options, draw_figures, tell)))
