// Writes a sentence for each difference that a report shows.
#include "report/findings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "maze/names.hpp"
#include "report/program_findings.hpp"
#include "report/summary_tables.hpp"
#include "report/totals.hpp"
#include "report/trends.hpp"

namespace mazemill {
namespace {

// "1.52x (1.49-1.55) faster", whichever way it goes.
std::string margin_text(const SummaryLine& line) {
  Ratio ratio = line.speedup.value_or(Ratio{});
  if (ratio.value >= 1) return readable_ratio(ratio) + " faster";
  ratio.value = 1 / ratio.value;
  if (ratio.interval) ratio.interval = {1 / ratio.interval->high, 1 / ratio.interval->low};
  return readable_ratio(ratio) + " slower";
}

// A speed-up is of queries alone, so what comes before them is said beside it.
std::string preparation_text(const SummaryLine& line) {
  const SolverStatistics& solver = line.solver;
  if (solver.prepare_ns.count() == 0) return {};
  std::string text =
      " a query, after " + readable_time(solver.prepare_ns.mean()) + " to prepare the map";
  const std::optional<double> queries = payback(solver, *line.group.find(line.group.baseline));
  if (line.change != nullptr || !queries || *queries == 0 || std::isinf(*queries)) return text;
  return fmt::format("{} (which pays after {})", text,
                     counted(std::llround(*queries), "query", "queries"));
}

std::string speed_sentence(std::vector<const SummaryLine*> lines, std::string_view baseline) {
  std::ranges::stable_sort(lines, std::greater{}, [](const SummaryLine* line) {
    return line->speedup.value_or(Ratio{0}).value;
  });
  Sentences decided;
  std::map<Judgement, Sentences> undecided;
  for (const SummaryLine* line : lines) {
    std::string solver = with_failures(line->solver.solver, line->solver.failed());
    if (line->change != nullptr && line->change->failed_before > 0)
      solver +=
          fmt::format(" [{} failed in {}]", with_commas(line->change->failed_before), baseline);
    if (line->judgement >= Judgement::faster) {
      decided.push_back(solver + " is " + margin_text(*line) + preparation_text(*line));
    } else if (line->speedup) {
      undecided[line->judgement].push_back(
          fmt::format("{} (ratio {:.2f})", solver, line->speedup->value));
    } else {
      undecided[line->judgement].push_back(solver);
    }
  }
  Sentences clauses;
  if (!decided.empty()) clauses.push_back(listed(decided));
  for (const auto& [judgement, solvers] : undecided) {
    clauses.push_back(fmt::format("no winner is named for {}, since {}", listed(solvers),
                                  reason_for_no_winner(judgement)));
  }
  return fmt::format("against {}, {}", baseline, fmt::join(clauses, "; "));
}

std::string means_sentence(const std::vector<SummaryLine>& lines) {
  Sentences clauses;
  for (const auto& [measure, name] : {std::pair(&SolverStatistics::expanded, "cells expanded"),
                                      std::pair(&SolverStatistics::peak_frontier, "peak frontier"),
                                      std::pair(&SolverStatistics::path_length, "path length")}) {
    Sentences means;
    for (const SummaryLine& line : lines) {
      const Distribution& values = line.solver.*measure;
      const bool is_in_tiles = measure == &SolverStatistics::expanded && line.counts_raster_tiles();
      if (values.count() == 0) continue;
      means.push_back(phrase(
          {readable_number(values.mean()), is_in_tiles ? "tiles" : "", "for", line.solver.solver}));
    }
    if (!means.empty()) clauses.push_back(fmt::format("{}, {}", name, listed(means)));
  }
  return clauses.empty() ? "" : fmt::format("on average: {}", fmt::join(clauses, "; "));
}

Sentences remarks_on_answers(const GroupStatistics& group) {
  Sentences remarks;
  if (group.without_path > 0) {
    remarks.push_back(fmt::format("{} of {} had no path", with_commas(group.without_path),
                                  with_commas(group.queries)));
  }
  Sentences references;
  for (const SolverStatistics& solver : group.solvers) {
    for (const auto& [status, did] :
         {std::pair(Status::gave_up, "gave up on"),
          std::pair(Status::invalid, "gave an invalid answer to"),
          std::pair(Status::timeout, "timed out on"), std::pair(Status::crashed, "crashed on")}) {
      if (solver.count(status) == 0) continue;
      remarks.push_back(fmt::format("{} {} {} of {}", solver.solver, did,
                                    with_commas(solver.count(status)),
                                    with_commas(solver.queries)));
    }
    if (solver.with_reference == 0) continue;
    references.push_back(fmt::format("{} of {} for {}", with_commas(solver.off_reference),
                                     with_commas(solver.with_reference), solver.solver));
  }
  if (const std::uint64_t bad = group.solvers.front().count(Status::bad_query)) {
    remarks.push_back(counted(bad, "query", "queries") + " had an end that is blocked or outside");
  }
  if (!references.empty())
    remarks.push_back("rows that differ from the reference cost: " + listed(references));
  return remarks;
}

Sentences group_findings(const Report& report, const RunReport& run, std::size_t index) {
  const GroupStatistics& group = run.groups[index];
  const std::vector<SummaryLine> lines = lines_of(run, index);
  std::vector<const SummaryLine*> within;
  std::vector<const SummaryLine*> between;
  Sentences longer;
  Sentences changed;
  bool has_other_goals = false;
  for (const SummaryLine& line : lines) {
    const SolverStatistics& solver = line.solver;
    if (line.change != nullptr) {
      between.push_back(&line);
      if (line.change->changed_paths > 0) {
        changed.push_back(fmt::format("{} of {} for {}", with_commas(line.change->changed_paths),
                                      with_commas(line.change->paired), solver.solver));
        if (const std::uint64_t goals = line.change->changed_goals)
          changed.back() += fmt::format(" ({} to another goal)", with_commas(goals));
        has_other_goals |= line.change->changed_goals > 0;
      }
    } else if (solver.solver != group.baseline) {
      within.push_back(&line);
    }
    if (solver.stretch.mean() > 1.005) {
      longer.push_back(fmt::format("{:.2f} for {} ({:.2f} at worst)", solver.stretch.mean(),
                                   solver.solver, solver.worst_stretch));
    }
  }
  Sentences found;
  if (!within.empty())
    found.push_back(speed_sentence(
        within, with_failures(group.baseline, group.find(group.baseline)->failed())));
  if (!between.empty()) {
    found.push_back(speed_sentence(between, report.front().name));
    const char* what =
        has_other_goals ? "path lengths or goals changed: " : "path lengths changed: ";
    found.push_back(changed.empty() ? "no path length changed" : what + listed(changed));
  }
  if (std::string means = means_sentence(lines); !means.empty()) found.push_back(std::move(means));
  if (!longer.empty())
    found.push_back("a path's cost over the best is on average " + listed(longer));
  std::ranges::move(remarks_on_answers(group), std::back_inserter(found));
  return found;
}

void add_equal_paths(const RunReport& run, Sentences& found) {
  Sentences perfect;
  std::set<std::string_view> seen;
  for (const GroupStatistics& group : run.groups) {
    if (group.solvers.size() > 1 && group.with_unequal_paths == 0 &&
        seen.insert(group.generator).second && run.is_perfect(group)) {
      perfect.push_back(run.generators.at(group.generator).label);
    }
  }
  if (perfect.empty()) return;
  found.push_back(
      fmt::format("{} mazes are perfect: one path joins any two cells, so every solver's "
                  "path is equal and only time and work can differ",
                  listed(perfect)));
}

void add_growth(const RunReport& run, Sentences& found) {
  std::map<std::string, Sentences> by_generator;
  for (const auto& [generator, solver, exponent, failed, is_firm] : growths_of(run))
    by_generator[generator].push_back(
        fmt::format("{:.2f} for {}", exponent, with_failures(solver, failed)));
  for (const auto& [generator, exponents] : by_generator) {
    found.push_back(fmt::format("{}: median time grows as cells^k, with a growth exponent k of {}",
                                generator, listed(exponents)));
  }
}

// Of the sizes, only the largest is put in words. The table has them all.
void add_generation(const RunReport& run, Sentences& found) {
  std::vector<const GroupStatistics*> timed;
  for (const GroupStatistics& group : run.groups) {
    if (group.generate_ns.count() == 0 || !group.size) continue;
    if (!timed.empty() && group.size->cells() > timed[0]->size.value_or(Size{}).cells())
      timed.clear();
    if (timed.empty() || group.size == timed[0]->size) timed.push_back(&group);
  }
  if (timed.size() < 2) return;
  const auto median = [](const GroupStatistics* group) {
    return std::max(group->generate_ns.median(), 1.0);
  };
  const auto [least, most] = std::ranges::minmax(timed, {}, median);
  found.push_back(fmt::format(
      "generating a {} maze takes from {} ({}) to {} ({}) in the median, {:.1f} "
      "times as long",
      name_of(least->size.value_or(Size{})), readable_time(median(least)), least->generator,
      readable_time(median(most)), most->generator, median(most) / median(least)));
}

}  // namespace

void sum_up(const Report& report, SolveTotals& totals) {
  const RunReport& run = report.front();
  totals.summary_csv = summary_csv(report);
  if (run.groups.empty()) return;
  totals.table = summary_table(report).as_text();
  for (const Table& table : {totals_table(report), program_table(report)}) {
    if (!table.sections.empty()) totals.table += '\n' + table.as_text();
  }
  for (const GroupStatistics& group : run.groups) {
    for (const std::string& remark : remarks_on_answers(group))
      totals.remarks.push_back(fmt::format("{}: {}.", group.title(), remark));
  }
  for (const std::string& remark : remarks_on_programs(run)) totals.remarks.push_back(remark + '.');
}

Findings findings_of(const Report& report) {
  Findings all;
  for (const RunReport& run : report) {
    for (std::size_t group = 0; group < run.groups.size(); ++group) {
      Sentences found = group_findings(report, run, group);
      for (std::string& finding : found) finding += '.';
      all.groups.push_back({run.prefix() + run.groups[group].title(), std::move(found)});
    }
    Sentences found;
    if (&run != report.data() && run.changes.empty()) {
      found.push_back("no maze was solved in " + report.front().name +
                      " too, so the two are not compared");
    }
    std::ranges::move(remarks_on_programs(run), std::back_inserter(found));
    add_equal_paths(run, found);
    add_growth(run, found);
    add_generation(run, found);
    for (const std::string& finding : found) all.general.push_back(run.prefix() + finding + '.');
  }
  return all;
}

Sentences Findings::in_one_list() const {
  Sentences all;
  for (const auto& [title, found] : groups) {
    for (const std::string& finding : found) all.push_back(fmt::format("{}: {}", title, finding));
  }
  all.insert(all.end(), general.begin(), general.end());
  return all;
}

}  // namespace mazemill
