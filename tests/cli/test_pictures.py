"""Pictures: drawings on a lattice, those with none, the five formats, and either way round."""

from pathlib import Path

import drawings
import numpy
import pytest
from PIL import Image, ImageDraw, ImageOps
from support import PROGRAM, ROOT, mazemill, parse, rows, untimed

RASTER = numpy.array([[int(tile == "#") for tile in row] for row in (
    "### #######", "#   #     #", "# ### ### #", "#     #   #", "### ### # #", "#     # # #", "####### ###")])
TILES = Image.fromarray((255 - 255 * RASTER).astype(numpy.uint8))
STEPS = {"tiles": 22, "cells": 10}


def solved(name, flags=""):
    done = mazemill(f"solve {name} {flags} --solver bfs --out -")
    [row] = parse(done.stdout)
    return [int(row[key] or -1) for key in ("width", "height", "path_length")], done.stderr


def lined(ink="black", paper="white", frame=2, pitch=(20, 20)):
    picture = Image.new("RGB", (5 * pitch[0] + 61, 3 * pitch[1] + 61), paper)
    for y, x in numpy.argwhere(RASTER):
        ends = [30 + (place + end) // 2 * step for end in (0, 1) for place, step in zip((x, y), pitch)]
        if (x + y) % 2:
            ImageDraw.Draw(picture).line(ends, ink, frame if x in (0, 10) or y in (0, 6) else 2)
    return picture


def tiled(raster=RASTER, grid=None, wall="black", margin="white"):
    picture = Image.new("RGB", [12 * side + 15 for side in raster.shape[::-1]], margin)
    for (y, x), is_wall in numpy.ndenumerate(raster):
        box = (7 + 12 * x, 7 + 12 * y, 18 + 12 * x + bool(grid), 18 + 12 * y + bool(grid))
        ImageDraw.Draw(picture).rectangle(box, wall if is_wall else "white", grid)
    return picture


@pytest.mark.parametrize("has_light_walls, count, most_refused", [(False, 400, 4), (True, 200, 6)])
def test_seeded_drawings_come_back_as_they_were_drawn(has_light_walls, count, most_refused):
    outcomes = drawings.outcomes(PROGRAM, range(count), has_light_walls)
    assert outcomes["wrong"] == []
    assert len(outcomes["refused"]) <= most_refused, outcomes["refused"]


@pytest.mark.parametrize("style", [{}, {"ink": "blue"}, {"ink": "silver"}, {"ink": "white", "paper": "black"},
                                   {"ink": "cyan", "paper": "#101030"}, {"frame": 6}, {"pitch": (20, 14)}], ids=str)
def test_thin_walls_in_any_ink_with_a_caption(style):
    picture = lined(**style)
    ImageDraw.Draw(picture).text((40, 5), "Maze no. 1", style.get("ink", "black"))
    picture.save("m.png")
    size, said = solved("m.png")
    assert size == [5, 3, STEPS["cells"]] and "5 × 3 cells, 20" in said and "warning" not in said


@pytest.mark.parametrize("style", [{}, {"grid": "black"}, {"grid": "grey"}, {"grid": "#e0e0e0"}, {"wall": "#2060e0"},
                                   {"margin": "#555555"}], ids=str)
def test_scaled_tiles(style):
    tiled(**style).save("m.png")
    size, said = solved("m.png")
    assert size == [11, 7, STEPS["tiles"]] and "11 × 7 tiles, 12 pixels apart" in said


def test_tiles_with_no_frame_are_reduced_if_they_have_grid_lines_or_no_margin():
    field = numpy.random.default_rng(1).random((9, 12)) < 0.25
    for grid in ("black", "#d8d8d8"):
        tiled(field, grid).save("m.png")
        assert solved("m.png")[0][:2] == [12, 9]
    tiled(field).save("m.png")
    assert "a path could run through its margin" in mazemill("solve m.png", 1).stderr
    assert solved("m.png", "--picture pixels")[0][:2] == [159, 123]
    tiled(field).crop((7, 7, 151, 115)).save("m.png")
    assert solved("m.png")[0][:2] == [12, 9]


def test_marks_in_cells_and_beside_gaps():
    picture = lined()
    ImageDraw.Draw(picture).polygon((92, 94, 108, 94, 100, 110), "green")
    ImageDraw.Draw(picture).ellipse((34, 74, 46, 86), "red")
    picture.save("m.png")
    [row] = rows("solve m.png --solver bfs --out -")
    assert [row[key] for key in ("start_x", "start_y", "goal_x", "goal_y")] == ["3", "2", "0", "2"]


def test_a_mark_of_another_colour_is_a_doubt_only_where_an_end_is_lacking():
    picture = lined()
    ImageDraw.Draw(picture).ellipse((114, 34, 126, 46), "orange")
    ImageDraw.Draw(picture).ellipse((34, 74, 46, 86), "red")
    picture.save("m.png")
    assert "the colour at 4,0 may mark an end" in mazemill("solve m.png", 1).stderr
    assert solved("m.png", "--start 1,0 --picture cells")[0] == [5, 3, 5]


@pytest.mark.parametrize("start, goal, line", [("#c8e6c9", "pink", None), ("green", "red", "red")])
def test_pale_marks_and_those_that_a_drawn_path_joins(start, goal, line):
    picture = lined()
    if line:
        ImageDraw.Draw(picture).line((60, 40, 40, 40, 40, 60, 80, 60, 80, 40, 120, 40), line, 2)
    ImageDraw.Draw(picture).rectangle((34, 74, 46, 86), start)
    ImageDraw.Draw(picture).rectangle((114, 34, 126, 46), goal)
    picture.save("m.png")
    [row] = rows("solve m.png --solver bfs --out -")
    assert [row[key] for key in ("start_x", "start_y", "goal_x", "goal_y")] == ["0", "2", "4", "0"]


def test_walls_wider_than_the_corridors_are_not_read_inside_out():
    widths = [[13, 7] * (side // 2) + [13] for side in RASTER.shape]
    Image.fromarray(numpy.pad(RASTER.repeat(widths[0], 0).repeat(widths[1], 1), 10) == 0).save("m.png")
    assert solved("m.png")[0] == [5, 3, STEPS["cells"]]


def test_small_maps_of_pixels_are_not_reduced_by_chance():
    mazemill("export --generator caves,rooms --size 12,16 --count 100 --endpoints random --format png --out p")
    for name in Path("p").glob("*.png"):
        Image.fromarray(numpy.array(Image.open(name)).any(2)).save(name)
    assert (untimed(rows("solve p --solver bfs --out -"))
            == untimed(rows("solve p --solver bfs --picture pixels --out -")))


def test_an_unclear_wall_is_refused_only_if_the_path_depends_on_it():
    picture = lined()
    ImageDraw.Draw(picture).line((90, 42, 110, 38), "black", 2)
    picture.save("m.png")
    assert solved("m.png")[0] == [5, 3, STEPS["cells"]]
    picture = lined()
    ImageDraw.Draw(picture).line((52, 50, 68, 50), "white", 4)
    ImageDraw.Draw(picture).line((90, 52, 90, 60), "white", 4)
    picture.save("m.png")
    assert "the pixels are unclear at 1 cell, first at 3,1" in mazemill("solve m.png", 1).stderr


def test_given_ends_count_pixels_unless_cells_are_asked_for():
    lined().save("m.png")
    size, said = solved("m.png", "--start 60,35 --goal 100,85")
    assert size[:2] == [161, 121] and size[2] > 125 and "--picture cells reads it as 5 × 3 cells" in said
    assert solved("m.png", "--start 0,0 --goal 1,1 --picture cells")[0] == [5, 3, 2]
    assert solved("m.png", "--picture pixels")[0] == [161, 121, 280]


@pytest.mark.parametrize("name", ["m.png", "m.jpg"])
def test_a_round_maze_is_solved_in_pixels_inside_its_frame(name):
    picture = Image.new("RGB", (600, 600), "white")
    for radius, first, last in ((270, -80, 260), (270, 80, 100), (180, 100, 440), (90, -70, 250)):
        ImageDraw.Draw(picture).arc((300 - radius, 300 - radius, 300 + radius, 300 + radius), first, last, "black", 8)
    picture.resize((200, 200), Image.LANCZOS).save(name)
    done = mazemill(f"solve {name} --solver bfs --out -")
    [row] = parse(done.stdout)
    assert "no square lattice, so it is solved in pixels, inside its frame" in done.stderr
    assert abs(int(row["start_x"]) - 100) < 6 and int(row["start_y"]) < 15 and abs(int(row["goal_y"]) - 100) < 9
    assert int(row["path_length"]) > 400


@pytest.mark.parametrize("name", ["m.bmp", "m.gif", "m.pgm", "m.jpg"])
def test_each_format_is_read_and_its_damage_named(name):
    for scale in (1, 6):
        TILES.resize((11 * scale, 7 * scale), Image.NEAREST).save(name, quality=95)
        assert solved(name)[0] == [11, 7, STEPS["tiles"]]
    assert f"error: {name}: " in mazemill(f"solve {name} --memory 1k", 1).stderr
    whole = Path(name).read_bytes()
    Path(name).write_bytes(whole[:-40])
    assert f"error: {name}: the " in mazemill(f"solve {name}", 1).stderr


@pytest.mark.parametrize("lightest", [1, 15, 255, 1000, 65535])
def test_a_pgm_of_any_depth(lightest):
    greys = (numpy.array(TILES.convert("L")) > 127) * lightest
    header = f" # made by hand\r11# wide\r\n7 {lightest}\n"
    Path("plain.pgm").write_text("P2" + header + " ".join(map(str, greys.flat)))
    Path("raw.pgm").write_bytes(b"P5" + header.encode() + greys.astype(">u2" if lightest > 255 else "u1").tobytes())
    assert solved("plain.pgm")[0] == solved("raw.pgm")[0] == [11, 7, STEPS["tiles"]]
    for last, cause in ((lightest + 1, "the pixel at 10,6 is no number"), ("x", "at 10,6"), ("", "cut off")):
        Path("plain.pgm").write_text("P2" + header + " ".join(map(str, [*greys.flat[:-1], last])))
        assert cause in mazemill("solve plain.pgm", 1).stderr


def test_a_header_that_claims_too_much_is_refused_in_each_format():
    for name, offset, side in (("m.bmp", 18, b"\0\x70\0\0"), ("m.gif", 6, b"\0\x70"), ("m.jpg", 94, b"\x70\0")):
        TILES.save(name)
        data = Path(name).read_bytes()
        Path(name).write_bytes(data[:offset] + side * 2 + data[offset + 2 * len(side):])
        assert "the header claims 28672x28672 pixels" in mazemill(f"solve {name}", 1).stderr
    Path("m.pgm").write_text("P2 90000 90000 255 0 0")
    assert "past the limit" in mazemill("solve m.pgm", 1).stderr


def test_middle_grey():
    greys = numpy.full((3, 3), 254, numpy.uint8)
    greys[0, 1], greys[1, 1] = 0, 205
    for name in ("m.png", "m.pgm"):
        Image.fromarray(greys).save(name)
    Path("plain.pgm").write_text("P2\n# a map\n3 3\n255\n" + " ".join(map(str, greys.flat)))
    ends = "--start 0,0 --goal 2,0 "
    lengths = {"m.pgm": 6, "plain.pgm": 6, "m.pgm --grey floor": 4, "m.png --grey floor": 4, "m.png --grey wall": 6}
    assert {flags: solved(flags, ends)[0][2] for flags in lengths} == lengths
    assert "give --grey wall, as for unknown space" in mazemill(f"solve m.png {ends}", 1).stderr
    assert solved("m.png", "--start 0,0 --goal 0,2")[0][2] == 2


@pytest.mark.parametrize("name, flags", [("m.pgm", ""), ("m.png", "--grey wall")])
@pytest.mark.parametrize("strays", [3, 40])
def test_stray_greys_leave_unknown_space_a_wall(name, flags, strays):
    greys = numpy.full((50, 60), 254, numpy.uint8)
    greys[:, 28:32], greys[0, 5:5 + strays], greys[1, :9] = 205, numpy.arange(strays) * 3 + 90, 0
    Image.fromarray(greys).save(name)
    assert solved(name, f"--start 5,30 --goal 50,30 {flags}")[0] == [60, 50, -1]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_is_read_as_a_viewer_shows_it(orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    lined().save("m.jpg", exif=exif, quality=90)
    ImageOps.exif_transpose(Image.open("m.jpg")).save("m.png")
    tagged, turned = untimed(rows("solve m.jpg m.png --solver bfs --out -"), "source")
    assert tagged == turned


def test_a_harmless_warning_does_not_hide_that_a_jpeg_is_cut_off():
    Path("m.jpg").write_bytes((ROOT / "tests/cases/stray-bytes.jpg").read_bytes()[:-400])
    assert "the JPEG cannot be read" in mazemill("solve m.jpg", 1).stderr


def test_our_own_exports_read_pixel_for_pixel():
    mazes = "--generator rooms,caves,obstacles:density=0.05,division --size 9,60 --count 4 --endpoints random"
    mazemill(f"export {mazes} --format png --out p")
    assert (untimed(rows("solve p --solver bfs --out -"))
            == untimed(rows("solve p --solver bfs --picture pixels --out -")))


def test_a_margin_that_holds_an_end_is_not_cropped():
    picture = Image.new("RGB", (15, 11), "white")
    picture.paste(TILES, (2, 2))
    picture.save("m.png")
    assert solved("m.png")[0] == [11, 7, STEPS["tiles"]]
    picture.putpixel((0, 0), (0, 255, 0))
    picture.save("m.png")
    assert solved("m.png")[0][:2] == [15, 11]


@pytest.mark.parametrize("seed", range(6))
def test_a_puzzle_that_show_draws_reads_back_with_its_ends(seed):
    recipe = f"--generator wilson --size {4 + 9 * seed}x12 --endpoints random --seed {seed}"
    mazemill(f"show {recipe} --solver none --out puzzle.png")
    done = mazemill("solve puzzle.png --paths --out -")
    assert "warning" not in done.stderr
    assert untimed(parse(done.stdout), "source", "generator", "seed") == untimed(
        rows(f"run {recipe} --count 1 --paths --out -"), "source", "generator", "seed")


def test_marks_among_coloured_walls_on_a_dark_ground():
    picture = lined("deepskyblue", "#101018")
    for box, colour in ((54, 54, 66, 66), "lime"), ((114, 34, 126, 46), "red"):
        ImageDraw.Draw(picture).ellipse(box, colour)
    picture.save("m.png")
    done = mazemill("solve m.png --solver bfs --out -")
    assert [parse(done.stdout)[0][key] for key in ("start_x", "start_y", "goal_x", "goal_y")] == ["1", "1", "4", "0"]
    assert "warning" not in done.stderr


@pytest.mark.parametrize("furniture", [[(20, 30, 200, 31)], [(0, 0, 259, 19), (0, 240, 259, 259)]])
@pytest.mark.parametrize("name", ["m.png", "m.jpg"])
def test_a_maze_on_a_page_with_other_long_lines(furniture, name):
    page = Image.new("RGB", (260, 260), "white")
    page.paste(lined(pitch=(30, 30)), (20, 60))
    for box in furniture:
        ImageDraw.Draw(page).rectangle(box, "black")
    page.save(name, quality=90)
    size, said = solved(name)
    assert size == [5, 3, STEPS["cells"]] and "warning" not in said


def test_ends_that_could_be_cells_or_pixels_are_refused():
    lined().save("m.png")
    assert "give --picture cells or --picture pixels" in mazemill("solve m.png --start 1,0 --goal 3,2", 1).stderr
