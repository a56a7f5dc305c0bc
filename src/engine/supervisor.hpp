#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "engine/pipeline.hpp"

namespace mazemill {

inline constexpr int exit_interrupted = 130;

/// Makes SIGINT and SIGTERM end the process with `exit_interrupted`, once a running job has made
/// its commits durable. For programs; a library user's signals are left alone.
void exit_on_interrupt();

/// A thread beside a job that shows its progress, checkpoints it, and ends the process on an
/// interrupt. The workers are not waited for, so no kernel has to poll.
class Supervisor {
 public:
  Supervisor(Job& job, Messages& messages);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() { stop(); }

  /// Runs the commit where no checkpoint can see half of it. Throws if a checkpoint has failed.
  void commit(const Commit& commit, std::uint64_t queries, double share_done);
  /// Makes the commits so far durable. After the last one, no commit is let through.
  void checkpoint(bool is_last = false);
  void stop();

 private:
  using Clock = std::chrono::steady_clock;

  void watch();

  [[noreturn]] void interrupt();

  Job& job_;
  Messages& messages_;

  std::timed_mutex committing_;
  std::exception_ptr
      failure_;  // of a commit or a checkpoint: the output is not to be touched again
  std::atomic<std::uint64_t> queries_ = 0;
  std::atomic<double> share_done_ = 0;

  std::mutex waking_;
  std::condition_variable wake_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace mazemill
