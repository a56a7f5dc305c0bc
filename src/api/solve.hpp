// `run` and `solve`: a source's mazes, through the solvers, into a result folder.
#pragma once

#include <optional>
#include <string>

#include "engine/pipeline.hpp"
#include "jobs/solver_choice.hpp"
#include "report/report.hpp"
#include "sources/inputs.hpp"
#include "sources/recipe.hpp"
#include "store/existing.hpp"

namespace mazemill {

struct SolveRequest {
  const Recipe* recipe = nullptr;  ///< either this or the inputs
  const Inputs* inputs = nullptr;
  const Lineup& lineup;
  bool with_paths = false;
  Schedule schedule;
  std::string out;  ///< a folder, or `-` for the rows alone on standard output
  Existing existing = Existing::refuse;
  std::string command_line;
};

struct SolveResult {
  Report report;
  double seconds = 0;
  std::uint64_t rows = 0;
  std::uint64_t mazes = 0;  ///< generated, in every pass
  std::uint64_t draws = 0;
};

/// Empty if the run was to be resumed and is finished already.
std::optional<SolveResult> solve_all(const SolveRequest& request, Messages& messages);

}  // namespace mazemill
