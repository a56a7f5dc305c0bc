"""Inputs that several test files use, and small ways to read and amend the program's output."""

import json
import re
from pathlib import Path

from support import ROOT, mazemill, record, table

EXAMPLE_BFS = ROOT / "examples/external/bfs.py"
# A small likeness of Maze-Hard.
HARD = "--generator obstacles:density=0.3 --size 10 --count 40 --endpoints random --min-length 12"
XY_STEPS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1)}


def write_map(path, terrain, end="\n"):
    """A MovingAI map with these rows."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    header = f"type octile\nheight {len(terrain)}\nwidth {len(terrain[0])}\nmap\n"
    Path(path).write_text(header + "\n".join(terrain) + end)


def amend_record(folder, **changes):
    Path(folder, "run.json").write_text(json.dumps(record(folder) | changes))


def records(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def save(path, objects):
    Path(path).write_text("".join(json.dumps(one) + "\n" for one in objects))


def grades(command):
    """For each answer, whether it is valid, optimal and exact, as in "110"."""
    mazemill(f"score {command} --out s --force")
    return [row["valid"] + row["optimal"] + row["exact"] for row in table("s/scores.csv")]


def unwrapped(text):
    """On one line, so that a phrase is found wherever the program broke it."""
    return " ".join(text.split())


def opening(results):
    """The rows of the table that `compare` opens with, each as its cells, and the sentences below it."""
    first, second = mazemill(f"compare {results}").stdout.split("\n\n")[:2]
    return ([re.split(" {2,}", line.strip()) for line in first.splitlines()[1:]],
            [unwrapped(text) for text in re.split(r"(?m)^- ", second)[1:]])


def examples_in(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
