// `mazemill compare`: stored results as conclusions, tables and findings.
#include "cli/commands/stored_runs.hpp"

namespace mazemill {
namespace {

void run_compare(const Invocation& call) {
  print(compare(report_options_from(call.options), compare_options_from(call.options),
                report_context(call)));
}

}  // namespace

Command compare_command() {
  return {.name = "compare",
          .operands = "RESULTS... [OPTIONS]",
          .summary = "say which solver is better and by how much, or what changed between runs",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .groups = {comparing_options()},
          .examples = {"mazemill compare caves --baseline jps",
                       "mazemill compare before after --format markdown"},
          .run = run_compare};
}

}  // namespace mazemill
