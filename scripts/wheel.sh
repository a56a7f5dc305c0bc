#!/usr/bin/env bash
# Usage: wheel.sh [PYTHON]
# Builds a wheel for that Python, with the libraries that it needs inside, and prints its path.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_packages "${build_packages[@]}" python3-dev python3-venv
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"${1:-python3}" -m venv "$work/tools"
PATH=$work/tools/bin:$PATH
{
  pip install --quiet auditwheel patchelf
  pip wheel --no-deps --wheel-dir "$work/bare" "$root"
  auditwheel repair --wheel-dir "$work/whole" "$work"/bare/*.whl
} >&2
mkdir -p "$root/dist"
cp "$work"/whole/*.whl "$root/dist"
echo "$root/dist/$(basename "$work"/whole/*.whl)"
