// A child's waits for a core, as the system counts them, so that a busy machine is not charged to
// a program that knows nothing of it.
#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "core/system.hpp"
#include "engine/stopwatch.hpp"

namespace mazemill {

/// What one exchange with a child was spent on.
struct CoreUse {
  std::uint64_t waiting_ns = 0;
  std::uint64_t working_ns = 0;  ///< running, or asleep by its own choice

  /// How much of a span within the exchange was waiting, if so much of the work lay outside it.
  std::uint64_t waiting_within(std::uint64_t span_ns, std::uint64_t untimed_ns = 0) const;
};

/// The work that a program does on a query outside its own clock, such as copying the grid. The
/// system counts that with the search, so it has to be estimated from the latest queries.
class UntimedWork {
 public:
  /// Takes in one more query, and returns the estimate for it.
  std::uint64_t estimate(std::uint64_t own_ns, std::uint64_t round_trip_ns, const CoreUse& use);

 private:
  struct Query {
    std::uint64_t own_ns;
    std::uint64_t round_trip_ns;
    std::uint64_t working_ns;
  };
  std::deque<Query> latest_;
};

class CoreWatch {
 public:
  explicit CoreWatch(int process) : process_(process) {}

  /// The same thread calls both, before the request and after the reply.
  void start();
  CoreUse stop(std::uint64_t round_trip_ns) const;

 private:
  int process_;
  std::optional<Stopwatch> since_listing_;
  std::vector<std::pair<std::filesystem::path, CoreTime>> threads_;
  CoreTime own_;
};

}  // namespace mazemill
