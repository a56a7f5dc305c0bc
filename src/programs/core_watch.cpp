// Looks at the child's threads before an exchange, and again after one that was long.
#include "programs/core_watch.hpp"

#include <algorithm>
#include <cmath>

#include "report/statistics.hpp"

namespace mazemill {
namespace {

// Waking up takes less than this on a quiet machine, and another's turn on a core takes more.
constexpr std::uint64_t least_wait_ns = 200'000;
// The system's count of a thread that is still running may be behind by so much.
constexpr std::uint64_t tick_ns = 4'000'000;
// Listing a child's threads costs as much as a small maze does, and they seldom change.
constexpr double seconds_between_listings = 0.1;

std::uint64_t excess_of(std::uint64_t one, std::uint64_t over) { return one - std::min(one, over); }

}  // namespace

// A wait may have come before the span or after it. It was within if the work cannot fill the span.
std::uint64_t CoreUse::waiting_within(std::uint64_t span_ns, std::uint64_t untimed_ns) const {
  if (std::min(excess_of(span_ns, working_ns), waiting_ns) < least_wait_ns) return 0;
  // An estimate must not make a program seem much faster than it was seen to be.
  const std::uint64_t timed_ns = working_ns - std::min(untimed_ns, working_ns / 2);
  return std::min(span_ns - timed_ns, waiting_ns);
}

// A query that did not wait while its clock ran shows the untimed work as it is. Long searches
// always wait, but their waits then fall as evenly on the untimed work as on the rest.
std::uint64_t UntimedWork::estimate(std::uint64_t own_ns, std::uint64_t round_trip_ns,
                                    const CoreUse& use) {
  constexpr std::size_t remembered = 16;
  if (latest_.size() == remembered) latest_.pop_front();
  latest_.push_back({own_ns, round_trip_ns, use.working_ns});
  Moments seen;
  Moments shares;
  std::uint64_t most_ns = round_trip_ns;
  for (const Query& query : latest_) {
    const std::uint64_t outside_ns = query.round_trip_ns - query.own_ns;
    most_ns = std::min(most_ns, outside_ns);
    if (query.own_ns <= query.working_ns)
      seen.add(static_cast<double>(query.working_ns - query.own_ns));
    shares.add(static_cast<double>(outside_ns) / static_cast<double>(query.round_trip_ns + 1));
  }
  if (seen.count() > 0) return std::llround(seen.mean());
  return std::min<std::uint64_t>(most_ns,
                                 std::llround(shares.mean() * static_cast<double>(use.working_ns)));
}

void CoreWatch::start() {
  if (!since_listing_ || since_listing_->seconds() > seconds_between_listings) {
    since_listing_.emplace();
    threads_.clear();
    for (const int member : family_of(process_)) {
      for (const std::filesystem::path& thread : threads_of(member))
        threads_.push_back({thread, {}});
    }
  }
  for (auto& [thread, before] : threads_) before = core_time_of(thread);
  own_ = own_core_time();
}

CoreUse CoreWatch::stop(std::uint64_t round_trip_ns) const {
  if (round_trip_ns < least_wait_ns) return {0, round_trip_ns};
  // The reply lies unread while this thread waits for a core.
  CoreUse use{.waiting_ns = excess_of(own_core_time().waiting_ns, own_.waiting_ns)};
  for (const auto& [thread, before] : threads_) {
    const CoreTime now = core_time_of(thread);
    use.waiting_ns += excess_of(now.waiting_ns, before.waiting_ns);
    use.working_ns += excess_of(now.running_ns, before.running_ns);
  }
  const std::uint64_t not_waiting_ns = excess_of(round_trip_ns, use.waiting_ns);
  // A wait of ours may lie within its sleep, so a program that mostly sleeps is charged in full.
  if (not_waiting_ns > 2 * use.working_ns + tick_ns) return {0, round_trip_ns};
  use.working_ns = std::max(use.working_ns, not_waiting_ns);
  return use;
}

}  // namespace mazemill
