#!/usr/bin/env bash
# Submits a run, solve or generate command as a Slurm job array, and the merge as a job that waits
# for it. Every task resumes, so a requeued one loses nothing, and nor does submitting again.
set -euo pipefail

usage() {
  echo "Usage: $0 SHARDS OUT [SBATCH OPTION...] -- run|solve|generate [MAZEMILL OPTION...]" >&2
  echo "The parts and the logs go to OUT.parts. MAZEMILL names the program." >&2
  exit 2
}

# Slurm runs a copy of this script on the nodes, with the user's words as its arguments.
case ${1:-} in
  --task)
    program=$2 shards=$3 out=$4
    shift 4
    exec "$program" "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --resume \
      --out "$out.parts/part-$SLURM_ARRAY_TASK_ID"
    ;;
  --merge)
    program=$2 shards=$3 out=$4 parts=()
    for ((i = 0; i < shards; i++)); do parts+=("$out.parts/part-$i"); done
    # OUT was not there at submission, so whatever is there now is this job's own, requeued.
    exec "$program" merge "${parts[@]}" --out "$out" --force
    ;;
esac

[[ $# -ge 4 && $1 =~ ^[1-9][0-9]*$ ]] || usage
shards=$1 out=$(realpath -m -- "$2") sbatch_options=()
shift 2
while (($# > 0)) && [[ $1 != -- ]]; do
  sbatch_options+=("$1")
  shift
done
[[ ${2:-} =~ ^(run|solve|generate)$ ]] || usage
shift

fail() {
  echo "$0: $1" >&2
  exit 1
}
self=$(realpath -- "$0")
program=${MAZEMILL:-$(dirname "$self")/../build/mazemill}
[[ -n ${MAZEMILL:-} || -x $program ]] || program=mazemill
program=$(command -v "$program") || fail "mazemill is not found; build it, or set MAZEMILL"
command -v sbatch >/dev/null || fail "sbatch is not found; run this where Slurm is installed"
[[ ! -e $out ]] || fail "$out exists already; remove it, or choose another OUT"
mkdir -p "$out.parts"
logs=${out//%/%%}.parts

# The user's --wait is for the whole, so only the merge gets it.
array_options=()
for option in "${sbatch_options[@]}"; do
  [[ $option == --wait || $option == -W ]] || array_options+=("$option")
done

array=$(sbatch --parsable --job-name=mazemill --requeue --open-mode=append --output="$logs/task-%a.log" \
  "${array_options[@]}" --array="0-$((shards - 1))" "$self" --task "$(realpath -- "$program")" "$shards" "$out" "$@")
array=${array%%;*}
echo "Submitted job array $array. The result will be in $out, and the logs in $out.parts."
# A task that met one bad file still finishes its part, so the merge itself judges what is whole.
sbatch --job-name=mazemill-merge --requeue --open-mode=append --output="$logs/merge.log" "${sbatch_options[@]}" \
  --dependency="afterany:$array" "$self" --merge "$(realpath -- "$program")" "$shards" "$out"
