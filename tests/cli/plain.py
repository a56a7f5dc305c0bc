"""The fields of a grid as a textbook search finds them."""

from collections import deque

import numpy

STEPS = {"L": (0, -1), "U": (-1, 0), "R": (0, 1), "D": (1, 0)}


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
