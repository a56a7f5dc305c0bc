// The opening sentences, on made-up rows whose story is known.
#include "report/conclusions.hpp"

#include <fmt/ranges.h>

#include "report/findings.hpp"
#include "report/summary.hpp"
#include "report/summary_tables.hpp"
#include "report/whereabouts.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

struct Showing {
  std::string_view solver;
  std::uint64_t time_ns;
  std::uint64_t expanded = 100;
  std::uint64_t frontier = 10;
  std::uint64_t length = 20;
  std::uint64_t timeouts = 0;
};

class Rows {
 public:
  Rows& add(std::string_view generator, int side, const std::vector<Showing>& showings,
            std::uint64_t mazes = 50, std::uint64_t without_path = 0) {
    for (std::uint64_t maze = 0; maze < mazes; ++maze) {
      std::vector<Row> rows;
      rows.reserve(showings.size());
      for (const Showing& one : showings) {
        const Status status = maze < without_path   ? Status::unreachable
                              : maze < one.timeouts ? Status::timeout
                                                    : Status::solved;
        rows.push_back({.source = generator.empty() ? "a.scen" : "",
                        .generator = generator,
                        .size = {side, side},
                        .maze = generator.empty() ? 0 : maze,
                        .query = generator.empty() ? maze : 0,
                        .solver = one.solver,
                        .status = status,
                        .path_length = one.length,
                        .path_cost = static_cast<double>(one.length),
                        .optimal_cost = 20,
                        .expanded = one.expanded,
                        .peak_frontier = one.frontier,
                        .time_ns = one.time_ns});
      }
      summary_.add(rows);
    }
    return *this;
  }

  Report report(const RunFacts& facts = {}) { return {{"", summary_.finish(), facts, registry()}}; }
  std::string said(const RunFacts& facts = {}) {
    return fmt::to_string(fmt::join(conclusions_of(report(facts)), "\n"));
  }

 private:
  Summary summary_;
};

TEST(Conclusions, SayWhoWinsOnEachMeasureWhereAndWhy) {
  Rows rows;
  for (const int side : {16, 32}) {
    const std::uint64_t cells = side * side;
    rows.add("wilson", side, {{"bfs", 2 * cells, cells}, {"dfs", 6 * cells, cells, 10}});
    rows.add("obstacles", side,
             {{"bfs", 2 * cells, cells, 30}, {"dfs", 4 * cells, cells, 3 * cells, cells}});
    rows.add("sidewinder", side, {{"bfs", 8 * cells, cells}, {"dfs", 2 * cells, cells / 4}});
  }
  EXPECT_EQ(rows.said(),
            "bfs is the fastest on wilson and obstacles, 2.0 to 3.0 times as fast as dfs.\n"
            "But dfs leads on sidewinder, 4.0 times as fast as bfs.\n"
            "bfs wins by cheaper steps (on wilson at 16x16 it expands 256 cells against 256 for "
            "dfs, and its steps are 3.0 times as fast); "
            "dfs wins by doing less work (on sidewinder at 16x16 it expands 64 cells against 256 "
            "for bfs, at much the same cost for each).\n"
            "dfs expands the fewest cells on sidewinder (the biggest gap is 64 against 256 for bfs "
            "on sidewinder at 16x16).\n"
            "bfs holds the smallest frontier on obstacles (the biggest gap is 30 entries against "
            "3,072 for dfs on obstacles at 32x32).\n"
            "bfs finds the shortest paths; those of dfs average up to 51 times as long (on "
            "obstacles at 32x32) and reach 51 times, "
            "but are as short on wilson and sidewinder.\n"
            "Median time grows as cells^k, where k is 1.00 throughout.");
}

TEST(Conclusions, DoNotFlatterASolverThatLeftQueriesOut) {
  const Showing partial{"b", 3000, 1, 1, 20, 40};
  const std::string level =
      Rows().add("g", 8, {{"a", 9000, 100, 10, 30}, {"c", 3000}, partial}).said();
  EXPECT_TRUE(contains(level, "c is the fastest, 3.0 times as fast as a."));
  EXPECT_TRUE(contains(level, "No solver clearly expands fewer cells"));
  EXPECT_TRUE(contains(level, "\nc finds the shortest paths"));
  EXPECT_TRUE(contains(Rows().add("g", 8, {{"a", 9000}, partial}).said(),
                       "since b solved too few of the queries."));
  EXPECT_TRUE(contains(Rows().add("g", 8, {{"a", 1000}, partial}).said(),
                       "a is the fastest, 3.0 times as fast as b [40 failed]."));
  EXPECT_TRUE(contains(Rows().add("g", 8, {partial, {"a", 9000}, {"c", 1000}}).said(),
                       "too few of the queries to be the baseline."));
}

TEST(Conclusions, CallATieATieAndSpellOutASweptDefault) {
  Rows rows;
  rows.add("g", 8, {{"astar", 9000}, {"weighted-astar", 3000}, {"weighted-astar:weight=2", 3000}});
  rows.add("g", 9, {{"astar", 9000}, {"weighted-astar", 3000}, {"weighted-astar:weight=2", 6000}});
  const std::string said = rows.said();
  EXPECT_TRUE(said.starts_with(
      "weighted-astar:weight=1.5 is the fastest on g at 9x9, 2.0 times as fast as "
      "weighted-astar:weight=2.\n"
      "But weighted-astar:weight=1.5 and weighted-astar:weight=2 are level on g at 8x8.\n"))
      << said;
  EXPECT_FALSE(contains(said, "grows as"));
}

TEST(Conclusions, NameNoWinnerThatTheDataCannotCarry) {
  EXPECT_TRUE(contains(Rows().add("g", 8, {{"a", 9000}, {"b", 1000}}, 9).said(),
                       "No solver is clearly the fastest, since there are too few"));
  EXPECT_TRUE(contains(Rows().add("g", 8, {{"a", 9000}, {"b", 100}, {"c", 5000}}).said(),
                       "too near the clock's resolution"));
  const std::string flattered =
      Rows().add("g", 8, {{"a", 9000}, {"b", 1000, 1, 1, 20, 25}, {"c", 3000}}).said();
  EXPECT_TRUE(contains(flattered, "c is the fastest, 3.0 times as fast as a."));
  EXPECT_TRUE(contains(flattered, "b failed on 25"));
}

TEST(Conclusions, KeepTheirWarningsAmongAtMostEight) {
  Rows rows;
  for (const int side : {16, 32, 64}) {
    for (const int tenths : {1, 2, 3}) {
      const std::uint64_t work = side * side * tenths;
      rows.add(fmt::format("obstacles:density=0.{}", tenths), side,
               {{"astar", 20 * work, work, 5},
                {"weighted-astar", 9000, work / 2, 9, 21},
                {"weighted-astar:weight=2", 9900, work / 3, 12, 22}},
               50, 10 * tenths);
    }
  }
  const Sentences said = conclusions_of(rows.report({.disturbed = 0.25}));
  EXPECT_EQ(said.size(), 8);
  EXPECT_EQ(
      said.back(),
      "Of 450 queries, 180 had no path, and a solver's figures are only of those that it solved; "
      "the machine was busy, and solvers waited for a core for 25% of their wall time.");
}

TEST(Conclusions, SetPreparingAgainstTheQueries) {
  const RunFacts facts{.preparation = {{"a.scen", 0, "astar", 1'000'000},
                                       {"a.scen", 0, "mine", 47'000'000},
                                       {"a.scen", 0, "mine", 47'000'000}}};
  const auto rows = [] {
    return std::move(Rows().add("", 512, {{"astar", 310'000}, {"mine", 10'000}}));
  };
  EXPECT_TRUE(contains(
      rows().said(facts),
      "mine first prepares a map for 47.0 ms, which pays against astar after 154 queries."));
  EXPECT_TRUE(contains(rows().said(), "The times leave out preparing each map"));
  const Report report = rows().report(facts);
  EXPECT_TRUE(
      contains(findings_of(report).in_one_list().at(0),
               "faster a query, after 47.0 ms to prepare the map (which pays after 154 queries)"));
  EXPECT_TRUE(contains(summary_table(report).as_text(), "10.0 µs  47.0 ms  154 queries  31.0x"));
}

TEST(Conclusions, FindWhereTheCurvesOfTwoSizesCross) {
  Rows rows;
  for (const auto& [open, small, large] :
       {std::tuple("0.4", 80, 100), {"0.45", 70, 90}, {"0.55", 40, 20}, {"0.7", 20, 0}}) {
    rows.add(std::string("percolation:open=") + open, 16, {{"bfs", 1000}}, 100, small);
    rows.add(std::string("percolation:open=") + open, 64, {{"bfs", 9000}}, 100, large);
  }
  EXPECT_TRUE(rows.said().starts_with(
      "As open goes from 0.4 to 0.7 on percolation at 64x64, the share of mazes with a path rises "
      "from 0% to 100%, and the curves of the two largest sizes cross at open=0.5."));
}

TEST(Whereabouts, NameTheChosenGroupsAndNoOthers) {
  Rows rows;
  for (const char* generator :
       {"wilson", "obstacles:density=0.1", "obstacles", "obstacles:density=0.4"}) {
    for (const int side : {8, 16, 32}) rows.add(generator, side, {{"bfs", 1000}}, 1);
  }
  const Report report = rows.report();
  const auto where = [&](const std::vector<std::size_t>& positions) {
    Groups chosen;
    for (const std::size_t position : positions) chosen.push_back(&report[0].groups[position]);
    return whereabouts(report[0], chosen);
  };
  EXPECT_EQ(where({0, 1, 2}), "on wilson");
  EXPECT_EQ(where({0, 2}), "on wilson at 8x8 and 32x32");
  EXPECT_EQ(where({0, 1, 3, 4, 6, 7, 9, 10}), "up to 16x16");
  EXPECT_EQ(where({7, 8, 10, 11}), "on obstacles with density from 0.25 up from 16x16 up");
  EXPECT_EQ(
      where({2, 3, 6, 9, 4}),
      "on obstacles at 8x8, and on wilson at 32x32, and on obstacles with density 0.1 at 16x16");
}

}  // namespace
}  // namespace mazemill
