// `mazemill compare`: stored results as tables and a few sentences, and the gate's exit status.
#include "cli/commands/stored_runs.hpp"

namespace mazemill {
namespace {

void run_compare(const Invocation& call) {
  const auto [text, regressions, doubt] = compare(
      stored_runs_from(call.options), compare_options_from(call.options), report_context(call));
  print(text);
  if (!doubt.empty()) throw Error(doubt);
  for (const std::string& regression : regressions) call.console.tell_regression(regression);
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
                       "mazemill compare before after --format markdown",
                       "mazemill compare before after --fail-on cost,solved"},
          .run = run_compare};
}

}  // namespace mazemill
