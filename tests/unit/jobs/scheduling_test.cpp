// When solvers are called: their rotation, a map's one preparation, and the limit on memory.
#include <oneapi/tbb/global_control.h>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "io/output_file.hpp"
#include "store/run_record.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

TEST(Solvers, EachRunOverAWholeBlockInAnOrderThatRotates) {
  std::string calls;
  Registry watched = registry();
  for (const char* name : {"a", "b", "c"})
    watched.add(watched_bfs(name, [&, name] { calls += name; }));
  std::string rows;
  const auto note = [&](const Row& row, std::string_view) { rows += row.solver; };
  // Two of these fill a block.
  solve(Recipe{.sizes = {{256, 128}}, .count = 6},
        {.solvers = {"a", "b", "c"}, .repeat = 2, .on_row = note},
        {.registry = &watched, .threads = 1});
  EXPECT_EQ(calls,
            "aabbcc"
            "bbccaa"
            "ccaabb" /* the second pass */
            "bbccaa"
            "ccaabb"
            "aabbcc");
  EXPECT_EQ(rows.substr(0, 18), "abcabcabcabcabcabc");
}

// The most searches that run at once. The first waits for a second, for as long as `patience`.
int most_at_once(const char* memory, std::chrono::milliseconds patience) {
  std::mutex mutex;
  std::condition_variable changed;
  int running = 0;
  int most = 0;
  Registry watched = registry();
  watched.add(watched_bfs("waiting", [&] {
    std::unique_lock lock(mutex);
    most = std::max(most, ++running);
    changed.notify_all();
    changed.wait_for(lock, std::exchange(patience, {}), [&] { return most > 1; });
    --running;
  }));
  const TempFolder folder;
  const std::string out = folder / "r";
  const std::vector arguments{"mazemill", "run",      "--size",  "256",       "--count",
                              "8",        "--solver", "waiting", "--threads", "4",
                              "--quiet",  "--memory", memory,    "--out",     out.c_str()};
  EXPECT_EQ(run_cli(static_cast<int>(arguments.size()), arguments.data(), watched), 0);
  EXPECT_EQ(RunRecord::read(out).rows, 8);
  return most;
}

TEST(Memory, LetsOnlySoManyMazesBeInHand) {
  using namespace std::chrono_literals;
  EXPECT_GT(most_at_once("1G", 60s), 1);
  EXPECT_EQ(most_at_once("2M", 1s), 1);  // each of these is reckoned at 1.2 to 2 MB
}

// How many blocks are done while the sink sits on one, waiting for eight as long as `patience`.
int blocks_ahead_of_a_slow_sink(std::uint64_t memory, std::chrono::milliseconds patience) {
  constexpr int block = 1024;
  const tbb::global_control allow(tbb::global_control::max_allowed_parallelism, 4);
  std::atomic<int> searches = 0;
  Registry watched = registry();
  watched.add(watched_bfs("counting", [&] { ++searches; }));
  int ahead = 0;
  const auto dawdle = [&](const Row& row, std::string_view) {
    if (row.maze != 20 * block) return;
    const auto end = std::chrono::steady_clock::now() + patience;
    while (searches < 28 * block && std::chrono::steady_clock::now() < end)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    ahead = searches / block - 20;
  };
  solve(Recipe{.sizes = {{8, 8}}, .count = 40 * block}, {.solvers = {"counting"}, .on_row = dawdle},
        {.registry = &watched, .threads = 4, .memory = memory});
  return ahead;
}

TEST(Memory, CountsTheBlocksThatWaitForTheSink) {
  using namespace std::chrono_literals;
  EXPECT_EQ(blocks_ahead_of_a_slow_sink(1 << 30, 60s), 8);
  EXPECT_LE(blocks_ahead_of_a_slow_sink(3 * 1024 * sizeof(Row), 300ms), 3);
}

struct PrepareCalls {
  std::atomic<int> shared = 0;
  std::atomic<int> own = 0;
};

class SharingSolver final : public WatchedBfs {
 public:
  explicit SharingSolver(PrepareCalls& calls) : calls_(calls) {}
  std::any prepare_shared(const Maze& maze) override {
    ++calls_.shared;
    return maze;
  }
  void prepare_from(const Maze& maze, const std::any& shared) override {
    ++calls_.own;
    EXPECT_EQ(std::any_cast<const Maze&>(shared), maze);
    prepare(maze);
  }

 private:
  PrepareCalls& calls_;
};

TEST(Preparation, IsMadeOnceForAllThreadsAndPasses) {
  const tbb::global_control allow(tbb::global_control::max_allowed_parallelism, 4);
  const TempFolder folder;
  std::string scenario = "version 1\n";
  for (const std::string middle : {".", "@"}) {
    const std::string map = middle == "." ? "open.map" : "post.map";
    write_file(folder / map, "type octile\nheight 3\nwidth 3\nmap\n...\n." + middle + ".\n...\n");
    for (int query = 0; query < 500; ++query) scenario += "0\t" + map + "\t3\t3\t0\t0\t2\t0\t2\n";
  }
  write_file(folder / "two.scen", scenario);
  PrepareCalls calls;
  Registry sharing = registry();
  sharing.add(SolverInfo{.name = "sharing", .summary = "", .make = [&](const Arguments&, Moves) {
                           return std::make_unique<SharingSolver>(calls);
                         }});
  sharing.add(watched_bfs("as-released", [] {}));

  int solved = 0;
  const auto count = [&](const Row& row, std::string_view) { solved += int{row.path_length == 2}; };
  solve(Files{.paths = {folder / "two.scen"}},
        {.solvers = {"sharing", "as-released"},
         .moves = Moves::four,
         .repeat = 3,
         .out = folder / "r",
         .on_row = count},
        {.registry = &sharing, .threads = 4});
  EXPECT_EQ(solved, 2 * 3 * 1000);
  EXPECT_EQ(calls.shared, 2);
  EXPECT_GE(calls.own, 2);
  EXPECT_EQ(RunRecord::read(folder / "r").preparation.size(), 4);
}

}  // namespace
}  // namespace mazemill
