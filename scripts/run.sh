#!/usr/bin/env bash
# Installs what is missing and builds mazemill. Then it passes its arguments on or, given none, runs
# a small experiment, says what it shows, and plots it.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_packages "${compile_packages[@]}"
if ((installed_some)); then
  # These are half of the download. They can come while it compiles, now that sudo has asked.
  need_packages "${plot_packages[@]}" &
  build build mazemill_program
  wait $!
else
  need_packages "${plot_packages[@]}"
  build build mazemill_program
fi
mazemill=$root/build/mazemill
(($# == 0)) || exec "$mazemill" "$@"

out=results/$(date +%Y-%m-%d_%H-%M-%S)
"$mazemill" run --config "$root/data/first-run.conf" --out "$out" --quiet
"$mazemill" compare "$out" --brief
echo
"$mazemill" plot "$out"
