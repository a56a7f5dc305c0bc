// Loads each block, measures its mazes on all threads, and hands on those that pass.
#include "sources/filtered_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "core/strings.hpp"
#include "maze/checker.hpp"
#include "maze/flood.hpp"
#include "maze/hash.hpp"
#include "maze/plain_search.hpp"
#include "maze/splits.hpp"
#include "maze/symmetry.hpp"

namespace mazemill {
namespace {

bool asks_for_paths(const Files& files) {
  return files.solvable || files.min_length || files.max_length || files.unique_path;
}

class FilteredSource final : public Source {
 public:
  FilteredSource(std::unique_ptr<Source> source, const Files& files, Messages& messages,
                 std::stop_token stop)
      : source_(std::move(source)), files_(files), messages_(messages) {
    batch_.stop = std::move(stop);
  }

  std::optional<Block> next() override {
    while (std::optional<Block> block = source_->next()) {
      throw_if_stopped(batch_.stop);
      block->load(batch_);
      std::vector<Problem> kept = passing(batch_.problems());
      seen_ += block->queries;
      has_kept_ |= !kept.empty();
      if (kept.empty()) continue;
      block->queries = kept.size();
      block->load = hand_over(std::move(kept));
      return block;
    }
    if (!has_kept_ && seen_ > 0)
      throw Error(fmt::format("the filters keep none of the {}", counted(seen_, "maze")));
    return std::nullopt;
  }

  void restart() override {
    source_->restart();
    owners_.clear();
    last_map_.reset();
    last_owner_.reset();
  }

  std::vector<Footprint> footprints() const override { return source_->footprints(); }

 private:
  struct Measures {
    std::uint64_t layout = 0;
    std::uint64_t identity = 0;  ///< the same with its costs
    bool passes = true;          ///< but for `distinct`
  };

  bool has_fitting_path(const Problem& problem, Flood& flood) const {
    if (!asks_for_paths(files_)) return true;
    if (!query_fault(problem.maze(), problem.query).empty()) return false;
    const std::optional<std::uint64_t> length = flood.over(problem.maze()).distance(problem.query);
    return length && *length >= files_.min_length.value_or(0) &&
           *length <= files_.max_length.value_or(*length) &&
           (!files_.unique_path ||
            (problem.maze().has_costs()
                 ? has_one_cheapest_path(problem.maze(), problem.query)
                 : flood.over(problem.maze()).count_shortest(problem.query)->paths == 1));
  }

  // Opening the corners changes a tile maze's hash and little else, and no file shows how the
  // training mazes were made.
  void doubt_held_out(const Problem& problem) {
    const auto [split, is_as_generated] = problem.provenance;
    if (files_.split == Split::train || split || !is_as_generated ||
        problem.maze().kind() == Kind::walls || std::exchange(has_doubted_, true))
      return;
    messages_.note("held out",
                   "`split`: these mazes were generated with no split, so training mazes of their "
                   "seed with other `endpoints` are near-copies; take those from the same file, or "
                   "from another seed");
  }

  std::vector<Measures> measure(std::span<const Problem> problems) const {
    std::vector<Measures> all(problems.size());
    const std::size_t parts = std::min<std::size_t>(threads_here(), problems.size());
    spread_over_threads(parts, [&](std::size_t part) {
      Flood flood;
      const std::size_t first = problems.size() * part / parts;
      for (std::size_t i = first; i < problems.size() * (part + 1) / parts; ++i) {
        const Problem& problem = problems[i];
        const bool is_known =
            i > first && problem.shared && problem.shared == problems[i - 1].shared;
        if (is_known) {
          all[i] = all[i - 1];
        } else if (files_.split || files_.distinct) {
          all[i].identity = all[i].layout = layout_of(problem.maze(), problem.provenance);
          if (files_.distinct && has_relief(problem.maze()))
            all[i].identity = canonical_hash_with_costs(problem.maze());
        }
        all[i].passes = (!files_.split || split_of(all[i].layout) == *files_.split) &&
                        has_fitting_path(problem, flood);
      }
    });
    return all;
  }

  std::vector<Problem> passing(std::span<const Problem> problems) {
    const std::vector<Measures> measures = measure(problems);
    std::vector<Problem> kept;
    for (std::size_t i = 0; i < problems.size(); ++i) {
      if (!measures[i].passes) continue;
      // The further queries on a maze are no repeats of it.
      const std::uint64_t owner = hash_of(problems[i].origin->source, problems[i].index);
      if (files_.distinct &&
          owners_.try_emplace(measures[i].identity, owner).first->second != owner)
        continue;
      Problem& problem = kept.emplace_back(problems[i]);
      if (files_.split) {
        doubt_held_out(problem);
        problem.provenance.split = files_.split;
      }
      problem.brings_its_maze = std::exchange(last_owner_, owner) != owner || !problem.shared;
      problem.changes_element = std::exchange(last_map_, problem.shared) != problem.shared;
    }
    return kept;
  }

  std::unique_ptr<Source> source_;
  const Files& files_;
  Messages& messages_;
  Batch batch_;
  std::unordered_map<std::uint64_t, std::uint64_t> owners_;  // the first maze with each layout
  std::optional<std::uint64_t> last_owner_;
  std::shared_ptr<const SharedMap> last_map_;
  std::uint64_t seen_ = 0;
  bool has_kept_ = false;
  bool has_doubted_ = false;
};

}  // namespace

bool has_filter(const Files& files) {
  return asks_for_paths(files) || files.split || files.distinct;
}

std::unique_ptr<Source> filtered_source(std::unique_ptr<Source> source, const Files& files,
                                        Messages& messages, const std::stop_token& stop) {
  if (!has_filter(files)) return source;
  return std::make_unique<FilteredSource>(std::move(source), files, messages, stop);
}

}  // namespace mazemill
