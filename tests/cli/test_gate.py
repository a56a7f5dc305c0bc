"""Between two runs: the counts in the CSV, --fail-on, and the choice of solvers."""

import random
import shutil
from pathlib import Path

import pandas
import pytest
from common import amend_record, opening
from support import PROGRAM, PUBLIC_MAZES, column, external, mazemill, needs_public_mazes, record, rows

COUNTS = ["cheaper", "dearer", "lost", "gained", "unpaired"]


def steady_run(solvers="bfs,dfs", more=""):
    """Its times are made up, so that nothing here rests on the machine."""
    mazemill(f"run --generator kruskal:braid=0.5 --size 8,12 --count 30 --repeat 3 --solver {solvers} {more} --out a")
    results = pandas.read_csv("a/results.csv")
    results["time_ns"] = 1000 * (results.maze + 5) + 50 * results.repeat
    results.to_csv("a/results.csv", index=False)
    return results


def save_as_b(results):
    shutil.copytree("a", "b", dirs_exist_ok=True)
    results.to_csv("b/results.csv", index=False)
    amend_record("b", rows=len(results))


@pytest.mark.parametrize("seed", range(6))
def test_the_csv_counts_what_was_planted_and_the_gate_fails_on_it(seed):
    before, rng = steady_run(), random.Random(seed)
    after = before.copy()
    mazes = rng.sample(range(30), 30)
    planted = {name: [mazes.pop() for _ in range(rng.choice([0, 1, 4]))] for name in COUNTS}
    chosen = {name: (after.solver == "dfs") & after.maze.isin(own) for name, own in planted.items()}
    after.loc[chosen["cheaper"], "path_cost"] -= 1
    after.loc[chosen["dearer"], "path_cost"] += 1
    after.loc[chosen["lost"], "status"] = "gave-up"
    before.loc[chosen["gained"], "status"] = "timeout"
    before.to_csv("a/results.csv", index=False)
    after.loc[after.solver == "dfs", "expanded"] *= 1 + seed % 2
    save_as_b(after[~chosen["unpaired"]])

    bfs, dfs, *unchanged = rows("compare a b --format csv")[4:]
    assert [int(dfs[name]) for name in COUNTS] == [len(planted[name]) for name in COUNTS]
    assert {line[name] for line in (bfs, *unchanged) for name in COUNTS} == {"0"}
    assert (float(bfs["expanded_ratio"]), float(dfs["expanded_ratio"])) == (1, 1 + seed % 2)
    for check, is_worse in (("cost", planted["dearer"]), ("solved", planted["lost"] or planted["unpaired"]),
                            ("work", seed % 2), ("time", False)):
        done = mazemill(f"compare a b --fail-on {check} --brief", 3 if is_worse else 0)
        assert ("regression: " in done.stderr) == bool(is_worse) and done.stdout


def test_a_slower_program_fails_unless_a_built_in_solver_of_that_build_is_slower_too():
    results = steady_run("bfs,mine", external("mine", PROGRAM, "serve", "--solver", "dfs"))
    save_as_b(results.assign(time_ns=results.time_ns * (1 + (results.solver == "mine"))))
    assert "mine is 2.0 times as slow" in mazemill("compare a b --fail-on time", 3).stderr
    mazemill("compare a b --fail-on time --tolerance 1.5")

    save_as_b(results.assign(time_ns=results.time_ns * 2))
    mazemill("compare a b --fail-on all")
    mazemill("compare a b --fail-on all --solver mine")
    assert ["time", "bfs and mine", "changed with the machine", "in both groups"] in opening("a b")[0]
    amend_record("b", build_hash=record("a")["build_hash"][::-1])
    mazemill("compare a b --fail-on all", 3)


def test_it_is_an_error_if_the_runs_cannot_tell():
    results = steady_run()
    save_as_b(results[results.repeat == 0])
    assert "one pass cannot tell" in mazemill("compare a b --fail-on time", 1).stderr
    mazemill("compare a b --fail-on cost,solved,work")
    save_as_b(results.assign(time_ns=results.time_ns * (1 + 4 * results.repeat * (results.solver == "dfs"))))
    assert "dfs seems 3.6 times as slow" in mazemill("compare a b --fail-on time", 1).stderr
    save_as_b(results.assign(expanded=results.expanded.where(results.solver == "bfs")))
    assert "whether the work of dfs" in mazemill("compare a b --fail-on all", 1).stderr
    save_as_b(results.assign(expanded=results.expanded.where(results.maze > 0)))
    done = mazemill("compare a b --fail-on work", 1)
    assert "some answers give no count" in done.stderr and done.stdout
    for name, path in (("mine", "old.csv"), ("renamed", "new.csv")):
        results.replace("dfs", name).to_csv(path, index=False)
    assert "path cost of mine" in mazemill("compare old.csv new.csv --fail-on cost", 1).stderr
    mazemill("run --seed 1 --size 8 --count 30 --out other")
    assert "no query was solved in both" in mazemill("compare a other --fail-on cost", 1).stderr
    for wrong, cause in (("a --fail-on cost", "needs two runs"), ("a b --fail-on costs", "did you mean 'cost'"),
                         ("a b --fail-on time --tolerance 10%", "such as 0.05")):
        assert cause in mazemill(f"compare {wrong}", 2).stderr


def test_a_solver_that_was_only_added_changes_nothing():
    steady_run()
    mazemill("run --generator kruskal:braid=0.5 --size 8,12 --count 30 --solver bfs,greedy --out b")
    lines = rows("compare a b --format csv")
    assert column(lines, "unpaired") == ["", "30", "", "30", "0", "30", "0", "30"]
    assert (lines[-1]["against_run"], lines[-1]["changed_paths"], lines[-1]["dearer"]) == ("b", "0", "0")
    assert opening("a b")[1][:2] == ["dfs is missing from b.", "greedy is new in b."]
    mazemill("compare a b --fail-on cost,solved --solver bfs")

    # Runs with no solver in common are held against each other as they stand.
    mazemill("run --generator kruskal:braid=0.5 --size 8,12 --count 30 --solver dfs:order=DRUL --out c")
    assert column(rows("compare a c --format csv"), "against_solver")[-1] == "bfs"
    mazemill("compare a c --fail-on cost", 3)


def test_only_the_chosen_solvers_are_shown():
    results = steady_run("bfs,dfs,weighted-astar:weight=1.5/2")
    results[results.solver.isin(["dfs", "weighted-astar"])].to_csv("two.csv", index=False)
    chosen = "--solver dfs,weighted-astar:weight=1.50"
    assert rows(f"compare a {chosen} --format csv") == rows("compare two.csv --format csv")
    mazemill(f"plot a {chosen}")
    assert set(pandas.read_csv("a/report/data/groups.csv").solver) == {"dfs", "weighted-astar"}
    assert "did you mean 'dfs'" in mazemill("compare a --solver bfs,dfss", 2).stderr
    assert "--baseline: bfs is not among" in mazemill("compare a --solver dfs --baseline bfs", 2).stderr


@needs_public_mazes
def test_paths_that_cost_more_with_as_many_moves_are_dearer():
    scenario, = PUBLIC_MAZES.rglob("lak203d*.scen")
    for spec, out in (("astar", "a"), ("weighted-astar:weight=1.2", "b")):
        mazemill(f"solve {scenario} {external('mine', PROGRAM, 'serve', '--solver', spec)} --solver mine --out {out}")
    before, after = (pandas.read_csv(Path(out, "results.csv")).path_cost for out in "ab")
    dearer = int((after > before + 1e-6).sum())
    assert dearer > 0 and rows("compare a b --format csv")[1]["dearer"] == str(dearer)
    assert f"a dearer path for {dearer} of 330 queries" in mazemill("compare a b --fail-on cost", 3).stderr
