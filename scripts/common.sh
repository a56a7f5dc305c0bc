# shellcheck shell=bash
# Sourced by the other scripts: what each job needs installed, and how to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # each script takes the lists that it needs
{
  library_packages=(libboost-filesystem-dev libboost-program-options-dev libtbb-dev libfmt-dev nlohmann-json3-dev
    libpng-dev libxxhash-dev libhwy-dev libcsv-dev libturbojpeg0-dev libstb-dev
    libexif-dev libyaml-cpp-dev libjson-c-dev libzip-dev zlib1g-dev)
  compile_packages=(g++ cmake make ninja-build "${library_packages[@]}")
  plot_packages=(python3-matplotlib python3-pandas)
  build_packages=("${compile_packages[@]}" "${plot_packages[@]}")
  test_packages=(libgtest-dev python3-pytest python3-pil python3-cairo pybind11-dev python3-dev python3-numpy)
  bench_packages=(libbenchmark-dev libboost-graph-dev time python3-numpy python3-pil)
  clang_packages=(clang-16 libclang-rt-16-dev)
}

installed_some=0

# Installs those of the named Debian packages that are missing.
need_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install the equivalents of: $*" >&2
    return
  fi
  local missing=() package as_root=()
  for package; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "Have an administrator run: apt-get install ${missing[*]}" >&2
      return 1
    }
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 || {
    echo "These could not be installed. If apt does not know one of them, the system is too old: mazemill needs" \
      "Debian 12 or later, or the versions that docs/installing.md lists." >&2
    return 1
  }
  # shellcheck disable=SC2034  # for run.sh
  installed_some=1
}

# build FOLDER TARGET [CMAKE OPTION...]. It prints only to standard error.
build() {
  local folder=$root/$1 target=$2 generator=()
  shift 2
  [[ -e $folder/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
  cmake -S "$root" -B "$folder" "${generator[@]}" "$@" >/dev/null
  cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}
