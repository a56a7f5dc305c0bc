// Refuses recipes that no maze can meet.
#include "sources/recipe.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "io/readable.hpp"
#include "maze/names.hpp"
#include "mazemill/error.hpp"
#include "solvers/table.hpp"
#include "store/difference.hpp"

namespace mazemill {
namespace {

void check_size(Size size) {
  if (size.width < 1 || size.height < 1) throw UsageError("`size`: a side must be at least 1");
  if (size.width <= Maze::max_side && size.height <= Maze::max_side &&
      size.cells() <= Maze::max_cells)
    return;
  throw UsageError(
      say("`size`: {} would need over {} of memory, and is past the limit of {} "
          "cells and {} a side",
          size, readable_bytes(static_cast<double>(size.cells())), with_commas(Maze::max_cells),
          with_commas(Maze::max_side)));
}

void check_balanced(const Recipe& recipe, Size size) {
  if (!recipe.min_length || !recipe.max_length)
    throw UsageError("`endpoints`: balanced needs both `min_length` and `max_length`");
  if (*recipe.min_length == 0)
    throw UsageError("`min_length`: balanced ends are two different cells, so the least is 1");
  if (*recipe.max_length < size.cells()) return;
  throw UsageError(
      say("{}: balanced makes every length up to it, and no path in a {} maze has more "
          "than {}",
          option_with("max-length", *recipe.max_length), size, counted(size.cells() - 1, "move")));
}

void check_lengths(const Recipe& recipe, Size size) {
  const Endpoints endpoints = recipe.endpoints;
  const std::uint64_t least = recipe.min_length.value_or(0);
  const std::uint64_t most = recipe.max_length.value_or(size.cells());
  if (least >= size.cells()) {
    throw UsageError(say("{}: no path in a {} maze has more than {}",
                         option_with("min-length", least), size,
                         counted(size.cells() - 1, "move")));
  }
  if (least > most) throw UsageError("`min_length` is greater than `max_length`");
  const bool are_corners = endpoints == Endpoints::corners;
  const std::uint64_t shortest = are_corners ? size.width + size.height - 2 : 1;
  if (most < shortest) {
    throw UsageError(
        say("{}: with {}, no path in a {} maze has fewer "
            "than {}",
            option_with("max-length", most), option_with("endpoints", name_of(endpoints)), size,
            counted(shortest, "move")));
  }
  if (are_corners && least == most && (most - shortest) % 2 == 1) {
    throw UsageError(
        say("`min_length` and {}: every path between the corners of a "
            "{} maze has an {} length",
            option_with("max-length", most), size, shortest % 2 == 0 ? "even" : "odd"));
  }
}

}  // namespace

CheckedRecipe::CheckedRecipe(Recipe recipe, std::vector<GeneratorSpec> found)
    : Recipe(std::move(recipe)), specs(std::move(found)) {
  if (max_draws == 0) throw UsageError("`max_draws`: it must be at least 1");
  if (specs.empty() || sizes.empty() || count == 0) throw UsageError("no mazes are asked for");
  if (count > most_mazes) throw UsageError(say("`count`: the most is {}", with_commas(most_mazes)));
  for (const Size size : sizes) {
    check_size(size);
    if (size.cells() == 1 && endpoints != Endpoints::corners) {
      throw UsageError(
          say("`endpoints`: a {} maze has no two different cells, so only 'corners' can be used",
              size));
    }
    if (endpoints == Endpoints::balanced) check_balanced(*this, size);
    check_lengths(*this, size);
    constexpr std::uint64_t cells_with_layouts_to_spare =
        20;  // 4 to that power is more than any count
    if (distinct && std::ranges::none_of(specs, has_terrain) &&
        size.cells() < cells_with_layouts_to_spare &&
        count > std::uint64_t{1} << (2 * size.cells())) {
      throw UsageError(say("`distinct`: a {} maze has too few layouts for {}", size,
                           option_with("count", count)));
    }
  }
  std::vector<Group> groups;
  for (const GeneratorSpec& spec : specs) {
    if (spec.info.takes_terrain && !has_terrain(spec) &&
        spec.text.find(":max-cost=") != spec.text.npos)
      throw UsageError(
          say("`generator`: {} has no terrain; add :terrain=random or :terrain=hills", spec.text));
    const CostKind costs = has_terrain(spec) ? CostKind::whole : CostKind::none;
    for (const Size size : sizes) groups.push_back({spec.text, spec.info.kind, size, count, costs});
  }
  plan = BlockPlan(std::move(groups));
}

Footprint CheckedRecipe::footprint_of(std::size_t group) const {
  static const double for_a_search = solvers::automatic().scratch_bytes_per_cell;
  const GeneratorSpec& spec = generator_of(group);
  const bool has_length = endpoints == Endpoints::farthest || endpoints == Endpoints::balanced;
  const double flooding = has_length || unique_path ? 1 : 0;
  const double searching = !has_length && needs_search(*this, spec) ? for_a_search : 0;
  const double for_terrain = has_terrain(spec) ? 3 : 0;
  const double for_dead_ends = braid_share(spec) > 0 ? 4 : 0;
  // In a thin maze, what is kept for each column and each row outweighs the cells.
  constexpr double for_a_row_of_two_bit_grids = 16;
  const Size size = plan.groups()[group].size;
  const double for_lines =
      spec.info.scratch_bytes_per_column * size.width + for_a_row_of_two_bit_grids * size.height;
  return {size,
          for_terrain + for_dead_ends + spec.info.scratch_bytes_per_cell +
              for_lines / static_cast<double>(Maze::slots_for(size)) + flooding + searching +
              (unique_path ? 8 : 0) + (split || distinct ? 2 : 0),
          plan.groups()[group].costs};
}

Origins CheckedRecipe::origins() const {
  Origins all;
  for (std::size_t group = 0; group < plan.groups().size(); ++group) {
    const GeneratorSpec& spec = generator_of(group);
    all.push_back(std::make_shared<Origin>(
        Origin{"", spec.text, seed, (unique_path && !has_terrain(spec)) || makes_trees(spec)}));
  }
  return all;
}

bool CheckedRecipe::may_draw_again() const {
  const bool may_lack_ends =
      endpoints != Endpoints::corners &&
      std::ranges::any_of(specs, [](const GeneratorSpec& spec) { return !spec.info.perfect; });
  return needs_path(*this) || split || distinct || may_lack_ends;
}

Json CheckedRecipe::json() const {
  Json json;
  for (const GeneratorSpec& generator : specs) json["generator"].push_back(generator.text);
  for (const Size size : sizes) json["size"].push_back(name_of(size));
  json["count"] = count;
  json["seed"] = seed;
  json["endpoints"] = name_of(endpoints);
  if (needs_path(*this)) json["solvable"] = true;
  if (min_length) json["min-length"] = *min_length;
  if (max_length) json["max-length"] = *max_length;
  if (unique_path) json["unique-path"] = true;
  if (split) json["split"] = name_of(*split);
  if (std::ranges::any_of(specs, std::bind_front(has_stream_of_its_own, std::cref(*this))))
    json[own_stream_key] = true;
  if (distinct) json["distinct"] = true;
  return json;
}

std::optional<Recipe> recipe_in(const Json& options) try {
  Recipe recipe{
      .generators = options.at("generator"),
      .sizes = {},
      .count = options.at("count"),
      .seed = options.at("seed"),
      .endpoints = enum_named<Endpoints>(options.value("endpoints", ""), endpoint_names).value(),
      .solvable = options.value("solvable", false),
      .min_length = whole_number(options, "min-length"),
      .max_length = whole_number(options, "max-length"),
      .unique_path = options.value("unique-path", false),
      .split = split_named(options.value("split", "")),
      .distinct = options.value("distinct", false)};
  for (const Json& size : options.at("size")) {
    const auto [width, height] = two_numbers<int>(size.get<std::string>(), "x").value();
    recipe.sizes.push_back({width, height});
  }
  return recipe;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace mazemill
