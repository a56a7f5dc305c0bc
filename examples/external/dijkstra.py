"""Dijkstra's algorithm on terrain, as a program that mazemill can time.

    mazemill run --generator obstacles:terrain=hills --external 'mine=python3 dijkstra.py' --solver dijkstra,mine
"""

import heapq
import math
import sys
import time

Point = tuple[int, int]
STEPS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1)}


def search(costs: list[list[float]], start: Point, goals: set[Point], takes_mean: bool) -> tuple[str | None, int]:
    """The moves to a goal or None, and the tiles expanded. A wall costs infinity."""
    heap = [(0.0, start, "")]
    came_by: dict[Point, str] = {}
    while heap:
        cost, (x, y), last_move = heapq.heappop(heap)
        if (x, y) in came_by:
            continue
        came_by[x, y] = last_move
        if (x, y) in goals:
            path = []
            while (x, y) != start:
                path.append(came_by[x, y])
                x, y = x - STEPS[path[-1]][0], y - STEPS[path[-1]][1]
            return "".join(reversed(path)), len(came_by)
        for move, (dx, dy) in STEPS.items():
            nx, ny = x + dx, y + dy
            if 0 <= ny < len(costs) and 0 <= nx < len(costs[0]) and costs[ny][nx] < math.inf:
                step = (costs[y][x] + costs[ny][nx]) / 2 if takes_mean else costs[ny][nx]
                heapq.heappush(heap, (cost + step, (nx, ny), move))
    return None, len(came_by)


def main() -> None:
    print("mazemill 1 tiles optimal costs", flush=True)
    costs: list[list[float]] = []
    for line in sys.stdin:
        word, *words = line.split()
        if word == "maze":
            costs = [[math.inf if code == "1" else 1 for code in input()] for _ in range(int(words[1]))]
            if "costs" in words:
                costs = [[float(cost) for cost in input().split()] for _ in costs]
            print("ready ns=0", flush=True)
        else:
            numbers = [int(number) for number in words[1:] if "=" not in number]
            start, *goals = zip(numbers[::2], numbers[1::2])
            began = time.perf_counter_ns()
            path, expanded = search(costs, start, set(goals), "cost_rule=mean" in words)
            ns = time.perf_counter_ns() - began
            answer = "unreachable" if path is None else f"solved path={path}"
            print(f"{answer} expanded={expanded} ns={ns}", flush=True)


if __name__ == "__main__":
    main()
