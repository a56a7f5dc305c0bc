// The options that several commands have, and how each group's text becomes the API's values.
#pragma once

#include <optional>

#include "cli/options.hpp"
#include "mazemill/jobs.hpp"

namespace mazemill {

inline constexpr Option force_option{"force", "", "replace output that is already there"};
inline constexpr Option resume_option{"resume", "", "finish what an interrupted command began"};
inline constexpr Option shard_option{"shard", "I/N", "do only part I of N, counting from 0"};
inline constexpr Option encoding_option{
    "encoding", "NAME", "of text that is not UTF-8, UTF-16 or Latin-1, such as cp437 or cp932"};
inline constexpr Option moves_option{
    "moves", "4|8",
    "with 8, diagonals cost √2 and never cut a corner (default: 4; 8 for scenarios)"};

OptionGroup maze_options();
Recipe recipe_from(const Invocation& call);

OptionGroup file_options();
Files files_from(const Options& options, const std::vector<std::string>& paths);
/// For a command that takes either files or a recipe.
Mazes mazes_from(const Invocation& call);

OptionGroup program_options();
ProgramOptions programs_from(const Options& options);

OptionGroup resource_options();
/// Ties a job to the console and to interrupts, at which the user is given the advice.
Context context_from(const Invocation& call, const std::string& advice = {});

Shard shard_from(const Options& options);
std::optional<Moves> moves_from(const Options& options);

/// "3.2% of draws passed", or nothing if all did.
void report_acceptance(Console& console, std::uint64_t mazes, std::uint64_t draws);

}  // namespace mazemill
