"""With the real PyTorch, where it is installed."""

import os
import re
import subprocess
import sys
from importlib import import_module

import mazemill as mm
import numpy as np
import pytest
from support import ROOT, mazemill

torch = import_module("torch") if os.environ.get("MAZEMILL_REQUIRE_TORCH") else pytest.importorskip("torch")
FIELDS = ["grid", "length", "start", "actions", "text"]


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
@pytest.mark.parametrize("is_stored", [False, True])
def test_a_loaders_workers_give_the_items_that_the_parent_did(method, is_stored):
    mazemill("generate --size 20 --count 1000 --out d.mazes")
    data = mm.load("d.mazes", fields=FIELDS) if is_stored else mm.Dataset(size=20, count=1000, fields=FIELDS)
    expected = data[:]
    loader = torch.utils.data.DataLoader(data, 300, num_workers=2, multiprocessing_context=method, timeout=300)
    batches = list(loader)
    assert sum((batch["text"] for batch in batches), []) == list(expected.pop("text"))
    for name, array in expected.items():
        assert torch.equal(torch.cat([batch[name] for batch in batches]), torch.from_numpy(array))
    assert mm.score(batches[0], torch.from_numpy(mm.solve(batches[0]["grid"])["solution"]))["exact"].all()


def test_a_loaders_batch_carries_its_moves():
    data = mm.Dataset("kruskal:braid=1,obstacles", 8, count=20, moves=8, pad_to=17, fields=["grid", "solution", "path"])
    batch, = torch.utils.data.DataLoader(data, 40)
    for answers in (batch["solution"], batch["path"]):
        grades = mm.score(batch, answers)
        assert grades["optimal"].all() and grades["exact"].all()


@pytest.mark.parametrize("fields", [["grid", "solution"], ["text"]])
@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_loaders_batch_of_plain_lists_is_turned_round(fields, count):
    data = mm.Dataset(size="4x3", count=count, endpoints="random", fields=[*fields, "start", "goal", "path"])
    items = [{name: np.asarray(value).tolist() for name, value in item.items()} for item in data]
    batch, = torch.utils.data.DataLoader(items, count)
    assert mm.score(batch, batch["path"])["exact"].all()


def test_lists_of_tensors_are_stacked():
    batch = mm.Dataset(size=4, endpoints="random")[0:2]
    lists = {name: list(torch.from_numpy(array)) for name, array in batch.items()}
    assert mm.score(lists, [mask.bfloat16().requires_grad_() for mask in lists["solution"]])["exact"].all()


def test_routes_may_be_tensors():
    batch = mm.Dataset(size=4, endpoints="random", fields=["grid", "route"])[0:5]
    assert mm.score(batch, [torch.from_numpy(route) for route in batch["route"]])["optimal"].all()


def test_an_endless_dataset_takes_a_sampler():
    data = mm.Dataset(size=4)
    batch, = torch.utils.data.DataLoader(data, 8, sampler=range(10**12, 10**12 + 8), num_workers=1)
    logits = (batch["solution"] - 0.7).bfloat16().requires_grad_()
    assert mm.score(data[10**12:10**12 + 8], logits)["exact"].all()


def test_the_example_learns():
    printed = subprocess.check_output([sys.executable, ROOT / "examples/python/train.py", "--steps", "800"], text=True)
    assert float(re.search(r"([\d.]+)% optimal", printed)[1]) > 25


def test_the_path_layer_learns_the_costs():
    said = subprocess.check_output([sys.executable, ROOT / "examples/python/path_layer.py"], text=True)
    first, *_, last = map(int, re.findall(r"(\d+)% of", said))
    assert first < 50 < 80 < last
