"""run, compare, plot and show, with Python functions as solvers."""

import functools
import io
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import mazemill as mm
import numpy as np
import pandas
import plain
import pytest
from common import EXAMPLE_BFS
from support import mazemill

RECIPE = {"generator": "kruskal:braid=0.5,obstacles", "size": "6x4,9", "count": 12, "endpoints": "random"}
FLAGS = " ".join(f"--{name} {value}" for name, value in RECIPE.items())
TIMES = ["time_ns", "generate_ns"]


def descend(grid, start, goal):
    assert set(np.unique(grid)) <= {0, 1}
    found = plain.search(grid, [goal])
    path = [start]
    while start in found and path[-1] != goal:
        path.append(min((tile for _, tile in plain.neighbours(grid, *path[-1])), key=found.get))
    grid[:] = 1  # it is the function's own
    return path if start in found else None


def test_the_table_is_results_csv():
    ours = mm.run(**RECIPE, solver="bfs,dfs", paths=True, repeat=2)
    printed = mazemill(f"run {FLAGS} --solver bfs,dfs --paths --repeat 2 --out -").stdout
    theirs = pandas.read_csv(io.StringIO(printed))
    assert list(ours) == list(theirs) and not list(Path().iterdir())
    assert ours.drop(columns=TIMES).to_csv() == theirs.drop(columns=TIMES).to_csv()


def test_a_function_is_checked_like_any_solver():
    results = mm.run(**RECIPE, solver=["bfs", descend], out="r")
    ours, mine = (results[results.solver == name].reset_index() for name in ("bfs", "descend"))
    assert mine.status.equals(ours.status) and mine.path_length.equals(ours.path_length)
    assert set(mine.status) == {"solved", "unreachable"} and mine.expanded.isna().all()
    assert "descend" in mazemill("compare r").stdout
    assert mm.run(**RECIPE, solver=["bfs", descend], out="r", resume=True).equals(results)
    with pytest.raises(FileExistsError, match="`force`"):
        mm.run(**RECIPE, out="r")


def test_files_batches_and_several_goals():
    mazemill("generate --size 5 --count 4 --out d.mazes")
    lengths = mm.load("d.mazes")[:]["length"].tolist()
    for mazes in ("d.mazes", [Path("d.mazes")], mm.load("d.mazes", pad_to=14)[:]):
        assert mm.run(mazes, solver=descend).path_length.tolist() == lengths
    assert mm.run([[3, 0, 0, 2, 0, 3]], solver=descend).path_length.tolist() == [2]
    lone = {"grid": mm.Dataset(size="4x1")[0]["grid"], "start": [(1, 1), (1, 3)]}
    assert mm.run(lone, solver=descend).path_length.tolist() == [3, 2]


def test_wall_holds_for_a_list_of_items_and_for_their_padding():
    items = [{"grid": [[2, 0, 3], [1, 1, 1]]}, {"grid": [[2, 0, 3]]}]
    assert mm.run(items, wall=0, solver="bfs").path_length.fillna(-1).tolist() == [4, -1]


def test_functions_get_names_of_their_own():
    def bfs(*query):
        return iter(np.array(descend(*query)))
    solvers = ["bfs", bfs, lambda *query: descend(*query), lambda *query: descend(*query), functools.partial(descend)]
    results = mm.run(size=3, count=1, solver=solvers)
    assert results.solver.tolist() == ["bfs", "bfs-2", "lambda", "lambda-2", "descend"]
    assert set(results.status) == {"solved"}


def test_a_function_wins_over_a_built_in_of_its_name_and_is_not_trusted():
    def bfs(*query):
        return None
    with pytest.warns(UserWarning, match="it found no path, but there is one"):
        results = mm.run(size=3, count=3, solver=bfs)
    assert set(results.solver) == {"bfs"} and set(results.status) == {"invalid"}


@pytest.mark.parametrize("answer, status, words", [
    (lambda path: None, "invalid", "it found no path, but there is one"),
    (lambda path: [], "invalid", "it found no path, but there is one"),
    (lambda path: path[1:], "invalid", r"does not begin at the start \(1, 1\)"),
    (lambda path: path[:2] + path[3:], "invalid", r"jumps to \(1, 4\)"),
    (lambda path: path[:-1], "invalid", r"ends at \(1, 4\), which is no goal"),
    (lambda path: [(1, 1), (0, 1)], "invalid", r"move 1 from \(1, 1\) hits a wall"),
    (lambda path: [(1, 1), (2**70, 1)], "invalid", "neither None nor"),
    (lambda path: "RRRR", "invalid", "it returned 'RRRR'"),
    (lambda path: (path, 5), "invalid", "neither None nor"),
    (lambda path: 1 / 0, "crashed", r"ZeroDivisionError.* of .*test_experiments\.py"),
])
def test_a_wrong_answer_is_a_row_and_a_warning(answer, status, words):
    with pytest.warns(UserWarning, match=words):
        results = mm.run(size="3x1", count=2, solver=lambda *query: answer(descend(*query)))
    assert results.status.tolist() == [status] * 2


def test_a_function_that_always_raises_ends_the_run_with_its_traceback():
    with pytest.raises(ValueError, match="20 queries in a row") as raised:
        mm.run(size=3, solver=lambda grid, start, goal: {}["key"])
    assert isinstance(raised.value.__cause__, KeyError)
    with pytest.raises(SystemExit):
        mm.run(size=3, solver=lambda grid, start, goal: sys.exit())


def test_a_functions_sleep_is_its_own_time():
    def sleepy(*query):
        time.sleep(0.02)
        return descend(*query)
    assert mm.run(size=2, count=3, solver=sleepy, threads=4).time_ns.min() >= 20e6


def test_another_processs_turn_on_its_core_is_not_a_functions_time():
    def diligent(*query):
        began = time.thread_time()
        while time.thread_time() < began + 0.05:
            pass
        return descend(*query)

    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    hog = subprocess.Popen(["sh", "-c", "while :; do :; done"])
    try:
        with pytest.warns(UserWarning, match="the machine was busy"):
            results = mm.run(size=2, count=8, solver=diligent)
    finally:
        hog.kill()
        hog.wait()
        os.sched_setaffinity(0, allowed)
    assert 50e6 <= results.time_ns.median() < 60e6


def test_a_wait_for_the_gil_is_not_a_functions_time():
    """The function hands the GIL to a thread that keeps it for 0.1 s of its own CPU time."""
    has_turn, has_had_turn = threading.Semaphore(0), threading.Semaphore(0)

    def hog():
        has_turn.acquire()
        began = time.thread_time()
        has_had_turn.release()
        while time.thread_time() < began + 0.1:
            pass

    def polite(*query):
        has_turn.release()
        has_had_turn.acquire()
        return descend(*query)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(10)
    try:
        threading.Thread(target=hog).start()
        assert mm.run(size=2, count=1, solver=polite).time_ns[0] < 50e6
    finally:
        sys.setswitchinterval(interval)


def test_sweeps_are_spelt_as_on_the_command_line():
    summary = mm.compare(mm.run(generator="kruskal:braid=0..1+0.5", size="4..8+4", count=2, solver="bfs"))
    assert summary["generator.braid"].tolist() == [0, 0, 0.5, 0.5, 1, 1]
    assert len(mm.Dataset("obstacles:density=0.1/0.2", size=4, count=3)) == 6


def test_other_programs_and_timeouts():
    results = mm.run(size=5, count=3, external=f"mine={sys.executable} {EXAMPLE_BFS}", timeout=60)
    assert results.solver.tolist() == ["bfs", "dfs", "mine"] * 3 and set(results.status) == {"solved"}


def test_compare_says_what_the_command_does():
    results = mm.run(**RECIPE, solver=["bfs", "dfs", descend], out="r")
    for form in ("csv", "markdown", "table", "latex"):
        printed = mazemill(f"compare r --format {form} --baseline dfs").stdout.replace("--repeat", "`repeat`")
        texts = [mm.compare(given, format=form, baseline="dfs") for given in (results, "r")]
        assert texts[0] == texts[1] and texts[0].replace("\\", "").split() == printed.replace("\\", "").split()
    assert set(mm.compare(results[results.width == 9]).width) == {9}
    assert set(mm.compare([results, "r"]).run) == {"run 1", "r"}


def test_plot_writes_a_report_and_replaces_it_only_by_force():
    results = mm.run(size="4..8", count=10, solver=["bfs", descend])
    page = mm.plot(results, out="figures", format="svg").read_text()
    assert "descend" in page and "mazemill.run(size=" in page and Path("figures/time-by-size.svg").exists()
    with pytest.raises(FileExistsError):
        mm.plot(results, out="figures")


def test_show_draws_what_the_command_does():
    mazemill("show --size 6x4 --maze 2 --solver bfs,dfs --visited --out cli.png")
    data = mm.Dataset(size="6x4", pad_to=20)
    for mazes in ({"mazes": data[2]}, {"mazes": data[0:3], "maze": 2}, {"size": "6x4", "maze": 2}):
        assert mm.show(**mazes, solver=["bfs", "dfs"], visited=True)._repr_png_() == Path("cli.png").read_bytes()
    assert str(mm.show(data[2], solver=descend, out="mine.svg")).count("o") > 10 and Path("mine.svg").exists()
    with pytest.warns(UserWarning, match="the answer of lambda is invalid"):
        assert "invalid" in str(mm.show(data[2], solver=["bfs", lambda grid, start, goal: [start, goal]]))
