"""Measures the program beside that of release 1, by turns, and prints the tables of docs/performance.md."""

import argparse
import csv
import tempfile
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from statistics import geometric_mean, median

from report import print_table
from whole_program import MAZE_HARD, Program, Row

TURNS = 7


def by_turns(ours: Callable[[], float], theirs: Callable[[], float]) -> tuple[float, float, float]:
    """The medians of both, and of their ratio. Each goes first in every other turn."""
    turns = [(ours(), theirs()) if turn % 2 else (theirs(), ours())[::-1] for turn in range(TURNS)]
    return (median(mine for mine, _ in turns), median(other for _, other in turns),
            median(other / mine for mine, other in turns))


def least_sum(program: Program, command: str, column: str) -> float:
    """Of the solvers in a run, the least sum of a column."""
    sums: dict[str, int] = {}
    for row in csv.DictReader(program.run(f"run {command} --threads 1 --out -").output.splitlines()):
        sums[row["solver"]] = sums.get(row["solver"], 0) + int(row[column])
    return min(sums.values())


def auto(ours: Program, release: Program) -> Iterator[Row]:
    yield ["workload", "auto", "the faster of release 1's two", "×"]
    ratios = []
    for generator, side in product(("backtracker", "kruskal", "kruskal:braid=0.5", "obstacles"), (32, 256, 1024)):
        count = max(2**23 // side**2, 16)
        mazes = f"--generator {generator} --size {side} --count {count} --solvable --solver"
        *times, ratio = by_turns(lambda: least_sum(ours, f"{mazes} auto", "time_ns"),
                                 lambda: least_sum(release, f"{mazes} bfs,wavefront", "time_ns"))
        ratios.append(ratio)
        yield [f"{generator} {side}", *(f"{time / count / side**2:.2f}" for time in times), f"{ratio:.2f}"]
    yield ["**geometric mean**", "", "", f"**{geometric_mean(ratios):.2f}**"]


def generators(ours: Program, release: Program) -> Iterator[Row]:
    sides = (16, 32, 64, 128, 256, 512, 1024)
    yield ["generator", *(f"side {side}" for side in sides)]
    for generator in ("backtracker", "kruskal", "kruskal:braid=0.5", "wilson"):
        row = [f"`{generator}`"]
        for side in sides:
            command = f"--generator {generator} --size {side} --count {2**23 // side**2} --solver bfs"
            *_, ratio = by_turns(lambda: least_sum(ours, command, "generate_ns"),
                                 lambda: least_sum(release, command, "generate_ns"))
            row.append(f"{ratio:.2f}")
        yield row


def jobs(ours: Program, release: Program) -> Iterator[Row]:
    yield ["job", "seconds", "release 1", "×"]
    for name, command in (
            ("`run` with its defaults", "run"),
            ("`run`, 20,000 mazes", "run --count 20k"),
            ("`run`, 500,000 mazes of side 8", "run --size 8 --count 500k"),
            ("`run --solver astar`, 5,000 mazes", "run --solver astar --count 5k"),
            ("`generate`, 1,000 mazes like Maze-Hard's", f"generate {MAZE_HARD}"),
            ("`generate --split train`, 50,000 mazes of side 32", "generate --split train --size 32 --count 50k")):
        words = f"{command} --threads 1 --force --out {command.split()[0]}"
        yield [name, *(f"{figure:.2f}" for figure in by_turns(lambda: ours.run(words).seconds,
                                                              lambda: release.run(words).seconds))]


def main() -> None:
    sections = [auto, generators, jobs]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("release", type=Path, help="the mazemill program of release 1")
    parser.add_argument("--only", action="append", choices=[section.__name__ for section in sections])
    arguments = parser.parse_args()
    for section in sections:
        if not arguments.only or section.__name__ in arguments.only:
            with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
                print_table(section.__name__, list(section(Program(arguments.program.resolve(), Path(one)),
                                                           Program(arguments.release.resolve(), Path(other)))))


if __name__ == "__main__":
    main()
