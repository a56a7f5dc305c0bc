// The options that say what to do with mazes, and how their text becomes the API's values.
#pragma once

#include "api/reports.hpp"
#include "api/viewing.hpp"
#include "mazemill/options.hpp"
#include "options/settings.hpp"

namespace mazemill {

inline constexpr Option force_option{"force", "", "replace output that is already there"};
inline constexpr Option resume_option{"resume", "", "finish what an interrupted command began"};
inline constexpr Option shard_option{"shard", "I/N", "do only part I of N, counting from 0"};
inline constexpr Option scale_option{"scale", "N",
                                     "the pixels of a tile's side, in pictures (default: 1)"};

int scale_from(const Settings& options);

OptionGroup movement_options();
std::optional<Moves> moves_from(const Settings& options);
MoveRules rules_from(const Settings& options);

OptionGroup solving_options();
OptionGroup result_options();
/// Without the programs.
SolveOptions solve_options_from(const Settings& options);

OptionGroup drawing_options();
/// Without the programs.
ShowOptions show_options_from(const Settings& options);

OptionGroup program_options();
/// `program` is the mazemill that serves the registered solvers, if there is a timeout.
ProgramOptions programs_from(const Settings& options, const std::string& program);

OptionGroup scoring_options();
/// Without the answers.
ScoreOptions score_options_from(const Settings& options);

OptionGroup comparing_options();
/// For `compare` and `plot`, without the results.
ReportOptions report_options_from(const Settings& options);
CompareOptions compare_options_from(const Settings& options);
OptionGroup plotting_options();

OptionGroup resource_options();
std::optional<unsigned> threads_from(const Settings& options);
Shard shard_from(const Settings& options);

}  // namespace mazemill
