// Sets the findings on each measure out as a row or two.
#include "report/opening.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "report/totals.hpp"
#include "report/wording.hpp"

namespace mazemill {
namespace {

using Rows = std::vector<Sentences>;

Findings found_on(const Findings& findings, const RunReport& run, Measure measure, Ending ending) {
  Findings found;
  std::ranges::copy_if(findings, std::back_inserter(found), [&](const Finding& one) {
    return one.run == &run && one.measure == measure && one.ending == ending;
  });
  return found;
}

std::string in_brackets(const Finding& doubt) { return fmt::format("({})", name_of(doubt.doubt)); }

std::string lack_of_lead(const Findings& found) {
  if (const auto level = std::ranges::find(found, Finding::level, &Finding::kind);
      level != found.end())
    return level->sum(&Grounds::count) == 0 ? "all alike" : "none clearly";
  const auto doubt = std::ranges::find(found, Finding::not_compared, &Finding::kind);
  return doubt == found.end() ? "-" : in_brackets(*doubt);
}

// The solvers that lead in the most groups, and then any quite other ones that lead elsewhere.
Rows leads_in(const Findings& found, Measure measure, Ending ending) {
  constexpr std::size_t most_letters = 30;  // so that a row fits a terminal
  const std::size_t most_rows = ending == Ending::path && measure <= Measure::work ? 2 : 1;
  Rows rows;
  Sentences leaders;
  std::size_t groups = 0;
  for (const Finding& lead : found) {
    if (lead.kind != Finding::lead ||
        (rows.size() >= most_rows && (rows.size() > 1 || lead.grounds.size() < groups)) ||
        std::ranges::find_first_of(lead.solvers, leaders) != lead.solvers.end())
      continue;
    leaders = lead.solvers;
    groups = lead.grounds.size();
    const std::string& next = lead.grounds.front().solver;
    const bool has_one_next =
        std::ranges::count(lead.grounds, next, &Grounds::solver) == std::ssize(lead.grounds);
    rows.push_back({listed(leaders, listed(leaders, 3).size() > most_letters ? 2 : 3),
                    from_to(lead.range(), readable_factor) + " times",
                    has_one_next ? next : "runner-up", where_found(lead)});
  }
  const bool has_no_paths =
      !found.empty() && std::ranges::all_of(found[0].run->groups, [](const GroupStatistics& group) {
        return group.without_path == group.queries;
      });
  if (rows.empty() && (ending == Ending::path || has_no_paths))
    rows.push_back({lack_of_lead(found), "", "", ""});
  return rows;
}

Rows changes_in(const Findings& found, Measure measure, Ending ending) {
  constexpr std::size_t most_rows = 4;
  Rows rows;
  Sentences others;
  for (const Finding& change : found) {
    if (change.kind == Finding::machine)
      rows.push_back(
          {listed(change.subjects(), 3), "changed with the machine", where_found(change)});
    if (change.kind == Finding::unsteady)
      rows.push_back({change.solvers.front(), "perhaps " + change_in(measure, change.range()),
                      where_found(change)});
    if (change.kind != Finding::worse && change.kind != Finding::better) continue;
    std::string amount = change_in(measure, change.range());
    if (measure == Measure::cost)
      amount = fmt::format("{} of {} paths, {}", with_commas(change.sum(&Grounds::count)),
                           with_commas(change.sum(&Grounds::pairs)), amount);
    rows.size() < most_rows ? rows.push_back({change.solvers.front(), amount, where_found(change)})
                            : others.push_back(change.solvers.front());
  }
  if (!others.empty()) rows.push_back({listed(others, 3), "changed too", ""});
  if (ending == Ending::no_path) return rows;
  if (rows.empty() && std::ranges::count(found, Finding::same, &Finding::kind) > 0)
    rows.push_back({"", measure == Measure::time ? "no clear change" : "no change", ""});
  for (const Finding& doubt : found) {
    if (doubt.kind == Finding::not_compared)
      rows.push_back({listed(doubt.subjects(), 3), in_brackets(doubt), where_found(doubt)});
  }
  if (rows.empty()) rows.push_back({"", "-", ""});
  return rows;
}

Rows queries_changed_in(const Findings& findings, const RunReport& run) {
  static const std::map<Finding::Kind, std::string_view> words{
      {Finding::lost, "lost"},
      {Finding::missing_solver, "missing"},
      {Finding::missing_queries, "missing"},
      {Finding::gained, "gained"}};
  Rows rows;
  for (const Finding& one : findings) {
    if (one.run != &run || !words.contains(one.kind)) continue;
    rows.push_back({rows.empty() ? "answers" : "", listed(one.subjects(), 3),
                    phrase({from_to(one.counts_by_solver(), readable_number), words.at(one.kind)}),
                    one.solvers.empty() ? "" : where_found(one)});
  }
  return rows;
}

}  // namespace

Table opening_table(const Findings& findings, const Report& report) {
  const bool is_one_run = report.size() == 1;
  if (is_one_run && report.front().solvers.size() == 1) return totals_table(report, true);
  Table table{{{"measure", true}, {"solver", true}, {"change", true}, {"where", true}}, {}, "runs"};
  if (is_one_run)
    table.columns = {
        {"measure", true}, {"best", true}, {"by", true}, {"against", true}, {"where", true}};
  for (const RunReport& run : std::span(report).subspan(is_one_run ? 0 : 1)) {
    Table::Section section{
        is_one_run ? "" : fmt::format("{} against {}", run.label, report.front().label),
        queries_changed_in(findings, run)};
    for (const Ending ending : all_endings) {
      for (const Measure measure : all_measures) {
        std::string name =
            fmt::format("{}{}", name_of(measure), ending == Ending::path ? "" : ", no path");
        for (Sentences& row : (is_one_run ? leads_in : changes_in)(
                 found_on(findings, run, measure, ending), measure, ending)) {
          row.insert(row.begin(), std::exchange(name, ""));
          section.rows.push_back(std::move(row));
        }
      }
    }
    table.sections.push_back(std::move(section));
  }
  table.drop_blank_columns();
  return table;
}

}  // namespace mazemill
