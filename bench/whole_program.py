"""Measurements of the mazemill program as a user runs it."""

import csv
import io
import json
import math
import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import median

import numpy
from PIL import Image, ImageDraw

Row = list[str]
MAZE_HARD = "--generator obstacles:density=0.37 --size 30 --endpoints random --min-length 110"


@dataclass
class Measure:
    seconds: float
    peak_bytes: int
    output: str

    def row(self, job: str) -> Row:
        return [job, f"{self.seconds:.2f}", f"{self.peak_bytes / 1e6:.1f}"]


@dataclass
class Program:
    path: Path
    folder: Path

    def run(self, command: str) -> Measure:
        # A child of this interpreter would inherit its peak memory; a child of GNU time does not.
        words = ["/usr/bin/time", "--format=%M", "--output=peak", str(self.path), *command.split(), "--quiet"]
        began = time.perf_counter()
        output = subprocess.check_output(words, cwd=self.folder, text=True)
        return Measure(time.perf_counter() - began, 1024 * int((self.folder / "peak").read_text()), output)

    def sums(self, out: str) -> dict[str, float]:
        """The seconds that each solver took in a run, and generating."""
        sums = {"generate": 0.0}
        with (self.folder / out / "results.csv").open() as file:
            for row in csv.DictReader(file):
                sums[row["solver"]] = sums.get(row["solver"], 0) + int(row["time_ns"]) / 1e9
                sums["generate"] += int(row["generate_ns"]) / 1e9 * (row["solver"] == "bfs")
        return sums


def threads(program: Program) -> Iterator[Row]:
    def pairs_on(cells: int, side: int) -> list[list[float]]:
        for folder in program.folder.glob("?-?"):
            shutil.rmtree(folder)  # or a run would be charged for freeing the one before
        command = f"run --size {side} --count {cells // side**2}"
        return [[program.run(f"{command} --threads {count} --out {count}-{turn}").seconds for count in (1, 2)]
                for turn in range(5)]

    yield ["side", "two threads ×, short", "two threads ×, long", "wall ÷ kernels", "serial share"]
    for side in (16, 64, 256, 1024):
        short, long = pairs_on(2**26, side), pairs_on(2**28, side)
        sums = program.sums("1-4")
        records = [json.loads((program.folder / f"1-{turn}/run.json").read_text()) for turn in range(5)]
        overhead = long[4][0] / (sums["generate"] + sums["bfs"] + sums["dfs"])
        yield [str(side), *(f"{median(one / two for one, two in pairs):.2f}" for pairs in (short, long)),
               f"{overhead:.2f}", f"{median(one['serial_time_s'] / one['wall_time_s'] for one in records):.2%}"]


def one_maze(program: Program) -> Iterator[Row]:
    def measure(command: str, threads: int) -> Measure:
        shutil.rmtree(program.folder / "out", ignore_errors=True)
        return program.run(f"{command} --count 1 --threads {threads} --out out/{command.split()[0]}")

    yield ["job", "seconds on one thread", "on two", "×", "peak bytes a cell on two"]
    for job, generator, side, turns in (("generate", "kruskal", 8000, 7), ("generate", "kruskal", 32_768, 3),
                                        ("run", "kruskal", 8000, 7), ("run", "kruskal", 32_768, 3),
                                        ("run", "obstacles", 12_000, 7)):
        command = f"{job} --generator {generator} --size {side}"
        pairs = [(measure(command, 1), measure(command, 2)) for _ in range(turns)]
        yield [f"`{job}`, `{generator}` {side:,}",
               *(f"{median(one.seconds for one in runs):.2f}" for runs in zip(*pairs)),
               f"{median(one.seconds / two.seconds for one, two in pairs):.2f}",
               f"{max(two.peak_bytes for _, two in pairs) / side**2:.2f}"]


def scale(program: Program) -> Iterator[Row]:
    yield ["mazes", "generate", "bfs", "dfs", "peak bytes a cell"]
    for generator, side, count in (("backtracker", 256, 500), ("backtracker", 8192, 3), ("kruskal", 256, 500),
                                   ("kruskal", 8192, 3), ("backtracker", 32768, 1), ("kruskal", 32768, 1)):
        measure = program.run(f"run --generator {generator} --size {side} --count {count} --threads 1 --force --out r")
        sums = program.sums("r")
        times = [f"{1e9 * sums[key] / count / side**2:.1f}" for key in ("generate", "bfs", "dfs")]
        yield [f"{generator} {side}", *times, f"{measure.peak_bytes / side**2:.2f}" if side > 256 else ""]


def many_rows(program: Program) -> Iterator[Row]:
    yield ["job", "seconds", "peak MB"]
    for count in ("1M", "10M"):
        yield program.run(f"run --size 8 --count {count} --force --out r").row(f"`run`, {count} mazes of side 8")
    program.run("run --size 8 --count 5M --force --out r")
    yield program.run("compare r").row("`compare`, 10M rows")
    yield program.run("plot r").row("`plot`, 10M rows")


def files(program: Program) -> Iterator[Row]:
    yield ["job", "seconds", "peak MB"]
    for form in ("text", "matrix", "png"):
        program.run(f"export --size 5000 --count 1 --format {form} --out {form}")
        yield program.run(f"solve {form} --out r --force").row(f"`solve`, one 10,001 × 10,001 {form} file")
    (program.folder / "small").mkdir()
    mazes = program.run("export --size 10 --count 10k --format text --out -").output
    for index, maze in enumerate(mazes.split("\n\n")):
        (program.folder / "small" / f"{index}.txt").write_text(maze)
    yield program.run("solve small --out r --force").row("`solve`, 10,000 text files of 21 × 21")


def drawn(program: Program, cells: int, pitch: int) -> Image.Image:
    """A maze with walls of 2 pixels, and a gap above and below, in the middle of 4,000 × 4,000."""
    text = program.run(f"export --size {cells} --count 1 --format matrix --out -").output
    is_floor = numpy.loadtxt(io.StringIO(text)) != 1
    is_floor[0, 1] = is_floor[-1, -2] = True
    widths = [2, pitch - 2] * cells + [2]
    maze = Image.fromarray(is_floor.repeat(widths, 0).repeat(widths, 1))
    picture = Image.new("RGB", (4000, 4000), "white")
    picture.paste(maze, (2000 - maze.width // 2,) * 2)
    return picture


def pictures(program: Program) -> Iterator[Row]:
    coarse = drawn(program, 248, 16)
    smoothed = drawn(program, 330, 12).resize((4000, 4000), Image.LANCZOS, (7.5, 7.5, 3990, 3990))
    rings = Image.new("RGB", (4000, 4000), "white")
    for ring in range(1, 40):
        box = (2000 - 50 * ring,) * 2 + (2000 + 50 * ring,) * 2
        ImageDraw.Draw(rings).arc(box, 137 * ring + 40 / ring, 137 * ring + 360, "black", 8)
    yield ["4,000 × 4,000 pixels", "read as", "seconds", "÷ Pillow's decoding", "peak MB"]
    kinds = [("16 pixels apart", "a.png", coarse), ("16 pixels apart", "b.bmp", coarse),
             ("16 pixels apart", "c.gif", coarse), ("2 pixels a tile", "d.png", drawn(program, 990, 4)),
             ("smoothed", "e.png", smoothed), ("smoothed", "f.jpg", smoothed), ("round", "g.png", rings)]
    for kind, name, picture in kinds:
        picture.save(program.folder / name)
        ours, theirs = [], []
        for _ in range(5):
            ours.append(program.run(f"solve {name} --out -"))
            began = time.perf_counter()
            Image.open(program.folder / name).load()
            theirs.append(time.perf_counter() - began)
        row, seconds = next(csv.DictReader(io.StringIO(ours[0].output))), median(one.seconds for one in ours)
        yield [f"{kind}, {name[2:].upper()}", f"{row['width']} × {row['height']}", f"{seconds:.2f}",
               f"{seconds / median(theirs):.1f}", f"{ours[0].peak_bytes / 1e6:.0f}"]


def datasets(program: Program) -> Iterator[Row]:
    yield ["job", "seconds", "peak MB"]
    hard = program.run(f"generate {MAZE_HARD} --threads 2 --out hard.mazes")
    yield hard.row("`generate`, 1,000 mazes like Maze-Hard's")
    exported = program.run("export --size 16 --count 1M --format npy --threads 2 --out a")
    yield exported.row("`export`, 1M solved mazes of side 16 as npy")


def many_goals(solver: str, moves: int = 4, is_square: bool = False) -> Callable[[Program, int], float]:
    def seconds(program: Program, goals: int) -> float:
        """An open field whose lower half, behind a wall with a gap at the far end, is all goals."""
        width = math.isqrt(2 * goals) if is_square else 200
        height = goals // width
        rows = ["S" + "." * (width - 1), *["." * width] * (height - 2), "#" * (width - 1) + ".",
                *["." * (width - 2) + "#."] * 2, *["E" * (width - 2) + "#."] * height, "." * width]
        (program.folder / "goals.txt").write_text("\n".join(rows) + "\n")
        output = program.run(f"solve goals.txt --goal-mark E --solver {solver} --moves {moves} --out -").output
        return int(next(csv.DictReader(io.StringIO(output)))["time_ns"]) / 1e9
    return seconds


def run_groups(program: Program, groups: int) -> float:
    lines = (f"generator = obstacles:density={(index + 1) / 1e6:.6f}\n" for index in range(groups))
    (program.folder / "groups.conf").write_text("".join(lines))
    return program.run(f"run --config groups.conf --size 4 --count 2 --force --out groups-{groups}").seconds


def compare_groups(program: Program, groups: int) -> float:
    return program.run(f"compare groups-{groups} groups-{groups}").seconds


def list_of_answers(program: Program, count: int) -> float:
    program.run(f"generate --size 3 --count {count} --force --out d.mazes")
    (program.folder / "a.json").write_text(json.dumps([{"maze": maze, "path": "RDRD"} for maze in range(count)]))
    return program.run("score d.mazes a.json").seconds


def named_files(program: Program, count: int) -> float:
    names = [f"{index}.txt" for index in range(count)]
    for name in names:
        (program.folder / name).write_text("S#E\n...\n")
    return sum(program.run(f"solve {' '.join(names)} --{mode} --out named").seconds for mode in ("force", "resume"))


def linearity(program: Program) -> Iterator[Row]:
    yield ["job", "n", "ms at n", "ms at 10 n", "ratio"]
    jobs = [*((f"`{solver}`, n goals", 20_000, many_goals(solver)) for solver in ("astar", "greedy", "dijkstra")),
            *((f"`{solver}`, n goals in a square", 131_072, many_goals(solver, 8, True))
              for solver in ("jps", "hierarchy")),
            ("`run`, n groups", 30_000, run_groups), ("`compare`, two runs of n groups", 30_000, compare_groups),
            ("`score`, a JSON list of n answers", 300_000, list_of_answers),
            ("`solve` and `--resume`, n files named", 8_000, named_files)]
    for name, size, seconds in jobs:
        pairs = [(seconds(program, size), seconds(program, 10 * size)) for _ in range(3)]
        yield [name, f"{size:,}", *(f"{1000 * median(times):,.1f}" for times in zip(*pairs)),
               f"{median(large / small for small, large in pairs):.1f}"]


def programs(program: Program) -> Iterator[Row]:
    yield ["side", "threads", "served ÷ in process", "protocol, µs a query"]
    conf = program.folder / "served.conf"
    conf.write_text(f"external = served={shlex.quote(str(program.path))} serve --solver bfs\n")
    for side, threads in product((16, 64, 256, 1024), (1, 2)):
        count = min(2**26 // side**2, 50_000)
        command = f"run --config {conf.name} --size {side} --count {count} --threads {threads} --force --out r"
        ratios, costs = [], []
        for _ in range(5):
            program.run(f"{command} --solver bfs,served")
            with (program.folder / "r/summary.csv").open() as file:
                ratios.append(1 / float(list(csv.DictReader(file))[1]["speedup"]))
            # As an external, it would have each of its claims confirmed too.
            ours, served = (program.run(f"{command} --solver bfs {more}").seconds for more in ("", "--timeout 60"))
            costs.append((served - ours) * threads / count)
        yield [str(side), str(threads), f"{median(ratios):.2f}", f"{1e6 * median(costs):,.0f}"]


def busy(program: Program) -> Iterator[Row]:
    yield ["side", "astar ÷ bfs, one thread", "four threads a core", "busy ÷ quiet", "disturbed"]
    command = "run --generator wilson --size 16..512 --count 60 --solver bfs,astar --force --out r"
    ratios: dict[str, list[list[float]]] = {}
    shares = []
    for _, (is_busy, threads) in product(range(11), enumerate((1, 4 * len(os.sched_getaffinity(0))))):
        program.run(f"{command} --threads {threads}")
        with (program.folder / "r/summary.csv").open() as file:
            for line in list(csv.DictReader(file))[1::2]:
                ratios.setdefault(line["width"], [[], []])[is_busy].append(1 / float(line["speedup"]))
        shares.append(json.loads((program.folder / "r/run.json").read_text())["disturbed"])
    for side, (quiet, crowded) in ratios.items():
        yield [side, f"{median(quiet):.1f}", f"{median(crowded):.1f}",
               f"{median(one / other for one, other in zip(crowded, quiet)):.2f}", f"{median(shares[1::2]):.0%}"]


SECTIONS: list[Callable[[Program], Iterator[Row]]] = [
    threads, one_maze, scale, many_rows, files, pictures, datasets, linearity, programs, busy]
