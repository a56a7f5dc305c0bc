"""Bad input raises one of Python's own errors, which names the keyword."""

import inspect
import warnings
from pathlib import Path

import mazemill as mm
import numpy as np
import pytest

DATA, ENDLESS = mm.Dataset(size=3, count=5), mm.Dataset(size=3)
GRID = [[2, 0, 1], [1, 0, 3]]


@pytest.mark.parametrize("call, kind, words", [
    (lambda: mm.Dataset("wilsn"), ValueError, "`generator`: .*did you mean 'wilson'"),
    (lambda: mm.Dataset(size=(8, 4)), TypeError, "`size`: .*WIDTHxHEIGHT"),
    (lambda: mm.Dataset(size=0), ValueError, "`size`"),
    (lambda: mm.Dataset(size=[]), ValueError, "`size`: it is empty"),
    (lambda: mm.Dataset(count=True), TypeError, "`count`"),
    (lambda: mm.Dataset(seed=-1), ValueError, "`seed`"),
    (lambda: mm.Dataset(seed=[1, 2]), TypeError, "`seed`"),
    (lambda: mm.Dataset(solvable="no"), TypeError, "`solvable`: it must be True or False"),
    (lambda: mm.Dataset(min_length=9, max_length=8), ValueError, "`min_length` is greater than `max_length`"),
    (lambda: mm.Dataset(distinct=True), ValueError, "needs a `count`"),
    (lambda: mm.Dataset(fields=["grids"]), ValueError, "`fields`: .*did you mean 'grid'"),
    (lambda: mm.Dataset(fields=["distance"], moves=8), ValueError, "`moves`"),
    (lambda: mm.Dataset(size=8, pad_to=16)[0], ValueError, r"`pad_to`: .*\(17, 17\)"),
    (lambda: mm.Dataset("caves", fields=["connections"])[0], ValueError, "no connections"),
    (lambda: mm.Dataset(size=2, split="val", max_draws=50)[0], ValueError, "`max_draws`"),
    (lambda: DATA[5], IndexError, "no index 5"),
    (lambda: DATA[[0, -6]], IndexError, "no index -6"),
    (lambda: DATA[[1, 2**64]], IndexError, "no index"),
    (lambda: DATA[1.0], TypeError, "an index"),
    (lambda: DATA["grid"], TypeError, "an index"),
    (lambda: DATA[[True, False]], TypeError, "an index"),
    (lambda: ENDLESS[-1], IndexError, "endless"),
    (lambda: ENDLESS[3:], IndexError, "needs an end"),
    (lambda: ENDLESS[:10**12], MemoryError, "fewer mazes"),
    (lambda: mm.Dataset(size=4000)[:10**4], MemoryError, "fewer mazes"),
    (lambda: mm.Dataset(size=100, memory="1M")[:50], MemoryError, "fewer mazes"),
    (lambda: mm.Dataset(size=100, count=10**4, distinct=True, memory="2M"), MemoryError, "`memory`"),
    (lambda: DATA.batches(0), ValueError, "`batch_size`"),
    (lambda: DATA.batches(2, shard=(2, 2)), ValueError, "`shard`"),
    (lambda: mm.load("absent.mazes"), FileNotFoundError, "absent.mazes"),
    (lambda: mm.load(__file__), ValueError, "test_bad_calls.py"),
    (lambda: mm.load(3), TypeError, "`path`"),
    (lambda: mm.solve([1, 0]), ValueError, "`grids`: the shape"),
    (lambda: mm.solve([["#"]]), TypeError, "`grids`"),
    (lambda: mm.solve([[0, 0, 0.5]]), ValueError, r"`grids`: maze 0 has 0.5 at \(0, 2\)"),
    (lambda: mm.solve([[0, 0, 257]]), ValueError, r"`grids`: maze 0 has 257 at \(0, 2\)"),
    (lambda: mm.solve(np.uint8([[0, 0, 255]])), ValueError, r"grids`?: maze 0 has 255 at \(0, 2\).*`wall`"),
    (lambda: mm.solve(GRID, (0, 2)), ValueError, r"the start \(0, 2\) is inside a wall"),
    (lambda: mm.solve(GRID, goals=(2**31 - 1, 0)), ValueError, "the goal .* is outside"),
    (lambda: mm.solve(GRID, (-1, 0)), ValueError, "`starts`: -1 is no row"),
    (lambda: mm.solve([GRID] * 2, goals=[(0, 0)] * 3), ValueError, "`goals`: there are 2 grids and 3 goals"),
    (lambda: mm.solve(GRID, solver="dfs", moves=8), ValueError, "moves=4"),
    (lambda: mm.solve(np.zeros((3000, 3000), "u1"), np.zeros((10**5, 2)), (0, 0)), MemoryError, "fewer mazes"),
    (lambda: mm.score(DATA[0:2], ["R"] * 3), ValueError, "`answers`: there are 2 grids and 3 answers"),
    (lambda: mm.score(DATA[0:2], np.zeros((2, 7, 6))), ValueError, r"`answers`: the array's shape is \(2, 7, 6\)"),
    (lambda: mm.score(DATA[0:2], ["R", 5]), TypeError, "`answers`"),
    (lambda: mm.score({"length": 3}, "R"), ValueError, "`batch`: it needs the field"),
    (lambda: mm.score(DATA, ["R"]), TypeError, "`batch`"),
    (lambda: mm.score(GRID, "R", units="moves"), ValueError, "`units`"),
    (lambda: mm.run(min_lenght=3), TypeError, "did you mean 'min_length'"),
    (lambda: mm.run(GRID, size=3), TypeError, "`size`: it is for generated mazes"),
    (lambda: mm.run(resume=True), ValueError, "`out`"),
    (lambda: mm.run(solver=print, timeout=1), ValueError, "`timeout`"),
    (lambda: mm.run(solver=print, moves=8), ValueError, "moves=4"),
    (lambda: mm.run(count=1, out=Path(__file__, "r")), OSError, "test_bad_calls.py"),
    (lambda: mm.compare(mm.run(size=2, count=1).drop(columns="maze")), ValueError, "`results`.*maze"),
    (lambda: mm.compare({}), TypeError, "`results`"),
    (lambda: mm.show(GRID, out="maze.gif"), ValueError, "`out`"),
])
def test_the_error_names_its_cause(call, kind, words):
    with pytest.raises(kind, match=words) as raised:
        call()
    assert "--" not in str(raised.value)


ODD_VALUES = [None, True, -1, 0, 2**31, 2**63, 10**30, 0.5, float("nan"), "", "\0", "\udcff", "\ud800", b"\xff", 1j,
              [], [[]], [None], (1, 2), (2**40, 2**40), {}, {"grid": None}, {"text": 3}, {"text": [""]}, [{}],
              object(), range(0), np.zeros((0, 0)), np.full((2, 2), np.inf), np.zeros((2, 2, 2, 2, 2)), np.array(3),
              np.array("a")]
SOUND_CALLS = {
    "Dataset": (lambda **given: mm.Dataset(**given)[0], mm.Dataset, {"size": 3}),
    "load": (lambda **given: mm.load(**given)[0], mm.load, {"path": "m.txt"}),
    "batches": (lambda **given: next(DATA.batches(**given), None), DATA.batches, {"batch_size": 2}),
    "index": (DATA.__getitem__, DATA.__getitem__, {"index": 0}),
    "slice": (lambda start, stop, step: ENDLESS[start:stop:step], None, {"start": 0, "stop": 2, "step": 1}),
    "solve": (mm.solve, mm.solve, {"grids": GRID}),
    "score": (mm.score, mm.score, {"batch": GRID, "answers": "RDR"}),
    "run": (mm.run, None, {"mazes": GRID, "solver": "bfs", "out": None, "shard": None, "external": None}),
    "show": (mm.show, None, {"mazes": GRID, "solver": "bfs", "out": None, "maze": None, "query": None}),
    "compare": (mm.compare, mm.compare, {"results": "r"}),
}


@pytest.mark.parametrize("name", SOUND_CALLS)
def test_no_value_raises_anything_else(name):
    call, signed, sound = SOUND_CALLS[name]
    Path("m.txt").write_text("S.E\n#.#\n")
    mm.run(size=2, count=2, out="r")
    call(**sound)
    refused = 0
    warnings.simplefilter("ignore")
    for keyword in inspect.signature(signed).parameters if signed else sound:
        for value in ODD_VALUES:
            if (keyword, repr(value)) == ("mazes", "None"):
                continue  # a whole default run
            try:
                call(**sound | {keyword: value})
            except (ValueError, TypeError, IndexError, OSError, MemoryError):
                refused += 1
    assert refused > 20
