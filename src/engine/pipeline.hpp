// Source, work on each block, commit: the one pipeline behind every bulk job.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engine/block_plan.hpp"
#include "engine/held_bytes.hpp"
#include "engine/problem.hpp"
#include "engine/threads.hpp"

namespace mazemill {

/// The largest maze of a block or a source, and what loading it takes besides the maze itself.
struct Footprint {
  Size size;
  double scratch_bytes_per_cell = 0;
  CostKind costs = CostKind::none;
  bool brings_many_queries = false;  ///< it is the first block on a map that has so many
};

/// Consecutive mazes, or consecutive queries on one map.
struct Block {
  std::function<void(Batch&)> load;  ///< runs in parallel with other blocks'
  std::uint64_t queries = 0;
  Footprint footprint;
  Movement usual_movement = {};
  double share_done = 0;  ///< of a pass, once this block is

  // Filled in by the pipeline.
  std::uint32_t pass = 0;
  std::uint64_t number = 0;  ///< within the pass
  std::uint64_t queries_before = 0;

  /// Its mazes all do, or none does, unless they were picked one by one.
  bool has_costs() const { return footprint.costs != CostKind::none; }
};

/// A `load` for problems that have been made already.
std::function<void(Batch&)> hand_over(std::vector<Problem> problems);

class Source {
 public:
  virtual ~Source() = default;

  /// What cannot be read is reported and passed over.
  virtual std::optional<Block> next() = 0;
  /// Goes back to the first block, for another pass.
  virtual void restart() = 0;
  /// Those that are known before anything is read.
  virtual std::vector<Footprint> footprints() const = 0;
};

/// Called between blocks. Returns the slow part of making them durable, to run beside later ones.
using Checkpoint = std::function<std::function<void()>()>;

/// Where a job's results go: an item for each block, one at a time and in the source's order.
template <class Item>
struct Sink {
  std::function<void(Item&)> take;
  Checkpoint checkpoint = {};
  /// May end the job by throwing. Unlike a throw from `take`, that leaves a last checkpoint.
  std::function<void()> after_take = {};
  /// What `take` has left to do, in any order and side by side with other blocks.
  std::function<void()> catch_up = {};
};

/// One thread's way of working on a loaded block, with whatever scratch space it keeps.
template <class Item>
using Worker = std::function<Item(const Block&, Batch&)>;

struct Schedule {
  unsigned threads = 1;
  std::uint64_t memory = ~std::uint64_t{0};
  std::stop_token stop = {};
  std::function<void(const Progress&)> on_progress = {};
  Shard shard = {};
  std::uint32_t passes = 1;
  std::uint64_t blocks_done = 0;                  ///< of this shard, by an earlier process
  std::uint64_t most_blocks = ~std::uint64_t{0};  ///< of this shard, with those that are done
};

/// Why a maze cannot fit in the memory; empty if it can.
Diagnostic lack_of_memory(Footprint footprint, double job_bytes_per_cell, std::uint64_t memory);
/// Throws if the source is known to hold a maze that cannot fit in the memory allowed.
void require_memory(const Source& source, double job_bytes_per_cell, const Schedule& schedule);

/// A block's item, waiting for its turn at the sink.
struct Commit {
  std::function<void()> run;
  std::uint64_t bytes = 0;
};

/// A job and its sink, as the pipeline sees them.
struct Work {
  std::function<Worker<Commit>()> make_worker;
  std::function<double(const Block&)> bytes_per_cell;
  Checkpoint checkpoint;
  std::function<void()> after_commit = {};
  std::function<void()> catch_up = {};
};

/// Returns the seconds spent in the two stages that cannot run in parallel.
double run_pipeline(Source& source, const Work& work, const Schedule& schedule);

/// The same, where `make_worker` gives each thread its way from a block to an item. The bytes are a
/// number, or a function of the block.
template <class Item, class Bytes>
double run_job(Source& source, auto make_worker, Bytes bytes_per_cell, const Sink<Item>& sink,
               const Schedule& schedule) {
  const auto make_committing = [&]() -> Worker<Commit> {
    return [&sink, work = Worker<Item>(make_worker())](const Block& block, Batch& batch) {
      Item item = work(block, batch);
      const std::uint64_t bytes = bytes_held_by(item);
      return Commit{[&sink, item = std::move(item)]() mutable { sink.take(item); }, bytes};
    };
  };
  const auto bytes_of = [&](const Block& block) -> double {
    if constexpr (std::is_arithmetic_v<Bytes>) {
      return bytes_per_cell;
    } else {
      return bytes_per_cell(block);
    }
  };
  return run_pipeline(source,
                      {make_committing, bytes_of, sink.checkpoint, sink.after_take, sink.catch_up},
                      schedule);
}

}  // namespace mazemill
