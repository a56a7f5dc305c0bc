"""Positions come as (row, column), sizes as shapes, and options as keywords."""

import warnings
from pathlib import Path

import mazemill as mm
import numpy as np
import pytest
from mazemill._messages import Messages

# No position in these tests is its own mirror image.
GRID = [[0, 2, 0, 1, 0],
        [0, 0, 0, 0, 3]]


def said(call):
    """All that the call raises and warns of."""
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        try:
            call()
        except ValueError as error:
            return str(error)
    return "\n".join(str(one.message) for one in heard)


def run_with(path):
    return mm.run(GRID, solver=lambda *query: path)


@pytest.mark.parametrize("call, words", [
    (lambda: mm.solve(GRID, (0, 3)), "the start (0, 3) is inside a wall"),
    (lambda: mm.solve(GRID, goals=(0, 3)), "the goal (0, 3) is inside a wall"),
    (lambda: mm.solve(GRID, goals=(0, 3), fields=["distance"]), "the goal (0, 3) is inside a wall"),
    (lambda: mm.solve(GRID, (4, 1)), "the start (4, 1) is outside the (2, 5) maze"),
    (lambda: run_with([(1, 0)]), "does not begin at the start (0, 1)"),
    (lambda: run_with([(0, 1), (1, 4)]), "jumps to (1, 4)"),
    (lambda: run_with([(0, 1), (0, 2), (0, 3)]), "move 2 from (0, 2) hits a wall"),
    (lambda: run_with([(0, 1), (0, 2)]), "ends at (0, 2), which is no goal"),
    (lambda: mm.Dataset(size="3x2", pad_to=(4, 9))[0], "the shape (5, 7), which does not fit in (4, 9)"),
    (lambda: mm.Dataset(size="3x2", min_length=9), "min_length=9: no path in a (2, 3) maze"),
    (lambda: mm.Dataset(size=9, max_length=2), "with endpoints='corners'"),
    (lambda: mm.solve(GRID, solver="dfs", moves=8), "give moves=4"),
])
def test_errors_and_warnings(call, words):
    assert words in said(call)


def marked(code, row, column, background):
    tiles = np.array(background)
    tiles[row, column] = code
    return tiles


@pytest.mark.parametrize("answer, reason", [
    ("RR", "move 2 from (0, 2) hits a wall"),
    ("R", "the path ends at (0, 2), which is no goal"),
    ("[(0, 1), (1, 4)]", "the path jumps to (1, 4)"),
    (marked(1, 0, 3, np.zeros((2, 5))), "the tile (0, 3) is a wall"),
    (marked(1, 1, 0, GRID), "the tile (1, 0) is 1, but 0 in the maze"),
])
def test_reasons(answer, reason):
    assert mm.score(GRID, answer)["reason"] == reason


def test_a_resumed_run_names_the_start_that_it_had():
    Path("m.txt").write_text("S..\n..E\n")
    mm.run("m.txt", start=(0, 1), out="r")
    assert "`start` was (0, 1) and is now (0, 2)" in said(lambda: mm.run("m.txt", start=(0, 2), out="r", resume=True))


def test_a_users_words_are_not_taken_for_a_position():
    def search(*query):
        raise KeyError("the start 1,2 `size`")
    assert "the start 1,2 `size`" in said(lambda: mm.run(GRID, solver=search))


def test_advice_in_a_report_is_a_keyword():
    runs = [mm.run(size=16, count=40, solver="bfs") for _ in range(2)]
    assert "use repeat=5 in both" in " ".join(mm.compare(runs, format="table").split())


@pytest.mark.parametrize("option, spelt", [
    (("wall", "0"), "wall=0"), (("wall", "#"), "wall='#'"), (("wall", "01"), "wall='01'"),
    (("start", (1, 3)), "starts=(1, 3)"), (("start", None), "`starts`"),
])
def test_options(option, spelt):
    assert Messages({"start": "starts"}).spell([option]) == spelt
