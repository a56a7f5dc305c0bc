"""`score` grades what models really produce, and a 0% is never our own misreading."""

import csv
import json
from math import comb
from pathlib import Path

import numpy
import pandas
import pytest
from common import HARD, XY_STEPS, amend_record, grades, records, save, unwrapped, write_map
from support import column, mazemill, rows, table, untimed

WALLS = "--generator kruskal:braid=0.5 --size 5x4 --count 12 --endpoints random --min-length 3"


def test_score_tells_valid_optimal_and_exact_apart():
    Path("m.txt").write_text("\n".join(["S..\n.#.\n..E\n"] * 9 + ["S#E\n.#.\n"]))
    paths = ["RRDD", "ddrr", "RLRRDD", "RDRD", "RR", "R?", "", "RRDD", None, ""]
    answers = [(maze, path) for maze, path in enumerate(paths) if path is not None] + [(7, "DDRR")]
    expected = ["111", "110", "100"] + ["000"] * 6 + ["111"]
    Path("a.csv").write_text("Path;Maze\r\n" + "".join(f"{path};{maze}\r\n" for maze, path in answers))
    assert grades("m.txt a.csv") == expected
    Path("quote.csv").write_text('maze,path\n0,"RR\n1,RRDD\n2,"RRDD"\n')
    assert grades("m.txt quote.csv")[:3] == ["000", "111", "111"]
    lines = [json.dumps({"maze": float(maze), "path": path}) for maze, path in answers]
    Path("a.jsonl").write_text("\n".join([*lines, "{broken"]))
    assert grades("m.txt a.jsonl") == expected
    assert column(table("s/scores.csv"), "reason")[7:] == ["answered more than once", "missing", ""]
    Path("a.json").write_text(json.dumps([{"maze": m, "path": p} for m, p in answers], indent=1))
    assert grades("m.txt a.json") == expected
    score = json.loads(Path("s/score.json").read_text())
    assert [score[key] for key in ("total", "valid", "optimal", "exact")] == [10, 4, 3, 2]
    assert score["wrong_by_reason"] == dict.fromkeys([
        "missing", "answered more than once", "malformed", "no path is given, but there is one",
        "a move hits a wall or is not allowed", "the path ends on no goal"], 1)
    assert "the path ends on no goal 1 ( 10.0%)" in unwrapped(mazemill("score m.txt a.json").stdout)


def test_score_takes_arrays_and_an_exports_own_labels():
    mazemill(f"export {HARD} --format npy --out by_bfs")
    mazemill(f"export {HARD} --format hrm --out hard")
    mazemill(f"export {HARD} --format jsonl --solver bfs:order=DLRU --out moves.jsonl")
    assert set(grades("hard hard/train/all__labels.npy")) == set(grades("hard moves.jsonl")) == {"111"}
    assert set(grades("hard by_bfs/solutions.npy")) == set(grades("by_bfs moves.jsonl")) == {"111", "110"}
    masks = numpy.load("by_bfs/solutions.npy").astype(numpy.float32)
    masks[0], masks[1] = 0, 1
    numpy.save("p.npy", masks)
    assert grades("by_bfs p.npy") == ["000"] * 2 + ["111"] * 38
    for array in (masks[:-1], masks[[*range(40), 0]]):
        numpy.save("p.npy", array)
        done = mazemill("score by_bfs p.npy --out none", 1)
        assert f"{len(array)} rows for 40 mazes" in done.stderr and not done.stdout and not Path("none").exists()


def classes(codes, count):
    return numpy.eye(count)[codes] * 9 + numpy.random.default_rng(0).uniform(-7, -1, (*codes.shape, count))


@pytest.mark.parametrize("output", [
    lambda mask, grid: mask - 0.01,
    lambda mask, grid: mask * 8.0 - 4,
    lambda mask, grid: (mask * 1.0000001).astype("float32"),
    lambda mask, grid: (mask * 0.5 - (1 - mask) * 6e-8).astype("float16"),
    lambda mask, grid: numpy.where(mask, numpy.inf, 0.4998).astype("float16"),
    lambda mask, grid: numpy.where(mask, 3, -numpy.inf),
    lambda mask, grid: mask * 4,
    lambda mask, grid: mask * 255,
    lambda mask, grid: mask * (1 + numpy.arange(11) % 4),
    lambda mask, grid: mask[:, None].astype(bool),
    lambda mask, grid: mask.reshape(12, -1),
    lambda mask, grid: classes(mask, 2),
    lambda mask, grid: classes(mask, 2).transpose(0, 3, 1, 2).copy(),
    lambda mask, grid: classes(numpy.choose(grid, [2 + 3 * mask, 1, 3, 4]), 6).reshape(12, -1, 6).astype("float16"),
    lambda mask, grid: numpy.choose(grid, [2 + 3 * mask, 1, 3, 4]) * 1.0000001,
    lambda mask, grid: numpy.where(grid == 0, 4 * mask, grid),
])
def test_a_models_output_is_read_in_any_usual_form(output):
    mazemill(f"export {WALLS} --format npy --out a")
    masks = numpy.load("a/solutions.npy")
    masks[5] = masks[6]
    numpy.save("p.npy", output(masks, numpy.load("a/grids.npy")))
    assert grades("a p.npy") == ["111"] * 5 + ["000"] + ["111"] * 6


@pytest.mark.parametrize("shape", [(12, 11, 9), (12, 4, 5), (12, 9, 11, 3), (9, 11), (12,), (12, 0), (0, 9, 11)])
def test_an_array_of_the_wrong_shape_is_an_error(shape):
    mazemill(f"export {WALLS} --format npy --out a")
    numpy.save("p.npy", numpy.zeros(shape))
    done = mazemill("score a p.npy --out s", 1)
    assert ("(mazes, 9, 11)" if all(shape) else "rows") in done.stderr and not done.stdout
    assert not Path("s").exists()


@pytest.mark.parametrize("generator", ["obstacles:density=0.2", "kruskal:braid=1", "percolation:open=0.9"])
def test_masks_with_diagonals_are_graded_by_the_exports_moves(generator):
    recipe = f"--generator {generator} --size 9 --count 60 --endpoints random"
    mazemill(f"export {recipe} --moves 8 --format npy --out a")
    mazemill(f"export {recipe} --moves 8 --solver greedy --format npy --out greedy")
    assert set(grades("a a/solutions.npy")) == {"111"}
    results = rows(f"run {recipe} --moves 8 --solver greedy,astar --out -")[::2]
    expected = ["11" if row["path_cost"] == row["optimal_cost"] else "10" for row in results]
    assert [grade[:2] for grade in grades("a greedy/solutions.npy")] == expected and "10" in expected
    masks = numpy.load("a/solutions.npy")
    for mask, grid in zip(masks, numpy.load("a/grids.npy")):
        mask.flat[numpy.flatnonzero(mask & (grid == 0))[:3]] = 0
    numpy.save("broken.npy", masks)
    long = [index for index, length in enumerate(numpy.load("a/lengths.npy")) if length > 3]
    broken = grades("a broken.npy")
    assert {broken[index] for index in long[:5]} == {"000"}


@pytest.mark.parametrize("shard", ["", "--shard 1/2"])
def test_rows_keep_their_mazes_after_a_damaged_block(shard):
    mazemill(f"generate --size 150 --count 24 --endpoints random {shard} --out d.mazes")
    mazemill("export d.mazes --format npy --out whole")
    data = Path("d.mazes").read_bytes()
    Path("d.mazes").write_bytes(data[:len(data) // 3] + b"damage" + data[len(data) // 3 + 6:])
    assert "right file" not in mazemill("score d.mazes whole/solutions.npy --out s", 1).stderr
    assert column(table("s/scores.csv"), "exact") == ["1"] * (9 if shard else 21)
    mazemill("export d.mazes --format npy --out part", 1)
    assert "which row is for which maze" in mazemill("score d.mazes part/solutions.npy", 1).stderr
    assert "which row is for which maze" in mazemill("score part whole/solutions.npy", 1).stderr


def test_rows_keep_their_mazes_after_one_with_a_fault():
    Path("m.txt").write_text("S.E\n###\n\nS?E\n###\n\n###\nS.E\n")
    numpy.save("p.npy", [[1, 1, 1, 0, 0, 0], [0] * 6, [0, 0, 0, 1, 1, 1]])
    mazemill("score m.txt p.npy --out s", 1)
    assert [(row["maze"], row["exact"]) for row in table("s/scores.csv")] == [("0", "1"), ("2", "1")]


def two_datasets():
    for seed in range(2):
        mazemill(f"generate --size 6 --count 5 --seed {seed} --out {seed}.mazes")
    return "0.mazes 1.mazes"


def a_scenario():
    write_map("a.map", [".....", ".@...", "....."])
    Path("a.scen").write_text("version 1\n" + "".join(f"0 a.map 5 3 0 {y} {x} {2 - y} 1\n"
                                                      for y in (0, 2) for x in range(5)))
    return "a.scen"


@pytest.mark.parametrize("inputs", [two_datasets, a_scenario])
def test_an_export_whose_ids_repeat_is_numbered_by_position(inputs):
    names = inputs()
    mazemill(f"export {names} --format npy --out a")
    mazemill(f"export {names} --format jsonl --out a.jsonl")
    assert list(numpy.load("a/maze_ids.npy")) == column(records("a.jsonl"), "maze") == (
        [0] * 10 if inputs == a_scenario else [0, 1, 2, 3, 4] * 2)
    save("by_position.jsonl", [{"maze": i, "path": one["path"]} for i, one in enumerate(records("a.jsonl"))][::-1])
    for command in ("a a/solutions.npy", "a a.jsonl", "a by_position.jsonl", "a.jsonl a.jsonl",
                    "a.jsonl a/solutions.npy"):
        assert grades(command) == ["111"] * 10, command
    assert "numbered by position" in mazemill("solve a --out r").stderr
    assert column(table("r/results.csv"), "maze")[::2] == list(map(str, range(10)))
    for source in ("a", "a.jsonl"):
        mazemill(f"solve {source} --out r --force")
        assert column(rows("compare r --format csv"), "queries") == ["10", "10"]
        amend_record("r", complete=False)
        mazemill(f"solve {source} --out r --resume")
        assert len(table("r/results.csv")) == 20


def test_repeated_ids_with_one_answer_short_are_not_guessed_at():
    mazemill(f"export {two_datasets()} --format jsonl --out a.jsonl")
    save("short.jsonl", records("a.jsonl")[1:])
    assert "position in the input" in mazemill("score a.jsonl short.jsonl", 1).stderr
    save("half.jsonl", records("a.jsonl")[5:])
    assert "position in the input" in mazemill("score a.jsonl half.jsonl").stderr


def test_results_of_version_1_0_whose_ids_repeat_can_be_compared_and_resumed():
    mazemill(f"export {a_scenario()} --format npy --out a")
    mazemill("solve a --out r")
    lines = [line.split(",") for line in Path("r/results.csv").read_text().splitlines(keepends=True)]
    Path("r/results.csv").write_text("".join(",".join([*line[:6], "0" if index else line[6], *line[7:]])
                                             for index, line in enumerate(lines)))
    amend_record("r", complete=False)
    mazemill("solve a --out r --resume")
    assert column(rows("compare r --format csv"), "queries") == ["10", "10"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_blank_lines_do_not_hide_the_moves_of_a_jsonl_export(encoding):
    mazemill("export --generator obstacles:density=0.1 --size 6 --count 9 --moves 8 --format jsonl --out a.jsonl")
    Path("b.jsonl").write_text("\n \n" + Path("a.jsonl").read_text(), encoding, newline="\r\n")
    assert grades("b.jsonl a.jsonl") == ["111"] * 9


def test_a_shuffled_export_keeps_its_ids_and_can_be_resumed():
    mazemill("export --size 4 --count 9 --format jsonl --out a.jsonl")
    save("shuffled.jsonl", records("a.jsonl")[::-1])
    assert grades("shuffled.jsonl a.jsonl") == ["111"] * 9
    mazemill("solve shuffled.jsonl --out r")
    amend_record("r", complete=False)
    mazemill("solve shuffled.jsonl --out r --resume")
    assert column(table("r/results.csv"), "maze")[::2] == list("876543210")


@pytest.mark.parametrize("recipe", [WALLS, HARD, "--generator percolation:open=0.9 --size 5 --count 9 --moves 8"])
def test_the_text_fields_fit_the_text(recipe):
    mazemill(f"export {recipe} --format jsonl --out a.jsonl")
    for one in records("a.jsonl"):
        text = one["text"].split("\n")
        x, y = one["text_start"]
        assert text[y][x] == "S"
        for move in one["text_path"]:
            x, y = x + XY_STEPS[move][0], y + XY_STEPS[move][1]
            assert text[y][x] != "#"
        assert [x, y] == one["text_goal"] and text[y][x] == "E"


def test_moves_in_the_other_unit_are_pointed_out():
    mazemill(f"export {WALLS} --format jsonl --out a.jsonl")
    save("tiles.jsonl", [{"maze": one["maze"], "path": one["text_path"]} for one in records("a.jsonl")])
    assert grades("a.jsonl tiles.jsonl --units tiles") == grades("a.jsonl a.jsonl") == ["111"] * 12
    assert "12 more answers would be valid with --units cells" in mazemill("score a.jsonl a.jsonl --units tiles").stderr
    first = records("tiles.jsonl")[0]["path"]
    save("half.jsonl", [{"maze": 0, "path": first[0] + "RDLU"["LURD".index(first[0])] + first}])
    assert grades("a.jsonl half.jsonl --units tiles")[0] == "100"


def test_words_for_no_path():
    Path("m.txt").write_text("\n".join(["S#E\n.#.\n"] * 4))
    Path("a.csv").write_text("maze,path\n0,null\n1,None\n2,\n3,unreachable\n")
    assert grades("m.txt a.csv") == ["111"] * 4


def test_moves_as_people_and_models_spell_them():
    spellings = ["right right down down", "RIGHT,Right, down ,DOWN.", "E E S S", "eess", "east, east, south, south",
                 "RRDD\n", "R\nR\r\nD\tD", "['right', 'right', 'down', 'down']", ["right", "E", "d", "S"],
                 "[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]", "down down left", "go right", "north", "Unreachable."]
    expected = ["111"] * 10 + ["000"] * 4
    Path("m.txt").write_text("\n".join(["S..\n.#.\n#.E\n"] * len(spellings)))
    save("a.jsonl", [{"maze": maze, "path": path} for maze, path in enumerate(spellings)])
    pandas.DataFrame(records("a.jsonl")).to_csv("a.csv")
    assert grades("m.txt a.jsonl") == grades("m.txt a.csv") == expected


def test_extract_takes_the_last_tag():
    replies = ['Say <a>DD</a>? No:\n{"so": 1}\n<a>\nright, right\n</A> Done.', "<a>RR</a> or <a>LL</a>", "RR", "<a>RR"]
    Path("m.txt").write_text("\n".join(["S.E\n###\n"] * 4))
    save("a.jsonl", [{"maze": maze, "path": path} for maze, path in enumerate(replies)])
    with open("a.csv", "w", newline="") as file:
        csv.writer(file).writerows([("maze", "path"), *enumerate(replies)])
    for answers in ("a.jsonl", "a.csv"):
        assert grades(f"m.txt {answers} --extract a") == ["111", "000", "000", "000"]
        assert "there is no <a>...</a>" in table("s/scores.csv")[2]["reason"]


def test_samples_give_pass_at_k():
    Path("m.txt").write_text("\n".join(["S.E\n###\n"] * 4))
    good = [0, 1, 3, 7]
    answers = [{"maze": maze, "sample": sample, "path": "RR" if sample < right else "RLRR" if sample == 6 else "D"}
               for sample in range(7) for maze, right in enumerate(good)]
    save("a.jsonl", answers)
    pandas.DataFrame(answers).to_csv("a.csv", index=False)
    for name in ("a.jsonl", "a.csv"):
        assert "pass@7" in mazemill(f"score m.txt {name} --out s --force").stdout
        assert column(table("s/scores.csv"), "sample") == list("0123456") * 4
        passes = json.loads(Path("s/score.json").read_text())["pass_at_k"]
        assert column(passes, "k") == [1, 2, 3, 4, 5, 7]
        for line in passes:
            for key, counts in (("optimal", good), ("valid", [1, 2, 4, 7])):
                chances = [1 - comb(7 - count, line["k"]) / comb(7, line["k"]) for count in counts]
                assert line[key] == pytest.approx(numpy.mean(chances))
    save("uneven.jsonl", [answers[1], answers[2], answers[2], answers[5], answers[3] | {"path": float("nan")}])
    assert grades("m.txt uneven.jsonl") == ["000", "000", "111"] + ["000"] * 5
    assert [reason[:9] for reason in column(table("s/scores.csv"), "reason")[4:]] == [
        "answered ", "missing", "malformed", "missing"]
    save("named.jsonl", [answer | {"sample": f"reply-{index}"} for index, answer in enumerate(answers[1:])])
    assert "from 6 to 7 samples" in mazemill("score m.txt named.jsonl").stderr


@pytest.mark.parametrize("content", ['{"maze": 0, "prediction": "RR"}\n', '{"0": "RR"}', '["RR"]', "PK\3\4"])
def test_a_file_in_which_no_answer_can_be_found_is_an_error(content):
    Path("m.txt").write_text("S.E\n###\n")
    Path("a").write_text(content)
    assert not mazemill("score m.txt a", 1).stdout


def test_a_jsonl_export_reads_back():
    recipe = "--generator wilson,percolation,obstacles --size 1,1x6,5x1,2,11x7 --count 6"
    mazemill(f"export {recipe} --format jsonl --out a.jsonl")
    expected = untimed(rows(f"run {recipe} --paths --out -"), "source", "generator", "seed")
    lines = [json.dumps(one, sort_keys=True) for one in records("a.jsonl")]
    Path("saved.jsonl").write_text("\r\n\r\n".join(lines), encoding="utf-16", newline="")
    for name in ("a.jsonl", "saved.jsonl", "-"):
        done = mazemill(f"solve {name} --paths --out -", input=Path("a.jsonl").read_text())
        assert untimed(csv.DictReader(done.stdout.splitlines()), "source", "generator", "seed") == expected
    Path("bad.jsonl").write_text("\n".join([lines[0], lines[1][:40], lines[2].replace("S", "?"), lines[3]]))
    done = mazemill("solve bad.jsonl --out r", 1)
    assert "line 2" in done.stderr and "line 3: '?'" in done.stderr
    assert column(table("r/results.csv"), "maze")[::2] == ["0", "3"]


def test_jsonl_needs_no_key_but_its_text():
    save("a.jsonl", [{"text": "S#E\n   "}, {"text": "#####\n#S E#\n#####", "kind": "Walls"}])
    done = mazemill("solve a.jsonl --solver bfs --out r")
    assert column(table("r/results.csv"), "path_length") == ["4", "1"] and 'no "kind"' in done.stderr


def test_jsonl_in_a_folder_is_read_beside_other_mazes():
    mazemill("export --size 3 --count 2 --format jsonl --out f/a.jsonl")
    Path("f/b.txt").write_text("S.E\n")
    assert column(rows("inspect f"), "source") == ["f/a.jsonl", "f/a.jsonl", "f/b.txt"]
