// Hands out a plan's blocks, whose mazes are made as they are loaded.
#include "sources/generated_source.hpp"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <unordered_set>
#include <utility>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "engine/work_timer.hpp"
#include "maze/symmetry.hpp"
#include "mazemill/error.hpp"
#include "sources/maze_maker.hpp"

namespace mazemill {
namespace {

class GeneratedSource : public Source {
 public:
  GeneratedSource(const CheckedRecipe& recipe, Messages& messages, std::stop_token stop)
      : recipe_(recipe),
        plan_(recipe.plan),
        messages_(messages),
        stop_(std::move(stop)),
        has_passed_(plan_.groups().size()),
        next_maze_(recipe.range.first) {}

  std::optional<Block> next() final {
    if (next_maze_ >= std::min(plan_.mazes(), recipe_.range.end())) return std::nullopt;
    const BlockRange range = plan_.block_holding(next_maze_).within(recipe_.range);
    next_maze_ = range.end();
    return Block{.load = loader(range),
                 .queries = range.count,
                 .footprint = recipe_.footprint_of(range.group),
                 .share_done = plan_.share_through(range, recipe_.range)};
  }

  void restart() final { next_maze_ = recipe_.range.first; }

  std::vector<Footprint> footprints() const final {
    std::vector<Footprint> all(plan_.groups().size());
    for (std::size_t group = 0; group < all.size(); ++group)
      all[group] = recipe_.footprint_of(group);
    return all;
  }

 protected:
  virtual std::function<void(Batch&)> loader(const BlockRange& range) {
    return [this, range](Batch& batch) {
      const std::span<Problem> problems = batch.reset(range.count, origins_[range.group]);
      const auto make_one = [&](std::size_t i) {
        problems[i].index = range.first + i;
        make(range.group, {range.first_in_group + i}, problems[i]);
      };
      if (needs_length(recipe_)) {
        spread_over_threads(problems.size(), make_one);  // one block may be hours of draws
      } else {
        for (std::size_t i = 0; i < problems.size(); ++i) make_one(i);
      }
      if (!batch.may_keep_scratch) makers_.local().maker.reset();
    };
  }

  void make(std::size_t group, MazeNumber number, Problem& problem) {
    ThreadMaker& local = makers_.local();
    if (!local.maker || local.group != group) {
      local.maker.reset();
      local.maker = std::make_unique<MazeMaker>(recipe_, recipe_.generator_of(group),
                                                plan_.groups()[group].size);
      local.group = group;
      // With a maze for every thread, sharing one would only add work.
      if (plan_.groups()[group].count < threads_here() || recipe_.range.count < threads_here())
        local.maker->offer({threads_here(), std::bind_front(&ThreadMaker::spread, &local)});
    }
    local.earlier_ns = 0;
    local.timer.start();
    problem.draws = local.maker->make(
        number, problem.own, problem.query, [this] { throw_if_stopped(stop_); },
        [this, group](const Diagnostic& seen) {
          if (!has_passed_[group].exchange(true)) warn(seen);
        });
    problem.provenance = {recipe_.split, true};
    problem.generate_ns = local.earlier_ns + local.timer.stop().charged_ns;
    if (!has_passed_[group]) has_passed_[group] = true;
  }

  void warn(const Diagnostic& text) { messages_.warn_once(text); }
  const Recipe& recipe() const { return recipe_; }
  const BlockPlan& plan() const { return plan_; }
  const std::shared_ptr<const Origin>& origin(std::size_t group) const { return origins_[group]; }

 private:
  struct ThreadMaker {
    std::size_t group = 0;
    std::unique_ptr<MazeMaker> maker;
    WorkTimer timer{true};
    // On the maze in hand, before the timer last started.
    std::atomic<std::uint64_t> earlier_ns = 0;

    // A maze's time is that of all its threads, so that it does not depend on how many were free.
    void spread(std::size_t count, const std::function<void(std::size_t)>& work) {
      earlier_ns += timer.stop().charged_ns;
      spread_over_threads(count, [&](std::size_t i) {
        WorkTimer own(false);
        own.start();
        work(i);
        earlier_ns += own.stop().charged_ns;
      });
      timer.start();
    }
  };

  const CheckedRecipe& recipe_;
  const BlockPlan& plan_;
  Messages& messages_;
  std::stop_token stop_;
  Origins origins_ = recipe_.origins();
  std::vector<std::atomic<bool>> has_passed_;
  tbb::enumerable_thread_specific<ThreadMaker, std::allocator<ThreadMaker>> makers_;
  std::uint64_t next_maze_;
};

// Keeping the first of equal layouts means looking back, so the mazes are made before the block is
// handed out, a number of them at a time on all threads.
class DistinctSource final : public GeneratedSource {
 public:
  using GeneratedSource::GeneratedSource;

 private:
  struct Candidate {
    Problem problem;
    MazeNumber number{0};
    std::uint64_t hash = 0;
  };

  std::function<void(Batch&)> loader(const BlockRange& range) override {
    if (std::exchange(group_, range.group) != range.group || range.first_in_group < seen_.size()) {
      seen_.clear();
      candidates_.clear();
      next_index_ = 0;
    }
    while (seen_.size() < range.first_in_group) next_new(range.group);
    std::vector<Problem> kept(range.count);
    for (std::size_t i = 0; i < kept.size(); ++i) {
      kept[i] = next_new(range.group);
      kept[i].origin = origin(range.group);
      kept[i].index = range.first + i;
    }
    return hand_over(std::move(kept));
  }

  Problem next_new(std::size_t group) {
    const Group& mazes = plan().groups()[group];
    for (std::uint64_t repeats = 0, draws = 0; repeats < recipe().max_draws; ++repeats) {
      if (candidates_.empty())
        draw_candidates(group, std::max(repeats, mazes.count - seen_.size()));
      Candidate candidate = std::move(candidates_.front());
      candidates_.pop_front();
      // A repeat before it has moved it up, to where another length is wanted.
      if (balanced_length(recipe(), candidate.number.position) !=
          balanced_length(recipe(), seen_.size()))
        draw(group, {candidate.number.stream, seen_.size()}, candidate);
      draws += candidate.problem.draws;
      if (seen_.insert(candidate.hash).second) {
        candidate.problem.draws = draws;
        return std::move(candidate.problem);
      }
      if (draws >= recipe().max_draws) break;
      if (repeats == 1'000'000) {
        warn(say(
            "`distinct`: {} {} may have too few layouts: {} found, and no other in a million draws",
            mazes.generator, mazes.size, with_commas(seen_.size())));
      }
    }
    throw Error(
        say("`distinct`: {} {} has too few layouts: {} found, and no other in {}; lower "
            "`count`, or raise `size` or `max_draws`",
            mazes.generator, mazes.size, with_commas(seen_.size()),
            counted(recipe().max_draws, "draw")));
  }

  void draw_candidates(std::size_t group, std::uint64_t wanted) {
    const std::uint64_t threads = threads_here();
    candidates_.resize(std::min(wanted, plan().groups()[group].mazes_per_block() * threads));
    spread_over_threads(candidates_.size(), [&](std::size_t i) {
      draw(group, {next_index_ + i, seen_.size() + i}, candidates_[i]);
    });
    next_index_ += candidates_.size();
  }

  void draw(std::size_t group, MazeNumber number, Candidate& candidate) {
    make(group, number, candidate.problem);
    candidate.number = number;
    candidate.hash = canonical_hash_with_costs(candidate.problem.own);
  }

  std::size_t group_ = 0;
  std::unordered_set<std::uint64_t> seen_;
  std::deque<Candidate> candidates_;
  std::uint64_t next_index_ = 0;
};

}  // namespace

std::unique_ptr<Source> generated_source(const CheckedRecipe& recipe, Messages& messages,
                                         const std::stop_token& stop) {
  if (recipe.distinct) return std::make_unique<DistinctSource>(recipe, messages, stop);
  return std::make_unique<GeneratedSource>(recipe, messages, stop);
}

}  // namespace mazemill
