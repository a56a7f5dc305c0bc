"""Costs and the rules of movement, from making and reading mazes to storing, exporting and scoring them."""

import json
import sys
from pathlib import Path

import numpy
import pytest
from common import EXAMPLE_BFS, grades, records, save, write_map
from PIL import Image
from plain import cost_of_route, costs_to_go
from support import ROOT, column, external, mazemill, record, rows, table, untimed

HILLS = "--generator obstacles:terrain=hills,kruskal:braid=1:terrain=random --size 9x7 --count 12 --solvable"
FIELD = "--generator obstacles:terrain=random --size 9x7 --count 12 --endpoints random --solvable"
RULES = [{}, {"cost_rule": "mean"}, {"moves": 8}, {"moves": 8, "diagonal": "cut", "cost_rule": "mean"},
         {"moves": 8, "diagonal": "squeeze", "diagonal_cost": 1}]
DETOUR = "1 9 9\n2 9 5\n3 1 4\n"  # The cheapest path is DDRR, at 10.


def flags(rules):
    return " ".join(f"--{name.replace('_', '-')} {value}" for name, value in rules.items())


def cost_of(text, options="", name="m.txt"):
    Path(name).write_text(text)
    [row] = rows(f"solve {name} {options} --out -")
    return float(row["path_cost"])


def test_terrain_lies_on_the_walls_of_the_same_seed_and_counts_in_the_layout():
    for generator in set(column(rows("inspect --generator all --size 2 --count 1"), "generator")):
        bare, hilly = (rows(f"run --generator {spec} --size 9 --count 4 --split test --solver bfs --paths --out -")
                       for spec in (generator, f"{generator}:terrain=hills"))
        assert not set(column(bare, "layout")) & set(column(hilly, "layout"))
        if generator in ("wilson", "caves", "backtracker"):
            assert column(bare, "path") == column(hilly, "path")


def test_costs_run_from_1_to_the_most_and_hills_are_smooth():
    steps = {}
    for terrain in ("random", "hills"):
        mazemill(f"export --generator obstacles:density=0:terrain={terrain}:max-cost=20 --size 64 --count 3 "
                 f"--format npy --out {terrain}")
        costs = numpy.load(f"{terrain}/costs.npy")
        assert set(costs.flat) == set(range(1, 21))
        steps[terrain] = abs(numpy.diff(costs)).mean()
    assert steps["hills"] < steps["random"] / 5
    assert "no terrain" in mazemill("run --generator wilson:max-cost=3", 2).stderr


def test_the_same_walls_are_in_one_split_under_any_costs():
    def members(spec, split):
        mazemill(f"generate --generator {spec} --size 6 --count 60 --out m.mazes --force")
        return set(column(rows(f"inspect m.mazes --split {split}"), "maze"))

    assert members("wilson:terrain=random", "train") == members("wilson", "train")
    assert 30 < len(members("obstacles:density=0:terrain=random", "train")) < 60
    assert len(rows("inspect --generator wilson:terrain=random --size 2 --count 50 --distinct")) == 50


@pytest.mark.parametrize("rules", RULES, ids=flags)
def test_each_solver_keeps_the_rules_and_the_optimal_ones_find_the_cheapest(rules):
    mazemill(f"export {FIELD} --format npy --out n")
    costs = numpy.load("n/costs.npy")
    results = rows(f"run {FIELD} {flags(rules)} --solver all --paths-as cells --out -")
    for row in results:
        if row["status"] == "gave-up":
            continue
        route = [tuple(map(int, cell.split(":")))[::-1] for cell in row["path"].split()]
        own = costs[int(row["maze"])]
        assert float(row["path_cost"]) == pytest.approx(cost_of_route(own, route, **rules))
        assert float(row["optimal_cost"]) == pytest.approx(costs_to_go(own, route[-1], **rules)[route[0]])
        if row["solver"] in ("dijkstra", "astar", "auto"):
            assert float(row["path_cost"]) == pytest.approx(float(row["optimal_cost"]))
    assert ("jps" in column(results, "solver")) == (rules == {"moves": 8})


def test_a_blind_solver_alone_is_judged_by_its_stretch():
    mazemill(f"run {FIELD} --solver bfs --out r")
    [line] = table("r/summary.csv")
    assert line["solved"] == "12" and float(line["stretch"]) > 1.02


def test_a_rule_that_cannot_be_kept_is_refused_by_name():
    assert "jps cannot keep --diagonal cut" in mazemill(f"run {FIELD} --diagonal cut --solver jps", 2).stderr
    assert "tile mazes" in mazemill("run --generator wilson --diagonal squeeze", 2).stderr
    assert "from 1 to 2" in mazemill("run --diagonal-cost 3", 2).stderr


def test_runs_under_other_rules_are_not_paired():
    for out, options in {"a": "--moves 8", "b": "--moves 8", "c": "--diagonal cut", "d": "--moves 8 --cost-rule mean",
                         "e": "--diagonal-cost 1.5"}.items():
        mazemill(f"run {FIELD} {options} --out {out}")
    assert [rows(f"compare a {other} --format csv")[-1]["unpaired"] for other in "bcde"] == ["0", "12", "12", "12"]
    assert record("c")["options"]["diagonal"] == "cut"
    mazemill(f"run {FIELD} --moves 8 --out c --resume", 2)


def test_only_a_dataset_with_costs_is_of_version_2():
    mazemill(f"generate {HILLS} --endpoints random --out t.mazes")
    mazemill("generate --size 5 --count 2 --out p.mazes")
    assert [Path(name).read_bytes()[8] for name in ("p.mazes", "t.mazes")] == [1, 2]
    assert (untimed(rows("solve t.mazes --paths --out -"), "source")
            == untimed(rows(f"run {HILLS} --endpoints random --paths --out -"), "source"))


@pytest.mark.parametrize("text, options, cost", [
    (DETOUR, "", 10),
    (DETOUR.replace(" ", ""), "", 10),
    (DETOUR.replace(" ", ","), "--cost-rule mean", 8.5),
    ("1.5;inf;1\n0,25;2,5;1\n", "--costs numbers", 3.75),
    ("1 X 1\n2 # 1\n2 2 1\n", "--costs numbers --goal 2,0", 9),
    ("123\n456\n789\n", "--costs numbers --wall 2,6", 26),
    ("1 26 3\n2 6 7\n", "--costs numbers --wall 26", 15),
    ("S.G\n...\n", "--costs .=1,G=3", 4),
    ("[[1, null], [2, 3]]", "--costs numbers", 5),
    ("7 9\n8 5\n6 6\n", "--costs numbers", 19),
    ("1,1\n1.5,9\n1,0.5\n9,1\n2,1\n", "--costs numbers", 5),
    ("1 0 1\n2 2 1\n", "--costs numbers --floor 0", 2),
    ("1 0 1\n2 2 1\n", "--costs numbers --wall 0", 5),
    ("1 -1 1\n2 2 1\n", "--costs numbers --wall=-1", 5),
    ("S.T.\n.WT.\n...E\n", "--costs '.=1,T=0.5,W=4.5'", 4),
    ('{"grid": [[1, 9, 9], [2, 9, 5], [3, 1, 4]]}', "", 10),
])
def test_costs_are_read_as_numbers_or_by_a_table(text, options, cost):
    assert cost_of(text, options) == cost


@pytest.mark.parametrize("text, options, place", [
    ("1 5\n3 nan\n", "--costs numbers", "line 2, column 3: nan at 1,1"),
    ("2 2\n3 4\n5 6\n", "--costs numbers", "this line could be the matrix's size"),
    ("3 X 3\n2 5 7\n9 8 6\n1 2 3\n", "", "could be a size or a row of costs"),
    ("3 2\n1 2\n4 5\n7 8\n", "", "this line could be the matrix's size"),
    ("1,2,3\n4,,6\n", "--costs numbers", "the value at 1,1 is missing"),
    ("123\n4#6\n789\n", "--costs numbers --wall 26", "no tile is 26"),
    ("1 -2\n3 4\n", "--costs numbers", "-2 at 1,0"),
    ("5 6 7\n8 0 9\n", "", "0 at 1,1 may be a wall or cost nothing"),
    ("..T\n.W.\n", "--costs '.=1,T=2'", "line 2, column 2: 'W' at 1,1 has no cost"),
    ("1 2 3\n4 5\n6 7 8\n", "--costs numbers", "line 2"),
])
def test_what_is_no_cost_is_an_error_with_its_place(text, options, place):
    Path("m.txt").write_text(text)
    assert place in mazemill(f"solve m.txt {options} --out -", 1).stderr


def test_floats_and_maps_have_costs_too():
    costs = numpy.random.default_rng(0).random((3, 20, 30)) + 0.01
    costs[:, 5, 3:] = numpy.inf
    numpy.save("f.npy", costs)
    assert [float(cost) for cost in column(rows("solve f.npy --out -"), "path_cost")] == pytest.approx(
        [costs_to_go(grid, (19, 29))[0, 0] for grid in costs])
    write_map("a.map", [".T.", ".@.", "SSS"])
    [row] = rows("solve a.map --costs '.=1,T=7,S=2' --goal 2,0 --start 0,0 --out -")
    assert row["path_cost"] == "8"


def test_queries_are_taken_from_a_csv():
    Path("m.txt").write_text(DETOUR)
    Path("q.csv").write_text("start_x,start_y,goal_x,goal_y\n0,0,2,2\n2,2,0,0\n1,1,1,1\n")
    found = rows("solve m.txt --queries q.csv --out -")
    assert [(row["query"], row["path_cost"]) for row in found] == [("0", "10"), ("1", "7"), ("2", "0")]
    mazemill("generate --size 4 --count 3 --out set.mazes")
    assert "column 'maze'" in mazemill("solve set.mazes --queries q.csv --out r", 1).stderr
    Path("q.csv").write_text("goal_x,goal_y,maze,start_x,start_y\n1,0,2,0,0\n9,9,0,0,0\n0,0,7,0,0\n")
    done = mazemill("solve set.mazes --queries q.csv --solver bfs --out two", 1)
    assert "q.csv: line 3" in done.stderr and "line 4: no maze 7" in done.stderr
    assert [(row["maze"], row["status"]) for row in table("two/results.csv")] == [("0", "bad-query"), ("2", "solved")]


@pytest.mark.parametrize("form", ["npy", "jsonl"])
@pytest.mark.parametrize("mazes, rules", [(FIELD, RULES[0]), (FIELD, RULES[4]), (HILLS, RULES[1]), (HILLS, RULES[3])])
def test_an_export_reads_back_and_its_labels_score_in_full(form, mazes, rules):
    mazes = mazes.replace("obstacles:terrain=hills,", "")
    mazemill(f"export {mazes} {flags(rules)} --format {form} --out e")
    made, read = (rows(f"{command} {flags(rules)} --out -") for command in (f"run {mazes}", "solve e"))
    assert [column(read, name) for name in ("layout", "path_cost")] == [column(made, name)
                                                                        for name in ("layout", "path_cost")]
    assert set(grades("e e/solutions.npy" if form == "npy" else "e e")) == {"111"}


@pytest.mark.parametrize("form", ["tokens", "hrm", "text", "matrix", "png", "movingai"])
def test_a_format_that_cannot_hold_costs_refuses_them(form):
    done = mazemill(f"export --generator wilson:terrain=hills --size 4 --count 1 --format {form} --out e", 1)
    assert "it has costs" in done.stderr and not Path("e").exists()


def test_optimal_means_cheapest():
    Path("m.txt").write_text(DETOUR)
    save("a.jsonl", [{"maze": 0, "sample": sample, "path": path} for sample, path in enumerate(["DDRR", "RRDD", "33"])])
    assert grades("m.txt a.jsonl") == ["111", "100", "000"]
    assert "it costs 27 and the best 10" in table("s/scores.csv")[1]["reason"]
    mazemill("export m.txt --format jsonl --out e.jsonl")
    assert records("e.jsonl")[0]["route"] == [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2]]


@pytest.mark.parametrize("rule", ["enter", "mean"])
def test_only_a_program_that_asks_is_sent_costs(rule):
    programs = (external("heeds", sys.executable, ROOT / "examples/external/dijkstra.py"),
                external("blind", sys.executable, EXAMPLE_BFS))
    results = rows(f"run {HILLS} {' '.join(programs)} --solver heeds,blind --cost-rule {rule} --out -")
    cheapest = {solver: {row["path_cost"] == row["optimal_cost"] for row in results if row["solver"] == solver}
                for solver in ("heeds", "blind")}
    assert cheapest == {"heeds": {True}, "blind": {True, False}} and set(column(results, "status")) == {"solved"}


@pytest.mark.parametrize("rules", RULES, ids=flags)
def test_a_served_solver_gives_the_same_rows(rules):
    dense = FIELD.replace("obstacles", "obstacles:density=0.5").replace("--solvable", "")
    command = f"run {dense} {flags(rules)} --solver astar,greedy --paths --out -"
    assert untimed(rows(f"{command} --timeout 60")) == untimed(rows(command))


def test_dearer_ground_is_drawn_darker():
    Path("m.txt").write_text(DETOUR)
    assert mazemill("show m.txt").stdout.endswith("cost 10\nexpanded 5\nS99\no95\nooE\n")
    mazemill("show m.txt --solver none --out m.png")
    picture = Image.open("m.png").convert("L")
    top, middle, bottom = (picture.getpixel((picture.width * x // 6, picture.height * y // 6))
                           for x, y in ((3, 1), (5, 3), (3, 5)))
    assert top < middle < bottom
    mazemill("show m.txt --out m.html")
    assert json.dumps({"least": "1"}, separators=(",", ":"))[1:-1] in Path("m.html").read_text()


def test_a_file_is_not_read_partly_as_walls_and_partly_as_costs():
    costs = numpy.random.default_rng(0).integers(1, 10, (4, 5, 5))
    costs[0], costs[0, 2, 1:] = 1, 9
    numpy.save("a.npy", costs)
    done = mazemill("solve a.npy --out -", 1)
    assert done.stdout == "" and "--costs numbers" in done.stderr
    numpy.savez("a.npz", costs=costs)
    assert rows("solve a.npz --out -")[0]["path_cost"] == "8"
    mazemill("export --size 3 --count 1 --format npy --out e")
    assert "leave --costs out" in mazemill("solve e --costs 0=7 --out -", 1).stderr


@pytest.mark.parametrize("generator", ["obstacles:density=0:terrain=random", "percolation:open=1:terrain=random"])
def test_open_country_keeps_its_split_when_it_is_padded(generator):
    mazemill(f"export --generator {generator} --size 8 --count 30 --split test --format npy --out e")
    numpy.save("padded.npy", numpy.pad(numpy.load("e/costs.npy"), ((0, 0), (1, 2), (0, 3)), constant_values=numpy.inf))
    assert len(rows("inspect padded.npy --costs numbers --floor 0 --split test")) == 30


def test_costs_that_were_not_announced_are_solved_under_the_timeout():
    Path("m.txt").write_text(DETOUR)
    mazemill("solve m.txt --timeout 60 --out r")
    assert {one["solver"]: one["timed_by_itself"] for one in record("r")["programs"]}["astar"] == 1


def test_npy_refuses_costs_that_a_float32_would_change():
    Path("m.txt").write_text("1 1e200 1\n1e100 1e100 1e100\n")
    assert "1e+200 does not fit" in mazemill("export m.txt --costs numbers --format npy --out e", 1).stderr
    mazemill("export m.txt --costs numbers --format jsonl --out e")
    assert grades("e e") == ["111"]


def test_costs_may_lie_beside_the_walls_under_a_key():
    grid, weights = [[0, 0, 0], [0, 1, 0], [0, 0, 0]], [[1, 9, 9], [0, 1, 9], [2, 1, 1.5]]
    assert cost_of(json.dumps({"grid": grid, "weights": weights}), name="m.json") == 4.5
    numpy.savez("m.npz", maze=[grid] * 2, costs=[weights, numpy.ones((3, 3))])
    assert column(rows("solve m.npz --out -"), "path_cost") == ["4.5", "4"]
    numpy.savez("m.npz", maze=grid, costs=numpy.ones((3, 4)))
    assert "its costs are 3 x 4, and its grids 3 x 3" in mazemill("solve m.npz --out -", 1).stderr


def test_an_exports_rules_go_on_unless_options_say_otherwise():
    mazemill(f"export {FIELD} --diagonal squeeze --cost-rule mean --format npy --out e")
    mazemill("export e --format jsonl --out e.jsonl")
    costs = numpy.load("e/path_costs.npy").tolist()
    assert [line["cost"] for line in records("e.jsonl")] == costs
    assert [float(cost) for cost in column(rows("solve e.jsonl --out -"), "path_cost")] == pytest.approx(costs)
    assert set(column(rows("solve e --moves 4 --out -"), "moves")) == {"4"}
