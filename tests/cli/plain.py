"""The fields of a grid as a textbook search finds them."""

import heapq
from collections import deque

import numpy

STEPS = {"L": (0, -1), "U": (-1, 0), "R": (0, 1), "D": (1, 0)}
EIGHT_STEPS = STEPS | {"7": (-1, -1), "9": (-1, 1), "3": (1, 1), "1": (1, -1)}


def neighbours(grid, row, column):
    for letter, (down, right) in STEPS.items():
        tile = row + down, column + right
        if 0 <= tile[0] < grid.shape[0] and 0 <= tile[1] < grid.shape[1] and grid[tile] != 1:
            yield letter, tile


def search(grid, ends):
    """Each tile that can be reached, in the order of a breadth-first search, with its distance."""
    found = {tuple(map(int, end)): 0 for end in ends}
    queue = deque(found)
    while queue:
        tile = queue.popleft()
        for _, beside in neighbours(grid, *tile):
            if beside not in found:
                found[beside] = found[tile] + 1
                queue.append(beside)
    return found


def distance_and_actions(grid):
    found = search(grid, numpy.argwhere(grid == 3))
    distance, actions = numpy.full(grid.shape, -1), numpy.zeros((4, *grid.shape), bool)
    for tile, moves in found.items():
        distance[tile] = moves
        for letter, beside in neighbours(grid, *tile):
            actions["LURD".index(letter)][tile] = found[beside] == moves - 1
    return distance, actions


def priced_moves(costs, tile, moves=4, diagonal="clear", diagonal_cost=2**0.5, cost_rule="enter"):
    """Each move that the rules allow from an open tile, with where it leads and its cost. A wall costs inf."""
    def is_open(row, column):
        return 0 <= row < costs.shape[0] and 0 <= column < costs.shape[1] and costs[row, column] < numpy.inf

    row, column = tile
    for letter, (down, right) in list(EIGHT_STEPS.items())[:moves]:
        beside = row + down, column + right
        ways_round = int(is_open(row + down, column)) + int(is_open(row, column + right))
        if is_open(*beside) and ways_round >= {"clear": 2, "cut": 1, "squeeze": 0}[diagonal]:
            cost = float(costs[beside]) if cost_rule == "enter" else (float(costs[tile]) + float(costs[beside])) / 2
            yield letter, beside, cost * (diagonal_cost if down and right else 1)


def costs_to_go(costs, goal, **rules):
    found, heap = numpy.full(costs.shape, numpy.inf), [(0.0, tuple(goal))]
    while heap:
        cost, tile = heapq.heappop(heap)
        if cost < found[tile]:
            found[tile] = cost
            for _, beside, _ in priced_moves(costs, tile, **rules):
                back, = (price for _, to, price in priced_moves(costs, beside, **rules) if to == tile)
                heapq.heappush(heap, (cost + back, beside))
    return found


def cost_of_route(costs, route, **rules):
    """Fails at a move that is not allowed."""
    tiles = [tuple(tile) for tile in route]
    return sum({to: price for _, to, price in priced_moves(costs, here, **rules)}[there]
               for here, there in zip(tiles, tiles[1:]))


def astar_steps(grid, ties="reading", order="DULR", estimate=lambda rows, columns: rows + columns):
    """A*'s steps as (0 for reached or 1 for expanded, row, column, g, h), and the tiles of its path."""
    start, goal = (tuple(numpy.argwhere(grid == mark)[0].tolist()) for mark in (2, 3))
    floor = set(map(tuple, numpy.argwhere(grid != 1).tolist()))
    best, came_from, heap, steps = {}, {}, [], []

    def reach(tile, g, before):
        h, age = estimate(abs(tile[0] - goal[0]), abs(tile[1] - goal[1])), len(steps)
        best[tile], came_from[tile] = g, before
        steps.append((0, *tile, g, h))
        heapq.heappush(heap, (g + h, {"reading": tile, "deep": (-g, -age), "shallow": (g, age)}[ties], tile, g, h))

    reach(start, 0, None)
    while heap:
        _, _, tile, g, h = heapq.heappop(heap)
        if g > best[tile]:
            continue
        steps.append((1, *tile, g, h))
        if tile == goal:
            path = [goal]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return steps, path[::-1]
        for letter in order:
            beside = tile[0] + STEPS[letter][0], tile[1] + STEPS[letter][1]
            if beside in floor and g + 1 < best.get(beside, g + 2):
                reach(beside, g + 1, tile)
    return steps, []
