"""From the arrays that people have to those that the library reads."""

from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

Array = NDArray[Any]
Item = dict[str, Any]

WALL, START, GOAL = 1, 2, 3


def numbers(name: str, value: Any) -> Array:
    if type(value) is np.ndarray and value.dtype.kind in "biuf":
        return value
    is_nest = isinstance(value, (list, tuple)) or (getattr(value, "dtype", None) == object and value.ndim == 1)
    if is_nest and hasattr(next(iter(value), None), "shape") and np.iterable(next(iter(value))):
        value = [numbers(name, part) for part in value]  # tensors, or a table's column of arrays
    if hasattr(value, "detach"):  # a tensor, which may have a gradient, be on a GPU or be of bfloat16
        value = value.detach().cpu()
        value = value.float() if value.is_floating_point() and value.element_size() < 4 else value
    if isinstance(value, np.ma.MaskedArray) and value.mask.any():
        raise TypeError(f"`{name}`: some of it is masked; say what those are, with its method filled()")
    try:
        array = np.asarray(value)
    except (ValueError, RuntimeError) as error:
        raise ValueError(f"`{name}`: it makes no array: {error}") from None
    if array.dtype.kind not in "biuf":
        kind = f"an array of {array.dtype}" if isinstance(value, np.ndarray) else f"this {type(value).__name__}"
        raise TypeError(f"`{name}`: it must be an array of booleans, integers or floats, not {kind}")
    return array


def positions(name: str, value: Any) -> Array:
    array = numbers(name, value)
    if array.shape[-1:] != (2,) or array.dtype == bool:
        raise ValueError(f"`{name}`: each must be (row, column), but the shape is {array.shape} of {array.dtype}")
    if array.dtype == np.int32 and array.ndim == 1 and min(array.tolist()) >= 0:  # as an item has it
        return array
    with np.errstate(invalid="ignore"):
        whole = array.astype(np.int32)
    if (is_wrong := (whole != array) | (whole < 0)).any():
        raise ValueError(f"`{name}`: {array[is_wrong][0]} is no row or column; they are whole numbers from 0")
    return whole


def tile_codes(name: str, grids: Array, wall: Any) -> Array:
    """As bytes in which 1 is the wall. The library knows what the other bytes mean, and checks them."""
    if not isinstance(wall, (int, Real, np.bool_)):
        raise TypeError(f"`wall`: it must be the number that stands for a wall, not {type(wall).__name__}")
    if grids.dtype == np.uint8 and wall == WALL:
        return np.ascontiguousarray(grids)
    is_wall = grids == wall if wall == wall else np.isnan(grids)
    if wall != WALL and grids.size:
        if (is_wall | (grids == grids.flat[is_wall.argmin()])).all():  # The only other value is the floor.
            return np.ascontiguousarray(is_wall, np.uint8)
        if not is_wall.any() and (grids == 0).any() and (grids == 1).any():
            raise ValueError(f"`wall`: no tile is {wall}, so both 0 and 1 would be open; say which of them is the wall")
    with np.errstate(invalid="ignore"):
        codes: Array = grids.astype(np.uint8, order="C")
    if not (is_byte := is_wall | (codes == grids)).all():
        maze, row, column = np.unravel_index(is_byte.argmin(), grids.shape)
        raise ValueError(f"`{name}`: maze {maze} has {grids[maze, row, column]} at ({row}, {column}), which is neither "
                         "`wall` nor a tile's code; if the values are costs, give them as `costs`")
    codes *= (codes > WALL) & ~is_wall
    codes |= is_wall
    return codes


def planes(name: str, value: Any) -> Array:
    """One grid or a stack of them, without any axis for a lone channel."""
    array = numbers(name, value)
    if array.ndim == 4 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim not in (2, 3) or 0 in array.shape[-2:]:
        raise ValueError(f"`{name}`: the shape must be (rows, columns) or (mazes, rows, columns), not {array.shape}")
    return array


def stack_of(array: Array) -> Array:
    return array[None] if array.ndim == 2 else array


def repeated(array: Array | None, count: int) -> Array | None:
    """So many along the first axis, as the library reads them."""
    if array is not None and len(array) != count:
        array = np.broadcast_to(array[:1], (count, *array.shape[1:]))
    return None if array is None else np.ascontiguousarray(array)


@dataclass(slots=True)
class Grids:
    """A caller's mazes. Each array has a first axis, whose length is the count or 1."""

    tiles: Array
    starts: Array | None
    goals: Array | None
    is_one: bool  # nothing that was given had that axis
    solutions: Array | None = None
    checks_walls: bool = False  # nothing says that 1 is the wall
    costs: Array | None = None
    has_tiles: bool = True  # otherwise they are all open, and only the costs are handed over
    most_goal_marks: int = 0  # in one grid, if any ends are given
    has_stray_start: bool = False  # a grid marks another start than the one that is given

    @staticmethod
    def of_arrays(name: str, grids: Any, starts: Any = None, goals: Any = None, wall: Any = None,
                  costs: Any = None) -> "Grids":
        costs = None if costs is None else planes("costs", costs)
        has_tiles = grids is not None or costs is None
        if not has_tiles and wall is not None:
            raise ValueError(f"`wall`: it is for `{name}`; in `costs`, a wall is inf")
        tiles = planes(name, grids) if has_tiles else np.zeros(costs.shape[-2:], np.uint8)
        if costs is not None and costs.shape[-2:] != tiles.shape[-2:]:
            raise ValueError(f"`costs`: the shape is {costs.shape}, and that of `{name}` is {tiles.shape}")
        starts = None if starts is None else positions("starts", starts)
        goals = None if goals is None else positions("goals", goals)
        is_one = all(array is None or array.ndim == axes
                     for array, axes in ((tiles, 2), (costs, 2), (starts, 1), (goals, 1)))
        if starts is not None and starts.ndim > 2:
            raise ValueError(f"`starts`: the shape must be (2,) or (mazes, 2), not {starts.shape}")
        if goals is not None and (goals.ndim > 3 or goals.shape[1:] == (0, 2)):
            raise ValueError(f"`goals`: the shape must be (2,), (mazes, 2) or (mazes, goals, 2), not {goals.shape}")
        codes = tile_codes(name, stack_of(tiles), WALL if wall is None else wall)
        if starts is not None:
            starts = np.ascontiguousarray(starts.reshape(-1, 2))
        has_ends = starts is not None or goals is not None
        start_marks, most_goal_marks, has_stray_start = _core.survey_marks(codes, starts) if has_ends else (0, 0, False)
        if starts is not None and start_marks > 1 and wall is None:
            raise ValueError(f"`{name}`: several tiles are 2, which marks a start; give wall=2 if they are walls, or "
                             "wall=1 if they are open")
        if costs is not None:
            costs = stack_of(np.asarray(costs, np.float32 if np.can_cast(costs.dtype, np.float32) else np.float64))
        return Grids(codes, starts, goals if goals is None or goals.ndim == 3 else goals.reshape(-1, 1, 2), is_one,
                     None, has_tiles and wall is None, costs, has_tiles, most_goal_marks, has_stray_start)

    def add_marked_goals(self) -> None:
        """The field `goal` names only one of several. So where it is on a mark, the grid's other marks count too."""
        if self.goals is None or self.goals.shape[1] != 1 or self.most_goal_marks < 2:
            return
        is_marked = self.tiles == GOAL
        count = self.count()
        goals = np.broadcast_to(self.goals, (count, self.most_goal_marks, 2)).copy()
        for own, marked in zip(goals, np.broadcast_to(is_marked, (count, *is_marked.shape[1:]))):
            marks = np.argwhere(marked)
            if (marks == own[0]).all(axis=1).any():
                own[:len(marks)] = marks
        self.goals = goals

    def count(self, **others: int) -> int:
        arrays = {"grids": self.tiles, "costs": self.costs, "starts": self.starts, "goals": self.goals}
        lengths = {name: len(array) for name, array in arrays.items() if array is not None and len(array) != 1} | others
        first, count = next(iter(lengths.items()), ("grids", 1))
        for name, length in lengths.items():
            if length != count:
                raise ValueError(f"`{name}`: there are {count} {first} and {length} {name}; give one for each maze")
        return count

    def held(self, count: int, may_be_walls: bool = False) -> _core.Grids:
        """A lone grid is not repeated: it gets so many queries."""
        is_lone = len(self.tiles) == 1 and (self.costs is None or len(self.costs) == 1)
        mazes = min(count, 1) if is_lone else count
        return _core.Grids(repeated(self.tiles, mazes) if self.has_tiles else None, repeated(self.costs, mazes), count,
                           repeated(self.starts, count), repeated(self.goals, count), repeated(self.solutions, mazes),
                           may_be_walls, self.checks_walls)


def first_of(batch: Item) -> Item:
    return {name: array[0] for name, array in batch.items()}
