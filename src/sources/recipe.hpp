// A recipe that is known to make sense, with its generators found and its mazes laid out in blocks.
#pragma once

#include <array>
#include <vector>

#include "engine/pipeline.hpp"
#include "io/json.hpp"
#include "maze/splits.hpp"

namespace mazemill {

inline constexpr std::array<std::string_view, 4> endpoint_names{"corners", "random", "farthest",
                                                                "balanced"};

inline std::string_view name_of(Endpoints endpoints) {
  return endpoint_names[static_cast<std::size_t>(endpoints)];
}

inline bool needs_length(const Recipe& recipe) { return recipe.min_length || recipe.max_length; }
inline bool needs_path(const Recipe& recipe) {
  return recipe.solvable || needs_length(recipe) || recipe.unique_path;
}

/// The length that `balanced` gives the maze at this position in its group; 0 under other rules.
inline std::uint64_t balanced_length(const Recipe& recipe, std::uint64_t position) {
  if (recipe.endpoints != Endpoints::balanced) return 0;
  return *recipe.min_length + position % (*recipe.max_length - *recipe.min_length + 1);
}

/// Whether the filters have to search for a path whose length the ends do not tell.
inline bool needs_search(const Recipe& recipe, const GeneratorSpec& spec) {
  return needs_length(recipe) || (needs_path(recipe) && !spec.info.perfect);
}

inline double braid_share(const GeneratorSpec& spec) {
  return spec.info.kind == Kind::walls ? spec.arguments.number("braid") : 0;
}
inline bool has_terrain(const GeneratorSpec& spec) {
  return spec.info.takes_terrain && spec.arguments.text("terrain") != "none";
}
inline bool makes_trees(const GeneratorSpec& spec) {
  return spec.info.perfect && braid_share(spec) == 0;
}

/// Ends use up random numbers, so under another rule for them one stream gives a shifted or patched
/// copy of a maze, whose hash may put it in another split. Val and test therefore have their own.
inline bool has_stream_of_its_own(const Recipe& recipe, const GeneratorSpec& spec) {
  return recipe.split.value_or(Split::train) != Split::train &&
         !spec.info.shares_stream_between_splits;
}

using Origins = std::vector<std::shared_ptr<const Origin>>;

struct CheckedRecipe : Recipe {
  /// Throws a UsageError if it can be told beforehand that there are no such mazes.
  CheckedRecipe(Recipe recipe, std::vector<GeneratorSpec> found);

  const GeneratorSpec& generator_of(std::size_t group) const { return specs[group / sizes.size()]; }
  Footprint footprint_of(std::size_t group) const;
  /// What the problems of each group have in common.
  Origins origins() const;
  /// Whether any draw can be refused.
  bool may_draw_again() const;
  /// Everything that the mazes depend on, under the names of the options.
  Json json() const;

  std::vector<GeneratorSpec> specs;
  BlockPlan plan;  ///< a group for each generator at each size
};

/// The recipe whose `json` is among these options; empty if there is none.
std::optional<Recipe> recipe_in(const Json& options);

}  // namespace mazemill
