// Loads each block of mazes, and hands out the queries on them a few at a time.
#include "sources/queried_source.hpp"

#include <set>
#include <utility>

#include "formats/read/listed_queries.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

class QueriedSource final : public Source {
 public:
  QueriedSource(std::unique_ptr<Source> source, const ReadContext& context)
      : source_(std::move(source)), context_(context), listed_(read_queries(context)) {
    for (const auto& [maze, rows] : listed_.by_maze) total_ += rows.size();
  }

  std::optional<Block> next() override {
    std::vector<Problem> problems;
    footprint_.brings_many_queries = false;
    // A block ends with the one that its mazes came in, or sooner if they have many queries.
    for (std::size_t on_maps = 0; on_maps < most_block_queries;) {
      if (!rows_.empty()) {
        on_maps += problems.emplace_back(next_query()).shared ? 1 : 0;
      } else if (next_maze_ < batch_.problems().size()) {
        open(batch_.problems()[next_maze_++]);
      } else if (!problems.empty() || !load_block()) {
        break;
      }
    }
    if (problems.empty()) return std::nullopt;
    const std::size_t count = problems.size();
    return Block{.load = hand_over(std::move(problems)),
                 .queries = count,
                 .footprint = footprint_,
                 .share_done = static_cast<double>(done_ += count) / static_cast<double>(total_)};
  }

  void restart() override {
    source_->restart();
    met_.clear();
    done_ = 0;
  }

  std::vector<Footprint> footprints() const override { return source_->footprints(); }

 private:
  bool load_block() {
    const std::optional<Block> block = source_->next();
    if (!block) {
      if (!std::exchange(has_ended_once_, true)) report_unmet();
      return false;
    }
    block->load(batch_);
    footprint_ = block->footprint;
    next_maze_ = 0;
    return true;
  }

  void open(const Problem& problem) {
    if (problem.query_index > 0) return;
    if (!listed_.has_maze_column && !met_.empty())
      context_.fail("{} has several mazes, so this needs a column 'maze'", problem.origin->source);
    const auto found = listed_.by_maze.find(listed_.has_maze_column ? problem.index : 0);
    if (found == listed_.by_maze.end()) return;
    met_.insert(found->first);
    rows_ = found->second;
    Origin origin = *problem.origin;
    origin.queries_file = printable(context_.name);
    model_ = {.origin = std::make_shared<Origin>(std::move(origin)),
              .index = problem.index,
              .provenance = problem.provenance};
    // With a single query, preparing the map is part of that query's time.
    if (rows_.size() == 1) model_.own = problem.own;
    const bool has_many = are_many_queries(rows_.size(), problem.own.size());
    if (rows_.size() > 1) model_.shared = std::make_shared<SharedMap>(problem.own, has_many);
    footprint_.brings_many_queries |= has_many;
  }

  Problem next_query() {
    Problem problem = model_;
    problem.query = {rows_.front().start, {rows_.front().goal}};
    problem.line = rows_.front().line;
    rows_ = rows_.subspan(1);
    ++model_.query_index;
    model_.brings_its_maze = false;
    return problem;
  }

  void report_unmet() const {
    for (const auto& [maze, rows] : listed_.by_maze) {
      if (listed_.has_maze_column && !met_.contains(maze) && context_.options.range.holds(maze))
        context_.messages.error(context_.at({rows.front().line}, say("no maze {} was read", maze)));
    }
  }

  std::unique_ptr<Source> source_;
  ReadContext context_;
  ListedQueries listed_;
  std::uint64_t total_ = 0;
  std::uint64_t done_ = 0;
  std::set<std::uint64_t> met_;
  bool has_ended_once_ = false;
  Batch batch_;
  Footprint footprint_;
  std::size_t next_maze_ = 0;
  Problem model_;  // all that the queries on the maze in hand have in common
  std::span<const ListedQuery> rows_;
};

}  // namespace

std::unique_ptr<Source> queried_source(std::unique_ptr<Source> source, const Files& files,
                                       Messages& messages, std::uint64_t memory) {
  if (files.queries.empty()) return source;
  return std::make_unique<QueriedSource>(std::move(source),
                                         ReadContext{files.queries, files, messages, {memory}});
}

}  // namespace mazemill
