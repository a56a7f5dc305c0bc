"""Mazes by index, as arrays."""

import itertools
import math
import operator
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, SupportsIndex

import numpy as np

from . import _core
from ._arrays import Array, Item
from ._keywords import CostRule, Diagonal, FilePath, as_path, call_text, existing_paths, keywords, pair, whole
from ._messages import Messages

ENDLESS = 2**63 - 1  # items
LONGEST_SIDE = 2**25 + 1  # of any raster
TELL = Messages()  # for lone items, which take so little time that making one for each would show


def padded_shape(pad_to: Any) -> tuple[int, int] | None:
    if pad_to is None:
        return None
    sides = pad_to if isinstance(pad_to, (tuple, list)) else (pad_to, pad_to)
    shape = pair("pad_to", sides, 1, "a side or (rows, columns)")
    if max(shape) > LONGEST_SIDE:
        raise ValueError(f"`pad_to`: no grid has a side of more than {LONGEST_SIDE:,}")
    return shape


class Dataset:
    """Generated mazes, each made when it is asked for. An item depends only on the options and its index.

    `data[i]` is a dict with an array for each of the `fields`, which are by default grid, solution, length,
    start and goal, with costs and cost on terrain. The others are connections, distance, cost_to_go, actions, order,
    trace, image, maze_id, generator, layout, text, path and route. An item with a grid or a text also gets what
    `score` needs to know: its costs, and any rule of movement that is not the default. A slice or a list of indexes
    adds a first axis. `pad_to` is a side or (rows, columns) that every grid is filled out to, and `scale` is the
    pixels of a tile's side in the image.

    With a `count` for each generator at each size, item i is `maze` i of `mazemill generate`. With none, the
    dataset is endless and its G groups take turns: item i is maze i // G of group i % G.

    >>> data = Dataset("wilson", size=4, endpoints="random", fields=["grid", "length", "distance"])
    >>> item = data[10**9]
    >>> item["grid"].shape, int(item["distance"][item["grid"] == 2][0]) == 2 * int(item["length"])
    ((9, 9), True)
    >>> data[[5, 3]]["grid"].shape
    (2, 9, 9)
    """

    def __init__(
        self,
        generator: str | Sequence[str] = "backtracker",
        size: int | str | Sequence[int | str] = 64,
        *,
        count: int | str | None = None,
        seed: int = 0,
        endpoints: Literal["corners", "random", "farthest", "balanced"] = "corners",
        solvable: bool = False,
        min_length: int | None = None,
        max_length: int | None = None,
        unique_path: bool = False,
        split: Literal["train", "val", "test"] | None = None,
        distinct: bool = False,
        max_draws: int | str | None = None,
        fields: Sequence[str] | None = None,
        pad_to: int | tuple[int, int] | None = None,
        solver: str | None = None,
        moves: Literal[4, 8] | None = None,
        diagonal: Diagonal | None = None,
        diagonal_cost: float | None = None,
        cost_rule: CostRule | None = None,
        threads: int | None = None,
        memory: int | str | None = None,
        scale: int | None = None,
    ) -> None:
        given = {name: value for name, value in locals().items() if name != "self"}
        self._open(None, given)

    def _open(self, paths: list[bytes] | None, given: dict[str, Any]) -> None:
        options = keywords({name: value for name, value in given.items() if name != "pad_to"})
        self._opening = paths, options, padded_shape(given["pad_to"])
        self._text = (call_text("Dataset", given) if paths is None else
                      call_text("load", {"path": [*map(os.fsdecode, paths)], **given}))
        self.__setstate__({})

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_items"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        with Messages() as tell:
            self._items = _core.Items(*self._opening, state.get("_content_hash"), tell)
        self._content_hash = self._items.content_hash()
        self._count = self._items.size()

    def __repr__(self) -> str:
        return self._text

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        if self._count is None:
            raise TypeError("an endless Dataset has no len(); give it a `count`, or give a DataLoader a sampler")
        return self._count

    def __iter__(self) -> Iterator[Item]:
        return map(self.__getitem__, itertools.count() if self._count is None else range(self._count))

    def __getitem__(self, index: SupportsIndex | slice | Sequence[int] | Array) -> Item:
        if type(index) is int or isinstance(index, np.integer):
            return self._item(int(index))
        with Messages() as tell:
            indexes = self._in_slice(index) if isinstance(index, slice) else self._listed(index)
            return self._items.take(indexes, tell) if indexes.ndim else self._item(int(indexes))

    def _item(self, index: int) -> Item:
        if not 0 <= index < (self._count or ENDLESS):
            self._require(index)
            index %= len(self)
        try:
            return self._items.take_one(index, TELL)
        except _core.Failure as failure:
            TELL.raise_for(failure)

    def __getitems__(self, indexes: Sequence[int]) -> list[Item]:
        """PyTorch's DataLoader gets a batch's items in one call of this."""
        if type(self).__getitem__ is Dataset.__getitem__:  # a subclass's expects one index
            with suppress(ValueError):  # they may differ in shape, for the loader's own collate_fn to settle
                batch = self[indexes]
                return [dict(zip(batch, values)) for values in zip(*batch.values())]
        return [self[index] for index in indexes]

    def batches(self, batch_size: int, start: int = 0, shard: tuple[int, int] = (0, 1),
                shuffle: int | None = None) -> Iterator[Item]:
        """The items in order, so many at a time. Only the last batch of a finite dataset may be short.

        With `shard` (rank, world), it gives one of every `world` batches: the rank-th, unless the ranks must take turns
        to see each group of an endless dataset equally often. `start` passes over so many of the batches that it would
        give, at no cost, so a run goes on from its step count. `shuffle` is a seed, such as the epoch's number, which
        puts the items of a finite dataset in a random order.

        >>> data = Dataset(size=4, count=10, fields=["maze_id"])
        >>> [batch["maze_id"].tolist() for batch in data.batches(2, start=1, shard=(0, 2))]
        [[4, 5], [8, 9]]
        >>> [batch["maze_id"].tolist() for batch in data.batches(5, shuffle=0)]
        [[1, 8, 3, 2, 0], [9, 5, 6, 7, 4]]
        """
        size = whole("batch_size", batch_size, 1)
        rank, world = pair("shard", shard, 0, "(rank, world)")
        if rank >= world:
            raise ValueError(f"`shard`: in (rank, world) the rank must be below the world, but it is {shard}")
        step = whole("start", start, 0)
        if self._count is None:
            if shuffle is not None:
                raise ValueError("`shuffle`: an endless Dataset has no end to shuffle up to; give it a `count`")
            return self._endless_batches(size, step, rank, world)
        firsts = range((step * world + rank) * size, self._count, world * size)
        if shuffle is None:
            return (self[at:at + size] for at in firsts)
        if isinstance(shuffle, bool):
            raise TypeError(f"`shuffle`: it must be a seed, such as the epoch's number, or None, and not {shuffle}")
        seed = whole("shuffle", shuffle, 0) % 2**64
        return (self._shuffled(slice(at, at + size), seed) for at in firsts)

    def _endless_batches(self, size: int, first_step: int, rank: int, world: int) -> Iterator[Item]:
        # A rank's batches come back to the same groups after so many steps. If they have not had all of them equally
        # often by then, every rank moves on to the place of the next.
        groups = self._items.groups()
        period = groups // math.gcd(groups, world * size)
        turn = int(period * size % groups != 0)
        for step in itertools.count(first_step):
            at = (step * world + (rank + turn * (step // period)) % world) * size
            yield self[at:at + size]

    def _shuffled(self, places: slice, seed: int) -> Item:
        indexes = self._in_slice(places)
        _core.shuffle(indexes, len(self), seed)
        return self[indexes]

    def _in_slice(self, index: slice) -> Array:
        if self._count is None:
            is_downwards = index.step is not None and operator.index(index.step) < 0
            if (index.start if is_downwards else index.stop) is None:
                raise IndexError("a slice of an endless Dataset needs an end")
            for end in (index.start, index.stop):
                self._require(0 if end is None else operator.index(end))
        chosen = range(self._count or ENDLESS)[index]
        self._items.require_memory_for(len(chosen))
        if len(chosen) < 2:  # its step may be past any int64
            return np.array(chosen, np.int64)
        return np.arange(len(chosen), dtype=np.int64) * chosen.step + chosen.start

    def _listed(self, index: Any) -> Array:
        if isinstance(index, range):
            self._items.require_memory_for(abs(index.stop - index.start) // abs(index.step))
        indexes = np.asarray(index)
        # NumPy makes floats or objects of an empty list, and of integers that are too large for it.
        are_integers = indexes.dtype.kind in "iu" or all(type(one) is int for one in np.array(index, object).flat)
        if isinstance(index, tuple) or indexes.ndim > 1 or not are_integers:
            raise TypeError(f"an index must be an integer, a slice or a list of integers, not {index!r:.60}")
        if indexes.size > 0:
            self._require(int(indexes.min()))
            self._require(int(indexes.max()))
        return np.asarray(indexes.astype(np.int64) % (self._count or ENDLESS))

    def _require(self, index: int) -> None:
        if self._count is None and not 0 <= index < ENDLESS:
            raise IndexError(f"an endless Dataset has the indexes from 0 to 2**63 - 2, and not {index}")
        if self._count is not None and not -self._count <= index < self._count:
            raise IndexError(f"there is no index {index} in a Dataset of {self._count}")


def load(
    path: FilePath | Sequence[FilePath],
    *,
    fields: Sequence[str] | None = None,
    pad_to: int | tuple[int, int] | None = None,
    solver: str | None = None,
    moves: Literal[4, 8] | None = None,
    diagonal: Diagonal | None = None,
    diagonal_cost: float | None = None,
    cost_rule: CostRule | None = None,
    costs: str | Mapping[str, float] | None = None,
    queries: FilePath | None = None,
    start: tuple[int, int] | None = None,
    goal: tuple[int, int] | Sequence[tuple[int, int]] | None = None,
    input_format: str | None = None,
    wall: int | str | None = None,
    floor: int | str | None = None,
    start_mark: int | str | None = None,
    goal_mark: int | str | None = None,
    array: str | None = None,
    picture: Literal["cells", "pixels"] | None = None,
    grey: Literal["wall", "floor"] | None = None,
    encoding: str | None = None,
    sample: int | None = None,
    solvable: bool | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    unique_path: bool | None = None,
    split: Literal["train", "val", "test"] | None = None,
    distinct: bool | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    scale: int | None = None,
) -> Dataset:
    r"""Any files or folders that `mazemill solve` reads, as a Dataset with an item for each query.

    A .mazes file is read as its items are asked for. Anything else is read now, and kept packed in memory.

    >>> import pathlib
    >>> _ = pathlib.Path("maze.txt").write_text("S.#\n#..\n#.E\n")
    >>> data = load("maze.txt", fields=["length", "path"])
    >>> len(data), int(data[0]["length"]), data[0]["path"]
    (1, 4, 'RDRD')
    """
    given = {name: value for name, value in locals().items() if name != "path"}
    if queries is not None:
        given["queries"] = os.fsdecode(os.path.join(os.getcwdb(), as_path("queries", queries)))
    data = Dataset.__new__(Dataset)
    data._open([os.path.join(os.getcwdb(), one) for one in existing_paths("path", path)], given)
    return data
