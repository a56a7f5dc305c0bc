"""scripts/slurm.sh against real Slurm daemons."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import PROGRAM, ROOT, mazemill, table, untimed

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


def why_not():
    if not all(map(shutil.which, ("slurmctld", "slurmd", "sbatch", "munged", "ip", "pkill"))):
        return "Slurm is not installed (slurmctld, slurmd, slurm-client, munge, iproute2, procps)"
    return "Slurm's daemons need root" if os.geteuid() != 0 else ""


@pytest.mark.skipif(bool(why_not()) and "MAZEMILL_REQUIRE_SLURM" not in os.environ, reason=why_not())
def test_an_array_survives_a_killed_task():
    Path("steps.sh").write_text(STEPS)
    subprocess.run(["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc",
                    Path(__file__).with_name("slurm_cluster.sh"), "bash", "-e", "steps.sh", EXPERIMENT],
                   env=os.environ | {"MAZEMILL": PROGRAM, "SUBMIT": str(ROOT / "scripts" / "slurm.sh")},
                   check=True, timeout=400)
    assert Path("comments").read_text() == "passed-on\n"
    assert '"complete": false' in Path("at-kill.json").read_text()
    mazemill(f"{EXPERIMENT.replace('--threads 1', '')} --out whole")
    assert untimed(table("merged results/results.csv")) == untimed(table("whole/results.csv"))
