// What is charged when threads share one core. Work is measured out in CPU time, so no test here
// depends on the machine's speed.
#include "engine/work_timer.hpp"

#include <sched.h>

#include <ctime>
#include <thread>

#include "core/system.hpp"
#include "store/run_record.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

constexpr std::uint64_t millisecond = 1'000'000;

std::uint64_t own_cpu_ns() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1000 * millisecond + now.tv_nsec;
}

void compute_for(std::uint64_t ns) {
  for (const std::uint64_t end = own_cpu_ns() + ns; own_cpu_ns() < end;) continue;
}

// Threads that are started meanwhile inherit the core.
class OnOneCore : public testing::Test {
  void SetUp() override {
    ASSERT_EQ(sched_getaffinity(0, sizeof allowed_, &allowed_), 0);
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
  }
  void TearDown() override { sched_setaffinity(0, sizeof allowed_, &allowed_); }

  cpu_set_t allowed_{};
};

std::jthread start_hog() {
  return std::jthread([](const std::stop_token& stop) {
    while (!stop.stop_requested()) continue;
  });
}

// Work that waits is charged in full, and an emulator or a page fault can make any thread wait.
// So the work is done again until it has gone through without a wait.
TEST_F(OnOneCore, AnotherThreadsTurnIsNotCharged) {
  const std::jthread other = start_hog();
  for (const bool may_wait : {false, true}) {
    WorkTime time;
    std::uint64_t used = 0;
    bool has_waited = true;
    for (int attempt = 0; attempt < 50 && has_waited; ++attempt) {
      WorkTimer timer(may_wait);
      const long waits = thread_stops().waits;
      const std::uint64_t before = own_cpu_ns();
      timer.start();
      compute_for(100 * millisecond);
      time = timer.stop();
      used = own_cpu_ns() - before;
      has_waited = may_wait && thread_stops().waits > waits;
    }
    EXPECT_GE(time.charged_ns, 99 * millisecond);
    EXPECT_LE(time.charged_ns, used);
    EXPECT_GT(time.preempted_ns, 20 * millisecond);
  }
}

TEST_F(OnOneCore, ATurnLostBeforeTheStartIsNotTakenOff) {
  WorkTimer timer(false);
  const std::jthread other = start_hog();
  for (int round = 0; round < 20; ++round) {
    std::this_thread::yield();
    timer.start();
    compute_for(2 * millisecond);
    EXPECT_GE(timer.stop().charged_ns, 2 * millisecond - millisecond / 2);
  }
}

TEST_F(OnOneCore, WaitingForItsOwnThreadIsCharged) {
  WorkTimer timer(true);
  for (const std::uint64_t work :
       {50 * millisecond, 50 * millisecond, millisecond, millisecond, millisecond, millisecond}) {
    timer.start();
    std::thread(compute_for, work).join();
    const WorkTime time = timer.stop();
    EXPECT_GE(time.charged_ns, work);
    EXPECT_EQ(time.preempted_ns, 0);
  }
}

TEST_F(OnOneCore, ARunRecordsAndWarnsOfIt) {
  Registry own = builtin_registry();
  own.add(watched_bfs("slow", [] { compute_for(20 * millisecond); }));
  const TempFolder folder;
  std::string told;
  std::uint64_t longest = 0;
  const std::jthread other = start_hog();
  solve(Recipe{.sizes = {{4, 4}}, .count = 20},
        {.solvers = {"slow"},
         .out = folder / "r",
         .on_row = [&](const Row& row, auto) { longest = std::max(longest, row.time_ns); }},
        {.registry = &own, .threads = 1, .on_message = [&](Severity, std::string_view text) {
           told += text;
         }});
  EXPECT_TRUE(contains(told, "the machine was busy"));
  const RunRecord record = RunRecord::read(folder / "r");
  EXPECT_GT(record.disturbed, 0.2);
  EXPECT_GE(longest, 20 * millisecond);
  EXPECT_LT(record.disturbance().timed_s - record.disturbance().preempted_s, 20 * 0.03);
}

}  // namespace
}  // namespace mazemill
