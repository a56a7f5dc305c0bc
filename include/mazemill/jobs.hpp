// All that `run`, `solve`, `generate`, `export` and `score` do, as functions. None prints, exits or
// changes the process's settings, and any number of threads may call them at once. Each throws a
// UsageError for a wrong request, an Error if it fails, and Stopped if it is asked to stop.
#pragma once

#include <cstdint>
#include <functional>

#include "mazemill/options.hpp"
#include "mazemill/results.hpp"

namespace mazemill {

/// Runs each solver on each query, timed and checked.
///   solve(Recipe{.sizes = {{32, 32}}}, {.solvers = {"bfs", "astar"}, .out = "results"});
SolveTotals solve(const Mazes& mazes, const SolveOptions& options = {},
                  const Context& context = {});

/// Stores a .mazes dataset, which always holds its whole recipe or a shard of it.
///   generate({.generators = {"wilson"}, .count = 100'000}, {.out = "set.mazes"});
GenerateTotals generate(const Recipe& recipe, const GenerateOptions& options,
                        const Context& context = {});

/// Hands over each query with its maze, unsolved and in order. Returns how many there were.
///   for_each_maze(Files{.paths = {"set.mazes"}}, [](const MazeView& view) { use(view.maze); });
std::uint64_t for_each_maze(const Mazes& mazes, const std::function<void(const MazeView&)>& visit,
                            const Context& context = {});

/// Returns how many queries were written.
///   export_mazes(Files{.paths = {"set.mazes"}}, {.format = "npy", .out = "arrays"});
std::uint64_t export_mazes(const Mazes& mazes, const ExportOptions& options,
                           const Context& context = {});

/// Writes from the start of each array, and returns how many items. Throws if they do not fit.
///   fill_arrays(recipe, {.size = {33, 33}, .arrays = {{"grid", grids}, {"length", lengths}}});
std::uint64_t fill_arrays(const Mazes& mazes, const ArrayOptions& options,
                          const Context& context = {});

/// Grades an answer for each query. One that has none is graded as missing.
///   score(recipe, {.attempts = {{.maze = 0, .path = "RRDD"}}});
ScoreTotals score(const Mazes& mazes, const ScoreOptions& options, const Context& context = {});

}  // namespace mazemill
