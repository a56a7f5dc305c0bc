// Whether a later run is worse than the first, in the ways that a user has asked about.
#pragma once

#include <set>

#include "report/findings.hpp"

namespace mazemill {

struct Gate {
  static constexpr double usual_tolerance = 0.1;

  bool checks_solved = false;
  std::set<Measure> measures = {};
  std::optional<double> tolerance = {};  ///< the share of time or work that is let pass

  bool is_empty() const { return !checks_solved && measures.empty(); }
};

/// The findings that fail the gate, each with only the grounds that do.
Findings breaches_of(const Gate& gate, const Findings& findings);
/// Why the runs could not have shown a breach; empty if they could.
Diagnostic doubt_on(const Gate& gate, const Findings& findings, const Report& report);

}  // namespace mazemill
