"""The filters on mazes that lie in files."""

import json
from pathlib import Path

from support import column, mazemill, record, rows

MAZES = "--generator wilson --size 4 --count 600 --endpoints random"


def kept(arguments):
    return [int(maze) for maze in column(rows(f"solve {arguments} --solver bfs --out -"), "maze")]


def test_lengths_keep_the_mazes_that_pass_under_their_own_numbers():
    mazemill(f"generate {MAZES} --out a.mazes")
    lengths = map(int, column(rows("solve a.mazes --solver bfs --out -"), "path_length"))
    passing = [maze for maze, length in enumerate(lengths) if 5 <= length <= 7]
    assert kept("a.mazes --min-length 5 --max-length 7") == passing
    mazemill("solve a.mazes --min-length 5 --max-length 7 --repeat 2 --solver bfs --out r")
    assert record("r")["rows"] == 2 * len(passing)
    assert "--min-length was 5" in mazemill("solve a.mazes --repeat 2 --solver bfs --out r --resume", 2).stderr
    assert "keep none of the 600" in mazemill("solve a.mazes --min-length 99 --out -", 1).stderr


def test_a_file_is_filtered_by_its_paths_in_a_config_too():
    mazemill("generate --generator obstacles --size 5 --count 400 --out a.mazes")
    # The first and the last shortest path in the order of the moves are one only if there is no other.
    first, last = (rows(f"solve a.mazes --solver bfs:order={order} --paths --out -") for order in ("LURD", "DRUL"))
    solvable = [int(row["maze"]) for row in first if row["status"] == "solved"]
    unique = [maze for maze in solvable if first[maze]["path"] == last[maze]["path"]]
    assert 0 < len(unique) < len(solvable) < 400
    for option, expected in (("solvable", solvable), ("unique-path", unique)):
        Path("c.conf").write_text(f"{option} = true")
        assert kept(f"a.mazes --{option}") == kept("a.mazes --config c.conf") == expected


def test_splits_part_a_file_and_agree_with_generating_in_any_format():
    mazemill(f"generate {MAZES} --out a.mazes")
    mazemill("export a.mazes --format text --out a.txt")
    parts = [kept(f"a.mazes --split {split}") for split in ("train", "val", "test")]
    assert sorted(sum(parts, [])) == list(range(600)) and kept("a.txt --split test") == parts[2]
    mazemill(f"generate {MAZES} --split val --out val.mazes")
    assert len(kept("val.mazes --split val")) == 600
    mazemill("export a.mazes --split test --format hrm --out h")
    assert len(Path("h/test.csv").read_text().splitlines()) == 1 + len(parts[2])


def test_distinct_keeps_the_first_of_each_layout_across_files():
    Path("a.txt").write_text("S#.\n..E\n\nS..\n.#E\n\nS#.\n.#E\n")
    Path("b.txt").write_text("S.\n#.\nE.\n\nS.#\n..E\n")
    found = rows("solve a.txt b.txt --distinct --solver bfs --out -")
    assert [(row["source"], row["maze"]) for row in found] == [("a.txt", "0"), ("a.txt", "2"), ("b.txt", "1")]


def test_filters_mean_the_same_in_a_config():
    mazemill(f"generate {MAZES} --out a.mazes")
    Path("c.conf").write_text("size = 3\nsplit = test\nmin-length = 6\nmax-length = 12\ndistinct = true\n")
    expected = kept("a.mazes --split test --min-length 6 --max-length 12 --distinct")
    assert kept("a.mazes --config c.conf") == expected and 0 < len(expected) < 100
    mazemill("export a.mazes --config c.conf --format npy --out e")
    assert json.loads(Path("e/meta.json").read_text())["count"] == len(expected)
