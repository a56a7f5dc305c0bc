#!/usr/bin/env bash
# Usage: fuzz.sh [SECONDS [PARSER...]]
# Runs libFuzzer on each parser in turn, under ASan and UBSan. Findings are left in build-fuzz/.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

seconds=${1:-60}
parsers=("${@:2}")
((${#parsers[@]} > 0)) || parsers=(text matrix wall-art symbols sides png jpeg bmp gif pgm movingai scenario mazes hrm
  npy jsonl results answers requests replies json npz ros queries)

need_packages "${build_packages[@]}" "${clang_packages[@]}"
build build-fuzz mazemill_fuzz -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_CXX_FLAGS=-O1 \
  -DMAZEMILL_FUZZERS=ON
cd "$root/build-fuzz"

# The program writes its own first inputs into the corpus.
for parser in "${parsers[@]}"; do
  MAZEMILL_FUZZ=$parser ./mazemill_fuzz "corpus/$parser" -max_total_time="$seconds" -max_len=8192 -timeout=10 \
    -artifact_prefix="$parser-" -verbosity=0 -print_final_stats=1
done
