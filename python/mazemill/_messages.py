"""The library's errors and warnings, in Python's words."""

import inspect
import re
import warnings
from collections.abc import Mapping
from types import TracebackType

from . import _core

POSITION = re.compile(r"(the start|the goal|the tile|ends at|jumps to|move \d+ from|has \S+ at|start at|one at) "
                      r"(-?\d+),(-?\d+)(?=[ ,;]|$)")


def rows_first(text: str) -> str:
    """The library spells a position as x,y."""
    text = re.sub(r"outside the (\d+)x(\d+) maze", r"outside a maze of the shape (\2, \1)", text)
    return POSITION.sub(r"\1 (\3, \2)", text).replace(" X,Y", " (row, column)")


def warn(text: str) -> None:
    """Blames the line that called into the package."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(text, stacklevel=level)


class Messages:
    """Surrounds a call of the library, and listens to it. `wording` gives this call's words for the library's."""

    def __init__(self, wording: Mapping[str, str] | None = None) -> None:
        self.wording = wording or {}
        self.errors: list[str] = []
        self.cause: BaseException | None = None

    def spell(self, text: str) -> str:
        for pattern, words in self.wording.items():
            text = re.sub(pattern, words, text)
        return rows_first(text)

    def __call__(self, text: str, is_error: bool) -> None:
        if is_error:
            self.errors.append(self.spell(text))
        else:
            warn(self.spell(text))

    def __enter__(self) -> "Messages":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if error is None and self.errors:
            shown = self.errors if len(self.errors) <= 5 else [*self.errors[:3], "and more"]
            warn("\n".join(shown))
        if not isinstance(error, _core.Failure):
            return
        raised, text, code = error.args
        text = "; ".join([*self.errors[:1], self.spell(text)])
        raise (raised(code, text) if code else raised(text)) from self.cause
