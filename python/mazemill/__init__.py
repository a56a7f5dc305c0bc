"""Mazes in bulk as NumPy arrays, with their solutions, a grader, and experiments on solvers.

Keywords are the command line's options, with `_` for `-`. Positions are (row, column) in `grid`,
and moves and distances count its tiles.

>>> import mazemill as mm
>>> batch = mm.Dataset("wilson", size=8)[0:32]
>>> batch["grid"].shape
(32, 17, 17)
>>> float(mm.score(batch, batch["solution"])["optimal"].mean())
1.0
"""

from . import _core
from ._dataset import Dataset, load
from ._experiments import run, show
from ._reports import Regression, compare, plot
from ._score import score
from ._solve import solve

__all__ = ["Dataset", "Regression", "compare", "load", "plot", "run", "score", "show", "solve"]
__version__: str = _core.version
