// What `run` and `solve` have in common: all but where the mazes come from.
#pragma once

#include "cli/shared_options.hpp"

namespace mazemill {

OptionGroup output_options();
void solve_and_report(const Invocation& call, const Mazes& mazes);
/// The table, and below it what should be known about the answers.
void print_summary(const SolveTotals& totals);

}  // namespace mazemill
