// Finished results, opened to be compared or plotted.
#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "io/messages.hpp"
#include "report/report.hpp"
#include "store/run_record.hpp"

namespace mazemill {

/// A result folder, or a results CSV.
struct StoredRun {
  std::string name;
  std::filesystem::path csv;
  std::string encoding;
  RunRecord record;  ///< empty for a CSV that stands alone

  /// Throws if the path has no results, or if they are unfinished.
  static StoredRun at(const std::string& path, const std::string& encoding);
};

/// Sees each query of each run; a call with no rows withdraws what it has seen of that run.
using QueryObserver = std::function<void(std::size_t run, std::span<const Row>)>;

/// Canonical specs. With no solvers, all are shown.
struct SolversShown {
  std::string baseline;
  std::set<std::string, std::less<>> solvers;
};

/// Sums up each run, and pairs the later ones with the first.
Report compare_runs(const std::vector<StoredRun>& runs, const SolversShown& shown,
                    const Registry& registry, Messages& messages, const QueryObserver& observe,
                    unsigned threads);

}  // namespace mazemill
