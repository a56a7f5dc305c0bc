"""Terrain from Python: arrays of costs, the fields for them, scores, and functions that heed them."""

import heapq
import json
from pathlib import Path

import mazemill as mm
import numpy as np
import pytest
from plain import EIGHT_STEPS, cost_of_route, costs_to_go, priced_moves
from support import mazemill

RULES = [{}, {"cost_rule": "mean"}, {"moves": 8}, {"moves": 8, "diagonal": "cut", "diagonal_cost": 1.5},
         {"moves": 8, "diagonal": "squeeze", "diagonal_cost": 1},
         {"moves": 8, "diagonal": "squeeze", "cost_rule": "mean"}]


def random_costs(walls, seed=0, shape=(21, 7, 9)):
    """A fifth of them are 0."""
    random = np.random.default_rng(seed)
    costs = np.maximum(random.random(shape) - 0.2, 0)
    costs[random.random(shape) < walls] = np.inf
    costs[:, 0, 0] = costs[:, -1, -1] = 1
    return costs


@pytest.mark.parametrize("walls", [0, 0.15, 0.4])
@pytest.mark.parametrize("rules", RULES, ids=str)
def test_the_fields_are_those_of_a_plain_search(rules, walls):
    costs = random_costs(walls)
    found = mm.solve(costs=costs, fields=["cost", "route", "cost_to_go", "actions", "costs"], **rules)
    assert np.array_equal(found["costs"], costs.astype(np.float32))
    for index, grid in enumerate(costs):
        expected = costs_to_go(grid, (6, 8), **rules)
        assert found["cost_to_go"][index] == pytest.approx(expected)
        assert found["cost"][index] == pytest.approx(expected[0, 0])
        if expected[0, 0] < np.inf:
            assert cost_of_route(grid, found["route"][index], **rules) == pytest.approx(expected[0, 0])
        actions = np.zeros((rules.get("moves", 4), *grid.shape), bool)
        for tile in map(tuple, np.argwhere(expected < np.inf)[:-1]):
            for letter, beside, price in priced_moves(grid, tile, **rules):
                actions[list(EIGHT_STEPS).index(letter)][tile] = price + expected[beside] < expected[tile] + 1e-11
        assert np.array_equal(found["actions"][index], actions)


def test_a_grid_has_the_same_path_alone_and_in_a_batch():
    costs = np.ceil(random_costs(0) * 3)
    paths = mm.solve(costs=costs, fields=["path"])["path"].tolist()
    assert paths == [mm.solve(costs=grid, fields=["path"])["path"] for grid in costs]


@pytest.mark.parametrize("kind", [np.uint8, np.int64, np.float16, np.float32, ">f8"])
def test_costs_may_be_of_any_type_and_order(kind):
    costs = np.asfortranarray(np.array([[1, 9, 9], [0, 9, 5], [3, 1, 4]], kind))
    found = mm.solve(costs=costs)
    assert (found["cost"], found["length"], found["solution"].sum()) == (8, 4, 5)
    assert mm.solve(costs=costs[None, None])["cost"].tolist() == [8]


def test_grids_costs_and_ends_are_repeated_to_fit_each_other():
    grid = [[2, 0, 0], [0, 1, 0], [0, 0, 3]]
    costs = np.ones((2, 3, 3))
    costs[0, 0, 1] = costs[1, 1, 0] = 5
    assert mm.solve(grid, costs=costs, fields=["path"])["path"].tolist() == ["DDRR", "RRDD"]
    assert mm.solve([grid] * 3, costs=costs[0])["cost"].tolist() == [4, 4, 4]
    assert mm.solve(costs=costs[0], starts=(0, 0), goals=[(0, 1), (2, 2), (0, 0)])["cost"].tolist() == [5, 4, 0]


@pytest.mark.parametrize("call, message", [
    ({"costs": [[[1, 1]], [[1, np.nan]]]}, r"maze 1 has nan at \(0, 1\)"),
    ({"costs": [[1, 1], [-2, 1]]}, r"has -2 at \(1, 0\)"),
    ({"grids": [[2, 3]], "costs": [[1], [1]]}, r"shape is \(2, 1\), and that of `grids` is \(1, 2\)"),
    ({"grids": [[[2, 3]]] * 2, "costs": [[[1, 1]]] * 3}, "2 grids and 3 costs"),
    ({"costs": [[1, 1]], "wall": 0}, "a wall is inf"),
    ({"costs": [[1, np.inf]], "starts": (0, 0), "goals": (0, 1)}, "inside a wall"),
])
def test_bad_costs_are_an_error_with_their_place(call, message):
    with pytest.raises(ValueError, match=message):
        mm.solve(**call)


@pytest.mark.parametrize("generator", ["obstacles:terrain=hills", "kruskal:braid=1:terrain=random"])
@pytest.mark.parametrize("rules", RULES[:4], ids=str)
def test_a_batch_carries_its_costs_and_rules_to_score(generator, rules):
    options = {"size": [6, 8], "count": 10, "solvable": True, "endpoints": "random", "pad_to": 17, **rules}
    data = mm.Dataset(generator, fields=["grid", "solution", "path", "cost"], **options)
    batch = data[:]
    for mazes in (batch, list(data)):
        assert mm.score(mazes, batch["solution"])["exact"].all() and mm.score(mazes, batch["path"])["optimal"].all()
    hasty = mm.Dataset(generator, fields=["path", "cost"], solver="greedy", **options)[:]
    grades = mm.score(batch, hasty["path"])
    assert grades["valid"].all() and not grades["optimal"].all()
    if "moves" not in rules or generator.startswith("obstacles"):  # Over a raster, any corner may count as a diagonal.
        assert np.array_equal(grades["optimal"], np.isclose(hasty["cost"], batch["cost"]))


def test_costs_alone_make_a_batch_and_a_users_own_fields_are_left_alone():
    batch = mm.Dataset("obstacles:terrain=random", 8, solvable=True, moves=8, cost_rule="mean",
                       fields=["costs", "solution", "start", "goal"])[0:20]
    assert mm.score(batch, batch["solution"])["optimal"].all()
    assert mm.score({"text": ["SE"], "costs": [0.02], "diagonal": ["yes"]}, ["R"])["optimal"].all()


def test_a_wall_maze_costs_the_same_over_its_raster():
    batch = mm.Dataset("kruskal:braid=1:terrain=random", 6, fields=["grid", "solution", "cost", "cost_to_go"])[0:20]
    assert np.array_equal(mm.solve(batch["grid"], costs=batch["costs"])["cost"], batch["cost"])
    assert np.array_equal(batch["cost_to_go"][:, 1, 1], batch["cost"])


def test_rows_of_jsonl_carry_their_costs():
    mazemill("export --generator obstacles:terrain=random --size 5,7 --count 5 --solvable --diagonal cut "
             "--format jsonl --out e.jsonl")
    rows = [json.loads(line) for line in Path("e.jsonl").read_text().splitlines()]
    assert mm.score(rows, [row["path"] for row in rows])["exact"].all()
    assert mm.score(rows[0], rows[0]["path"])["exact"]
    with pytest.raises(ValueError, match="item 1 has no 'costs'"):
        mm.score([rows[0], {**rows[1], "costs": None}], ["", ""])


def test_load_takes_a_table_of_costs_and_a_list_of_queries():
    Path("m.txt").write_text(".T.\n...\n")
    Path("q.csv").write_text("start_x,start_y,goal_x,goal_y\n0,0,2,0\n0,0,1,0\n")
    assert mm.load("m.txt", costs={".": 1, "T": 7.5}, queries="q.csv")[:]["cost"].tolist() == [4, 7.5]


def uniform_cost(grid, start, goal, costs, diagonal="clear", diagonal_cost=2**0.5, cost_rule="enter", moves=4):
    heap, done = [(0, [start])], set()
    while heap:
        cost, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for _, beside, price in priced_moves(costs, path[-1], moves, diagonal, diagonal_cost, cost_rule):
                heapq.heappush(heap, (cost + price, [*path, beside]))


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_function_is_given_the_costs_and_the_rules_that_it_names(rules):
    def heeds(grid, start, goal, costs, **others):
        assert not others
        return uniform_cost(grid, start, goal, costs, **rules)

    def keeps(grid, start, goal, costs, diagonal, diagonal_cost, cost_rule):
        return uniform_cost(grid, start, goal, costs, diagonal, diagonal_cost, cost_rule, rules.get("moves", 4))

    options = {"generator": "obstacles:terrain=random", "size": 8, "count": 10, "solvable": True, **rules}
    results = mm.run(solver=keeps, **options)
    assert np.allclose(results.path_cost, results.optimal_cost) and set(results.status) == {"solved"}
    if "diagonal" in rules:
        with pytest.raises(ValueError, match="heeds cannot keep"):
            mm.run(solver=heeds, **options)
    else:
        assert np.allclose(mm.run(solver=heeds, **options).path_cost, results.path_cost)


def test_a_function_keeps_its_own_defaults_where_there_is_no_terrain():
    def search(grid, start, goal, costs="mine", diagonal=False):
        assert (costs, diagonal) == ("mine", False)
        return [start, goal]

    assert mm.run([[2, 3]], solver=search).status.tolist() == ["solved"]


def test_run_and_show_take_an_array_of_costs():
    costs = [[1, 9, 9], [2, 9, 5], [3, 1, 4]]
    results = mm.run(costs=costs, solver=["dijkstra", "bfs"])
    assert results.path_cost.tolist() == [10, 27]
    assert mm.compare(results).stretch.tolist() == [1, 2.7]
    assert str(mm.show(costs=costs)).endswith("S99\no95\nooE")


def test_run_follows_an_items_own_rules():
    item = mm.Dataset("obstacles:density=0:terrain=hills", 6, diagonal="squeeze", diagonal_cost=1)[0]
    assert mm.run(item).path_cost.tolist() == [item["cost"]]
    assert mm.run(item, moves=4).path_cost[0] > item["cost"]
    assert mm.score({"costs": np.ones((2, 2)), "diagonal": "squeeze"}, "3")["optimal"]
