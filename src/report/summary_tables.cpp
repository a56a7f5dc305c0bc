// Judges speed-ups, and writes the summary as CSV and as a table.
#include "report/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/strings.hpp"
#include "io/csv_writer.hpp"
#include "io/readable.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

constexpr std::uint64_t fewest_pairs = 10;

bool is_near_clock(const SolverStatistics* solver, double clock_cost_ns) {
  return solver != nullptr && solver->time_ns.count() > 0 &&
         solver->time_ns.median() < 10 * std::max(clock_cost_ns, 20.0);
}

Judgement judge(const SummaryLine& line) {
  if (!line.speedup) return Judgement::no_pairs;
  const bool within_run = line.change == nullptr;
  if (within_run && line.solver.solver == line.group.baseline) return Judgement::baseline;
  const SolverStatistics* baseline = within_run ? line.group.find(line.group.baseline) : nullptr;
  for (const SolverStatistics* solver : {&line.solver, baseline}) {
    if (const std::optional<Judgement> doubt = line.run.doubt_on_program(solver)) return *doubt;
    if (is_near_clock(solver, line.run.clock_cost_ns)) return Judgement::too_fast;
  }
  if (!within_run && line.change->doubt_before) return *line.change->doubt_before;
  const std::uint64_t pairs =
      within_run ? line.solver.against_baseline.pairs_per_pass() : line.change->paired;
  if (pairs < fewest_pairs) return Judgement::too_few;
  if (!line.speedup->interval) return Judgement::one_pass;
  if (line.speedup->interval->low > 1) return Judgement::faster;
  return line.speedup->interval->high < 1 ? Judgement::slower : Judgement::unclear;
}

double rounded(double number) { return std::round(number * 1e6) / 1e6; }

void write_distribution(const Distribution& values, CsvWriter& csv) {
  if (values.count() == 0) {
    csv.raw(",,,");
    return;
  }
  csv.number(rounded(values.mean())).number(rounded(values.median()));
  csv.number(rounded(values.quantile(0.95))).number(values.max());
}

void write_line(const SummaryLine& line, CsvWriter& csv) {
  const GroupStatistics& group = line.group;
  const SolverStatistics& solver = line.solver;
  csv.text(line.run.name).text(group.source).text(group.generator);
  csv.raw(group.kind ? name_of(*group.kind) : "");
  group.size ? csv.number(group.size->width).number(group.size->height) : csv.raw(",");
  csv.number(static_cast<int>(group.moves)).text(solver.solver);
  csv.number(solver.queries).number(solver.count(Status::solved));
  for (const Distribution* values : {&solver.path_length, &solver.expanded, &solver.time_ns}) {
    write_distribution(*values, csv);
  }
  solver.stretch.count() > 0 ? csv.number(rounded(solver.stretch.mean())) : csv.blank();
  line.speedup ? csv.number(rounded(line.speedup->value)) : csv.blank();
  const std::optional<Interval> interval = line.speedup ? line.speedup->interval : std::nullopt;
  interval ? csv.number(rounded(interval->low)).number(rounded(interval->high)) : csv.raw(",");
}

bool has_failures(const Report& report) {
  for (const RunReport& run : report) {
    for (const GroupStatistics& group : run.groups) {
      if (std::ranges::any_of(group.solvers, &SolverStatistics::failed)) return true;
    }
  }
  return false;
}

std::vector<std::string> table_row(const SummaryLine& line, bool with_failed) {
  const SolverStatistics& solver = line.solver;
  std::vector<std::string> cells{solver.solver, with_commas(solver.count(Status::solved))};
  if (with_failed) cells.push_back(with_commas(solver.failed()));
  if (solver.time_ns.count() == 0) {
    cells.insert(cells.end(), {"-", "-", "-", "-", "-", ""});
    return cells;
  }
  const bool has_ratio = line.speedup && line.judgement != Judgement::baseline;
  const std::string expanded =
      solver.expanded.count() == 0 ? "-" : readable_number(solver.expanded.mean());
  cells.insert(
      cells.end(),
      {readable_number(solver.path_length.mean()),
       solver.stretch.count() > 0 ? fmt::format("{:.2f}", solver.stretch.mean()) : "-",
       line.counts_raster_tiles() ? expanded + " tiles" : expanded,
       readable_time(solver.time_ns.median()), has_ratio ? readable_ratio(*line.speedup) : "-",
       std::string(name_of(line.judgement))});
  return cells;
}

}  // namespace

const ProgramFigures* RunReport::program(std::string_view solver) const {
  const auto found = std::ranges::find(programs, solver, &ProgramFigures::solver);
  return found == programs.end() ? nullptr : &*found;
}

std::optional<Judgement> RunReport::doubt_on_program(const SolverStatistics* solver) const {
  const ProgramFigures* figures = solver != nullptr ? program(solver->solver) : nullptr;
  if (figures == nullptr || solver->time_ns.count() == 0) return std::nullopt;
  if (figures->seems_to_use_wrong_unit()) return Judgement::wrong_unit;
  // A maze with one query takes two round trips, which are then over half of the time.
  if (figures->timed_by_round_trip > figures->timed_by_itself &&
      solver->time_ns.median() < 4 * static_cast<double>(figures->empty_round_trip_ns.value_or(0)))
    return Judgement::mostly_round_trip;
  return std::nullopt;
}

bool SummaryLine::counts_raster_tiles() const {
  const ProgramFigures* program = run.program(solver.solver);
  return program != nullptr && program->expanded_counts_raster_tiles && group.kind != Kind::tiles &&
         solver.expanded.count() > 0;
}

std::vector<SummaryLine> lines_of(const RunReport& run, std::size_t group) {
  const GroupStatistics& statistics = run.groups[group];
  std::vector<SummaryLine> lines;
  for (const SolverStatistics& solver : statistics.solvers) {
    SummaryLine line{run, statistics, solver, nullptr, solver.against_baseline.speedup(), {}};
    if (const auto change = run.changes.find({group, lines.size()}); change != run.changes.end()) {
      line.change = &change->second;
      line.speedup = change->second.speedup;
    } else if (solver.solver == statistics.baseline && solver.time_ns.count() > 0) {
      line.speedup = Ratio{1, Interval{1, 1}};
    }
    line.judgement = judge(line);
    lines.push_back(line);
  }
  return lines;
}

std::string_view name_of(Judgement judgement) {
  constexpr std::array<std::string_view, 10> names{
      "baseline", "no pairs", "too few", "near clock", "round trip",
      "check ns", "one pass", "unclear", "faster",     "slower"};
  return names[static_cast<std::size_t>(judgement)];
}

std::string readable_ratio(const Ratio& ratio) {
  const auto spell = [](double value) {
    int decimals = int{value < 100} + int{value < 10};
    for (double bound = 0.1; value < bound && decimals < 7; bound /= 10) ++decimals;
    return fmt::format("{:.{}f}", value, decimals);
  };
  if (!ratio.interval) return spell(ratio.value) + 'x';
  const std::string high =
      ratio.interval->high < 1e4 * ratio.value ? spell(ratio.interval->high) : "∞";
  return fmt::format("{}x ({}-{})", spell(ratio.value), spell(ratio.interval->low), high);
}

std::string summary_csv(const Report& report) {
  std::string text = "run,source,generator,kind,width,height,moves,solver,queries,solved";
  for (const std::string_view measure : {"path_length", "expanded", "time_ns"}) {
    text += fmt::format(",{0}_mean,{0}_median,{0}_p95,{0}_max", measure);
  }
  text += ",stretch,speedup,speedup_low,speedup_high";
  text += report.size() > 1 ? ",against_run,against_solver,paired,changed_paths" : "";
  text += ",failed\n";
  CsvWriter csv(text);
  for (const RunReport& run : report) {
    for (std::size_t group = 0; group < run.groups.size(); ++group) {
      for (const SummaryLine& line : lines_of(run, group)) {
        write_line(line, csv);
        if (line.change != nullptr) {
          csv.text(report.front().name).text(line.change->against);
          csv.number(line.change->paired).number(line.change->changed_paths);
        } else if (report.size() > 1) {
          csv.text(run.name).text(line.group.baseline).raw(",");
        }
        csv.number(line.solver.failed()).end_row();
      }
    }
  }
  return text;
}

Table summary_table(const Report& report) {
  Table table{{{"solver", true},
               {"solved"},
               {"mean length"},
               {"stretch"},
               {"expanded"},
               {"median"},
               {"speed-up (95%)", true},
               {"verdict", true}}};
  const bool with_failed = has_failures(report);
  if (with_failed) table.columns.insert(table.columns.begin() + 2, {"failed"});
  for (const RunReport& run : report) {
    for (std::size_t index = 0; index < run.groups.size(); ++index) {
      const GroupStatistics& group = run.groups[index];
      Table::Section section{
          fmt::format("{}{}, {}", run.name.empty() ? "" : run.name + ": ", group.title(),
                      group.has_shared_maps ? counted(group.queries, "query", "queries")
                                            : counted(group.queries, "maze"))};
      bool has_changes = false;
      for (const SummaryLine& line : lines_of(run, index)) {
        section.rows.push_back(table_row(line, with_failed));
        has_changes |= line.change != nullptr;
      }
      if (has_changes) section.title += ", against " + report.front().name;
      table.sections.push_back(std::move(section));
    }
  }
  return table;
}

}  // namespace mazemill
