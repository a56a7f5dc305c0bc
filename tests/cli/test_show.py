"""Mazes and searches as text and as pictures."""

from pathlib import Path
from xml.etree import ElementTree

import numpy
import pytest
from PIL import Image
from support import mazemill, table

WALL, START, GOAL, PATH, WHITE = (40, 44, 52), (0, 166, 100), (213, 60, 0), (0, 70, 190), (255, 255, 255)


def pixels(path):
    return numpy.asarray(Image.open(path).convert("RGB")).astype(int)


def box_of(picture, colour):
    """Top, bottom, left and right."""
    rows, columns = numpy.nonzero((picture == colour).all(axis=2))
    return rows.min(), rows.max(), columns.min(), columns.max()


def test_text_has_the_path_and_the_search():
    Path("m.txt").write_text("#######\n#  S E#\n# #####\n#     #\n#######\n")
    assert mazemill("show m.txt --solver bfs,dfs --visited").stdout.splitlines() == [
        "bfs             dfs",
        "path length 2   path length 2",
        "expanded 5      expanded 11",
        "#######         #######",
        "#..SoE#         #..SoE#",
        "# #####         #.#####",
        "#     #         #.....#",
        "#######         #######"]
    big = mazemill("show --size 600")
    assert len(big.stdout) < 100 and "--out" in big.stderr


@pytest.mark.parametrize("generator", ["wilson", "obstacles:density=0"])
def test_cells_darken_in_the_order_expanded_under_a_line_through_their_centres(generator):
    mazemill(f"show --generator {generator} --size 12x1 --visited --out m.png")
    picture = pixels("m.png")
    top, bottom, _, after_start = box_of(picture, START)
    line_top, line_bottom, line_left, line_right = box_of(picture, PATH)
    assert (line_left, line_right) == (after_start + 1, box_of(picture, GOAL)[2] - 1)
    assert line_top - top == bottom - line_bottom > (bottom - top) / 4
    lightness = picture[top, line_left:line_right] @ [0.299, 0.587, 0.114]
    assert (numpy.diff(lightness) <= 0).all() and len(set(lightness)) >= 10


def test_a_path_over_open_ground_is_no_blob():
    mazemill("show --generator obstacles:density=0 --size 400 --solver dfs --out m.png")
    assert 0.2 < (pixels("m.png") == PATH).all(axis=2).mean() < 0.4


def test_an_svg_path_is_one_line_with_a_point_at_each_turn():
    Path("m.txt").write_text("S..#\n##.#\n##.E\n")
    mazemill("show m.txt --out m.svg")
    svg = ElementTree.parse("m.svg").getroot()
    (line,) = svg.findall("{*}polyline")
    points = numpy.array([point.split(",") for point in line.get("points").split()], float)
    assert ((points - points[0]) / 32).tolist() == [[0, 0], [2, 0], [2, 2], [3, 2]] and "bfs" in svg.itertext()


def test_no_solver_is_the_maze_alone():
    Path("m.txt").write_text("S..#\n##.#\n##.E\n")
    assert mazemill("show m.txt --solver none").stdout == "S  #\n## #\n## E\n"
    mazemill("show m.txt --solver none --out m.png")
    assert {colour for _, colour in Image.open("m.png").getcolors()} == {WALL, START, GOAL, WHITE}
    mazemill("show m.txt --solver none --out m.svg")
    assert not "".join(ElementTree.parse("m.svg").getroot().itertext()).strip()
    assert mazemill("show m.txt --solver none,bfs").stdout.splitlines()[3].split() == ["S", "#", "Soo#"]
    assert "--visited: it has no effect" in mazemill("show m.txt --solver none --visited").stderr


def test_a_replay_says_when_it_is_too_large():
    assert mazemill("show --size 512 --solver greedy --out a.html").stderr == ""
    assert "may be slow" in mazemill("show --size 513 --solver greedy --out b.html").stderr
    assert "at most as many cells as 2048x2048" in mazemill("show --size 2049 --solver none --out c.html", 2).stderr
    assert sorted(path.name for path in Path().iterdir()) == ["a.html", "b.html"]


def test_solving_into_the_name_of_a_picture_points_to_show():
    assert "'show' that draws" in mazemill("run --size 4 --count 1 --out answer.png").stderr


def test_a_rows_maze_is_shown_by_the_options_of_its_run():
    options = "--generator kruskal,prim --size 5,9 --count 20 --endpoints random --solver bfs"
    mazemill(f"run {options} --out r")
    assert "all its options for generating" in mazemill("show r --maze 65", 2).stderr
    assert f"path length {table('r/results.csv')[65]['path_length']}\n" in mazemill(f"show {options} --maze 65").stdout
