// Asks the system how long this thread has run, and why it has stopped.
#include "engine/work_timer.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include "core/system.hpp"

namespace mazemill {

// The wall clock comes last, since a thread whose turn is up is pre-empted at a system call.
WorkTimer::Look WorkTimer::look() {
  timespec running{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &running);
  const ThreadStops stops = thread_stops();
  return {std::chrono::seconds(running.tv_sec) + Span(running.tv_nsec), stops.waits,
          stops.preemptions, Clock::now()};
}

WorkTime WorkTimer::stop_long_work() {
  const Look before = std::exchange(last_look_, look());
  const Span wall = end_ - start_;
  const bool has_waited = last_look_.waits > before.waits;
  const bool has_stopped = has_waited || last_look_.preemptions > before.preemptions;
  // A helper that takes the core at once can finish before it is waited for.
  const bool is_waiter = may_wait_ && (has_waited || habit_of_waiting_ > 0);
  habit_of_waiting_ += has_waited ? 1 : -1;

  Span charged = wall;
  if (has_stopped && !is_waiter) {
    // From the last look until the start, the thread is taken to have run, if it can have.
    // If not, the work was no longer than the loss that went unseen.
    const Span running = last_look_.running - before.running;
    const Span lead = start_ - before.wall;
    charged = std::min(wall, running > lead ? running - lead : std::min(running, glance_));
  }
  return {static_cast<std::uint64_t>(charged.count()),
          static_cast<std::uint64_t>((wall - charged).count())};
}

}  // namespace mazemill
