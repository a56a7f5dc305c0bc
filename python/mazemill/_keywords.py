"""Keywords as the text that the command line would be given, so that one set of rules reads both."""

import functools
import operator
import os
from collections.abc import Mapping, Sequence
from numbers import Integral, Real
from typing import Any, Literal, Union

import numpy as np

from ._arrays import positions

FilePath = Union[str, os.PathLike[str]]
Keywords = dict[str, Union[bool, list[bytes]]]
Diagonal = Literal["clear", "cut", "squeeze"]
CostRule = Literal["enter", "mean"]


def whole(name: str, value: Any, least: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"`{name}`: it must be a whole number, not {type(value).__name__}")
    number = operator.index(value)
    if number < least:
        raise ValueError(f"`{name}`: it must be at least {least}, not {number}")
    return number


def pair(name: str, value: Any, least: int, meaning: str) -> tuple[int, int]:
    if not isinstance(value, (tuple, list)) or len(value) != 2:
        raise TypeError(f"`{name}`: it must be {meaning}")
    return whole(name, value[0], least), whole(name, value[1], least)


def as_text(name: str, value: Any) -> bytes:
    if isinstance(value, (bool, np.bool_)) or not isinstance(value, (str, bytes, os.PathLike, Real)):
        raise TypeError(f"`{name}`: it must be text or a number, not {type(value).__name__}")
    text = os.fsencode(str(value) if isinstance(value, Real) else value)
    if b"\0" in text:
        raise ValueError(f"`{name}`: it has a null character")
    return text


def as_path(name: str, value: Any) -> bytes:
    if not isinstance(value, (str, bytes, os.PathLike)):
        raise TypeError(f"`{name}`: it must be a path, not {type(value).__name__}")
    path = as_text(name, value)
    return b"./-" if path == b"-" else path  # no standard stream


def are_paths(value: Any) -> bool:
    items = value if isinstance(value, (list, tuple)) and value else [value]
    return all(isinstance(item, (str, bytes, os.PathLike)) for item in items)


def existing_paths(name: str, value: Any) -> list[bytes]:
    paths = [as_path(name, item) for item in (value if isinstance(value, (list, tuple)) else [value])]
    if not paths:
        raise ValueError(f"`{name}`: it is empty")
    for path in map(os.fsdecode, paths):
        # The system's own errors say best why a file cannot be had.
        if os.path.isfile(path) or not os.path.exists(path):
            open(path, "rb").close()
    return paths


def as_list(value: Any) -> Sequence[Any]:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    return list(value) if isinstance(value, (list, tuple, range)) else [value]


@functools.lru_cache
def spelt_word(name: str, value: str | int) -> list[bytes]:
    """A reward is scored again and again with the same keywords."""
    return [as_text(name, value)]


def spell(name: str, value: Any) -> bool | list[bytes]:
    if name in ("start", "goal"):
        return [b"%d,%d" % (column, row) for row, column in positions(name, value).reshape(-1, 2).tolist()]
    if name in ("out", "queries"):
        return [as_path(name, value)]
    if name == "costs" and isinstance(value, Mapping):
        return [b",".join(as_text(name, symbol) + b"=" + as_text(name, cost) for symbol, cost in value.items())]
    if name == "shard" and not isinstance(value, str):
        return [b"%d/%d" % pair(name, value, 0, "(rank, world)")]
    if name == "size" and isinstance(value, tuple) and len(value) == 2 and isinstance(value[0], Integral):
        raise TypeError(f"`size`: {value} could be one size or two; give 'WIDTHxHEIGHT', or a list of sizes")
    if isinstance(value, (bool, np.bool_)):
        return bool(value)
    if type(value) in (str, int):
        return spelt_word(name, value)
    return [as_text(name, item) for item in as_list(value)]


def keywords(given: Mapping[str, Any]) -> Keywords:
    """None stands for an option that is not given."""
    return {name: spell(name, value) for name, value in given.items() if value is not None}


def call_text(function: str, given: Mapping[str, Any]) -> str:
    named = [f"{name}={value!r}" for name, value in given.items() if value is not None and value is not False]
    return f"mazemill.{function}({', '.join(named)})"
