"""Measures `solve(costs=...)` beside pyastar2d and dijkstra3d, and prints the table of docs/performance.md.

It needs an environment with mazemill and those two. Both let a diagonal squeeze through, at a length of 1.
"""

from collections.abc import Iterator
from typing import Any

import dijkstra3d
import mazemill as mm
import numpy as np
import pyastar2d
from numpy.typing import NDArray
from report import print_table
from turns import contest, timer
from whole_program import Row

Array = NDArray[Any]


def race(name: str, costs: Array, moves: int, batch_size: int) -> Row:
    """Each gives the tiles of every path, from corner to corner."""
    start, goal = (0, 0), (costs.shape[1] - 1, costs.shape[2] - 1)
    rules: dict[str, Any] = {"diagonal": "squeeze", "diagonal_cost": 1} if moves == 8 else {}
    by_columns = [np.asfortranarray(grid) for grid in costs]  # which dijkstra3d would otherwise make in its own time

    def ours() -> list[Array]:
        return [route for at in range(0, len(costs), batch_size) for route in
                mm.solve(costs=costs[at:at + batch_size], fields=["route"], threads=1, **rules)["route"]]

    def astar() -> list[Array]:
        return [pyastar2d.astar_path(grid, start, goal, allow_diagonal=moves == 8) for grid in costs]

    def dijkstra() -> list[Array]:
        return [dijkstra3d.dijkstra(grid, start, goal, connectivity=moves) for grid in by_columns]

    def costs_of(routes: list[Array]) -> list[float]:
        return [grid[route[1:, 0], route[1:, 1]].sum(dtype=float) for grid, route in zip(costs, routes)]

    if not all(np.allclose(costs_of(ours()), costs_of(peer()), rtol=1e-5) for peer in (astar, dijkstra)):
        raise SystemExit(f"{name}: the costs differ")
    return contest(f"{name}, side {costs.shape[1]}, {moves} moves", *(
        timer(job, len(costs)) for job in (ours, astar, dijkstra)))


def rows() -> Iterator[Row]:
    random = np.random.default_rng(0)

    def floats(count: int, side: int) -> Array:
        return random.uniform(1, 10, (count, side, side)).astype(np.float32)  # pyastar2d takes no cost below 1

    yield ["costs", "ours", "the faster peer", "×"]
    for batch_size in (1024, 70):
        for side, count in ((12, 14336), (32, 4096)):
            for moves in (4, 8):
                yield race(f"floats in batches of {batch_size:,}", floats(count, side), moves, batch_size)
    for side, count in ((128, 256), (256, 128), (512, 64), (1024, 4)):
        yield race("whole, 1 to 9", np.floor(floats(count, side)), 4, 1)
    for moves in (4, 8):
        yield race("floats", floats(32, 512), moves, 1)


if __name__ == "__main__":
    print_table("terrain", list(rows()))
