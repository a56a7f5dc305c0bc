"""The arrays that `--fields` names, and balanced ends."""

import json
from pathlib import Path

import numpy
import plain
import pytest
from support import column, mazemill, rows, untimed


def export(options, *names):
    mazemill(f"export {options} --format npy --out a --force")
    return [numpy.load(f"a/{name}.npy") for name in names]


@pytest.mark.parametrize("generator", ["wilson", "percolation", "kruskal:braid=1", "obstacles", "obstacles:density=0"])
@pytest.mark.parametrize("size", ["1x2", "9x1", "7x5", "70x33"])
def test_distances_and_actions_are_a_plain_searchs(generator, size):
    options = f"--generator {generator} --size {size} --count 6 --endpoints random"
    arrays = export(f"{options} --fields grid,distance,actions,start,goal", "grids", "distances", "actions", "starts",
                    "goals")
    assert [array.dtype for array in arrays] == ["uint8", "int32", "bool", "int32", "int32"]
    for grid, distance, actions, start, goal in zip(*arrays):
        expected = plain.distance_and_actions(grid)
        assert (distance == expected[0]).all() and (actions == expected[1]).all()
        assert (grid[tuple(start)], grid[tuple(goal)]) == (2, 3)


def test_of_several_goals_the_nearest_counts():
    mazemill("generate --generator kruskal:braid=0.5 --size 6 --count 20 --out d.mazes")
    grids, distances, actions, goals = export(
        "d.mazes --goal 5,5 --goal 4,5 --goal 5,0 --fields grid,distance,actions,goal",
        "grids", "distances", "actions", "goals")
    for grid, distance, action, goal in zip(grids, distances, actions, goals):
        expected = plain.distance_and_actions(grid)
        assert (distance == expected[0]).all() and (action == expected[1]).all()
        assert plain.search(grid, [(1, 1)])[tuple(goal)] == distance[1, 1]


def test_order_is_the_solvers():
    recipe = "--generator obstacles --size 9x7 --count 20 --endpoints random --solvable"
    for grid, order in zip(*export(f"{recipe} --fields order,grid", "grids", "orders")):
        expected = list(plain.search(grid, numpy.argwhere(grid == 2)))
        expanded = [tuple(numpy.argwhere(order == turn)[0]) for turn in range((order >= 0).sum())]
        assert expanded == expected[:len(expanded)] and grid[expanded[-1]] == 3
    orders, = export("--size 9x7 --count 20 --fields order --solver astar", "orders")
    counts = column(rows("run --size 9x7 --count 20 --solver astar --out -"), "expanded")
    assert [str((order >= 0).sum()) for order in orders] == counts == [str(order[13, 17] + 1) for order in orders]


def test_an_export_without_grids_is_not_read_as_mazes():
    export("--size 3 --count 2 --fields solution")
    assert "grid among its --fields" in mazemill("solve a --out -", 1).stderr


@pytest.mark.parametrize("fields", ["connections,start,goal", "grid,connections"])
def test_connections_are_read_with_their_ends(fields):
    mazes = "--generator kruskal:braid=0.3 --size 16 --count 5 --endpoints random"
    export(f"{mazes} --fields {fields}")
    made = untimed(rows(f"run {mazes} --out -"), "source", "generator", "seed")
    for name in ("a", "a/connections.npy"):
        assert untimed(rows(f"solve {name} --out -"), "source", "generator", "seed") == made


def test_force_removes_only_what_the_old_meta_lists():
    Path("a").mkdir()
    Path("a/starts.npy").write_text("mine")
    export("--size 3 --count 2")
    export("--size 3 --count 2 --fields distance")
    assert {path.name for path in Path("a").iterdir()} == {"distances.npy", "maze_ids.npy", "meta.json", "starts.npy"}
    assert list(json.loads(Path("a/meta.json").read_text())["units"]) == ["maze_ids", "distances"]
    assert "in the way" in mazemill("export --size 3 --fields start --format npy --out a --force", 1).stderr
    assert Path("a/starts.npy").read_text() == "mine" and Path("a/distances.npy").exists()


@pytest.mark.parametrize("options, status, words", [
    ("--fields distances", 2, "--fields: there is no field 'distances'; did you mean 'distance'"),
    ("--fields grid,grid", 2, "given twice"),
    ("--fields text", 2, "jsonl"),
    ("--fields distance --moves 8", 2, "--moves 4"),
    ("--fields connections --generator caves", 1, "no connections"),
    ("--endpoints balanced --min-length 3", 2, "both --min-length and --max-length"),
    ("--endpoints balanced --min-length 0 --max-length 3", 2, "the least is 1"),
    ("--endpoints balanced --min-length 3 --max-length 25", 2, "more than 24 moves"),
    ("--endpoints balanced --min-length 8 --max-length 9 --generator obstacles:density=0 --max-draws 500", 1,
     "none had a cell 9 moves from its start"),
])
def test_what_cannot_be_made_is_refused(options, status, words):
    assert words in mazemill(f"export --size 5 --count 4 {options} --format npy --out a", status).stderr
    assert not Path("a").exists()


@pytest.mark.parametrize("options", ["--generator wilson,obstacles --size 4,9",
                                     "--generator wilson --size 3 --distinct",
                                     "--generator kruskal:braid=1 --size 6 --unique-path --split val"])
def test_balanced_ends_give_each_length_in_turn(options):
    command = f"inspect {options} --count 23 --endpoints balanced --min-length 2 --max-length 6"
    found = rows(f"{command} --threads 1")
    assert column(found, "shortest_length") == [str(2 + i % 23 % 5) for i in range(len(found))]
    assert len(found) >= 23 and rows(f"{command} --threads 4") == found


def test_balanced_ends_need_no_second_draw_where_the_length_is_there():
    short = "generate --size 16 --count 500 --endpoints balanced --min-length 1 --max-length 15 --out d.mazes"
    assert "Acceptance rate" not in mazemill(short).stderr
    assert len({(row["start_x"], row["start_y"]) for row in rows("solve d.mazes --out -")}) > 200
