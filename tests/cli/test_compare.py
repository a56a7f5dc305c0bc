"""compare and plot."""

import csv
import io
import re
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pandas
import pytest
from common import opening, unwrapped, write_map
from support import ROOT, column, mazemill, rows, table

RUN = "run --generator wilson,obstacles --size 16,32,64 --count 40 --moves 8 --solver astar,greedy --out r"


def said(command):
    return unwrapped(mazemill(command).stdout)


def test_blocks_that_are_summed_apart_give_the_summary_of_their_rows():
    mazemill("run --generator kruskal,obstacles --size 8,20 --count 3000 --repeat 2 --solver bfs,dfs,auto --out r")
    summed = pandas.read_csv("r/summary.csv")
    reread = pandas.read_csv(io.StringIO(mazemill("compare r --format csv").stdout))
    pandas.testing.assert_frame_equal(summed, reread, rtol=1e-8)


def test_the_csv_alone_gives_the_summary():
    mazemill(f"{RUN} --repeat 2")
    shutil.copy("r/results.csv", "alone.csv")
    assert mazemill("compare alone.csv --format csv").stdout == Path("r/summary.csv").read_text()
    text = said("compare r --baseline greedy")
    for words in ("had no path", "growth exponent", "with no path", "length cost stretch", "ns a cell"):
        assert words in text
    assert re.search(r"greedy [^a-z]+ .s - baseline", text)
    assert "\n\n| mazes | solver |" in mazemill("compare r --format markdown").stdout
    assert "no solver 'bfs'" in mazemill("compare r --baseline bfs", 2).stderr


def resaved(lines, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(lines)
    return out.getvalue()


@pytest.mark.parametrize("save", [
    lambda lines: resaved(lines).encode("utf-8-sig"),
    lambda lines: resaved(lines, delimiter="\t").encode("utf-16"),
    lambda lines: resaved(lines, lineterminator="\r", quoting=csv.QUOTE_ALL).encode(),
    lambda lines: resaved(lines, delimiter=";").replace(".", ",").encode(),
    lambda lines: resaved([["note\non two lines", *line[::-1]] for line in lines]).upper().replace("WILSON", "wilson")
    .replace("OBSTACLES", "obstacles").replace("ASTAR", "astar").replace("GREEDY", "greedy").encode(),
    lambda lines: resaved([["Results, May"], [], lines[0], [""] * 25, *lines[1:], []]).encode(),
    lambda lines: resaved([lines[0], *sorted(lines[1:], key=lambda line: line[15])]).encode(),
])
def test_a_spreadsheet_changes_nothing(save):
    mazemill(RUN)
    Path("saved.csv").write_bytes(save(list(csv.reader(Path("r/results.csv").read_text().splitlines()))))
    assert mazemill("compare saved.csv --format csv").stdout == Path("r/summary.csv").read_text()


def test_a_spoilt_value_is_placed():
    mazemill(RUN)
    results = pandas.read_csv("r/results.csv", dtype=str)
    results.loc[3, "time_ns"] = "fast"
    results.to_csv("bad.csv", index=False)
    assert "line 5, column 24 (time_ns): 'fast'" in mazemill("compare bad.csv", 1).stderr
    results.drop(columns="solver").to_csv("bad.csv", index=False)
    assert "no column solver" in mazemill("compare bad.csv", 1).stderr


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_threads_read_a_long_file_as_one_does(line_end):
    mazemill("run --generator wilson,obstacles --size 4 --count 2000 --repeat 2 --solver bfs,dfs,astar --out r")
    lines = Path("r/results.csv").read_text().splitlines()
    noted = [lines[0] + ",note", *lines[1:]]
    noted[9000] += ',"' + "a long note\n" * 30_000 + '"'

    def compared(changed, status=0):
        Path("saved.csv").write_bytes(line_end.join(changed).encode())
        one, several = (mazemill(f"compare saved.csv --format csv --threads {count}", status) for count in (1, 3))
        assert (one.stdout, one.stderr) == (several.stdout, several.stderr)
        return one.stderr if status else one.stdout

    assert compared(lines) == compared(noted) == compared(lines[:1] + lines[12_001:] + lines[1:12_001])
    assert "line 20001, column 16" in compared([*lines[:20_000], lines[20_000].replace("dfs", ""), *lines[20_001:]], 1)
    assert "two rows for astar" in compared([*lines[:15_001], *lines[15_000:]], 1)


def test_two_runs_are_paired_by_maze_and_judged_by_their_passes():
    mazemill("run --size 16 --count 30 --repeat 4 --out r")
    before = pandas.read_csv("r/results.csv")
    before["time_ns"] = (1000 * (before.maze + 5) * (1 + before.repeat % 2 / 10)).astype(int)
    after = before[before.maze >= 10].assign(source="renamed", maze=before.maze - 10)
    after.loc[after.solver == "dfs", "time_ns"] //= 2
    after.loc[(after.solver == "dfs") & (after.maze < 3), "path_length"] += 2
    before.to_csv("a.csv", index=False)
    after.to_csv("b.csv", index=False)
    bfs, dfs = rows("compare a.csv b.csv --format csv")[2:]
    assert (float(bfs["speedup"]), float(dfs["speedup"])) == pytest.approx((1, 2), abs=1e-3)
    # Welch's t is 2.447 with six degrees of freedom.
    assert float(dfs["speedup_high"]) == pytest.approx(2 * 1.1 ** (2.447 * numpy.sqrt(2 / 3)), rel=1e-3)
    assert (dfs["paired"], dfs["changed_paths"], bfs["changed_paths"]) == ("20", "3", "0")
    cells, sentences = opening("a.csv b.csv")
    assert ["time", "dfs", "2.0 times as fast"] in cells and bfs["unpaired"] == dfs["unpaired"] == "10"
    assert sentences[:3] == ["10 queries of a.csv on backtracker 16x16 have no partner in b.csv.",
                             "dfs is 2.0 times as fast in b.csv.",
                             "dfs takes another path of the same cost on 3 of 20 queries in b.csv."]
    after[after.repeat == 0].to_csv("once.csv", index=False)
    assert "one pass cannot tell" in said("compare a.csv once.csv")
    assert "use --repeat 5 in both" in said("compare a.csv once.csv --brief")
    assert column(rows("compare a.csv once.csv --format csv")[2:], "speedup_low") == ["", ""]


def test_a_change_that_reaches_another_goal_is_a_change():
    Path("m.txt").write_text("E.S.E\n\nE..S.E\n\nS.E\n")
    for order, out in (("LURD", "a"), ("RDLU", "b")):
        mazemill(f"solve m.txt --solver bfs,dfs:order={order} --out {out}")
        results = Path(out, "results.csv")
        results.write_text(results.read_text().replace(f"dfs:order={order}", "dfs"))
    bfs, dfs = rows("compare a b --format csv")[2:]
    assert [(line["paired"], line["changed_paths"]) for line in (bfs, dfs)] == [("3", "0"), ("3", "2")]
    assert (dfs["cheaper"], dfs["dearer"], dfs["unpaired"]) == ("1", "0", "0")
    for goal in ("0,0", "4,0"):
        mazemill(f"solve m.txt --goal {goal} --start 2,0 --solver dfs --out {goal}", int(goal == "4,0"))
    assert "no partner" in said("compare 0,0 4,0")


def test_stretch_comes_from_the_published_cost_where_no_optimal_solver_ran():
    write_map("a.map", ["....."])
    costs = (2, 4.004, 9, 0)  # the last two are wrong, as the path itself shows
    Path("a.scen").write_text("version 1\n" + "".join(f"0 a.map 5 1 0 0 4 0 {cost}\n" for cost in costs))
    mazemill("solve a.scen --solver greedy --out r")
    assert set(column(table("r/results.csv"), "optimal_cost")) == {""}
    assert column(table("r/summary.csv"), "stretch") == column(rows("compare r --format csv"), "stretch") == ["1.5"]
    mazemill("solve a.scen --solver dfs --moves 4 --out four")
    assert column(table("four/summary.csv"), "stretch") == [""]


def figures(folder):
    return {path.stem for path in Path(folder).glob("*.*") if path.suffix != ".html"}


def test_plot_draws_what_the_data_supports():
    mazemill(RUN)
    mazemill("plot r")
    assert figures("r/report") == {"time-by-size", "time-distribution", "speedup", "path-length", "stretch",
                                   "solved-share", "expanded-vs-time", "generation-time", "expanded-by-size",
                                   "frontier-by-size", "length-by-size", "time-vs-stretch"}
    page = Path("r/report/report.html").read_text()
    assert page.count("<figure id=") == 12 and f"mazemill {RUN}" in page
    assert "http" not in re.sub(r'base64,[^"]*', "", page)
    assert "--force" in mazemill("plot r", 1).stderr

    mazemill("export --generator rooms --size 30 --count 1 --format movingai --out maps")
    mazemill("solve maps --out one")
    shutil.copytree(ROOT / "scripts" / "plot", "mine")
    mazemill("plot one --out r/report --force --format pdf --script mine")
    assert figures("r/report") == {"time-distribution", "path-length", "time-vs-cost"}


def test_users_text_stays_text():
    names = ["=1+1", "<b>$x^$", "a,\"b\"|*"]
    for name in names:
        Path(name).write_text("S#E\n...\n")
    mazemill(f"solve {shlex.join(names)} --out r")
    assert column(rows("compare r --format csv"), "source")[::2] == ["'=1+1", *names[1:]]
    assert "<b>" not in mazemill("compare r --format markdown").stdout
    mazemill("plot r --format svg")
    page = Path("r/report/report.html").read_text()
    assert "<b>" not in page and "&lt;b&gt;$x^$" in page
    assert {f"{name} 3x2" for name in names} <= set(ElementTree.parse("r/report/path-length.svg").getroot().itertext())
