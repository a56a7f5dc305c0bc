"""Measures the Python package beside its peers, on one thread, and prints the table of docs/performance.md.

It needs an environment with mazemill, SciPy, maze-dataset and DuckDB.
"""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

import duckdb
import mazemill as mm
import numpy as np
from maze_dataset import MazeDataset, MazeDatasetConfig
from maze_dataset.generation import LatticeMazeGenerators
from numpy.typing import NDArray
from report import print_table
from scipy.sparse import csgraph, csr_matrix
from turns import TURNS, contest, timer
from whole_program import Row

Array = NDArray[Any]


def stream(side: int, batch_size: int, mazes: int) -> Callable[[], float]:
    data = mm.Dataset(size=side, count=mazes, threads=1)
    return timer(lambda: sum(len(batch["grid"]) for batch in data.batches(batch_size)), mazes)


def scipy_distances(grids: Array, goals: Array) -> Array:
    """One graph for all the grids, built straight as compressed rows over the open tiles alone."""
    is_open = np.pad(grids != 1, ((0, 0), (1, 1), (1, 1)))
    tiles = np.flatnonzero(is_open)
    nodes = np.full(is_open.shape, -1, np.int32)
    nodes.flat[tiles] = np.arange(len(tiles), dtype=np.int32)
    width = is_open.shape[2]
    beside = nodes.reshape(-1)[tiles[:, None] + np.array([-width, -1, 1, width])]
    # A wall becomes a loop back to the tile, so that every row has four entries.
    beside = np.where(beside < 0, np.arange(len(tiles), dtype=np.int32)[:, None], beside).reshape(-1)
    graph = csr_matrix((np.ones(len(beside)), beside, np.arange(0, len(beside) + 1, 4, dtype=np.int32)),
                       shape=(len(tiles), len(tiles)))
    found = csgraph.dijkstra(graph, indices=nodes[np.arange(len(grids)), goals[:, 0] + 1, goals[:, 1] + 1],
                             min_only=True)
    distances = np.full(is_open.size, -1, np.int32)
    distances[tiles] = np.where(np.isinf(found), -1, found)
    return distances.reshape(is_open.shape)[:, 1:-1, 1:-1]


def distance_fields(generator: str, side: int, mazes: int) -> Row:
    batch = mm.Dataset(generator, side, endpoints="random", solvable=True)[0:mazes]
    grids, goals = (batch["grid"] == 1).astype(np.uint8), batch["goal"]

    def ours() -> Any:
        return mm.solve(grids, goals=goals, fields=["distance"], threads=1)["distance"]

    def in_chunks(size: int) -> Callable[[], float]:
        return timer(lambda: [scipy_distances(grids[at:at + size], goals[at:at + size])
                              for at in range(0, mazes, size)], mazes)

    if not np.array_equal(ours(), scipy_distances(grids, goals)):
        raise SystemExit("the two disagree")
    return contest(f"`distance`, `{generator}` on {grids.shape[1]} × {grids.shape[2]} tiles, against SciPy",
                   timer(ours, mazes), *map(in_chunks, (1, 8, 64)))


def many_rows() -> Row:
    """DuckDB only counts and sums up each solver's lengths and times. `compare` also pairs the solvers."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "mazemill", *"run --size 8 --count 3M --quiet --out r".split()],
                       cwd=folder, check=True)
        query = ("select generator, width, solver, count(*), avg(path_length), median(path_length), avg(expanded), "
                 f"avg(time_ns), median(time_ns) from read_csv('{folder}/r/results.csv') group by all")
        database = duckdb.connect(config={"threads": 2})
        return contest("`compare`, 1,000 of 6M rows on two threads, against DuckDB",
                       timer(lambda: mm.compare(Path(folder, "r"), format="csv", threads=2), 6000),
                       timer(lambda: database.sql(query).fetchall(), 6000))


def rows() -> Iterator[Row]:
    yield ["job", "ours", "peer", "×"]
    config = MazeDatasetConfig(name="peer", grid_n=32, n_mazes=30, maze_ctor=LatticeMazeGenerators.gen_dfs)
    yield contest("solved 32 × 32, against maze-dataset", stream(32, 256, 2**16),
                  timer(lambda: MazeDataset.generate(config, gen_parallel=False), config.n_mazes))
    for side in (8, 16, 32):
        yield contest(f"side {side} in batches of 256, against one of 65,536", stream(side, 256, 2**16),
                      stream(side, 2**16, 2**16))
    for generator, side, mazes in (("backtracker", 16, 4096), ("backtracker", 32, 1024), ("obstacles", 30, 4096),
                                   ("obstacles", 256, 64)):
        yield distance_fields(generator, side, mazes)
    balanced = timer(lambda: mm.Dataset(size=16, count=10_000, endpoints="balanced", min_length=10, max_length=150,
                                        threads=1)[:], 10_000)
    taken = median(balanced() for _ in range(TURNS))
    yield ["10,000 balanced 16 × 16 mazes of 10 to 150 moves", f"{taken:.1f}", "", ""]
    lone = mm.Dataset(size=16)
    yield contest("side 16 by `data[i]`, against batches of 256", timer(lambda: [lone[i] for i in range(2**13)], 2**13),
                  stream(16, 256, 2**13))
    yield many_rows()


if __name__ == "__main__":
    print_table("python", list(rows()))
