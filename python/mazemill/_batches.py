"""From the items, batches, rows and tables that people have to their grids and labels."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ._arrays import GOAL, START, WALL, Array, Grids, numbers

Fields = Mapping[str, Any]

TEXT_CODES = {" ": 0, "#": WALL, "S": START, "E": GOAL}
KEYS_OF_JSONL_ALONE = {"kind", "path_length", "text_start", "text_goal", "text_path"}
RULES: dict[str, Callable[[Any], bool]] = {
    "diagonal": lambda value: isinstance(value, str) and value in ("clear", "cut", "squeeze"),
    "diagonal_cost": lambda value: isinstance(value, (int, float, np.number)) and 1 <= float(value) <= 2,
    "cost_rule": lambda value: isinstance(value, str) and value in ("enter", "mean"),
}


class Label(NamedTuple):
    path: bytes | None
    counts_cells: bool
    has_eight_moves: bool
    diagonal: str | None
    diagonal_cost: float | None
    cost_rule: str | None


def stacked(arrays: Sequence[Array], filling: float) -> Array:
    """Grids of several shapes are padded, right and below."""
    shape = np.max([array.shape for array in arrays], axis=0)
    kind = np.result_type(np.min_scalar_type(filling), *{array.dtype for array in arrays})
    stack = np.full((len(arrays), *shape), filling, kind)
    for place, array in zip(stack, arrays):
        place[tuple(map(slice, array.shape))] = array
    return stack


def grid_in_text(name: str, text: Any) -> Array:
    if not isinstance(text, str):
        raise TypeError(f"`{name}`: a text must be a str, not {type(text).__name__}")
    rows = text.splitlines()
    if not set("".join(rows)) <= TEXT_CODES.keys() or len(set(map(len, rows))) != 1:
        raise ValueError(f"`{name}`: a text must be lines of equal length, of '#', ' ', 'S' and 'E'")
    codes = "".join(rows).translate({ord(symbol): code for symbol, code in TEXT_CODES.items()})
    return np.frombuffer(codes.encode(), np.uint8).reshape(len(rows), -1)


def fields_of_items(name: str, items: Sequence[Fields], wall: Any) -> Fields:
    fields: dict[str, Any] = {key: [item[key] for item in items] for key in items[0].keys()
                              if all(key in item for item in items)}
    # An item leaves out what it has by default.
    for key, usual in {"moves": 4, "costs": None, **dict.fromkeys(RULES)}.items():
        if any(key in item for item in items):
            fields[key] = [item.get(key, usual) for item in items]
    for key, filling in (("grid", WALL if wall is None else wall), ("solution", 0)):
        if key in fields:
            arrays = [numbers(name, array) for array in fields[key]]
            if any(array.ndim != 2 for array in arrays):
                raise ValueError(f"`{name}`: in a list of items, each '{key}' must have two axes")
            fields[key] = stacked(arrays, filling)
    return fields


def is_inside_out(values: Any, depth: int) -> bool:
    """PyTorch's collation keeps an item's nested lists, and makes each number in them a tensor over the batch."""
    if depth == 0:
        return hasattr(values, "detach") and values.ndim == 1
    return isinstance(values, list) and bool(values) and is_inside_out(values[0], depth - 1)


def with_batch_first(name: str, fields: Fields) -> Fields:
    if isinstance(fields.get("grid"), np.ndarray):
        return fields

    def turned(key: str) -> Array:
        return np.moveaxis(np.array([numbers(name, part) for part in fields[key]]), -1, 0)

    grids = {key: turned(key) for key in ("grid", "solution", "costs") if is_inside_out(fields.get(key), 2)}
    if "grid" in fields and not grids:  # Then ends in a list of tensors are each an item's own.
        return fields
    ends = {key: turned(key) for key in ("start", "goal")
            if is_inside_out(fields.get(key), 1) and len(fields[key]) == 2}
    return {**fields, **grids, **ends}


def fields_of(name: str, batch: Any, wall: Any = None) -> Fields | None:
    """From an item, a batch, a list of items, or a table of pandas or Hugging Face. None for grids alone."""
    if hasattr(batch, "batches"):
        raise TypeError(f"`{name}`: it must be an item or a batch, such as data[0] or data[0:100], and no Dataset")
    if isinstance(batch, str) or (isinstance(batch, list) and batch and isinstance(batch[0], str)):
        raise TypeError(f"`{name}`: give mazes that are text as {{'text': ...}}")
    if isinstance(batch, Mapping):
        return with_batch_first(name, batch)
    if hasattr(batch, "iterrows") and len(batch) and {"grid", "text"} & set(batch):
        batch = batch.astype(object).where(batch.notna(), None).to_dict("records")
    if isinstance(batch, (list, tuple)) and batch and all(hasattr(item, "keys") for item in batch):
        return fields_of_items(name, batch, wall)
    keys = set(batch.keys() if hasattr(batch, "keys") else getattr(batch, "column_names", []))
    return {key: batch[key] for key in keys} if keys & {"grid", "text"} else None


def are_jsonl_rows(fields: Fields) -> bool:
    return "grid" not in fields and not KEYS_OF_JSONL_ALONE.isdisjoint(fields)


def column(fields: Fields, key: str) -> list[Any]:
    """A value for each item, and none if there is no such field."""
    if key not in fields:
        return []
    values = fields[key].tolist() if hasattr(fields[key], "tolist") else fields[key]
    return [values] if isinstance(values, str) or not hasattr(values, "__len__") else list(values)


def ends_of_rows(grids: Array, lengths: list[Any]) -> tuple[Array | None, Array | None]:
    """The marks in a row's text are its ends, but a goal may lie under the start."""
    if 0 not in lengths:
        return None, None
    tiles = grids.reshape(len(lengths), -1)
    starts, goals = (np.stack(divmod((tiles == mark).argmax(axis=1), grids.shape[-1]), 1) for mark in (START, GOAL))
    goals = np.where([[length == 0] for length in lengths], starts, goals)
    return (starts[0], goals[0]) if grids.ndim == 2 else (starts, goals)


def depth_of(value: Any) -> int:
    """How many axes it has, by its first element along each."""
    if getattr(value, "dtype", object) != object:
        return int(value.ndim)
    is_nest = hasattr(value, "__len__") and not isinstance(value, (str, Mapping)) and len(value) > 0
    return 1 + depth_of(next(iter(value))) if is_nest else 0


def costs_in(name: str, fields: Fields, is_one: bool) -> Any:
    """None if there are none. A field of that name with no rows and columns is the user's own."""
    costs: Any = fields.get("costs")
    if costs is None or (getattr(costs, "dtype", object) != object and costs.ndim >= (2 if is_one else 3)):
        return costs
    each = [costs] if is_one else column(fields, "costs")
    are_grids = [depth_of(one) == 2 for one in each]
    if not any(are_grids):
        return None
    if not all(are_grids):
        raise ValueError(f"`{name}`: item {are_grids.index(False)} has no 'costs', and others do; give them apart")
    if are_jsonl_rows(fields):  # JSON has no infinity, so a wall's cost is null.
        each = [np.nan_to_num(np.array(list(one), float), nan=np.inf, posinf=np.inf) for one in each]
    arrays = [numbers(name, one) for one in each]
    return arrays[0] if is_one else stacked(arrays, np.inf)


def grids_and_rules_of(name: str, batch: Any, wall: Any, costs: Any) -> tuple[Grids, dict[str, Any]]:
    """`costs` take the place of the batch's own. Its rules of movement come as keywords, if any is not the default."""
    fields = fields_of(name, batch, wall)
    if fields is None:
        return Grids.of_arrays(name, batch, wall=wall, costs=costs), {}
    grids = grids_in(name, fields, wall, costs)
    movements = {label[2:] for label in labels_of(fields, grids, None, with_paths=False)}
    if not any(any(movement[1:]) for movement in movements):
        return grids, {}
    if len(movements) > 1:
        raise ValueError(f"`{name}`: its items have different rules of movement; give them apart")
    has_eight_moves, *rules = movements.pop()
    return grids, {"moves": 8 if has_eight_moves else 4, **dict(zip(RULES, rules))}


def grids_in(name: str, fields: Fields, wall: Any, costs: Any = None) -> Grids:
    if "grid" in fields:
        grids = numbers(name, fields["grid"])
    elif isinstance(fields.get("text"), str):
        grids = grid_in_text(name, fields["text"])
    elif "text" in fields:
        each = [grid_in_text(name, text) for text in column(fields, "text")]
        grids = stacked(each or [np.ones((1, 1))], WALL)[:len(each)]
    elif "costs" in fields:
        return Grids.of_arrays(name, None, fields.get("start"), fields.get("goal"), wall, fields["costs"])
    else:
        raise ValueError(f"`{name}`: it needs the field 'grid', 'text' or 'costs'")
    costs = costs_in(name, fields, grids.ndim == 2) if costs is None else costs
    starts, goals = (ends_of_rows(grids, column(fields, "path_length")) if are_jsonl_rows(fields) else
                     (fields.get("start"), fields.get("goal")))
    # An item's fields are as a Dataset makes them, so 1 is the wall.
    found = Grids.of_arrays(name, grids, starts, goals, WALL if wall is None else wall, costs)
    found.add_marked_goals()
    if found.has_stray_start:
        raise ValueError(f"`{name}`: 'start' is not where 'grid' marks it; if the grids were flipped or moved, leave "
                         "'start' and 'goal' out, and if those are the ends, clear the marks")
    if "solution" not in fields or "grid" not in fields:
        return found
    solutions = numbers(name, fields["solution"])
    if solutions.size != found.tiles.size:
        raise ValueError(f"`{name}`: 'solution' has the shape {solutions.shape}, which is not that of 'grid'")
    found.solutions = solutions.astype(bool).reshape(found.tiles.shape)
    return found


def labels_of(fields: Fields, grids: Grids, moves: int | None, with_paths: bool) -> list[Label]:
    """One for each grid, or none if the fields say nothing of paths or moves."""
    counts_cells = are_jsonl_rows(fields) and "path" in fields
    paths = column(fields, "path" if "path" in fields else "text_path") if with_paths else []
    count = max(len(grids.tiles), 0 if grids.costs is None else len(grids.costs))

    def each(key: str) -> list[Any]:
        values = column(fields, key)
        values = values if len(values) == count else [None] * count
        return [value if RULES[key](value) else None for value in values]

    # A user may have a field of their own under any of these names.
    own_moves = column(fields, "moves")
    has_moves = len(own_moves) == count and all(np.ndim(one) == 0 and one in (4, 8) for one in own_moves)
    has_paths = len(paths) == count and grids.solutions is None
    if not has_moves and not has_paths and RULES.keys().isdisjoint(fields):
        return []
    return [Label(path.encode(errors="replace") if isinstance(path, str) else None, counts_cells,
                  move == 8 or (move is None and any(rules[:2])), *rules)
            for path, move, *rules in zip(paths if has_paths else [None] * count,
                                          own_moves if has_moves else [moves] * count,
                                          *map(each, RULES))]


def are_tile_mazes(fields: Fields, grids: Grids, moves: int | None) -> bool:
    """Whether they are known to be, even if they look like wall mazes, as those do that `solve` was given."""
    if "is_wall_maze" in fields:
        return not any(column(fields, "is_wall_maze"))
    if are_jsonl_rows(fields):
        return set(column(fields, "kind")) == {"tiles"}
    lengths = column(fields, "length")
    if grids.solutions is None or len(lengths) != len(grids.solutions) or moves == 8 or "moves" in fields:
        return False
    return all(np.count_nonzero(mask) - 1 == length for mask, length in zip(grids.solutions, lengths))
