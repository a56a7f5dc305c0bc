// What is found within one run, and how it is told.
#include <cmath>

#include "report/summary_tables.hpp"
#include "report/totals.hpp"
#include "tests/unit/report/made_up_runs.hpp"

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

struct Rows : MadeUpRun {
  Rows& add(std::string_view generator, int side, const std::vector<Showing>& showings,
            std::uint64_t mazes = 50, std::uint64_t without_path = 0) {
    for (std::uint64_t maze = 0; maze < mazes; ++maze) {
      std::vector<Row>& rows = queries.emplace_back();
      for (const Showing& one : showings) {
        const Status status = maze < without_path   ? Status::unreachable
                              : maze < one.timeouts ? Status::timeout
                                                    : Status::solved;
        rows.push_back({.source = generator.empty() ? "maps/a.scen" : "",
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
    }
    return *this;
  }

  Report report() const { return report_on({*this}); }
  std::string said() const { return said_of(report()); }
  std::string opening() const { return opening_of(report()); }
  std::string totals() const { return totals_table(report(), true).as_text(); }
};

TEST(Standings, ShowWhoIsBestOnEachMeasureAndThenTellWhere) {
  Rows rows;
  for (const int side : {16, 32}) {
    const std::uint64_t cells = side * side;
    rows.add("wilson", side, {{"bfs", 2 * cells, cells}, {"dfs", 6 * cells, cells, 10}});
    rows.add("obstacles", side, {{"bfs", 2 * cells, cells, 30}, {"dfs", 4 * cells, cells, 90, 50}});
    rows.add("sidewinder", side, {{"bfs", 8 * cells, cells}, {"dfs", 2 * cells, cells / 4}});
  }
  EXPECT_EQ(rows.opening(),
            "time | bfs | 2.0 to 3.0 times | dfs | on wilson and obstacles\n"
            "dfs | 4.0 times | bfs | on sidewinder\n"
            "work | dfs | 4.0 times | bfs | on sidewinder\n"
            "memory | bfs | 3.0 times | dfs | on obstacles\n"
            "path cost | bfs | 2.5 times | dfs | on obstacles\n");
  EXPECT_EQ(rows.said(),
            "bfs is the fastest on wilson and obstacles, and dfs on sidewinder.\n"
            "Median time grows as cells^k, where k is 1.00.\n"
            "At worst, a path of dfs on obstacles 16x16 costs 2.5 times as much as the best.");
}

// The baseline's times are wild, so that both contenders' intervals against it are wide.
TEST(Standings, HoldContendersAgainstEachOther) {
  Rows rows;
  rows.add("g", 8, {{"astar", 0}, {"jps", 1900}, {"hierarchy", 1000}}, 40);
  for (std::size_t i = 0; i < rows.queries.size(); ++i)
    rows.queries[i][0].time_ns = i % 2 == 0 ? 3000 : 3'000'000;
  EXPECT_TRUE(rows.opening().starts_with("time | hierarchy | 1.9 times | jps\n")) << rows.opening();
}

TEST(Standings, NameNoLeaderThatTheTableCallsUnclearOrThatAnotherBeats) {
  int leads = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Rng rng(seed);
    Rows rows;
    rows.add("g", 8, {{"a", 0}, {"b", 0}, {"c", 0}, {"d", 0}}, 10 + rng.next() % 60);
    for (std::size_t solver = 0; solver < 4; ++solver) {
      const std::uint64_t least = 1000 + rng.next() % 300;
      const std::uint64_t spread = 1 + rng.next() % 1000;
      for (std::vector<Row>& query : rows.queries)
        query[solver].time_ns = least + rng.next() % spread;
    }
    const Report report = rows.report();
    const GroupStatistics& group = report[0].groups[0];
    for (const Finding& lead : findings_of(report)) {
      if (lead.kind != Finding::lead || lead.measure != Measure::time) continue;
      ++leads;
      for (const SummaryLine& line : lines_of(report[0], group)) {
        const bool is_leader = std::ranges::count(lead.solvers, line.solver.label) > 0;
        EXPECT_TRUE(!is_leader || lead.solvers[0] == "a" || line.judgement == Judgement::faster)
            << seed;
        EXPECT_TRUE(is_leader || lead.solvers[0] != "a" || line.judgement != Judgement::faster)
            << seed;
      }
      double logs = 0;
      for (const std::vector<Row>& query : rows.queries) {
        const auto time_of = [&](const std::string& name) {
          return static_cast<double>(query[name[0] - 'a'].time_ns);
        };
        logs += std::log(time_of(lead.grounds[0].solver) / time_of(lead.solvers[0]));
      }
      const double ratio = std::exp(logs / static_cast<double>(rows.queries.size()));
      EXPECT_TRUE(lead.solvers.size() > 1 || std::abs(lead.grounds[0].value - ratio) < 1e-9)
          << seed;
    }
  }
  EXPECT_GT(leads, 200);
}

TEST(Standings, DoNotFlatterASolverThatLeftQueriesOut) {
  Rows rows;
  rows.add("g", 8, {{"a", 9000}, {"b", 1000}, {"c", 3000}});
  // It solves only the easy half, with just the work that the others do there.
  for (std::size_t i = 0; i < 25; ++i) {
    rows.queries[i][0].expanded = rows.queries[i][2].expanded = 5000;
    rows.queries[i][1].status = Status::gave_up;
  }
  EXPECT_EQ(
      rows.opening(),
      "time | c | 3.0 times | a\nwork | all alike\nmemory | all alike\npath cost | all alike\n");
  EXPECT_TRUE(rows.said().starts_with(
      "b gave up on 25 of 50 queries.\n"
      "Since the hardest queries may be the ones left unsolved, b cannot lead.\n"))
      << rows.said();
  EXPECT_TRUE(contains(rows.totals(), "No totals are given for b"));
  const Showing partial{"b", 3000, 1, 1, 20, 40};
  EXPECT_TRUE(Rows()
                  .add("g", 8, {partial, {"a", 9000}, {"c", 1000}})
                  .opening()
                  .starts_with("time | c | 3.0 times | b\n"));
}

TEST(Standings, CallOnlyEqualPathsAlike) {
  Rows rows;
  rows.add("g", 8, {{"a", 1000}, {"b", 1000}});
  for (std::size_t i = 0; i < rows.queries.size(); ++i) rows.queries[i][i % 2].path_cost += 5;
  EXPECT_TRUE(contains(rows.opening(), "memory | all alike\npath cost | none clearly\n"));
}

TEST(Standings, NameNoWinnerThatTheDataCannotCarry) {
  EXPECT_TRUE(contains(Rows().add("g", 8, {{"a", 9000}, {"b", 1000}}, 9).said(),
                       "fewer than 10 queries were solved"));
  EXPECT_TRUE(contains(Rows().add("g", 8, {{"a", 9000}, {"b", 100}, {"c", 5000}}).said(),
                       "too near the clock's resolution"));
  EXPECT_TRUE(contains(Rows().add("g", 8, {{"a", 9000}, {"b", 1000, 50}}, 1).opening(),
                       "work | b | 2.0 times | a\n"));
}

TEST(Standings, GiveQueriesWithNoPathTheirOwnFigures) {
  Rows rows;
  rows.add("g", 8, {{"a", 9000}, {"b", 1000, 50, 5}}, 300, 299);
  EXPECT_EQ(rows.opening(),
            "time | (too few)\nwork | (too few)\nmemory | (too few)\npath cost | (too few)\n"
            "time, no path | b | 9.0 times | a\nwork, no path | b | 2.0 times | a\n");
  EXPECT_TRUE(
      contains(summary_table(rows.report(), Ending::no_path).as_text(), "g 8x8, 299 with no path"));
}

TEST(Standings, CallATieATieAndSpellOutASweptDefault) {
  Rows rows;
  for (const char* generator : {"obstacles", "obstacles:density=0.3"})
    rows.add(generator, 8,
             {{"astar", 9000}, {"weighted-astar", 3000}, {"weighted-astar:weight=2", 3000}});
  EXPECT_TRUE(contains(
      rows.said(),
      "weighted-astar:weight=1.5 and weighted-astar:weight=2 tie as the fastest in both groups."));
  EXPECT_EQ(rows.report()[0].groups[0].title, "obstacles:density=0.25 8x8");
}

TEST(Totals, LeaveNoGroupOutForOneSolverAlone) {
  Rows rows;
  rows.add("wilson", 8, {{"a", 1000, 900}, {"b", 1000, 900}})
      .add("obstacles", 8, {{"a", 1000}, {"b", 1000}});
  for (std::size_t i = 50; i < 100; ++i) rows.queries[i][0].kind = Kind::tiles;
  rows.facts.programs = {{.solver = "b", .command = "b", .expanded_counts_raster_tiles = true}};
  const std::vector<SolverTotal> totals = totals_of(rows.report()[0]);
  EXPECT_EQ(totals[0].expanded, 500);
  EXPECT_EQ(totals[1].expanded, std::nullopt);
  EXPECT_EQ(totals[1].peak_frontier, 10);
}

TEST(Totals, SayWhyATimeAndItsSpeedUpPointOppositeWays) {
  Rows rows;
  rows.add("g", 8, {{"a", 4000}, {"b", 1000}});
  EXPECT_FALSE(contains(rows.totals(), "opposite"));
  rows.add("g", 80, {{"a", 100'000}, {"b", 200'000}});
  EXPECT_TRUE(contains(rows.totals(), "speed-up of b point opposite ways, because"));
}

TEST(Conclusions, SetPreparingAgainstTheQueries) {
  Rows rows;
  rows.add("", 512, {{"astar", 310'000}, {"mine", 10'000}});
  EXPECT_TRUE(contains(rows.said(), "The times leave out preparing each map"));
  rows.facts.preparation = {{"maps/a.scen", 0, "astar", 1'000'000},
                            {"maps/a.scen", 0, "mine", 47'000'000},
                            {"maps/a.scen", 0, "mine", 47'000'000}};
  EXPECT_TRUE(rows.said().starts_with(
      "mine first prepares a map for 47.0 ms, which pays against astar after 154 queries."));
  EXPECT_TRUE(
      contains(summary_table(rows.report()).as_text(), "10.0 µs  47.0 ms  154 queries  31.0x"));
}

TEST(Conclusions, FindWhereTheCurvesOfTwoSizesCross) {
  Rows rows;
  for (const auto& [spec, small, large] : {std::tuple("percolation:open=0.4", 80, 100),
                                           {"percolation:open=0.45", 70, 90},
                                           {"percolation:open=0.55", 40, 20},
                                           {"percolation:open=0.7", 20, 0}}) {
    rows.add(spec, 16, {{"bfs", 1000}}, 100, small).add(spec, 64, {{"bfs", 9000}}, 100, large);
  }
  EXPECT_TRUE(contains(
      rows.said(),
      "As open goes from 0.4 to 0.7, the share of 64x64 mazes with a path goes from 0% to 100%, "
      "and the curves of the two largest sizes cross at open=0.5."));
}

TEST(Report, GivesAFileTheShortestNameThatTellsItApart) {
  MadeUpRun run;
  for (const char* source : {"/data/a/m.txt", "/data/b/m.txt", "/data/b/n.txt", "m.txt"})
    run.queries.push_back({{.source = source, .solver = "bfs"}});
  Sentences names;
  const Report report = report_on({run});
  for (const GroupStatistics& group : report[0].groups) names.push_back(group.family);
  EXPECT_EQ(names, (Sentences{"a/m.txt", "b/m.txt", "n.txt", "m.txt"}));
}

}  // namespace
}  // namespace mazemill
