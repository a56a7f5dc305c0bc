// Wall time, less the time for which the thread was ready but another had its core.
//
// Asking takes two system calls, which cost more than a small maze does. But a turn on a busy core
// lasts a millisecond or more, so short work was not pre-empted and needs no look.
#pragma once

#include <chrono>
#include <cstdint>

namespace mazemill {

struct WorkTime {
  std::uint64_t charged_ns = 0;
  std::uint64_t preempted_ns = 0;  ///< the rest of the wall time
};

/// For one thread.
class WorkTimer {
 public:
  static constexpr std::chrono::microseconds usual_glance{500};

  /// Work that `may_wait` for a child or threads of its own is charged in full when it does: what
  /// took its core may have been working for it.
  /// A loss shorter than the `glance` goes unseen.
  explicit WorkTimer(bool may_wait, std::chrono::microseconds glance = usual_glance)
      : may_wait_(may_wait), glance_(glance) {}

  void start() {
    start_ = Clock::now();
    // Losses that went unseen must not pile up between two looks.
    constexpr int most_glances = 4;
    if (start_ - end_ > glance_ || start_ - last_look_.wall > most_glances * glance_)
      start_ = (last_look_ = look()).wall;
  }
  /// Another thread may use it from now on, whose clocks the last look says nothing about.
  void change_hands() { last_look_ = {}; }

  WorkTime stop() {
    end_ = Clock::now();
    if (end_ - start_ > glance_) return stop_long_work();
    return {static_cast<std::uint64_t>(Span(end_ - start_).count())};
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Span = std::chrono::nanoseconds;

  struct Look {
    Span running = {};
    long waits = 0;
    long preemptions = 0;
    Clock::time_point wall = {};
  };

  static Look look();
  WorkTime stop_long_work();

  bool may_wait_;
  Span glance_;
  Clock::time_point start_;
  Clock::time_point end_;
  Look last_look_;
  std::int64_t habit_of_waiting_ = 0;  // long works that waited, less those that did not
};

}  // namespace mazemill
