from collections.abc import Callable, Mapping
from typing import Any, Union

from numpy.typing import NDArray

_Array = NDArray[Any]
_Keywords = Mapping[str, Union[bool, list[bytes]]]
_Mazes = Union[None, list[bytes], Grids]
_Functions = Mapping[str, Callable[..., tuple[str, _Array, int, int, bytes]]]
_Runs = list[tuple[bytes, bytes]]
_Tell = Callable[[str, bool], None]

version: str
solvers: list[str]


class Failure(Exception):
    ...


class Grids:
    def __init__(self, tiles: _Array, queries: int, starts: _Array | None, goals: _Array | None,
                 solutions: _Array | None, may_be_walls: bool, /) -> None: ...


class Items:
    def __init__(self, mazes: _Mazes, keywords: _Keywords, pad_to: tuple[int, int] | None, tell: _Tell, /) -> None: ...
    def size(self) -> int | None: ...
    def require_room_for(self, items: float, /) -> None: ...
    def take(self, indexes: _Array, tell: _Tell, /) -> dict[str, Any]: ...


def solve(grids: Grids, keywords: _Keywords, tell: _Tell, /) -> dict[str, Any]: ...
def score(grids: Grids, answers: _Array | list[bytes], keywords: _Keywords, tell: _Tell,
          /) -> list[tuple[bool, bool, bool, float, str]]: ...
def run(mazes: _Mazes, keywords: _Keywords, functions: _Functions, scratch: bytes, program: bytes, call: bytes,
        tell: _Tell, /) -> None: ...
def show(mazes: _Mazes, keywords: _Keywords, functions: _Functions, program: bytes, tell: _Tell,
         /) -> tuple[bytes, str]: ...
def compare(results: _Runs, keywords: _Keywords, tell: _Tell, /) -> str: ...
def plot(results: _Runs, keywords: _Keywords, draw: Callable[[bytes, str], None], tell: _Tell, /) -> bytes: ...
