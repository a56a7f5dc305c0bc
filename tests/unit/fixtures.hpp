// What the unit tests share.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "formats/read/input_formats.hpp"
#include "io/input_file.hpp"
#include "maze/raster.hpp"
#include "mazemill/jobs.hpp"
#include "mazemill/mazemill.hpp"

namespace mazemill {

inline const Registry& registry() {
  static const Registry builtin = builtin_registry();
  return builtin;
}

inline Maze make_maze(std::string_view spec, Size size, std::uint64_t index = 0) {
  return generate_maze(registry().generator(spec), size, 1, index);
}

inline std::unique_ptr<Solver> make_solver(std::string_view text, const Movement& movement = {}) {
  const SolverSpec spec = registry().solver(text);
  return spec.info.make(spec.arguments, movement);
}

inline std::unique_ptr<Generator> make_generator(std::string_view text) {
  const GeneratorSpec spec = registry().generator(text);
  return spec.info.make(spec.arguments);
}

inline Query corners_of(const Maze& maze) { return {{0, 0}, {maze.size().last()}}; }

/// Keeps what it is told.
struct Transcript {
  std::string text;
  Messages messages{[this](Severity, const Diagnostic& line) { text += line.text() + '\n'; }};
};

inline std::vector<MarkedMaze> read_typed(const std::string& bytes, Messages& messages,
                                          const ReadOptions& options = {}) {
  const auto file = InputFile::holding("m", bytes);
  const auto reader = format_of(*file, options).open(file, {"m", options, messages});
  std::vector<MarkedMaze> mazes;
  while (auto maze = reader->next()) mazes.push_back(std::move(*maze));
  return mazes;
}

inline MarkedMaze typed(const std::string& bytes, const ReadOptions& options = {}) {
  Messages silence;
  return read_typed(bytes, silence, options).at(0);
}

/// Its rows, each ended by a slash.
inline std::string picture_of(const MarkedMaze& marked) {
  return Raster(marked.maze, marked.query).spell(".#SE", "/");
}

/// A new, empty folder, removed with all that it holds.
class TempFolder {
 public:
  TempFolder() : path_(testing::TempDir() + "mazemill-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr) throw Error("no temporary folder can be made");
  }
  ~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  std::string operator/(const std::string& name) const { return path_ + '/' + name; }

 private:
  std::string path_;
};

inline std::string bytes_of(const std::string& path) { return InputFile(path).read_rest(); }

/// All that is not a timing or a name in each row, with its path.
inline std::vector<std::string> untimed_rows(const Mazes& mazes, SolveOptions options = {},
                                             const Context& context = {}) {
  std::vector<std::string> rows;
  options.paths = true;
  options.on_row = [&](const Row& row, std::string_view path) {
    rows.push_back(fmt::format("{} {} {:x} {},{} {},{} {} {} {} {}", row.maze, row.query,
                               row.layout, row.start.x, row.start.y, row.goal.x, row.goal.y,
                               row.solver, static_cast<int>(row.status), row.expanded.value_or(0),
                               path));
  };
  solve(mazes, options, context);
  return rows;
}

/// A solver with only the methods of version 1.0.0: BFS, which also calls `on_solve` before each
/// search.
class WatchedBfs : public Solver {
 public:
  explicit WatchedBfs(std::function<void()> on_solve = [] {}) : on_solve_(std::move(on_solve)) {}
  void prepare(const Maze& maze) override { bfs_->prepare(maze); }
  void solve(const Query& query, Answer& answer) override {
    on_solve_();
    bfs_->solve(query, answer);
  }
  void forget() override { bfs_->forget(); }

 private:
  std::function<void()> on_solve_;
  std::unique_ptr<Solver> bfs_ = make_solver("bfs");
};

inline SolverInfo watched_bfs(std::string name, const std::function<void()>& on_solve) {
  return {.name = std::move(name), .summary = "", .make = [on_solve](const Arguments&, Moves) {
            return std::make_unique<WatchedBfs>(on_solve);
          }};
}

/// What a call throws, or "no error".
template <class Call>
std::string error_of(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

inline testing::AssertionResult contains(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "'" << part << "' is not in: " << text;
}

}  // namespace mazemill
