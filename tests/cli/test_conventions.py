"""How answers are meant is settled once for a file, and their text is read strictly."""

import json
from pathlib import Path

import numpy
import pytest
from common import XY_STEPS, grades, records, save
from support import column, mazemill, table


def prompts(recipe="--size 4 --count 400"):
    mazemill(f"export {recipe} --endpoints random --format jsonl --out a.jsonl")
    return records("a.jsonl")


def answer(paths):
    save("answers.jsonl", [{"maze": maze, "path": path} for maze, path in enumerate(paths)])
    return "a.jsonl answers.jsonl"


def positions(row, prefix, order=1):
    return numpy.cumsum([row[prefix + "start"], *map(XY_STEPS.get, row[prefix + "path"])], axis=0)[:, ::order].tolist()


def read_as():
    return json.loads(Path("s/score.json").read_text())["read_as"]


def test_tile_paths_that_stop_halfway_are_not_taken_for_cells():
    halves = answer(row["text_path"][:row["path_length"]] for row in prompts())
    assert grades(f"{halves} --units cells").count("111") > 40
    assert set(grades(halves)) == {"000"} and read_as() == {"units": "tiles"}


@pytest.mark.parametrize("key, units", [("path", "cells"), ("text_path", "tiles")])
def test_a_poor_models_unit_is_found_and_said(key, units):
    random = numpy.random.default_rng(0)
    command = answer(row[key] if random.random() < 0.1 else "".join(random.choice(list("LURD"), len(row[key])))
                     for row in prompts("--size 6 --count 400 --min-length 4"))
    assert grades(command) == grades(f"{command} --units {units}")
    assert f"read as with --units {units}" in mazemill(f"score {command}").stderr


def test_with_no_evidence_the_unit_is_cells():
    assert set(grades(answer("U" * 20 for _ in prompts()))) == {"000"} and read_as() == {"units": "cells"}


def test_a_file_that_fits_two_conventions_is_asked_about():
    rows = prompts()
    for paths, flag in (([row["path" if row["maze"] % 2 else "text_path"] for row in rows], "--units tiles"),
                        ([positions(row, "", row["maze"] % 2 * 2 - 1) for row in rows], "--positions row,column")):
        done = mazemill(f"score {answer(paths)} --out none", 2)
        assert flag in done.stderr and not done.stdout and not Path("none").exists()
        assert 200 <= grades(f"{answer(paths)} {flag}").count("111") < 260


def test_an_order_that_is_given_is_kept_and_the_other_pointed_out():
    command = answer(positions(row, "text_", -1) for row in prompts("--size 5x3 --count 20 --min-length 4"))
    assert set(grades(f"{command} --units tiles")) == {"111"}
    assert set(grades(f"{command} --positions x,y")) == {"000"}
    assert "20 more answers would be valid with --units tiles and --positions row,column" in mazemill(
        f"score {command} --units cells --positions x,y").stderr


@pytest.mark.parametrize("output, threshold", [
    (lambda mask, walls, noise: numpy.where(walls, -1, 0.1 + 0.8 * mask), "0.5"),
    (lambda mask, walls, noise: numpy.where(walls, -numpy.inf, 0.4 + 0.2 * mask), "0.5"),
    (lambda mask, walls, noise: mask + noise, "0.5"),
    (lambda mask, walls, noise: numpy.where(mask, 0.2, -4), "0"),
    (lambda mask, walls, noise: numpy.where(mask, 0.3, -0.1), "0"),
    (lambda mask, walls, noise: numpy.where(mask, 0.3 + abs(10 * noise), -2) * ~walls, "0"),
])
def test_one_rule_tells_logits_from_probabilities(output, threshold):
    mazemill("export --generator kruskal:braid=0.3 --size 3 --count 9000 --format npy --out a")
    masks, walls = numpy.load("a/solutions.npy"), numpy.load("a/grids.npy") == 1
    noise = numpy.random.default_rng(0).uniform(-0.45, 0.45, masks.shape)
    numpy.save("p.npy", output(masks, walls, noise).astype("f4"))
    assert set(grades("a p.npy")) == {"111"} and read_as() == {"threshold": threshold}
    assert set(grades(f"a p.npy --threshold {threshold}")) == {"111"}


def test_a_threshold_overrides_the_rule():
    mazemill("export --size 4 --count 9 --format npy --out a")
    numpy.save("p.npy", 0.1 + 0.2 * numpy.load("a/solutions.npy"))
    assert set(grades("a p.npy")) == {"000"} and set(grades("a p.npy --threshold 0.3")) == {"111"}
    numpy.save("p.npy", numpy.log(0.1 + 0.8 * numpy.load("a/solutions.npy")))
    assert "--threshold -0.69" in mazemill("score a p.npy", 2).stderr
    assert set(grades("a p.npy --threshold -0.69")) == {"111"}
    assert "must be a number" in mazemill("score a p.npy --threshold nan", 2).stderr


@pytest.mark.parametrize("is_list", [False, True])
def test_whatever_python_dumps_is_read(is_list):
    deep = json.loads("[" * 200 + "]" * 200)
    extras = [float("-inf"), [float("nan"), float("inf")], "\ud83d", "\udc80 \ud83d\u00e9", 10**400, -10**30, deep,
              {"\0": "\0", None: 1e-320}, '": NaN']
    rows = prompts(f"--size 4 --count {len(extras)}")
    save("a.jsonl", [row | {"extra": extra} for row, extra in zip(rows, extras)])
    lines = [{"extra": extra, "maze": row["maze"], "path": f"\ud83d <a>{row['path']}</a>"}
             for row, extra in zip(rows, extras)]
    Path("b").write_text(json.dumps(lines, indent=1)) if is_list else save("b", lines)
    assert grades("a.jsonl b --extract a") == ["111"] * len(extras)


@pytest.mark.parametrize("text, place", [('[{"maze": 0, "path": "R"}\n {"maze": 1}]', "line 2, column 2"),
                                         ('[{"maze": 0, "path": "R"},', "cut off"), ("[] []", "more follows")])
def test_a_broken_list_is_an_error_with_its_place(text, place):
    Path("m.txt").write_text("SE\n")
    Path("a.json").write_text(text)
    assert place in mazemill("score m.txt a.json", 1).stderr


RIGHT = ["down -> down -> right -> right", "D→D→R→R", "**DDRR**", "**down**, **down**, right, right.",
         "<|down|><|down|> <|RIGHT|><|right|>", "(0,0) (0,1) (0,2) (1,2) (2,2)", r"\boxed{DDRR}",
         "**(0, 0) -> (0, 1) -> (0, 2) -> (1, 2) -> (2, 2)**", r"$\boxed{\text{down, down, right, right}}$",
         "[\n[0, 0], [0, 1],\n[0, 2], [1, 2], [2.0,\n2]]"]
MALFORMED = ["-> DDRR", "DDRR ->", "DD -> -> RR", "↓↓→→", "→→", "**DDRR", "D*DRR", "<|down|><|no_wall|>", "<|DDRR|>",
             "<|down", "(0,0) (0,1) DRR", "(0,0) (0,-1)", "(0,0,0)", "(0,0", r"\boxed{RRDD} \boxed{DDRR}",
             "DDRR or RRDD", "not infeasible", "`DDRR`", "go DDRR"]
EMPTY = ["", " \n", ",", ".", "[]", "****", r"\boxed{}", "['']"]


def reasons_of(maze, paths, options=""):
    Path("a.jsonl").write_text("\n".join([maze] * len(paths)))
    mazemill(f"score {answer(paths)} {options} --out s --force")
    return [reason.split(":")[0] for reason in column(table("s/scores.csv"), "reason")]


def test_ordinary_replies_are_read_and_nothing_else():
    spans = RIGHT + MALFORMED + EMPTY
    expected = [""] * len(RIGHT) + ["malformed"] * len(MALFORMED + EMPTY)
    maze = "S#.\n.#.\n..E\n"
    assert reasons_of(maze, [f"<a>U</a> So: <a>{span}</a>" for span in spans], "--extract a") == expected
    assert reasons_of(maze, RIGHT + MALFORMED) == expected[:-len(EMPTY)]


def test_boxed_finds_the_last_box_or_tag():
    replies = [r"\boxed{L} or {rather} $\boxed{\text{R}}$.", r"\boxed{L} <boxed>R</boxed>", r"\boxed{R} \boxed{L",
               r"<boxed>L</boxed> } \boxed{R}", "R", r"\boxed{" * 100_000]
    assert reasons_of("SE\n##\n", replies, "--extract boxed") == [""] * 4 + ["malformed"] * 2


def test_only_the_assistants_last_message_is_read():
    def says(role, content):
        return {"role": role, "content": content}
    chats = [[says("assistant", "<a>R</a>")], says("assistant", [{"type": "text", "text": "<a>R</a>"}]),
             [says("assistant", "<a>L</a>"), says("assistant", "<a>R</a>"), says("tool", "<a>L</a>")],
             [says("user", "<a>R</a>")], [says("user", "<a>R</a>"), says("assistant", None)]]
    assert reasons_of("SE\n##\n", chats, "--extract a") == [""] * 3 + ["malformed"] * 2


def test_an_empty_span_does_not_say_that_there_is_no_path():
    closed = "S#E\n.#.\n"
    assert set(reasons_of(closed, [f"<a>{span}</a>" for span in EMPTY], "--extract a")) == {"malformed"}
    assert set(reasons_of(closed, ["...", "****", [{"role": "assistant", "content": ""}]])) == {"malformed"}
    assert set(reasons_of(closed, ["", None, [], "infeasible", "**Infeasible**."])) == {""}
    assert reasons_of(closed, ["<a>infeasible</a>"], "--extract a") == [""]
    assert reasons_of(closed, ["<a></a>"], "--extract a --goal 0,0") == [""]
