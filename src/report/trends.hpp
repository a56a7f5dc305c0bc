// How a run's measures follow the size of its mazes, and the parameters that it swept.
#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"

namespace mazemill {

/// The k that best fits a solver's median time to cells^k, over one generator's sizes.
struct Growth {
  std::string generator;
  std::string solver;
  double exponent;
  std::uint64_t failed;
  bool is_firm;  ///< each size has enough solved mazes
};
/// In the order of the generators' names, and then of the solvers'. Sizes that are close give none.
std::vector<Growth> growths_of(const RunReport& run);

/// Each is a sentence without its full stop, or empty if the run has no such trend.
std::string trend_with_size(const RunReport& run);
std::string trend_of_swept_solver(const RunReport& run);
std::string trend_of_paths(const RunReport& run);
std::string trend_of_swept_generator(const RunReport& run);

}  // namespace mazemill
