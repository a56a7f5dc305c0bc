"""The two promises. If one of these fails, the code is wrong: never change what tests/frozen holds."""

import hashlib
import shutil
from pathlib import Path

from support import ROOT, column, mazemill, rows, table, untimed

FROZEN = ROOT / "tests" / "frozen"
RECIPE = "--generator wilson,obstacles --size 5x4,9 --count 3 --seed 7 --endpoints random"


def test_a_seed_gives_the_mazes_that_it_always_gave():
    pinned = dict(reversed(line.split(" ", 1)) for line in (FROZEN / "mazes.txt").read_text().splitlines())
    for recipe, digest in pinned.items():
        text = mazemill(f"export {recipe} --count 20 --seed 42 --format matrix --out -").stdout
        assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest, recipe
    for generator in set(column(rows("inspect --generator all --size 2 --count 1"), "generator")):
        assert any(recipe.startswith(f"--generator {generator} ") for recipe in pinned), f"pin {generator} too"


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
