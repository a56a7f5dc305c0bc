"""`serve`: the protocol's other end, and the solvers behind it."""

import re
from pathlib import Path

import pytest
from support import PROGRAM, PUBLIC_MAZES, external, mazemill, needs_public_mazes, record, rows, untimed

CORRIDOR = "maze 3 1 walls\n451\n"


def replies(requests, solver="bfs"):
    return re.sub(r"ns=\d+", "ns=N", mazemill(f"serve --solver {solver}", input=requests).stdout).splitlines()


def test_it_speaks_the_protocol():
    assert replies(CORRIDOR + "query 4 0 0 2 0\r\nquery 4 2 0 0 0 1 0\n\nquery 4 1 0 1 0") == [
        "mazemill 1 sides optimal moves=4", "ready ns=N", "solved path=RR expanded=3 frontier=1 ns=N",
        "solved path=L expanded=2 frontier=1 ns=N", "solved path= expanded=1 frontier=1 ns=N"]
    assert replies("", "dfs") == ["mazemill 1 sides moves=4"]
    greeting, _, *answers = replies("maze 2 2 tiles\nC9\n63\nquery 8 0 0 1 1\nquery 4 0 0 1 1\n", "astar")
    assert greeting.endswith("moves=4,8 costs diagonal=clear,cut,squeeze")
    assert [len(line.split()[1]) for line in answers] == [6, 7]


@pytest.mark.parametrize("requests, cause", [
    ("hello\n", "line 1: 'maze' or 'query' was expected"),
    ("query 4 0 0 0 0\n", "line 1: a maze must come before a query"),
    ("maze 3 x walls\n", "line 1: 'x' is not a whole number"),
    ("maze 0 1 walls\n", "line 1: a maze cannot be 0x1"),
    ("maze 99999 99999 walls\n", "line 2: a row of 99,999 hex digits"),
    ("maze 3 1\n", "line 1: a maze starts with"),
    ("maze 3 2 walls\n451\n", "line 3: a row of 3 hex digits"),
    ("maze 3 1 walls\n4h1\n", "line 2: a row of 3 hex digits"),
    ("maze 3 1 walls\n441\n", "neighbours disagree"),
    ("maze 3 1 walls\n45b\n", "leads outside"),
    ("maze 2 2 tiles\n41\n41\n", "neighbours disagree"),
    (CORRIDOR + "query 4 0 0 3 0\n", "line 3: the goal 3,0 is outside"),
    (CORRIDOR + "query 4 0 0 2\n", "line 3: a query is"),
    (CORRIDOR + "query 8 0 0 2 0\n", "line 3: bfs is not offered with 8 moves"),
    ("maze 3 1 tiles\n410\nquery 4 0 0 2 0\n", "the goal 2,0 is inside a wall"),
])
def test_a_wrong_request_names_its_line(requests, cause):
    assert cause in mazemill("serve --solver bfs", 1, input=requests).stderr


@pytest.mark.parametrize("moves", [4, 8])
def test_a_timeout_changes_no_solvers_rows(moves):
    command = f"run --size 5x6,17x9 --count 25 --endpoints random --solver all --moves {moves} --paths --out -"
    for generator in ("all", "obstacles:density=0.6"):  # the second has ends with no open side
        mazes = f"{command} --generator {generator}"
        assert untimed(rows(f"{mazes} --timeout 60")) == untimed(rows(mazes))


def test_a_maze_larger_than_a_pipe_and_than_its_share_of_memory():
    command = "run --size 700 --count 3 --threads 2 --memory 9M --solver bfs --paths --out -"
    assert untimed(rows(f"{command} --timeout 60")) == untimed(rows(command))


@needs_public_mazes
def test_scenarios_are_served_with_or_without_the_hint_of_many_queries():
    scenario, = PUBLIC_MAZES.rglob("lak203d.map.scen")
    expected = untimed(rows(f"solve {scenario} --solver jps --paths --out -"), "solver")
    served = external("mine", PROGRAM, "serve", "--solver", "jps")
    for options in ("--solver jps --timeout 60", f"{served} --solver mine"):
        assert untimed(rows(f"solve {scenario} {options} --paths --out -"), "solver") == expected


def test_served_solvers_keep_their_own_clock_and_can_be_drawn():
    mazemill("run --size 8 --count 20 --timeout 60 --out r")
    assert [(one["solver"], one["timed_by_itself"], "command" in one) for one in record("r")["programs"]] == [
        ("bfs", 20, False), ("dfs", 20, False)]
    mazemill("show --size 6 --visited --timeout 60 --out a.txt")
    assert Path("a.txt").read_text() == mazemill("show --size 6 --visited --out -").stdout
