"""Grades for a model's answers."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Array, Grids, Item, first_of, numbers
from ._keywords import keywords
from ._messages import Messages, rows_first

COLUMNS = {"valid": bool, "optimal": bool, "exact": bool, "progress": float, "reason": object}
# Without its count, a training loop is given each warning once.
WORDING = {"^grids:": "`batch`:", "`size`|`queries`": "`batch`", "`attempts`|`array`": "`answers`",
           r"[\d,]+ more answers? would": "some would", "from cell to cell of a wall maze": "with `units` cells"}


def read_answers(answers: Any, is_for_one: bool) -> tuple[Array | list[bytes], bool]:
    """The answers with a first axis, and whether they were one without it."""
    if isinstance(answers, str):
        return [answers.encode(errors="replace")], True
    is_listed = isinstance(answers, (list, tuple)) or (hasattr(answers, "tolist") and np.ndim(answers) == 1)
    items = (answers if isinstance(answers, (list, tuple)) else answers.tolist()) if is_listed else []
    if is_listed and all(item is None or isinstance(item, str) for item in items):
        return [(item or "").encode(errors="replace") for item in items], False
    array = numbers("answers", answers)
    if array.ndim == 0:
        raise TypeError("`answers`: they must be texts, masks or logits, and not one number")
    array = np.ascontiguousarray(array, np.float32 if np.can_cast(array.dtype, np.float32) else np.float64)
    return (array[None], True) if is_for_one else (array, False)


def score(
    batch: Mapping[str, Any] | Sequence[Mapping[str, Any]] | ArrayLike,
    answers: str | Sequence[str | None] | ArrayLike,
    *,
    units: Literal["tiles", "cells"] = "tiles",
    extract: str | None = None,
    solver: str | None = None,
    moves: Literal[4, 8] = 4,
    threads: int | None = None,
    memory: int | str | None = None,
) -> Item:
    """Grades an answer for each maze of a batch, or several texts for one maze.

    The batch needs the field grid or text. The answers are texts of moves, or an array of masks or logits. With
    `extract`, the answer is what the last pair of that tag encloses. The result has these arrays:

    valid     it can be walked from the start to a goal
    optimal   it is a shortest path
    exact     it is the batch's solution, or else the solver's
    progress  1 - (the distance left where it ends or first goes wrong / the distance at the start), at least 0
    reason    why it is not exact

    >>> maze = {"text": "S  #\\n#  E"}
    >>> grades = score(maze, ["<a>right right down right</a>", "<a>R D</a>", "<a>down</a>"], extract="a")
    >>> grades["valid"].tolist(), grades["progress"].tolist()
    ([True, False, False], [1.0, 0.5, 0.0])
    >>> grades["reason"][2]
    'move 1 from (0, 0) hits a wall'
    """
    options = keywords({"units": units, "extract": extract, "solver": solver, "moves": moves, "threads": threads,
                        "memory": memory})
    mazes = Grids.of_batch("batch", batch)
    given, is_one = read_answers(answers, mazes.is_one)
    count = mazes.count(answers=len(given))
    with Messages(WORDING) as tell:
        rows = _core.score(mazes.held(count, shares_lone_grid=False), given, options, tell) if count else []
    rows = [(*row[:4], rows_first(row[4])) for row in rows]
    grades: Item = {name: np.array([row[at] for row in rows], kind) for at, (name, kind) in enumerate(COLUMNS.items())}
    return first_of(grades) if is_one and mazes.is_one else grades
