"""Measures one build beside another, such as the last release's, by turns.

Each is a CMake build folder with the program and the Python package. × is the other's time over ours.
"""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from report import print_table
from turns import contest
from whole_program import Program, Row

GENERATORS = ("backtracker", "kruskal", "prim", "wilson", "aldous-broder", "hunt-and-kill", "growing-tree", "eller",
              "sidewinder", "binary-tree", "division", "percolation", "obstacles", "caves", "rooms")

# Prints the microseconds that `call(i)` takes, once it has warmed up.
TIMING = """
import time
for first in (0, {calls}):
    began = time.perf_counter()
    for i in range(first, first + {calls}):
        kept = call(i)
print((time.perf_counter() - began) * 1e6 / {calls})
"""


def in_python(program: Program, setup: str, calls: int, mazes_a_call: int = 1) -> float:
    script = "import mazemill as mm\n" + setup + TIMING.format(calls=calls)
    environment = {**os.environ, "PYTHONPATH": str(program.path.parent / "python")}
    return float(subprocess.check_output([sys.executable, "-Bc", script], env=environment)) / mazes_a_call


def query_time(program: Program, scenario: Path, solver: str) -> float:
    output = program.run(f"solve {scenario} --solver {solver} --threads 1 --out -").output
    times = [int(row["time_ns"]) for row in csv.DictReader(output.splitlines())]
    return sum(times) / len(times) / 1000


def scenarios(ours: Program, other: Program, paths: list[Path]) -> Iterator[Row]:
    yield ["µs a query", "auto", "the better of jps and hierarchy", "×"]
    for path in paths:
        yield contest(path.name, partial(query_time, ours, path, "auto"),
                      *(partial(query_time, other, path, solver) for solver in ("jps", "hierarchy")))


def python(ours: Program, other: Program, _paths: list[Path]) -> Iterator[Row]:
    def row(name: str, setup: str, calls: int, mazes_a_call: int = 1) -> Row:
        return contest(name, *(partial(in_python, program, setup, calls, mazes_a_call) for program in (ours, other)))

    yield ["µs a maze", "ours", "the other", "×"]
    for generator in ("backtracker", "wilson"):
        yield row(f"solved 32 × 32, `{generator}`, in batches of 256",
                  f"data = mm.Dataset('{generator}', 32, threads=1)\n"
                  "call = lambda i: data[256 * i:256 * (i + 1)]", 40, 256)
    for generator in GENERATORS:
        yield row(f"`data[i]`, `{generator}` 16", f"call = mm.Dataset('{generator}', 16, threads=1).__getitem__", 2000)
    items = "data = mm.Dataset('wilson', 16)\nitems = [data[i] for i in range(2000)]\n"
    moves = "paths = mm.solve(data[0:2000]['grid'], fields=['path'])['path']\n"
    yield row("`score` of one text", items + moves + "call = lambda i: mm.score(items[i], paths[i], threads=1)", 1000)
    yield row("`score` of one mask", items + "call = lambda i: mm.score(items[i], items[i]['solution'], threads=1)",
              1000)


def compare(ours: Program, other: Program, _paths: list[Path]) -> Iterator[Row]:
    def milliseconds(program: Program) -> float:
        return 1000 * program.run("compare r").seconds

    yield ["ms", "ours", "the other", "×"]
    ours.run("run --size 8 --count 3M --out r")
    yield contest("`compare`, 6M rows", partial(milliseconds, ours), partial(milliseconds, other))


def main() -> None:
    sections: list[Callable[[Program, Program, list[Path]], Iterator[Row]]] = [scenarios, python, compare]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path, nargs=2)
    parser.add_argument("scenarios", type=Path, nargs="*", help="MovingAI .scen files")
    parser.add_argument("--only", action="append", choices=[section.__name__ for section in sections])
    arguments = parser.parse_intermixed_args()
    paths = [path.resolve() for path in arguments.scenarios]
    for section in sections:
        if not arguments.only or section.__name__ in arguments.only:
            with tempfile.TemporaryDirectory(dir=arguments.builds[0]) as folder:
                ours, other = (Program(build.resolve() / "mazemill", Path(folder)) for build in arguments.builds)
                print_table(section.__name__, list(section(ours, other, paths)))


if __name__ == "__main__":
    main()
