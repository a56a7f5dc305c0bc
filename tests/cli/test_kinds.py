"""The kinds of file that people bring: a case of each, arrays of every shape, and which way round they are read."""

import shutil
import subprocess
from pathlib import Path

import either_way
import numpy
import pytest
from PIL import Image
from support import PROGRAM, ROOT, column, mazemill, parse, rows, table, words

CASES = ROOT / "tests" / "cases"
GRID = numpy.load(CASES / "grid-2d.npy")


def answer_in(output):
    [row] = parse(output)
    return [row["width"], row["height"], "{start_x}:{start_y}".format(**row), "{goal_x}:{goal_y}".format(**row),
            row["path_length"]]


def lengths(arguments):
    return column(rows(f"solve {arguments} --solver bfs --out -"), "path_length")


@pytest.mark.parametrize("case", table(CASES / "expected.csv"), ids=lambda case: case["file"])
def test_a_case_of_each_kind(case):
    def is_right(done):
        answer = [case[key] for key in ("width", "height", "start", "goal", "steps")]
        return "warning" not in done.stderr and all(
            known in ("", found or "-1") for known, found in zip(answer, answer_in(done.stdout)))

    command = f"solve '{CASES / case['file']}' {case['flags']} --solver bfs --out -"
    done = subprocess.run(words(command), capture_output=True, text=True)
    if done.returncode == 0:
        assert (case["outcome"] == "costs") == ("taken for costs" in done.stderr)
        assert is_right(done) or (case["file"] == "wall-off-grid.png" and "solved in pixels" in done.stderr)
    else:
        assert case["outcome"] != "solve" and (done.returncode, done.stdout) == (1, "")
        assert f"error: {CASES / case['file']}: " in done.stderr
    if case["settles"]:
        assert is_right(mazemill(f"{command} {case['settles']}"))


def test_seeded_mazes_either_way_round_are_read_rightly_or_refused():
    found = either_way.outcomes(PROGRAM, ".", seed=0, count=1)
    files = sum(len(names) for (way, _), names in found.items() if way == "ordinary")
    assert files > 2000 and found["ordinary", "wrong"] == []
    assert len(found["ordinary", "refused"]) < files / 100 and len(found["inverted", "wrong"]) < files / 100
    assert len(found["inverted", "right"]) > files / 2


@pytest.mark.parametrize("form, density", [("text", 0.8), ("matrix", 0.45)])
def test_exports_of_crowded_or_tiny_fields_read_back(form, density):
    recipe = f"--generator obstacles:density={density},percolation:open=0.2,caves,rooms --size 3,4,6,20 --count 30"
    mazemill(f"export {recipe} --format {form} --out m")
    assert lengths("m") == lengths(f"m --wall '{'#' if form == 'text' else 1}'") and len(lengths("m")) == 480


@pytest.mark.parametrize("array, count", [
    (GRID.astype(bool), 1), (GRID.astype(float), 1), (255 - 255 * GRID, 1), (255 * GRID, 1), (GRID == 0, 1),
    (GRID - 1.5, 1), (numpy.where(GRID, numpy.inf, 1), 1), (numpy.where(GRID, numpy.nan, 0), 1), (GRID + 1, 1),
    ([[GRID]] * 3, 3), (numpy.array([GRID] * 2, bool)[..., None], 2), (numpy.array([GRID] * 3, ">f4", order="F"), 3)])
@pytest.mark.parametrize("save", [numpy.save, numpy.savez, numpy.savez_compressed])
def test_arrays_of_each_shape_order_and_pair_of_values(array, count, save):
    save("m", array)
    assert lengths(next(Path().glob("m.np?"))) == ["16"] * count


def test_an_archive_names_its_mazes_and_their_ends():
    numpy.savez("m", walls=[GRID] * 2, policy=[GRID * 0] * 2, starts=[(0, 3), (1, 1)], goal=(8, 7))
    assert "--array walls or --array policy" in mazemill("solve m.npz", 1).stderr
    assert lengths("m.npz --array walls") == ["16", "13"]
    Path("m.npz").write_bytes(Path("m.npz").read_bytes()[:-30])
    assert "m.npz: the archive is damaged" in mazemill("solve m.npz", 1).stderr


def test_an_archive_that_unpacks_past_the_memory_is_refused():
    numpy.savez_compressed("m", numpy.zeros((3000, 3000), numpy.uint8))
    assert "the most that --memory" in mazemill("solve m.npz --memory 16M", 1).stderr


def test_an_array_that_only_bears_an_exports_name_is_judged():
    numpy.save("grids.npy", [1 - GRID])
    assert lengths("grids.npy") == ["16"]


def test_a_wall_that_a_matrix_lacks_does_not_make_it_all_floor():
    assert "nothing that --wall names" in mazemill(f"solve {CASES / 'grid-2d.npy'} --wall X", 1).stderr


def test_floor_alone_does_not_say_what_is_wall():
    numpy.savetxt("m.txt", [[2, 1, 3], [0, 1, 0], [0, 0, 0]], fmt="%d")
    assert "give --wall too" in mazemill("solve m.txt --floor 1", 1).stderr


@pytest.mark.parametrize("frame, corridor", ["OX", ".#"])
def test_text_whose_floor_frames_corridors_of_wall_is_turned_round(frame, corridor):
    Path("m.txt").write_text("\n".join("".join(frame if tile else corridor for tile in row) for row in GRID))
    assert lengths("m.txt") == lengths(f"m.txt --wall '{frame}'") == ["16"]


@pytest.mark.parametrize("text, cause, flags, length", [
    ("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1", "only its walls join its corners", "--wall 0", "6"),
    ("1 1 1\n1 0 1\n1 1 1", "both its ends at 1,1", "--wall 0", "4"),
    ("S....\n.@@@.\n....E", "--wall @", "--wall @", "6"),
    ("S-@-E\n--@--\n-----", "--wall @", "--wall @", "8"),
    ("SOE\n.O.\n...", "no drawn path", "--wall O", "6"),
    ("#####\n#SXE#\n#.X.#\n#...#\n#####", "no drawn path", "--wall '#X'", "6"),
    ("%%%%%%\n%P.G.%\n%%%%%%", "2 pieces of food", "--floor .", "2"),
    ("3031\n3033\n2333\n0333", "3 is in 11 tiles", "--wall 0 --floor 3 --start-mark 1 --goal-mark 2", "5"),
    ("from (0,2) to (2,2)\n000\n101\n000", "line 1 may state an end", "--start 0,2 --goal 2,2", "2"),
    ("000\n101\n000\n\nstart_row=2", "line 5 may state an end", "--start 0,2 --goal 2,2", "2"),
    ('{"maze": [[0,0,0],[1,0,1],[0,0,0]], "hero": [0,2]}', "no known end", "--start 0,2 --goal 2,2", "2"),
    ('{"maze": [[0,0,0],[1,0,1],[0,0,0]], "meta": {"start": [0,2]}}', "no known end", "--start 0,2 --goal 2,2", "2"),
])
def test_a_doubt_is_refused_until_a_flag_settles_it(text, cause, flags, length):
    Path("m").write_text(text)
    assert cause in mazemill("solve m --out -", status=1).stderr
    assert lengths(f"m {flags}") == [length]


@pytest.mark.parametrize("text, length", [
    ("0 1 0\n0 1 1\n0 0 0", "4"),
    ("0 0 0 0\n1 1 0 0\n0 1 1 0\n0 0 1 0", "6"),
    ("#####\n#SXE#\n#...#\n#####", "2"),
    ("3 4\n0 0\n2 3\n0 0 0 0\n1 1 0 1\n0 0 0 0", "5"),
    ('{"maze": [[0,0,0],[1,0,1],[0,0,0]], "size": [3,3], "source": "a book"}', "4"),
    ('{"maze": [[0,0,0],[1,0,1],[0,0,0]], "player": {"x": 0, "y": 2}, "exit": {"x": 2, "y": 2}}', "2"),
])
def test_what_only_resembles_a_doubt_is_read(text, length):
    Path("m").write_text(text)
    assert lengths("m") == [length]


@pytest.mark.parametrize("scale", [1, 2, 10])
def test_a_picture_with_light_tiles_for_walls(scale):
    Image.fromarray((GRID != 0).repeat(scale, 0).repeat(scale, 1)).save("m.png")
    assert lengths("m.png") == lengths("m.png --wall light") == ["16"]


def test_connections_that_lead_outside_are_refused():
    numpy.save("m.npy", numpy.ones((1, 2, 3, 3), bool))
    assert "maze 0 has 1 in plane 0 at 0,2" in mazemill("solve m.npy", 1).stderr


def test_one_mazes_passages_are_not_taken_for_two_mazes():
    mazemill("export --size 4 --count 1 --format npy --out a")
    numpy.save("m.npy", numpy.load("a/connections.npy")[0])
    assert "its two planes may be one maze's passages" in mazemill("solve m.npy --out -", 1).stderr


@pytest.mark.parametrize("settings, flags, length", [
    ("", "", "6"), ("", "--grey floor", "4"), ("free_thresh: 0.25", "", "4"), ("negate: true", "", "6"),
    ("occupied_thresh: 0.1\nfree_thresh: 0.05", "--grey floor", "6")])
def test_a_robot_map_follows_its_yaml(settings, flags, length):
    greys = numpy.full((3, 3), 254, numpy.uint8)
    greys[0, 1], greys[1, 1] = 0, 205
    Path("maps").mkdir()
    Image.fromarray(255 - greys if "negate" in settings else greys).save("maps/a b.png")
    Path("maps/m.yaml").write_text(f'image: "a b.png"  # beside this\nresolution: 0.05\n{settings}\n')
    assert lengths(f"maps --start 0,0 --goal 2,0 {flags}") == [length]


def test_a_robot_map_names_what_is_wrong_with_it():
    causes = {"free_thresh: low": "m.yaml: line 3: ", "mode: raw": "costs", "": "a.pgm: cannot open"}
    for settings, cause in causes.items():
        Path("m.yaml").write_text(f"image: a.pgm\nresolution: 1\n{settings}\n")
        assert cause in mazemill("solve m.yaml", 1).stderr


def test_a_folder_means_every_maze_in_it():
    Path("f").mkdir()
    for name in ("box.txt", "comb.maz", "grid-2d.npy", "grid.json", "hex-walls.txt", "thin-walls.jpg"):
        shutil.copy(CASES / name, "f")
    Path("f/z.txt").write_text("S.E\n")
    Path("f/settings.json").write_text('{"solvers": ["bfs", "dfs"], "sizes": [[8, 8], [9, 9]]}')
    assert lengths("f") == ["7", "27", "16", "16", "7", "7", "2"]
