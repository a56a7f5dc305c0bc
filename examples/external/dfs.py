"""Depth-first search, as a program that mazemill can time.

    mazemill run --external 'mine=python3 dfs.py' --solver dfs,mine
"""

import sys
import time

Point = tuple[int, int]
STEPS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1)}


def search(grid: list[list[int]], start: Point, goals: set[Point],
           visited: list[Point] | None = None) -> tuple[str | None, int, int]:
    """The moves to a goal or None, the tiles expanded, and the most that waited. In the grid, 1 is a wall."""
    stack = [(start, "")]
    found = {start}  # the stack may hold a point twice
    seen: dict[Point, str] = {}  # the move that led to each point
    expanded = frontier = 0
    while stack:
        frontier = max(frontier, len(found) - expanded)
        (x, y), move = stack.pop()
        if (x, y) in seen:
            continue
        seen[x, y] = move
        expanded += 1
        if visited is not None:
            visited.append((x, y))
        if (x, y) in goals:
            path = []
            while (x, y) != start:
                path.append(seen[x, y])
                dx, dy = STEPS[seen[x, y]]
                x, y = x - dx, y - dy
            return "".join(reversed(path)), expanded, frontier
        for move, (dx, dy) in reversed(STEPS.items()):
            nx, ny = x + dx, y + dy
            if 0 <= ny < len(grid) and 0 <= nx < len(grid[0]) and grid[ny][nx] == 0 and (nx, ny) not in seen:
                stack.append(((nx, ny), move))
                found.add((nx, ny))
    return None, expanded, frontier


def main() -> None:
    print("mazemill 1 tiles visited", flush=True)
    grid: list[list[int]] = []
    for line in sys.stdin:
        word, *numbers = line.replace("tell=visited", "").split()
        if word == "maze":
            grid = [[int(code) for code in input()] for _ in range(int(numbers[1]))]
            print("ready ns=0", flush=True)  # reading a maze is no part of solving it
        else:
            start, *goals = zip(map(int, numbers[1::2]), map(int, numbers[2::2]))
            visited: list[Point] | None = [] if "tell=visited" in line else None  # only `mazemill show` asks
            began = time.perf_counter_ns()
            path, expanded, frontier = search(grid, start, set(goals), visited)
            ns = time.perf_counter_ns() - began
            answer = "unreachable" if path is None else f"solved path={path}"
            if visited:
                answer += " visited=" + ",".join(f"{x}:{y}" for x, y in visited)
            print(f"{answer} expanded={expanded} frontier={frontier} ns={ns}", flush=True)


if __name__ == "__main__":
    main()
