#!/usr/bin/env bash
# Submits a command as a Slurm job array, and the merge as a job that waits for it. Every task
# resumes, so a requeued one loses nothing, and nor does submitting again.
set -euo pipefail

usage() {
  echo "Usage: $0 SHARDS OUT [SBATCH OPTION...] -- run|solve|generate|export [MAZEMILL OPTION...]"
  echo "The parts and the logs go to OUT.parts. --array=%N runs N tasks at a time."
  echo "MAZEMILL names the program."
}

# fail MESSAGE [STATUS]
fail() {
  echo "$0: $1" >&2
  exit "${2:-1}"
}

# part_path SHARD COMMAND... An export's parts stay apart, under names that loaders sort and know.
part_path() {
  local ending=
  [[ $2 == export ]] || { echo "$out.parts/part-$1" && return; }
  [[ ! " ${*:2} " =~ \ --format[\ =](jsonl|searchformer)\  ]] || ending=.jsonl
  [[ ! $out =~ (\.(jsonl|csv|txt))?(\.gz)?$ ]] || ending=${BASH_REMATCH[1]:-$ending}${BASH_REMATCH[3]}
  printf '%s/part-%0*d%s' "$out.parts/of-$shards" "${#shards}" "$1" "$ending"
}

# A part of an export has its record beside it or within it, unless it is the only one.
is_finished() {
  local name=${1##*/}
  [[ -e $1 ]] || return 1
  [[ $shards == 1 || -e ${1%/*}/${name//./-}.shard || -n $(find "$1" -maxdepth 2 -name export.shard) ]]
}

# Runs a command that will make no maze, on a machine that may lack the memory for one.
only_checking() {
  [[ " $* " == *" --memory"[\ =]* ]] || set -- "$@" --memory 1000T
  "$program" "$@"
}

# Slurm runs a copy of this script on the nodes, with the user's words as its arguments.
case ${1:-} in
  --task)
    program=$2 shards=$3 out=$4 shard=$(($5 + SLURM_ARRAY_TASK_ID))
    shift 5
    exec "$program" "$@" --shard "$shard/$shards" --resume --out "$(part_path "$shard" "$@")"
    ;;
  --merge)
    program=$2 shards=$3 out=$4 parts=()
    shift 4
    for ((i = 0; i < shards; i++)); do parts+=("$(part_path "$i" "$@")"); done
    if [[ $1 == export ]]; then
      [[ ! -e $out ]] || exit 0
      for i in "${!parts[@]}"; do
        is_finished "${parts[i]}" || fail "${parts[i]} is unfinished; submit the same command again"
        # This shows that the part is whole, and is of this command.
        only_checking "$@" --shard "$i/$shards" --resume --out "${parts[i]}"
      done
      exec mv -T "$out.parts/of-$shards" "$out"
    fi
    # OUT was not there at submission, so whatever is there now is this job's own, requeued.
    exec "$program" merge "${parts[@]}" --out "$out" --force
    ;;
  --help | -h)
    usage
    exit
    ;;
esac

# Deals one of the user's sbatch options, with its value, to the tasks, to the merge or to both.
deal_option() {
  local name=${1%%=*} value=${2-${1#*=}}
  [[ $1 == --* ]] || name=${1:0:2} value=${2-${1:2}}
  case $name in
    -a | --arr*) range=$value ;;
    -d | --dep*) dependency=$value ;;
    -W | --wait) merge_options+=("$@") ;;
    -Q | --qu*) merge_options+=("$@") tell=: ;;  # A quiet sbatch would not name the tasks' job.
    -[cnNGBw] | --cpus-per-* | --ntasks* | --nodes | --nodelist | --mincpus | --exclusive | --mem | --mem-* | \
      --gres* | --gpu* | --tres-* | --*-per-node | --*-per-socket | --*-per-core | --extra-node-info)
      task_options+=("$@")
      ;;
    *) task_options+=("$@") merge_options+=("$@") ;;
  esac
}

# Refuses here what every task would refuse. Files, programs and memory may be others on the nodes.
check_command() {
  local status=0
  only_checking "$@" --shard "0/$shards" --resume --out "$(part_path 0 "$@")" --dry-run \
    </dev/null >/dev/null || status=$?
  ((status != 2)) || fail "nothing is submitted" 2
  ((status == 0)) || echo "$0: the command fails on this machine, but is submitted, since the nodes may differ" >&2
}

# The most tasks that one array may have.
largest_array() {
  { echo "$shards" && scontrol show config 2>/dev/null | grep -Eoi '(MaxArraySize *= |max_array_tasks=)[0-9]+'; } |
    grep -Eo '[0-9]+$' | sort -n | head -n 1 || true
}

# submit SBATCH ARGUMENT... It adds the job to `submitted`, or else takes back those before it.
submit() {
  local job
  if ! job=$(sbatch --parsable --requeue --open-mode=append "$@") || [[ -z $job ]]; then
    ((${#submitted[@]} == 0)) || scancel "${submitted[@]}"
    fail "sbatch did not take the tasks, so none is queued"
  fi
  submitted+=("${job%%;*}")
}

[[ $# -ge 4 && $1 =~ ^[1-9][0-9]*$ ]] || { usage >&2 && exit 2; }
shards=$1 out=$(realpath -m -- "$2") task_options=() merge_options=() range=${SBATCH_ARRAY_INX:-} dependency=''
tell="echo"
unset SBATCH_ARRAY_INX
shift 2
while (($# > 0)) && [[ $1 != -- ]]; do
  # Letters that take no value may be run together, as in -QW.
  while [[ $1 =~ ^-([HOQsvW])(.+) ]]; do set -- "-${BASH_REMATCH[1]}" "-${BASH_REMATCH[2]}" "${@:2}"; done
  words=1
  [[ ${2:--} == -* ]] || words=2
  deal_option "${@:1:words}"
  shift "$words"
done
[[ ${2:-} =~ ^(run|solve|generate|export)$ ]] || { usage >&2 && exit 2; }
shift
[[ $range =~ ^(0-$((shards - 1)))?(%[1-9][0-9]*)?$ ]] ||
  fail "--array: there is a task for each of the $shards shards; give 0-$((shards - 1))%N or %N to run N at a time" 2
throttle=${BASH_REMATCH[2]}

self=$(realpath -- "$0")
program=${MAZEMILL:-$(dirname "$self")/../build/mazemill}
[[ -n ${MAZEMILL:-} || -x $program ]] || program=$(dirname "$self")/mazemill
[[ -n ${MAZEMILL:-} || -x $program ]] || program=mazemill
program=$(command -v "$program") || fail "mazemill is not found; build it, or set MAZEMILL"
program=$(realpath -- "$program")
command -v sbatch >/dev/null || fail "sbatch is not found; run this where Slurm is installed"
[[ ! -e $out ]] || fail "$out exists already; remove it, or choose another OUT"
check_command "$@"
most=$(largest_array)
((most > 0)) || fail "this cluster allows no job arrays: its MaxArraySize is 0"
mkdir -p "$out.parts"
logs=${out//%/%%}.parts

submitted=()
for ((first = 0; first < shards; first += most)); do
  tasks=$((shards - first < most ? shards - first : most))
  # A throttle holds for one array, so the arrays take turns.
  [[ -z $throttle ]] || ((first == 0)) || dependency=afterany:${submitted[-1]}
  submit --job-name=mazemill --output="$logs/task-$( ((first == 0)) || echo "$first+")%a.log" "${task_options[@]}" \
    ${dependency:+"--dependency=$dependency"} --array="0-$((tasks - 1))$throttle" \
    "$self" --task "$program" "$shards" "$out" "$first" "$@"
done
((most == shards)) || "$tell" "MaxArraySize allows $most tasks in an array, so the shards take ${#submitted[@]} arrays."
"$tell" "Submitted job array ${submitted[*]}. The result will be in $out, and the logs in $out.parts."

# A task that met one bad file still finishes its part, so the merge itself judges what is whole.
unset SBATCH_EXCLUSIVE SBATCH_GPUS SBATCH_GRES SBATCH_MEM_PER_CPU SBATCH_MEM_PER_NODE
sbatch --job-name=mazemill-merge --requeue --open-mode=append --output="$logs/merge.log" "${merge_options[@]}" \
  --nodes=1 --ntasks=1 --cpus-per-task=1 --dependency="afterany$(printf ':%s' "${submitted[@]}")" \
  "$self" --merge "$program" "$shards" "$out" "$@"
