"""scripts/slurm.sh against real Slurm daemons."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from common import examples_in
from support import PROGRAM, ROOT, column, mazemill, record, rows, table, untimed

EXPERIMENT = "run --generator wilson --size 400 --count 3600 --threads 1"

# Task 1 is killed outright once it has committed something, and is put back in the queue.
STEPS = """
"$SUBMIT" 3 'merged results' --comment=passed-on -- $1
array=$(squeue --noheader --name=mazemill --format=%F | head -n 1)
squeue --noheader --format=%k | sort -u >comments
until grep -qs '"blocks": [1-9]' 'merged results.parts/part-1/run.json'; do sleep 0.05; done
pkill -STOP -f 'shard 1/3 --resume'
cp 'merged results.parts/part-1/run.json' at-kill.json
scontrol requeue "${array}_1"
pkill -KILL -f 'shard 1/3 --resume' || true
while [[ -n $(squeue --noheader) ]]; do sleep 0.3; done
"""

# Six shards, where an array may have four. The jobs are held until they have been looked at.
THROTTLED = """
"$SUBMIT" 6 out --array=0-5%1 -c 2 --mem 300M --time=9 --hold -- $1
squeue --noheader --sort=i --format='%j %K %C %m %l %E' | sed -E 's/afterany:[^,]*/after/g' >queue
scontrol release "$(squeue --noheader --format=%F | paste -sd,)"
while [[ -n $(squeue --noheader) ]]; do sleep 0.3; done
mazemill-slurm() { "$SUBMIT" "$@"; }
source example.sh
"$SUBMIT" 2 alone -- $1
while [[ -n $(squeue --noheader) ]]; do sleep 0.3; done
"""

# The first time, a folder is in the way of one part.
EXPORTS = """
wait_for_all() { while [[ -n $(squeue --noheader) ]]; do sleep 0.3; done; }
"$SUBMIT" 2 set.jsonl.gz -- $1 --format jsonl
mkdir -p arrays.parts/of-3/part-1 && echo mine >arrays.parts/of-3/part-1/grids.npy
"$SUBMIT" 3 arrays -- $1 --format npy
wait_for_all
[[ ! -e arrays ]] && rm -r arrays.parts/of-3/part-1
"$SUBMIT" 3 arrays -- $1 --format npy
wait_for_all
"""

QUIET = """
for option in -Q --quiet -HQ; do "$SUBMIT" 2 "out$option" --hold "$option" -- $1; done >said
squeue --noheader --name=mazemill-merge --format=%E >waits-for
squeue --noheader --name=mazemill --format=%F >arrays
scontrol release "$(squeue --noheader --format=%F | paste -sd,)"
while [[ -n $(squeue --noheader) ]]; do sleep 0.3; done
"""

MISTAKES = """
try() { "$SUBMIT" "$@" 2>&1 || echo "status $?, queued $(squeue --noheader | wc -l)"; }
try 3 out -- run --sise 8 >option
try 3 out -- run --solver bsf >solver
try 3 out -- generate --out other >out-again
try 3 out -a 1-3 -- run >range
try 3 out --partition=absent -- run >partition
"""


def why_not():
    if not all(map(shutil.which, ("slurmctld", "slurmd", "sbatch", "munged", "ip", "pkill"))):
        return "Slurm is not installed (slurmctld, slurmd, slurm-client, munge, iproute2, procps)"
    return "Slurm's daemons need root" if os.geteuid() != 0 else ""


pytestmark = pytest.mark.skipif(bool(why_not()) and "MAZEMILL_REQUIRE_SLURM" not in os.environ, reason=why_not())


def on_a_cluster(steps, experiment=""):
    Path("steps.sh").write_text(steps)
    subprocess.run(["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc",
                    Path(__file__).with_name("slurm_cluster.sh"), "bash", "-e", "steps.sh", experiment],
                   env=os.environ | {"MAZEMILL": PROGRAM, "SUBMIT": str(ROOT / "scripts" / "slurm.sh")},
                   check=True, timeout=400)


def test_an_array_survives_a_killed_task():
    on_a_cluster(STEPS, EXPERIMENT)
    assert Path("comments").read_text() == "passed-on\n"
    assert '"complete": false' in Path("at-kill.json").read_text()
    mazemill(f"{EXPERIMENT.replace('--threads 1', '')} --out whole")
    assert untimed(table("merged results/results.csv")) == untimed(table("whole/results.csv"))


def test_an_export_appears_when_all_its_parts_are_whole():
    on_a_cluster(EXPORTS, "export --size 8 --count 99")
    assert "part-1 is unfinished" in Path("arrays.parts/merge.log").read_text()
    assert sorted(path.name for path in Path("set.jsonl.gz").glob("*.gz")) == ["part-0.jsonl.gz", "part-1.jsonl.gz"]
    for whole in "arrays", "set.jsonl.gz":
        assert column(rows(f"solve {whole} --solver bfs --out -"), "maze") == list(map(str, range(99)))


def test_many_shards_keep_their_throttle_and_have_one_small_merge():
    experiment = "run --size 64 --count 200"
    Path("example.sh").write_text(*examples_in("docs/long-runs.md", "bash"))
    on_a_cluster(THROTTLED, experiment)
    assert Path("queue").read_text().splitlines() == [
        "mazemill 0-3%1 2 300M 9:00 (null)", "mazemill 0-1%1 2 300M 9:00 after",
        "mazemill-merge N/A 1 0 9:00 after,after"]
    mazemill(f"{experiment} --out whole")
    for out in ("out", "big-run"):
        assert untimed(table(f"{out}/results.csv")) == untimed(table("whole/results.csv"))
    assert len(list(Path("out.parts").glob("task-*.log"))) == 6
    assert {part["threads"] for part in record("alone")["merged"]} == {1}  # though nothing confines them


def test_a_quiet_submissions_merge_waits_for_its_tasks():
    on_a_cluster(QUIET, "run --size 8 --count 20")
    arrays = Path("arrays").read_text().split()
    assert len(arrays) == 3 and all(f"afterany:{job}_" in Path("waits-for").read_text() for job in arrays)
    assert Path("said").read_text() == ""
    assert [len(table(f"out{option}/results.csv")) for option in ("-Q", "--quiet", "-HQ")] == [40] * 3


def test_a_mistake_submits_nothing():
    on_a_cluster(MISTAKES)
    for name, cause, status in [("option", "--sise", 2), ("solver", "bsf", 2), ("out-again", "--out", 2),
                                ("range", "0-2%N", 2), ("partition", "absent", 1)]:
        said = Path(name).read_text()
        assert cause in said and said.endswith(f"status {status}, queued 0\n")
