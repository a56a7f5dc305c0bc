"""The package among threads, forks and signals."""

import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import mazemill as mm
import pytest
from support import mazemill

HOPELESS = "generator='obstacles', size=20, endpoints='random', min_length=350, max_draws=10**15"


def lengths(data):
    return data[:]["length"].tolist()


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_get_the_same_items_after_the_parent_has_used_its_threads(method):
    mazemill("generate --size 20 --count 2000 --out d.mazes")
    datasets = [mm.Dataset(size=20, count=2000), mm.load("d.mazes")]
    expected = lengths(datasets[0])
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(lengths, datasets * 2).get(300) == [expected] * 4


def test_a_dataset_of_many_groups_does_not_keep_scratch_space_for_each():
    script = """
import resource, mazemill as mm
data, peaks = mm.Dataset("kruskal", "256..400+1"), []
for first, end in ((0, 25), (25, 145)):
    assert all(data[index]["length"] > 0 for index in range(first, end))
    peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
print((peaks[1] - peaks[0]) // 1000)
"""
    environment = os.environ | {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=1"}
    assert int(subprocess.check_output([sys.executable, "-c", script], env=environment)) < 100  # of 300 MB in all


def test_threads_share_a_dataset():
    data = mm.Dataset("wilson", 12, count=3000, split="train")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lengths, [data] * 8)) == [lengths(data)] * 8


@pytest.mark.parametrize("call", [
    f"mm.Dataset({HOPELESS})[0:9]",
    f"mm.Dataset({HOPELESS})[0]",
    f"mm.Dataset({HOPELESS}, count=9, distinct=True)",
    "mm.Dataset('aldous-broder', '4000x2', threads=1)[0:60]",
    "mm.run(size=8, count=10**12)",
    "mm.run(solver=lambda *query: any(False for _ in itertools.count()))",
])
def test_ctrl_c_stops_a_call_and_other_threads_run_meanwhile(call):
    """Each call is endless, or takes seconds, so the thread that sends the signal runs only if the GIL is let go."""
    script = f"""
import itertools, os, threading, mazemill as mm
threading.Timer(0.5, os.kill, [os.getpid(), {int(signal.SIGINT)}]).start()
try:
    {call}
except KeyboardInterrupt:
    print(mm.Dataset(size="5x1")[0]["length"])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert (done.returncode, done.stdout) == (0, "4\n"), done.stderr


@pytest.mark.parametrize("batch_size", [1, 5000])
def test_the_interpreter_exits_while_a_daemon_thread_fetches(batch_size):
    script = f"""
import collections, threading, time, mazemill as mm
batches = mm.Dataset(size=16).batches({batch_size})
threading.Thread(target=collections.deque, args=(batches, 0), daemon=True).start()
time.sleep(0.2)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_command_solves_in_children_and_plots():
    for words in ("run --size 4..8 --count 5 --timeout 60 --out r", "plot r"):
        subprocess.run([sys.executable, "-m", "mazemill", *words.split()], check=True)
    assert len(mm.compare("r")) == 4 and "bfs" in open("r/report/report.html").read()
