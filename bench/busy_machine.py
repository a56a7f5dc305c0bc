"""What a busy machine does to an external solver's times, and to the verdicts between two runs.

    python3 bench/busy_machine.py build/mazemill ratios|alarms [--turns N] [--external COMMAND]

A busy machine has four threads for each core: the run's own, and loops that do nothing else.
"""

import argparse
import csv
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

EXAMPLE = Path(__file__).resolve().parents[1] / "examples/external/bfs.py"
THREADS_A_CORE = 4
SIDES = {8: 1500, 16: 600, 32: 200, 64: 60, 128: 20}  # with the mazes of each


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


def alarms(program: str, external: str, turns: int, folder: Path) -> None:
    options = "--generator wilson,kruskal:braid=0.5 --size 24 --count 30 --repeat 5 --solver bfs,dfs,mine"
    print("| first run | second run | comparisons | with a verdict of faster or slower | failed by the gate |")
    print("| --- | --- | ---: | ---: | ---: |")
    for loads in ((False, False), (True, True), (False, True)):
        called = failed = 0
        for _ in range(turns):
            for name, is_busy in zip("ab", loads):
                run(program, external, options, folder / name, is_busy)
            done = subprocess.run([program, "compare", "a", "b", "--fail-on=time"], cwd=folder, capture_output=True,
                                  text=True)
            if done.returncode not in (0, 3):
                sys.exit(done.stderr)
            called += bool(re.search(r"times as (fast|slow) .*\n", done.stdout.split("\n\n")[0] + "\n"))
            failed += done.returncode == 3
        first, second = ("busy" if is_busy else "quiet" for is_busy in loads)
        print(f"| {first} | {second} | {turns} | {called} | {failed} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=os.path.abspath)
    parser.add_argument("what", choices=["ratios", "alarms"])
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--external", default=shlex.join([sys.executable, str(EXAMPLE)]))
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        {"ratios": ratios, "alarms": alarms}[given.what](given.program, given.external, given.turns, Path(folder))


if __name__ == "__main__":
    main()
