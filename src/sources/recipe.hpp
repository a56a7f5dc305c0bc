#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/block_plan.hpp"
#include "io/json.hpp"
#include "maze/symmetry.hpp"
#include "mazemill/registry.hpp"

namespace mazemill {

enum class Endpoints : std::uint8_t { corners, random, farthest };
inline constexpr std::array<std::string_view, 3> endpoint_names{"corners", "random", "farthest"};
inline constexpr std::array<std::string_view, 3> split_names{"train", "val", "test"};

/// A maze that fails is drawn again.
struct Filters {
  bool solvable = false;
  std::optional<std::uint64_t> min_length = {};
  std::optional<std::uint64_t> max_length = {};
  bool unique_path = false;
  std::optional<Split> split = {};

  bool need_length() const { return min_length || max_length; }
  bool need_path() const { return solvable || need_length() || unique_path; }
};

/// Which mazes to generate.
struct Recipe {
  std::vector<GeneratorSpec> generators;
  std::vector<Size> sizes;
  std::uint64_t count = 1000;
  std::uint64_t seed = 0;
  Endpoints endpoints = Endpoints::corners;
  Filters filters = {};
  bool distinct = false;
  std::uint64_t max_draws = 10'000'000;

  /// Throws a UsageError if it can be told beforehand that there are no such mazes.
  void check() const;
  /// A group for each generator at each size.
  BlockPlan plan() const;
  const GeneratorSpec& generator_of(std::size_t group) const {
    return generators[group / sizes.size()];
  }
  /// Everything that the mazes depend on, under the names of the options.
  Json json() const;
};

}  // namespace mazemill
