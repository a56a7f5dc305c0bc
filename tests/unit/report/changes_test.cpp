// Runs with planted changes: each is found, with the right count, and no other is.
#include "core/strings.hpp"
#include "report/gate.hpp"
#include "tests/unit/report/made_up_runs.hpp"

namespace mazemill {
namespace {

constexpr std::array<std::string_view, 3> contenders{"one", "two", "three"};
constexpr std::array<std::string_view, 2> grounds_of_runs{"wilson", "obstacles"};
constexpr std::uint64_t mazes_in_a_group = 60;
constexpr std::uint64_t mazes_with_a_path = 48;
constexpr std::uint32_t passes = 5;

// Each pass drifts, and each time is noisy. All the rest follows from the seed and the maze.
MadeUpRun run_of(std::uint64_t seed, Rng& noise,
                 std::span<const std::string_view> solvers = contenders) {
  MadeUpRun run;
  for (std::uint32_t pass = 0; pass < passes; ++pass) {
    const std::uint64_t drift = 98 + noise.next() % 5;
    Rng rng(seed);
    for (std::uint64_t maze = 0; maze < 2 * mazes_in_a_group; ++maze) {
      Row row{.generator = grounds_of_runs[maze / mazes_in_a_group],
              .size = {8, 8},
              .maze = maze,
              .layout = rng.next(),
              .moves = Moves::eight,
              .repeat = pass};
      if (maze % mazes_in_a_group >= mazes_with_a_path) row.status = Status::unreachable;
      std::vector<Row>& rows = run.queries.emplace_back();
      for (const std::string_view solver : solvers) {
        row.solver = solver;
        row.path_length = 10 + rng.next() % 50;
        row.path_cost = 1.2 * static_cast<double>(row.path_length);
        row.expanded = 100 + rng.next() % 900;
        row.peak_frontier = 5 + rng.next() % 20;
        row.time_ns = (1000 + rng.next() % 9000) * drift * (90 + noise.next() % 21);
        rows.push_back(row);
      }
    }
  }
  return run;
}

// A kind of finding on a measure, a group and a solver, with its count of queries.
using Found = std::map<std::tuple<Finding::Kind, Measure, std::string, std::string>, std::uint64_t>;

Found changes_found(const Report& report, const RunReport& run) {
  Found found;
  for (const Finding& finding : findings_of(report)) {
    if (finding.run != &run || finding.kind == Finding::same || finding.kind == Finding::no_path)
      continue;
    for (const Grounds& one : finding.grounds)
      found[{finding.kind, finding.measure, one.group->generator, one.solver}] += one.count;
  }
  return found;
}

class Planter {
 public:
  enum Plant : std::uint8_t { dearer, cheaper, lost, added, missing, more_work, slower, plants };

  Planter(MadeUpRun& before, MadeUpRun& after, Rng& rng)
      : before_(before), after_(after), rng_(rng) {}

  // Each plant has six mazes of each group to itself, so that none hides another.
  void plant(Plant plant) {
    group_ = rng_.next() % grounds_of_runs.size();
    solver_ = contenders[rng_.next() % contenders.size()];
    first_ = group_ * mazes_in_a_group + std::uint64_t{6} * plant;
    count_ = 1 + rng_.next() % 6;
    switch (plant) {
      case dearer:  // by a diagonal in place of a straight move, which is no change of length
        change([](Row& row) { row.path_cost += 0.414; });
        return expect(Finding::worse, Measure::cost);
      case cheaper:
        change([](Row& row) { row.path_cost -= 0.414; });
        return expect(Finding::better, Measure::cost);
      case lost:
        change([](Row& row) { row.status = Status::timeout; });
        expect(Finding::timed_out);
        return expect(Finding::lost);
      case added: remove_from(before_); return expect(Finding::new_queries);
      case missing: remove_from(after_); return expect(Finding::missing_queries);
      case more_work:
        change([](Row& row) { row.expanded = row.expanded.value_or(0) + 5000; });
        return expect(Finding::worse, Measure::work);
      default:
        first_ = group_ * mazes_in_a_group;
        count_ = mazes_in_a_group;
        change([](Row& row) { row.time_ns += row.time_ns / 2; });
        count_ = 0;
        return expect(Finding::worse, Measure::time);
    }
  }

  Found expected;

 private:
  bool is_chosen(const Row& row) const {
    return row.solver == solver_ && row.maze - first_ < count_;
  }

  void change(auto how) {
    for (std::vector<Row>& rows : after_.queries) {
      for (Row& row : rows) {
        if (is_chosen(row)) how(row);
      }
    }
  }

  void remove_from(MadeUpRun& run) const {
    for (std::vector<Row>& rows : run.queries)
      std::erase_if(rows, [&](const Row& row) { return is_chosen(row); });
  }

  void expect(Finding::Kind kind, Measure measure = Measure::time) {
    expected[{kind, measure, std::string(grounds_of_runs[group_]), std::string(solver_)}] = count_;
  }

  MadeUpRun& before_;
  MadeUpRun& after_;
  Rng& rng_;
  std::size_t group_ = 0;
  std::string_view solver_;
  std::uint64_t first_ = 0;
  std::uint64_t count_ = 0;
};

bool fails(const Gate& gate, const Report& report) {
  return !breaches_of(gate, findings_of(report)).empty();
}

// The bits of a seed choose its plants, so that each is met alone and in every mixture.
TEST(Changes, ThatArePlantedAreFoundWithTheirCountsAndNoOthersAre) {
  for (std::uint64_t seed = 0; seed < 1 << Planter::plants; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    MadeUpRun before = run_of(seed, rng);
    MadeUpRun after = run_of(seed, rng);
    const auto has = [&](int plant) { return (seed >> plant & 1) != 0; };
    Planter planter(before, after, rng);
    for (int plant = 0; plant < Planter::plants; ++plant) {
      if (has(plant)) planter.plant(static_cast<Planter::Plant>(plant));
    }
    const Report report = report_on({before, after});
    EXPECT_EQ(changes_found(report, report[1]), planter.expected);

    EXPECT_EQ(fails({.measures = {Measure::cost}}, report), has(Planter::dearer));
    EXPECT_EQ(fails({.checks_solved = true}, report), has(Planter::lost) || has(Planter::missing));
    EXPECT_EQ(fails({.measures = {Measure::work}}, report), has(Planter::more_work));
    EXPECT_EQ(fails({.measures = {Measure::time}}, report), has(Planter::slower));
    EXPECT_FALSE(fails({.measures = {Measure::time, Measure::work}, .tolerance = 2}, report));

    const std::string said = said_of(report);
    EXPECT_LE(split(said, '\n').size(), 5);
    EXPECT_LE(words_of(said, " \n").size(), 120);
    EXPECT_EQ(split(said, '\n')[0].find("timed out on") != said.npos, has(Planter::lost));
    EXPECT_EQ(contains(said, "no partner in r1"), has(Planter::missing));
    EXPECT_EQ(contains(said, "no partner in r0"), has(Planter::added));
    EXPECT_TRUE(!contains(said, "No path's cost changed") ||
                !(has(Planter::dearer) || has(Planter::cheaper)));
  }
}

TEST(Changes, NameSolversAndGroupsWithNoPartnerAndFindNothingElseInThem) {
  Rng rng(1);
  const MadeUpRun before = run_of(1, rng);
  MadeUpRun after = run_of(1, rng, std::array<std::string_view, 3>{"one", "two", "four"});
  for (std::vector<Row>& rows : after.queries) {
    for (Row& row : rows) {
      if (row.generator == "obstacles")
        std::tie(row.generator, row.layout) = std::pair("caves", ~row.layout);
    }
  }
  const Report report = report_on({before, after});
  const std::string said = said_of(report);
  for (const char* words : {"three is missing from r1", "four is new in r1",
                            "on obstacles 8x8, 8 moves have no partner in r1",
                            "on caves 8x8, 8 moves have no partner in r0"})
    EXPECT_TRUE(contains(said, words)) << said;
  EXPECT_FALSE(fails({.measures = {Measure::cost, Measure::work, Measure::time}}, report));
  EXPECT_TRUE(fails({.checks_solved = true}, report));
}

TEST(Changes, OfTheLastOfManyRunsAreNotCutOff) {
  Rng rng(2);
  std::vector<MadeUpRun> runs;
  for (std::uint64_t run = 0; run < 5; ++run) {
    runs.push_back(run_of(2, rng));
    for (std::vector<Row>& rows : runs.back().queries) {
      if (rows[0].maze < run) rows[0].path_cost += 1;
      if (rows[0].maze < run) rows[1].status = Status::crashed;
    }
  }
  const Report report = report_on(runs);
  EXPECT_TRUE(contains(said_of(report), "two on 4 on wilson in r4") &&
              contains(said_of(report), "one for 4 on wilson in r4"))
      << said_of(report);
  EXPECT_TRUE(contains(opening_of(report), "one | 4 of 48 paths"));
}

TEST(Changes, InTimeThatABuiltInSolverOfTheSameBuildShowsAreTheMachines) {
  const auto verdicts = [](std::uint64_t of_bfs, std::uint64_t of_mine, const std::string& build,
                           const Sentences& namesakes = {}, std::uint64_t of_one_pass = 1) {
    Rng rng(3);
    const std::array<std::string_view, 2> solvers{"bfs", "mine"};
    std::vector runs{run_of(3, rng, solvers), run_of(3, rng, solvers)};
    runs[0].facts.build = "one";
    runs[1].facts = {.namesakes = namesakes, .build = build};
    for (std::vector<Row>& rows : runs[1].queries) {
      rows[0].time_ns *= of_bfs * (rows[0].repeat == 2 ? of_one_pass : 1);
      rows[1].time_ns *= of_mine;
    }
    const Report report = report_on(runs);
    const std::vector<SummaryLine> lines = lines_of(report[1], report[1].groups[0]);
    return fmt::format("{} {} {}", name_of(lines[0].judgement), name_of(lines[1].judgement),
                       fails({.measures = {Measure::time}}, report));
  };
  EXPECT_EQ(verdicts(2, 2, "one"), "machine machine false");
  EXPECT_EQ(verdicts(2, 1, "one"), "machine unclear false");
  EXPECT_EQ(verdicts(2, 3, "one"), "machine slower true");
  EXPECT_EQ(verdicts(1, 2, "one"), "unclear slower true");
  EXPECT_EQ(verdicts(1, 2, "one", {}, 30), "unclear slower true");
  EXPECT_EQ(verdicts(2, 2, "other"), "slower slower true");
  EXPECT_EQ(verdicts(2, 2, "one", {"bfs"}), "slower slower true");
}

TEST(Changes, InTimeAreNotMadeUpFromAWitnessThatGotFaster) {
  Rng rng(4);
  const std::array<std::string_view, 2> solvers{"bfs", "mine"};
  std::vector runs{run_of(4, rng, solvers), run_of(4, rng, solvers)};
  runs[0].facts.build = runs[1].facts.build = "one";
  for (std::vector<Row>& rows : runs[1].queries) {
    rows[0].time_ns /= 2;
    rows[1].time_ns -= rows[1].time_ns / 40;
  }
  EXPECT_FALSE(contains(opening_of(report_on(runs)), "times as"));
}

}  // namespace
}  // namespace mazemill
