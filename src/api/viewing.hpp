// `inspect` and `show`, for the front ends. They are not in the public headers.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/drawing/drawing.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

/// Gives a CSV of structure figures, piece by piece.
void inspect(const Mazes& mazes, const std::function<void(std::string_view)>& write,
             const Context& context);

struct ShowOptions {
  std::optional<std::uint64_t> maze = {};  ///< by default the first
  std::uint64_t query = 0;
  std::vector<std::string> solvers = {};  ///< "none" stands for the maze alone
  std::optional<Moves> moves = {};
  MoveRules rules = {};
  bool visited = false;
  std::string out = {};  ///< a .png, .svg, .html or .txt file, `-`, or empty to write nothing
  bool force = false;
  ProgramOptions programs = {};
};

/// Returns a panel for each solver.
std::vector<Panel> show(Mazes mazes, const ShowOptions& options, const Context& context);

}  // namespace mazemill
