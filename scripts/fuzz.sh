#!/usr/bin/env bash
# Usage: fuzz.sh [SECONDS [PARSER...]]
# Runs libFuzzer on each parser in turn, under ASan and UBSan. Findings are left in build-fuzz/.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

seconds=${1:-60}
parsers=("${@:2}")
((${#parsers[@]} > 0)) || parsers=(text matrix wall-art png movingai scenario mazes hrm npy results answers)

need_packages "${build_packages[@]}" "${clang_packages[@]}"
build build mazemill_program
build build-fuzz mazemill_fuzz -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_CXX_FLAGS=-O1 \
  -DMAZEMILL_FUZZERS=ON
cd "$root/build-fuzz"

# The first inputs are mazemill's own output.
if [[ ! -d corpus ]]; then
  mkdir -p corpus/{text,matrix,wall-art,png,movingai,scenario,mazes,hrm,npy,results,answers}
  small=(--generator 'kruskal:braid=0.5,obstacles' --size 3 --count 2 --solvable --quiet)
  for pair in text:text/a matrix:matrix/a.csv png:png movingai:movingai hrm:hrm npy:npy jsonl:answers/a; do
    [[ $pair == hrm:* || $pair == npy:* ]] && mazes=("${small[@]:2}") || mazes=("${small[@]}")
    ../build/mazemill export "${mazes[@]}" --format "${pair%%:*}" --out "corpus/${pair#*:}"
  done
  mv corpus/movingai/*.scen corpus/scenario/
  ../build/mazemill generate "${small[@]}" --endpoints random --out corpus/mazes/a
  ../build/mazemill run "${small[@]}" --out - >corpus/results/a
  printf 'maze,path\n0,"RD"\n' >corpus/answers/b
  printf '+--+--+\n S    |\n+--+  +\n|G    |\n+--+--+\n' >corpus/wall-art/a
fi

for parser in "${parsers[@]}"; do
  MAZEMILL_FUZZ=$parser ./mazemill_fuzz "corpus/$parser" -max_total_time="$seconds" -max_len=2048 -timeout=10 \
    -artifact_prefix="$parser-" -verbosity=0 -print_final_stats=1
done
