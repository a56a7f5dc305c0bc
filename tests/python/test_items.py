"""Dataset and load: an item is what `export` writes, however it is asked for."""

import copy
import itertools
import json
import pickle
import warnings
from pathlib import Path

import mazemill as mm
import numpy as np
import plain
import pytest
from common import write_map
from support import ROOT, mazemill

FILES = {"grid": "grids", "solution": "solutions", "length": "lengths", "start": "starts", "goal": "goals",
         "distance": "distances", "actions": "actions", "order": "orders", "maze_id": "maze_ids"}


def assert_same(one, other):
    assert one.keys() == other.keys()
    for name in one:
        assert np.asarray(one[name]).dtype == np.asarray(other[name]).dtype, name
        assert np.array_equal(one[name], other[name]), name


def flags(options):
    return " ".join(f"--{name.replace('_', '-')} {'' if value is True else value}" for name, value in options.items())


@pytest.mark.parametrize("options", [
    {},
    {"generator": "wilson,kruskal:braid=0.5", "size": "9x5", "seed": 2**64 - 1, "endpoints": "farthest",
     "split": "val"},
    {"generator": "obstacles:density=0.4", "size": 11, "endpoints": "random", "solver": "dfs"},
    {"generator": "wilson", "size": 4, "distinct": True, "endpoints": "balanced", "min_length": 2, "max_length": 7},
], ids=flags)
def test_items_equal_the_export(options):
    mazemill(f"export {flags(options)} --count 70 --fields {','.join(FILES)} --format npy --out a")
    lines = mazemill(f"export {flags(options)} --count 70 --format jsonl --out -").stdout.splitlines()
    exported = {name: np.load(f"a/{file}.npy") for name, file in FILES.items()}
    exported["text"] = np.array([json.loads(line)["text"] for line in lines], object)
    exported["path"] = np.array([json.loads(line)["text_path"] or "" for line in lines], object)
    mazes = {name: value for name, value in options.items() if name != "solver"}
    mazemill(f"generate {flags(mazes)} --count 70 --out d.mazes")
    labels = {"fields": list(exported), "solver": options.get("solver")}
    for data in (mm.Dataset(**mazes, count=70, **labels), mm.Dataset(**mazes, count=70, threads=1, **labels),
                 mm.load("d.mazes", **labels), mm.load(Path("a"), **labels)):
        assert len(data) == len(lines)
        for index in (slice(None), slice(60, 3, -7), slice(5, 5), [69, 0, 0, -1], np.uint8([3]), 17, -2, np.int16(4)):
            assert_same(data[index], {name: array[index] for name, array in exported.items()})
        assert_same(pickle.loads(pickle.dumps(data))[40:50], copy.deepcopy(data)[range(40, 50)])
        assert [item["maze_id"] for item in data] == list(range(len(data)))


@pytest.mark.parametrize("generator", ["backtracker", "wilson:terrain=hills", "wilson:braid=0.5", "rooms"])
def test_a_lone_item_is_what_a_solver_gives_in_a_batch_and_shares_no_memory(generator):
    options = {"endpoints": "random", "split": "val", "fields": ["grid", "solution", "cost", "route", "path", "goal"]}
    solved = mm.Dataset(generator, 9, solver="auto" if "terrain" in generator else "bfs", **options)[0:40]
    items = list(itertools.islice(mm.Dataset(generator, 9, **options), 40))
    for index, item in enumerate(items):
        assert_same(item, {name: array[index] for name, array in solved.items()})


def test_the_default_fields():
    item = mm.Dataset(size="3x2")[0]
    assert {name: (array.dtype.name, array.shape) for name, array in item.items()} == {
        "grid": ("uint8", (5, 7)), "solution": ("uint8", (5, 7)), "length": ("int32", ()), "start": ("int32", (2,)),
        "goal": ("int32", (2,))}
    assert (item["start"].tolist(), item["goal"].tolist()) == ([1, 1], [3, 5])


def test_an_endless_dataset_mixes_its_groups_and_skips_ahead():
    options = {"generator": ["wilson", "caves"], "size": [6, "8x3"], "endpoints": "random", "pad_to": 17}
    endless, finite = mm.Dataset(**options), mm.Dataset(**options, count=10**9)
    for index in (0, 1, 2, 3, 4, 10**9 + 3):
        assert_same(endless[index], finite[index % 4 * 10**9 + index // 4])
    assert_same(endless[2**63 - 3:2**63 - 2], endless[[2**63 - 3]])
    assert endless and len(list(itertools.islice(endless, 5))) == 5
    with pytest.raises(TypeError, match="endless"):
        len(endless)


def test_padding_is_wall_to_the_right_and_below():
    fields = ["grid", "solution", "distance", "actions", "order", "connections", "start", "text"]
    tight, padded = (mm.Dataset(size="4x3", fields=fields, pad_to=pad_to)[0:3] for pad_to in (None, (11, 12)))
    for name, filling in zip(fields, (1, 0, -1, 0, -1, 0)):
        more = (2, 2) if name == "connections" else (4, 3)
        widths = [(0, 0)] * (tight[name].ndim - 2) + [(0, side) for side in more]
        tight[name] = np.pad(tight[name], widths, constant_values=filling)
    assert_same(padded, tight)


def test_mixed_sizes_need_padding_only_to_share_an_array():
    data = mm.Dataset(size=[2, 3])
    assert [item["grid"].shape for item in data.__getitems__([0, 1])] == [(5, 5), (7, 7)]
    assert mm.Dataset(size=[2, 3], fields="length")[0:4]["length"].shape == (4,)
    with pytest.raises(ValueError, match=r"\(5, 5\) and item 1 has \(7, 7\); give `pad_to`"):
        data[0:2]


def test_a_subclass_gets_one_index_at_a_time():
    class Pairs(mm.Dataset):
        def __getitem__(self, index):
            return index, super().__getitem__(index)["length"]
    assert Pairs(size="3x1").__getitems__([4, 7]) == [(4, 2), (7, 2)]


def test_shards_of_batches_cover_everything_once_and_resume():
    data = mm.Dataset(size=3, count=23, fields=["maze_id"])
    shards = [[batch["maze_id"].tolist() for batch in data.batches(4, shard=(rank, 2))] for rank in range(2)]
    assert sorted(sum(shards[0] + shards[1], [])) == list(range(23)) and shards[1][-1] == [20, 21, 22]
    assert [batch["maze_id"].tolist() for batch in data.batches(4, start=1, shard=(1, 2))] == shards[1][1:]
    endless = mm.Dataset(size=3)
    assert_same(next(endless.batches(8, start=10**12)), endless[8 * 10**12:8 * 10**12 + 8])


def test_distances_and_actions_are_a_plain_searchs():
    data = mm.Dataset("all", "7x6", endpoints="random", fields=["grid", "distance", "actions"])
    for item in itertools.islice(data, 60):
        distance, actions = plain.distance_and_actions(item["grid"])
        assert (item["distance"] == distance).all() and (item["actions"] == actions).all()


def test_ends_that_are_given_to_load_are_rows_and_columns_of_the_grid():
    mazemill("generate --size 4x3 --count 2 --out d.mazes")
    mazemill("export d.mazes --format jsonl --out d.jsonl")
    mazemill("export d.mazes --format npy --out a")
    for name in ("d.mazes", "d.jsonl", "a"):
        item = mm.load(name, start=(5, 1), goal=(1, 7))[1]
        assert (item["grid"][5, 1], item["grid"][1, 7], item["start"].tolist()) == (2, 3, [5, 1])
    with pytest.raises(ValueError, match=r"the tile \(2, 1\) cannot be an end"):
        mm.load("d.mazes", start=(2, 1))


@pytest.mark.parametrize("generator", ["kruskal:braid=1", "obstacles"])
@pytest.mark.parametrize("form, solver, moves", [("npy", "bfs:order=DRUL", 4), ("jsonl", "dfs", 4), ("npy", "dfs", 4),
                                                 ("npy", "jps", 8), ("jsonl", "jps", 8)])
def test_an_export_keeps_its_labels(generator, form, solver, moves):
    warnings.filterwarnings("ignore", ".*its labels have 8 moves")
    labels = {"solver": solver, "moves": moves}
    mazemill(f"export --generator {generator} --size 6 --count 30 {flags(labels)} --format {form} --out e")
    assert_same(mm.load("e")[:], mm.Dataset(generator, 6, count=30, **labels)[:])
    assert_same(mm.load("e", solver="bfs", moves=4)[:], mm.Dataset(generator, 6, count=30)[:])


def test_maze_hards_labels_are_kept_and_a_broken_one_is_replaced():
    mazemill("export --generator kruskal:braid=1 --size 6 --count 20 --format hrm --out hrm")
    labels = np.load("hrm/train/all__labels.npy")
    for path in ("hrm/train", "hrm/train.csv"):
        assert mm.score(mm.load(path)[:], labels)["exact"].all()
    labels[3, (labels[3] == 5).argmax()] = 2
    np.save("hrm/train/all__labels.npy", labels)
    with pytest.warns(UserWarning, match="maze 3: a solver replaces its label"):
        batch = mm.load("hrm/train")[:]
    assert mm.score(batch, batch["solution"])["optimal"].all()


def test_a_scenario_has_an_item_for_each_query():
    write_map("m.map", ["...", ".@."])
    Path("m.scen").write_text("version 1\n0 m.map 3 2 0 1 2 1 4\n0 m.map 3 2 0 0 2 0 2\n")
    assert mm.load("m.scen", fields=["path"])[:]["path"].tolist() == ["URRD", "RR"]


def test_a_loaded_dataset_outlasts_a_change_of_folder_and_tells_of_damage(monkeypatch):
    mazemill("generate --size 64 --count 40 --out d.mazes")
    data, file = mm.load("d.mazes"), Path("d.mazes").resolve()
    monkeypatch.chdir("/")
    damaged = bytearray(file.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    file.write_bytes(damaged)
    assert_same(data[[0, 39]], mm.Dataset()[[0, 39]])
    with pytest.raises(ValueError, match="mazes 16 to 31.*damaged"):
        data[20]
    mazemill(f"generate --size 64 --count 40 --seed 1 --out {file} --force")
    with pytest.raises(ValueError, match="replaced"):
        data[0]


def test_load_keeps_the_mazes_that_pass_its_filters():
    mazemill("generate --size 5 --count 200 --out d.mazes")
    lengths = mm.load("d.mazes", fields=["length"])[:]["length"]
    kept = mm.load("d.mazes", fields=["maze_id"], min_length=14)[:]["maze_id"]
    assert kept.tolist() == [maze for maze, length in enumerate(lengths) if length >= 14]
    assert sum(len(mm.load("d.mazes", split=split)) for split in ("train", "val", "test")) == 200


def test_a_version_1_dataset_loads():
    stored = mm.load(ROOT / "tests/frozen/v1.mazes", pad_to=19)
    assert_same(stored[:], mm.Dataset("wilson,obstacles", "5x4,9", count=3, seed=7, endpoints="random", pad_to=19)[:])


def test_what_a_reader_assumes_is_a_warning_at_the_callers_line():
    Path("m.txt").write_text("..#\n#..\n")
    with pytest.warns(UserWarning, match="no ends are marked") as caught:
        assert mm.load("m.txt")[0]["length"] == 3
    assert caught[0].filename == __file__
