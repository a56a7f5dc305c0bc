// How busy the machine was while solvers were timed in this process.
#pragma once

#include <optional>

namespace mazemill {

struct Disturbance {
  /// Above this share, the user is told.
  static constexpr double tolerated = 0.05;

  double timed_s = 0;  ///< wall time
  double preempted_s = 0;

  /// Empty if nothing was timed.
  std::optional<double> share() const {
    return timed_s > 0 ? std::optional(preempted_s / timed_s) : std::nullopt;
  }
  Disturbance& operator+=(const Disturbance& more) {
    timed_s += more.timed_s;
    preempted_s += more.preempted_s;
    return *this;
  }
};

}  // namespace mazemill
