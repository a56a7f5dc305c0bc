// Which of a child's waits are taken out of its time, on made-up exchanges.
#include "programs/core_watch.hpp"

#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

constexpr std::uint64_t ms = 1'000'000;

TEST(CoreUse, TakesOutOnlyTheWaitsThatLieWithinTheSpan) {
  const CoreUse use{.waiting_ns = 8 * ms, .working_ns = 2 * ms};
  EXPECT_EQ(use.waiting_within(10 * ms), 8 * ms);
  EXPECT_EQ(use.waiting_within(6 * ms), 4 * ms);
  EXPECT_EQ(use.waiting_within(2 * ms), 0);  // it waited before its clock started
  EXPECT_EQ(use.waiting_within(6 * ms, 100 * ms), 5 * ms);
  // Threads that wait for each other have run for longer than the span.
  EXPECT_EQ((CoreUse{.waiting_ns = 30 * ms, .working_ns = 20 * ms}.waiting_within(10 * ms)), 0);
}

TEST(UntimedWork, IsSeenInQueriesThatDidNotWaitOrElseIsItsShareOfTheRoundTrip) {
  UntimedWork with_short_searches;
  with_short_searches.estimate(2 * ms, 9 * ms, {.waiting_ns = 6 * ms, .working_ns = 3 * ms});
  EXPECT_EQ(
      with_short_searches.estimate(8 * ms, 9 * ms, {.waiting_ns = 6 * ms, .working_ns = 3 * ms}),
      ms);
  const std::uint64_t untimed =
      UntimedWork().estimate(80 * ms, 100 * ms, {.waiting_ns = 75 * ms, .working_ns = 25 * ms});
  EXPECT_EQ(untimed, 5 * ms);
}

}  // namespace
}  // namespace mazemill
