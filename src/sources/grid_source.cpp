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
  if (std::ranges::any_of(grids.queries, [](const Query& query) { return query.goals.empty(); }))
    throw UsageError("`queries`: each needs a goal");
  return count;
}

class GridSource final : public Source {
 public:
  GridSource(const Grids& grids, Messages& messages)
      : grids_(grids),
        messages_(messages),
        first_(grids.range.first),
        end_(std::min(check(grids), grids.range.end())) {
    if (first_ < end_ && grids.queries.size() > grids.tiles.size() / grids.size.cells()) {
      shared_ = std::make_shared<const SharedMap>(read(0).maze);
      end_ = grids.queries.size();
    }
  }

  std::optional<Block> next() override {
    if (next_ >= end_) return std::nullopt;
    const std::uint64_t full =
        shared_ ? most_block_queries : Group{"", grids_.kind, maze_size()}.mazes_per_block();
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
        problem.query = grids_.queries[position];
        problem.index = 0;
        problem.query_index = position++;
      } else {
        MarkedMaze marked = read(position);
        problem.own = std::move(marked.maze);
        problem.query = std::move(marked.query);
        problem.index = position++;
      }
    }
  }

  MarkedMaze read(std::uint64_t index) const {
    ReadOptions ends;
    if (!grids_.queries.empty())
      ends = {.start = grids_.queries[index].start, .goals = grids_.queries[index].goals};
    const Reading reading{origin_->source, ends, messages_};
    const auto tiles = grids_.tiles.subspan(index * grids_.size.cells(), grids_.size.cells());
    if (std::ranges::count(tiles, 1) == std::ssize(tiles))
      reading.fail({}, fmt::format("maze {} is all wall", index));
    if (grids_.queries.empty() && std::ranges::count(tiles, 2) > 1) {
      reading.fail({},
                   fmt::format("maze {} has several starts; leave one, or give `queries`", index));
    }
    MarkedMaze marked =
        maze_from_codes(tiles, std::identity(), grids_.kind, grids_.size, index, reading);
    if (grids_.kind == Kind::walls &&
        !is_raster_of_walls(grids_.size, [&](std::size_t tile) { return tiles[tile] == 1; })) {
      reading.fail({}, fmt::format("maze {} is not a wall maze, with open cells inside a closed "
                                   "frame and a post at each corner; give `kind` tiles",
                                   index));
    }
    return marked;
  }

  Grids grids_;
  Messages& messages_;
  std::shared_ptr<const Origin> origin_ =
      std::make_shared<Origin>(Origin{std::string(grids_source_name)});
  std::shared_ptr<const SharedMap> shared_;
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
  std::uint64_t hash = hash_of(bytes(grids.tiles), shape_seed(grids.kind, grids.size));
  for (const Query& query : grids.queries)
    hash = hash_of(bytes(std::span(query.goals)), hash_of(bytes(std::span(&query.start, 1)), hash));
  return fmt::format("h{:016x}", hash);
}

}  // namespace mazemill
