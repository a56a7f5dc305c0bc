// The length of the textbook's queue, from a queue that may hold a cell more than once. Each entry
// remembers how many cells had been expanded when it was queued. By its own turn, all that the
// textbook's queue then held has been expanded too, so the difference is that queue's length.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <vector>

namespace mazemill::solvers {

/// A search runs in stretches, and only writes down the time at each step. The differences are
/// taken afterwards, a vector at a time. Each stretch starts at 0, so 16 bits hold its times.
template <class Time>
class QueueGauge {
 public:
  /// The same time for each child of a cell.
  using Now [[gnu::vector_size(4 * sizeof(Time))]] = Time;

  static constexpr std::ptrdiff_t longest_stretch = 2048;
  /// A step adds at most three entries.
  static constexpr std::ptrdiff_t longest_queue =
      std::numeric_limits<Time>::max() - 3 * longest_stretch;

  void restart() {
    queued_at_[0] = 0;
    peaks_ = Times{1};
  }
  /// Where the times of so many entries go.
  Time* room_for(std::size_t entries) {
    queued_at_.resize(entries);
    return queued_at_.data();
  }

  void note_turn(std::ptrdiff_t entry, const Now& now) {
    std::memcpy(&turn_at_[entry], &now, sizeof now);
  }

  /// Takes in the turns of the entries before `head`.
  void end_stretch(std::ptrdiff_t head) {
    const Time* times = queued_at_.data();
    std::memcpy(&turn_at_[head], times + head,
                2 * sizeof(Times));  // so that the lanes beyond give 0
    Times peaks = peaks_;
    for (std::ptrdiff_t i = 0; i < head; i += 2 * lanes) {
      peaks = larger(peaks, larger(load(&turn_at_[i]) - load(times + i),
                                   load(&turn_at_[i + lanes]) - load(times + i + lanes)));
    }
    peaks_ = peaks;
  }

  /// Moves the waiting entries' times to the front, and makes `now` the next stretch's time 0.
  void slide(std::ptrdiff_t head, std::ptrdiff_t waiting, Time now) {
    Time* times = queued_at_.data();
    for (std::ptrdiff_t i = 0; i < waiting; i += lanes) {
      const Times earlier = load(times + head + i) - now;
      std::memcpy(times + i, &earlier, sizeof earlier);
    }
  }

  /// A search that ends leaves entries whose turn never comes. `is_new` is asked of each in order.
  std::int64_t peak(std::ptrdiff_t head, std::ptrdiff_t tail, std::int64_t now, auto is_new) const {
    Time most = 0;
    for (int lane = 0; lane < lanes; ++lane) most = std::max<Time>(most, peaks_[lane]);
    std::int64_t peak = most;
    const Time* times = queued_at_.data();
    if (now + tail - head - times[head] <= peak) return peak;
    for (std::ptrdiff_t i = head; i < tail; ++i)
      peak = std::max(peak, (now += is_new(i)) - times[i]);
    return peak;
  }

 private:
  using Times [[gnu::vector_size(16)]] = Time;
  static constexpr Time lanes = sizeof(Times) / sizeof(Time);

  static Times larger(Times a, Times b) { return a > b ? a : b; }
  static Times load(const Time* first) {
    Times times;
    std::memcpy(&times, first, sizeof times);
    return times;
  }

  std::vector<Time> queued_at_ = std::vector<Time>(1);
  std::array<Time, longest_stretch + 2 * lanes> turn_at_{};
  Times peaks_{};
};

}  // namespace mazemill::solvers
