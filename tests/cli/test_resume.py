"""A resumed run holds every stored row against what its inputs give now."""

from pathlib import Path

import numpy
import pytest
from common import amend_record
from support import mazemill, rows, snapshot, table, untimed

# Each block has 4 mazes.
MAZES = "--generator kruskal --size 128 --count 16 --endpoints random"
TORN_ROW = 'd.mazes,"krus'


def edit_rows(change):
    """`change` is given the rows as lists of fields, and the header's."""
    header, *lines = (line.split(",") for line in Path("r/results.csv").read_text().splitlines())
    change(lines, header)
    Path("r/results.csv").write_text("".join(",".join(line) + "\n" for line in [header, *lines]))


def commit(blocks, is_finished):
    """As a run leaves its folder when it is killed in the middle of a row."""
    amend_record("r", complete=is_finished, committed={"blocks": blocks, "bytes": Path("r/results.csv").stat().st_size})
    if not is_finished:
        Path("r/results.csv").write_text(Path("r/results.csv").read_text() + TORN_ROW)


def refusal(command):
    before = snapshot("r")
    said = mazemill(f"{command} --out r --resume", 1).stderr
    assert snapshot("r") == before and "finished already" not in said
    return said


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_changed_goal_beside_an_array_is_found_in_the_first_block(is_finished):
    mazemill(f"export {MAZES} --format npy --fields connections,start,goal --out a")
    mazemill("solve a/connections.npy --out r")
    commit(4, is_finished)
    goals = numpy.load("a/goals.npy")
    goals[1] = goals[2]
    numpy.save("a/goals.npy", goals)
    assert "a/connections.npy: maze 1: its goal was" in refusal("solve a/connections.npy")


@pytest.mark.parametrize("name, value, words", [
    ("source", "e.mazes", "is read where results.csv has e.mazes"),
    ("kind", "tiles", "its kind was tiles and is now walls"),
    ("width", "9", "its size was 9x128 and is now 128x128"),
    ("layout", "h0000000000000000", "its walls have changed"),
    ("maze", "99", "is read where results.csv has d.mazes: maze 99"),
    ("query", "1", "is read where results.csv has d.mazes: maze 5, query 1"),
    ("start_x", "200", "its start was 200,"),
    ("goal_x", "200", "its goal was 200,"),
])
@pytest.mark.parametrize("row", [3, 19])  # the second solver's, in each pass
def test_every_row_of_a_shard_is_checked(name, value, words, row):
    command = "solve d.mazes --shard 1/2 --repeat 2"
    mazemill(f"generate {MAZES} --out d.mazes")
    mazemill(f"{command} --out r")
    edit_rows(lambda lines, header: lines[row].__setitem__(header.index(name), value))
    commit(4, False)
    said = refusal(command)
    assert "d.mazes: maze 5" in said and words in said


@pytest.mark.parametrize("is_finished", [False, True])
@pytest.mark.parametrize("change, words", [
    (lambda lines, header: lines.pop(), "d.mazes: maze 15 has no row"),
    (lambda lines, header: lines.append(lines[0]), "d.mazes: maze 0 is in results.csv, and is no longer read"),
])
def test_more_or_fewer_rows_are_refused(change, words, is_finished):
    mazemill(f"generate {MAZES} --out d.mazes")
    mazemill("solve d.mazes --out r")
    edit_rows(change)
    commit(4, is_finished)
    assert words in refusal("solve d.mazes")


def test_rows_that_agree_are_gone_on_from_whatever_follows_them():
    command = "solve d.mazes --goal 3,3 --goal 100,100 --repeat 2"
    mazemill(f"generate {MAZES} --out d.mazes")
    mazemill(f"{command} --out r")
    edit_rows(lambda lines, header: lines.__delitem__(slice(5 * 8, None)))
    commit(5, False)
    mazemill(f"{command} --out r --resume")
    assert untimed(table("r/results.csv")) == untimed(rows(f"{command} --out -"))
    assert "finished already" in mazemill(f"{command} --out r --resume").stderr
