#!/usr/bin/env bash
# Usage: wheel.sh [PYTHON]
# Builds a wheel for that Python, with the libraries that it needs and their notices, and prints its path.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

command -v dpkg-query >/dev/null || {
  echo "$0: the libraries' notices come from Debian's packages, so build the wheel on Debian or Ubuntu" >&2
  exit 1
}
need_packages "${build_packages[@]}" python3-dev python3-venv
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# add_notice FILE FOLDER. It copies the notice of the package that has the file, and lists the two.
add_notice() {
  local package
  package=$(dpkg-query --search "*/$1" | sed -n '1s/: .*//p')
  cp "/usr/share/doc/${package%:*}/copyright" "$2/${package%:*}.txt"
  dpkg-query --show --showformat="$1: \${Package}.txt, from the source package \${source:Package} \${source:Version}\n" \
    "$package" >>"$2/README.txt"
}

# add_notices UNPACKED_WHEEL
add_notices() {
  local folder library
  folder=$(echo "$1"/*.dist-info)/licenses
  mkdir -p "$folder"
  cat >"$folder/README.txt" <<'END'
These notices are for the libraries in this wheel, and not for mazemill itself. Those in mazemill.libs are
the building system's packages, with only their names and search paths changed, and may be replaced by others.
That system's archive has their sources. The licences that the notices cite are in this folder too.
A notice covers a whole source package, with its examples, tools and packaging, which are not in this wheel.

pybind11: pybind11.txt
END
  sed -n 's/^PRETTY_NAME=/The others are from /p' /etc/os-release >>"$folder/README.txt"
  find "$work/tools" -path '*/pybind11-*' -name LICENSE -exec cp {} "$folder/pybind11.txt" \;
  add_notice nlohmann/json.hpp "$folder"
  for library in "$1"/mazemill.libs/*; do
    add_notice "$(basename "$library" | sed -E 's/-[0-9a-f]{8}(\.so)/\1/')" "$folder"
  done
  grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$folder"/*.txt | sort -u |
    while read -r licence; do [[ ! -e $licence ]] || cp "$licence" "$folder"; done
}

"${1:-python3}" -m venv "$work/tools"
PATH=$work/tools/bin:$PATH
mkdir -p "$root/dist" "$work/whole"
{
  pip install --quiet auditwheel patchelf wheel scikit-build-core pybind11
  pip wheel --no-deps --no-build-isolation --check-build-dependencies --wheel-dir "$work/bare" "$root"
  auditwheel repair --wheel-dir "$work/repaired" "$work"/bare/*.whl
  wheel unpack --dest "$work/unpacked" "$work"/repaired/*.whl
  add_notices "$work"/unpacked/*
  wheel pack --dest-dir "$work/whole" "$work"/unpacked/*
} >&2
cp "$work"/whole/*.whl "$root/dist"
echo "$root/dist/$(basename "$work"/whole/*.whl)"
