// Checks the caller's grids, and turns them into mazes as their blocks are loaded.
#include "sources/grid_source.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/read/tile_codes.hpp"
#include "maze/hash.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

// Returns how many grids there are.
std::uint64_t check(const Grids& grids) {
  const auto [width, height] = grids.size;
  if (width < 1 || height < 1 || std::max(width, height) > Maze::max_side ||
      grids.size.cells() > Maze::max_cells)
    throw UsageError("`size`: no maze can be " + name_of(grids.size));
  if (grids.kind == Kind::walls && (grids.size.cells() % 2 == 0 || std::min(width, height) < 3))
    throw UsageError("`size`: a wall maze of n cells has 2n+1 tiles a side, so it cannot be " +
                     name_of(grids.size));
  const std::uint64_t count = grids.tiles.size() / grids.size.cells();
  if (grids.tiles.size() % grids.size.cells() != 0) {
    throw UsageError(fmt::format("`tiles`: {} are not a whole number of {} grids",
                                 with_commas(grids.tiles.size()), name_of(grids.size)));
  }
  if (!grids.queries.empty() && count != 1 && grids.queries.size() != count) {
    throw UsageError(fmt::format("`queries`: {} cannot go with {}; give one for each",
                                 counted(grids.queries.size(), "query", "queries"),
                                 counted(count, "grid")));
  }
  const auto lacks_goal = [](const Query& query) { return query.goals.empty(); };
  if (!grids.keeps_goals && std::ranges::any_of(grids.queries, lacks_goal))
    throw UsageError("`queries`: each needs a goal");
  if (!grids.solutions.empty() && grids.solutions.size() != grids.tiles.size())
    throw UsageError("`solutions`: they must be as many as `tiles`");
  return count;
}

bool has_two_starts(std::span<const std::uint8_t> tiles) {
  const std::string_view codes(reinterpret_cast<const char*>(tiles.data()), tiles.size());
  const std::size_t first = codes.find('\2');
  return first != codes.npos && codes.find('\2', first + 1) != codes.npos;
}

// Leaves a tile maze alone unless it is a wall maze's raster, with its ends in cells.
void look_for_walls(MarkedMaze& marked) {
  const Maze& tiles = marked.maze;
  Size size;  // without any padding
  tiles.for_each_cell([&](Cell cell) {
    if (!tiles.is_open(cell)) return;
    const Point tile = tiles.point(cell);
    size = {std::max(size.width, tile.x + 2), tile.y + 2};
  });
  const auto point_at = [&](std::size_t tile) {
    return Point{static_cast<int>(tile % size.width), static_cast<int>(tile / size.width)};
  };
  const auto is_cell = [&](Point tile) {
    return size.contains(tile) && tile.x % 2 + tile.y % 2 == 2;
  };
  if (!tiles.size().contains(size.last()) || !is_cell(marked.query.start) ||
      !std::ranges::all_of(marked.query.goals, is_cell) ||
      !is_raster_of_walls(size, [&](std::size_t tile) { return !tiles.is_open(point_at(tile)); }))
    return;
  BitGrid open(size);
  std::vector<std::uint8_t> mask;
  for (std::size_t tile = 0; tile < size.cells(); ++tile) {
    const Point at = point_at(tile);
    if (tiles.is_open(at)) open.set(at);
    if (!marked.label.mask.empty())
      mask.push_back(marked.label.mask[static_cast<std::size_t>(at.y) * tiles.width() + at.x]);
  }
  const auto halve = [](Point& tile) { tile = {tile.x / 2, tile.y / 2}; };
  halve(marked.query.start);
  std::ranges::for_each(marked.query.goals, halve);
  marked.label.mask = std::move(mask);
  marked.maze = walls_from_raster(open);
}

class GridSource final : public Source {
 public:
  GridSource(const Grids& grids, Messages& messages)
      : grids_(grids),
        messages_(messages),
        first_(grids.range.first),
        end_(std::min(check(grids), grids.range.end())) {
    if (first_ < end_ && grids.queries.size() > grids.tiles.size() / grids.size.cells()) {
      if (!grids.kind) grids_.kind = Kind::tiles;
      MarkedMaze marked = read(0);
      shared_ = std::make_shared<const SharedMap>(std::move(marked.maze));
      first_ends_ = std::move(marked.query);
      end_ = grids.queries.size();
    }
  }

  std::optional<Block> next() override {
    if (next_ >= end_) return std::nullopt;
    const std::uint64_t full =
        shared_ ? most_block_queries : Group{"", Kind::tiles, maze_size()}.mazes_per_block();
    const std::uint64_t first = next_;
    const std::uint64_t count = std::min(full, end_ - first);
    next_ += count;
    return Block{
        .load = [this, first, count](Batch& batch) { load(first, batch.reset(count, origin_)); },
        .queries = count,
        .footprint = footprints().front(),
        .share_done = static_cast<double>(next_ - first_) / static_cast<double>(end_ - first_)};
  }

  void restart() override { next_ = first_; }
  std::vector<Footprint> footprints() const override { return {{maze_size(), 5}}; }

 private:
  Size maze_size() const {
    const auto [width, height] = grids_.size;
    return grids_.kind == Kind::walls ? Size{width / 2, height / 2} : grids_.size;
  }

  // Positions count the queries on a shared map, and otherwise the grids.
  void load(std::uint64_t position, std::span<Problem> problems) const {
    for (Problem& problem : problems) {
      if (shared_) {
        problem.shared = shared_;
        problem.query = {(grids_.keeps_starts ? first_ends_ : grids_.queries[position]).start,
                         (grids_.keeps_goals ? first_ends_ : grids_.queries[position]).goals};
        problem.index = 0;
        problem.query_index = position++;
      } else {
        MarkedMaze marked = read(position);
        problem.own = std::move(marked.maze);
        problem.query = std::move(marked.query);
        problem.label = std::move(marked.label);
        problem.index = position++;
      }
    }
  }

  MarkedMaze read(std::uint64_t index) const {
    ReadOptions ends;
    if (!grids_.queries.empty() && !grids_.keeps_starts) ends.start = grids_.queries[index].start;
    if (!grids_.queries.empty() && !grids_.keeps_goals) ends.goals = grids_.queries[index].goals;
    const Reading reading{origin_->source, ends, messages_};
    const std::size_t area = grids_.size.cells();
    const auto tiles = grids_.tiles.subspan(index * area, area);
    if (std::ranges::all_of(tiles, [](std::uint8_t code) { return code == 1; }))
      reading.fail({}, fmt::format("maze {} is all wall", index));
    if (!ends.start && has_two_starts(tiles)) {
      reading.fail({},
                   fmt::format("maze {} has several starts; leave one, or give `queries`", index));
    }
    MarkedMaze marked =
        maze_from_codes(tiles, grids_.kind.value_or(Kind::tiles), grids_.size, index, reading);
    if (grids_.kind == Kind::walls &&
        !is_raster_of_walls(grids_.size, [&](std::size_t tile) { return tiles[tile] == 1; })) {
      reading.fail({}, fmt::format("maze {} is not a wall maze, with open cells inside a closed "
                                   "frame and a post at each corner; give `kind` tiles",
                                   index));
    }
    for (const std::uint8_t mark :
         grids_.solutions.empty() ? grids_.solutions : grids_.solutions.subspan(index * area, area))
      marked.label.mask.push_back(std::uint8_t{mark != 0});
    if (!grids_.kind) look_for_walls(marked);
    return marked;
  }

  Grids grids_;
  Messages& messages_;
  std::shared_ptr<const Origin> origin_ =
      std::make_shared<Origin>(Origin{std::string(grids_source_name)});
  std::shared_ptr<const SharedMap> shared_;
  Query first_ends_;  // on the shared map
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
  return fmt::format("h{:016x}", hash);
}

}  // namespace mazemill
