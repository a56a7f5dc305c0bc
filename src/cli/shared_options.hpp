// What the command line adds to the options that it shares with Python.
#pragma once

#include "cli/options.hpp"
#include "mazemill/jobs.hpp"
#include "options/job_options.hpp"
#include "options/maze_options.hpp"

namespace mazemill {

inline constexpr Option dry_run_option{"dry-run", "", "check the options, and write nothing"};

Recipe recipe_from(const Invocation& call);
/// For a command that takes either files or a recipe.
Mazes mazes_from(const Invocation& call);
/// With this program to serve the registered solvers.
ProgramOptions programs_from(const Options& options);
/// Ties a job to the console and to interrupts, at which the user is given the advice.
Context context_from(const Invocation& call, const std::string& advice = {});

void report_dry_run(Console& console);
/// Says what share of the draws passed the filters, unless all did.
void report_acceptance(Console& console, std::uint64_t mazes, std::uint64_t draws);

}  // namespace mazemill
