"""Maze files: public ones with known answers, pictures, folders and round trips."""

import shutil
import struct
import zlib
from pathlib import Path

import numpy
import pytest
from common import unwrapped, write_map
from PIL import Image
from support import PUBLIC_MAZES, column, mazemill, needs_public_mazes, parse, rows, table

ROOM = numpy.array([[1, 0, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 0, 1]], dtype=numpy.uint8)


@needs_public_mazes
def test_public_files_give_their_known_answers():
    for known in table(PUBLIC_MAZES / "expected.csv"):
        ends = f"--start {known['start']} --goal {known['goal']}".replace(":", ",")
        flags = ends if known["family"] in ("movingai", "mapf") else ""
        flags += "--wall 1" * known["file"].endswith("SF-unsolvable.csv")  # It has a path only the other way round.
        row, = rows(f"solve '{PUBLIC_MAZES / known['file']}' {flags} --solver bfs --out -")
        assert (row["width"], row["height"], f"{row['start_x']}:{row['start_y']}", row["path_length"] or "-1") == (
            known["width"], known["height"], known["start"], known["shortest_steps"]), known["file"]


@needs_public_mazes
def test_a_sample_of_every_scenario_has_its_published_costs():
    scenarios = list(PUBLIC_MAZES.glob("*/*.scen"))
    assert scenarios
    for scenario in scenarios:
        version, *lines = scenario.read_text().splitlines()
        sample = lines[::len(lines) // 15]
        Path("sample.scen").write_text("\n".join([version, *sample]))
        name = Path(sample[0].split()[1]).name
        shutil.copyfile(scenario.parent / name, name)
        results = rows("solve sample.scen --solver astar,dijkstra,jps,hierarchy --out -")
        assert len(results) == 4 * len(sample)
        for row in results:
            assert float(row["path_cost"] or 0) == pytest.approx(float(row["reference_cost"]), abs=0.01), scenario


def test_scenarios_report_bad_rows_and_differences():
    write_map("maps/a.map", ["..@", "..."])
    queries = ["0 0 1 1 1.41421", "2 0 0 0 2", "0 0 2 1 9", "0 0 7 7 1"]
    Path("maps/a.scen").write_text("version 1.0\n" + "".join(f"0 elsewhere/a.map 3 2 {row}\n" for row in queries))
    done = mazemill("solve maps --out r", 1)
    assert "a.scen: line 3: the start 2,0 is inside a wall" in done.stderr and "line 5" in done.stderr
    assert "1 of 2 for astar" in unwrapped(done.stdout)
    assert column(table("r/results.csv"), "status") == ["solved", "bad-query", "solved", "bad-query"]
    assert '"preparation"' in Path("r/run.json").read_text()
    assert "scenario files use" in mazemill("solve maps --solver bfs", 2).stderr


@pytest.mark.parametrize("form", ["text", "matrix", "png", "movingai", "npy"])
@pytest.mark.parametrize("path_flag", ["", "--solver astar"])
def test_exports_read_back(form, path_flag):
    recipe = "--generator wilson,percolation,obstacles,caves --size 1,1x6,5x1,2,3,11x7 --count 12"
    mazemill(f"export {recipe} --format {form} {path_flag} --out exported")
    scale = {"walls": 1 if form == "npy" else 2, "tiles": 1}
    found = rows(f"solve exported --moves 4 --solver bfs --out - {'--input-format matrix' * (form == 'matrix')}")

    def describe(row, factor):
        width, height = (int(row[side]) * factor + factor - 1 for side in ("width", "height"))
        return width, height, int(row["path_length"] or -1) * factor if row["path_length"] else -1

    expected = [describe(row, scale[row["kind"]]) for row in rows(f"run {recipe} --solver bfs --out -")]
    order = sorted if form == "npy" else list
    assert order(describe(row, 1) for row in found) == order(expected)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I"])
def test_pictures_of_every_depth(mode):
    grey = Image.fromarray((1 - ROOM) * 255)
    (Image.fromarray((1 - ROOM).astype(numpy.int32) * 65535) if mode == "I" else grey.convert(mode)).save("m", "PNG")
    assert column(rows("solve m --solver bfs --out -"), "path_length") == ["4"]


def test_picture_colours():
    def solve(wall, start, goal, status=0, scale=1):
        pixels = numpy.where(ROOM[..., None], wall, (0, 0, 0, 0)).astype(numpy.uint8)
        pixels[1, 1], pixels[1, 2], pixels[2, 3] = start, (0, 0, 255, 255), goal
        Image.fromarray(pixels.repeat(scale, 0).repeat(scale, 1)).save("m.png")
        done = mazemill("solve m.png --solver bfs --out -", status)
        return done.stderr if status else column(parse(done.stdout), "path_length")

    assert solve((0, 0, 0, 255), (0, 255, 0, 255), (255, 0, 0, 255)) == ["3"]
    assert solve((0, 0, 128, 255), (112, 173, 71, 255), (231, 76, 60, 255)) == ["3"]
    assert "at 1,1" in solve((0, 0, 0, 255), (255, 200, 0, 255), (255, 0, 0, 255), 1)
    assert "over a pixel wide" in solve((0, 0, 0, 255), (0, 255, 0, 255), (255, 0, 0, 255), 1, scale=4)


def test_photographs_and_impossible_headers_are_refused():
    Image.fromarray(numpy.random.default_rng(0).integers(0, 256, (40, 40, 3), dtype=numpy.uint8)).save("photo.png")
    assert "photograph" in mazemill("solve photo.png", 1).stderr
    for side, message in ((30_000, "more than"), (90_000, "past the limit")):
        data = Path("photo.png").read_bytes()
        header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
        Path("huge.png").write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
        assert message in mazemill("solve huge.png", 1).stderr
    Path("huge.map").write_text("type octile\nheight 900000\nwidth 900000\nmap\n..\n")
    assert "the map has 1 row" in mazemill("solve huge.map", 1).stderr


def test_a_folder_is_its_maze_files_in_order():
    Path("f/b").mkdir(parents=True)
    for name in ("f/c.png", "f/a", "f/b/z.csv"):
        Path(name).write_text("2 1 3\n0 0 0\n")
    Path("f/README.md").write_text("# Mazes\n\nThese are for the course.\n")
    done = mazemill("solve f --solver bfs --out -")
    assert column(parse(done.stdout), "source") == ["f/a", "f/b/z.csv", "f/c.png"]
    assert "README.md" in done.stderr and done.stderr.count("taken for wall") == 1


def test_wall_says_which_numbers_of_an_array_are_walls():
    numpy.save("m.npy", [1 - ROOM])
    assert column(rows("solve m.npy --wall 0 --solver bfs --out -"), "path_length") == ["4"]
    assert "say which is wall with --wall 1 or --wall 0" in mazemill("solve m.npy --out -", 1).stderr


def test_a_tile_array_beside_an_export_of_wall_mazes_stays_tiles():
    mazemill("export --size 2x1 --count 1 --format npy --out a")
    numpy.save("a/mine.npy", [ROOM])
    assert column(rows("solve a/mine.npy --solver bfs --out -"), "path_length") == ["4"]


def test_blanks_at_the_edge_of_a_maze_with_no_frame():
    for text, length in (("#S \n## \n#E \n", "4"), ("S # \n  # \n E# \n", "3")):
        Path("m.txt").write_text(text)
        done = mazemill("solve m.txt --solver bfs --out -")
        assert column(parse(done.stdout), "path_length") == [length]
