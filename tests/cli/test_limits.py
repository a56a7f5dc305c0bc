"""No input runs away with the memory, and what we write we can read."""

import os
import re
import resource
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
from common import amend_record
from PIL import Image
from support import PROGRAM, column, mazemill, parse, record, rows, table, untimed, words

# A sanitizer reserves terabytes of addresses.
limits_addresses = pytest.mark.skipif(b"__asan_init" in Path(PROGRAM).read_bytes(), reason="the program is sanitized")


def within(megabytes):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)}


def huge_file(path, start, size=2 << 30):
    with open(path, "w") as file:
        file.write(start)
        file.truncate(size)


@pytest.mark.parametrize("line", ["2024-05-01 12:00:01 INFO request served in 12 ms\n", '{"level":"info","ms":12},',
                                  "0.5731,9.8816,7.6652\n", "\0"])
def test_a_huge_log_is_told_by_its_first_bytes(line):
    Path("f").mkdir()
    Path("f/m.txt").write_text("S#E\n...\n")
    huge_file("f/a.log", line * (1_200_000 // len(line)))
    done = mazemill("solve f --memory 50M --solver bfs --out -")
    assert "skipped f/a.log" in done.stderr and column(parse(done.stdout), "source") == ["f/m.txt"]


def test_a_title_above_very_long_rows_is_no_log():
    Path("m.txt").write_text("A long corridor\n\nS" + "." * 2_000_000 + "E\n" + "#" * 2_000_002 + "\n")
    assert column(rows("solve m.txt --solver bfs --out -"), "path_length") == ["2000001"]


@pytest.mark.parametrize("form", ["text", "png", "npy", "movingai", "jsonl", "hrm", ""])
def test_a_maze_too_large_for_the_memory_is_its_own_files_error(form):
    mazemill(f"{f'export --format {form}' if form else 'generate'} --size {1100 if form else 2200} --count 1 --out big")
    Path("m.txt").write_text("S#E\n...\n")
    done = mazemill("solve big m.txt --memory 8M --moves 4 --solver bfs --out -", 1)
    assert "error: big" in done.stderr and "--memory" in done.stderr
    assert column(parse(done.stdout), "source") == ["m.txt"]


@pytest.mark.parametrize("options", ["--solvable", "--endpoints farthest"])
def test_a_filter_that_needs_no_search_is_not_charged_for_one(options):
    assert len(rows(f"run --size 1024 --count 1 {options} --memory 6M --out -")) == 2
    assert "needs about" in mazemill("run --size 1024 --count 1 --min-length 9 --memory 6M --out -", 2).stderr


@limits_addresses
@pytest.mark.parametrize("mazes", ["kruskal 1000000x8", "kruskal 3000000x1", "eller 8000000x1", "sidewinder 1x8000000",
                                   "obstacles 1x8000000", "kruskal:braid=1 4000", "kruskal 5000"])
def test_a_maze_of_any_shape_fits_in_the_memory_that_it_asks_for(mazes):
    command = "generate --generator {} --size {} --count 1 --threads 4 --out d.mazes".format(*mazes.split())
    asked = float(re.search(r"needs about ([0-9.]+) MB", mazemill(f"{command} --memory 1M", 2).stderr)[1])
    script = "import resource as r, subprocess, sys; subprocess.run(sys.argv[1:], check=True); " \
             "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    peak = int(subprocess.check_output([sys.executable, "-Sc", script, *words(command)])) / 1000
    assert peak < asked + 25  # for the program itself


@pytest.mark.parametrize("generator", ["kruskal:braid=0.1", "obstacles:density=0.1"])
def test_threads_that_share_one_large_maze_change_no_row(generator):
    command = f"run --generator {generator} --size 1400x2400 --count 1 --endpoints random --solver bfs,dfs,auto --out -"
    assert untimed(rows(f"{command} --threads 3")) == untimed(rows(f"{command} --threads 1"))


def test_a_run_is_not_resumed_if_more_memory_would_shift_its_blocks():
    mazemill("export --size 1100 --count 1 --format png --out big")
    mazemill("export --size 20 --count 90 --format text --out small.txt")
    mazemill("solve big small.txt --memory 8M --out r", 1)
    amend_record("r", complete=False)
    before = table("r/results.csv")
    assert "If --memory is the cause" in mazemill("solve big small.txt --out r --resume", 1).stderr
    assert table("r/results.csv") == before


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_of_many_mazes_may_be_larger_than_the_memory(line_end):
    recipe = "--size 20 --count 4000"
    mazes = mazemill(f"export {recipe} --format text --out -").stdout.split("\n\n")
    text = "".join(f"41 41\n\nMaze number {index}\n\n{maze}\n\n" for index, maze in enumerate(mazes))
    Path("m.txt").write_text(text + "S?E\n###\n", newline=line_end)
    for name in ("m.txt", "-"):
        with open("m.txt") as file:
            done = mazemill(f"solve {name} --memory 2M --solver bfs --out -", 1, stdin=file)
        assert f"line {text.count(chr(10)) + 1}, column 2" in done.stderr
        assert [int(length) // 2 for length in column(parse(done.stdout), "path_length")] == list(
            map(int, column(rows(f"run {recipe} --solver bfs --out -"), "path_length")))


@pytest.mark.parametrize("command, start, again", [
    ("solve - --out -", "", "#"),
    ("solve - --out -", "", "#.#\n"),
    ("solve - --out -", "question,answer\n", "#"),
    ("solve - --out -", "height 2\nwidth 2\nmap\n", "."),
    ("solve - --out -", '{"maze":0,"text":"', "#"),
    ("run --config - --out -", "size = ", "1"),
    ("score m.txt -", "maze,path\n0,", "R"),
    ("score m.txt -", '{"maze": 0, "path": "', "R"),
    ("score m.txt -", "[", "1,"),
    ("score m.txt -", "maze,path\n", "0,RR\n"),
])
def test_endless_input_is_refused_at_a_limit_that_follows_the_memory(command, start, again):
    Path("m.txt").write_text("S#E\n...\n")
    with subprocess.Popen(words(f"{command} --memory 40M"), stdin=subprocess.PIPE, stderr=subprocess.PIPE,
                          bufsize=0) as process:
        with pytest.raises(BrokenPipeError):
            process.stdin.write(start.encode())
            for _ in range(400):
                process.stdin.write(again.encode() * (100_000 // len(again)))
        assert b"over 10.5 MB, the most that --memory" in process.stderr.read() and process.wait() == 1


@limits_addresses
@pytest.mark.parametrize("megabytes", [150, 400, 976, 3000])
def test_threads_that_cannot_start_are_done_without(megabytes):
    done = mazemill("run --size 16 --count 30k --threads 32 --out r", **within(megabytes))
    assert "and not for 32" in done.stderr and record("r")["rows"] == 60_000


@pytest.mark.parametrize("given, allowed", [
    ({"SLURM_CPUS_PER_TASK": "1", "SLURM_CPUS_ON_NODE": "8", "SLURM_MEM_PER_NODE": "100"}, "83.9 MB"),
    ({"SLURM_CPUS_ON_NODE": "1", "SLURM_MEM_PER_CPU": "50"}, "41.9 MB"),
    ({"SLURM_CPUS_PER_TASK": "2", "SLURM_CPUS_ON_NODE": "1", "SLURM_MEM_PER_CPU": "50"}, "41.9 MB"),
    ({"SLURM_CPUS_PER_TASK": "2", "SLURM_MEM_PER_CPU": "50"}, "83.9 MB"),
])
def test_threads_and_memory_follow_slurms_allocation(given, allowed):
    assert f"only {allowed} may" in mazemill("run --size 9000 --count 1 --out -", 2, env=os.environ | given).stderr
    mazemill("run --size 8 --out r", env=os.environ | given | {"SLURM_MEM_PER_NODE": "0"})
    assert record("r")["threads"] <= int(given.get("SLURM_CPUS_PER_TASK", 1))
    mazemill("run --size 8 --threads 3 --out r --force", env=os.environ | given)
    assert record("r")["threads"] == 3


def test_many_arguments_are_parsed_like_a_few():
    Path("m.txt").write_text("S" + "." * 700 + "\n" + "#" * 701 + "\n")
    for index in range(255):
        Path(f"{index}").symlink_to("m.txt")
    Path("--x").symlink_to("m.txt")
    goals = " ".join(f"--goal {x},0" for x in range(700, 400, -1))
    found = rows(f"solve {' '.join(map(str, range(255)))} {goals} --solver astar --out - -- --x")
    assert column(found, "source") == [*map(str, range(255)), "'--x"] and set(column(found, "goal_x")) == {"401"}


def test_a_row_of_any_length_can_be_compared_and_merged():
    Path("m,1.txt").write_text("S" + "." * 8_499_999 + "\n" + "#" * 8_499_999 + ".\nE" + "." * 8_499_999 + "\n")
    for index in range(2):
        mazemill(f"solve m,1.txt --solver bfs --paths --shard {index}/2 --out p{index}")
    mazemill("merge p0 p1 --out whole")
    assert column(rows("compare whole --format csv"), "path_length_max") == ["17000000"]


def test_a_picture_of_any_width_can_be_written():
    mazemill("export --size 600000x1 --count 1 --format png --out p")
    assert column(rows("solve p --solver bfs --out -"), "path_length") == ["1199998"]
    assert numpy.array(Image.open("p/maze-0000000.png")).shape == (3, 1_200_001, 3)


@pytest.mark.parametrize("name", ["x.txt", "x.csv"])
def test_a_matrix_two_wide_reads_back(name):
    for recipe in ("--size 2,2x3 --endpoints random", "--size 2x4,2x5,2x6"):
        recipe += " --generator obstacles:density=0.4 --count 200"
        mazemill(f"export {recipe} --format matrix --out {name} --force")
        assert untimed(rows(f"solve {name} --out -"), "source", "generator", "seed") == untimed(
            rows(f"run {recipe} --out -"), "source", "generator", "seed")
