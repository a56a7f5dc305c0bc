// A thread beside the pipeline that reports progress and makes checkpoints, and the way to stop.
#pragma once

#include <atomic>
#include <exception>
#include <mutex>
#include <stop_token>
#include <thread>

#include "engine/pipeline.hpp"
#include "engine/stopwatch.hpp"

namespace mazemill {

/// A request to stop makes the last checkpoint at once, on the thread that asks. So a program may
/// exit without waiting for the mazes in hand, and no kernel has to poll.
class Supervisor {
 public:
  Supervisor(const Checkpoint& checkpoint, const Schedule& schedule);

  /// Runs the commit where no checkpoint can see half of it. Throws after a stop or a failure.
  void commit(const std::function<void()>& commit, std::uint64_t queries, double share_done);
  /// Throws the job's failure, or its own, once what was committed is durable.
  void finish(std::exception_ptr failure);

 private:
  void watch(const std::stop_token& finishing);
  void report_progress(bool is_over) const;
  void checkpoint(bool is_last);

  const Checkpoint& checkpoint_;
  const Schedule& schedule_;
  Stopwatch stopwatch_;
  std::atomic<std::uint64_t> queries_ = 0;
  std::atomic<double> share_done_ = 0;

  std::mutex checkpointing_;  // taken first
  std::timed_mutex committing_;
  std::atomic<std::thread::id> committer_;
  std::exception_ptr failure_;  // after one, the output is not to be touched again
  bool has_last_checkpoint_ = false;

  std::jthread thread_;
  std::optional<std::stop_callback<std::function<void()>>> on_stop_;
};

}  // namespace mazemill
