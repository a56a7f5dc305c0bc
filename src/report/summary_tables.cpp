// Spells each group's figures as rows of tables.
#include "report/summary_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "maze/names.hpp"
#include "report/program_table.hpp"
#include "report/sentences.hpp"
#include "report/summary_csv.hpp"
#include "report/totals.hpp"
#include "report/trends.hpp"

namespace mazemill {
namespace {

std::string mean_of(const auto& values) {
  return values.count() == 0 ? "-" : readable_number(values.mean());
}

std::string median_of(const Distribution& times) {
  return times.count() == 0 ? "-" : readable_time(times.median());
}

std::string payback_of(const SummaryLine& line) {
  const SolverStatistics& baseline = *line.group.find(line.group.baseline);
  const std::optional<double> queries = payback(line.solver, baseline);
  if (!queries || &baseline == &line.solver) return {};
  if (std::isinf(*queries))
    return line.solver.prepare_ns.mean() > baseline.prepare_ns.mean() ? "never" : "";
  return counted(std::llround(std::max(*queries, 1.0)), "query", "queries");
}

// A cell that is empty in every row takes its column with it.
Sentences summary_row(const SummaryLine& line, Ending ending, bool has_failures,
                      const std::set<std::string>& counts) {
  const SolverStatistics& solver = line.solver;
  const Figures& figures = solver.on(ending);
  const auto of_paths = [&](bool is_shown, std::string text) {
    return is_shown && ending == Ending::path ? std::move(text) : "";
  };
  Sentences row{
      solver.label,
      with_commas(solver.answered(ending)),
      of_paths(has_failures, with_commas(solver.failed())),
      of_paths(true, mean_of(solver.path_length)),
      of_paths(line.group.has_costs(), mean_of(solver.path_cost)),
      of_paths(true, solver.stretch.count() > 0 ? readable_stretch(solver.stretch.mean()) : "-"),
      of_paths(solver.worst_stretch > unseen_stretch, readable_stretch(solver.worst_stretch)),
      mean_of(figures.expanded) +
          (line.counts_raster_tiles() && figures.expanded.count() > 0 ? " tiles" : ""),
      mean_of(figures.peak_frontier)};
  for (const std::string& name : counts)
    row.push_back(
        of_paths(true, solver.counts.contains(name) ? mean_of(solver.counts.at(name)) : "-"));
  row.insert(
      row.end(),
      {median_of(figures.time_ns),
       of_paths(solver.prepare_ns.count() > 0, readable_time(solver.prepare_ns.mean())),
       of_paths(true, payback_of(line)),
       line.speedup && line.judgement != Judgement::baseline ? readable_ratio(*line.speedup) : "-",
       std::string(figures.time_ns.count() > 0 ? name_of(line.judgement) : "")});
  return row;
}

bool has_failures(const RunReport& run) {
  return std::ranges::any_of(run.groups, [](const GroupStatistics& group) {
    return std::ranges::any_of(group.solvers, &SolverStatistics::failed);
  });
}

void add_sweep(const std::vector<const GroupStatistics*>& sizes, const Table& table,
               std::vector<Sentences>& rows) {
  const auto add_row = [&](std::string title, std::string share, auto cell_of) {
    Sentences& row = rows.emplace_back(Sentences{std::move(title), std::move(share)});
    for (const Table::Column& solver : std::span(table.columns).subspan(2))
      row.push_back(cell_of(solver.heading));
  };
  for (const GroupStatistics* group : sizes) {
    add_row(group->title, percent(share_with_path(group)), [&](const std::string& label) {
      const auto solver = std::ranges::find(group->solvers, label, &SolverStatistics::label);
      return solver == group->solvers.end() || group->is_partial(*solver)
                 ? "-"
                 : median_of(solver->time_ns);
    });
  }
  const std::map<std::string, double> exponents = growth_exponents(sizes);
  if (exponents.empty()) return;
  add_row("  growth exponent", "", [&](const std::string& label) {
    return exponents.contains(label) ? fmt::format("{:.2f}", exponents.at(label)) : "-";
  });
}

}  // namespace

Table summary_table(const Report& report, Ending ending) {
  const std::set<std::string> counts = counts_in(report);
  Table table{{{"solver", true},
               {ending == Ending::path ? "solved" : "no path"},
               {"failed"},
               {"length"},
               {"cost"},
               {"stretch"},
               {"worst"},
               {"expanded"},
               {"frontier"}}};
  for (const std::string& name : counts) table.columns.push_back({name});
  table.columns.insert(
      table.columns.end(),
      {{"median"}, {"prepare"}, {"pays after"}, {"speed-up (95%)", true}, {"verdict", true}});
  const bool with_failed = std::ranges::any_of(report, has_failures);
  for (const RunReport& run : report) {
    for (const GroupStatistics& group : run.groups) {
      if (ending == Ending::no_path && group.without_path == 0) continue;
      const std::vector<SummaryLine> lines = lines_of(run, group, ending);
      const bool has_changes = std::ranges::any_of(lines, &SummaryLine::is_against_first_run);
      const std::string queries =
          ending == Ending::no_path ? with_commas(group.without_path) + " with no path"
          : group.has_shared_maps   ? counted(group.queries, "query", "queries")
                                    : counted(group.queries, "maze");
      Table::Section section{fmt::format("{}{}, {}{}", run.prefix(), group.title, queries,
                                         has_changes ? ", against " + report.front().label : "")};
      for (const SummaryLine& line : lines) {
        section.rows.push_back(summary_row(line, ending, with_failed, counts));
        if (has_changes && !line.is_against_first_run() && line.speedup &&
            line.judgement != Judgement::baseline)
          section.rows.back().back() +=
              fmt::format(" (against {})", group.find(group.baseline)->label);
      }
      table.sections.push_back(std::move(section));
    }
  }
  table.drop_blank_columns();
  return table;
}

Table sweep_table(const Report& report) {
  Table table{{{"median time", true}, {"has a path"}}, {}, "run"};
  std::set<std::string_view> seen;
  for (const RunReport& run : report) {
    for (const SolverTotal& total : totals_of(run)) {
      if (const std::string& label = run.solvers.at(total.solver).label; seen.insert(label).second)
        table.columns.push_back({label});
    }
  }
  for (const RunReport& run : report) {
    const auto families = families_of(run);
    if (families.size() == run.groups.size() && series_in(run.generators).empty()) continue;
    Table::Section& section = table.sections.emplace_back(Table::Section{run.label});
    for (const std::vector<const GroupStatistics*>& sizes : families)
      add_sweep(sizes, table, section.rows);
    if (std::ranges::any_of(run.groups, &GroupStatistics::without_path)) continue;
    for (Sentences& row : section.rows) row[1].clear();
  }
  table.drop_blank_columns();
  return table;
}

Table generation_table(const Report& report) {
  Table::Section section;
  for (const RunReport& run : report) {
    for (const GroupStatistics& group : run.groups) {
      if (group.generate_ns.count() == 0 || !group.size) continue;
      const double median = group.generate_ns.median();
      section.rows.push_back({run.prefix() + group.family, name_of(*group.size),
                              readable_time(median),
                              readable_number(median / static_cast<double>(group.size->cells()))});
    }
  }
  Table table{{{"generator", true}, {"size"}, {"time to generate"}, {"ns a cell"}}};
  if (!section.rows.empty()) table.sections.push_back(std::move(section));
  return table;
}

void sum_up(RunReport run, SolveTotals& totals) {
  Report report;
  report.push_back(std::move(run));
  label_all(report);
  totals.summary_csv = summary_csv(report);
  if (report.front().groups.empty()) return;
  Table programs = program_table(report);
  totals.remarks = remarks_on(report);
  std::ranges::move(std::exchange(programs.notes, {}), std::back_inserter(totals.remarks));
  totals.table = summary_table(report).as_text();
  for (const Table& table :
       {summary_table(report, Ending::no_path), totals_table(report), programs}) {
    if (!table.sections.empty()) totals.table += '\n' + table.as_text();
  }
}

}  // namespace mazemill
