#!/usr/bin/env bash
# Installs what is missing, builds mazemill with its Python package and runs the tests.
# Arguments go to CMake.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_packages "${build_packages[@]}" "${test_packages[@]}"
build build all -DMAZEMILL_TESTS=ON -DMAZEMILL_PYTHON_PACKAGE=ON "$@"
ctest --test-dir "$root/build" --output-on-failure --no-tests=error --parallel "$(getconf _NPROCESSORS_ONLN)"
