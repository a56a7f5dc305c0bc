"""Grades for a model's answers."""

import itertools
import json
import math
import re
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Array, Grids, Item, numbers
from ._batches import are_jsonl_rows, are_tile_mazes, fields_of, grids_in, labels_of
from ._keywords import CostRule, Diagonal, keywords
from ._messages import Messages

Reply = tuple[bytes, bool]  # a text, or with True it is JSON

COLUMNS: dict[str, type] = {"valid": np.bool_, "optimal": np.bool_, "exact": np.bool_, "progress": np.float64,
                            "length": np.int32, "reason": str}
KEYWORDS = {"size": "batch", "queries": "batch", "attempts": "answers", "array": "answers"}


def is_one_answer(array: Array, grid: tuple[int, ...]) -> bool:
    """To a lone item, which may also have several along the first axis."""
    if array.ndim < 3 or array.shape[-2:] != grid or len(array) == 1:
        return True
    if array.ndim > 3 or len(array) not in (2, 6) or array.dtype.kind != "f":
        return False
    raise ValueError(f"`answers`: they may be {len(array)} answers, or the classes of one; give answers[:, None] for "
                     "the first, or answers[None]")


def is_position(part: Any) -> bool:
    return isinstance(part, (tuple, list)) and len(part) == 2 and all(isinstance(n, Integral) for n in part)


def is_route(answer: Any, mazes: Grids) -> bool:
    """An array or a tensor of K x 2 positions, and not the rows of a mask or two classes for each tile."""
    if getattr(answer, "shape", ())[1:] != (2,) or "int" not in str(getattr(answer, "dtype", "")):
        return False
    return mazes.tiles.shape[-1] > 2 and len(answer) != math.prod(mazes.tiles.shape[1:])


def are_tokens(parts: list[Any]) -> bool:
    """Of one plan or one path, and not replies of which one happens to be such a token."""
    if not all(isinstance(part, (str, Integral)) for part in parts):
        return False
    words = [str(part) for part in parts]
    return all(word.split() == [word] for word in words) and re.search(
        r"(^| )(plan \d+ \d+|\(\d+,\d+\) <PATH_END>)( |$)", " ".join(words)) is not None


def reply_of(answer: Any, mazes: Grids) -> Reply | None:
    """None for what is no text, chat, or list of moves or positions. A value that is missing is an empty text."""
    if isinstance(answer, str):
        return answer.encode(errors="replace"), False
    is_nan = isinstance(answer, float) and answer != answer
    if answer is None or is_nan or type(answer).__name__ == "NAType":  # the last is pandas.NA
        return b"", False
    answer = answer.tolist() if is_route(answer, mazes) else answer
    parts = list(answer) if isinstance(answer, (list, tuple, np.ndarray)) and np.iterable(answer) else [answer]
    may_be_positions = mazes.tiles.shape[-1] > 2  # Otherwise pairs are the rows of a mask.
    are_parts = all(isinstance(part, (str, Mapping)) or (may_be_positions and is_position(part)) for part in parts)
    if not are_parts and not are_tokens(parts):
        return None
    return json.dumps(parts, default=lambda part: part.tolist() if hasattr(part, "tolist") else None,
                      skipkeys=True).encode(), True


def is_one_reply(answers: Any, mazes: Grids) -> bool:
    """A chat, a route, or a list of positions or tokens, and not several replies that are each a message."""
    if not isinstance(answers, list) or not answers:
        return is_route(answers, mazes)
    if not all(isinstance(item, Mapping) for item in answers):
        return are_tokens(answers) or all(map(is_position, answers))
    return len(answers) == 1 or any(item.get("role") != "assistant" for item in answers)


def read_answers(answers: Any, mazes: Grids) -> tuple[Array | list[Reply], bool]:
    """The answers with a first axis, and whether they were one without it."""
    is_column = hasattr(answers, "__len__") and hasattr(answers, "__getitem__") and not isinstance(
        answers, (str, bytes, Mapping))
    if not is_column or (mazes.is_one and is_one_reply(answers, mazes)):
        if reply := reply_of(answers, mazes):
            return [reply], True
    elif getattr(answers, "ndim", 1) == 1 or getattr(answers, "dtype", None) == object:
        answers = answers if hasattr(answers, "detach") else list(answers)
        replies: list[Any] = list(itertools.takewhile(bool, (reply_of(each, mazes) for each in answers)))
        if len(replies) == len(answers):
            return replies, False
    try:
        array = numbers("answers", answers)
    except TypeError:
        raise TypeError(f"`answers`: they must be a str or a chat for each maze, or an array of masks or logits, "
                        f"not {answers!r:.80}") from None
    if array.ndim == 0:
        raise TypeError("`answers`: they must be texts, masks or logits, and not one number")
    is_one = mazes.is_one and is_one_answer(array, mazes.tiles.shape[1:])
    array = np.ascontiguousarray(array, np.float32 if np.can_cast(array.dtype, np.float32) else np.float64)
    return array[None] if is_one else array, is_one


def score(
    batch: Mapping[str, Any] | Sequence[Mapping[str, Any]] | ArrayLike,
    answers: str | Sequence[Any] | ArrayLike | None,
    *,
    wall: float | None = None,
    units: Literal["tiles", "cells"] | None = None,
    positions: Literal["row,column", "x,y"] | None = None,
    threshold: float | None = None,
    extract: str | None = None,
    solver: str | None = None,
    moves: Literal[4, 8] | None = None,
    diagonal: Diagonal | None = None,
    diagonal_cost: float | None = None,
    cost_rule: CostRule | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
) -> Item:
    """Grades an answer for each maze of a batch, or several for one maze.

    The batch needs the field grid, text or costs, or is rows of a jsonl export. The answers are texts or chats, or an
    array of masks or logits. With `extract`, the answer is what the last pair of that tag encloses. Moves count tiles,
    or cells for rows of jsonl. The costs are the batch's own, and so by default are the moves and their rules.
    The result has these arrays:

    valid     it can be walked from the start to a goal
    optimal   it is a shortest path, or on terrain a cheapest one
    exact     it is the batch's solution or path, or else the solver's
    progress  1 - (the distance left where it ends or first goes wrong / the distance at the start), at least 0
    length    the shortest path's, or -1
    reason    why it is not exact

    >>> maze = {"text": "S  #\\n#  E"}
    >>> grades = score(maze, ["<a>right right down right</a>", "<a>R D</a>", "<a>down</a>"], extract="a")
    >>> grades["valid"].tolist(), grades["progress"].tolist()
    ([True, False, False], [1.0, 0.5, 0.0])
    >>> grades["reason"][2]
    'move 1 from (0, 0) hits a wall'
    """
    fields = fields_of("batch", batch, wall)
    mazes = Grids.of_arrays("batch", batch, wall=wall) if fields is None else grids_in("batch", fields, wall)
    fields = fields or {}
    own_units = "cells" if are_jsonl_rows(fields) else "tiles"
    options = keywords({"units": own_units if units is None else units, "threshold": threshold, "extract": extract,
                        "positions": "row,column" if positions is None else positions, "solver": solver,
                        "moves": moves, "diagonal": diagonal, "diagonal_cost": diagonal_cost, "cost_rule": cost_rule,
                        "threads": threads, "memory": memory})
    given, is_one = read_answers(answers, mazes)
    count = mazes.count(answers=len(given))
    labels = labels_of(fields, mazes, moves, with_paths=solver is None)
    may_be_walls = units == "cells" or not (are_tile_mazes(fields, mazes, moves) or diagonal == "squeeze")
    with Messages(KEYWORDS) as tell:
        scored = _core.score(mazes.held(count, may_be_walls), labels, given, options, tell) if count else []
    rows = [(*row[:-1], tell.spell(row[-1])) for row in scored]
    if is_one and mazes.is_one:
        return {name: kind(value) for (name, kind), value in zip(COLUMNS.items(), rows[0])}
    return {name: np.array([row[at] for row in rows], object if kind is str else kind)
            for at, (name, kind) in enumerate(COLUMNS.items())}
