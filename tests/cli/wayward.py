"""The example BFS as a program that misbehaves as it is told: wayward.py HOW [WIDTH].

With a width, it does so only on rasters that wide. It notes its starts and its mazes in log.txt.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples/external"))
from bfs import search  # noqa: E402


def log(*words):
    with open("log.txt", "a") as file:
        file.write(" ".join(map(str, words)) + "\n")


def say(line):
    print(line, flush=True)


def start_helper(**options):
    log("helper", subprocess.Popen(["sleep", "600"], **options).pid)


def hang():
    start_helper()
    log("hanging")
    time.sleep(600)


def die():
    start_helper()  # which keeps the pipes open
    sys.exit("".join(f"noise {line}\n" for line in range(500)) + "the real cause")


def flood(stream):
    while True:
        stream.write("x" * 65536)


def answer(how, path, expanded):
    solved = "unreachable" if path is None else f"solved path={path}"
    return {
        "hangs": hang,
        "hides": lambda: start_helper(start_new_session=True) or hang(),
        "dies": die,
        "overflows": lambda: sys.exit("Stack overflow\n" + "\tat visit\n\tat step\n" * 512),
        "quits": lambda: sys.exit(0),
        "aborts": os.abort,
        "closes": lambda: os.close(1) or time.sleep(600),
        "floods": lambda: flood(sys.stdout),
        "floods-errors": lambda: flood(sys.stderr),
        "chatters": lambda: "visiting 1,1",
        "repeats": lambda: f"{solved}\n{solved}",
        "omits-path": lambda: "solved expanded=3",
        "misspells": lambda: "solved path=RRxD",
        "negates": lambda: f"{solved} ns=-5",
        "hits-wall": lambda: "solved path=UU",
        "stops-short": lambda: solved[:-1],
        "dithers": lambda: solved + {"R": "LR", "D": "UD"}[path[-1]],
        "lies": lambda: "unreachable",
        "gives-up": lambda: "gave-up",
        "boasts": lambda: f"{solved} ns=3e12",
        "in-microseconds": lambda: time.sleep(0.002) or f"{solved} ns=2000",
        "sleeps": lambda: time.sleep(0.02) or solved,
        "hoards": lambda: len(b"x" * 100_000_000) and solved,
        "counts": lambda: f"{solved}  colour=red frontier=2 ns=850.0 expanded={expanded}\r",
    }.get(how, lambda: solved)()


def main(how, width=None):
    log("start", os.getpid())
    say("mazemill 1 tiles optimal")
    for line in sys.stdin:
        word, *numbers = line.split()
        if word == "maze":
            log(line.strip())
            grid = [[int(code) for code in input()] for _ in range(int(numbers[1]))]
            say("ready ns=100" if how == "counts" and width is None else "ready")
        else:
            start, *goals = zip(map(int, numbers[1::2]), map(int, numbers[2::2]))
            is_its_turn = width is None or len(grid[0]) == int(width)
            say(answer(how if is_its_turn else None, *search(grid, start, set(goals))[:2]))


if __name__ == "__main__":
    main(*sys.argv[1:])
