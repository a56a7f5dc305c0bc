"""The two promises. If one of these fails, the code is wrong: never change what tests/frozen holds."""

import hashlib
import shutil
from pathlib import Path

import pytest
from common import amend_record
from support import ROOT, column, mazemill, rows, table, untimed

FROZEN = ROOT / "tests" / "frozen"
RECIPE = "--generator wilson,obstacles --size 5x4,9 --count 3 --seed 7 --endpoints random"


def pinned_in(name):
    return dict(reversed(line.split(" ", 1)) for line in (FROZEN / name).read_text().splitlines())


def digest_of(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_a_seed_gives_the_mazes_that_it_always_gave():
    pinned = pinned_in("mazes.txt")
    for recipe, digest in pinned.items():
        text = mazemill(f"export {recipe} --count 20 --seed 42 --format matrix --out -").stdout
        assert digest_of(text) == digest, recipe
    for generator in set(column(rows("inspect --generator all --size 2 --count 1"), "generator")):
        assert any(recipe.startswith(f"--generator {generator} ") for recipe in pinned), f"pin {generator} too"


def test_a_seed_gives_the_terrain_that_it_always_gave():
    for recipe, digest in pinned_in("terrain.txt").items():
        layouts = column(rows(f"inspect {recipe} --count 20 --seed 42"), "layout")
        assert digest_of(" ".join(layouts)) == digest, recipe


def test_a_version_2_dataset_still_opens():
    recipe = RECIPE.replace("wilson,obstacles", "wilson:terrain=hills,obstacles:terrain=random,prim")
    assert (untimed(rows(f"solve '{FROZEN}/v2.mazes' --paths --out -"), "source")
            == untimed(rows(f"run {recipe} --paths --out -"), "source"))


def test_a_released_solver_keeps_its_paths_and_counts():
    mazes = "--generator backtracker,kruskal:braid=0.5,obstacles,caves,rooms --size 9,70x33,150 --endpoints random"
    for solver, digest in pinned_in("searches.txt").items():
        results = rows(f"run {mazes} {solver} --count 20 --seed 42 --paths --out -")
        assert digest_of("".join(f"{row['path']} {row['expanded']}\n" for row in results)) == digest, solver


def test_a_version_1_dataset_still_opens():
    stored = untimed(table(FROZEN / "results-v1/results.csv"), "source", "peak_frontier")
    assert untimed(rows(f"solve '{FROZEN}/v1.mazes' --paths --out -"), "source", "peak_frontier") == stored
    assert untimed(rows(f"run {RECIPE} --paths --out -"), "source", "peak_frontier") == stored


def test_a_version_1_result_folder_still_opens():
    shutil.copytree(FROZEN / "results-v1", "old")
    released = Path("old/summary.csv").read_text().splitlines()
    now = mazemill("compare old --format csv").stdout.splitlines()
    assert [line.split(",")[:released[0].count(",") + 1] for line in now] == [line.split(",") for line in released]
    assert "finished already" in mazemill(f"run {RECIPE} --paths --out old --resume").stderr


@pytest.mark.parametrize("folder", ["results-v1", "solved-by-1.1.0"])
def test_stored_results_open_whole_in_each_command(folder):
    shutil.copytree(FROZEN / folder, "old")
    mazemill("merge old --out merged")
    assert table("merged/results.csv") == table("old/results.csv")
    assert sum(int(line["queries"]) for line in rows("compare old --format csv")) == len(table("old/results.csv"))


@pytest.mark.parametrize("is_finished", [False, True])
def test_stored_results_on_a_file_are_resumed(is_finished):
    shutil.copy(FROZEN / "v1.mazes", ".")
    shutil.copytree(FROZEN / "solved-by-1.1.0", "old")
    stored = table("old/results.csv")
    first_block = [row for row in stored if (row["generator"], row["width"]) == (stored[0]["generator"],
                                                                                 stored[0]["width"])]
    lines = Path("old/results.csv").read_bytes().splitlines(keepends=True)[:1 + len(first_block)]
    if not is_finished:
        amend_record("old", complete=False, committed={"blocks": 1, "bytes": len(b"".join(lines))})
    assert ("finished already" in mazemill("solve v1.mazes --paths --out old --resume").stderr) == is_finished
    assert table("old/results.csv")[:len(first_block)] == first_block
    assert untimed(table("old/results.csv"), "peak_frontier") == untimed(stored, "peak_frontier")
