// Plain wall time. Solvers and generators are timed by a WorkTimer, on the same clock.
#pragma once

#include <chrono>
#include <cstdint>

namespace mazemill {

/// Runs from its construction.
class Stopwatch {
 public:
  std::uint64_t nanoseconds() const {
    return std::chrono::nanoseconds(Clock::now() - start_).count();
  }
  double seconds() const { return static_cast<double>(nanoseconds()) / 1e9; }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace mazemill
