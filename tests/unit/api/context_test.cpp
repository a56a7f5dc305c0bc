// The public API as a guest in someone's process: stopping, messages, and calls side by side.
#include <oneapi/tbb/global_control.h>

#include <csignal>
#include <future>
#include <thread>

#include "io/output_file.hpp"
#include "store/run_record.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

TEST(Stop, FromASinkLeavesARunThatResumesToTheWhole) {
  const TempFolder folder;
  const Recipe recipe{.sizes = {{32, 32}}, .count = 1000};
  const SolveOptions resuming{.out = folder / "r", .resume = true};
  std::stop_source stop;
  SolveOptions stopping = resuming;
  stopping.paths = true;
  stopping.on_row = [&](const Row& row, std::string_view) {
    if (row.maze == 100) stop.request_stop();
  };
  EXPECT_THROW(solve(recipe, stopping, {.stop = stop.get_token()}), Stopped);
  const RunRecord record = RunRecord::read(folder / "r");
  EXPECT_FALSE(record.complete);
  EXPECT_EQ(record.rows, 2 * 128);  // two blocks of 64, the second holding maze 100

  const std::vector<std::string> whole = untimed_rows(recipe);
  EXPECT_EQ(untimed_rows(recipe, resuming), std::vector(whole.begin() + 2 * 128, whole.end()));
  EXPECT_EQ(std::ranges::count(bytes_of(folder / "r/results.csv"), '\n'), 2001);
}

TEST(Stop, FromAnotherThreadEndsEachJobThatWouldNeverEnd) {
  const TempFolder folder;
  const Recipe endless{.sizes = {{8, 8}}, .count = 1'000'000'000'000};
  const Recipe hopeless{.generators = {"obstacles:density=0.9"},
                        .sizes = {{32, 32}},
                        .solvable = true,
                        .max_draws = ~0ULL};
  const Recipe too_few{.sizes = {{2, 2}}, .count = 50, .distinct = true, .max_draws = ~0ULL};
  for (const Recipe& recipe : {endless, hopeless, too_few}) {
    const std::vector<std::function<void(const Context&)>> jobs{
        [&](const Context& context) { solve(recipe, {}, context); },
        [&](const Context& context) {
          generate(recipe, {.out = folder / "d.mazes", .force = true}, context);
        },
        [&](const Context& context) {
          export_mazes(recipe, {.format = "npy", .out = folder / "a"}, context);
        },
        [&](const Context& context) { score(recipe, {}, context); }};
    for (const auto& job : jobs) {
      std::stop_source stop;
      bool was_over = false;
      const auto on_progress = [&](const Progress& progress) {
        stop.request_stop();
        was_over = progress.is_over;
      };
      EXPECT_THROW(job({.stop = stop.get_token(), .on_progress = on_progress}), Stopped);
      EXPECT_TRUE(was_over);
    }
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "a"));
}

TEST(Stop, BeforeTheCallLeavesEarlierOutputAlone) {
  const TempFolder folder;
  const Recipe recipe{.sizes = {{4, 4}}, .count = 5};
  solve(recipe, {.out = folder / "r"});
  const std::string before = bytes_of(folder / "r/results.csv");
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(solve(recipe, {.out = folder / "r", .force = true}, {.stop = stop.get_token()}),
               Stopped);
  EXPECT_EQ(bytes_of(folder / "r/results.csv"), before);
}

TEST(Callbacks, ThatThrowEndTheJobWithTheirException) {
  const Recipe endless{.sizes = {{8, 8}}, .count = 1'000'000'000'000};
  const auto fail = [](auto&&...) { throw std::domain_error("mine"); };
  EXPECT_THROW(solve(endless, {.on_row = fail}), std::domain_error);
  EXPECT_THROW(solve(endless, {}, {.on_progress = fail}), std::domain_error);
}

TEST(Messages, AreThrownUnlessSomeoneListens) {
  const TempFolder folder;
  write_file(folder / "m.txt", "S.E\n...\n\nSSE\n...\n\nS#E\n...\n");
  const Files files{.paths = {folder / "m.txt"}};
  EXPECT_TRUE(contains(error_of([&] { solve(files); }), "m.txt: line 4, column 2: a second start"));
  std::vector<Severity> heard;
  const Context listening{
      .on_message = [&](Severity severity, std::string_view) { heard.push_back(severity); }};
  EXPECT_EQ(solve(files, {}, listening).rows, 4);
  EXPECT_EQ(heard, std::vector{Severity::error});
}

TEST(Messages, ComeAsValuesAndInTheLibrarysSpelling) {
  const std::vector<std::uint8_t> tiles{0, 0, 1, 0, 0, 0};
  const std::vector<Query> queries{{{2, 0}, {{0, 1}}}};
  const Grids grids{.size = {3, 2}, .tiles = tiles, .queries = queries};
  std::string spelt;
  std::vector<Point> points;
  Context context{.on_diagnostic = [&](Severity, const Diagnostic& message) {
    for (const Diagnostic::Part& part : message.parts()) {
      if (const auto* point = std::get_if<Point>(&part)) points.push_back(*point);
    }
  }};
  EXPECT_EQ(solve(grids, {}, context).rows, 2) << "either listener lets the job go on";
  context.on_message = [&](Severity, std::string_view text) { spelt = text; };
  solve(grids, {}, context);
  EXPECT_EQ(points, std::vector(2, Point{2, 0}));
  EXPECT_EQ(spelt, "grids: the start 2,0 is inside a wall");
}

TEST(Library, PrintsNothingAndLeavesTheProcessAsItIs) {
  const auto settings = [] {
    struct sigaction interrupt {};
    sigaction(SIGINT, nullptr, &interrupt);
    using Control = tbb::global_control;
    return std::pair(interrupt.sa_handler, Control::active_value(Control::max_allowed_parallelism));
  };
  const auto before = settings();
  const TempFolder folder;
  write_file(folder / "m.txt", "010\n000\n");  // has two assumptions to note
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  for (const unsigned threads : {1, 500}) {
    const auto look = [&](const Row&, std::string_view) { EXPECT_EQ(settings(), before); };
    EXPECT_EQ(solve(Files{.paths = {folder / "m.txt"}},
                    {.out = folder / "r", .force = true, .on_row = look}, {.threads = threads})
                  .rows,
              2);
  }
  EXPECT_EQ(testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr(), "");
}

TEST(Library, GivesEachOfSeveralThreadsWhatItWouldGetAlone) {
  const TempFolder folder;
  const auto work = [&](unsigned seed) {
    const Recipe recipe{.generators = {"wilson", "caves"},
                        .sizes = {{24, 24}},
                        .count = 400,
                        .seed = seed,
                        .solvable = true};
    const Context context{.threads = 1 + seed % 2};
    const std::string path = folder / std::to_string(seed);
    generate(recipe, {.out = path + ".mazes", .force = true}, context);
    export_mazes(recipe, {.format = "jsonl", .out = path + ".jsonl", .force = true}, context);
    std::vector<std::string> all = untimed_rows(Files{.paths = {path + ".mazes"}}, {}, context);
    all.push_back(score(recipe, {.answers = path + ".jsonl"}, context).table);
    return all;
  };
  std::vector<std::future<std::vector<std::string>>> calls(4);
  for (unsigned seed = 0; seed < calls.size(); ++seed)
    calls[seed] = std::async(std::launch::async, work, seed);
  for (const auto& call : calls) call.wait();
  for (unsigned seed = 0; seed < calls.size(); ++seed)
    EXPECT_TRUE(calls[seed].get() == work(seed)) << seed;
}

TEST(Library, RunsOneCallWhileAnotherIsUnderWayAndStopsOnlyThatOne) {
  const Recipe small{.sizes = {{4, 4}}, .count = 10};
  std::stop_source stop;
  std::uint64_t rows_meanwhile = 0;
  const auto call_from_another_thread = [&](const Row&, std::string_view) {
    if (stop.request_stop()) std::jthread([&] { rows_meanwhile = solve(small).rows; });
  };
  EXPECT_THROW(solve(small, {.on_row = call_from_another_thread}, {.stop = stop.get_token()}),
               Stopped);
  EXPECT_EQ(rows_meanwhile, 20);
}

}  // namespace
}  // namespace mazemill
