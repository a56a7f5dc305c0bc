#!/usr/bin/env bash
# Installs what is missing and builds mazemill. Then it passes its arguments on or, given none, runs
# a small experiment, says what it shows, and plots it.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_packages "${build_packages[@]}"
build build mazemill_program
mazemill=$root/build/mazemill
(($# == 0)) || exec "$mazemill" "$@"

out=results/$(date +%Y-%m-%d_%H-%M-%S)
"$mazemill" run --config "$root/data/first-run.conf" --out "$out" --quiet
"$mazemill" compare "$out" --brief
echo
"$mazemill" plot "$out"
