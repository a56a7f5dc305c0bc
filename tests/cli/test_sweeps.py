"""Sweeps of sizes and parameters, samples of scenarios, and the choice of solvers."""

import os
import shutil
import sys
from pathlib import Path

import pandas
import pytest
from common import EXAMPLE_BFS, amend_record, unwrapped, write_map
from support import column, external, mazemill, record, rows, table, untimed


def test_a_sweep_is_its_values_spelt_out():
    swept = rows("run --generator obstacles:density=0.1..0.5+0.1,kruskal:braid=0/1 --size 6..14+4,3/4x5 --count 2 "
                 "--solver bfs:order=LURD/DRUL,weighted-astar:weight=1..2+0.5 --out -")
    generators = ",".join(f"obstacles:density=0.{tenths}" for tenths in range(1, 6))
    spelt = rows(f"run --generator {generators},kruskal,kruskal:braid=1 --size 6,10,14,3,4x5 --count 2 --solver "
                 "bfs,bfs:order=DRUL,weighted-astar:weight=1,weighted-astar,weighted-astar:weight=2 --out -")
    assert len(swept) == 7 * 5 * 2 * 5 and untimed(swept) == untimed(spelt)


@pytest.mark.parametrize("options, cause", [
    ("--generator obstacles:density=0.1..0.4", "--generator: 0.1..0.4 needs a step, as in density=0.1..0.4+0.1"),
    ("--generator obstacles:density=0.5..1.5+0.5", "density must be a number from 0 to 1, not '1.5'"),
    ("--generator caves:steps=1..2+0.5", "not '1.5'"),
    ("--generator obstacles:density=0.1//0.2", "not ''"),
    ("--generator obstacles:density=0.1/0.10", "obstacles:density=0.1 is given twice"),
    ("--generator obstacles:density=0..1+0.001 --size 1..10+1", "10,010 groups, and the most is 10,000"),
    ("--generator all --size 1..1000+1", "--size: the sweep gives 15,000 groups"),
    ("--size 1..16000000+1", "--size: the sweep gives 16,000,000 values"),
    ("--size 8..9+0.5", "'8.5' is not a size"),
    ("--size 9..8+1", "from low to high"),
    ("--solver weighted-astar:weight=1..3+0.001", "--solver: the sweep gives 2,001 solvers"),
    ("--solver weighted-astar:weight=0.5", "a number from 1 to 100"),
    ("--solver bfs:order=LURD/LL", "not 'LL'"),
])
def test_a_bad_sweep_is_refused_at_once(options, cause):
    assert cause in mazemill(f"run {options} --count 1G --out r", 2).stderr and not Path("r").exists()


def test_the_summary_has_a_column_for_each_parameter_that_varies():
    mazemill("run --generator obstacles:density=0.2..0.3+0.05,caves --size 24 --count 30 --solvable "
             "--solver dfs,weighted-astar:weight=1/1.5,wavefront --out r")
    summary = table("r/summary.csv")
    assert ",".join(summary[0]).endswith("speedup_high,peak_frontier_mean,peak_frontier_median,peak_frontier_p95,"
                                         "peak_frontier_max,stretch_max,failed,generator.density,solver.weight")
    assert column(summary, "generator.density")[::4] == ["0.2", "0.25", "0.3", ""]
    assert column(summary, "solver.weight")[:4] == ["", "1", "1.5", ""]
    results = pandas.read_csv("r/results.csv").eval("stretch = path_cost / optimal_cost")
    expected = results.groupby(["generator", "solver"], sort=False).agg(
        peak_frontier_mean=("peak_frontier", "mean"), peak_frontier_max=("peak_frontier", "max"),
        stretch_max=("stretch", "max"))
    found = pandas.read_csv("r/summary.csv")[expected.columns]
    assert found.to_numpy() == pytest.approx(expected.to_numpy(), nan_ok=True)
    shutil.copy("r/results.csv", "alone.csv")
    assert mazemill("compare alone.csv --format csv").stdout == Path("r/summary.csv").read_text()


@pytest.fixture
def scenario():
    """Rows by turns on two maps, and one on a third."""
    for name in "abc":
        write_map(f"{name}.map", ["." * 30])
    lines = [f"0 {'c' if row == 7 else 'ab'[row % 2]}.map 30 1 0 0 {row} 0 {row}\n" for row in range(20)]
    Path("s.scen").write_text("version 1\n" + "".join(lines))


def test_a_sample_is_evenly_spaced_and_keeps_its_numbers(scenario):
    whole = untimed(rows("solve s.scen --out -"))
    assert untimed(rows("solve s.scen --sample 4 --out -")) == [row for row in whole if int(row["goal_x"]) % 5 == 0]
    assert untimed(rows("solve s.scen --sample 1k --out -")) == whole
    assert column(rows("inspect s.scen --sample 4"), "maze") == ["0", "1"]
    mazemill("export s.scen --sample 4 --format movingai --out again")
    assert sorted(map(int, column(rows("solve again --out -"), "goal_x"))) == [0, 5, 10, 15]
    assert "--sample leaves it out" in mazemill("show s.scen --sample 4 --query 1", 2).stderr


def test_a_sample_is_part_of_the_run(scenario):
    mazemill("solve s.scen --sample 4 --out r")
    assert "--sample was 4 and is now 5" in mazemill("solve s.scen --sample 5 --out r --resume", 2).stderr
    assert "--sample: it has no effect" in mazemill("solve a.map --sample 2 --out -").stderr
    assert "--sample" in mazemill("solve s.scen --sample 0", 2).stderr


def test_preparing_is_reported_beside_the_queries(scenario):
    printed = mazemill("solve s.scen --solver astar,jps --out r").stdout
    assert "prepare" in printed and "pays after" in printed
    assert "first prepares a map for" in unwrapped(mazemill("compare r --brief").stdout)


def test_a_resumed_run_keeps_the_solvers_that_it_began_with():
    first = "dfs,astar"
    command = "run --generator kruskal,obstacles:density=0.5 --size 6 --count 50 --solvable --threads 1"
    mazemill(f"{command} --solver {first} --max-draws 2 --out r", 1)
    mazemill(f"{command} --solver all --out r --resume")
    assert untimed(table("r/results.csv")) == untimed(rows(f"{command} --solver {first} --out -"))
    assert "weighted-astar" in column(rows(f"{command} --solver all --out -"), "solver")


@pytest.mark.parametrize("name", ["bfs", "weighted-astar", "none"])
def test_a_users_solver_replaces_a_built_in_one(name):
    own = external(name, sys.executable, EXAMPLE_BFS)
    mazemill(f"run --size 4 --count 1 --solver {name} {own} --out r")
    assert column(record("r")["programs"], "solver") == [name]
    assert mazemill(f"show --size 4 --solver {name} {own}").stdout.startswith(f"{name}\npath length")


def test_a_users_bfs_stands_in_the_defaults_and_runs_as_its_own_program_under_a_timeout():
    mazemill(f"run --size 4 --count 2 {external('bfs', sys.executable, EXAMPLE_BFS)} --timeout 60 --out r")
    assert [(one["solver"], "command" in one) for one in record("r")["programs"]] == [("bfs", True), ("dfs", False)]
    assert record("r")["namesakes"] == ["bfs"]


def test_the_waits_of_served_solvers_and_of_externals_are_counted():
    one_core = {min(os.sched_getaffinity(0))}
    mazemill("run --size 1024 --count 12 --solver dijkstra --timeout 100 --threads 4 --out r",
             preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    assert record("r")["disturbed"] > 0.3
    own = external("mine", sys.executable, EXAMPLE_BFS)
    mazemill(f"run --size 128 --count 24 --solver mine {own} --threads 4 --out own",
             preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    assert record("own")["disturbed"] > 0.3


def test_disturbance_is_summed_over_shards():
    for shard, (seconds, share) in enumerate([(3, 0.5), (1, 0.1)]):
        mazemill(f"run --size 128 --count 8 --shard {shard}/2 --out {shard}")
        assert 0 <= record(str(shard))["disturbed"] < 1
        amend_record(str(shard), timed_s=seconds, disturbed=share)
    mazemill("merge 0 1 --out r")
    assert record("r")["disturbed"] == pytest.approx(0.4)
    assert "for 40% of their wall time" in unwrapped(mazemill("compare r --brief").stdout)
