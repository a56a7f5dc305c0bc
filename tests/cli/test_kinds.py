"""The kinds of file that people bring: a case of each, arrays of every shape, and what refusals advise."""

import json
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy
import pytest
from PIL import Image
from support import ROOT, column, mazemill, parse, record, rows, table, words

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
    answer = [case[key] for key in ("width", "height", "start", "goal", "steps")]
    command = f"solve '{CASES / case['file']}' {case['flags']} --solver bfs --out -"
    done = subprocess.run(words(command), capture_output=True, text=True)
    if case["outcome"] == "warn":
        assert any("warning" in line and line.endswith(case["says"]) for line in done.stderr.splitlines())
        done = mazemill(f"{command} {case['says']}")
    if case["outcome"] == "refuse" and done.returncode == 1:
        [error] = [line for line in done.stderr.splitlines() if f"error: {CASES}" in line]
        assert case["says"] in error and " --" not in error
    else:
        assert answer_in(done.stdout) == answer and "warning" not in done.stderr


@pytest.mark.parametrize("name, length", [("grid.json", "16"), ("cells.json", "7"), ("m.npz", "16"), ("m.tiff", "16"),
                                          ("planes.npy", "16"), ("colours.npy", "16")])
def test_the_python_in_a_refusal_makes_a_file_that_reads(name, length):
    numpy.savez("m.npz", size=GRID.shape, grid=GRID)
    numpy.save("planes.npy", [[GRID, GRID * 0, GRID * 0]])
    numpy.save("colours.npy", numpy.dstack([255 - 255 * GRID] * 3))
    Image.fromarray(GRID == 0).save("m.tiff")
    odd_name = 'a"b\\' + name
    shutil.copy(name if Path(name).exists() else CASES / name, odd_name)
    said = mazemill(f"solve '{odd_name}'", 1).stderr.splitlines()
    python = [line for line in said if line.startswith("    ")]
    assert len(python) == 3
    subprocess.run([sys.executable, "-c", textwrap.dedent("\n".join(python))], check=True)
    assert lengths(next(Path().glob("maze.*"))) == [length]


def test_ends_that_json_holds_are_not_dropped_in_silence():
    Path("m.json").write_text(json.dumps({"start": [0, 1], "grid": [[0, 0], [0, 0]]}))
    assert "warning: m.json: only the grid is read from JSON" in mazemill("solve m.json --out -").stderr


def test_listed_cells_are_read_with_given_ends():
    assert lengths(f"'{CASES}/walls.num' --start 1,0 --goal 3,3") == ["7"]


@pytest.mark.parametrize("array, count", [
    (GRID.astype(bool), 1), (GRID.astype(float), 1), (255 - 255 * GRID, 1), (255 * GRID, 1), ([[GRID]] * 3, 3),
    (numpy.array([GRID] * 2, bool)[..., None], 2)], ids=["bool", "float", "0-255", "255-0", "Nx1xHxW", "NxHxWx1"])
def test_arrays_of_each_shape(array, count):
    numpy.save("m.npy", array)
    assert lengths("m.npy") == ["16"] * count


def test_an_array_in_which_0_looks_like_the_wall_is_warned_of():
    numpy.save("m.npy", GRID == 0)
    assert "if 1 is open, give --wall 0" in mazemill("solve m.npy --out -").stderr
    assert lengths("m.npy --wall 0") == ["16"]


def test_floor_alone_leaves_1_the_wall_of_an_array_as_of_a_matrix():
    grid = [[2, 1, 3], [0, 1, 0], [0, 0, 0]]
    numpy.save("m.npy", grid)
    numpy.savetxt("m.txt", grid, fmt="%d")
    assert lengths("m.npy --floor 1") == lengths("m.txt --floor 1") == ["6"]
    for name in ("m.npy", "m.txt"):
        assert "warning: --floor" in mazemill(f"solve {name} --floor 1 --out -").stderr


@pytest.mark.parametrize("text, length", [("1111/1111/1011/1011/1011", "7"), ("111/110/111", "4"),
                                          ("11011/11001/11111/10011/10111/10101/10011", "10")])
def test_a_small_field_whose_border_is_nearly_all_open_is_no_framed_maze(text, length):
    Path("m.txt").write_text(text.replace("/", "\n"))
    assert "its corners are 1; if 1 is open, give --wall 0" in mazemill("solve m.txt --out -").stderr
    assert lengths("m.txt --wall 0") == [length]
    Path("m.txt").write_text(text.translate(str.maketrans("01/", "10\n")))
    assert "warning" not in mazemill("solve m.txt --out -").stderr
    assert lengths("m.txt") == [length]


@pytest.mark.parametrize("frame, corridor", ["OX", ".#"])
def test_text_whose_floor_frames_its_walls_is_warned_of(frame, corridor):
    Path("m.txt").write_text("\n".join("".join(frame if tile else corridor for tile in row) for row in GRID))
    flags = f"--wall '{frame}' --floor '{corridor}'"
    assert f"give {flags}" in mazemill("solve m.txt --out -").stderr
    assert lengths(f"m.txt {flags}") == ["16"]


@pytest.mark.parametrize("turns, is_warned", [(0, False), (1, True)])
def test_ends_that_miss_two_wide_gaps_are_warned_of(turns, is_warned):
    numpy.save("m.npy", numpy.rot90(GRID, turns).repeat(2, 0).repeat(2, 1))
    assert ("its border has two gaps" in mazemill("solve m.npy --out -").stderr) == is_warned


@pytest.mark.parametrize("scale", [1, 2, 10])
def test_a_picture_with_light_tiles_for_walls_is_warned_of(scale):
    for name, light in (("light.png", GRID != 0), ("dark.png", GRID == 0)):
        Image.fromarray(light.repeat(scale, 0).repeat(scale, 1)).save(name)
    assert "invert the picture" in mazemill("solve light.png --out -").stderr
    assert "warning" not in mazemill("solve dark.png --out -").stderr


def test_connections_that_lead_outside_are_refused():
    numpy.save("m.npy", numpy.ones((1, 2, 3, 3), bool))
    assert "maze 0 has 1 in plane 0 at 0,2" in mazemill("solve m.npy", 1).stderr


def test_one_mazes_passages_are_not_taken_for_two_mazes_in_silence():
    mazemill("export --size 4 --count 1 --format npy --out a")
    numpy.save("m.npy", numpy.load("a/connections.npy")[0])
    assert "warning: m.npy: its two planes are read as two mazes" in mazemill("solve m.npy --out -").stderr


def test_a_folder_of_new_kinds_is_read_until_a_released_kind_joins_it():
    Path("f").mkdir()
    names = ["box.txt", "comb.maz", "grid-2d.npy", "hex-walls.txt"]
    for name in names:
        shutil.copy(CASES / name, "f")
    assert lengths("f") == ["7", "27", "16", "7"]
    Path("f/z.txt").write_text("S.E\n")
    assert lengths("f") == ["2"]
    assert mazemill("solve f --out -").stderr.count("it is read only with --input-format") == len(names)


@pytest.mark.parametrize("began_in_release_1, sizes", [(True, ["82"]), (False, ["5"])])
def test_a_resumed_run_reads_its_files_as_it_began_to(began_in_release_1, sizes):
    shutil.copy(CASES / "thin-walls.png", ".")
    mazemill("solve thin-walls.png --solver bfs --out r")
    header = Path("r/results.csv").read_text().splitlines(keepends=True)[0]
    unfinished = record("r") | {"complete": False, "committed": {"blocks": 0, "bytes": len(header)}}
    if began_in_release_1:
        del unfinished["reading"]
    Path("r/run.json").write_text(json.dumps(unfinished))
    mazemill("solve thin-walls.png --solver bfs --out r --resume")
    assert column(table("r/results.csv"), "width") == sizes
    assert ("reading" in record("r")) != began_in_release_1
