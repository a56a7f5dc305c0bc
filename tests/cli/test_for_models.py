"""Search traces, pictures, tokens and compressed files: what is written, and that it reads back."""

import gzip
import json
from pathlib import Path

import numpy
import plain
import pytest
from common import records, save
from PIL import Image
from support import column, mazemill, rows, untimed

COLOURS = numpy.array([(255, 255, 255), (0, 0, 0), (0, 255, 0), (255, 0, 0)], numpy.uint8)
RECIPE = "--generator kruskal:braid=0.5 --size 6 --count 40 --endpoints random"


def totals(command):
    mazemill(f"score {command} --out scores --force")
    found = json.loads(Path("scores/score.json").read_text())
    return found["valid"], found["optimal"], found["exact"]


def test_the_published_example():
    Path("m.txt").write_text("E..\n.#S\n")
    line = json.loads(mazemill("export m.txt --format searchformer --out -").stdout)
    assert " ".join(line["prompt"]) == "start 2 1 goal 0 0 wall 1 1"
    assert " ".join(line["reasoning"]) == (
        "create 2 1 c0 c3 close 2 1 c0 c3 create 2 0 c1 c2 close 2 0 c1 c2 create 1 0 c2 c1 close 1 0 c2 c1 "
        "create 0 0 c3 c0 close 0 0 c3 c0")
    assert " ".join(line["plan"]) == "plan 2 1 plan 2 0 plan 1 0 plan 0 0"


@pytest.mark.parametrize("recipe", ["obstacles:density=0.3/0.5 --size 10,7x13 --count 700",
                                    "obstacles:density=0.35 --size 30 --count 200",
                                    "kruskal:braid=0.5,rooms --size 9x8 --count 200", "obstacles --size 120 --count 2"])
def test_traces_are_a_plain_searchs(recipe):
    recipe = f"--generator {recipe} --endpoints random --solvable"
    mazemill(f"export {recipe} --format searchformer --out s.jsonl")
    mazemill(f"export {recipe} --format jsonl --out j.jsonl")
    for line, maze in zip(records("s.jsonl"), records("j.jsonl"), strict=True):
        grid = numpy.array([[" #SE".index(symbol) for symbol in row] for row in maze["text"].split("\n")])
        steps, path = plain.astar_steps(grid)
        walls = "".join(f" wall {x} {y}" for y, x in numpy.argwhere(grid == 1).tolist())
        assert line["prompt"] == "start {1} {0} goal {3} {2}{4}".format(*path[0], *path[-1], walls).split()
        assert line["reasoning"] == [token for kind, y, x, g, h in steps
                                     for token in (("create", "close")[kind], str(x), str(y), f"c{g}", f"c{h}")]
        assert line["plan"] == [token for y, x in path for token in ("plan", str(x), str(y))]
        assert (line["maze"], line["text"]) == (maze["maze"], maze["text"])


@pytest.mark.parametrize("options, cause", [("--solver auto", "does not tell its steps"),
                                            ("--solver astar:heuristic=euclidean", "whole numbers"),
                                            ("--generator obstacles:density=0.6", "--solvable"),
                                            ("--generator wilson:terrain=random", "it has costs")])
def test_what_has_no_trace_is_refused(options, cause):
    said = mazemill(f"export --size 8 --count 9 {options} --format searchformer --out s.jsonl", 1).stderr
    assert cause in said and not Path("s.jsonl").exists()


def test_chance_depends_only_on_the_maze_and_the_query():
    recipe = "--generator obstacles:density=0.1 --size 20 --count 400 --endpoints random"
    options = "--solver astar:ties=random/deep --paths --out -"
    mazemill(f"generate {recipe} --out d.mazes")
    found = rows(f"run {recipe} {options} --threads 1")
    assert untimed(found, "source") == untimed(rows(f"solve d.mazes {options} --threads 2"), "source")
    assert column(found[::2], "path") != column(found[1::2], "path")
    assert column(found[::2], "path_length") == column(found[1::2], "path_length")


@pytest.mark.parametrize("also", ["", "--timeout 60"])
def test_an_estimate_that_is_too_high_is_not_held_to_be_optimal(also):
    found = rows(f"run --generator obstacles --size 30 --count 70 --moves 8 --solver astar:heuristic=manhattan/octile "
                 f"--solvable {also} --out -")
    assert {row["status"] for row in found} == {"solved"}
    assert any(float(row["path_cost"]) > float(row["optimal_cost"]) for row in found)


def test_a_straight_line_ties_exactly_with_diagonals():
    found = rows("run --generator obstacles:density=0 --size 2,9,30,77 --count 1 --moves 8 "
                 "--solver astar:heuristic=euclidean --out -")
    assert column(found, "expanded") == column(found, "width")
    Path("m.txt").write_text(".....\n.E...\n.....\n....S\n.....\n")
    assert rows("solve m.txt --moves 8 --solver astar:heuristic=euclidean --out -")[0]["expanded"] == "4"


def test_a_reply_is_graded_from_its_first_plan():
    mazemill(f"generate {RECIPE} --out d.mazes")
    mazemill("export d.mazes --format searchformer --out s.jsonl")
    exported = records("s.jsonl")
    assert totals("s.jsonl s.jsonl") == (40, 40, 40)
    save("turned.jsonl", [dict(reversed(line.items())) for line in exported])
    assert totals("turned.jsonl s.jsonl") == (40, 40, 40)
    for spell, right in [(lambda reasoning, plan: " ".join(reasoning + plan + ["eos"]), 40),
                         (lambda reasoning, plan: reasoning + plan, 40),
                         (lambda reasoning, plan: "My plan is:\n" + " ".join(plan) + ".<|im_end|>", 40),
                         (lambda reasoning, plan: [int(token) if token.isdigit() else token for token in plan], 40),
                         (lambda reasoning, plan: plan[:-3], 0), (lambda reasoning, plan: plan[3:], 0),
                         (lambda reasoning, plan: plan[:-1], 0), (lambda reasoning, plan: reasoning, 0),
                         (lambda reasoning, plan: plan[:3] + reasoning + plan, 0)]:
        save("r.jsonl", [{"maze": line["maze"], "path": spell(line["reasoning"], line["plan"])} for line in exported])
        assert totals("s.jsonl r.jsonl") == (right,) * 3
        assert totals("d.mazes r.jsonl --units cells --positions row,column")[:2] == (right,) * 2


def test_tokens_read_back_and_are_scored():
    mazemill(f"export {RECIPE} --format tokens --solver dfs --out t.txt")
    apart = "source", "generator", "seed"
    assert untimed(rows("solve t.txt --out -"), *apart) == untimed(rows(f"run {RECIPE} --out -"), *apart)
    valid, optimal, exact = totals("t.txt t.txt")
    assert valid == exact == 40 > optimal
    prompts, replies = zip(*(line.split("<PATH_START>") for line in Path("t.txt").read_text().splitlines()))
    Path("prompts.txt").write_text("".join(f"{prompt}<PATH_START>\r\n" for prompt in prompts))
    save("r.jsonl", [{"maze": maze, "path": reply} for maze, reply in enumerate(replies)])
    assert totals("prompts.txt r.jsonl")[:2] == (valid, optimal)
    Path("r.txt").write_text("\n".join(["no idea", "", *replies[2:]]))
    assert totals("t.txt r.txt")[0] == 38
    Path("r.txt").write_text("\n".join(["Replies", *replies]))
    assert "41 rows for 40 mazes" in mazemill("score t.txt r.txt", 1).stderr
    mazemill(f"export {RECIPE} --format tokens --shard 1/2 --out half.txt")
    assert totals("half.txt half.txt") == (20, 20, 20)


@pytest.mark.parametrize("old, new, cause", [("<-->", "<->", "line 1, column 23: <--> was expected"),
                                             ("<--> (", "<--> (9", "not side by side"),
                                             ("<TARGET_START>", "", "<TARGET_START> was expected"),
                                             ("<ORIGIN_START> (", "<ORIGIN_START> (999999", "past the limit")])
def test_a_fault_in_tokens_costs_its_line(old, new, cause):
    Path("t.txt").write_text(mazemill("export --size 3 --count 2 --format tokens --out -").stdout.replace(old, new, 1))
    done = mazemill("solve t.txt --solver bfs --out -", 1)
    assert cause in done.stderr
    assert done.stdout.count("solved") == 1


@pytest.mark.parametrize("scale", [1, 2, 9])
def test_pictures_are_the_grid_in_colour_with_their_answers_beside(scale):
    mazemill(f"export {RECIPE} --format npy --fields grid,image --scale {scale} --out a")
    mazemill(f"export {RECIPE} --format png --scale {scale} --out p")
    mazemill(f"export {RECIPE} --format jsonl --out j.jsonl")
    expected = COLOURS[numpy.load("a/grids.npy")].repeat(scale, 1).repeat(scale, 2)
    assert numpy.array_equal(numpy.load("a/images.npy"), expected.transpose(0, 3, 1, 2))
    for picture, row, line in zip(expected, records("p/metadata.jsonl"), records("j.jsonl"), strict=True):
        assert numpy.array_equal(Image.open(Path("p", row.pop("file_name"))), picture)
        assert row | {"options": line["options"]} == line
    assert len(rows("solve p --solver bfs --out -")) == 40
    assert totals("p/metadata.jsonl j.jsonl") == (40, 40, 40)


def test_a_users_own_metadata_is_not_replaced():
    mazemill(f"export {RECIPE} --format png --out p")
    mazemill(f"export {RECIPE} --format png --out p --force")
    save("p/metadata.jsonl", [{"file_name": "maze-0000000.png", "caption": "mine"}])
    assert "metadata.jsonl: this is in the way" in mazemill(f"export {RECIPE} --format png --out p --force", 1).stderr


@pytest.mark.parametrize("form, name", [("jsonl", "a.jsonl"), ("searchformer", "a.jsonl"), ("tokens", "a"),
                                        ("text", "a.txt"), ("matrix", "a.csv")])
def test_a_name_that_ends_in_gz_is_compressed_and_reads_back(form, name):
    for out in name, f"{name}.gz":
        mazemill(f"export --size 16 --count 600 --format {form} --out {out}")
    packed = Path(f"{name}.gz").read_bytes()
    assert gzip.decompress(packed) == Path(name).read_bytes() and 2 * len(packed) < Path(name).stat().st_size
    assert untimed(rows(f"solve {name}.gz --out -"), "source") == untimed(rows(f"solve {name} --out -"), "source")
    Path(f"{name}.gz").write_bytes(packed[:-9])
    assert "damaged or cut off" in mazemill(f"solve {name}.gz --out -", 1).stderr


def test_a_gz_file_is_read_by_its_content():
    mazemill(f"export {RECIPE} --format jsonl --out plain.jsonl")
    Path("answers").write_bytes(gzip.compress(Path("plain.jsonl").read_bytes()))
    Path("plain.jsonl").rename("plain.jsonl.gz")
    assert totals("plain.jsonl.gz answers") == (40, 40, 40)
