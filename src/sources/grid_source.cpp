// Checks the caller's grids, and turns them into mazes as their blocks are loaded.
#include "sources/grid_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "formats/read/tile_codes.hpp"
#include "maze/hash.hpp"
#include "maze/raster.hpp"
#include "maze/raster_walls.hpp"

namespace mazemill {
namespace {

std::uint64_t checked_count(const Grids& grids) {
  const auto [width, height] = grids.size;
  if (width < 1 || height < 1 || std::max(width, height) > Maze::max_side ||
      grids.size.cells() > Maze::max_cells)
    throw UsageError(say("`size`: no maze can be {}", grids.size));
  if (grids.kind == Kind::walls &&
      (grids.size.cells() % 2 == 0 || std::min(width, height) < least_framed_side))
    throw UsageError(say("`size`: a wall maze of n cells has 2n+1 tiles a side, so it cannot be {}",
                         grids.size));
  const std::size_t costs = cost_count(grids);
  if (costs > 0 && !grids.tiles.empty() && costs != grids.tiles.size())
    throw UsageError("`costs`: they must be as many as `tiles`");
  const std::size_t tiles = std::max(grids.tiles.size(), costs);
  const std::uint64_t count = tiles / grids.size.cells();
  if (tiles % grids.size.cells() != 0) {
    throw UsageError(
        say("`tiles`: {} are not a whole number of {} grids", with_commas(tiles), grids.size));
  }
  if (!grids.queries.empty() && count != 1 && grids.queries.size() != count) {
    throw UsageError(say("`queries`: {} cannot go with {}; give one for each",
                         counted(grids.queries.size(), "query", "queries"),
                         counted(count, "grid")));
  }
  const auto lacks_goal = [](const Query& query) { return query.goals.empty(); };
  if (!grids.keeps_goals && std::ranges::any_of(grids.queries, lacks_goal))
    throw UsageError("`queries`: each needs a goal");
  if (!grids.solutions.empty() && grids.solutions.size() != tiles)
    throw UsageError("`solutions`: they must be as many as `tiles`");
  if (!grids.labels.empty() && grids.labels.size() != count)
    throw UsageError("`labels`: they must be as many as the grids");
  return count;
}

class GridSource final : public Source {
 public:
  GridSource(const Grids& grids, Messages& messages)
      : grids_(grids),
        messages_(messages),
        first_(grids.range.first),
        end_(std::min(checked_count(grids), grids.range.end())) {
    if (grids.checks_walls) require_1_is_wall(grids, origin_->source);
    if (first_ < end_ && grids.queries.size() > checked_count(grids)) {
      const auto is_on_cells = [&](const Query& query) {
        return (grids.keeps_starts || is_cell(query.start)) &&
               (grids.keeps_goals || std::ranges::all_of(query.goals, is_cell));
      };
      if (!grids.kind && !std::ranges::all_of(grids.queries, is_on_cells))
        grids_.kind = Kind::tiles;
      lone_ = read(0);
      const bool has_many = are_many_queries(grids.queries.size(), lone_.maze.size());
      shared_ = std::make_shared<const SharedMap>(std::move(lone_.maze), has_many);
      end_ = grids.queries.size();
    }

    if (has_costs_ && grids.tiles.empty() && grids.kind != Kind::walls && grids.solutions.empty() &&
        grids.labels.empty() && !shared_) {
      BitGrid open(grids.size);
      std::ranges::fill(open.words(), ~std::uint64_t{0});
      open.trim();
      open_country_.assign_tiles(open);
    }
  }

  std::optional<Block> next() override {
    if (next_ >= end_) return std::nullopt;

    const std::uint64_t first = next_;
    const std::uint64_t count = std::min(block_size(), end_ - first);
    next_ += count;
    return Block{
        .load = [this, first, count](Batch& batch) { load(first, batch.reset(count, origin_)); },
        .queries = count,
        .footprint = footprints().front(),
        .share_done = static_cast<double>(next_ - first_) / static_cast<double>(end_ - first_)};
  }

  void restart() override { next_ = first_; }
  std::vector<Footprint> footprints() const override {
    return {{maze_size(), 5, has_costs_ ? CostKind::real : CostKind::none,
             next_ <= first_ + block_size() && shared_ && shared_->has_many_queries}};
  }

 private:
  Size maze_size() const {
    const auto [width, height] = grids_.size;
    return grids_.kind == Kind::walls ? Size{width / 2, height / 2} : grids_.size;
  }

  // Real costs take room, and a block that stays in the cache is solved the faster.
  std::uint64_t block_size() const {
    constexpr std::uint64_t most_with_costs = 16;
    if (shared_) return most_block_queries;
    const std::uint64_t usual = Group{"", Kind::tiles, maze_size()}.mazes_per_block();
    return has_costs_ ? std::min(usual, most_with_costs) : usual;
  }

  Query on_shared_map(Query query) const {
    if (!grids_.kind) {
      query.start = cell_at(shared_->maze.kind(), query.start);
      for (Point& goal : query.goals) goal = cell_at(shared_->maze.kind(), goal);
    }
    if (grids_.keeps_starts) query.start = lone_.query.start;
    if (grids_.keeps_goals) query.goals = lone_.query.goals;
    return query;
  }

  // Positions count the queries on a shared map, and otherwise the grids.
  void load(std::uint64_t position, std::span<Problem> problems) const {
    for (Problem& problem : problems) {
      if (shared_) {
        problem.shared = shared_;
        problem.query = on_shared_map(grids_.queries[position]);
        problem.label = lone_.label;
        problem.index = 0;
        problem.brings_its_maze = position == 0;
        problem.query_index = position++;
      } else if (open_country_.slots() > 0 && is_open_country(grids_, position)) {
        problem.own = open_country_;
        assign_grid_costs(grids_, position, problem.own);
        choose_ends(position, problem.query);
        problem.index = position++;
      } else {
        MarkedMaze marked = read(position);
        problem.own = std::move(marked.maze);
        problem.query = std::move(marked.query);
        problem.label = std::move(marked.label);
        problem.index = position++;
      }
    }
  }

  void choose_ends(std::uint64_t position, Query& query) const {
    const bool has_ends = !grids_.queries.empty();
    query.start = has_ends && !grids_.keeps_starts ? grids_.queries[position].start : Point{};
    query.goals.assign(1, grids_.size.last());
    if (has_ends && !grids_.keeps_goals) query.goals = grids_.queries[position].goals;
  }

  MarkedMaze read(std::uint64_t index) const {
    return read_grid(grids_, index, origin_->source, messages_);
  }

  Grids grids_;
  bool has_costs_ = cost_count(grids_) > 0;
  // What a grid of costs with no walls is a copy of, unless more has to be read than its costs.
  Maze open_country_;
  Messages& messages_;
  std::shared_ptr<const Origin> origin_ =
      std::make_shared<Origin>(Origin{std::string(grids_source_name)});
  std::shared_ptr<const SharedMap> shared_;
  MarkedMaze lone_;  // the shared map's own ends and label
  std::uint64_t first_;
  std::uint64_t end_;
  std::uint64_t next_ = first_;
};

}  // namespace

std::unique_ptr<Source> grid_source(const Grids& grids, Messages& messages) {
  return std::make_unique<GridSource>(grids, messages);
}

std::string fingerprint(const Grids& grids) {
  const auto bytes = [](auto span) {
    return std::string_view(reinterpret_cast<const char*>(span.data()), span.size_bytes());
  };
  std::uint64_t hash =
      hash_of(bytes(grids.tiles), shape_seed(grids.kind.value_or(Kind::tiles), grids.size));
  for (const Query& query : grids.queries)
    hash = hash_of(bytes(std::span(query.goals)), hash_of(bytes(std::span(&query.start, 1)), hash));
  if (cost_count(grids) > 0) hash = hash_of(std::visit(bytes, grids.costs), hash);
  const std::array readings{grids.kind.has_value(), grids.keeps_starts, grids.keeps_goals};
  return fmt::format("h{:016x}", hash_of(bytes(std::span(readings)), hash));
}

}  // namespace mazemill
