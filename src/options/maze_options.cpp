// Reads sizes, points and the rest into recipes and files.
#include "options/maze_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/call.hpp"
#include "core/say.hpp"
#include "core/strings.hpp"
#include "core/sweeps.hpp"
#include "engine/block_plan.hpp"

namespace mazemill {
namespace {

constexpr Option solvable_option{"solvable", "", "only mazes that have a path"};
constexpr Option unique_path_option{"unique-path", "", "only mazes with exactly one shortest path"};
constexpr Option min_length_option{"min-length", "N",
                                   "only mazes whose shortest path has at least N moves"};
constexpr Option max_length_option{"max-length", "N",
                                   "only mazes whose shortest path has at most N moves"};
constexpr Option split_option{"split", "train|val|test",
                              "only layouts of this split (80/10/10), which no other split has"};

// With each list and each stepped range spelt out.
std::vector<std::string> size_items(const Settings& options) {
  const std::vector<std::string> given = options.list("size");
  const std::vector<std::string> generators = options.list("generator");
  const std::size_t groups_a_size = generators == std::vector<std::string>{"all"}
                                        ? registry_of({}).generators().size()
                                        : generators.size();
  std::vector<std::string> items;
  try {
    for (const std::string_view list : given) {
      for (const std::string_view item : split(list, '/')) {
        std::ranges::move(stepped_values(item).value_or(std::vector{std::string(trim(item))}),
                          std::back_inserter(items));
      }
    }
    // The library bounds a sweep of generators, but cannot tell that a list of sizes was one.
    if (items.size() > given.size())
      require_short_sweep(static_cast<double>(items.size() * groups_a_size), most_swept_groups,
                          "groups");
  } catch (const UsageError& error) {
    options.fail("size", error.diagnostic());
  }
  return items;
}

std::vector<Size> sizes_from(const Settings& options, const Messages::Listener& tell) {
  std::vector<Size> sizes;
  const auto add = [&](std::int64_t width, std::int64_t height) {
    if (std::min(width, height) < 1 || std::max(width, height) > Maze::max_side) {
      options.fail("size",
                   fmt::format("a side must be from 1 to {}, not {}", with_commas(Maze::max_side),
                               width < 1 || width > Maze::max_side ? width : height));
    }
    sizes.push_back({static_cast<int>(width), static_cast<int>(height)});
  };
  for (const std::string& item : size_items(options)) {
    if (const auto side = parse_number<std::int64_t>(item)) {
      add(*side, *side);
    } else if (const auto sides = two_numbers<std::int64_t>(lower_case(item), "x")) {
      add(sides->first, sides->second);
    } else if (const auto range = two_numbers<std::int64_t>(item, "..");
               range && range->first <= range->second) {
      for (std::int64_t next = range->first; next <= range->second; next *= 2) add(next, next);
      if (const int last = sizes.back().width; last != range->second) {
        tell(Severity::warning, say("`size`: {} doubles, so it {} {}; list other sides "
                                    "with commas, or give a step, as in {}+{}",
                                    item, last == range->first ? "makes only" : "ends at", last,
                                    item, range->second - range->first));
      }
    } else {
      options.fail(
          "size", fmt::format("'{}' is not a size such as 64, 40x25, 16..1024 or 10..50+10", item));
    }
  }
  return sizes;
}

Point point_from(const Settings& options, std::string_view name, const std::string& text) {
  const auto pair = two_numbers<int>(text, ",");
  if (!pair || pair->first < 0 || pair->second < 0) {
    options.fail(name, fmt::format("'{}' is not a column and a row from 0, such as 3,12", text));
  }
  return {pair->first, pair->second};
}

}  // namespace

OptionGroup maze_options() {
  return {"Mazes to generate",
          {{"generator", "SPEC,...",
            "see 'mazemill list'; 'all' takes each with its defaults; a parameter may be swept, as "
            "in obstacles:density=0.1..0.4+0.05 or kruskal:braid=0/0.2/1",
            "backtracker"},
           {"size", "N|WxH,...",
            "each generator at each size is a group; 16..1024 doubles, and 10..50+10 steps", "64"},
           {"count", "N", "mazes in each group; 10k, 2M and 1e6 are understood", "1000"},
           {"seed", "N", "the same seed always gives the same mazes", "0"},
           {"endpoints", "corners|random|farthest|balanced",
            "where the start and the goal lie; balanced gives each length of a band in turn",
            "corners"},
           solvable_option,
           min_length_option,
           max_length_option,
           unique_path_option,
           split_option,
           {"distinct", "", "no layout twice in a group, counting rotations and mirror images"},
           {"max-draws", "N", "tries for one maze before a filter is called hopeless", "10M"}}};
}

Recipe recipe_from(const Settings& options, const Messages::Listener& tell) {
  Recipe recipe{.generators = options.list("generator"),
                .sizes = sizes_from(options, tell),
                .count = options.count("count", 1, most_mazes),
                .seed = options.count("seed", 0),
                .endpoints = static_cast<Endpoints>(options.choice("endpoints")),
                .solvable = options.has("solvable"),
                .unique_path = options.has("unique-path"),
                .distinct = options.has("distinct"),
                .max_draws = options.count("max-draws", 1)};
  if (options.has("min-length")) recipe.min_length = options.count("min-length", 0);
  if (options.has("max-length")) recipe.max_length = options.count("max-length", 0);
  if (options.has("split")) recipe.split = static_cast<Split>(options.choice("split"));
  return recipe;
}

OptionGroup file_options() {
  return {
      "Reading files",
      {{"start", "X,Y", "the start, in place of the file's own: column and row, from 0"},
       {"goal", "X,Y", "the goal, in place of the file's own; repeat it for several"},
       {"queries", "FILE",
        "a CSV of start_x,start_y,goal_x,goal_y, with maze if the input has several"},
       {"costs", "numbers|TABLE",
        "the grid's values are costs, or each symbol has the one that a table such as '.=1,T=2.5' "
        "gives it"},
       {"input-format", "FORMAT",
        "the format, where content does not settle it; see 'mazemill list'"},
       {"wall", "CHARS",
        "the characters, codes or one value that are walls; in a picture, light or dark"},
       {"floor", "CHARS", "further characters or codes that are floor"},
       {"start-mark", "X", "the symbol that marks the start"},
       {"goal-mark", "X", "the symbol that marks a goal"},
       {"array", "NAME", "which array of an .npz, or which key of a JSON file, holds the mazes"},
       {"picture", "cells|pixels",
        "whether a picture is reduced to the lattice that it shows; by default it is, unless "
        "a start or a goal is given"},
       {"grey", "wall|floor",
        "what a picture's flat middle grey is, such as a robot map's unknown space"},
       encoding_option,
       {"sample", "N", "only N evenly spaced queries of each scenario file"}}};
}

OptionGroup filter_options() {
  return {"Keeping only some of the mazes",
          {solvable_option,
           min_length_option,
           max_length_option,
           unique_path_option,
           split_option,
           {"distinct", "", "no layout twice, counting rotations and mirror images"}}};
}

Files files_from(const Settings& options, const std::vector<std::string>& paths) {
  Files files{.paths = paths,
              .input_format = options.text("input-format"),
              .wall = options.text("wall"),
              .floor = options.text("floor"),
              .encoding = options.text("encoding"),
              .start_mark = options.text("start-mark"),
              .goal_mark = options.text("goal-mark"),
              .array = options.text("array"),
              .solvable = options.has("solvable"),
              .unique_path = options.has("unique-path"),
              .costs = options.text("costs"),
              .queries = options.text("queries")};
  if (options.has("sample")) files.sample = options.count("sample", 1, most_mazes);
  if (options.has("start")) files.start = point_from(options, "start", options.text("start"));
  for (const std::string& goal : options.list("goal"))
    files.goals.push_back(point_from(options, "goal", goal));
  if (options.has("picture")) files.picture = static_cast<PictureUnits>(options.choice("picture"));
  if (options.has("grey")) files.grey = static_cast<Grey>(options.choice("grey"));
  if (options.has("min-length")) files.min_length = options.count("min-length", 0);
  if (options.has("max-length")) files.max_length = options.count("max-length", 0);
  if (options.has("split")) files.split = static_cast<Split>(options.choice("split"));
  files.distinct = options.has("distinct");
  return files;
}

}  // namespace mazemill
