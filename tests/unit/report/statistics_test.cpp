// Statistics against known answers, and the verdicts drawn from them.
#include "report/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "report/pairs.hpp"
#include "report/summary.hpp"
#include "report/summary_tables.hpp"
#include "tests/unit/report/made_up_runs.hpp"

namespace mazemill {
namespace {

TEST(Distribution, IsExactBelow128AndWithinOnePercentAbove) {
  Rng rng(2);
  for (const int bits : {7, 12, 40}) {
    Distribution distribution;
    std::vector<double> values;
    for (int i = 0; i < 1000; ++i) {
      const std::uint64_t value = rng.next() >> (64 - bits);
      distribution.add(value);
      values.push_back(static_cast<double>(value));
    }
    std::ranges::sort(values);
    for (const double share : {0.0, 0.05, 0.5, 0.95}) {
      const double position = share * 999;
      const auto rank = static_cast<std::size_t>(position);
      const double exact =
          std::lerp(values[rank], values[rank + 1], position - std::floor(position));
      EXPECT_NEAR(distribution.quantile(share), exact, bits == 7 ? 1e-9 : 0.01 * exact);
    }
  }
}

TEST(PairedTimes, GiveStudentsIntervalAndGainNothingFromRepeats) {
  PairedTimes times;
  for (std::uint32_t pass = 0; pass < 3; ++pass) {
    for (const double baseline : {1000, 2000, 4000, 8000, 16000}) times.add(pass, baseline, 1000);
    const Ratio ratio = times.ratio().value();
    EXPECT_NEAR(ratio.value, 4, 1e-9);
    // t is 2.776 with four degrees of freedom, and the log ratios are 0 to 4 times log 2.
    const double deviation = std::sqrt(10.0 * (pass + 1) / (5 * (pass + 1) - 1));
    EXPECT_NEAR(ratio.interval.value().high, 4 * std::pow(2, 2.776 * deviation / std::sqrt(5)),
                0.01);
  }
}

TEST(PairedTimes, StayClearWhenASecondPassDrifts) {
  PairedTimes times;
  for (std::uint32_t pass = 0; pass < 2; ++pass) {
    for (int query = 0; query < 60; ++query)
      times.add(pass, (pass == 0 ? 9400 : 5000) + 10 * query, 1000);
  }
  const Interval interval = times.ratio().value().interval.value();
  EXPECT_GT(interval.low, 6);
  EXPECT_LT(interval.high, 8);
}

TEST(Statistics, GiveWilsonsIntervalForAShare) {
  // Of 0 in n, the top is z^2 / (n + z^2); of half, the interval is 1/2 +- z / (2 sqrt(n + z^2)).
  EXPECT_NEAR(interval_of_share(0, 10).high, 3.8416 / 13.8416, 1e-9);
  EXPECT_NEAR(interval_of_share(50, 100).low, 0.5 - 0.98 / std::sqrt(103.8416), 1e-9);
}

TEST(Statistics, FindAGrowthExponent) {
  const std::vector<Sample> samples{{4, 24}, {16, 192}, {64, 1536}};
  EXPECT_NEAR(growth_exponent(samples).value(), 1.5, 1e-9);
  EXPECT_FALSE(growth_exponent(std::span(samples).first(1)));
}

std::string table_for(std::uint64_t mazes, std::uint64_t baseline_ns, double ratio) {
  MadeUpRun run;
  for (std::uint64_t maze = 0; maze < mazes; ++maze) {
    const auto time_ns = static_cast<std::uint64_t>(static_cast<double>(baseline_ns) / ratio *
                                                    (maze % 2 == 0 ? 1.25 : 0.8));
    run.queries.push_back(
        {Row{.generator = "g", .size = {8, 8}, .maze = maze, .solver = "a", .time_ns = baseline_ns},
         Row{.generator = "g", .size = {8, 8}, .maze = maze, .solver = "b", .time_ns = time_ns}});
  }
  return summary_table(report_on({run})).as_text();
}

TEST(Verdicts, NameAWinnerOnlyWhereTheDataCan) {
  EXPECT_TRUE(contains(table_for(100, 9000, 2), "2.00x (1.91-2.09)  faster"));
  EXPECT_TRUE(contains(table_for(100, 9000, 0.5), "0.50x (0.48-0.52)  slower"));
  EXPECT_TRUE(contains(table_for(100, 9000, 1.02), "unclear"));
  EXPECT_TRUE(contains(table_for(8, 9000, 2), "too few"));
  EXPECT_TRUE(contains(table_for(100, 120, 2), "near clock"));
}

// Three solvers' queries are summed up every few, and those of the last are still held.
TEST(Duels, AreOfThePairsThatEndedAlike) {
  Rng rng(5);
  Duels duels;
  std::array<double, 2> sums{};
  std::uint64_t pairs = 0;
  for (int query = 0; query < 103; ++query) {
    std::array<Row, 3> rows;
    for (std::size_t solver = 0; solver < rows.size(); ++solver) {
      rows[solver] = {.status = static_cast<Status>(rng.next() % 3), .expanded = rng.next() % 1000};
      duels.add(solver, rows[solver]);
    }
    duels.end_query();
    if (rows[0].status != Status::solved || rows[2].status != Status::solved) continue;
    ++pairs;
    sums[0] += static_cast<double>(rows[0].expanded.value_or(0));
    sums[1] += static_cast<double>(rows[2].expanded.value_or(0));
  }
  EXPECT_EQ(duels.between(0, 2, Measure::work, Ending::path).pairs, pairs);
  EXPECT_NEAR(duels.between(0, 2, Measure::work, Ending::path).ratio, sums[0] / sums[1], 1e-12);
  EXPECT_NEAR(duels.between(2, 0, Measure::work, Ending::path).ratio, sums[1] / sums[0], 1e-12);
}

std::vector<std::string> groups_for_folders(
    const std::vector<std::pair<std::string, int>>& folders) {
  Summary summary;
  for (std::uint32_t pass = 0; pass < 2; ++pass) {
    for (const auto& [folder, files] : folders) {
      for (int file = 0; file < files; ++file) {
        const std::string source = folder + '/' + std::to_string(file);
        summary.add(std::array{Row{.source = source, .repeat = pass, .solver = "a"}});
      }
    }
  }
  std::vector<std::string> names;
  for (const GroupStatistics& group : summary.finish())
    names.push_back(group.source + ' ' + std::to_string(group.queries));
  return names;
}

TEST(Summary, JoinsMoreThanTwentyOneMazeFiles) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(groups_for_folders({{"a", 20}}).size(), 20);
  EXPECT_EQ(groups_for_folders({{"a", 21}, {"b", 2}}), (Names{"a 21", "b/0 1", "b/1 1"}));
  EXPECT_EQ(groups_for_folders({{"top/a", 15}, {"top/b", 15}}), Names{"top 30"});
}

}  // namespace
}  // namespace mazemill
