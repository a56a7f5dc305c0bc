"""Seeded mazes of every generator, saved in four forms and both ways round, and how each is read."""

import collections
import csv
import io
import random
import subprocess
from pathlib import Path

import numpy
from PIL import Image

FORMS = ("matrix", "array", "text", "picture")
COLOURS = numpy.array([(255, 255, 255), (0, 0, 0), (0, 255, 0), (255, 0, 0)], numpy.uint8)


def run(program, *arguments):
    return subprocess.run([program, *map(str, arguments)], capture_output=True, text=True).stdout


def mazes(program, seed, count):
    """Tile codes of so many mazes a side and generator. Half have random ends, and half have no marks."""
    rng = random.Random(seed)
    generators = [row["generator"] for row in csv.DictReader(io.StringIO(
        run(program, "inspect", "--generator", "all", "--size", 5, "--count", 1)))]
    for generator in generators:
        # An export stops at a maze whose random ends coincide, and the mazes before it will do.
        for side in range(5, 41):
            endpoints = rng.choice(["corners", "random"])
            text = run(program, "export", "--generator", generator, "--size", side, "--count", count, "--seed", seed,
                       "--endpoints", endpoints, "--format", "matrix", "--out", "-")
            for block in filter(None, text.split("\n\n")):
                codes = numpy.array([line.split() for line in block.splitlines()], numpy.uint8)
                is_marked = rng.random() < 0.5
                label = f"{generator} {side} {endpoints} {'marked' * is_marked}"
                yield label, codes if is_marked else codes * (codes < 2)


def save(codes, form, stem, rng):
    if form == "matrix":
        numpy.savetxt(stem + ".csv", codes, "%d", rng.choice([" ", ",", ""]))
    elif form == "array":
        numpy.save(stem, codes)
    elif form == "text":
        symbols = rng.choice([" #SE", ".#SE"])
        Path(stem + ".txt").write_text("".join("".join(symbols[code] for code in row) + "\n" for row in codes))
    else:
        scale = rng.choice([1, 1, 4, 9])
        Image.fromarray(COLOURS[codes].repeat(scale, 0).repeat(scale, 1)).save(stem + ".png")


def answers(program, folder, *flags):
    rows = csv.DictReader(io.StringIO(run(program, "solve", folder, *flags, "--solver", "bfs", "--out", "-")))
    keys = ("layout", "start_x", "start_y", "goal_x", "goal_y", "path_length")
    return {Path(row["source"]).stem: [row[key] for key in keys] for row in rows}


def outcomes(program, folder, seed, count):
    """The names of the files, under their way round and outcome: right, refused or wrong."""
    rng = random.Random(seed)
    for name in ("truth", "ordinary", "inverted"):
        Path(folder, name).mkdir()
    labels = []
    for number, (label, codes) in enumerate(mazes(program, seed, count)):
        labels.append(label)
        numpy.save(f"{folder}/truth/{number}", codes)
        for form in FORMS:
            save(codes, form, f"{folder}/ordinary/{number}-{form}", rng)
            save(numpy.where(codes < 2, 1 - codes, codes), form, f"{folder}/inverted/{number}-{form}", rng)
    truth = answers(program, f"{folder}/truth", "--wall", 1)
    found = collections.defaultdict(list)
    for way in ("ordinary", "inverted"):
        read = answers(program, f"{folder}/{way}")
        for number, answer in truth.items():
            for form in FORMS:
                got = read.get(f"{number}-{form}")
                outcome = "refused" if got is None else "right" if got == answer else "wrong"
                found[way, outcome].append(f"{number}-{form} {labels[int(number)]}")
    return found
