"""Filters, and exports for machine learning."""

import json
import re
from pathlib import Path

import numpy
import pytest
from common import HARD, XY_STEPS
from support import column, mazemill, rows, table, untimed


def canonical_layouts(recipe):
    mazemill(f"export {recipe} --format npy --out arrays --force")
    return [min(numpy.rot90(image, turns).tobytes() for image in (walls, walls.T) for turns in range(4))
            for walls in numpy.load("arrays/grids.npy") == 1]


def test_filters_keep_the_count_whatever_the_threads():
    recipe = "--generator obstacles:density=0.35 --size 14 --count 400 --endpoints random"
    recipe += " --min-length 25 --max-length 30"
    found = rows(f"inspect {recipe} --unique-path --threads 1")
    assert len(found) == 400 and rows(f"inspect {recipe} --unique-path --threads 5") == found
    assert all(25 <= int(row["shortest_length"]) <= 30 and row["shortest_paths"] == "1" for row in found)
    assert "Acceptance rate" in mazemill(f"generate {recipe} --out d.mazes").stderr


def test_hopeless_filters_say_what_would_help():
    hopeless = "run --generator obstacles --size 12 --endpoints random --min-length 90 --max-draws 500"
    message = mazemill(hopeless, 1).stderr
    assert "--endpoints farthest" in message and "500 draws" in message
    assert "size 2x2" in "".join(
        mazemill(f"run --size 2 --count 1 --split {split} --max-draws 200 --out -", status).stderr
        for split, status in (("train", 0), ("val", 1), ("test", 1)))


def test_no_layout_is_in_two_splits():
    recipe = "--generator wilson --size 4 --count 1500"
    train, val, test = (set(canonical_layouts(f"{recipe} --split {split} --seed {seed}"))
                        for seed, split in enumerate(("train", "val", "test")))
    assert min(map(len, (train, val, test))) > 700
    assert not (train & val or train & test or val & test)


def test_distinct_keeps_the_first_of_equal_layouts():
    recipe = "--generator wilson --size 3"
    first_seen = list(dict.fromkeys(canonical_layouts(f"{recipe} --count 2000")))
    assert len(first_seen) == 28
    for threads in (1, 4):
        assert canonical_layouts(f"{recipe} --count 28 --distinct --threads {threads}") == first_seen
    assert "28 found" in mazemill(f"generate {recipe} --count 29 --distinct --max-draws 5k --out d.mazes", 1).stderr


def test_npy_arrays_agree_with_each_other_and_the_results():
    recipe = "--generator percolation --size 7x5 --count 60 --endpoints random"
    mazemill(f"export {recipe} --format npy --out a")
    grids, solutions, lengths, ids, connections = (
        numpy.load(f"a/{name}.npy", mmap_mode="r")
        for name in ("grids", "solutions", "lengths", "maze_ids", "connections"))
    assert (grids.dtype, solutions.dtype, lengths.dtype, connections.dtype) == ("uint8", "uint8", "int32", "bool")
    assert (grids.shape, connections.shape) == ((60, 11, 15), (60, 2, 5, 7))
    assert json.loads(Path("a/meta.json").read_text())["shapes"]["grids"] == [60, 11, 15]
    assert (connections[:, 0] == (grids[:, 2::2, 1::2] != 1)).all()
    assert (connections[:, 1] == (grids[:, 1::2, 2::2] != 1)).all()
    assert -1 in lengths and list(ids) == list(range(60))
    for grid, mask, length, row in zip(grids, solutions, lengths, rows(f"run {recipe} --solver bfs --paths --out -")):
        x, y = 2 * int(row["start_x"]) + 1, 2 * int(row["start_y"]) + 1
        assert grid[y, x] == 2 and length == int(row["path_length"] or -1)
        walked = numpy.zeros_like(mask)
        walked[y, x] = length >= 0
        for move in numpy.repeat(list(row["path"]), 2):
            x, y = x + XY_STEPS[move][0], y + XY_STEPS[move][1]
            walked[y, x] = 1
        assert (mask == walked).all() and (length < 0 or grid[y, x] == 3)


@pytest.mark.parametrize("recipe", ["kruskal", "kruskal:braid=0.6", "obstacles --unique-path", "caves --solvable"])
def test_labels_are_the_paths_of_bfs_whichever_search_made_them(recipe):
    mazes = f"--generator {recipe} --size 12,40 --count 60 --endpoints random"
    lines = mazemill(f"export {mazes} --format jsonl --out -").stdout.splitlines()
    labels = [json.loads(line)["path"] for line in lines]
    assert labels == column(rows(f"run {mazes} --solver bfs --paths --out -"), "path")


def test_mixed_sizes_get_a_folder_each_and_force_removes_only_ours():
    mazemill("export --generator wilson,kruskal --size 3,4 --count 2 --format npy --out a")
    assert list(numpy.load("a/4x4/maze_ids.npy")) == [2, 3, 6, 7]
    Path("a/notes.txt").write_text("mine")
    mazemill("export --size 3 --count 2 --format npy --out a", 1)
    mazemill("export --generator obstacles --size 3 --count 2 --format npy --out a --force")
    assert sorted(path.name for path in Path("a").iterdir()) == [
        "grids.npy", "lengths.npy", "maze_ids.npy", "meta.json", "notes.txt", "solutions.npy"]


def test_tokens_list_every_passage_and_the_path():
    recipe = "--generator kruskal:braid=0.5 --size 4 --count 1"
    mazemill(f"export {recipe} --format npy --out a")
    line = mazemill(f"export {recipe} --format tokens --out -").stdout
    passages = {tuple(sorted([(int(a), int(b)), (int(c), int(d))]))
                for a, b, c, d in re.findall(r"\((\d),(\d)\) <--> \((\d),(\d)\) ;", line)}
    assert passages == {((r, c), (r + 1 - plane, c + plane))
                        for plane, r, c in numpy.argwhere(numpy.load("a/connections.npy")[0])}
    ends, path = re.fullmatch(r"<ADJLIST_START> .* ; <ADJLIST_END> (.*) <PATH_START> (.*) <PATH_END>\n", line).groups()
    assert ends == "<ORIGIN_START> (0,0) <ORIGIN_END> <TARGET_START> (3,3) <TARGET_END>"
    assert len(path.split()) == numpy.load("a/lengths.npy")[0] + 1


def test_hrm_has_maze_hards_layout():
    mazemill(f"export {HARD} --split train --format hrm --out h")
    mazemill(f"export {HARD} --split test --format hrm --out h")
    assert json.loads(Path("h/identifiers.json").read_text()) == ["<blank>"]
    assert json.loads(Path("h/train/dataset.json").read_text())["seq_len"] == 100
    assert list(numpy.load("h/test/all__group_indices.npy")) == list(range(41))
    for name, field in (("inputs", "question"), ("labels", "answer")):
        spelt = ["".join("?# SGo"[code] for code in row) for row in numpy.load(f"h/test/all__{name}.npy")]
        assert spelt == column(table("h/test.csv"), field)
    solved = rows("solve h/test.csv --solver bfs:order=DLRU --paths --out -")
    assert [int(row["path_length"]) + 1 for row in solved] == list(map(int, column(table("h/test.csv"), "rating")))
    assert untimed(solved, "source", "generator", "seed") == untimed(
        rows(f"run {HARD} --split test --solver bfs:order=DLRU --paths --out -"), "source", "generator", "seed")


@pytest.mark.parametrize("arguments, cause", [
    ("--size 3x4 --format tokens", "not square"),
    ("--size 3,4 --format hrm", "one size"),
    ("--generator obstacles:density=0.9 --size 6 --format hrm", "no path"),
])
def test_formats_refuse_what_they_cannot_hold(arguments, cause):
    assert cause in mazemill(f"export {arguments} --count 3 --out x", 1).stderr
    assert not list(Path().iterdir())


def test_an_export_of_a_shards_export_is_still_incomplete():
    mazemill("generate --size 64 --count 40 --shard 1/2 --out part.mazes")
    mazemill("export part.mazes --format npy --out first")
    assert "only a part" in mazemill("export first --format npy --out second").stderr
    assert json.loads(Path("second/meta.json").read_text())["complete"] is False
