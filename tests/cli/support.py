"""Runs the real program, in the test's own folder."""

import csv
import io
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("MAZEMILL", str(ROOT / "build" / "mazemill"))
PUBLIC_MAZES = ROOT.parent / "shared" / "mazes"
needs_public_mazes = pytest.mark.skipif(not PUBLIC_MAZES.is_dir(), reason="../shared/mazes is absent")


def words(command, program=PROGRAM):
    return [program, *shlex.split(command)]


def external(name, *command):
    return "--external " + shlex.quote(f"{name}={shlex.join(map(str, command))}")


def wayward(*how):
    """The solver `mine`, which misbehaves as wayward.py describes."""
    return external("mine", sys.executable, "-S", ROOT / "tests/cli/wayward.py", *how)


def logged(word):
    """The rest of each line that wayward.py has noted under this word."""
    lines = Path("log.txt").read_text().splitlines() if Path("log.txt").exists() else []
    return [line.partition(" ")[2] for line in lines if line.split()[0] == word]


def mazemill(command, status=0, program=PROGRAM, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
    done = subprocess.run(words(command, program), timeout=300, **options)
    assert done.returncode == status, done.stderr
    return done


def start(command):
    """It heeds a hang-up even if the tests run under nohup."""
    return subprocess.Popen(words(command), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
                            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def faults(**settings):
    """An environment with the faults that faults.cpp describes."""
    library = Path(PROGRAM).parent / "tests" / "libmazemill_faults.so"
    assert library.exists()
    return os.environ | {"LD_PRELOAD": str(library)} | {f"FAULT_{key.upper()}": settings[key] for key in settings}


def parse(text):
    return list(csv.DictReader(io.StringIO(text)))


def rows(command, status=0, **options):
    return parse(mazemill(command, status, **options).stdout)


def table(path):
    return parse(Path(path).read_text())


def untimed(results, *also):
    dropped = {"time_ns", "generate_ns", *also}
    return [{key: value for key, value in row.items() if key not in dropped} for row in results]


def column(results, name):
    return [row[name] for row in results]


def record(folder):
    return json.loads(Path(folder, "run.json").read_text())


def snapshot(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
