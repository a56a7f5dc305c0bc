// What the command line does to its process, and the library never does: signals and limits.
#pragma once

#include <csignal>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>

#include "cli/console.hpp"

namespace mazemill {

/// While it lives, SIGINT and SIGTERM stop the job and end the process with status 130. A
/// hang-up stops it in the same way, and then takes its usual course.
class Process {
 public:
  explicit Process(Console& console);
  /// Does not return after an interrupt.
  ~Process();

  std::stop_token stop() const { return stop_.get_token(); }
  /// What to tell a user who interrupts from now on.
  void advise(std::string advice);
  /// Lets oneTBB have so many, even if that is more than there are cores.
  void allow_threads(unsigned threads);
  static void allow_many_open_files();
  /// Sends what is written to standard output from now on to standard error.
  static void divert_output();

 private:
  void watch();
  [[noreturn]] void leave();

  Console& console_;
  std::stop_source stop_;
  std::mutex mutex_;
  std::string advice_;
  std::shared_ptr<void> thread_limit_;
  std::map<int, struct sigaction> earlier_actions_;
  std::thread watcher_;
};

}  // namespace mazemill
