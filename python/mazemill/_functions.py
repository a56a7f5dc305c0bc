"""Python functions as solvers: their names, their timing, and what they return."""

import inspect
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from time import perf_counter_ns, process_time_ns, thread_time_ns
from typing import Any, Union

import numpy as np

from . import _core
from ._arrays import Array, positions
from ._keywords import as_list
from ._messages import Messages

Tile = tuple[int, int]
Search = Callable[..., Any]
Solvers = Union[str, Search, Sequence[object]]  # a list of both kinds is one of objects to a type checker

NO_TILES = np.empty((0, 2), np.int32)
USUAL_RULES = {"diagonal": "clear", "diagonal_cost": 2**0.5, "cost_rule": "enter"}
IDLE_SHARE = 0.1  # Of a wait, other threads may seem to use this much, since the clocks are read in turn.


def timed(search: Search, grid: Array, start: Tile, goal: Tile, terrain: dict[str, Any]) -> tuple[Any, int, int]:
    """The path, the time to charge, and the time for which another thread had the search's core.

    A search that waits is charged its wall time, unless another Python thread ran, which may have held the GIL.
    """
    has_company = len(sys._current_frames()) > 1
    waits_before, preemptions_before = _core.thread_stops()
    all_began, own_began, began = process_time_ns(), thread_time_ns(), perf_counter_ns()
    path = search(grid, start, goal, **terrain)
    path = list(path) if isinstance(path, Iterator) else path
    wall, own, everyone = perf_counter_ns() - began, thread_time_ns() - own_began, process_time_ns() - all_began
    waits, preemptions = _core.thread_stops()
    running, others_ran = min(wall, own), everyone - own > IDLE_SHARE * (wall - own)
    if waits == waits_before and preemptions > preemptions_before and not others_ran:
        return path, running, wall - running
    return path, running if has_company and others_ran else wall, 0


def keywords_of(search: Search) -> dict[str, bool]:
    """Its parameters after the grid and the ends, and whether each needs a value. A switch is none of ours."""
    try:
        parameters = list(inspect.signature(search).parameters.values())
    except (TypeError, ValueError):  # Some compiled functions have no signature.
        return {}
    return {one.name: one.default is one.empty for at, one in enumerate(parameters)
            if (one.kind == one.KEYWORD_ONLY or (at >= 3 and one.kind == one.POSITIONAL_OR_KEYWORD))
            and not isinstance(one.default, bool)}


class Function:
    """What the library calls for each query."""

    def __init__(self, search: Search, messages: Messages) -> None:
        self.search = search
        self.messages = messages
        self.takes = keywords_of(search)

    def terrain(self, costs: Array, has_costs: bool, rules: Sequence[Any]) -> dict[str, Any]:
        """A parameter keeps its own default wherever ours applies."""
        values = {"costs": costs, **dict(zip(USUAL_RULES, rules))}
        return {name: value for name, value in values.items() if name in self.takes and (
            self.takes[name] or (has_costs if name == "costs" else value != USUAL_RULES[name]))}

    def __call__(self, walls: bytearray, shape: Tile, start: Tile, goal: Tile, costs: bytearray, has_costs: bool,
                 rules: Sequence[Any]) -> tuple[str, Array, int, int, bytes]:
        grid = np.frombuffer(walls, np.uint8).reshape(shape)
        terrain = self.terrain(np.frombuffer(costs).reshape(-1, shape[1]), has_costs, rules)
        try:
            path, time_ns, preempted_ns = timed(self.search, grid, start, goal, terrain)
        except Exception as error:
            self.messages.cause = error
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = "" if place.filename == __file__ else f", at line {place.lineno} of {place.filename}"
            return "crashed", NO_TILES, 0, 0, f"it raised {error!r}{where}".encode(errors="replace")
        if path is None or (isinstance(path, Sequence) and not path) or getattr(path, "size", None) == 0:
            return "unreachable", NO_TILES, time_ns, preempted_ns, b""
        try:
            tiles = np.ascontiguousarray(positions("path", path))
            if tiles.ndim == 2:
                return "solved", tiles, time_ns, preempted_ns, b""
        except (TypeError, ValueError):
            pass
        fault = f"it returned {path!r:.80}, which is neither None nor the (row, column) tiles of a path"
        return "invalid", NO_TILES, time_ns, preempted_ns, fault.encode(errors="replace")


def name_for(search: Any, taken: Sequence[str]) -> str:
    own = getattr(getattr(search, "func", search), "__name__", type(search).__name__)
    name = re.sub(r"[^\w-]", "", str(own)) or "function"
    numbered = [name, *(f"{name}-{number}" for number in range(2, len(taken) + 2))]
    return next(one for one in numbered if one not in taken)


def split_solvers(solver: Any, messages: Messages) -> tuple[list[Any] | None, dict[str, Function]]:
    """The solvers with a name in place of each function, and the functions by those names."""
    names = []
    functions: dict[str, Function] = {}
    specs = [spec for one in as_list(solver) if isinstance(one, str) for spec in one.split(",")]
    named = ["all", *(spec.partition(":")[0].strip() for spec in specs)]
    for one in as_list(solver):
        if callable(one):
            name = name_for(one, [*named, *functions])
            functions[name] = Function(one, messages)
        names.append(name if callable(one) else one)
    return None if solver is None else names, functions
