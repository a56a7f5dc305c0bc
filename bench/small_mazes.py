"""Prints how near the test split is to the training split, by size: the table of docs/datasets.md."""

from typing import Literal

import mazemill as mm
import numpy as np
from numpy.typing import NDArray

GENERATORS = ["backtracker", "wilson"]
SIDES = [3, 4, 5, 6, 7, 8]
TRAINING_MAZES = 100_000
TEST_MAZES = 10_000


def passages(generator: str, side: int, split: Literal["train", "test"], count: int) -> NDArray[np.bool_]:
    data = mm.Dataset(generator, side, split=split, count=count, fields=["connections"])
    return np.reshape(data[:]["connections"], (count, -1))


def less_one_passage(mazes: NDArray[np.bool_]) -> NDArray[np.uint64]:
    """A hash for each way to close a passage. Two perfect mazes that share one are a moved wall apart."""
    keys = np.random.default_rng(0).integers(2**64, size=mazes.shape[1], dtype=np.uint64)
    each: NDArray[np.uint64] = keys[np.nonzero(mazes)[1].reshape(len(mazes), -1)]
    whole: NDArray[np.uint64] = np.bitwise_xor.reduce(each, axis=1, keepdims=True)
    return whole ^ each


def figures(generator: str, side: int) -> tuple[int, float]:
    train, test = passages(generator, side, "train", TRAINING_MAZES), passages(generator, side, "test", TEST_MAZES)
    is_near = np.isin(less_one_passage(test), less_one_passage(train)).any(axis=1)
    return len(np.unique(test, axis=0)), float(is_near.mean())


if __name__ == "__main__":
    print("| side |", " | ".join(map(str, SIDES)), "|")
    print("| --- |" + " ---: |" * len(SIDES))
    for name in GENERATORS:
        row = [figures(name, side) for side in SIDES]
        print(f"| `{name}`: different mazes |", " | ".join(f"{different:,}" for different, _ in row), "|")
        print(f"| `{name}`: one moved wall away |", " | ".join(f"{near:.1%}" for _, near in row), "|")
