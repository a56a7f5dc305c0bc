// Chooses what is said first, and adds what the reader must be warned of.
#include "report/conclusions.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "report/changes.hpp"
#include "report/disturbance.hpp"
#include "report/totals.hpp"
#include "report/trends.hpp"
#include "report/winners.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_conclusions = 8;

// For a run in which there is nothing to compare.
Sentences overview_of(const RunReport& run) {
  std::vector<std::pair<const GroupStatistics*, const SolverStatistics*>> timed;
  for (const GroupStatistics& group : run.groups) {
    for (const SolverStatistics& solver : group.solvers) {
      if (solver.time_ns.count() > 0) timed.emplace_back(&group, &solver);
    }
  }
  if (timed.empty()) return {"Nothing was solved"};
  const auto [least, most] =
      std::ranges::minmax(timed, {}, [](const auto& one) { return one.second->time_ns.median(); });
  const auto spell = [](const auto& one) {
    return fmt::format("{} on {}", readable_time(one.second->time_ns.median()), one.first->title());
  };
  const SolverStatistics& slowest = *most.second;
  const std::string speed = least.second->solver != slowest.solver || least == most
                                ? fmt::format("{} takes a median of {}", slowest.label, spell(most))
                                : fmt::format("The median time of {} runs from {} to {}",
                                              slowest.label, spell(least), spell(most));
  Sentences work;
  if (slowest.expanded.count() > 0) {
    work.push_back(fmt::format("expands {} {}", readable_number(slowest.expanded.mean()),
                               run.counts_raster_tiles(*most.first, slowest) ? "tiles" : "cells"));
  }
  if (slowest.peak_frontier.count() > 0)
    work.push_back(fmt::format("holds up to {} entries in its frontier",
                               readable_number(slowest.peak_frontier.mean())));
  work.push_back(
      fmt::format("finds a path of {} moves", readable_number(slowest.path_length.mean())));
  return {speed, fmt::format("On {}, on average, it {}", most.first->title(), listed(work))};
}

std::string payback_in_words(const std::vector<double>& queries, const std::string& other) {
  std::vector<double> finite;
  std::ranges::copy_if(queries, std::back_inserter(finite),
                       [](double one) { return std::isfinite(one); });
  if (finite.empty()) return "which never pays against " + other;
  const auto [least, most] = std::ranges::minmax(finite);
  const std::string count = counted(std::llround(std::max(most, 1.0)), "query", "queries");
  std::string text = fmt::format("which pays against {} after {}", other,
                                 std::max(least, 1.0) >= most
                                     ? count
                                     : readable_number(std::max(least, 1.0)) + " to " + count);
  if (finite.size() < queries.size())
    text += ", but never " + in_groups(queries.size() - finite.size(), queries.size());
  return text;
}

// Of the solver that prepares for longest, held against the baseline or else the next in line.
std::string preparation_in(const RunReport& run) {
  const std::vector<SolverTotal> totals = totals_of(run);
  const SolverTotal& longest = *std::ranges::max_element(totals, {}, &SolverTotal::prepare_ns);
  if (!longest.prepare_ns) {
    return std::ranges::none_of(run.groups, &GroupStatistics::has_shared_maps)
               ? ""
               : "The times leave out preparing each map, which only the run's run.json tells";
  }
  std::vector<double> times_ns;
  std::vector<double> paybacks;
  std::string other;
  for (const GroupStatistics& group : run.groups) {
    const SolverStatistics* solver = group.find(longest.solver);
    if (solver == nullptr || solver->prepare_ns.count() == 0) continue;
    times_ns.push_back(solver->prepare_ns.mean());
    const SolverStatistics* rival = group.find(group.baseline);
    if (rival == solver)
      rival = solver == &group.solvers.back() ? &group.solvers.front() : solver + 1;
    const std::optional<double> queries = payback(*solver, *rival);
    if (rival == solver || !queries || (solver->solver == group.baseline && std::isinf(*queries)))
      continue;
    paybacks.push_back(*queries);
    other = rival->label;
  }
  const auto [least, most] = std::ranges::minmax(times_ns);
  std::string text =
      fmt::format("{} first prepares a map for {}{}", run.solvers.at(longest.solver).label,
                  least == most ? "" : readable_time(least) + " to ", readable_time(most));
  return paybacks.empty() ? text : text + ", " + payback_in_words(paybacks, other);
}

void add_caveats(const RunReport& run, Sentences& caveats) {
  std::uint64_t queries = 0;
  std::uint64_t without_path = 0;
  std::map<std::string, std::uint64_t> failed;
  std::map<std::string, std::uint64_t> gave_up;
  for (const GroupStatistics& group : run.groups) {
    queries += group.queries;
    without_path += group.without_path;
    for (const SolverStatistics& solver : group.solvers) {
      if (solver.failed() > 0) failed[solver.label] += solver.failed();
      if (solver.count(Status::gave_up) > 0) gave_up[solver.label] += solver.count(Status::gave_up);
    }
  }
  Sentences left_out;
  if (without_path > 0) left_out.push_back(with_commas(without_path) + " had no path");
  for (const auto& [counts, did] : {std::pair(&failed, "failed"), std::pair(&gave_up, "gave up")}) {
    for (const auto& [solver, count] : *counts)
      left_out.push_back(fmt::format("{} {} on {}", solver, did, with_commas(count)));
  }
  const std::string in_run = run.name.empty() ? "" : " in " + run.name;
  if (!left_out.empty()) {
    caveats.push_back(
        fmt::format("of {}{}, {}, and a solver's figures are only of those that it solved",
                    counted(queries, "query", "queries"), in_run, listed(left_out, 4)));
  }
  if (run.disturbed > Disturbance::tolerated) {
    caveats.push_back(fmt::format(
        "the machine was busy{}, and solvers waited for a core for {} of their wall time", in_run,
        percent(*run.disturbed)));
  }
}

std::string caveats_of(const Report& report) {
  Sentences caveats;
  for (const RunReport& run : report) add_caveats(run, caveats);
  if (caveats.empty()) return {};
  std::string text = fmt::to_string(fmt::join(caveats, "; "));
  text.front() += 'A' - 'a';
  return text;
}

// Who wins takes up to six of the eight, so the trends that a sweep asks about come next.
Sentences about(const RunReport& run) {
  Sentences said = winners_of(run);
  const bool has_contest = !said.empty();
  if (!has_contest) said = overview_of(run);
  said.insert(has_contest ? said.end() : said.begin(),
              {trend_of_swept_solver(run), trend_of_paths(run)});
  said.insert(said.end(), {trend_of_swept_generator(run), trend_with_size(run)});
  std::erase(said, "");
  return said;
}

}  // namespace

Sentences conclusions_of(const Report& report) {
  Sentences said;
  for (const RunReport& later : std::span(report).subspan(1))
    std::ranges::move(changes_in(later, report.front()), std::back_inserter(said));
  const RunReport& last = report.back();
  for (const std::string& sentence : about(last)) said.push_back(last.prefix() + sentence);

  Sentences warnings{preparation_in(last), caveats_of(report)};
  std::erase(warnings, "");
  said.resize(std::min(said.size(), most_conclusions - warnings.size()));
  said.insert(said.end(), warnings.begin(), warnings.end());
  for (std::string& sentence : said) sentence += '.';
  return said;
}

}  // namespace mazemill
