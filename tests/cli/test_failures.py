"""Solvers that hang, crash and babble: what is recorded, and that nothing is left running."""

import re
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from common import unwrapped, write_map
from support import (PROGRAM, column, external, logged, mazemill, parse, record, rows, snapshot, start, table,
                     wait_until, wayward, words)

PLUGINS = str(Path(PROGRAM).parent / "tests/mazemill_plugins")
# The two mazes in the middle are 7 cells wide, and their rasters 15.
MAZES = "--size 5,7,9 --count 2 --threads 1"


def in_the_middle(status):
    return ["solved"] * 2 + [status] * 2 + ["solved"] * 2


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def save(name, results):
    Path(name).write_text("\n".join([",".join(results[0]), *(",".join(row.values()) for row in results)]))


def wait_until_all_have_ended():
    assert logged("start")
    wait_until(lambda: not any(map(is_running, logged("start") + logged("helper"))))


@pytest.mark.parametrize("how, cause", [
    ("dies", "it exited with status 1; its standard error ends: noise 4"),
    ("dies", "noise 498 | noise 499 | the real cause\n"),
    ("overflows", "ends: Stack overflow | at visit | at step\n"),
    ("quits", "it exited with status 0"),
    ("aborts", "it was ended by signal 6"),
    ("closes", "it closed its output"),
    ("floods", "without a line end"),
    ("chatters", "it wrote 'visiting 1,1', but 'solved', 'unreachable' or 'gave-up' was due"),
    ("repeats", "unasked"),
    ("omits-path", "'solved' needs path="),
    ("misspells", "path= must have only the moves"),
    ("negates", "ns= must be a number from 0"),
])
def test_a_crash_costs_its_own_row_alone(how, cause):
    done = mazemill(f"run {MAZES} {wayward(how, 15)} --solver bfs,mine --out r", 1)
    results = table("r/results.csv")
    assert column(results[1::2], "status") == in_the_middle("crashed")
    assert set(column(results[::2], "status")) == {"solved"}
    assert results[5]["time_ns"] == results[5]["expanded"] == results[5]["path_length"] == ""
    assert "maze 2 (backtracker 7x7): mine crashed: " in done.stderr and cause in done.stderr
    assert len(done.stderr) < 3000 and len(logged("start")) == 3
    wait_until_all_have_ended()


@pytest.mark.parametrize("how", ["hangs", "hides", "floods-errors"])
def test_a_timeout_is_a_result(how):
    done = mazemill(f"run {MAZES} {wayward(how, 15)} --solver mine --timeout 1 --out r")
    assert column(table("r/results.csv"), "status") == in_the_middle("timeout")
    assert column(table("r/results.csv"), "optimal_cost").count("") == 0
    assert "maze 2 (backtracker 7x7): mine timed out" in done.stderr and len(done.stderr) < 3000
    assert "finished already" in mazemill(
        f"run {MAZES} {wayward(how, 15)} --solver mine --timeout 1 --out r --resume").stderr
    wait_until_all_have_ended()


def test_a_flood_takes_little_memory():
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    for how in ("floods", "floods-errors"):
        mazemill(f"run --size 7 --count 1 {wayward(how)} --solver mine --timeout 2 --out -", int(how == "floods"))
    assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss < max(before + 1, 300_000)


@pytest.mark.parametrize("how, cause", [
    ("hits-wall", "on the raster, move 1 from 1,1 hits a wall"),
    ("stops-short", "on the raster, the path ends at"),
    ("dithers", "but there is one of cost"),
    ("lies", "it found no path, but there is one"),
])
def test_every_answer_is_checked_even_with_no_other_solver(how, cause):
    done = mazemill(f"run {MAZES} {wayward(how, 15)} --solver mine --paths --out -", 1)
    assert column(parse(done.stdout), "status") == in_the_middle("invalid") and cause in done.stderr


def test_giving_up_is_a_result():
    assert column(rows(f"run {MAZES} {wayward('gives-up', 15)} --solver mine --out -"), "status") == in_the_middle(
        "gave-up")


@pytest.mark.parametrize("command, cause", [
    (["no-such-program"], "mine cannot be started: there is no program 'no-such-program' on the PATH"),
    (["./notes.txt"], "mine cannot be started: ./notes.txt: Permission denied"),
    ([sys.executable, "lost.py"], "can't open file"),
    (["echo", "Enter a maze:"], "it wrote 'Enter a maze:', but a greeting such as"),
    (["echo", "mazemill 2 tiles"], "only version 1"),
    (["echo", "mazemill 1 tiles moves=6"], "moves= must be"),
    (["cat"], "no line came from it within 20 s"),
])
def test_a_program_that_does_not_greet_ends_the_run_and_replaces_nothing(command, cause):
    Path("notes.txt").touch()
    mazemill("run --size 3 --count 1 --out r")
    before = snapshot()
    errors = mazemill(f"run --size 3 {external('mine', *command)} --force --out r", 1).stderr
    assert cause in errors and ("cannot be started" in errors or "flushes its output" in errors)
    assert snapshot() == before


@pytest.mark.parametrize("how, advice", [("hangs", "flushes its output"), ("dies", "the real cause")])
def test_many_failures_in_a_row_end_the_run(how, advice):
    errors = mazemill(f"run --size 7 --count 1000 --threads 1 {wayward(how)} --timeout 0.3 --out r", 1).stderr
    assert "mine failed 20 queries in a row" in errors and advice in errors
    assert len(logged("start")) == 20
    wait_until_all_have_ended()


@pytest.mark.parametrize("threads", [1, 2])
def test_a_row_of_failures_follows_the_order_of_the_queries(threads):
    # Each generator and size is a block of its own.
    run = f"run --generator backtracker,prim,kruskal,wilson --count 12 --solver throws --threads {threads}"
    mazemill(f"{run} --size 7,6 --out apart", 1, PLUGINS)
    assert column(table("apart/results.csv"), "status") == (["crashed"] * 12 + ["solved"] * 12) * 4
    errors = mazemill(f"{run} --size 7 --out together", 1, PLUGINS).stderr
    assert "throws failed 20 queries in a row" in errors and "off the edge" in errors
    assert column(table("together/results.csv"), "status") == ["crashed"] * 24 and record("together")["rows"] == 24


def test_the_rows_before_an_early_end_are_kept():
    mazemill(f"run --size 3,7 --count 30 --threads 1 {wayward('quits', 15)} --solver mine --out r", 1)
    assert column(table("r/results.csv"), "status") == ["solved"] * 30 and record("r")["rows"] == 30


def test_a_solver_that_is_only_slow_on_the_largest_mazes_goes_on():
    results = rows(f"run --size 3,7 --count 22 --threads 1 {wayward('hangs', 15)} --solver mine --timeout 0.4 --out -")
    assert column(results, "status") == ["solved"] * 22 + ["timeout"] * 22


def test_a_long_silence_with_no_timeout_gets_a_note():
    running = start(f"run --size 7 --count 1 {wayward('hangs')} --out r")
    assert "check that it flushes its output" in running.stderr.readline()
    running.terminate()
    assert running.wait() == 130


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT, signal.SIGHUP])
def test_no_child_outlives_the_run(number):
    running = start(f"run --size 7,8 --count 5 --threads 2 {wayward('hides')} --out r")
    wait_until(lambda: len(logged("hanging")) == 2)
    assert all(map(is_running, logged("start") + logged("helper")))
    running.send_signal(number)
    running.wait()
    wait_until_all_have_ended()


@pytest.mark.parametrize("solver, timeout, status, cause", [
    ("hangs", "--timeout 1", "timeout", "hangs timed out"),
    ("dies", "--timeout 60", "crashed", "signal 11 (Segmentation fault); its standard error ends: last words"),
    ("throws", "--timeout 60", "crashed", "off the edge"),
    ("throws", "", "crashed", "maze 2 (backtracker 7x7): throws crashed: it threw an exception: off the edge"),
    ("throws-int", "", "crashed", "no std::exception"),
    ("prints", "--timeout 60", "solved", ""),
    ("lies", "--timeout 60", "invalid", "it found no path"),
    ("lies", "", "invalid", "it found no path"),
])
def test_a_plug_in_has_the_same_protection(solver, timeout, status, cause):
    done = mazemill(f"run {MAZES} --solver {solver} {timeout} --out r", int(status in ("crashed", "invalid")), PLUGINS)
    assert column(table("r/results.csv"), "status") == in_the_middle(status) and cause in done.stderr
    assert record("r")["complete"]


def test_a_plug_ins_exception_names_its_place_wherever_it_ends_a_command():
    for command in ("show", "export --format jsonl --out -"):
        errors = mazemill(f"{command} --size 7 --count 1 --solver throws", 1, PLUGINS).stderr
        assert "maze 0 (backtracker 7x7): throws crashed" in errors
    assert "throws failed 20 queries in a row" in mazemill("run --size 7 --solver throws --out -", 1, PLUGINS).stderr
    assert "timed out" in mazemill("show --size 7 --solver hangs --visited --timeout 0.5", 0, PLUGINS).stdout


def test_a_served_plug_in_prepares_a_map_as_it_would_in_process():
    write_map("a.map", [".....", "..@.."])
    Path("a.scen").write_text("version 1\n" + "0 a.map 5 2 0 0 4 0 4\n" * 3)
    for timeout in ("", "--timeout 60"):
        assert column(rows(f"solve a.scen --solver lies {timeout} --out -", program=PLUGINS), "expanded") == [
            "1000005"] * 3


def test_a_timeout_says_if_it_came_while_the_map_was_prepared():
    write_map("a.map", [".."])
    Path("a.scen").write_text("version 1\n" + "0 a.map 2 1 0 0 1 0 1\n" * 2)
    idle = external("idle", "sh", "-c", "echo mazemill 1 tiles; sleep 600")
    done = mazemill(f"solve a.scen {idle} --solver idle --moves 4 --timeout 0.2 --out -")
    assert "idle timed out: while it prepared the map, no line came" in done.stderr


def test_failures_stand_beside_the_times_everywhere():
    mazemill(f"run --size 5,7,9 --count 12 {wayward('hits-wall', 15)} --solver bfs,mine --repeat 2 --out r", 1)
    assert column(table("r/summary.csv"), "failed") == ["0", "0", "0", "12", "0", "0"]
    # One that fails in a later pass alone counts too, and once.
    lines = Path("r/results.csv").read_text().splitlines()
    lines[-1] = lines[-1].replace(",solved,", ",timeout,")
    lines[-3] = lines[-3].replace(",solved,", ",crashed,")
    Path("r/results.csv").write_text("\n".join(lines) + "\n")
    assert column(rows("compare r --format csv"), "failed") == ["0", "0", "0", "12", "0", "2"]
    printed = mazemill("compare r").stdout
    assert re.search(r"solved +failed .*\n(.*\n)+ +mine +0 +12 ", printed)
    for phrase in ("mine timed out on 1 of 12", "mine crashed on 1 of 12", "mine gave an invalid answer to 12 of 12"):
        assert phrase in unwrapped(printed)
    mazemill("plot r --format svg")
    for figure in ("time-by-size", "time-distribution", "speedup", "expanded-vs-time"):
        assert "mine (14 failed)" in Path(f"r/report/{figure}.svg").read_text()
    assert re.search(r">12<.*\n.*>failed<", Path("r/report/time-by-size.svg").read_text())
    assert ">12 failed" in Path("r/report/time-distribution.svg").read_text()


def test_between_runs_a_failure_is_counted_and_is_neither_a_change_nor_a_time():
    mazemill("run --size 8 --count 30 --repeat 3 --solver bfs --out r")
    results = [row | {"time_ns": "5000"} for row in table("r/results.csv")]
    save("new.csv", results)
    for row, status in ((0, "timeout"), (31, "crashed"), (62, "invalid")):
        results[row]["status"] = status
    save("old.csv", results)
    old, new = rows("compare old.csv new.csv --format csv")
    assert (old["failed"], new["failed"], new["changed_paths"], new["speedup"]) == ("3", "0", "0", "1")
    assert "bfs timed out on 1 of 30 queries in old.csv" in unwrapped(mazemill("compare old.csv new.csv").stdout)


def test_each_solvers_first_timeout_is_named():
    errors = mazemill(f"run --size 7 --count 2 {wayward('hangs')} --solver hangs,mine --timeout 0.3 --out r", 0,
                      PLUGINS).stderr
    assert errors.count("hangs timed out") == errors.count("mine timed out") == 1


def test_a_line_that_comes_late_is_no_reply():
    program = external("mine", "sh", "-c", "echo mazemill 1 tiles; sleep 0.1; echo ready; cat > /dev/null")
    done = mazemill(f"run --size 7 --count 1 {program} --solver hangs,mine --timeout 2 --out r", 1, PLUGINS)
    assert "it wrote 'ready' unasked" in done.stderr


def test_a_plug_in_that_is_rebuilt_does_not_change_a_running_job():
    shutil.copy(PLUGINS, "mymill")
    running = subprocess.Popen(words(f"run {MAZES} --solver hangs --timeout 1 --out r", "./mymill"))
    wait_until(Path("r").exists)
    Path("mymill").unlink()
    assert running.wait() == 0
    assert column(table("r/results.csv"), "status") == in_the_middle("timeout")


def test_a_run_in_which_everything_failed_can_be_compared_and_plotted():
    mazemill(f"run --size 7,8 --count 3 {wayward('quits')} --solver mine --out r", 1)
    assert "mine crashed on 6 of 6" in mazemill("compare r r").stdout
    mazemill("plot r")
    assert "mine crashed on 6 of 6" in Path("r/report/report.html").read_text()
