"""Measures search traces and images beside plain Python, on one thread, and prints the table of docs/performance.md."""

import argparse
import heapq
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import mazemill as mm
import numpy as np
from numpy.typing import NDArray
from report import print_table
from turns import contest, timer
from whole_program import Row

Array = NDArray[Any]
Tile = tuple[int, int]

COLOURS = np.array([(255, 0, 0, 255), (255, 0, 255, 0), (255, 0, 0, 0)], np.uint8)
NUMBERS = [str(number) for number in range(1000)]
COSTS = [f"c{number}" for number in range(1000)]


def plain_tokens(grid: list[list[int]], start: Tile, goal: Tile) -> dict[str, list[str]]:
    (start_y, start_x), (goal_y, goal_x), height, width = start, goal, len(grid), len(grid[0])
    prompt = ["start", NUMBERS[start_x], NUMBERS[start_y], "goal", NUMBERS[goal_x], NUMBERS[goal_y]]
    for y, row in enumerate(grid):
        for x, code in enumerate(row):
            if code == 1:
                prompt += "wall", NUMBERS[x], NUMBERS[y]
    h = abs(start_y - goal_y) + abs(start_x - goal_x)
    reasoning = ["create", NUMBERS[start_x], NUMBERS[start_y], COSTS[0], COSTS[h]]
    heap, best, came_from = [(h, start_y, start_x, 0)], {start: 0}, {}
    while True:
        f, y, x, g = heapq.heappop(heap)
        if g > best[y, x]:
            continue
        reasoning += "close", NUMBERS[x], NUMBERS[y], COSTS[g], COSTS[f - g]
        if (y, x) == goal:
            break
        g += 1
        for beside in (y + 1, x), (y - 1, x), (y, x - 1), (y, x + 1):
            to_y, to_x = beside
            if 0 <= to_y < height and 0 <= to_x < width and grid[to_y][to_x] != 1 and g < best.get(beside, g + 1):
                best[beside], came_from[beside] = g, (y, x)
                h = abs(to_y - goal_y) + abs(to_x - goal_x)
                reasoning += "create", NUMBERS[to_x], NUMBERS[to_y], COSTS[g], COSTS[h]
                heapq.heappush(heap, (g + h, to_y, to_x, g))
    path = [goal]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return {"prompt": prompt, "reasoning": reasoning,
            "plan": [token for y, x in reversed(path) for token in ("plan", NUMBERS[x], NUMBERS[y])]}


def traces(program: Path, folder: str) -> Iterator[Row]:
    mazes, sample = 20_000, 1000

    def run(words: str) -> None:
        subprocess.run([program, *words.split(), "--threads", "1", "--quiet", "--force"], check=True, cwd=folder)

    run(f"generate --generator obstacles:density=0.35 --size 30 --endpoints random --min-length 30 --count {mazes} "
        "--out d.mazes")
    batch = mm.load(f"{folder}/d.mazes")[:sample]
    queries = [(grid, (start[0], start[1]), (goal[0], goal[1]))
               for grid, start, goal in zip(*(batch[name].tolist() for name in ("grid", "start", "goal")))]

    def plain_file() -> None:
        with open(f"{folder}/plain.jsonl", "w") as file:
            file.writelines(json.dumps(plain_tokens(*query), separators=(",", ":")) + "\n" for query in queries)

    def plain_lists() -> None:
        for query in queries:
            plain_tokens(*query)

    def export(out: str) -> Callable[[], float]:
        return timer(lambda: run(f"export d.mazes --format searchformer --out {out}"), mazes)

    yield contest("`searchformer` to a file, against A* and `json.dumps`", export("ours.jsonl"),
                  timer(plain_file, sample))
    yield contest("`searchformer` to /dev/null, against A* that only lists its tokens", export("/dev/null"),
                  timer(plain_lists, sample))
    with open(f"{folder}/ours.jsonl") as lines:
        if any(json.loads(line) | plain_tokens(*query) != json.loads(line) for query, line in zip(queries, lines)):
            raise SystemExit("the two disagree")


def by_lookup(grids: Array, scale: int) -> Array:
    planes: Array = np.stack([colours.take(grids) for colours in COLOURS], 1)
    return planes if scale == 1 else planes.repeat(scale, 3).repeat(scale, 2)


def by_comparing(grids: Array, scale: int) -> Array:
    grids = grids if scale == 1 else grids.repeat(scale, 2).repeat(scale, 1)
    is_floor = grids == 0
    planes: Array = np.stack([is_floor | (grids == 3), is_floor | (grids == 2), is_floor], 1).view(np.uint8)
    planes *= 255
    return planes


def images(side: int, scale: int, folder: str, program: Path) -> Iterator[Row]:
    """Each way starts from stored mazes, and ends with batches of images."""
    mazes, path = 4096, f"{folder}/{side}.mazes"
    subprocess.run([program, *f"generate --size {side} --count {mazes} --out {path} --quiet --force".split()],
                   check=True)
    pictures = mm.load(path, fields=["image"], scale=scale, threads=1)
    grids = mm.load(path, fields=["grid"], threads=1)
    for name, way in ("a palette", by_lookup), ("comparisons", by_comparing):
        if not np.array_equal(way(grids[:9]["grid"], scale), pictures[:9]["image"]):
            raise SystemExit("the two disagree")
        yield contest(f"`image`, side {side} at scale {scale}, against NumPy with {name}",
                      timer(lambda: sum(len(batch["image"]) for batch in pictures.batches(64)), mazes),
                      timer(lambda: sum(len(way(batch["grid"], scale)) for batch in grids.batches(64)), mazes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the mazemill program")
    program = parser.parse_args().program.resolve()
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        print_table("models", [["job", "ours", "peer", "×"], *traces(program, folder),
                               *(row for scale in (1, 4) for row in images(16, scale, folder, program))])


if __name__ == "__main__":
    main()
