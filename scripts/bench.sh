#!/usr/bin/env bash
# Usage: bench.sh [--only SECTION]... [FILE.scen...]
# Measures mazemill beside its peers and prints the tables of docs/performance.md.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_packages "${build_packages[@]}" "${bench_packages[@]}"
build build mazemill_program -DMAZEMILL_BENCHMARKS=ON
build build mazemill_bench
# Debian's packages are for its own Python, which need not be the first on PATH.
exec /usr/bin/python3 -B "$root/bench/report.py" "$root/build" "$@"
