// What `compare` and `plot` have in common.
#pragma once

#include "api/reports.hpp"
#include "cli/process.hpp"
#include "cli/shared_options.hpp"
#include "cli/spelling.hpp"
#include "engine/machine.hpp"

namespace mazemill {

inline ReportOptions stored_runs_from(const Options& options) {
  ReportOptions given = report_options_from(options);
  given.results = options.operands();
  given.spell = spell_for_shell;
  return given;
}

inline Context report_context(const Invocation& call) {
  const unsigned threads = threads_from(call.options).value_or(usable_threads());
  call.process.allow_threads(threads);
  return {.registry = &call.registry,
          .threads = threads,
          .stop = call.process.stop(),
          .on_diagnostic = call.console.listener()};
}

}  // namespace mazemill
