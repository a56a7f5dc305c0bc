// Source, work on each block, commit: the one pipeline behind every command that handles mazes.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engine/block_plan.hpp"
#include "engine/problem.hpp"
#include "io/messages.hpp"

namespace mazemill {

/// The largest maze of a block or a source, and what loading it takes besides the maze itself.
struct Footprint {
  Size size;
  double scratch_bytes_per_cell = 0;
};

/// Consecutive mazes, or consecutive queries on one map.
struct Block {
  std::function<void(Batch&)> load;  ///< runs in parallel with other blocks'
  std::uint64_t queries = 0;
  Footprint footprint;
  Moves default_moves = Moves::four;
  double share_done = 0;  ///< of a pass, once this block is

  // Filled in by the pipeline.
  std::uint32_t pass = 0;
  std::uint64_t number = 0;  ///< within the pass
  std::uint64_t queries_before = 0;
};

/// A `load` for problems that have been made already.
std::function<void(Batch&)> hand_over(std::vector<Problem> problems);

class Source {
 public:
  virtual ~Source() = default;

  /// What cannot be read is reported and passed over.
  virtual std::optional<Block> next() = 0;
  /// Starts again, at or somewhere before the maze with this index.
  virtual void rewind(std::uint64_t maze) = 0;
  /// Those that are known before anything is read.
  virtual std::vector<Footprint> footprints() const = 0;
};

/// What becomes of a block's results. Commits run one at a time, in the source's order.
using Commit = std::function<void()>;
/// One thread's way of working on a loaded block, with whatever scratch space it keeps.
using Worker = std::function<Commit(const Block&, Batch&)>;

class Job {
 public:
  virtual ~Job() = default;

  virtual Worker make_worker() = 0;
  virtual double scratch_bytes_per_cell() const = 0;
  /// Called between commits. Returns the slow part of making them durable, to run beside later
  /// ones.
  virtual std::function<void()> checkpoint() { return {}; }
  /// What to tell a user whose job has stopped early.
  virtual std::string how_to_go_on() const { return {}; }
};

struct Schedule {
  unsigned threads = 1;
  std::uint64_t memory = ~std::uint64_t{0};
  Shard shard = {};
  std::uint32_t passes = 1;
  std::uint64_t blocks_done = 0;  ///< of this shard, by an earlier process
};

/// Throws if the source is known to hold a maze that cannot fit in the memory allowed.
void require_room(const Source& source, double job_bytes_per_cell, const Schedule& schedule);

/// Returns the seconds spent in the two stages that cannot run in parallel.
double run_pipeline(Source& source, Job& job, const Schedule& schedule, Messages& messages);

/// Calls `work(i)` for each i below the count, on whichever of the pipeline's threads are free.
void spread_over_threads(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace mazemill
