// A solver that is a function of a grid in another language, and so has to time itself.
#pragma once

#include <span>

#include "mazemill/solver.hpp"

namespace mazemill {

/// In the tiles of the raster.
struct GridQuery {
  Size size;
  std::span<const char> walls;  ///< 1 for each, and otherwise 0
  Point start;
  Point goal;
  Movement movement;
  std::span<const double> costs;  ///< for a function that heeds them; infinite on walls
  bool has_costs;                 ///< otherwise each cell's is 1
};

struct GridReply {
  Status status = Status::unreachable;
  std::vector<Point> tiles = {};  ///< the path, with both ends
  std::uint64_t time_ns = 0;
  std::uint64_t preempted_ns = 0;  ///< besides that
  std::string fault = {};          ///< if it crashed, or its answer is no path at all
};

/// Stands in such a solver's `make`.
struct GridFunction {
  std::function<GridReply(const GridQuery&)> search;

  std::unique_ptr<Solver> operator()(const Arguments& /*arguments*/,
                                     const Movement& /*movement*/) const {
    return nullptr;
  }
};

/// Null for any other solver.
inline const GridFunction* function_of(const SolverInfo& solver) {
  return solver.make.target<GridFunction>();
}

}  // namespace mazemill
