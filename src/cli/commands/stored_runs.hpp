// What `compare` and `plot` have in common.
#pragma once

#include "api/reports.hpp"
#include "cli/process.hpp"
#include "cli/shared_options.hpp"
#include "cli/spelling.hpp"

namespace mazemill {

inline ReportOptions stored_runs_from(const Options& options) {
  ReportOptions given = report_options_from(options);
  given.results = options.operands();
  given.spell = spell_for_shell;
  return given;
}

inline Context report_context(const Invocation& call) {
  return {.registry = &call.registry,
          .stop = call.process.stop(),
          .on_diagnostic = call.console.listener()};
}

}  // namespace mazemill
