// `compare` and `plot`, for the front ends. They are not in the public headers.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "mazemill/options.hpp"
#include "report/gate.hpp"

namespace mazemill {

struct ReportOptions {
  std::vector<std::string> results = {};  ///< folders, or CSV files
  std::string baseline = {};
  std::vector<std::string> solvers = {};  ///< specs or sweeps of those to show; by default all
  std::string encoding = {};
  /// Puts advice that names an option in the front end's own words.
  std::function<std::string(const Diagnostic&)> spell = &Diagnostic::text;
  std::vector<std::string> names = {};  ///< of the runs, in place of their paths
};

enum class ReportFormat : std::uint8_t { table, csv, markdown, latex };

struct CompareOptions {
  ReportFormat format = ReportFormat::table;
  bool brief = false;  ///< only the opening and the totals
  Gate gate = {};
};

struct Comparison {
  std::string text;
  std::vector<std::string> regressions =
      {};                 ///< a sentence for each way in which the gate is failed
  Diagnostic doubt = {};  ///< if there is none, why the gate is not passed either
};

Comparison compare(const ReportOptions& options, const CompareOptions& comparing,
                   const Context& context);

struct PlotOptions {
  std::string out = {};  ///< by default beside the last results
  bool force = false;
  /// Draws into the folder, from the tables in its `data` subfolder.
  std::function<void(const std::filesystem::path&)> draw = {};
};

/// Returns the path of the page.
std::filesystem::path plot(const ReportOptions& options, const PlotOptions& plotting,
                           const Context& context);

}  // namespace mazemill
