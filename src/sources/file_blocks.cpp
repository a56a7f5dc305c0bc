// Hands out a dataset's stored blocks, and a scenario's queries map by map.
#include "sources/file_blocks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/read/movingai.hpp"
#include "io/unicode.hpp"
#include "maze/names.hpp"
#include "store/dataset_reader.hpp"

namespace mazemill {
namespace {

std::shared_ptr<const SharedMap> shared_map_of(Maze maze, bool has_many_queries) {
  return maze.slots() == 0 ? nullptr
                           : std::make_shared<const SharedMap>(std::move(maze), has_many_queries);
}

const std::shared_ptr<const SharedMap>& element_of(const ScenarioRow& row, const ScenarioMap& map) {
  const bool is_afloat =
      map.water && map.water->maze.is_open(row.start) && map.water->maze.is_open(row.goal);
  return is_afloat ? map.water : map.land;
}

class ScenarioBlocks {
 public:
  ScenarioBlocks(InputFile& file, const ReadContext& context, KeptMaps& kept)
      : context_(context),
        kept_(kept),
        origin_(std::make_shared<Origin>(Origin{printable(context.name)})),
        scenarios_(
            std::make_shared<std::vector<Scenario>>(read_scenarios(file.read_rest(), context))),
        maps_opened_(context.options.range.first) {
    for (const Scenario& scenario : *scenarios_) total_ += scenario.rows.size();
  }

  std::optional<Block> operator()() {
    if (!map_.land || row_ == (*scenarios_)[maps_opened_ - 1].rows.size()) {
      map_ = {};
      while (maps_opened_ < scenarios_->size() && (*scenarios_)[maps_opened_].rows.empty())
        ++maps_opened_;
      if (maps_opened_ >= std::min(scenarios_->size(), context_.options.range.end()))
        return std::nullopt;
      open_map((*scenarios_)[maps_opened_++]);
    }
    const std::size_t index = maps_opened_ - 1;
    const std::size_t first = row_;
    const std::size_t count =
        std::min(most_block_queries, (*scenarios_)[index].rows.size() - first);
    row_ += count;
    done_ += count;
    const auto load = [origin = origin_, map = map_, scenarios = scenarios_, index, first,
                       count](Batch& batch) {
      const std::vector<ScenarioRow>& rows = (*scenarios)[index].rows;
      std::size_t next = first;
      for (Problem& problem : batch.reset(count, origin)) {
        const std::shared_ptr<const SharedMap>& element = element_of(rows[next], map);
        // With a single query, preparing the map is part of that query's time.
        (*scenarios)[index].queries > 1 ? void(problem.shared = element)
                                        : void(problem.own = element->maze);
        problem.brings_its_maze = next == 0;
        problem.changes_element = next > 0 && element != element_of(rows[next - 1], map);
        const ScenarioRow& row = rows[next++];
        problem.query = {row.start, {row.goal}};
        problem.line = row.line;
        if (!element->maze.has_costs()) problem.reference_cost = row.cost;
        problem.index = index;
        problem.query_index = row.query;
      }
    };
    return Block{.load = load,
                 .queries = count,
                 .footprint = {map_.land->maze.size(), 0, map_.land->maze.cost_kind(),
                               first == 0 && map_.land->has_many_queries},
                 .usual_movement = Moves::eight,
                 .share_done = static_cast<double>(done_) / static_cast<double>(total_)};
  }

 private:
  ScenarioMap map_at(const std::string& path, bool has_many_queries) {
    const std::pair key(path, has_many_queries);
    if (kept_.maps.contains(key)) return kept_.maps[key];
    LandAndWater parts =
        read_movingai_map(InputFile(path, context_.limit.memory).read_rest(),
                          {path, context_.options, context_.messages, context_.limit});
    const std::uint64_t cells = parts.land.size().cells() + parts.water.size().cells();
    ScenarioMap map{shared_map_of(std::move(parts.land), has_many_queries),
                    shared_map_of(std::move(parts.water), has_many_queries)};
    if (cells > kept_.cells_left) return map;
    kept_.cells_left -= cells;
    return kept_.maps[key] = map;
  }

  void open_map(const Scenario& scenario) {
    const Place place{scenario.rows.front().line};
    const std::string path = find_map(scenario, context_);
    if (path.empty()) {
      context_.fail(place, "the map {} is not found; put it beside this file", scenario.map);
    }
    ScenarioMap map = map_at(path, are_many_queries(scenario.queries, scenario.size));
    if (const Size size = map.land->maze.size(); !scenario.fits(size)) {
      context_.fail(place, "the row is for a {} map, but {} is {}", scenario.size, path, size);
    }
    if (map.land->has_many_queries && !map.land->maze.has_costs()) {
      if (const Diagnostic lack = context_.limit.lack_for_many_queries(map.land->maze.size());
          !lack.empty())
        context_.fail(place, "for so many queries, {}", lack);
    }
    map_ = std::move(map);
    row_ = 0;
  }

  ReadContext context_;
  KeptMaps& kept_;
  std::shared_ptr<const Origin> origin_;
  std::shared_ptr<const std::vector<Scenario>> scenarios_;
  ScenarioMap map_;
  std::size_t maps_opened_;
  std::size_t row_ = 0;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
};

// How many of the wanted mazes the file should have had before this block.
std::uint64_t mazes_between(const DatasetHeader& header, Range wanted, const BlockRange& next) {
  std::uint64_t mazes = 0;
  for (std::uint64_t block = next.number; block >= header.shard.count;) {
    const BlockRange before = header.plan.block(block -= header.shard.count);
    if (before.end() <= wanted.first) break;
    mazes += before.within(wanted).count;
  }
  return mazes;
}

}  // namespace

NextBlock dataset_blocks(std::shared_ptr<InputFile> file, const ReadContext& context) {
  const auto reader = std::make_shared<DatasetReader>(std::move(file));
  const std::shared_ptr<const DatasetHeader> header = reader->header();
  const BlockPlan& plan = header->plan;
  for (const Group& group : plan.groups())
    context.checked_size({}, group.size.width, group.size.height, unpacking_bytes_per_cell);
  if (header->shard.count > 1) context.assume("this is one shard of a dataset; 'merge' joins them");
  const std::uint64_t from_maze = context.options.range.first;
  if (from_maze > 0)
    reader->seek(from_maze < plan.mazes() ? plan.block_holding(from_maze).number : plan.blocks());

  return [reader, header, source = printable(context.name), context, &options = context.options,
          reached = from_maze, lost = std::uint64_t{0}]() mutable -> std::optional<Block> {
    std::optional<StoredBlock> stored;
    BlockRange range;
    while (range.count == 0) {
      if (reached < options.range.end()) stored = reader->next();
      if (reached >= options.range.end() || !stored) return std::nullopt;
      range = stored->range.within(options.range);
      lost += mazes_between(*header, {reached, options.range.end() - reached}, stored->range);
      reached = stored->range.end();
    }
    const Group& group = header->plan.groups()[range.group];
    const auto origin =
        std::make_shared<const Origin>(Origin{source, printable(group.generator), header->seed});
    const auto cell_of = [&](Point end) { return context.given_cell(end, group.kind, group.size); };
    Query ends{options.start ? cell_of(*options.start) : Point{}, options.goals};
    std::ranges::transform(ends.goals, ends.goals.begin(), cell_of);
    auto load = [header, origin, &group, &options, ends, range, lost,
                 stored = std::move(*stored)](Batch& batch) {
      std::string_view records = std::string_view(stored.bytes).substr(block_head_size);
      records.remove_prefix((range.first - stored.range.first) * header->record_size(group));
      std::uint64_t index = range.first;
      for (Problem& problem : batch.reset(range.count, origin)) {
        header->read_record(records, group, batch.packer, problem.own, problem.query);
        records.remove_prefix(header->record_size(group));
        problem.index = index++;
        problem.lost_before = lost;
        problem.provenance = {header->split, true};
        if (options.start) problem.query.start = ends.start;
        if (!options.goals.empty()) problem.query.goals = ends.goals;
      }
    };
    return Block{.load = std::move(load),
                 .queries = range.count,
                 .footprint = footprint_of_stored(group),
                 .share_done = header->plan.share_through(range, options.range)};
  };
}

NextBlock scenario_blocks(InputFile& file, const ReadContext& context, KeptMaps& kept) {
  if (context.options.start || !context.options.goals.empty()) {
    context.fail("a scenario gives its own ends; use `start` and `goal` with its map instead");
  }
  if (!context.options.queries.empty())
    context.fail("a scenario gives its own ends; use `queries` with its map instead");
  if (!context.options.costs.empty())
    context.assume("its own costs are for a map with no `costs`, so they are left out");
  return ScenarioBlocks(file, context, kept);
}

}  // namespace mazemill
