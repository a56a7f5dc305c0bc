// Seeds a maze's stream, draws it, picks its ends and applies the filters.
#include "sources/maze_maker.hpp"

#include <algorithm>
#include <chrono>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "engine/problem.hpp"
#include "generators/terrain.hpp"
#include "maze/hash.hpp"
#include "maze/names.hpp"
#include "maze/plain_search.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

// Tries at a pair of ends, and at an open cell, before a maze is taken to have too few open cells.
constexpr int most_tries = 64;

std::optional<Point> random_open_cell(Draft& draft, Rng& rng) {
  for (int i = 0; i < most_tries; ++i) {
    const int x = rng.between(0, draft.size().width - 1);
    const Point point{x, rng.between(0, draft.size().height - 1)};
    if (draft.is_open(point)) return point;
  }
  const Maze& maze = draft.maze();
  std::vector<Cell> open;
  maze.for_each_cell([&](Cell cell) {
    if (maze.is_open(cell)) open.push_back(cell);
  });
  if (open.empty()) return std::nullopt;
  return maze.point(open[rng.below(open.size())]);
}

// Terrain is laid on the very walls that the spec would have without it.
std::string without_terrain(const GeneratorSpec& spec) {
  std::string text;
  for (const std::string_view piece : split(spec.text, ':')) {
    if (!spec.info.takes_terrain ||
        !(piece.starts_with("terrain=") || piece.starts_with("max-cost=")))
      text.append(text.empty() ? "" : ":").append(piece);
  }
  return text;
}

std::uint64_t stream_key_of(const Recipe& recipe, const GeneratorSpec& spec, Size size) {
  std::string group = without_terrain(spec) + ' ' + name_of(size);
  if (has_stream_of_its_own(recipe, spec)) group.append(" ").append(name_of(*recipe.split));
  return hash_of(group, recipe.seed);
}

}  // namespace

MazeMaker::MazeMaker(const Recipe& recipe, const GeneratorSpec& spec, Size size)
    : recipe_(recipe),
      spec_(spec),
      size_(size),
      stream_key_(stream_key_of(recipe, spec, size)),
      draft_(spec, size) {}

std::uint64_t MazeMaker::make(MazeNumber number, Maze& maze, Query& query,
                              const std::function<void()>& check_in, const OnDelay& on_delay) {
  check_in();
  SplitMix64 seeds(stream_key_);
  seeds.skip(number.stream);
  Rng rng(maze_seed_ = seeds.next());
  wanted_length_ = balanced_length(recipe_, number.position);

  using Clock = std::chrono::steady_clock;
  std::optional<Clock::time_point> warn_at;
  Seen seen;
  while (!draw(rng, maze, query, seen)) {
    if (seen.draws >= recipe_.max_draws) {
      throw Error(describe(seen) + "; or raise `max_draws`");
    }
    if ((seen.draws * size_.cells()) % block_cells >= size_.cells()) continue;
    check_in();
    if (!on_delay) continue;
    if (!warn_at) warn_at = Clock::now() + std::chrono::seconds(3);
    if (Clock::now() < *warn_at) continue;
    on_delay(describe(seen));
    warn_at = Clock::time_point::max();
  }
  return seen.draws;
}

bool MazeMaker::draw(Rng& rng, Maze& maze, Query& query, Seen& seen) {
  ++seen.draws;
  draft_.draw(rng, recipe_.endpoints == Endpoints::corners, maze);
  std::optional<std::uint64_t> length;
  if (!choose_ends(rng, query, length)) return false;
  ++seen.with_ends;
  if (needs_path(recipe_) && !has_fitting_path(query, length, seen)) return false;
  if (draft_.maze().has_costs())
    throw Error(spec_.text + ": a generator makes only walls, and :terrain= gives them costs");
  if (has_terrain_) lay_terrain(maze, seen.draws);
  if (recipe_.unique_path && !makes_trees(spec_) && !has_unique_path(query)) return false;
  ++seen.with_unique_path;
  return !recipe_.split || split_of(layout_of(maze, {.is_as_generated = true})) == *recipe_.split;
}

// It has a stream of its own, so that it takes no random numbers from the walls or the ends.
void MazeMaker::lay_terrain(Maze& maze, std::uint64_t draw) {
  Rng rng(hash_of(name_of(recipe_.split.value_or(Split::train)), maze_seed_) + draw);
  const bool is_hilly = spec_.arguments.text("terrain") == "hills";
  (is_hilly ? generators::hilly_terrain : generators::random_terrain)(
      size_, spec_.arguments.integer("max-cost"), rng, costs_);
  maze.assign_costs(costs_);
}

bool MazeMaker::has_unique_path(const Query& query) {
  if (has_terrain_) return has_one_cheapest_path(draft_.maze(), query);
  const auto shortest = draft_.flood().count_shortest(query);
  return shortest && shortest->paths == 1;
}

bool MazeMaker::choose_ends(Rng& rng, Query& query, std::optional<std::uint64_t>& length) {
  query.start = {};
  query.goals.assign(1, size_.last());
  if (recipe_.endpoints == Endpoints::corners) return true;
  if (recipe_.endpoints == Endpoints::balanced) {
    length = wanted_length_;
    return choose_balanced_ends(rng, query);
  }
  for (int i = 0; i < most_tries; ++i) {
    const std::optional<Point> cell = random_open_cell(draft_, rng);
    if (!cell) return false;
    if (recipe_.endpoints == Endpoints::random) {
      query.start = *cell;
      query.goals[0] = random_open_cell(draft_, rng).value_or(*cell);
    } else {
      query.start = draft_.farthest_from(*cell).point;
      const solvers::Farthest goal = draft_.farthest_from(query.start);
      query.goals[0] = goal.point;
      length = goal.distance;
    }
    if (query.start != query.goals[0]) return true;
  }
  return false;
}

bool MazeMaker::choose_balanced_ends(Rng& rng, Query& query) {
  const std::optional<Point> start = random_open_cell(draft_, rng);
  if (!start) return false;
  const Maze& maze = draft_.maze();
  const std::span<Cell> ring = draft_.flood().ring_around(maze.cell(*start), wanted_length_);
  if (ring.empty()) return false;
  std::ranges::sort(ring);  // so that the choice does not depend on how the flood works
  query.start = *start;
  query.goals[0] = maze.point(ring[rng.below(ring.size())]);
  return true;
}

bool MazeMaker::has_fitting_path(const Query& query, std::optional<std::uint64_t> length,
                                 Seen& seen) {
  if (!length && needs_search(recipe_, spec_)) {
    length = draft_.distance(query);
    if (!length) return false;
  }
  ++seen.with_path;
  if (length) {
    seen.shortest = std::min(seen.shortest, *length);
    seen.longest = std::max(seen.longest, *length);
    if (*length < recipe_.min_length.value_or(0) || *length > recipe_.max_length.value_or(*length))
      return false;
  }
  ++seen.with_length;
  return true;
}

Diagnostic MazeMaker::describe(const Seen& seen) const {
  const bool is_farthest = recipe_.endpoints == Endpoints::farthest;
  Diagnostic cause;
  if (seen.with_ends == 0 && recipe_.endpoints == Endpoints::balanced) {
    cause = say("none had a cell {} from its start; try a larger size or a lower `max_length`",
                counted(wanted_length_, "move"));
  } else if (seen.with_ends == 0) {
    cause = "none had two open cells to be its ends; try more open mazes";
  } else if (needs_path(recipe_) && seen.with_path == 0) {
    cause = "none had a path; try `endpoints=farthest`, or more open mazes";
  } else if (needs_path(recipe_) && seen.with_length == 0) {
    const bool are_short = seen.longest < recipe_.min_length.value_or(0);
    cause = say("their paths had {} to {} moves; try ", seen.shortest, seen.longest);
    if (are_short && !is_farthest) cause += "`endpoints=farthest`, ";
    cause += are_short ? Diagnostic("a larger size or a lower `min_length`")
                       : Diagnostic("`endpoints=random`, a smaller size or a wider range");
  } else if (needs_path(recipe_) && seen.with_unique_path == 0) {
    cause = "none had only one shortest path; try mazes with fewer loops";
  } else {
    cause = say("none was in the {} split, which may be empty at size {}; try a larger size",
                name_of(recipe_.split.value_or(Split::train)), size_);
  }
  return say("{} {}: no maze has passed in {}: {}", spec_.text, size_, counted(seen.draws, "draw"),
             cause);
}

}  // namespace mazemill
