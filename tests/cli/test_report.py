"""What compare and the report open with, and the figures of sweeps."""

import json
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import pytest
from common import EXAMPLE_BFS, amend_record, opening, unwrapped, write_map
from support import ROOT, external, mazemill, record, rows

sys.path.append(str(ROOT / "scripts" / "plot"))
from pens import pens_for  # noqa: E402
from variants import Variant  # noqa: E402


def conclusions(results):
    return opening(results)[1]


def data_of(folder):
    return json.loads(Path(folder, "report/data/report.json").read_text())


def lead_figure(folder):
    return re.search(r'<figure id="(.*?)"', Path(folder, "report/report.html").read_text())[1]


def words_in(svg):
    return unwrapped(" ".join(ElementTree.parse(svg).getroot().itertext()))


@pytest.mark.parametrize("config, smaller, figure, answer", [
    ("first-run", "--size 16,32", "time-by-size", "^At worst, a path of dfs"),
    ("dfs-vs-bfs", "--size 32", "speedup", " the fastest "),
    ("scaling", "--size 16,32 --count 12", "time-by-size", r"grows as cells\^k"),
    ("percolation", "--size 24,72", "solved-by-open", r"cross at open=0\.5[012]?\d\.$"),
    ("weights", "--size 48", "time-vs-stretch", "As weight goes from 1.1 to 5"),
])
def test_each_shipped_config_opens_with_its_answer(config, smaller, figure, answer):
    mazemill(f"run --config {ROOT}/data/{config}.conf {smaller} --out r")
    mazemill("plot r")
    said = conclusions("r")
    assert len(said) <= 5 and len(" ".join(said).split()) <= 120
    assert any(re.search(answer, sentence) for sentence in said)
    assert data_of("r")["conclusions"] == said and lead_figure("r") == figure


def test_figures_follow_each_swept_parameter_and_own_up_to_gaps():
    mazemill("run --generator obstacles:density=0.1/0.25/0.4 --size 24 --count 20 --solver bfs:order=LURD/DRUL --out r")
    mazemill("plot r --format svg")
    drawn = {path.stem for path in Path("r/report").glob("*-by-*.svg")}
    assert drawn == {f"{measure}-by-{parameter}" for measure in ("time", "expanded", "frontier", "length", "solved")
                     for parameter in ("density", "order")}
    lacking = Path("r/results.csv").read_text().count(",bfs,unreachable,")
    words = words_in("r/report/frontier-by-density.svg")
    assert f"{lacking} of 60 had no path" in words and "fewer than 10 mazes" in words
    assert "bfs and bfs:order=DRUL lie on the same curve" in words_in("r/report/length-by-density.svg")
    assert "obstacles:density=0.25 24x24" in words_in("r/report/speedup.svg")
    assert "bfs (order=LURD)" in words and "DRUL" in words_in("r/report/time-by-order.svg")


def test_the_page_has_a_grid_of_winners_and_links_each_figure():
    mazemill("run --generator sidewinder,obstacles --size 16,32 --count 30 --solvable --out r")
    mazemill("plot r --format svg")
    page = Path("r/report/report.html").read_text()
    work = re.search("<h3>Work</h3>.*?</table>", page, re.DOTALL)[0]
    assert re.findall("<th>(.*?)</th>", work) == ["", "16x16", "32x32", "sidewinder", "obstacles"]
    means = {(line["generator"], line["width"], line["solver"]): float(line["expanded_mean"])
             for line in rows("compare r --format csv")}
    lead = means["sidewinder", "32", "bfs"] / means["sidewinder", "32", "dfs"]
    assert re.findall(r">(\w+)</span><small>(.*?)×", work)[1] == ("dfs", f"{lead:.1f}")
    assert set(re.findall(r'href="([^#].*?)"', page)) == {path.name for path in Path("r/report").glob("*.svg")}

    Path("r/report/mine.txt").write_text("a note")
    mazemill("run --size 8 --count 5 --out r --force")
    assert [path.name for path in Path("r/report").iterdir()] == ["mine.txt"]


def test_no_two_solvers_look_alike_and_a_sweep_runs_from_light_to_dark():
    weights = ["10", "1", "2.5", "1.5"]
    variants = {f"w:weight={weight}": Variant("w", {"weight": weight}) for weight in weights}
    variants |= {f"bfs:order={order}": Variant("bfs", {"order": order}) for order in ("LURD", "DRUL")}
    variants |= {f"own-{number}": Variant(f"own-{number}", {}) for number in range(40)}
    pens = pens_for(variants, ["bfs", "w"])
    assert len({pen.colour.lower() for pen in pens.values()}) == len(variants)
    lightness = [sum(bytes.fromhex(pens[f"w:weight={weight}"].colour[1:])) for weight in sorted(weights, key=float)]
    assert lightness == sorted(lightness, reverse=True)


def test_the_page_shows_a_maze_of_each_generator_as_show_draws_it():
    recipe = "--generator wilson,obstacles --size 8,24 --count 6 --endpoints random --split val --seed 5"
    own = external("mine", sys.executable, EXAMPLE_BFS)
    mazemill(f"run {recipe} --solver bfs,dfs,mine {own} --out r")
    changed = record("r")
    changed["programs"][0]["command"] = changed["options"]["external"]["mine"] = "touch was-run"
    amend_record("r", **changed)
    mazemill("plot r")
    examples = data_of("r")["examples"]
    assert [example["title"].split(",")[0] for example in examples] == ["wilson 24x24", "obstacles 24x24"]
    embedded = set(map(b64decode, re.findall(r'base64,([^"]*)', Path("r/report/report.html").read_text())))
    for example in examples:
        assert [search["captions"][0] for search in example["searches"]] == ["bfs", "dfs"]
        for search in example["searches"]:
            shown = mazemill(f"show {recipe} --maze {example['title'].split()[-1]} --solver {search['captions'][0]}")
            assert shown.stdout.splitlines()[:3] == search["captions"]
            assert Path("r/report/data", search["file"]).read_bytes() in embedded
    assert not Path("was-run").exists()


@pytest.mark.parametrize("spoilt", [{}, {"seed": 1}, {"size": "large"}, {"generator": ["unknown"]}])
def test_no_maze_is_shown_that_is_not_the_runs_own(spoilt):
    mazemill("run --size 8 --count 1 --solver bfs --out r")
    amend_record("r", options=record("r")["options"] | spoilt)
    mazemill("plot r")
    assert len(data_of("r")["examples"]) == (0 if spoilt else 1)


def test_latex_is_one_table_in_which_text_stays_text():
    name = r"a_b & 5% $x^2$ #1 {\end} ~<|>--.txt"
    Path(name).write_text("S#E\n...\n")
    mazemill(f"solve '{name}' --out r")
    text = mazemill("compare r --format latex").stdout
    lines = [line for line in text.splitlines() if not line.startswith("% ")]
    columns = len(re.fullmatch(r"\\begin\{tabular\}\{([lr]+)\}", lines[0])[1])
    assert [lines[1], lines[3], *lines[-2:]] == [r"\toprule", r"\midrule", r"\bottomrule", r"\end{tabular}"]
    assert [line.count(" & ") for line in (lines[2], *lines[5:-2])] == [columns - 1] * 3 and "".join(lines).isascii()
    assert (r"a\_b \& 5\% \$x\textasciicircum{}2\$ \#1 \{\textbackslash{}end\} "
            r"\textasciitilde{}\textless{}\textbar{}\textgreater{}-{}-.txt") in lines[4]
    if shutil.which("pdflatex"):
        Path("t.tex").write_text(r"\documentclass{article}\usepackage{booktabs}\begin{document}" + "\n" + text
                                 + r"\end{document}")
        assert subprocess.run(["pdflatex", "-halt-on-error", "t.tex"], capture_output=True).returncode == 0


def test_paths_are_called_shortest_only_where_the_best_is_known():
    write_map("a.map", ["....."])
    Path("a.scen").write_text("version 1\n0 a.map 5 1 0 0 4 0 4\n0 a.map 5 1 0 0 3 0 3\n")
    mazemill("generate --generator obstacles --size 32 --count 50 --solvable --out s.mazes")
    mazemill("solve a.scen s.mazes --solver greedy,weighted-astar:weight=1.1 --out unknown")
    cells, said = opening("unknown")
    assert ["path cost", "weighted-astar:weight=1.1"] in [row[:2] for row in cells]
    assert "shortest" not in " ".join(said) and "the best" not in " ".join(said)
    mazemill("solve a.scen s.mazes --solver astar,greedy --out known")
    assert any(text.startswith("At worst, a path of greedy") for text in conclusions("known"))
    mazemill("solve a.scen s.mazes --solver astar --out alone")
    assert [row[:2] for row in opening("alone --brief")[0] if row[0] == "astar"] == [["astar", "50"], ["astar", "2"]]


def test_brief_is_the_opening_of_the_whole():
    mazemill("run --generator wilson,obstacles --size 8..32 --count 20 --out r")
    brief = mazemill("compare r --brief").stdout
    assert "6 groups together" in brief and mazemill("compare r").stdout.startswith(brief)
    assert "--brief" in mazemill("compare r --brief --format csv", 2).stderr


def test_the_baseline_holds_though_its_first_row_was_filtered_out():
    mazemill("run --size 8 --count 12 --solver bfs,dfs --out r")
    header, _, *rest = Path("r/results.csv").read_text().splitlines(keepends=True)
    Path("filtered.csv").write_text("".join([header, *rest]))
    lines = rows("compare filtered.csv --baseline bfs --format csv")
    assert [line["solver"] for line in lines if line["speedup_low"] == line["speedup_high"] == "1"] == ["bfs"]


def test_all_groups_have_one_baseline_though_a_later_one_lacks_its_first_row():
    mazemill("run --size 8,9 --count 12 --solver bfs,dfs --out r")
    lines = Path("r/results.csv").read_text().splitlines(keepends=True)
    Path("filtered.csv").write_text("".join(lines[:25] + lines[26:]))
    groups = rows("compare filtered.csv --format csv")
    assert [line["solver"] for line in groups if line["speedup_low"] == line["speedup_high"] == "1"] == ["bfs", "bfs"]


def test_two_programs_that_count_tiles_are_compared_in_tiles():
    both = [external(name, sys.executable, EXAMPLE_BFS.with_stem(name[3:])) for name in ("my-bfs", "my-dfs")]
    mazemill(f"run --generator sidewinder --size 16 --count 60 {' '.join(both)} --solver my-bfs,my-dfs --out r")
    assert ["work", "my-dfs"] in [row[:2] for row in opening("r")[0]]
    mazemill(f"run --generator sidewinder --size 16 --count 60 {both[1]} --solver bfs,my-dfs --out mixed")
    cells, said = opening("mixed")
    assert ["work", "(other units)"] in cells and "work is not compared for my-dfs" in " ".join(said)


def test_work_is_drawn_for_a_generator_that_no_sweep_covers():
    mazemill("run --generator kruskal,kruskal:braid=0.5,obstacles --size 8 --count 20 --out r")
    mazemill("plot r")
    assert Path("r/report/expanded.png").exists() and Path("r/report/expanded-by-braid.png").exists()


@pytest.mark.parametrize("folder", ["results-v1", "solved-by-1.1.0"])
def test_stored_results_are_plotted(folder):
    mazemill(f"plot '{ROOT}/tests/frozen/{folder}' --out r/report")
    assert data_of("r")["conclusions"] == conclusions(f"'{ROOT}/tests/frozen/{folder}'")
