"""Interrupts, kills, full disks, damage and shards."""

import json
import random
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest
from common import amend_record
from support import (column, external, faults, mazemill, parse, record, rows, snapshot, start, table, untimed,
                     wait_until, words)

LONG = "--generator wilson,obstacles --size 12,48 --count 9000 --endpoints random --threads 2"
SHORT = "--generator kruskal,rooms --size 5,70 --count 40 --endpoints random"


def content(path):
    return Path(path).read_bytes() if Path(path).is_file() else untimed(table(f"{path}/results.csv"))


def written(path):
    file = Path(path, "results.csv") if Path(path).is_dir() else Path(path)
    return file.stat().st_size if file.exists() else 0


@pytest.mark.parametrize("command", [f"run {LONG}", f"generate {LONG} --distinct", "solve d.mazes --repeat 2"])
def test_resuming_after_kills_at_any_moment_gives_the_unbroken_result(command):
    mazemill(f"generate {LONG} --out d.mazes")
    began = time.monotonic()
    mazemill(f"{command} --out whole")
    duration = time.monotonic() - began
    moments = random.Random(1)
    stopped = 0
    for attempt in range(14):
        process = start(f"{command} --out pieces --resume")
        time.sleep(moments.random() * duration / 8)
        # An interrupt commits, so the kills between them land at ever later points.
        process.send_signal(signal.SIGTERM if attempt % 3 == 1 else signal.SIGKILL)
        process.communicate()
        stopped += process.returncode != 0
    mazemill(f"{command} --out pieces --resume")
    assert stopped > 0 and content("pieces") == content("whole")
    if Path("pieces").is_dir():
        assert mazemill("compare pieces --format csv").stdout == Path("pieces/summary.csv").read_text()
    finished = snapshot()
    assert "finished already" in mazemill(f"{command} --out pieces --resume").stderr
    assert snapshot() == finished


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_commits_and_leaves_output_known_to_be_unfinished(number):
    for command, users in (("run", ["compare out", "compare out/results.csv", "plot out", "merge out --out m"]),
                           ("generate", ["solve out.mazes", "merge out.mazes --out m"])):
        out = users[0].split()[1]
        endless = f"{command} --size 16 --count 1G --out {out}"
        process = start(endless)
        wait_until(lambda: written(out) > 200_000)
        assert "another process" in mazemill(f"{endless} --resume", 1).stderr
        process.send_signal(number)
        assert "--resume" in process.communicate()[1] and process.returncode == 130
        for user in users:
            assert "unfinished" in mazemill(user, 1).stderr
        assert "--seed was 0 and is now 1" in mazemill(f"{endless} --resume --seed 1", 2).stderr
    assert json.loads(Path("out/run.json").read_text())["committed"]["bytes"] == written("out")


def test_an_interrupt_does_not_wait_for_the_maze_in_hand():
    process = start("run --generator aldous-broder --size 2x3000000 --count 1 --out out")  # would take days
    wait_until(Path("out/run.json").exists)
    process.terminate()
    process.communicate(timeout=60)
    assert process.returncode == 130


def test_errors_stay_on_record():
    Path("m.txt").write_text("S#E\n...\n")
    mazemill("solve m.txt absent --out r", 1)
    assert "the run met 1 error" in mazemill("compare r").stderr
    mazemill("solve m.txt --start 1,0 --out s", 1)
    assert "the run met 1 error" in mazemill("solve m.txt --start 1,0 --out s --resume", 1).stderr


def test_blocks_before_a_hopeless_filter_are_kept():
    command = "run --generator kruskal,obstacles:density=0.5 --size 6 --count 50 --solvable --threads 1"
    mazemill(f"{command} --max-draws 2 --out r", 1)
    assert len(table("r/results.csv")) == 100
    mazemill(f"{command} --out r --resume")
    assert content("r") == untimed(rows(f"{command} --out -"))


def test_changed_inputs_are_refused():
    Path("m.txt").write_text("S#E\n...\n")
    mazemill("solve m.txt --out r")
    Path("m.txt").write_text("S.E\n...\n")
    assert "the content of m.txt" in mazemill("solve m.txt --out r --resume", 2).stderr


@pytest.mark.parametrize("command", ["run", "generate"])
@pytest.mark.parametrize("limit", [100, 5000, 50_000])
def test_a_full_disk_is_an_error_and_can_be_resumed(command, limit):
    command += " --generator kruskal,rooms --size 5,70 --count 120"
    mazemill(f"{command} --out whole")
    limited = mazemill(f"{command} --out cut", 1,
                       preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    assert "File too large" in limited.stderr
    mazemill(f"{command} --out cut --resume")
    assert content("cut") == content("whole")


@pytest.mark.parametrize("command", ["run --out -", "generate --out -", "generate --out /dev/full", "inspect", "show",
                                     "export --format jsonl --out -", "export --format text --out /dev/full"])
def test_a_failed_write_is_never_success(command):
    with open("/dev/full", "w") as full:
        assert "No space left" in mazemill(f"{command} --size 4 --count 2", 1, stdout=full).stderr


def test_a_closed_pipe_ends_quietly():
    process = subprocess.Popen(words("run --size 8 --count 1G --out -"), stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.readline()
    process.stdout.close()
    assert process.stderr.read() == b"" and process.wait() == -signal.SIGPIPE


def test_damage_anywhere_is_named_and_the_other_blocks_are_read():
    mazemill("generate --generator obstacles --size 150 --count 9 --endpoints random --out d.mazes")
    data = Path("d.mazes").read_bytes()
    whole = column(rows("solve d.mazes --solver dfs --out -"), "layout")
    first = data.index(b"\xb1mzblock")
    size = (len(data) - 8 - first) // 3
    within = [0, 7, 8, 12, 16, 24, 31, 32, size // 2, size - 9, size - 8, size - 1]
    places = [0, 4, 8, 12, 40, first - 1, len(data) - 8, len(data) - 1]
    for place in places + [first + block * size + offset for block in range(3) for offset in within]:
        for stand_in in (bytes([data[place] ^ 0x10]), b""):
            Path("bad.mazes").write_bytes(data[:place] + stand_in + data[place + 1:])
            done = mazemill("solve bad.mazes --solver dfs --out -", 1)
            block = (place - first) // size
            if block < 0:
                assert "header" in done.stderr and not done.stdout
                continue
            assert (f"block {block} (mazes {3 * block} to" if block < 3 else "end mark") in done.stderr
            assert column(parse(done.stdout), "layout") == whole[:3 * block] + whole[3 * block + 3:]


@pytest.mark.parametrize("shards", [1, 3, 20])
@pytest.mark.parametrize("command", [f"run {SHORT} --repeat 2 --paths", f"generate {SHORT}", "solve d.mazes maps",
                                     "run --size 4 --count 2"])
def test_shards_merge_into_what_one_machine_writes(command, shards):
    mazemill(f"generate {SHORT} --out d.mazes")
    mazemill("export --generator caves --size 20 --count 3 --format movingai --out maps")
    mazemill(f"{command} --out whole")
    parts = [f"part-{index}" for index in range(shards)]
    for index, part in enumerate(parts):
        mazemill(f"{command} --shard {index}/{shards} --out {part}")
    mazemill(f"merge {' '.join(reversed(parts))} --out merged")
    assert content("merged") == content("whole")
    if Path("merged").is_dir():
        assert mazemill("compare merged --format csv").stdout == Path("merged/summary.csv").read_text()
        merged, whole = (column(table(f"{out}/summary.csv"), "expanded_mean") for out in ("merged", "whole"))
        assert merged == whole


@pytest.mark.parametrize("command", ["run", "generate"])
def test_merge_refuses_parts_by_name(command):
    for name, options in (("a", "0/2"), ("b", "1/2"), ("twin", "0/2"), ("seeded", "1/2 --seed 9"), ("third", "1/3")):
        mazemill(f"{command} {SHORT} --shard {options} --out {name}")
    for parts, message in (("a", "missing: 1/2"), ("a b twin", "twin: shard 0/2 is given twice"),
                           ("a seeded", "--seed"), ("a third", "third: this is shard 1/3")):
        assert message in mazemill(f"merge {parts} --out m", 1).stderr
        assert not Path("m").exists()
    assert "one of the parts" in mazemill("merge a b --out a --force", 2).stderr


def test_a_key_that_only_some_releases_wrote_is_kept_and_is_no_difference():
    mazemill(f"generate {SHORT} --out d.mazes")
    for index in range(2):
        mazemill(f"solve d.mazes --shard {index}/2 --out p{index}")
    amend_record("p0", reading=2, complete=False)
    mazemill("solve d.mazes --shard 0/2 --out p0 --resume")
    assert record("p0")["reading"] == 2 and "reading" not in record("p1")
    assert "warning" not in mazemill("merge p0 p1 --out merged").stderr
    assert content("merged") == untimed(rows("solve d.mazes --out -"))


def test_merge_notes_different_cpus():
    for index in range(2):
        mazemill(f"run {SHORT} --shard {index}/2 --out p{index}")
    amend_record("p1", cpu="Another")
    assert "different CPUs" in mazemill("merge p0 p1 --out m").stderr


def test_a_run_that_gets_no_further_writes_nothing_more():
    slow = external("slow", "sh", "-c", "echo mazemill 1 tiles; exec sleep 60")
    with subprocess.Popen(words(f"run --size 4 {slow} --out r"), stderr=subprocess.PIPE, text=True,
                          env=faults(trace="1")) as process:
        wait_until(Path("r/run.json").exists)
        time.sleep(3.5)
        process.terminate()
        assert process.stderr.read().count("rename r/run.json") == 2  # the start, and then the header


@pytest.mark.parametrize("command", ["run --size 8", "generate --size 8", "solve m.txt"])
def test_a_dry_run_checks_the_options_and_writes_nothing(command):
    Path("m.txt").write_text("S#E\n...\n")
    assert "in order" in mazemill(f"{command} --out deep/x --dry-run").stdout
    assert "--shard" in mazemill(f"{command} --out deep/x --shard 3/3 --dry-run", 2).stderr
    assert list(Path().iterdir()) == [Path("m.txt")]
