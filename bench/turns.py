"""Times Python calls by turns."""

import time
from collections.abc import Callable
from statistics import median

from whole_program import Row

TURNS = 7


def timer(job: Callable[[], object], mazes: int) -> Callable[[], float]:
    def microseconds_a_maze() -> float:
        began = time.perf_counter()
        job()
        return (time.perf_counter() - began) * 1e6 / mazes
    return microseconds_a_maze


def contest(name: str, ours: Callable[[], float], *peers: Callable[[], float]) -> Row:
    """By turns. Of several peers, the fastest counts."""
    turns = [(ours(), min(peer() for peer in peers)) for _ in range(TURNS)]
    return [name, *(f"{median(times):,.1f}" for times in zip(*turns)),
            f"{median(theirs / mine for mine, theirs in turns):,.2f}"]
