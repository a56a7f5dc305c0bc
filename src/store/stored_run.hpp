#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "io/json.hpp"
#include "io/messages.hpp"
#include "report/report.hpp"

namespace mazemill {

/// A result folder, or a results CSV.
struct StoredRun {
  std::string name;
  std::filesystem::path csv;
  std::filesystem::path record;  ///< its run.json; empty for a CSV that stands alone

  /// Throws if the path has no results, or if they are unfinished.
  static StoredRun at(const std::string& path);
  /// The contents of run.json, or an empty object.
  Json read_record() const;
};

/// A remark that the run met errors, if its run.json says so.
std::string errors_on_record(const Json& record, const std::string& name);

/// Sees each query of each run; a call with no rows withdraws what it has seen of that run.
using QueryObserver = std::function<void(std::size_t run, std::span<const Row>)>;

/// Sums up each run, and pairs the later ones with the first.
Report compare_runs(const std::vector<StoredRun>& runs, const std::string& baseline,
                    Messages& messages, const QueryObserver& observe = {});

}  // namespace mazemill
