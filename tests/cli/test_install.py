"""The installed program and library, used from outside the project."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from common import examples_in
from support import PROGRAM, ROOT, column, mazemill, parse, rows

BUILD = Path(PROGRAM).parent


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def mark_plotting_program(prefix):
    """So that a report shows which copy drew it, although the project's own is still there."""
    page = Path(prefix, "share/mazemill/plot/page.py")
    page.write_text(page.read_text().replace("Machine and command", "Installed copy"))


@pytest.mark.parametrize("project", ["examples/own_solver", "tests/frozen/program-of-1.0.0"])
def test_a_researchers_project_builds_on_the_installed_package(project):
    run("cmake", "--install", BUILD, "--prefix", "first-place")
    Path("first-place").rename("prefix")
    mark_plotting_program("prefix")
    run("cmake", "-S", ROOT / project, "-B", "own", f"-DCMAKE_PREFIX_PATH={Path('prefix').resolve()}")
    run("cmake", "--build", "own")

    run("own/mymill", "run", "--generator", "shelves:braid=0.5,obstacles", "--size", "20", "--count", "50",
        "--solver", "dfs,tremaux", "--paths", "--out", "r")
    paths = column(parse(Path("r/results.csv").read_text()), "path")
    assert paths[::2] == paths[1::2] and any(paths)
    run("own/mymill", "plot", "r")
    page = Path("r/report/report.html").read_text()
    assert "tremaux" in page and "Installed copy" in page

    lengths = [int(row["path_length"]) for row in rows("run --generator wilson --size 32 --count 100 --seed 7 --out -")]
    assert run("own/batch").split() == [str(lengths[0]), str(sum(lengths[::2]))]


def test_the_librarys_example_prints_what_the_command_line_finds():
    run("cmake", "--install", BUILD, "--prefix", "prefix")
    run("cmake", "-S", ROOT / "examples/library", "-B", "own", f"-DCMAKE_PREFIX_PATH={Path('prefix').resolve()}")
    run("cmake", "--build", "own")
    first = rows("run --generator wilson --size 4 --count 1004 --solver bfs --paths --out -")[1000]
    printed = run("own/tour")
    assert f"maze 1000: {first['path_length']} moves, {first['path']}\n" in printed
    assert printed in (ROOT / "docs/library.md").read_text()
    order = run("own/watch").split()
    expanded, = column(rows("run --generator wilson --size 4 --count 1 --solver astar --out -"), "expanded")
    assert (order[0], order[-1], len(order)) == ("0,0", "3,3", int(expanded))


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="this is no git clone")
def test_a_project_can_fetch_the_library_and_install_its_plotting():
    """It stops short of compiling the library again."""
    recipe, = examples_in("docs/extending.md", "cmake")
    head = run("git", "-C", ROOT, "rev-parse", "HEAD").strip()
    Path("CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.21)\nproject(own CXX)\n"
        + recipe.replace("<this repository's URL>", f'"{ROOT}"').replace("GIT_TAG main", f"GIT_TAG {head}")
        + f'add_executable(own "{ROOT}/examples/own_solver/main.cpp")\ntarget_link_libraries(own mazemill::mazemill)\n')
    run("cmake", "-S", ".", "-B", "b")
    run("cmake", "--install", "b", "--prefix", "prefix")
    assert Path("prefix/share/mazemill/plot/__main__.py").exists() and not Path("prefix/include").exists()


def test_a_build_names_every_package_that_it_lacks():
    done = subprocess.run(["cmake", "-S", ROOT, "-B", "b", "-DCMAKE_DISABLE_FIND_PACKAGE_TBB=ON",
                           "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON"], capture_output=True, text=True)
    assert done.returncode != 0 and "apt-get install libtbb-dev libfmt-dev\n" in done.stderr
    assert "libfmt-dev 9 or later" in done.stderr


@pytest.mark.parametrize("package, version, status", [("matplotlib", "3.5.1", 1), ("pandas", "1.3.5", 1),
                                                      ("matplotlib", "3.10.0rc1", 0)])
def test_plot_says_what_it_needs_of_an_old_python(package, version, status):
    Path(f"{package}-{version}.dist-info").mkdir()
    Path(f"{package}-{version}.dist-info/METADATA").write_text(f"Name: {package}\nVersion: {version}\n")
    mazemill("run --size 8 --count 20 --out r")
    said = mazemill("plot r", status, env=os.environ | {"PYTHONPATH": os.getcwd()}).stderr
    assert ("needs Python 3.9 with matplotlib 3.6" in said) == (status == 1) and "Traceback" not in said


def test_plot_names_a_package_that_is_there_but_broken():
    Path("pandas.py").write_text("raise ImportError('built for another NumPy')")
    mazemill("run --size 8 --count 20 --out r")
    said = mazemill("plot r", 1, env=os.environ | {"PYTHONPATH": os.getcwd()}).stderr
    assert "built for another NumPy" in said and "Traceback" not in said


@pytest.mark.skipif(not (shutil.which("dpkg-shlibdeps") and shutil.which("file")), reason="dpkg-dev or file is absent")
def test_the_debian_package_does_the_main_job():
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", Path.cwd())
    package, = Path().glob("mazemill_*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends")
    assert all(name in depends for name in ("libtbb12", "libpng16", "libhwy1"))
    assert "python3-matplotlib" in run("dpkg-deb", "--field", package, "Recommends")
    assert "-dev" not in depends and "libmazemill.a" not in run("dpkg-deb", "--contents", package)
    library, = Path().glob("libmazemill-dev_*.deb")
    assert "libtbb-dev" in run("dpkg-deb", "--field", library, "Depends")
    assert all(name in run("dpkg-deb", "--contents", library) for name in ("libmazemill.a", "jobs.hpp", "config.cmake"))
    run("dpkg-deb", "--extract", package, "root")
    mark_plotting_program("root/usr")
    run("root/usr/bin/mazemill", "run", "--size", "8", "--count", "20", "--out", "r")
    run("root/usr/bin/mazemill", "plot", "r")
    assert "Installed copy" in Path("r/report/report.html").read_text()
    assert r"\-\-max\-draws" in Path("root/usr/share/man/man1/mazemill.1").read_text()
    offered = run("bash", "-c", "source root/usr/share/bash-completion/completions/mazemill; COMP_CWORD=3;"
                  "COMP_WORDS=(mazemill run --solver bfs,d); _mazemill; echo ${COMPREPLY[*]}")
    assert offered.split() == ["bfs,dfs", "bfs,dijkstra", "bfs,dead-end-fill"]
