"""Runs the benchmarks and prints their tables as Markdown. scripts/bench.sh builds and calls it."""

import argparse
import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from whole_program import SECTIONS, Program, Row


def contests(build: Path, prefix: str, arguments: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    command = [str(build / "mazemill_bench"), "--benchmark_format=json", f"--benchmark_filter=^{prefix}", *arguments]
    for result in json.loads(subprocess.check_output(command))["benchmarks"]:
        yield " ".join(result["name"].split("/")[1:-1]), result


def with_means(rows: list[tuple[str, list[float], list[float]]]) -> Iterator[Row]:
    """Rows of times and ratios, then the ratios' geometric means."""
    for name, times, ratios in rows:
        yield [name, *(f"{time:.1f}" for time in times), *(f"{ratio:.1f}" for ratio in ratios)]
    means = map(geometric_mean, zip(*(ratios for _, _, ratios in rows)))
    yield ["**geometric mean**", *[""] * len(rows[0][1]), *(f"**{mean:.2f}**" for mean in means)]


def solvers(build: Path, _scenarios: list[str]) -> Iterator[Row]:
    yield ["workload", "bfs", "wavefront", "auto", "Boost BFS", "dfs", "Boost DFS", "bfs ×", "auto ×", "dfs ×"]
    yield from with_means([
        (name, [r[key] for key in ("bfs", "wavefront", "auto", "boost_bfs", "dfs", "boost_dfs")],
         [r["boost_bfs"] / r["bfs"], r["boost_bfs"] / r["auto"], r["boost_dfs"] / r["dfs"]])
        for name, r in contests(build, "solve", [])])


def terrain(build: Path, _scenarios: list[str]) -> Iterator[Row]:
    yield ["side", "dijkstra", "Boost's", "×"]
    times = [(side, r["dijkstra"], min(r["boost"], r["boost_with_colours"]))
             for side, r in contests(build, "terrain", [])]
    yield from with_means([(side, [ours, peer], [peer / ours]) for side, ours, peer in times])


def generators(build: Path, _scenarios: list[str]) -> Iterator[Row]:
    yield ["generator and side", "ours", "peer", "×"]
    for generator in ("backtracker", "kruskal", "wilson"):
        yield from with_means([(name, [r["ours"], r["peer"]], [r["peer"] / r["ours"]])
                               for name, r in contests(build, f"generate/{generator}", [])])


def growth(build: Path, _scenarios: list[str]) -> Iterator[Row]:
    yield ["generator", "side 256", "side 2048", "ratio"]
    for name, r in contests(build, "growth", []):
        yield [name, f"{r['side_256']:.2f}", f"{r['side_2048']:.2f}", f"{r['side_2048'] / r['side_256']:.2f}"]


def scenarios(build: Path, paths: list[str]) -> Iterator[Row]:
    yield ["scenario", "astar", "jps", "hierarchy", "auto", "Boost A*", "ms to prepare auto", "astar ×"]
    if paths:
        yield from with_means([(name, [r[key] / 1000 for key in ("astar", "jps", "hierarchy", "auto", "boost_astar")]
                                + [r["auto_prepared_s"] * 1000],
                                [r["boost_astar"] / r["astar"]]) for name, r in contests(build, "scenario", paths)])


def fairness(build: Path, _scenarios: list[str]) -> Iterator[Row]:
    yield ["one textbook BFS's time over its copy's"]
    yield from ([f"{r['ratio']:.3f}"] for _, r in contests(build, "fairness", []))


def timer(build: Path, _scenarios: list[str]) -> Iterator[Row]:
    yield ["side", "ns with the wall clock alone", "with the timer ÷ that"]
    yield from ([side, f"{r['wall_clock']:,.0f}", f"{r['work_timer'] / r['wall_clock']:.3f}"]
                for side, r in contests(build, "timer", []))


def print_table(title: str, rows: list[Row]) -> None:
    rows.insert(1, ["---"] + ["---:"] * (len(rows[0]) - 1))
    print(f"\n### {title}\n", *(f"| {' | '.join(row)} |" for row in rows), sep="\n", flush=True)


def main() -> None:
    kernels = [solvers, terrain, generators, growth, scenarios, fairness, timer]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("scenarios", nargs="*", help="MovingAI .scen files")
    parser.add_argument("--only", action="append", choices=[section.__name__ for section in [*kernels, *SECTIONS]])
    arguments = parser.parse_intermixed_args()
    build = arguments.build.resolve()
    for kernel in kernels:
        if not arguments.only or kernel.__name__ in arguments.only:
            print_table(kernel.__name__, list(kernel(build, arguments.scenarios)))
    for section in SECTIONS:
        if not arguments.only or section.__name__ in arguments.only:
            with tempfile.TemporaryDirectory(dir=build) as folder:
                print_table(section.__name__, list(section(Program(build / "mazemill", Path(folder)))))


if __name__ == "__main__":
    main()
