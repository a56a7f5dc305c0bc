"""Solutions and labels for the caller's own arrays."""

from collections.abc import Sequence
from typing import Literal

from numpy.typing import ArrayLike

from . import _core
from ._arrays import Grids, Item, first_of
from ._keywords import CostRule, Diagonal, keywords
from ._messages import Messages

KEYWORDS = {"size": "grids", "start": "starts", "queries": "starts", "goal": "goals"}
FIELDS_OF_GOALS = {b"distance", b"cost_to_go", b"actions"}


def solve(
    grids: ArrayLike | None = None,
    starts: ArrayLike | None = None,
    goals: ArrayLike | None = None,
    *,
    costs: ArrayLike | None = None,
    wall: float | None = None,
    solver: str | None = None,
    moves: Literal[4, 8] | None = None,
    diagonal: Diagonal | None = None,
    diagonal_cost: float | None = None,
    cost_rule: CostRule | None = None,
    fields: Sequence[str] | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    scale: int | None = None,
) -> Item:
    """Solves an H x W or N x H x W array of any number type, and returns the `fields` that a Dataset would.

    Tiles equal to `wall` are walls. Without it they are 1, and grids that look as if 0 were the wall are a ValueError.

    2 is a start, 3 a goal, and 0, 1 and 4 are otherwise open. `starts` and `goals` replace the marks: one
    (row, column) for all, one for each maze, or any number on a lone grid. Goals of the shape N x K x 2 are K for each
    maze, of which the nearest counts. The solver is bfs, or astar with 8 moves.

    `costs` gives each tile's cost, beside `grids` or in their place: 0 is free and inf is a wall. The path is then a
    cheapest one, by default from the top left to the bottom right.

    >>> grid = [[0, 1, 0],
    ...         [0, 0, 0]]
    >>> found = solve(grid, starts=(0, 0), goals=(0, 2), fields=["path", "distance"])
    >>> found["path"], found["distance"].tolist()
    ('DRRU', [[4, -1, 0], [3, 2, 1]])
    >>> found = solve(costs=[[1, 9, 1], [1, 2.5, 1]], fields=["path", "cost"])
    >>> found["path"], float(found["cost"])
    ('DRR', 4.5)
    """
    if grids is None and costs is None:
        raise TypeError("`grids`: give them, or `costs`, or both")
    options = keywords({"solver": solver, "moves": moves, "diagonal": diagonal, "diagonal_cost": diagonal_cost,
                        "cost_rule": cost_rule, "fields": fields, "threads": threads, "memory": memory,
                        "scale": scale})
    mazes = Grids.of_arrays("grids", grids, starts, goals, wall, costs)
    count = mazes.count()
    asked = options.get("fields")
    needs_no_path = isinstance(asked, list) and FIELDS_OF_GOALS.issuperset(b",".join(asked).split(b","))
    if needs_no_path and starts is None and mazes.goals is not None:
        # Any start will do, so none need be guessed.
        mazes.starts = mazes.goals[:, 0]
    # A wall maze has half as many cells as open tiles, and gives the same distances if every move costs 1.
    has_unit_moves = costs is None and moves != 8 and diagonal is None and diagonal_cost is None
    with Messages(KEYWORDS if mazes.has_tiles else KEYWORDS | {"size": "costs"}) as tell:
        batch = _core.solve(mazes.held(count, may_be_walls=needs_no_path and has_unit_moves), options, tell)
    return first_of(batch) if mazes.is_one else batch
