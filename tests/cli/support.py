"""Runs the real program, in the test's own folder."""

import csv
import io
import os
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("MAZEMILL", str(ROOT / "build" / "mazemill"))
PUBLIC_MAZES = ROOT.parent / "shared" / "mazes"
needs_public_mazes = pytest.mark.skipif(not PUBLIC_MAZES.is_dir(), reason="../shared/mazes is absent")


def words(command):
    return [PROGRAM, *shlex.split(command)]


def mazemill(command, status=0, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
    done = subprocess.run(words(command), timeout=300, **options)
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


def rows(command, status=0):
    return parse(mazemill(command, status).stdout)


def table(path):
    return parse(Path(path).read_text())


def untimed(results, *also):
    dropped = {"time_ns", "generate_ns", *also}
    return [{key: value for key, value in row.items() if key not in dropped} for row in results]


def column(results, name):
    return [row[name] for row in results]


def snapshot(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
