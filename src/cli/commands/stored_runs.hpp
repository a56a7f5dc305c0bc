// What `compare` and `plot` have in common.
#pragma once

#include "api/reports.hpp"
#include "cli/process.hpp"
#include "cli/shared_options.hpp"
#include "cli/spelling.hpp"

namespace mazemill {

inline ReportOptions report_options_from(const Options& options) {
  return {options.operands(), options.text("baseline"), options.text("encoding"), spell_for_shell};
}

inline Context report_context(const Invocation& call) {
  return {.registry = &call.registry,
          .stop = call.process.stop(),
          .on_diagnostic = call.console.listener()};
}

}  // namespace mazemill
