"""From the items, batches, rows and tables that people have to their grids and labels."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ._arrays import GOAL, START, WALL, Array, Grids, numbers
from ._messages import warn

Fields = Mapping[str, Any]
Label = tuple[bytes | None, bool, bool]  # a path, whether it counts cells, and whether it may use 8 moves

TEXT_CODES = {" ": 0, "#": WALL, "S": START, "E": GOAL}
KEYS_OF_JSONL_ALONE = {"kind", "path_length", "text_start", "text_goal", "text_path"}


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
    if any("moves" in item for item in items):  # An item with 4 moves need not say so.
        fields["moves"] = [item.get("moves", 4) for item in items]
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
    def turned(key: str) -> Array:
        return np.moveaxis(np.array([numbers(name, part) for part in fields[key]]), -1, 0)

    grids = {key: turned(key) for key in ("grid", "solution") if is_inside_out(fields.get(key), 2)}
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


def grids_of(name: str, batch: Any, wall: Any = None) -> Grids:
    fields = fields_of(name, batch, wall)
    return Grids.of_arrays(name, batch, wall=wall) if fields is None else grids_in(name, fields, wall)


def grids_in(name: str, fields: Fields, wall: Any) -> Grids:
    if "grid" in fields:
        grids = fields["grid"]
    elif isinstance(fields.get("text"), str):
        grids = grid_in_text(name, fields["text"])
    elif "text" in fields:
        each = [grid_in_text(name, text) for text in column(fields, "text")]
        grids = stacked(each or [np.ones((1, 1))], WALL)[:len(each)]
    else:
        raise ValueError(f"`{name}`: it needs the field 'grid' or 'text'")
    starts, goals = (ends_of_rows(grids, column(fields, "path_length")) if are_jsonl_rows(fields) else
                     (fields.get("start"), fields.get("goal")))
    # An item's fields are as a Dataset makes them, so 1 is the wall.
    found = Grids.of_arrays(name, grids, starts, goals, WALL if wall is None else wall).with_marked_goals()
    if found.starts is not None and len(found.starts) == len(found.tiles):
        marks = np.argwhere(found.tiles == START)
        if (found.starts[marks[:, 0]] != marks[:, 1:]).any():
            warn(f"`{name}`: 'start' is not where 'grid' marks it, and 'start' and 'goal' are what counts; "
                 "if the grids were flipped or moved, leave those two out")
    if "solution" not in fields or "grid" not in fields:
        return found
    solutions = numbers(name, fields["solution"])
    if solutions.size != found.tiles.size:
        raise ValueError(f"`{name}`: 'solution' has the shape {solutions.shape}, which is not that of 'grid'")
    return replace(found, solutions=(solutions != 0).reshape(found.tiles.shape))


def labels_of(fields: Fields, grids: Grids, moves: int | None, with_paths: bool) -> list[Label]:
    """One for each grid, or none if the fields say nothing of paths or moves."""
    counts_cells = are_jsonl_rows(fields) and "path" in fields
    paths = column(fields, "path" if "path" in fields else "text_path") if with_paths else []
    rules = column(fields, "moves")
    count = len(grids.tiles)
    # A user may have a field of their own under either name.
    has_rules = len(rules) == count and all(np.ndim(rule) == 0 and rule in (4, 8) for rule in rules)
    has_paths = len(paths) == count and grids.solutions is None
    if not has_rules and not has_paths:
        return []
    return [(path.encode(errors="replace") if isinstance(path, str) else None, counts_cells, rule == 8)
            for path, rule in zip(paths if has_paths else [None] * count, rules if has_rules else [moves] * count)]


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
