"""Our own labels score 100% with default settings, and the same with one move spoilt score 0%."""

import itertools
import pickle
import warnings
from pathlib import Path

import mazemill as mm
import numpy as np
import pandas
import pytest
from common import grades, records, save
from support import mazemill

STEPS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1), "7": (-1, -1), "9": (1, -1), "3": (1, 1), "1": (-1, 1)}
OPPOSITE = dict(zip("LURD7931", "RDLU3179"))
FIELDS = ["grid", "solution", "length", "start", "goal", "text", "path"]


def spoil_moves(path, random):
    """One move is turned round. Where there is no path, one move is made."""
    if not isinstance(path, str) or not path:
        return "R"
    at = random.integers(len(path))
    return path[:at] + OPPOSITE[path[at]] + path[at + 1:]


def spoil_masks(masks, grids):
    """The last move is not made. Where there is no path, the goal is marked."""
    return masks ^ (grids == 3)


def forms_of(masks, grids):
    yield masks
    yield np.where(grids == 1, -np.inf, 0.2 + 0.6 * masks)
    yield np.where(masks, 0.3, -2)
    yield np.stack([1 - masks, masks], 1).astype("f4")


def positions(start, path, order):
    return np.cumsum([start, *map(STEPS.get, path)], axis=0)[:, ::order].tolist() if path else None


def answers_in(rows, random):
    """Each way to write a path, as pairs of the right answers and the spoilt ones."""
    for prefix, order in itertools.product(["", "text_"], [None, 1, -1]):
        paths = [row[prefix + "path"] for row in rows]
        starts = [row[prefix + "start"] for row in rows]
        yield [[positions(start, path, order) if order else path for start, path in zip(starts, some)]
               for some in (paths, [spoil_moves(path, random) for path in paths])]


def require_all_and_none(right, spoilt):
    assert right["exact"].all() and right["optimal"].all() and (right["progress"] == 1).all()
    assert not spoilt["valid"].any() and (spoilt["progress"] < 1).all()


@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("generator", ["backtracker", "kruskal:braid=1", "percolation", "obstacles", "rooms"])
def test_on_the_command_line(generator, moves):
    random = np.random.default_rng(moves)
    mazemill(f"generate --generator {generator} --size 7 --count 40 --endpoints random --out mazes")
    sources = ["jsonl", "npy"]
    for form in sources:
        mazemill(f"export mazes --moves {moves} --format {form} --out {form}")
    if moves == 4:
        mazemill("export mazes --format matrix --out matrix")
        sources += ["mazes", "matrix --wall 1"]
    masks, grids = np.load("npy/solutions.npy"), np.load("npy/grids.npy")
    names = []
    for number, pair in enumerate(answers_in(records("jsonl"), random)):
        names.append([f"{number}-right", f"{number}-spoilt"])
        for name, paths in zip(names[-1], pair):
            save(name, [{"maze": maze, "path": path} for maze, path in enumerate(paths)])
    for number, pair in enumerate(zip(forms_of(masks, grids), forms_of(spoil_masks(masks, grids), grids))):
        names.append([f"{number}-right.npy", f"{number}-spoilt.npy"])
        for name, array in zip(names[-1], pair):
            np.save(name, array)
    for source, (right, spoilt) in itertools.product(sources, names):
        assert set(grades(f"{source} {right}")) == {"111"}, (source, right)
        assert set(grades(f"{source} {spoilt}")) == {"000"}, (source, spoilt)


@pytest.mark.parametrize("generator", ["kruskal:braid=1", "obstacles"])
def test_in_the_formats_that_need_a_path(generator):
    warnings.filterwarnings("ignore", ".*1 is taken for wall")
    recipe = f"--generator {generator} --size 7 --count 40 --endpoints random --min-length 3"
    mazemill(f"export {recipe} --format hrm --out h")
    mazemill(f"export {recipe} --format matrix --solver bfs --out m.txt")
    labels = np.load("h/train/all__labels.npy")
    codes = np.loadtxt("m.txt").reshape(labels.shape)
    for sources, right, path, floor in ((["h", "h/train.csv"], labels, 5, 2), (["m.txt"], codes, 4, 0)):
        spoilt = right.copy()
        spoilt[range(40), (right == path).argmax(axis=1)] = floor
        np.save("right.npy", right)
        np.save("spoilt.npy", spoilt)
        for source in sources:
            assert set(grades(f"{source} right.npy")) == {"111"} and set(grades(f"{source} spoilt.npy")) == {"000"}
            batch = mm.load(source)[:]
            require_all_and_none(mm.score(batch, right), mm.score(batch, spoilt))


@pytest.mark.parametrize("moves, solver", [(4, None), (4, "bfs:order=DRUL"), (8, None), (8, "jps")])
@pytest.mark.parametrize("generator", ["wilson", "kruskal:braid=1,obstacles:density=0.3", "percolation", "caves"])
def test_in_python(generator, moves, solver):
    warnings.filterwarnings("ignore", ".*(more answers would be valid|its labels have 8 moves)")
    random = np.random.default_rng(moves)
    options = {"moves": moves, "solver": solver, "fields": FIELDS}
    data = mm.Dataset(generator, [9, "12x8"], count=15, endpoints="random", pad_to=26, **options)
    mazemill(f"export --generator {generator} --size 9,12x8 --count 15 --endpoints random --moves {moves} "
             f"{f'--solver {solver}' if solver else ''} --format jsonl --out rows")
    rows = records("rows")
    for batch in (data[:], mm.load("rows", pad_to=26, fields=FIELDS)[:], mm.solve(data[:]["grid"], wall=1, **options)):
        masks, grids, paths = batch["solution"], batch["grid"], batch["path"]
        spoilt_paths = [spoil_moves(path, random) for path in paths]
        items = [{name: array[i] for name, array in batch.items()} for i in range(len(grids))]
        with_grid = [batch, items, pandas.DataFrame(items)] + [
            {name: batch[name] for name in batch.keys() - left_out}
            for left_out in ({"path", "start", "goal"}, {"solution", "text"})]
        for mazes in with_grid:
            for right, spoilt in zip(forms_of(masks, grids), forms_of(spoil_masks(masks, grids), grids)):
                require_all_and_none(mm.score(mazes, right), mm.score(mazes, spoilt))
        for mazes in [*with_grid, {name: batch[name] for name in batch.keys() - {"grid", "solution"}}]:
            require_all_and_none(mm.score(mazes, paths), mm.score(mazes, spoilt_paths))
        assert (mm.score(batch, paths)["length"] == batch["length"]).all()
        walks = [[positions(start[::-1], path, -1) for start, path in zip(batch["start"], some)]
                 for some in (paths, spoilt_paths)]
        require_all_and_none(mm.score(batch, walks[0]), mm.score(batch, walks[1]))
        assert mm.score(items[0], walks[0][0])["exact"].tolist() is True
        for item, spoilt in zip(items, spoilt_paths):
            require_all_and_none(mm.score(item, item["solution"]), mm.score(item, spoilt))

    spoilt_paths = [spoil_moves(row["path"], random) for row in rows]
    frame = pandas.DataFrame(rows)
    for mazes in (rows, frame, frame.convert_dtypes(), frame.to_dict("list")):
        require_all_and_none(mm.score(mazes, frame["path"]), mm.score(mazes, spoilt_paths))
        assert mm.score(mazes, frame["text_path"], units="tiles")["exact"].all()
        assert mm.score(mazes, spoilt_paths)["length"].tolist() == data[:]["length"].tolist()
    for row, spoilt in zip(rows, spoilt_paths):
        require_all_and_none(mm.score(row, row["path"]), mm.score(row, spoilt))


def test_rows_of_both_rules_of_moves_keep_their_own():
    for moves in (4, 8):
        mazemill(f"export --generator kruskal:braid=1,rooms --size 9 --count 9 --moves {moves} --format jsonl "
                 f"--out {moves}")
    rows = [row | {"maze": number} for number, row in enumerate(records("4") + records("8"))]
    for some in (rows, rows[::-1]):
        save("both", some)
        assert set(grades("both both")) == {"111"}
        assert mm.score(some, [row["path"] for row in some])["exact"].all()
    items = [mm.Dataset("rooms", 9, moves=moves, fields=["text", "path"])[0] for moves in (4, 8)]
    assert mm.score(items, [item["path"] for item in items])["optimal"].all()


def test_a_row_whose_start_is_its_goal():
    Path("m.txt").write_text("S..\n.#.\n..E\n")
    mazemill("export m.txt --goal 0,0 --format jsonl --out a")
    mazemill("export m.txt --format jsonl --out b")
    assert mm.score(records("a")[0], "<a></a>", extract="a")["exact"]
    assert mm.score(records("a") + records("b"), ["", "RRDD"])["exact"].all()


def test_columns_and_chats_as_libraries_hand_them_over():
    class Column:
        """Like Hugging Face's, it is no list and has no tolist()."""

        def __init__(self, values):
            self.values = values

        def __len__(self):
            return len(self.values)

        def __getitem__(self, index):
            return self.values[index]

    mazes = {"text": Column(["S E", "S#E", "S#E", "S#E"])}
    series = pandas.Series(["RR", np.nan, pandas.NA, None], index=[7, 5, 3, 1])
    for replies in (Column(["RR", None, "", "infeasible"]), series, [["right", "right"], [], "none", None]):
        assert mm.score(mazes, replies)["exact"].all()
    chats = [[{"role": "assistant", "content": rf"So: \boxed{{{span}}}"}] for span in ("R -> R", "none", "", "R")]
    assert mm.score(mazes, chats, extract="boxed")["valid"].tolist() == [True, True, False, False]
    whole = [{"role": "user", "content": "L"}, {"role": "assistant", "content": "RR"}]
    assert mm.score({"text": "S E"}, whole)["exact"].tolist() is True


def test_a_call_is_never_graded_by_what_its_answers_fit():
    item = mm.Dataset(size=4, fields=["text", "path"])[0]
    with pytest.warns(UserWarning, match="units='cells'"):
        assert not mm.score(item, item["path"][::2])["valid"]
    assert mm.score({"text": "S E"}, "(0,0) (1,0) (2,0)", positions="x,y")["valid"]
    assert mm.score({"text": "S E"}, [[0.2, 0.2, 0.2]], threshold=0.2)["valid"]


@pytest.mark.parametrize("write, change", [("generate", "--seed 1"), ("export --format jsonl", "--seed 1"),
                                           ("export --format npy", "--solver dfs")])
def test_a_pickled_load_refuses_a_file_that_has_been_replaced(write, change):
    command = f"{write} --generator kruskal:braid=1 --size 6 --count 9 --out d --force"
    mazemill(command)
    pickled = pickle.dumps(mm.load("d"))
    mazemill(command)
    assert len(pickle.loads(pickled)) == 9
    mazemill(f"{command} {change}")
    with pytest.raises(ValueError, match="has been replaced"):
        pickle.loads(pickled)
