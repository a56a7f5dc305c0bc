"""An export in shards: each part alone, all as one dataset, and resuming."""

import json
import shutil
from pathlib import Path

import numpy
import pytest
from common import write_map
from support import column, mazemill, rows, snapshot, untimed

RECIPE = "--generator wilson --size 12 --count 1000 --endpoints random"
FORMATS = ["npy", "jsonl", "searchformer", "tokens", "hrm", "text", "matrix", "png", "movingai"]


def export_parts(options, count=3, ending=""):
    for index in range(count):
        mazemill(f"export {options} --shard {index}/{count} --out parts/p{index}{ending}")


def solved(paths, *apart):
    return untimed(rows(f"solve {paths} --solver astar --out -"), "source", *apart)


def stamps():
    return {path: path.stat().st_mtime_ns for path in snapshot()}


@pytest.mark.parametrize("form", FORMATS)
def test_the_parts_are_the_whole_in_any_order(form):
    options = f"{RECIPE.replace('1000', '500')} --format {form}"
    mazemill(f"export {options} --out whole")
    export_parts(options)
    whole = solved("whole")
    assert solved("parts") == solved("parts/p2 parts/p0 parts/p1") == whole
    assert solved(" ".join(map(str, Path("parts").iterdir()))) == whole
    alone = mazemill("solve parts/p1 --solver astar --out -")
    if form not in ("png", "movingai"):
        assert solved("parts/p1") == whole[167:333]
        assert mazemill("show parts --maze 400").stdout == mazemill("show whole --maze 400").stdout
    assert "only a part" in alone.stderr and alone.stdout.count(",solved,") == 166
    if form == "png":
        assert {path.name for path in Path("parts").glob("*/*.png")} == {path.name for path in Path().glob("w*/*.png")}
    before = stamps()
    for options_of_one in f"{options} --shard 1/3 --out parts/p1", f"{options} --out whole":
        mazemill(f"export {options_of_one} --resume")
    assert stamps() == before


@pytest.mark.parametrize("count", [2, 7])
@pytest.mark.parametrize("source", ["--size 3,40,5 --count 2", "--size 3 --count 1", "d.mazes", "d.mazes --distinct",
                                    "a.txt b.txt", "a.scen"])
@pytest.mark.parametrize("form", ["jsonl", "npy"])
def test_any_source_is_cut_without_a_gap(source, count, form):
    mazemill("generate --size 3 --count 99 --out d.mazes")
    for seed, name in enumerate(["a.txt", "b.txt"]):
        mazemill(f"export --size 4 --count 5 --seed {seed} --format text --out {name}")
    write_map("a.map", ["....", "...."])
    Path("a.scen").write_text("version 1\n" + "".join(f"0\ta.map\t4\t2\t0\t0\t{x}\t0\t{x}\n" for x in (1, 2, 3)))
    mazemill(f"export {source} --format {form} --out whole")
    export_parts(f"{source} --format {form}", count)

    def by_number(path):
        return sorted(solved(path), key=lambda row: int(row["maze"]))

    assert by_number("parts") == by_number("whole")
    if form == "jsonl":
        assert b"".join(Path(f"parts/p{index}").read_bytes() for index in range(count)) == Path("whole").read_bytes()


def test_the_parts_are_scored_and_exported_as_one():
    mazemill(f"export {RECIPE} --format npy --out whole")
    export_parts(f"{RECIPE} --format npy")
    assert json.loads(Path("parts/p1/meta.json").read_text())["shard"] == "1/3"
    assert numpy.load("parts/p1/maze_ids.npy").tolist() == list(range(333, 667))
    for parts in "parts", "parts/p1 parts/p2 parts/p0":
        assert "1,000 (100.0%)" in mazemill(f"score {parts} whole/solutions.npy").stdout
    assert mazemill("export parts --format npy --out again --quiet").stderr == ""
    assert Path("again/maze_ids.npy").read_bytes() == Path("whole/maze_ids.npy").read_bytes()
    assert json.loads(Path("again/meta.json").read_text())["complete"]


@pytest.mark.parametrize("form, ending", [("npy", ""), ("jsonl", ".jsonl.gz")])
def test_a_missing_doubled_or_foreign_part_is_named(form, ending):
    export_parts(f"{RECIPE} --format {form}", ending=ending)
    p0, p1, p2 = (f"parts/p{index}{ending}" for index in range(3))
    mazemill(f"export {RECIPE} --seed 1 --format {form} --shard 1/3 --out other")
    mazemill(f"export {RECIPE} --format {form} --shard 1/3 --out copy")
    mazemill(f"export {RECIPE} --format {form} --shard 1/2 --out half")
    for paths, cause in [(f"{p0} {p2}", "1 shard is missing: 1/3"), (f"parts {p1}", "shard 1/3 is given twice"),
                         (f"{p1} {p1}", "shard 1/3 is given twice"), ("parts copy", f"{p1}: shard 1/3 is given twice"),
                         (f"{p0} {p2} other", "not a part of the same job"), (f"{p0} {p2} half", "is shard 1/2")]:
        assert cause in mazemill(f"solve {paths} --out -", 1).stderr
        assert cause in mazemill(f"score {paths} answers.csv", 1).stderr
    for part in p1, p2:
        shutil.move(part, ".")
    assert "2 shards are missing: 1/3, 2/3" in mazemill("solve parts --out -", 1).stderr


def test_the_parts_of_two_exports_can_be_solved_together():
    for split in "train", "test":
        export_parts(f"--size 8 --count 10 --split {split} --format hrm")
    assert sorted(column(solved("parts"), "maze")) == sorted("0123456789" * 2)
    assert len(solved("parts/p0")) == 6


@pytest.mark.parametrize("form, data", [("npy", "parts/p1/grids.npy"), ("jsonl", "parts/p1")])
def test_resume_makes_again_what_is_not_whole_and_refuses_another_export(form, data):
    export_parts(f"{RECIPE} --format {form}")
    command = f"export {RECIPE} --format {form} --shard 1/3 --out parts/p1 --resume"
    whole = snapshot()
    for spoil in Path(data).unlink, lambda: Path(data).write_bytes(b"\n".join(whole[Path(data)].split(b"\n")[:1])):
        spoil()
        mazemill("solve parts --out -", 1)
        mazemill(command)
        assert snapshot() == whole
    for other, cause in [(f"{command} --seed 1", "--seed was 0"), (f"{command} --solver dfs", "--solver was not given"),
                         (command.replace("1/3", "2/3"), "--shard was 1/3")]:
        assert cause in mazemill(other, 2).stderr and snapshot() == whole
    mazemill(f"export {RECIPE} --format {form} --out parts/p1 --force")
    assert len(solved("parts/p1")) == 1000 and "a part" not in mazemill("solve parts/p1 --out -").stderr
    assert "is not what" in mazemill(f"export {RECIPE} --seed 1 --format {form} --out parts/p1 --resume", 2).stderr


@pytest.mark.parametrize("form, data", [("npy", "parts/p{}/grids.npy"), ("text", "parts/p{}")])
def test_a_part_with_other_content_of_the_same_length_is_neither_read_nor_replaced(form, data):
    export_parts(f"{RECIPE} --format {form}", 2)
    shutil.copy(data.format(0), data.format(1))
    before = snapshot()
    assert "p1: this part has changed" in mazemill("solve parts --out -", 1).stderr
    assert "is not what" in mazemill(f"export {RECIPE} --format {form} --shard 1/2 --out parts/p1 --resume", 2).stderr
    assert snapshot() == before


def test_a_part_that_has_left_its_record_is_noticed():
    export_parts(f"{RECIPE} --format jsonl", ending=".jsonl")
    shutil.copy("parts/p1.jsonl", "parts/copy.jsonl")
    assert "copy.jsonl: shard 1/3 is given twice" in mazemill("solve parts --out -", 1).stderr
    for part in Path("parts").glob("*.jsonl"):
        part.rename(part.with_suffix(".json"))
    assert "p0-jsonl.shard: the part that this describes is missing" in mazemill("solve parts --out -", 1).stderr
    mazemill(f"export {RECIPE} --format npy --shard 0/2 --out arrays")
    Path("arrays/export.shard").unlink()
    assert "only a part" in mazemill("export arrays --format npy --out again").stderr
    assert not json.loads(Path("again/meta.json").read_text())["complete"]


def test_parts_with_no_records_are_not_read_as_a_whole():
    for shard in (0, 2):
        mazemill(f"export {RECIPE} --format npy --shard {shard}/3 --out set/p{shard}")
        Path(f"set/p{shard}/export.shard").unlink()
    said = mazemill("solve set --out -", 1)
    assert "set/p0/" in said.stderr and "export.shard, is missing" in said.stderr and not said.stdout
    assert "only a part" in mazemill("solve set/p0 --out -").stderr


def test_resume_sees_a_changed_input():
    mazemill("generate --size 5 --count 20 --out d.mazes")
    export_parts("d.mazes --format jsonl")
    mazemill("generate --size 5 --count 20 --seed 1 --out d.mazes --force")
    said = mazemill("export d.mazes --format jsonl --shard 0/3 --out parts/p0 --resume", 2).stderr
    assert "the content of d.mazes" in said


def test_a_pipe_is_not_cut_and_a_dry_run_writes_nothing():
    assert "pipe" in mazemill("export - --format jsonl --shard 0/2 --out p", 2, input="S.E\n").stderr
    mazemill(f"export {RECIPE} --format npy --shard 0/2 --out p --dry-run")
    assert not list(Path().iterdir())
