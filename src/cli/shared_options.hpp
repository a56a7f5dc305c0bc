// The options that several commands have, and how each group becomes a checked value.
#pragma once

#include <memory>
#include <optional>

#include "cli/options.hpp"
#include "engine/pipeline.hpp"
#include "jobs/solver_choice.hpp"
#include "sources/inputs.hpp"
#include "sources/recipe.hpp"
#include "store/existing.hpp"

namespace mazemill {

inline constexpr Option force_option{"force", "", "replace output that is already there"};
inline constexpr Option resume_option{"resume", "", "finish what an interrupted command began"};
inline constexpr Option shard_option{"shard", "I/N", "do only part I of N, counting from 0"};
inline constexpr Option encoding_option{
    "encoding", "NAME", "of text that is not UTF-8, UTF-16 or Latin-1, such as cp437 or shift_jis"};
inline constexpr Option moves_option{
    "moves", "4|8",
    "with 8, diagonals cost √2 and never cut a corner (default: 4; 8 for scenarios)"};

OptionGroup maze_options();
Recipe recipe_from(const Invocation& call);

OptionGroup file_options();
/// Throws if none of the paths can be read.
Inputs inputs_from(const Invocation& call, const std::vector<std::string>& paths);

OptionGroup resource_options();
Schedule schedule_from(const Options& options);

Existing existing_from(const Options& options);
std::optional<Moves> moves_from(const Options& options);

/// The mazes of a command that takes either files or a recipe.
struct GivenMazes {
  explicit GivenMazes(const Invocation& call);

  std::optional<Recipe> recipe;
  Inputs inputs;
  std::vector<Moves> default_moves{Moves::four};
  std::unique_ptr<Source> source;
};

/// "3.2% of draws passed", or nothing if all did.
void report_acceptance(Console& console, std::uint64_t mazes, std::uint64_t draws);

}  // namespace mazemill
