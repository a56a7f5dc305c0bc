"""Solvers that are other programs, as long as they keep to the protocol."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from common import EXAMPLE_BFS, amend_record, unwrapped, write_map
from support import (PROGRAM, ROOT, column, external, logged, mazemill, record, rows, snapshot, start, table,
                     untimed, wait_until, wayward)

EXAMPLES = ROOT / "examples/external"
BFS = external("mine", sys.executable, EXAMPLE_BFS)
MAZES = "--generator kruskal:braid=0.5,obstacles:density=0.35 --size 1x2,9x6 --count 40 --endpoints random"


def agrees_with_ours(option, ours):
    results = rows(f"run {MAZES} {option} --solver {ours},mine --paths --out -")
    assert {"solved", "unreachable"} == set(column(results, "status"))
    apart = ("solver", "expanded", "peak_frontier")
    assert untimed(results[1::2], *apart) == untimed(results[::2], *apart)
    on_tiles = [row for row in results if row["kind"] == "tiles"]
    assert column(on_tiles[1::2], "expanded") == column(on_tiles[::2], "expanded")
    Path("goals.txt").write_text("E....\n.###.\n..S.E\n")
    assert len(set(column(rows(f"solve goals.txt {option} --solver {ours},mine --paths --out -"), "path"))) == 1


@pytest.mark.parametrize("name", ["bfs", "dfs"])
def test_the_python_examples_find_our_paths(name):
    agrees_with_ours(external("mine", sys.executable, EXAMPLES / f"{name}.py"), name)


@pytest.mark.skipif(not shutil.which("go") and not os.environ.get("MAZEMILL_REQUIRE_GO"), reason="Go is absent")
@pytest.mark.parametrize("name", ["bfs", "dfs"])
def test_the_go_examples_find_our_paths(name):
    cache = {"GOCACHE": str(Path(PROGRAM).parent / "go-cache")}
    subprocess.run(["go", "build", EXAMPLES / f"{name}.go"], check=True, env=os.environ | cache)
    agrees_with_ours(f"--external mine=./{name}", name)


def test_it_joins_the_defaults_and_all_and_runs_only_if_it_is_chosen():
    def solvers(options):
        return column(rows(f"run --size 3 --count 1 {options} --out -"), "solver")

    assert solvers(BFS) == ["bfs", "dfs", "mine"]
    assert solvers(f"{BFS} --solver all") == [*solvers("--solver all"), "mine"]
    assert "mine" not in solvers(f"{BFS} --solver all --moves 8")
    done = mazemill(f"run --size 3 --count 1 {wayward('well')} --solver bfs --out -")
    assert "--external: it has no effect for mine" in done.stderr and not logged("start")


def test_one_child_a_thread_serves_every_block_and_pass():
    mazemill(f"run --size 4,5,6,7 --count 50 --repeat 3 --threads 2 {wayward('well')} --out r")
    assert 1 <= len(logged("start")) <= 2
    assert record("r")["programs"][0]["timed_by_round_trip"] == 600


def test_a_scenarios_map_is_sent_once_and_prepared_apart():
    write_map("a.map", [".....", "..@.."])
    Path("a.scen").write_text("version 1\n" + "0 a.map 5 2 0 0 4 0 4\n" * 100)
    mazemill(f"solve a.scen --moves 4 --threads 1 {wayward('counts')} --solver mine --out r")
    assert logged("maze").count("5 2 tiles") == 1
    assert {(row["path_length"], row["time_ns"]) for row in table("r/results.csv")} == {("4", "850")}
    assert record("r")["preparation"] == [{"source": "a.scen", "maze": 0, "solver": "mine", "time_ns": 100}]
    assert "mine cannot search with 8 moves" in mazemill(f"solve a.scen {BFS}", 2).stderr


def test_its_own_figures_are_taken_with_its_time_to_prepare():
    printed = mazemill(f"run --size 4 --count 3 {wayward('counts')} --solver mine --out r").stdout
    assert {(row["time_ns"], row["peak_frontier"]) for row in table("r/results.csv")} == {("950", "2")}
    program, = record("r")["programs"]
    assert (program["timed_by_itself"], program["timed_by_round_trip"]) == (3, 0)
    assert program["expanded_counts_raster_tiles"] and 0 < program["empty_round_trip_ns"]
    assert "its own clock" in printed and "not comparable" in unwrapped(printed)

    mazemill(f"run --generator obstacles:density=0 --size 4 --count 3 {wayward('counts', 4)} --solver mine --out t")
    assert set(column(table("t/results.csv"), "time_ns")) == {"850"}
    assert not record("t")["programs"][0]["expanded_counts_raster_tiles"]
    assert "it gave no ns= with 'ready'" in mazemill("compare t").stdout


def test_with_no_figures_the_round_trip_is_its_time_and_nothing_is_made_up():
    mazemill(f"run --size 4 --count 3 {wayward('sleeps', 9)} --solver mine --out r")
    for row in table("r/results.csv"):
        assert int(row["time_ns"]) >= 20e6 and row["expanded"] == row["peak_frontier"] == ""
    assert column(table("r/summary.csv"), "expanded_mean") == [""]
    assert mazemill("compare r --format csv").stdout == Path("r/summary.csv").read_text()
    assert "mine: its times are round trips" in mazemill("compare r").stdout
    mazemill("plot r")
    assert "empty round trip" in Path("r/report/report.html").read_text()


def test_a_figure_past_the_round_trip_is_not_believed():
    printed = mazemill(f"run --size 4 --count 3 {wayward('boasts')} --solver mine --out r").stdout
    assert all(int(time) < 3e11 for time in column(table("r/results.csv"), "time_ns"))
    assert record("r")["programs"][0]["times_not_believed"] == 3 and "not believed" in printed


def test_times_in_a_larger_unit_name_no_winner():
    printed = mazemill(f"run --size 32 --count 12 {wayward('in-microseconds', 65)} --solver bfs,mine --out r").stdout
    assert re.search("^  mine .* check ns$", printed, re.MULTILINE)
    assert "check that ns= is in nanoseconds" in unwrapped(printed)
    assert "check ns" not in mazemill(f"run --size 32 --count 12 {BFS} --solver bfs,mine --out right").stdout
    assert re.search("^right: .*\n.*\n  mine .* check ns$", mazemill("compare r right").stdout, re.MULTILINE)


def test_times_that_are_mostly_round_trips_name_no_winner():
    mazemill(f"run --size 16 --count 12 {wayward('well')} --solver dfs,mine --out r")
    stored = record("r")
    for round_trip_ns, verdict in ((1, "slower"), (10**12, "round trip")):
        stored["programs"][0]["empty_round_trip_ns"] = round_trip_ns
        amend_record("r", programs=stored["programs"], clock_cost_ns=1)
        assert re.search(f"^  mine .*x .* {verdict}$", mazemill("compare r").stdout, re.MULTILINE)
    mazemill(f"run --size 16 --count 12 {BFS} --solver mine --out own")
    assert re.search("^own: .*\n  mine .* round trip$", mazemill("compare r own").stdout, re.MULTILINE)


def test_peak_memory_is_the_childs_own_with_its_children():
    def peak(option, size=4):
        mazemill(f"run --size {size} --count 1 {option} --solver mine --force --out r")
        return record("r")["programs"][0]["peak_memory_bytes"]

    assert 1e6 < peak(wayward("well")) < 50e6
    assert 100e6 < peak(wayward("hoards", 9)) < 150e6
    script = ROOT / "tests/cli/wayward.py"
    assert 100e6 < peak(external("mine", "sh", "-c", f"{sys.executable} {script} hoards 9; true")) < 150e6


def test_shards_and_resuming_give_the_whole_runs_rows():
    command = f"run --size 8,9,10,11 --count 30 {wayward('counts')} --solver bfs,mine"
    whole = untimed(rows(f"{command} --out -"))
    for part in "01":
        mazemill(f"{command} --shard {part}/2 --out {part}")
    mazemill("merge 0 1 --out merged")
    assert untimed(table("merged/results.csv")) == whole
    assert record("merged")["programs"][0]["timed_by_itself"] == 120

    command = f"run --size 8,9,10,11 --count 30 {wayward('sleeps', 23)} --solver bfs,mine --threads 1 --out r"
    running = start(command)
    wait_until(lambda: logged("maze").count("23 23 tiles") > 60)
    running.terminate()
    assert running.wait() == 130 and record("r")["rows"] == 180
    assert "--external was" in mazemill(command.replace("sleeps", "well") + " --resume", 2).stderr
    assert "--timeout was not given" in mazemill(f"{command} --timeout 9 --resume", 2).stderr
    mazemill(f"{command} --resume")
    assert column(table("r/results.csv"), "path_length") == column(whole, "path_length")
    assert record("r")["programs"][0]["timed_by_round_trip"] == 120


def test_a_program_that_has_changed_is_not_resumed():
    script = f"exec {sys.executable} {ROOT}/tests/cli/wayward.py hangs 15\n"
    Path("mine.sh").write_text(script)
    command = "run --size 3,7 --count 2 --threads 1 --external 'mine=sh mine.sh' --timeout 1 --out r"
    running = start(command)
    wait_until(lambda: logged("hanging"))
    running.terminate()
    assert running.wait() == 130
    stored = snapshot("r")
    Path("mine.sh").write_text(script + "# edited")
    assert "mine.sh, which the command of mine names, has changed" in mazemill(f"{command} --resume", 2).stderr
    assert snapshot("r") == stored
    Path("mine.sh").write_text(script)
    mazemill(f"{command} --resume")


@pytest.mark.parametrize("command", ["./mine.sh log.txt", "sh -c './mine.sh 2>> errors.log'",
                                     "sh mine.sh --to=log.txt", "sh -c './mine.sh>&1'"])
def test_parts_of_an_edited_program_are_not_merged_but_its_log_may_grow(command):
    Path("mine.sh").write_text(f"#!/bin/sh\necho began >&2\nexec {sys.executable} {ROOT}/tests/cli/wayward.py well\n")
    Path("mine.sh").chmod(0o755)

    def run(part):
        mazemill(f'run --size 4,5,6 --count 2 --external "mine={command}" --shard {part}/3 --out {part} --force')

    for part in (2, 1, 0):
        run(part)
    mazemill("merge 0 1 2 --out whole")
    assert any("mine.sh" in name for name in record("whole")["programs"][0]["files"])
    Path("mine.sh").write_text(Path("mine.sh").read_text() + "# edited")
    run(1)
    assert "mine.sh, which the command of mine names, has changed" in mazemill("merge 0 1 2 --out mixed", 1).stderr


COUNTING = """
import sys
from bfs import search
weight, text = sys.argv[1:]
print("mazemill 1 tiles counts=Twice,re-opened" + " optimal" * (weight == "1"), flush=True)
for line in sys.stdin:
    word, *numbers = line.split()
    if word == "maze":
        grid = [[int(code) for code in input()] for _ in range(int(numbers[1]))]
        print("ready", flush=True)
    else:
        start, *goals = zip(map(int, numbers[1::2]), map(int, numbers[2::2]))
        path, expanded, _ = search(grid, start, set(goals))
        own = f"re-opened={weight}" * (text == "{print}")
        print(f"solved path={path} expanded={expanded} Twice={2 * expanded} {own}", flush=True)
"""


def test_a_program_takes_parameters_and_gives_counts_that_are_swept_and_drawn():
    shutil.copy(EXAMPLE_BFS, ".")
    Path("mine.py").write_text(COUNTING)
    own = external("mine", sys.executable, "mine.py", "{w}", "{print}")
    command = f"run --size 5,9 --count 12 {own} --paths --solver bfs,mine:w=1..2+0.5"
    assert "re-opened" in mazemill(f"{command} --out r").stdout
    results = table("r/results.csv")
    assert list(results[0])[-3:] == ["path", "count.Twice", "count.re-opened"]
    assert column(results, "solver")[:4] == ["bfs", "mine:w=1", "mine:w=1.5", "mine:w=2"]
    assert column(results, "count.re-opened")[:4] == ["", "1", "1.5", "2"]
    for line in table("r/summary.csv")[1:4]:
        assert float(line["count.Twice_mean"]) == pytest.approx(2 * float(line["expanded_mean"]))
        assert line["count.re-opened_mean"] == line["solver.w"]
    assert mazemill("compare r --format csv").stdout == Path("r/summary.csv").read_text()
    assert column(rows("compare r --solver mine:w=1/2 --format csv"), "solver") == ["mine:w=1", "mine:w=2"] * 2
    assert len(rows("compare r --solver mine --format csv")) == 6
    mazemill("plot r")
    assert {"count-Twice-by-w.png", "count-re-opened-by-size.png", "time-by-w.png"} <= set(os.listdir("r/report"))

    for part in "01":
        mazemill(f"{command} --shard {part}/2 --out {part}")
    mazemill("merge 0 1 --out merged")
    assert untimed(table("merged/results.csv")) == untimed(results)
    assert "mine has no parameter 'x'" in mazemill(f"run {own} --solver mine:x=1 --out -", 2).stderr
    assert set(column(rows(f"run --size 4 --count 1 {own} --solver all,mine:w=3 --out -"), "solver")) > {"mine:w=3"}


@pytest.mark.parametrize("counts, cause", [("ns", "a field already"), ("a,a", "a field already"), ("a=b", "letters")])
def test_a_bad_name_for_a_count_is_refused(counts, cause):
    own = external("mine", "sh", "-c", f"echo mazemill 1 tiles counts={counts}; cat")
    assert cause in mazemill(f"run {own} --out -", 1).stderr


def test_nothing_that_is_stored_is_run_and_a_command_stays_text():
    mazemill(f"run --size 4 --count 12 {wayward('<script>|*x*')} --solver bfs,mine --out r")
    Path("log.txt").unlink()
    assert "no solver 'mine'" in mazemill("run --size 4 --count 12 --solver bfs,mine --out r --resume", 2).stderr
    assert r"&lt;script\>\|\*x\*" in mazemill("compare r --format markdown").stdout
    mazemill("merge r --out m")
    mazemill("plot r")
    page = Path("r/report/report.html").read_text()
    assert "&lt;script&gt;" in page and "<script>" not in page
    assert not logged("start")


def test_a_command_is_split_as_a_shell_would_and_nothing_is_expanded():
    Path("my dir").mkdir()
    Path("my dir/echo.py").write_text(
        "import json, sys\njson.dump(sys.argv[1:], open('words.json', 'w'))\nprint('mazemill 1 tiles', flush=True)\n"
        "for line in sys.stdin:\n    if line[0] in 'mq': print('ready' if line[0] == 'm' else 'gave-up', flush=True)\n")
    tail = r""" my\ dir/echo.py "it's" 'a "b"' '' a,b=c $HOME $(touch x); * "\$\n\"" '\'"""
    Path("a.conf").write_text(f"external = mine={sys.executable} {tail}\nsolver = mine\ntimeout = 30\n")
    assert column(rows("run --config a.conf --size 3 --count 1 --out -"), "status") == ["gave-up"]
    assert json.loads(Path("words.json").read_text()) == [
        "it's", 'a "b"', "", "a,b=c", "$HOME", "$(touch", "x);", "*", '$\\n"', "\\"]


@pytest.mark.parametrize("options, cause", [
    ("--external 'python3 bfs.py'", "is not NAME=COMMAND"),
    ("--external mine=", "'mine' has no command"),
    ("--external =cat", "'' cannot name"),
    ("--external a,b=cat", "'a,b' cannot name"),
    ("--external all=cat", "'all' cannot name"),
    ("--external a=cat --external a=cat", "'a' is registered twice"),
    ("--external \"a=cat 'x\"", "is not closed"),
    ("--external mine=cat --solver mine2", "did you mean 'mine'"),
    *((f"--timeout {value}", "--timeout: it must be a number of seconds") for value in ("0", "-1", "soon", "inf")),
])
def test_wrong_options_are_refused_before_anything_runs(options, cause):
    assert cause in mazemill(f"run --size 3 {options} --out r", 2).stderr
    assert not Path("r").exists()


def test_diagonals_on_a_wall_maze_need_sides():
    tiles = external("mine", "sh", "-c", "echo mazemill 1 tiles moves=4,8; cat")
    assert "ask for sides" in mazemill(f"run --generator caves,wilson --moves 8 {tiles} --out r", 2).stderr
    mazemill("generate --size 3 --count 1 --out a.mazes")
    assert "ask for sides" in mazemill(f"solve a.mazes --moves 8 {tiles} --out r", 2).stderr
    assert not Path("r").exists()


def drawn(done):
    return [line for line in done.stdout.splitlines() if "#" in line]


def edited_bfs(old, new):
    Path("mine.py").write_text((ROOT / "examples/external/bfs.py").read_text().replace(old, new))
    return external("mine", sys.executable, "mine.py")


def test_show_draws_the_path_of_a_program_that_tells_no_more():
    done = mazemill(f"show --size 5 --solver mine --visited {edited_bfs('optimal visited', 'optimal')}")
    assert drawn(done) == drawn(mazemill("show --size 5 --solver bfs"))
    assert re.search(r"expanded \d+ tiles", done.stdout) and "only its path" in done.stderr


@pytest.mark.parametrize("solver", ["bfs", "dfs"])
@pytest.mark.parametrize("generator", ["obstacles --solvable", "kruskal"])
def test_a_program_that_tells_its_cells_is_shaded_like_ours(solver, generator):
    mine = external("mine", sys.executable, ROOT / f"examples/external/{solver}.py")
    show = f"show --generator {generator} --size 12x9 --endpoints random --seed 2 --visited"
    done = mazemill(f"{show} --solver mine {mine}")
    assert drawn(done) == drawn(mazemill(f"{show} --solver {solver}")) and "." in "".join(drawn(done))
    assert not done.stderr


@pytest.mark.parametrize("point, cause", [("0:0", "visited 0,0, which is a wall"), ("-1:9", "or outside"),
                                          ("({x},{y})", "such as 1:1,2:1"), ("{x}:{y}, ", "no blanks")])
def test_cells_that_cannot_have_been_visited_are_refused(point, cause):
    assert cause in mazemill(f"show --size 5 --solver mine --visited {edited_bfs('{x}:{y}', point)}", 1).stderr


@pytest.mark.parametrize("solver", ["bfs", "dfs"])
def test_the_examples_have_our_frontier(solver):
    mine = external("mine", sys.executable, ROOT / f"examples/external/{solver}.py")
    found = rows(f"run --generator obstacles,rooms --size 30 --count 20 --solver {solver},mine {mine} --out -")
    assert column(found[::2], "peak_frontier") == column(found[1::2], "peak_frontier")


@pytest.mark.parametrize("path, slip", [("DDRR", "rows and columns swapped"), ("UULL", "backwards")])
def test_a_beginners_slip_is_named(path, slip):
    script = ("echo mazemill 1 tiles; while read word _; do case $word in maze) echo ready;; "
              f"query) echo solved path={path};; esac; done")
    said = mazemill(f"run --size 2 --count 1 {external('mine', 'sh', '-c', script)} --solver mine --out -", 1).stderr
    assert slip in said
