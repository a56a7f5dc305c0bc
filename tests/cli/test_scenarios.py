"""Where a scenario's map is looked for, what its water means, and when it is prepared."""

import random
from pathlib import Path

import pytest
from common import write_map
from support import column, mazemill, parse, rows, untimed

LAKE = ["..WW", "..TW", "..WW"]
QUERIES = [((0, 0), (1, 0), 1), ((2, 0), (2, 2), 4), ((0, 0), (0, 2), 2)]


def write_scenario(path, queries=QUERIES):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("version 1\n" + "".join(
        "0\tlake.map\t4\t3\t{}\t{}\t{}\t{}\t{}\n".format(*start, *goal, cost) for start, goal, cost in queries))


def test_a_query_from_water_to_water_is_solved_on_the_water():
    write_map("lake.map", LAKE, end="")
    write_scenario("lake.scen")
    assert column(rows("solve lake.scen --solver astar,jps --out -"), "path_length") == list("114422")
    assert column(rows("solve lake.map --start 2,0 --goal 2,2 --solver bfs --out -"), "path_length") == ["4"]
    assert len(rows("inspect lake.scen")) == 1
    for filters, expected in (("", "142"), ("--distinct --min-length 2", "42")):
        mazemill(f"export lake.scen {filters} --format movingai --out e --force")
        assert column(rows("solve e --out -"), "path_length") == list(expected)
    write_scenario("shore.scen", [((0, 0), (2, 0), 0)])
    assert "bad-query" in mazemill("solve shore.scen --out -", 1).stdout


@pytest.mark.parametrize("scenario, place", [("s/a.scen", "maps/lake.map"), ("s/dao/a.scen", "maps/dao/lake.map")])
def test_a_map_of_the_right_size_is_found_in_a_sibling_folder(scenario, place):
    write_scenario(scenario)
    write_map(Path(scenario).with_name("lake.map"), ["....."])
    assert "the row is for a 4x3 map" in mazemill(f"solve {scenario}", 1).stderr
    write_map(place, LAKE)
    done = mazemill(f"solve {scenario} --out -")
    assert column(parse(done.stdout), "path_length") == list("142") and "its map is taken from" in done.stderr
    write_map(place.replace("maps", "more"), LAKE)
    mazemill(f"solve {scenario} --out -")
    write_map(place.replace("maps", "more"), ["...."] * 3)
    assert "could be its map" in mazemill(f"solve {scenario} --out -", 1).stderr


def test_an_unused_map_does_not_stop_a_solver_that_needs_8_moves():
    for name in ("f/lake.map", "f/spare.map"):
        write_map(name, LAKE)
    write_scenario("f/a.scen")
    done = mazemill("solve f --solver jps --out -")
    assert len(parse(done.stdout)) == 3 and "skipped f/spare.map" in done.stderr
    assert len(rows("solve f --solver jps --moves 8 --out -")) == len(rows("solve f --solver astar --out -")) == 4
    assert "cannot search with 4 moves" in mazemill("solve f/a.scen f/spare.map --solver jps", 2).stderr


def write_queries(count):
    """Between the open tiles of a cave, which is large enough for a search to show."""
    text = mazemill("export --generator caves --size 90 --count 1 --format text --out -").stdout
    Path("cave.txt").write_text(text)
    tiles = [(x, y) for y, row in enumerate(text.splitlines()) for x, tile in enumerate(row) if tile != "#"]
    choose = random.Random(1).choice
    lines = ("{},{},{},{}\n".format(*choose(tiles), *choose(tiles)) for _ in range(count))
    Path("q.csv").write_text("start_x,start_y,goal_x,goal_y\n" + "".join(lines))
    return "cave.txt --queries q.csv --moves 8"


@pytest.mark.parametrize("count, is_prepared", [(1, False), (15, False), (16, True), (200, True)])
def test_auto_prepares_a_map_only_for_many_queries_and_alike_however_it_runs(count, is_prepared):
    command = f"solve {write_queries(count)} --solver auto,jps --paths --out -"
    found = rows(f"{command} --threads 1")
    assert column(found[::2], "path_cost") == column(found[1::2], "path_cost")
    assert (column(found[::2], "expanded") != column(found[1::2], "expanded")) == is_prepared
    for more in ("--threads 3", "--timeout 100"):
        assert untimed(rows(f"{command} {more}")) == untimed(found)


def test_labels_do_not_depend_on_how_many_queries_share_the_map():
    few, many = (mazemill(f"export {write_queries(count)} --solver auto --format jsonl --out -").stdout
                 for count in (10, 100))
    assert many.startswith(few)


@pytest.mark.parametrize("more", ["", "--cost-rule mean"])
def test_what_auto_prepares_counts_against_the_memory(more):
    mazemill(f"solve {write_queries(15)} --solver auto {more} --memory 1M --out -")
    refused = mazemill(f"solve {write_queries(16)} --solver auto {more} --memory 1M --out -", 1)
    assert "needs about 1.8" in refused.stderr


def test_a_map_with_no_room_to_be_prepared_is_its_own_scenarios_error():
    write_map("wide.map", ["." * 100] * 100)
    Path("a.scen").write_text("version 1\n" + "0\twide.map\t100\t100\t0\t0\t1\t0\t1\n" * 16)
    write_map("lake.map", LAKE)
    write_scenario("b.scen")
    done = mazemill("solve a.scen b.scen --solver auto --memory 1M --out -", 1)
    assert "a.scen: line 2: for so many queries, a 100x100 maze needs about" in done.stderr
    assert column(parse(done.stdout), "source") == ["b.scen"] * len(QUERIES)
