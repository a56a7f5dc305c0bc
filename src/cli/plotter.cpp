// Finds Python and the plotting program, and runs them.
#include "cli/plotter.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <vector>

#include "mazemill/error.hpp"

// The CMake package compiles this into a user's own program, which may lie anywhere.
extern "C" [[gnu::weak]] const char* mazemill_plot_program();

namespace mazemill {
namespace {

namespace fs = std::filesystem;

// Runs a program with no shell between, and returns whether it succeeded.
bool succeeds(std::vector<std::string> arguments, bool is_silent) {
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (is_silent)
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  return error == 0 && waitpid(child, &status, 0) == child && status == 0;
}

// Installed beside this program; else where the library that it was built with has its copy.
fs::path find_script() {
  std::error_code ignored;
  const fs::path programs = fs::read_symlink("/proc/self/exe", ignored).parent_path();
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
  for (const std::string& python : candidates) {
    const char* probe =
        "from importlib.util import find_spec as has; assert has('matplotlib') and has('pandas')";
    if (succeeds({python, "-c", probe}, true)) return python;
  }
  throw Error(
      fmt::format("plotting needs Python with matplotlib and pandas, and {} lacks them; install "
                  "python3-matplotlib and python3-pandas, or set MAZEMILL_PYTHON",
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
