"""The library's errors and warnings, in Python's words."""

import inspect
import re
import warnings
from collections.abc import Mapping, Sequence
from types import TracebackType
from typing import NoReturn, Union

from . import _core

Pair = tuple[int, int]  # a (row, column), or a shape
Part = Union[str, Pair, tuple[str, Union[None, str, Pair]]]  # the last is a keyword, and perhaps its value
MOST_ERRORS = 5  # in one warning, so that it stays readable


def warn(text: str) -> None:
    """Blames the line that called into the package."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(text, stacklevel=level)


def literal(value: object) -> str:
    """The library keeps a number as text."""
    return value if isinstance(value, str) and re.fullmatch(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?", value) else repr(value)


class Messages:
    """Surrounds a call of the library, and listens to it.

    `keywords` has this call's keyword for each option that the library knows by another name. `scratch_files` has the
    keyword that each temporary file stands for.
    """

    def __init__(self, keywords: Mapping[str, str] | None = None,
                 scratch_files: Mapping[str, str] | None = None) -> None:
        self.keywords = keywords or {}
        self.scratch_files = scratch_files or {}
        self.errors: list[str] = []
        self.cause: BaseException | None = None

    def spell_part(self, part: Part) -> str:
        if isinstance(part, str):
            for path, keyword in self.scratch_files.items():
                part = part.replace(path, f"`{keyword}`")
            return part
        name, value = part
        if not isinstance(name, str):
            return str(part)
        keyword = self.keywords.get(name, name)
        return f"`{keyword}`" if value is None else f"{keyword}={literal(value)}"

    def spell(self, parts: Sequence[Part]) -> str:
        return "".join(map(self.spell_part, parts))

    def __call__(self, parts: Sequence[Part], is_error: bool) -> None:
        if is_error:
            self.errors.append(self.spell(parts))
        else:
            warn(self.spell(parts))

    def __enter__(self) -> "Messages":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if error is None and self.errors:
            shown = self.errors if len(self.errors) <= MOST_ERRORS else [*self.errors[:MOST_ERRORS - 2], "and more"]
            warn("\n".join(shown))
        if isinstance(error, _core.Failure):
            self.raise_for(error)

    def raise_for(self, error: _core.Failure) -> NoReturn:
        raised, parts, code = error.args
        text = "; ".join([*self.errors[:1], self.spell(parts)])
        raise (raised(code, text) if code else raised(text)) from self.cause
