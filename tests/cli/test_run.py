"""run, generate, solve, inspect and show, and what they do with bad input."""

import os
import pty
import shlex
import subprocess
from pathlib import Path

import numpy
import pandas
import pytest
from support import ROOT, column, mazemill, parse, record, rows, snapshot, table, untimed, words

MAZES = "--generator all --size 5x6,9,40x23 --count 90 --seed 3"


def test_results_have_the_promised_columns_and_order():
    results = rows("run --size 4 --count 2 --repeat 2 --paths --out -")
    assert ",".join(results[0]) == (
        "source,generator,seed,kind,width,height,maze,layout,query,start_x,start_y,goal_x,goal_y,moves,repeat,"
        "solver,status,path_length,path_cost,optimal_cost,reference_cost,expanded,peak_frontier,time_ns,"
        "generate_ns,path")
    assert [(r["repeat"], r["maze"], r["solver"]) for r in results] == [
        (p, m, s) for p in "01" for m in "01" for s in ("bfs", "dfs")]
    assert all(len(r["path"]) == int(r["path_length"]) == int(r["optimal_cost"]) for r in results)


@pytest.mark.parametrize("endpoints", ["corners", "random", "farthest"])
def test_threads_and_storage_change_nothing(endpoints):
    mazes = f"{MAZES} --endpoints {endpoints}"
    streamed = rows(f"run {mazes} --solver all --paths --threads 1 --out -")
    assert len(streamed) == 15 * 3 * 90 * 11
    assert untimed(rows(f"run {mazes} --solver all --paths --threads 8 --out -")) == untimed(streamed)
    mazemill(f"generate {mazes} --out set.mazes")
    assert untimed(rows("solve set.mazes --solver all --paths --out -"), "source") == untimed(streamed, "source")


def test_a_maze_depends_on_no_other_group_nor_the_count():
    among = rows(f"inspect {MAZES}")
    alone = rows("inspect --generator wilson:braid=0 --size 9x9 --count 5 --seed 3")
    group = [row for row in among if (row["generator"], row["width"]) == ("wilson", "9")]
    assert column(alone, "layout") == column(group, "layout")[:5]


def test_farthest_ends_span_a_perfect_maze():
    found = rows("inspect --generator wilson --size 12 --count 50 --endpoints farthest")
    assert len(found) == 50 and column(found, "shortest_length") == column(found, "diameter")


def test_summary_agrees_with_pandas():
    printed = mazemill("run --generator obstacles:density=0.3 --size 8,48 --count 700 --out r").stdout
    assert max(map(len, printed.splitlines())) <= 100
    results = pandas.read_csv("r/results.csv")
    summary = pandas.read_csv("r/summary.csv")
    assert len(summary) == 4
    for line in summary.itertuples():
        group = results[(results.width == line.width) & (results.status == "solved")]
        own, baseline = group[group.solver == line.solver], group[group.solver == "bfs"]
        assert (line.queries, line.solved) == (700, len(own))
        assert line.expanded_mean == pytest.approx(own.expanded.mean())
        assert line.path_length_max == own.path_length.max()
        assert line.time_ns_median == pytest.approx(own.time_ns.median(), rel=0.01)
        assert line.time_ns_p95 == pytest.approx(own.time_ns.quantile(0.95), rel=0.01)
        assert line.stretch == pytest.approx((own.path_cost / own.optimal_cost).mean())
        ratios = baseline.time_ns.to_numpy() / own.time_ns.to_numpy()
        assert line.speedup == pytest.approx(numpy.exp(numpy.log(ratios).mean()), abs=1e-5)
    stored = record("r")
    assert stored["complete"] and stored["options"]["count"] == 700 and stored["rows"] == 2800


def test_datasets_are_compact_and_can_be_piped():
    for generator, bits in (("kruskal", 2), ("obstacles", 1)):
        mazemill(f"generate --generator {generator} --size 32 --count 1k --out d.mazes --force")
        assert bits < Path("d.mazes").stat().st_size * 8 / (1000 * 32 * 32) < 1.02 * bits
    piped = mazemill("solve - --out -", input=Path("d.mazes").read_bytes(), text=False).stdout.decode()
    assert untimed(parse(piped), "source") == untimed(rows("solve d.mazes --out -"), "source")


def test_one_maze_is_reached_without_reading_those_before_it():
    recipe = "--generator wilson,rooms --size 9,20 --count 900 --endpoints random"
    mazemill(f"generate {recipe} --out d.mazes")
    data = Path("d.mazes").read_bytes()
    Path("d.mazes").write_bytes(data[:1500] + bytes(len(data) // 2) + data[1500 + len(data) // 2:])
    shown = mazemill("show d.mazes --maze 3456")
    assert (shown.stdout, shown.stderr) == (mazemill(f"show {recipe} --maze 3456").stdout, "")


def test_progress_shows_only_on_a_terminal():
    command = "run --size 300 --count 1M --out"
    reader, writer = pty.openpty()
    on_terminal = subprocess.Popen(words(f"{command} a"), stderr=writer)
    on_pipe = subprocess.Popen(words(f"{command} b"), stderr=subprocess.PIPE)
    seen = b""
    while b" left" not in seen:
        seen += os.read(reader, 1000)
    on_terminal.kill()
    on_pipe.kill()
    assert b"mazes/s" in seen and on_pipe.communicate()[1] == b""
    on_terminal.wait()


def test_config_files_read_as_people_save_them():
    text = "# an experiment\r\nSize = 5, 6  # two\r\ncount=3\r\n\r\nsolver = \"dfs\"\r\nsolvable\r\npaths = no\r\n"
    Path("e.conf").write_text(text, encoding="utf-8-sig", newline="")
    expected = rows("run --size 5,6 --count 2 --solver dfs --solvable --out -")
    assert untimed(rows("run --config e.conf --count 2 --out -")) == untimed(expected)
    Path("e.conf").write_text("count = 3\nsize = big\n")
    assert "e.conf: line 2" in mazemill("run --config e.conf", 2).stderr
    shipped = list(ROOT.glob("data/*.conf"))
    assert shipped
    for config in shipped:
        assert rows(f"run --config {shlex.quote(str(config))} --count 1 --size 8 --out -")


@pytest.mark.parametrize("command, status, message", [
    ("", 2, "a command is needed"),
    ("rnu", 2, "choose from run"),
    ("run --size 0", 2, "--size"),
    ("run --size 99999", 2, "past the limit"),
    ("run --size 30000 --memory 1G", 2, "needs about"),
    ("run --count -1", 2, "--count"),
    ("run --count 1.5", 2, "--count"),
    ("run --cont 5", 2, "did you mean 'count'"),
    ("run --size 8 16", 2, "'16' is not expected"),
    ("run --out --force", 2, "--out"),
    ("run --generator kruskall", 2, "did you mean 'kruskal'"),
    ("run --generator obstacles:braid=0.5", 2, "no parameter 'braid'"),
    ("run --generator obstacles:density=nan", 2, "from 0 to 1"),
    ("run --solver bfs:order=LLRD", 2, "once each"),
    ("run --solver jps", 2, "--moves 8"),
    ("run --solver bfs --moves 8", 2, "--moves 4"),
    ("run --size 1 --endpoints random", 2, "1x1"),
    ("run --size 8 --min-length 64", 2, "more than 63 moves"),
    ("run --distinct --shard 0/2", 2, "--shard"),
    ("run --shard 2/2", 2, "--shard"),
    ("run --out old", 1, "--force"),
    ("run --out m.txt/below", 1, "cannot make this folder"),
    ("generate --out old.mazes", 1, "--force"),
    ("generate --out m.txt --force", 1, "not a dataset"),
    ("generate --size 8 --min-length 63 --max-draws 50 --out old.mazes --force", 1, "--max-draws"),
    ("solve absent --out old --force", 1, "absent: cannot open"),
    ("solve cut.mazes --out old --force", 1, "cut off"),
    ("solve m.txt --start 1,0 --out old --force", 1, "the start 1,0 is inside a wall"),
    ("solve old/results.csv", 1, "not a maze"),
    ("show m.txt --out m.txt --force", 2, "is an input"),
    ("show m.txt --maze 1", 2, "no such maze"),
    ("export m.txt --format text --out m.txt --force", 2, "is an input"),
    ("export m.txt --format tokens --out old.mazes --force", 1, "tile maze"),
])
def test_bad_input_is_named_and_harms_nothing(command, status, message):
    Path("m.txt").write_text("S#E\n...\n")
    mazemill("run --size 4 --count 3 --out old")
    mazemill("generate --size 8 --count 50 --out old.mazes")
    Path("cut.mazes").write_bytes(Path("old.mazes").read_bytes()[:-100])
    before = snapshot()
    assert message in mazemill(command, status).stderr
    assert snapshot() == before


def test_one_bad_file_does_not_stop_the_rest():
    Path("good.txt").write_text("S#E\n...\n")
    Path("bad.txt").write_text("S#E\n.?.\n")
    assert "bad.txt: line 2, column 2" in mazemill("solve bad.txt good.txt --out r", 1).stderr
    assert column(table("r/results.csv"), "source") == ["good.txt"] * 2


@pytest.mark.parametrize("command, option", [
    ("solve d.mazes --out -", "wall 0"),
    ("solve p --out -", "floor x"),
    ("solve art.txt --out -", "wall X"),
    ("inspect d.mazes", "encoding cp437"),
    ("run --size 3 --count 1 --out -", "max-draws 5"),
    ("show d.mazes", "force"),
    ("export d.mazes --format jsonl --out -", "subset val"),
    ("export d.mazes --format text --out -", "moves 8"),
    ("score a a/solutions.npy", "solver dfs"),
    ("score a a/solutions.npy", "extract answer"),
    ("score a a/solutions.npy", "units tiles"),
])
def test_an_option_with_no_effect_gets_a_warning_unless_a_config_sets_it(command, option):
    mazemill("generate --size 3 --count 2 --out d.mazes")
    mazemill("export d.mazes --format png --out p")
    mazemill("export d.mazes --format npy --out a")
    Path("art.txt").write_text("+--+--+\n|S   G|\n+--+--+\n")
    assert mazemill(f"{command} --{option}").stderr.count(f"warning: --{option.split()[0]}: it has no effect") == 1
    Path("c.conf").write_text(option.replace(" ", " = "))
    assert "warning" not in mazemill(f"{command} --config c.conf").stderr


def test_a_range_of_sizes_says_where_it_stops_short():
    assert "5..9 doubles, so it makes only 5" in mazemill("inspect --size 5..9 --count 1").stderr
    assert "ends at 16" in mazemill("inspect --size 4..20 --count 1").stderr
    assert mazemill("inspect --size 4..16 --count 1").stderr == ""


def test_a_users_backticks_stay_text():
    Path("`out`.txt").write_text("S#E\n...\n")
    assert "`out`.txt: the start 1,0 is inside" in mazemill("solve '`out`.txt' --start 1,0 --out '`force`'", 1).stderr
    assert "`force`: there are results here already; give --force" in mazemill("run --out '`force`'", 1).stderr
    mazemill("solve '`out`.txt' --out r")
    assert "--out" not in mazemill("compare r").stdout
