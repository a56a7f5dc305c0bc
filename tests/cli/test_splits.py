"""A maze keeps its split wherever it goes, and never lands in another split's folder."""

import json
import shutil
from pathlib import Path

import numpy
import pytest
from common import amend_record
from support import ROOT, column, mazemill, record, rows, snapshot

MAZES = "--generator wilson --size 6 --count 30 --endpoints random"
SPLITS = ("train", "val", "test")


def kept(source):
    return column(rows(f"solve {source} --solver bfs --out -"), "maze")


def subsets_in(folder):
    return {path.name for path in Path(folder).iterdir() if path.is_dir()}


@pytest.mark.parametrize("split", ["val", "test"])
@pytest.mark.parametrize("route", ["npy", "jsonl", "hrm", "npy jsonl npy", "hrm jsonl", "jsonl hrm npy"])
def test_a_split_travels_through_every_format_that_can_hold_it(route, split):
    mazemill(f"generate {MAZES} --out all.mazes")
    mazemill(f"generate --size 6 --count 3 --split {split} --out split.mazes")
    sources = [f"--size 6 --count 3 --split {split}", "split.mazes", f"all.mazes --split {split}"]
    for number, source in enumerate(sources):
        for step, form in enumerate([*route.split(), "hrm"]):
            mazemill(f"export {source} --format {form} --out {number}-{step}")
            source = f"{number}-{step}"
        assert subsets_in(source) == {split}
    mazemill(f"export {source}/{split}.csv --format hrm --out from-csv")
    assert subsets_in("from-csv") == {split}


@pytest.mark.parametrize("first", ["generate", "export --format jsonl"])
def test_a_split_travels_through_a_pipe(first):
    piped = mazemill(f"{first} {MAZES} --split test --out -", text=False).stdout
    mazemill("export - --format hrm --out h", input=piped, text=False)
    assert subsets_in("h") == {"test"}


@pytest.mark.parametrize("form", ["npy", "jsonl"])
def test_mixed_splits_are_kept_maze_by_maze_and_never_become_one_subset(form):
    for split in SPLITS:
        mazemill(f"generate {MAZES} --split {split} --out {split}.mazes")
    mazemill(f"export train.mazes test.mazes val.mazes --format {form} --out mixed")
    lines = mazemill("export mixed --format jsonl --out -").stdout.splitlines()
    assert [json.loads(line)["split"] for line in lines] == ["train"] * 30 + ["test"] * 30 + ["val"] * 30
    assert "it is of the split test" in mazemill("export mixed --format hrm --out h", 1).stderr
    assert not Path("h").exists()
    mazemill("export mixed --split test --format hrm --out h")
    assert subsets_in("h") == {"test"}


@pytest.mark.parametrize("form", ["npy", "jsonl", "text", "matrix", "png"])
def test_test_mazes_never_replace_the_training_set(form):
    mazemill(f"export {MAZES} --split train --format hrm --out h")
    before = snapshot("h/train")
    mazemill(f"export {MAZES} --split test --format {form} --out t")
    holds_a_split = form in ("npy", "jsonl")
    done = mazemill("export t --format hrm --out h --force", 0 if holds_a_split else 1)
    assert holds_a_split or "--subset test" in done.stderr
    mazemill("export t --format hrm --out h --subset test --force")
    assert snapshot("h/train") == before and subsets_in("h") == {"train", "test"}


def test_for_generated_mazes_a_subset_is_that_split():
    for split in SPLITS:
        mazemill(f"export {MAZES} --subset {split} --format hrm --out by-subset")
        mazemill(f"export {MAZES} --split {split} --format hrm --out by-split")
    assert sorted(snapshot("by-subset").values()) == sorted(snapshot("by-split").values())
    assert "of the split val" in mazemill(f"export {MAZES} --split val --subset test --format hrm --out h", 2).stderr
    assert "of the split val" in mazemill("export by-split/val --subset test --format hrm --out h", 2).stderr


def test_mazes_of_no_split_do_not_take_that_of_another_input():
    mazemill(f"generate {MAZES} --out none.mazes")
    for split in ("train", "test"):
        mazemill(f"generate {MAZES} --split {split} --out {split}.mazes")
    mazemill("export test.mazes --format text --out test.txt")
    for inputs in ("test.mazes none.mazes", "none.mazes test.mazes", "train.mazes test.txt"):
        assert "it has no split" in mazemill(f"export {inputs} --format hrm --out h", 1).stderr
    mazemill("export test.mazes test.txt --format hrm --out h")
    mazemill("export train.mazes none.mazes --subset train --format hrm --out all")


def test_holding_out_tile_mazes_that_were_made_with_no_split_is_remarked_on():
    for name, options in {"a": "caves", "b": "caves --split test", "c": "wilson"}.items():
        mazemill(f"generate --generator {options} --size 12 --count 90 --out {name}")
    mazemill("export a --format text --out d")
    mazemill("export d --format jsonl --out e")
    assert [name for name in "abcde" if "near-copies" in mazemill(f"inspect {name} --split test").stderr] == ["a"]


def test_a_layout_is_not_written_to_two_subsets():
    mazemill(f"generate {MAZES} --out all.mazes")
    mazemill("export all.mazes --format hrm --out h")
    for source in ("all.mazes --subset test", "all.mazes --split test"):
        assert "its layout is in h/train too" in mazemill(f"export {source} --format hrm --out h", 1).stderr
    assert subsets_in("h") == {"train"}
    mazemill("generate --size 6 --count 30 --out others.mazes")
    mazemill("export others.mazes --subset test --format hrm --out h")


def with_entrances(grids):
    opened = grids.copy()
    opened[:, 0, 1] = opened[:, -2, -1] = 0
    return opened


@pytest.mark.parametrize("generator", ["wilson", "binary-tree", "percolation"])
@pytest.mark.parametrize("frame", [
    lambda grids: numpy.pad(grids, ((0, 0), (0, 8), (0, 3)), constant_values=1),
    lambda grids: numpy.pad(grids, ((0, 0), (1, 2), (3, 4)), constant_values=1),
    lambda grids: numpy.pad(grids, ((0, 0), (2, 2), (2, 2))),
    lambda grids: grids[:, 1:-1, 1:-1],
    lambda grids: grids[:, 1:, :-1],
    with_entrances,
    lambda grids: numpy.pad(with_entrances(grids), ((0, 0), (1, 1), (3, 0))),
])
def test_a_wall_maze_stays_in_its_split_however_it_is_framed(generator, frame):
    mazemill(f"export --generator {generator} --size 8x6,3 --count 100 --format npy --out t")
    for size in ("8x6", "3x3"):
        numpy.save("framed.npy", frame(numpy.load(f"t/{size}/grids.npy")))
        assert kept("framed.npy --wall 1 --split train") == [
            str(int(maze) % 100) for maze in kept(f"t/{size} --split train")]


@pytest.mark.parametrize("form", ["npy", "jsonl"])
def test_a_small_tile_maze_stays_in_its_split(form):
    recipe = "--generator obstacles:density=0.3 --size 5 --count 30k --endpoints random"
    mazemill(f"generate {recipe} --out a.mazes")
    mazemill(f"export a.mazes --format {form} --out a")
    assert sorted(kept("a --split test")) == sorted(kept("a.mazes --split test"))


def test_test_mazes_of_1_1_0_open_and_are_never_mixed_with_todays():
    recipe = "--generator obstacles --size 4 --count 4100 --split test"
    shutil.copy(ROOT / "tests/frozen/test-part-of-1.1.0.mazes", "old.mazes")
    before = Path("old.mazes").read_bytes()
    assert len(kept("old.mazes --split test")) == 4
    mazemill(f"generate {recipe} --shard 0/2 --out new.mazes")
    mazemill(f"run {recipe} --out run")
    options = {key: value for key, value in record("run")["options"].items() if key != "own-stream"}
    amend_record("run", options=options, complete=False)
    for command, status in ((f"generate {recipe} --shard 1/2 --out old.mazes --resume", 2),
                            ("merge new.mazes old.mazes --out whole.mazes", 1),
                            (f"run {recipe} --out run --resume", 2)):
        assert "other val and test mazes up to version 1.1.0" in mazemill(command, status).stderr
    assert Path("old.mazes").read_bytes() == before
