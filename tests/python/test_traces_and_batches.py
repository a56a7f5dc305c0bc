"""The fields trace, image, generator and layout, and the order of batches."""

import collections
import itertools
import json
from pathlib import Path

import mazemill as mm
import numpy as np
import plain
import pytest
from support import column, mazemill, rows

ESTIMATES = {"manhattan": lambda *sides: sum(sides), "chebyshev": max, "zero": lambda *sides: 0}


@pytest.mark.parametrize("ties, order, heuristic", [("reading", "DULR", "manhattan"), ("deep", "RDUL", "manhattan"),
                                                    ("shallow", "LURD", "manhattan"), ("deep", "LURD", "chebyshev"),
                                                    ("reading", "ULDR", "zero")])
@pytest.mark.parametrize("generator", ["obstacles:density=0.35", "kruskal:braid=0.5"])
def test_a_trace_is_a_plain_searchs_over_the_grid(generator, ties, order, heuristic):
    data = mm.Dataset(generator, "9x8", endpoints="random", fields=["grid", "trace", "route"],
                      solver=f"astar:ties={ties}:order={order}:heuristic={heuristic}")
    for grid, trace, route in zip(*data[:150].values()):
        steps, path = plain.astar_steps(grid, ties, order, ESTIMATES[heuristic])
        assert trace.dtype == np.int32 and np.array_equal(trace, steps)
        assert list(map(tuple, route.tolist())) == path


def test_a_trace_is_searchformers_by_default_and_agrees_with_order():
    item = mm.Dataset("kruskal:braid=1", 6, fields=["grid", "trace", "order"])[0]
    assert np.array_equal(item["trace"], plain.astar_steps(item["grid"])[0])
    assert np.array_equal(item["trace"], mm.solve(item["grid"], fields=["trace"])["trace"])
    turns = [item["order"][row, column] for kind, row, column, _, _ in item["trace"] if kind == 1]
    assert [turn for turn in turns if turn >= 0] == list(range((item["order"] >= 0).sum()))


def test_a_trace_has_whole_costs_only():
    found = mm.solve(costs=[[2, 9], [3, 2]], fields=["trace"])
    assert found["trace"].tolist() == [[0, 0, 0, 0, 4], [1, 0, 0, 0, 4], [0, 1, 0, 3, 2], [0, 0, 1, 9, 2],
                                       [1, 1, 0, 3, 2], [0, 1, 1, 5, 0], [1, 1, 1, 5, 0]]
    with pytest.raises(ValueError, match="whole numbers"):
        mm.solve(costs=[[2, 9], [3.5, 2]], fields=["trace"])


def test_rows_of_tokens_are_scored():
    mazemill("export --size 5 --count 9 --endpoints random --format searchformer --out s.jsonl")
    lines = [json.loads(line) for line in Path("s.jsonl").read_text().splitlines()]
    assert mm.score(lines, [line["reasoning"] + line["plan"] for line in lines])["exact"].all()
    assert mm.score(mm.load("s.jsonl")[3], lines[3]["plan"])["exact"]
    assert mm.score({"text": "SE"}, ["plan", 0, 0, "plan", 1, 0])["valid"]
    assert mm.score({"text": "SE"}, ["R", "plan", "<PATH_END>", "R"])["valid"].tolist() == [True, False, False, True]
    mazemill("export --size 5 --count 9 --endpoints random --format tokens --out t.txt")
    assert mm.score(mm.load("t.txt")[:], Path("t.txt").read_text().splitlines())["exact"].all()


@pytest.mark.parametrize("scale", [None, 3, 17])
def test_an_image_is_the_padded_grid_in_colour(scale):
    batch = mm.Dataset(["wilson", "obstacles"], "5x3", fields=["grid", "image"], pad_to=12, scale=scale)[:4]
    colours = np.array([(255, 255, 255), (0, 0, 0), (0, 255, 0), (255, 0, 0)], np.uint8)
    expected = colours[batch["grid"]].repeat(scale or 1, 1).repeat(scale or 1, 2).transpose(0, 3, 1, 2)
    assert batch["image"].dtype == np.uint8 and np.array_equal(batch["image"], expected)
    assert np.array_equal(mm.solve(batch["grid"], fields=["image"], scale=scale)["image"], expected)


def test_generator_and_layout_are_those_of_the_results():
    generators = ["kruskal:braid=0.5", "obstacles:terrain=hills"]
    batch = mm.Dataset(generators, "4,7", count=3, fields=["generator", "layout"])[:]
    found = rows(f"run --generator {','.join(generators)} --size 4,7 --count 3 --solver astar --out -")
    assert all(batch[name].tolist() == column(found, name) for name in batch)


def numbers(batches):
    return [batch["maze_id"].tolist() for batch in batches]


@pytest.mark.parametrize("count", [1, 2, 63, 64, 65, 1000])
def test_shuffled_batches_have_every_item_once(count):
    data = mm.Dataset(size=2, count=count, fields=["maze_id"])
    whole = numbers(data.batches(7, shuffle=5))
    assert sorted(sum(whole, [])) == list(range(count))
    assert numbers(data.batches(7, start=2, shard=(1, 3), shuffle=5)) == whole[7::3]
    assert sum(numbers(data.batches(3, shuffle=5)), []) == sum(whole, [])
    assert count < 9 or whole != numbers(data.batches(7, shuffle=6))


def test_a_shuffle_is_even_and_needs_no_list():
    data = mm.Dataset(size=2, count=4, fields=["maze_id"])
    orders = collections.Counter(tuple(numbers(data.batches(4, shuffle=seed))[0]) for seed in range(2400))
    assert len(orders) == 24 and 60 < min(orders.values()) and max(orders.values()) < 140
    first = next(mm.Dataset(size=2, count=10**12, fields=["maze_id"]).batches(1000, shuffle=0))["maze_id"]
    assert 0.45e12 < first.mean() < 0.55e12
    with pytest.raises(ValueError, match="count"):
        mm.Dataset().batches(1, shuffle=0)


@pytest.mark.parametrize("groups, world, size", [*itertools.product([1, 2, 3, 4, 6], [1, 2, 3, 4], [1, 2, 3])])
def test_each_rank_sees_each_group_equally_often(groups, world, size):
    data, steps = mm.Dataset(size=list(range(2, 2 + groups)), fields=["maze_id"]), groups * world
    ranks = [numbers(itertools.islice(data.batches(size, shard=(rank, world)), steps)) for rank in range(world)]
    for step, batches in enumerate(zip(*ranks)):
        assert sorted(sum(batches, [])) == list(range(step * world * size, (step + 1) * world * size))
    for rank, batches in enumerate(ranks):
        assert np.bincount(np.ravel(batches) % groups).tolist() == [world * size] * groups
        assert numbers([next(data.batches(size, start=steps - 1, shard=(rank, world)))]) == batches[-1:]
        assert size % groups or [batch[0] // size % world for batch in batches] == [rank] * steps


def test_load_takes_the_parts_as_one_dataset():
    for index in range(3):
        mazemill(f"export --size 6 --count 50 --format jsonl --shard {index}/3 --out parts/{2 - index}.jsonl.gz")
    assert np.array_equal(mm.load("parts")[:]["grid"], mm.Dataset(size=6, count=50)[:]["grid"])
    with pytest.raises(ValueError, match="missing: 1/3"):
        mm.load(["parts/0.jsonl.gz", "parts/2.jsonl.gz"])
