"""The manual's examples run as typed and print what it shows, and every link leads somewhere."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from common import examples_in, unwrapped
from support import PROGRAM, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
NEEDS = {"parallel ": "parallel", "cpack ": "dpkg-shlibdeps"}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_the_commands_run_and_print_what_is_shown(page):
    script = "".join(examples_in(page, "sh"))
    for command, program in NEEDS.items():
        if command in script and not shutil.which(program):
            pytest.skip(f"{program} is not installed")
    for folder in (ROOT / "data", ROOT / "examples"):
        Path(folder.name).symlink_to(folder)
    Path("build").symlink_to(Path(PROGRAM).parent)
    environment = {"PATH": f"{Path(PROGRAM).parent}:/usr/bin:{os.environ['PATH']}", "HOME": os.getcwd()}
    done = subprocess.run(["bash", "-e", "-o", "pipefail", "-c", script], stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, env=os.environ | environment)
    assert done.returncode == 0, done.stdout
    for shown in examples_in(page, "output"):
        for excerpt in re.split(r"^ *\.\.\.\n", shown, flags=re.MULTILINE):
            assert unwrapped(excerpt) in unwrapped(done.stdout)


@each_page
def test_the_cpp_is_from_the_example_projects(page):
    projects = ["".join(file.read_text().split()) for file in ROOT.glob("examples/*/*.cpp")]
    for shown in examples_in(page, "cpp"):
        for excerpt in shown.split("// ...\n"):
            assert any("".join(excerpt.split()) in project for project in projects), excerpt


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for link, anchor in re.findall(r'(?:\]\(|src=")([^)"#: ]*)(?:#([^)]+))?[)"]', page.read_text()):
        target = page.parent / link if link else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", line.lower()).replace(" ", "-") for line in headings], anchor


def test_no_example_is_of_a_kind_that_nothing_runs():
    """`bash` is for the README's two commands, and for Slurm's example, which test_slurm.py runs."""
    kinds = {(kind, page.name) for page in PAGES for kind in re.findall(r"(?s)```(\w*)\n.*?```", page.read_text())
             if kind not in ("sh", "output", "text", "cpp", "python")}
    assert kinds == {("bash", "README.md"), ("bash", "long-runs.md"), ("cmake", "extending.md")}


@pytest.mark.skipif(Path(PROGRAM).parent != ROOT / "build", reason="it would build another copy")
def test_the_first_command_ends_with_conclusions_and_a_report():
    said = subprocess.run(ROOT / "scripts/run.sh", stdout=subprocess.PIPE, text=True, check=True).stdout
    assert "path cost bfs and wavefront" in unwrapped(said)
    report, = Path("results").glob("*/report/report.html")
    assert "a path of dfs" in report.read_text()
