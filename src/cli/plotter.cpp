// Finds Python and the plotting program, and runs them.
#include "cli/plotter.hpp"

#include <fmt/ranges.h>

#include <cstdlib>
#include <vector>

#include "core/system.hpp"
#include "mazemill/error.hpp"
#include "programs/child_process.hpp"

// The CMake package compiles this into a user's own program, which may lie anywhere.
extern "C" [[gnu::weak]] const char* mazemill_plot_program();

namespace mazemill {
namespace {

namespace fs = std::filesystem;

// Installed beside this program; else where the library that it was built with has its copy.
fs::path find_script() {
  std::error_code ignored;
  const fs::path programs = fs::path(own_program()).parent_path();
  std::vector<fs::path> places{programs / MAZEMILL_PLOT_FROM_PROGRAM};
  if (mazemill_plot_program != nullptr) places.emplace_back(mazemill_plot_program());
  places.emplace_back(MAZEMILL_PLOT_IN_SOURCE);
  for (const fs::path& place : places) {
    if (fs::exists(place / "__main__.py", ignored)) return place;
  }
  throw Error(
      "the plotting program is not found; install mazemill again, or name a copy with --script");
}

std::string find_python() {
  std::vector<std::string> candidates{"python3", "/usr/bin/python3"};
  if (const char* chosen = std::getenv("MAZEMILL_PYTHON")) candidates = {chosen};
  // It asks the packages' records, since importing them takes a second.
  const char* probe = R"(
import re, sys
from importlib.metadata import version
of = lambda name: [int(part) for part in re.findall("[0-9]+", version(name))]
sys.exit(sys.version_info < (3, 9) or of("matplotlib") < [3, 6] or of("pandas") < [1, 5]))";
  for (const std::string& python : candidates) {
    if (succeeds({python, "-c", probe}, true)) return python;
  }
  throw Error(fmt::format(
      "plotting needs Python 3.9 with matplotlib 3.6 and pandas 1.5, or later ones, and {} is not "
      "that; install python3-matplotlib and python3-pandas, or if those are too old, pip install "
      "them in a virtual environment and set MAZEMILL_PYTHON to its python",
      fmt::join(candidates, " or ")));
}

}  // namespace

Plotter::Plotter(const std::string& script)
    : script_(script.empty() ? find_script() : fs::absolute(script)), python_(find_python()) {
  std::error_code ignored;
  if (!fs::exists(script_, ignored)) throw UsageError("--script: there is no " + script);
}

void Plotter::draw(const fs::path& folder, const std::string& format) const {
  if (!succeeds({python_, "-B", script_, fs::absolute(folder), "--format", format}, false)) {
    throw Error(fmt::format("the plotting program {} failed", script_.string()));
  }
}

}  // namespace mazemill
