// What `run` and `solve` have in common: all but where the mazes come from.
#pragma once

#include "cli/shared_options.hpp"
#include "report/report.hpp"

namespace mazemill {

OptionGroup solving_options();
OptionGroup result_options();

/// One of the two is given.
void solve_and_report(const Invocation& call, const Recipe* recipe, const Inputs* inputs);
/// The table, and below it what should be known about the answers.
void print_summary(const Report& report);

}  // namespace mazemill
