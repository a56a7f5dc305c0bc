// What `compare` and `plot` have in common.
#pragma once

#include <vector>

#include "cli/shared_options.hpp"
#include "io/unicode.hpp"
#include "report/findings.hpp"
#include "store/stored_run.hpp"

namespace mazemill {

inline constexpr Option baseline_option{
    "baseline", "SPEC", "the solver that the others are held against (default: the first)"};

inline std::vector<StoredRun> stored_runs_from(const Options& options) {
  require_known_encoding(options.text("encoding"));
  std::vector<StoredRun> runs;
  for (const std::string& path : options.operands())
    runs.push_back(StoredRun::at(path, options.text("encoding")));
  return runs;
}

inline std::vector<std::string> findings_with_flags(const Report& report,
                                                    const Registry& registry) {
  std::vector<std::string> findings = findings_of(report, registry);
  for (std::string& finding : findings) finding = with_flags(finding);
  return findings;
}

/// Canonical if the solver is known here. The results may be of one that is not.
inline std::string baseline_from(const Invocation& call) {
  try {
    return call.registry.solver(call.options.text("baseline")).text;
  } catch (const UsageError&) {
    return call.options.text("baseline");
  }
}

}  // namespace mazemill
