// The stages of a job, and keeping the blocks in flight within the memory allowed.
#include "engine/pipeline.hpp"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "core/say.hpp"
#include "engine/stopwatch.hpp"
#include "engine/supervisor.hpp"
#include "io/readable.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

// Past this, scratch space is a large part of any machine and is freed as soon as it is done with.
constexpr std::uint64_t huge_cells = std::uint64_t{1} << 28;

// A maze takes a byte a slot, and half as much again to pack it and to hold a path. Loading and
// working take turns, so a block that frees its scratch space needs only the larger of the two.
std::uint64_t bytes_for(Footprint footprint, double job_bytes_per_cell, bool at_once) {
  // Where there are costs, the best path is found even if no solver of the job heeds them.
  constexpr double for_a_search_on_terrain = 12;
  if (footprint.costs != CostKind::none)
    job_bytes_per_cell = std::max(job_bytes_per_cell, for_a_search_on_terrain);
  const double loading = footprint.scratch_bytes_per_cell;
  const double scratch =
      at_once ? loading + job_bytes_per_cell : std::max(loading, job_bytes_per_cell);
  return static_cast<std::uint64_t>(static_cast<double>(Maze::slots_for(footprint.size)) *
                                    (1.5 + bytes_of_a_cost(footprint.costs) + scratch));
}

// The blocks that this process has to do, pass after pass.
class BlockCursor {
 public:
  BlockCursor(Source& source, const Schedule& schedule) : source_(source), schedule_(schedule) {}

  std::optional<Block> next() {
    while (pass_ < schedule_.passes && owned_ < schedule_.most_blocks) {
      throw_if_stopped(schedule_.stop);
      std::optional<Block> block = source_.next();
      if (!block) {
        number_ = queries_ = 0;
        if (++pass_ < schedule_.passes) source_.restart();
        continue;
      }
      block->pass = pass_;
      block->number = number_++;
      block->queries_before = std::exchange(queries_, queries_ + block->queries);
      if (!schedule_.shard.owns(block->number)) continue;
      if (owned_++ >= schedule_.blocks_done) return block;
    }
    return std::nullopt;
  }

 private:
  Source& source_;
  const Schedule& schedule_;
  std::uint32_t pass_ = 0;
  std::uint64_t number_ = 0;
  std::uint64_t queries_ = 0;
  std::uint64_t owned_ = 0;
};

class Pipeline {
 public:
  Pipeline(Source& source, const Work& work, const Schedule& schedule)
      : cursor_(source, schedule),
        work_(work),
        schedule_(schedule),
        supervisor_(work.checkpoint, schedule),
        slots_(slots_a_thread * schedule.threads) {}

  // When the next block would not fit beside those in flight, the pipeline drains and starts again.
  void run() {
    const Stages stages{[this](std::size_t slot) { return take_in(slots_[slot]); },
                        [this](std::size_t slot) { work_on(slots_[slot]); },
                        [this](std::size_t slot) { put_out(slots_[slot]); },
                        [this](std::size_t slot) { clear_up(slots_[slot]); }};
    do {
      run_stages(slots_.size(), stages);
      benches_.clear();
    } while (waiting_ && !failed_);
    supervisor_.finish(failure_);
  }

  double serial_seconds() const { return static_cast<double>(serial_ns_) / 1e9; }

 private:
  struct Slot {
    Block block;
    bool is_over_its_share = false;
    std::uint64_t bytes = 0;
    Commit commit;
  };
  struct Workbench {
    Batch batch;
    Worker<Commit> worker;
  };

  bool take_in(Slot& slot) {
    bool is_filled = false;
    const Stopwatch stopwatch;
    guarded([&] { is_filled = admit(slot); });
    serial_ns_ += stopwatch.nanoseconds();
    return is_filled;
  }

  void work_on(Slot& slot) {
    guarded([&] { work(slot); });
    item_bytes_ = slot.commit.bytes;
    charge(slot, slot.commit.bytes);
  }

  void put_out(Slot& slot) {
    const Stopwatch stopwatch;
    commit(slot);
    serial_ns_ += stopwatch.nanoseconds();
  }

  void clear_up(Slot& slot) {
    if (work_.catch_up) guarded(work_.catch_up);
    slot.commit = {};
    charge(slot, 0);
  }

  void fail() {
    if (!failed_.exchange(true)) failure_ = std::current_exception();
  }

  // No exception reaches oneTBB, so that the blocks before a failure are still committed.
  void guarded(const auto& step) {
    try {
      if (!failed_) step();
    } catch (...) {
      fail();
    }
  }

  void charge(Slot& slot, std::uint64_t bytes) {
    in_flight_ += bytes - std::exchange(slot.bytes, bytes);
  }

  bool admit(Slot& slot) {
    if (!waiting_) waiting_ = cursor_.next();
    if (!waiting_) return false;
    const double per_cell = work_.bytes_per_cell(*waiting_);
    const Diagnostic lack = lack_of_memory(waiting_->footprint, per_cell, schedule_.memory);
    if (!lack.empty()) throw Error(lack);
    const std::uint64_t bytes = bytes_for(waiting_->footprint, per_cell, true);
    // Its item is not yet known, so it is reckoned to be like the latest.
    if (in_flight_ > 0 && in_flight_ + bytes + item_bytes_ > schedule_.memory) return false;
    slot = {std::move(*waiting_), bytes > schedule_.memory / schedule_.threads, 0, {}};
    charge(slot, bytes + item_bytes_);
    waiting_.reset();
    return true;
  }

  void work(Slot& slot) {
    Workbench& bench = benches_.local();
    const bool is_large = slot.is_over_its_share || slot.block.footprint.size.cells() >= huge_cells;
    if (is_large) bench = {};
    bench.batch.may_keep_scratch = !is_large;
    bench.batch.stop = schedule_.stop;
    std::exchange(slot.block.load, {})(bench.batch);
    if (!bench.worker) bench.worker = work_.make_worker();
    slot.commit = bench.worker(slot.block, bench.batch);
    if (is_large) bench = {};
  }

  // Blocks before one that failed are still committed; none after it is.
  void commit(Slot& slot) {
    has_gap_ |= !slot.commit.run;
    if (has_gap_) return;
    try {
      const double done = (slot.block.pass + slot.block.share_done) / schedule_.passes;
      supervisor_.commit(slot.commit.run, slot.block.queries, done);
      if (work_.after_commit) work_.after_commit();
    } catch (...) {
      has_gap_ = true;
      fail();
    }
  }

  BlockCursor cursor_;
  const Work& work_;
  const Schedule& schedule_;
  Supervisor supervisor_;
  std::vector<Slot> slots_;
  tbb::enumerable_thread_specific<Workbench, std::allocator<Workbench>> benches_;
  std::optional<Block> waiting_;
  std::atomic<std::uint64_t> in_flight_ = 0;
  std::atomic<std::uint64_t> item_bytes_ = 0;
  std::atomic<std::uint64_t> serial_ns_ = 0;
  bool has_gap_ = false;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace

std::function<void(Batch&)> hand_over(std::vector<Problem> problems) {
  return [problems = std::move(problems)](Batch& batch) mutable {
    std::ranges::move(problems, batch.reset(problems.size(), nullptr).begin());
  };
}

Diagnostic lack_of_memory(Footprint footprint, double job_bytes_per_cell, std::uint64_t memory) {
  const std::uint64_t needed = bytes_for(footprint, job_bytes_per_cell, false);
  if (needed <= memory) return {};
  return say(
      "a {} maze needs about {} of memory, and only {} may be used; raise `memory`, or "
      "choose a smaller size or fewer solvers",
      footprint.size, readable_bytes(static_cast<double>(needed)),
      readable_bytes(static_cast<double>(memory)));
}

void require_memory(const Source& source, double job_bytes_per_cell, const Schedule& schedule) {
  for (const Footprint footprint : source.footprints()) {
    const Diagnostic lack = lack_of_memory(footprint, job_bytes_per_cell, schedule.memory);
    if (!lack.empty()) throw UsageError(lack);
  }
}

double run_pipeline(Source& source, const Work& work, const Schedule& schedule) {
  throw_if_stopped(schedule.stop);
  Pipeline pipeline(source, work, schedule);
  with_threads(schedule.threads, [&] { pipeline.run(); });
  return pipeline.serial_seconds();
}

}  // namespace mazemill
