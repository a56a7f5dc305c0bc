#!/usr/bin/env bash
# Runs a command beside a one-node Slurm cluster that lives in the current folder. Start it as the
# first process of new network and process namespaces: its daemons then reach only their own
# loopback, and end with it.
set -euo pipefail

ip link set lo up
ip address add 127.0.0.2/8 dev lo  # names resolve only if there is an address besides 127.0.0.1
mkdir cluster
cluster=$PWD/cluster
export SLURM_CONF=$cluster/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthType=auth/munge
# A requeued job waits for its credential to expire.
AuthInfo=socket=$cluster/munge,cred_expire=5
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
StateSaveLocation=$cluster/state
SlurmdSpoolDir=$cluster/spool
SlurmctldPidFile=$cluster/slurmctld.pid
SlurmdPidFile=$cluster/slurmd.pid
MaxArraySize=4
NodeName=node NodeAddr=127.0.0.1 CPUs=2 RealMemory=1000
PartitionName=all Nodes=node Default=YES State=UP
CONF

mungekey --create --keyfile="$cluster/key"
munged --force --key-file="$cluster/key" --socket="$cluster/munge" --pid-file="$cluster/munged.pid" \
  --log-file="$cluster/munged.log" --seed-file="$cluster/seed"
slurmctld -D >"$cluster/slurmctld.log" 2>&1 &
slurmd -D -N node >"$cluster/slurmd.log" 2>&1 &
until [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; do
  ((SECONDS < 60)) || {
    tail "$cluster"/*.log >&2
    exit 1
  }
  sleep 0.2
done
"$@"
