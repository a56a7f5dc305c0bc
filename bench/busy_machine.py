"""What a busy machine does to an external solver's times, and to the verdicts between two runs.

    python3 bench/busy_machine.py build/mazemill ratios|alarms [--turns N] [--external COMMAND]

A busy machine has four threads for each core: the run's own, and loops that do nothing else.
"""

import argparse
import csv
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

EXAMPLE = Path(__file__).resolve().parents[1] / "examples/external/bfs.py"
THREADS_A_CORE = 4
SIDES = {16: 400, 32: 150, 64: 50, 128: 20}  # with the mazes of each


@contextmanager
def machine(is_busy: bool) -> Iterator[None]:
    count = (THREADS_A_CORE * len(os.sched_getaffinity(0)) - 1) * is_busy
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def run(program: str, external: str, options: str, out: Path, is_busy: bool) -> None:
    with machine(is_busy):
        subprocess.run([program, "run", f"--external=mine={external}", "--threads=1", "--quiet", "--force",
                        f"--out={out}", *options.split()], check=True, capture_output=True)


def ratios(program: str, external: str, turns: int, folder: Path) -> None:
    print("| side | mine ÷ bfs, quiet | busy ÷ quiet | disturbed |\n| --- | ---: | ---: | ---: |")
    for side, count in SIDES.items():
        times: dict[bool, list[float]] = {False: [], True: []}
        for is_busy in [False, True] * turns:
            run(program, external, f"--generator wilson --size {side} --count {count} --solver bfs,mine", folder,
                is_busy)
            with open(folder / "summary.csv") as summary:
                times[is_busy].append(1 / float(list(csv.DictReader(summary))[1]["speedup"]))
        change = median(busy / quiet for quiet, busy in zip(times[False], times[True]))
        disturbed = json.loads((folder / "run.json").read_text()).get("disturbed", 0)
        print(f"| {side} | {median(times[False]):.0f} | {change:.2f} | {disturbed:.0%} |", flush=True)


def compared(program: str, before: Path, after: Path) -> tuple[bool, int]:
    """Whether the opening table calls some solver faster or slower, and the gate's exit status."""
    command = [program, "compare", str(before), str(after), "--brief"]
    opening = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split("\n\n")[0]
    gated = subprocess.run([*command, "--fail-on=time"], capture_output=True)
    return "times as" in opening, gated.returncode


def slow_down(results: Path, factor: float) -> None:
    with open(results) as file:
        rows = list(csv.DictReader(file))
    with open(results, "w") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"time_ns": round(int(row["time_ns"]) * factor)} if row["solver"] == "mine" else row
                         for row in rows)


def alarms(program: str, external: str, turns: int, folder: Path) -> None:
    options = "--generator wilson,kruskal:braid=0.5 --size 24 --count 50 --repeat 5 --solver bfs,dfs,mine"
    quiet, busy = ([folder / f"{name}-{turn}" for turn in range(turns + 1)] for name in ("quiet", "busy"))
    for outs in zip(quiet, busy):
        for out, is_busy in zip(outs, (False, True)):
            run(program, external, options, out, is_busy)
    later = turns // 2
    print("| the two runs | comparisons | called faster or slower | stopped by the gate | stopped if twice as slow |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for name, pairs in {"quiet": zip(quiet, quiet[1:]), "busy": zip(busy, busy[1:]),
                        "quiet, then busy": zip(quiet[1:], busy[1:]),
                        "quiet and busy, minutes apart": zip(quiet[1:], busy[later:] + busy[:later])}.items():
        called = stopped = caught = 0
        for before, after in pairs:
            is_called, status = compared(program, before, after)
            called += is_called
            stopped += status != 0
            slowed = shutil.copytree(after, folder / "slowed", dirs_exist_ok=True)
            slow_down(slowed / "results.csv", 2)
            caught += compared(program, before, slowed)[1] != 0
        print(f"| {name} | {turns} | {called} | {stopped} | {caught} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the mazemill to measure")
    parser.add_argument("what", choices=["ratios", "alarms"])
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--external", default=shlex.join([sys.executable, str(EXAMPLE)]))
    parser.add_argument("--keep", type=Path, help="a folder to leave the runs in")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measure = {"ratios": ratios, "alarms": alarms}[given.what]
        measure(given.program, given.external, given.turns, given.keep or Path(folder))


if __name__ == "__main__":
    main()
