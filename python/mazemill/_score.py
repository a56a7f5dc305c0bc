"""Grades for a model's answers."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Array, Grids, Item, first_of, numbers
from ._keywords import keywords
from ._messages import Messages, warn

COLUMNS = {"valid": bool, "optimal": bool, "exact": bool, "progress": float, "reason": object}
KEYWORDS = {"size": "batch", "queries": "batch", "attempts": "answers", "array": "answers"}


def is_one_answer(array: Array, grid: tuple[int, ...]) -> bool:
    """To a lone item, which may also have several along the first axis."""
    if array.ndim < 3 or array.shape[-2:] != grid or len(array) == 1:
        return True
    are_classes = array.ndim == 3 and len(array) in (2, 6) and array.dtype.kind == "f"
    if are_classes:
        warn(f"`answers`: the {len(array)} planes are taken for the classes of one answer; give a first axis to the "
             "answers or to the item, to say which is meant")
    return are_classes


def read_answers(answers: Any, mazes: Grids) -> tuple[Array | list[bytes], bool]:
    """The answers with a first axis, and whether they were one without it."""
    if isinstance(answers, str):
        return [answers.encode(errors="replace")], True
    items = answers.tolist() if hasattr(answers, "tolist") and np.ndim(answers) == 1 else answers
    if isinstance(items, (list, tuple)) and all(item is None or isinstance(item, str) for item in items):
        return [(item or "").encode(errors="replace") for item in items], False
    try:
        array = numbers("answers", answers)
    except TypeError:
        raise TypeError(f"`answers`: they must be a str for each maze, or an array of masks or logits, "
                        f"not {answers!r:.80}") from None
    if array.ndim == 0:
        raise TypeError("`answers`: they must be texts, masks or logits, and not one number")
    if 0 < array.size <= mazes.tiles.size and array.dtype.kind == "f" and -0.5 < array.max() <= 0 > array.min():
        warn("`answers`: no value is above 0, so no tile is set; if they are log-probabilities, apply exp")
    is_one = mazes.is_one and is_one_answer(array, mazes.tiles.shape[1:])
    array = np.ascontiguousarray(array, np.float32 if np.can_cast(array.dtype, np.float32) else np.float64)
    return array[None] if is_one else array, is_one


def score(
    batch: Mapping[str, Any] | Sequence[Mapping[str, Any]] | ArrayLike,
    answers: str | Sequence[str | None] | ArrayLike,
    *,
    wall: float | None = None,
    units: Literal["tiles", "cells"] = "tiles",
    extract: str | None = None,
    solver: str | None = None,
    moves: Literal[4, 8] = 4,
    threads: int | None = None,
    memory: int | str | None = None,
) -> Item:
    """Grades an answer for each maze of a batch, or several for one maze.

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
    mazes = Grids.of_batch("batch", batch, wall)
    given, is_one = read_answers(answers, mazes)
    count = mazes.count(answers=len(given))
    with Messages(KEYWORDS) as tell:
        scored = _core.score(mazes.held(count), given, options, tell) if count else []
    rows = [(*row[:4], tell.spell(row[4])) for row in scored]
    grades: Item = {name: np.array([row[at] for row in rows], kind) for at, (name, kind) in enumerate(COLUMNS.items())}
    return first_of(grades) if is_one and mazes.is_one else grades
