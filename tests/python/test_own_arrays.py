"""solve and score, on the arrays and answers that people have."""

import mazemill as mm
import numpy as np
import plain
import pytest

FIELDS = ["grid", "solution", "length", "start", "goal", "distance", "actions", "order", "text", "path"]
OPEN = mm.Dataset("obstacles:density=0.35", "13x9", endpoints="random", fields=FIELDS)[0:40]
WALLS = mm.Dataset("kruskal:braid=0.5", "5x4", endpoints="random", min_length=4, fields=FIELDS)[0:20]
CORRIDOR = {"grid": [[2, 0, 0, 0, 3], [1, 1, 0, 1, 1]]}


@pytest.mark.parametrize("kind", ["u1", "i1", ">i2", "u4", "i8", "u8", "f2", "f4", ">f8", "g", "?"])
@pytest.mark.parametrize("layout", [np.asfortranarray, lambda array: np.repeat(array[::-1], 2, axis=2)[::-1, :, ::2]])
def test_any_type_and_strides(kind, layout):
    for wall, grids in ((1, OPEN["grid"] == 1), (0, OPEN["grid"] != 1)):
        given = layout(grids.astype(kind))
        given.flags.writeable = False
        found = mm.solve(given, OPEN["start"], OPEN["goal"], wall=wall, fields=FIELDS)
        assert all(np.array_equal(found[name], OPEN[name]) for name in FIELDS) and (given == grids).all()


def test_marks_and_given_ends_mix():
    assert (mm.solve(OPEN["grid"].astype(float))["solution"] == OPEN["solution"]).all()
    assert mm.solve(CORRIDOR["grid"], starts=(1, 2), fields="path") == {"path": "URR"}
    assert mm.solve(CORRIDOR["grid"], goals=(1, 2), fields="path") == {"path": "RRD"}
    assert mm.solve(CORRIDOR["grid"], goals=[(1, 2), (0, 0), (0, 1)])["length"].tolist() == [3, 0, 1]
    assert mm.solve(CORRIDOR["grid"], goals=[[(0, 4), (1, 2)]])["goal"].tolist() == [[1, 2]]
    assert mm.solve(np.empty((0, 3, 4)))["grid"].shape == (0, 3, 4)
    assert mm.solve(CORRIDOR["grid"], np.empty((0, 2)))["length"].shape == (0,)


def test_a_picture_and_diagonals():
    assert mm.solve([[255, 0, 255], [255, 255, 255]], (0, 0), (0, 2), wall=0, fields="path") == {"path": "DRRU"}
    assert mm.solve(np.zeros((3, 3)), (0, 0), (2, 2), moves=8, fields="path") == {"path": "33"}


def test_ends_that_are_guessed_get_a_warning_if_they_matter():
    with pytest.warns(UserWarning, match="give `starts` and `goals`"):
        assert mm.solve(np.zeros((3, 4)))["length"] == 5
    assert mm.solve(np.zeros((1, 3)), goals=(0, 1), fields=["distance"])["distance"].tolist() == [[1, 0, 1]]


@pytest.mark.parametrize("shape", [(1, 9), (9, 1), (8, 8), (3, 64), (5, 67), (150, 160)])
def test_distances_to_many_goals_are_a_plain_searchs(shape):
    grid = np.random.default_rng(0).choice(np.uint8([0, 1, 3]), shape, p=[0.75, 0.2, 0.05])
    grid[0, 0], grid[-1, -1] = 2, 3
    found = mm.solve(grid, fields=["distance", "actions"])
    distance, actions = plain.distance_and_actions(grid)
    assert (found["distance"] == distance).all() and (found["actions"] == actions).all()


def test_distances_in_what_is_or_nearly_is_a_wall_maze():
    random = np.random.default_rng(0)
    grids = np.repeat(mm.Dataset("percolation", ["4x3", "5x4"], pad_to=(10, 11))[0:10]["grid"] == 1, 60, axis=0)
    for grid in grids[::2]:
        grid[random.integers(10), random.integers(11)] ^= True
    goals = np.array([random.choice(np.argwhere(~grid), 2) for grid in grids])
    for grid, ends, distance in zip(grids, goals, mm.solve(grids, goals=goals, fields=["distance"])["distance"]):
        marked = grid.astype(int)
        marked[tuple(ends.T)] = 3
        assert (distance == plain.distance_and_actions(marked)[0]).all()


def forms_of(mask):
    return [mask, mask.astype(bool), 0.8 * mask + 0.1, 1.04 * mask - 0.02, np.where(mask, 0.2, -4).astype("f2"),
            mask[:, None], mask.reshape(len(mask), -1), list(mask), np.stack([1 - mask, mask], 1) * 3.0 - 9,
            np.stack([1 - mask, mask], -1)]


@pytest.mark.parametrize("batch", [OPEN, WALLS], ids=["tiles", "walls"])
def test_the_labels_are_exact_in_every_form(batch):
    for answers in [*forms_of(batch["solution"]), batch["path"], list(batch["path"]), batch["path"].astype(str)]:
        grades = mm.score(batch, answers)
        assert grades["exact"].all() and grades["optimal"].all() and (grades["progress"] == 1).all()
    items = [{name: array[i] for name, array in batch.items()} for i in range(len(batch["grid"]))]
    for mazes in (batch["grid"], {"text": list(batch["text"])}, items):
        assert mm.score(mazes, batch["path"])["exact"].all()
    assert mm.score(items[3], items[3]["solution"])["exact"].shape == ()


def test_exact_is_held_against_the_batchs_own_solution():
    ours, others = (mm.Dataset("kruskal:braid=1", 8, solver=solver, fields=["grid", "solution", "path"])[0:30]
                    for solver in ("bfs:order=DRUL", "bfs"))
    grades = mm.score(ours, others["path"])
    assert grades["optimal"].all() and 0 < grades["exact"].sum() < 30
    assert (grades["exact"] == (ours["path"] == others["path"])).all()


def test_cells_as_units_also_with_padding_and_beside_tile_mazes():
    batch = mm.Dataset("wilson,rooms", [5, 7], pad_to=18, solvable=True, fields=["grid", "solution", "path"])[0:8]
    paths = [path[::2] if index % 4 < 2 else path for index, path in enumerate(batch["path"])]
    assert mm.score(batch, paths, units="cells")["exact"].all()
    with pytest.warns(UserWarning, match="more answers would be valid .*units='cells'"):
        assert mm.score(batch, paths)["valid"].sum() == 4


@pytest.mark.parametrize("answer, progress, reason", [
    ("RRRR", 1, ""),
    ("RRDURR", 1, "not shortest: it costs 6 and the best 4"),
    ("RRR", 0.75, "the path ends at (0, 3), which is no goal"),
    ("RRD", 0.25, "the path ends at (1, 2), which is no goal"),
    ("RDRRR", 0.25, "move 2 from (0, 1) hits a wall"),
    ("[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)]", 1, ""),
    ("[(0, 0), (0, 1), (0, 4)]", 0.25, "the path jumps to (0, 4)"),
    ("[(0, 3), (0, 4)]", 0, "the path does not begin at the start"),
    ("RRRRR", 0.75, "move 5 from (0, 4) hits a wall"),
    ("[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (0, 0)]", 0.75, "the path jumps to (0, 0)"),
    ("RRR?", 0, "malformed: '?' is not a move"),
    (None, 0, "no path is given, but there is one"),
    ("\udc80\0", 0, "malformed: '?' is not a move"),
])
def test_progress_and_reason(answer, progress, reason):
    grades = mm.score(CORRIDOR, [answer])
    assert (grades["progress"][0], grades["reason"][0]) == (progress, reason)


def test_progress_is_at_least_0_and_a_mask_gets_none_past_a_branch():
    assert mm.score([[0, 0, 0, 2, 3]], "LLL")["progress"] == 0
    assert mm.score([[2, 3, 1, 0]], [[1, 1, 0, 1]])["progress"] == 0
    masks = [[[1, 1, 0, 1, 1], [0] * 5], [[1] * 5, [0, 0, 1, 0, 0]], [[0, 1, 1, 1, 1], [0] * 5]]
    assert mm.score([CORRIDOR], masks)["progress"].tolist() == [0.25, 0.5, 0]


def test_labels_with_diagonals_are_exact_too():
    for generator in ("kruskal:braid=1", "obstacles"):
        batch = mm.Dataset(generator, 6, moves=8, fields=["grid", "solution", "path"])[0:40]
        assert mm.score(batch, batch["solution"], moves=8)["exact"].all()
    assert mm.score(batch, batch["path"], moves=8)["exact"].all()
    assert mm.score(WALLS, WALLS["path"], moves=8)["valid"].all()


def test_each_maze_keeps_its_own_goals():
    batch = mm.solve([[0] * 5], [(0, 2), (0, 0), (0, 0)], [[(0, 0), (0, 4)], [(0, 0), (0, 0)], [(0, 0), (0, 2)]])
    assert mm.score(batch, ["RR", "", ""])["optimal"].all()
    assert mm.score({"grid": [[2, 0, 3, 3]], "goal": (0, 1)}, ["R", "RR"])["valid"].tolist() == [True, False]


@pytest.mark.parametrize("count", [2, 3, 6])
def test_several_masks_for_one_item(count):
    item = mm.Dataset("kruskal:braid=1", 5, solver="dfs")[0]
    assert mm.score(item, np.stack([item["solution"]] * count))["exact"].tolist() == [True] * count
    planes = np.stack([1.0 - item["solution"], item["solution"]])
    with pytest.raises(ValueError, match="2 answers, or the classes of one"):
        mm.score(item, planes)
    assert mm.score(item, planes[None])["exact"]
    assert mm.score(item, planes[:, None])["exact"].tolist() == [False, True]


def test_what_could_be_meant_in_two_ways_is_refused_until_it_is_said():
    twos = [[0, 0, 0], [2, 2, 0], [0, 0, 0]]
    with pytest.raises(ValueError, match="give wall=2"):
        mm.solve(twos, (0, 0), (2, 0))
    assert [mm.solve(twos, (0, 0), (2, 0), wall=wall)["length"] for wall in (1, 2)] == [2, 6]

    flipped = {name: WALLS[name][:, ::-1] for name in ("grid", "solution")}
    with pytest.raises(ValueError, match="flipped"):
        mm.score(WALLS | flipped, flipped["solution"])
    assert np.all(mm.score(flipped, flipped["solution"])["exact"])

    logarithms = np.log(0.01 + 0.98 * WALLS["solution"])
    with pytest.raises(ValueError, match="log-probabilities.*threshold=-0.69"):
        mm.score(WALLS, logarithms)
    with pytest.raises(ValueError, match="log-probabilities"):  # No answer is valid, but `progress` would differ.
        mm.score(WALLS, np.where(WALLS["grid"] == 3, -9, logarithms))
    assert np.all(mm.score(WALLS, logarithms, threshold=-0.69)["exact"])
    assert not np.any(mm.score(WALLS, np.full(logarithms.shape, -5.0))["valid"])  # an untrained model's logits

    batch = mm.Dataset("obstacles", 6, solvable=True)[0:3]
    labels = np.where(batch["solution"] * (batch["grid"] == 0), 5, np.choose(batch["grid"], [2, 1, 3, 4]))
    scores = np.eye(6)[labels]
    with pytest.raises(ValueError, match=r"\(mazes, 36, 6\)"):
        mm.score(batch, scores)
    assert mm.score(batch, scores.reshape(3, 36, 6))["exact"].all()


def test_the_field_route_is_an_answer():
    data = mm.Dataset(size=4, endpoints="random", fields=["grid", "solution", "route"])
    assert mm.score(data[0], data[0]["route"])["exact"] and not mm.score(data[0], data[0]["route"][:-1])["valid"]
    assert mm.score(data[0:5], data[0:5]["route"])["exact"].all()


def test_one_cell_does_not_say_that_there_is_no_path():
    assert mm.score({"text": "S #E"}, ["[(5, 5)]", "[(0, 0)]", "[]"])["valid"].tolist() == [False, False, True]


def test_a_wall_that_is_nowhere():
    assert mm.solve([[0, np.nan, 0]], (0, 0), (0, 2), wall=np.nan)["length"] == -1
    with pytest.raises(ValueError, match="no tile is 255"):
        mm.solve([[0, 1, 0]], (0, 0), (0, 2), wall=255)
    assert mm.solve(np.full((2, 2), 255), (0, 0), (1, 1), wall=0)["length"] == 2


def test_a_maze_may_come_more_than_once():
    batch = mm.Dataset(size=4, fields=["text", "path"])[[7, 7, 2, 7]]
    replies = [f"<answer>no</answer> Or: <answer>{', '.join(batch['path'][i])}</answer>" for i in (0, 2, 2)] + ["RR"]
    assert mm.score(batch, replies, extract="answer")["optimal"].tolist() == [True, False, True, False]
    assert mm.score({"text": []}, [])["valid"].shape == (0,)


@pytest.mark.parametrize("mazes", [OPEN, WALLS])
def test_a_batch_that_looks_inverted_asks_for_the_wall(mazes):
    inverted = np.where(mazes["grid"] < 2, 1 - mazes["grid"], mazes["grid"])
    calls = (lambda **wall: mm.solve(inverted, **wall)["solution"],
             lambda **wall: mm.solve(mazes["grid"] != 1, mazes["start"], mazes["goal"], **wall)["solution"])
    for call in calls:
        with pytest.raises(ValueError, match="say which is wall with wall=1 or wall=0"):
            call()
        assert (call(wall=0) == mazes["solution"]).all()
    for call in (lambda: mm.score(inverted, mazes["solution"]), lambda: mm.run(inverted), lambda: mm.show(inverted)):
        with pytest.raises(ValueError, match="wall=0"):
            call()
    assert mm.score(inverted, mazes["solution"], wall=0)["optimal"].all()


def test_crowded_grids_are_solved_if_the_wall_is_given_or_they_are_items():
    batch = mm.Dataset("obstacles:density=0.75", 12)[0:20]
    assert (mm.solve(batch["grid"], wall=1)["length"] == batch["length"]).all()
    assert mm.score(batch, [""] * 20)["valid"].all()


def test_a_lone_start_is_not_taken_for_its_own_goal():
    with pytest.warns(UserWarning, match="the last open cell"):
        assert mm.solve([[2, 0, 0], [1, 1, 0]], wall=1)["length"] == 3
    with pytest.raises(ValueError, match="misread"):
        mm.solve([[1, 1, 1, 1, 1], [1, 1, 2, 1, 1], [1, 1, 1, 1, 1]])
