// Puts each measure's contest into a sentence or two.
#include "report/winners.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "report/standings.hpp"
#include "report/totals.hpp"
#include "report/whereabouts.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_leads = 3;
constexpr double no_stretch = 1 + 1e-9;

std::string where(const RunReport& run, const std::vector<Standing>& standings) {
  Groups groups;
  for (const Standing& standing : standings) groups.push_back(standing.group);
  return whereabouts(run, groups);
}

// "on wilson at 64x64", unless there is no other.
std::string on(const RunReport& run, const GroupStatistics& group) {
  return run.groups.size() > 1 ? whereabouts(run, {&group}) : "";
}

std::string name_in(const std::vector<Standing>& standings, const std::string& solver) {
  std::uint64_t failed = 0;
  for (const Standing& standing : standings) failed += standing.group->find(solver)->failed();
  return with_failures(solver, failed);
}

// "bfs is", "bfs and dfs are"
std::string subject(const Lead& lead, std::string_view does, std::string_view they_do) {
  Sentences names;
  for (const std::string& solver : lead.solvers) names.push_back(name_in(lead.standings, solver));
  return phrase({listed(names, 3), names.size() == 1 ? does : they_do});
}

// The count, and the names too where they are short.
std::string extent(const RunReport& run, const Lead& lead, const Contest& contest) {
  std::string count = in_groups(lead.standings.size(), contest.groups);
  if (lead.standings.size() == run.groups.size()) return count;
  const std::string names = where(run, lead.standings);
  return names.size() > 44 && lead.standings.size() > 1 ? count : names;
}

std::string speed_of(const Lead& lead) {
  const auto margin = [](const Standing& one) { return one.margin_over(one.runner_up()); };
  const auto [least, most] = std::ranges::minmax_element(lead.standings, {}, margin);
  const std::string& rival = most->runner_up().solver->solver;
  const bool has_one_rival = std::ranges::all_of(
      lead.standings, [&](const Standing& one) { return one.runner_up().solver->solver == rival; });
  return fmt::format("{} as fast as {}", times(margin(*least), margin(*most)),
                     has_one_rival ? name_in(lead.standings, rival) : "the next");
}

std::string why_undecided(const std::vector<Standing>& standings) {
  const std::optional<Judgement> doubt = standings.front().doubt;
  if (!doubt || std::ranges::count(standings, doubt, &Standing::doubt) < std::ssize(standings))
    return {};
  return fmt::format(", since {}", reason_for_no_winner(*doubt));
}

std::size_t groups_of_later_leads(const Contest& contest, std::size_t first) {
  std::size_t groups = 0;
  for (std::size_t i = first; i < contest.leads.size(); ++i)
    groups += contest.leads[i].standings.size();
  return groups;
}

void add_speed(const RunReport& run, const Contest& contest, Sentences& said) {
  if (contest.leads.empty()) {
    if (contest.groups > 0)
      said.push_back("No solver is clearly the fastest" + why_undecided(contest.undecided));
    return;
  }
  const Lead& first = contest.leads.front();
  const bool is_by_query = std::ranges::any_of(run.groups, &GroupStatistics::has_shared_maps);
  said.push_back(fmt::format("{}, {}",
                             phrase({subject(first, "is", "are"), "the fastest",
                                     is_by_query ? "at a query" : "", extent(run, first, contest)}),
                             speed_of(first)));

  Sentences changes;
  for (std::size_t i = 1; i < std::min(contest.leads.size(), most_leads); ++i) {
    const Lead& lead = contest.leads[i];
    changes.push_back(fmt::format("{} {}, {}", subject(lead, "leads", "lead"),
                                  where(run, lead.standings), speed_of(lead)));
  }
  if (const std::size_t rest = groups_of_later_leads(contest, most_leads))
    changes.push_back(fmt::format("the lead differs in {}", counted(rest, "more group")));
  if (!contest.undecided.empty())
    changes.push_back("none clearly leads " + where(run, contest.undecided) +
                      why_undecided(contest.undecided));
  if (!changes.empty()) said.push_back(fmt::format("But {}", fmt::join(changes, "; ")));
}

// A lead in time is the product of one in cells expanded and one in the time that each takes.
struct Cause {
  enum Kind : std::uint8_t { less_work, both, cheaper_steps };

  const Standing* standing;
  Kind kind;
};

std::optional<Cause> cause_in(const RunReport& run, const Standing& standing) {
  const SolverStatistics& winner = *standing.ranks.front().solver;
  const SolverStatistics& rival = *standing.runner_up().solver;
  for (const SolverStatistics* solver : {&winner, &rival}) {
    if (solver->expanded.max() == 0 || run.counts_raster_tiles(*standing.group, *solver))
      return std::nullopt;
  }
  const double whole = std::log(rival.time_ns.mean() / winner.time_ns.mean());
  if (whole <= 0) return std::nullopt;  // the means tell another story than the pairs do
  const double by_work = std::log(rival.expanded.mean() / winner.expanded.mean()) / whole;
  return Cause{&standing, by_work > 0.75   ? Cause::less_work
                          : by_work > 0.25 ? Cause::both
                                           : Cause::cheaper_steps};
}

// The commonest cause, shown on the group where the lead is widest.
std::string cause_of(const RunReport& run, const Lead& lead) {
  std::array<std::vector<const Standing*>, 3> by_kind;
  std::size_t known = 0;
  for (const Standing& standing : lead.standings) {
    const std::optional<Cause> cause = cause_in(run, standing);
    if (cause) by_kind[cause->kind].push_back(cause->standing);
    known += static_cast<std::size_t>(cause.has_value());
  }
  if (known == 0) return {};
  const auto* commonest = std::ranges::max_element(by_kind, {}, std::ranges::size);
  const Standing& shown = *std::ranges::max(
      *commonest, {}, [](const Standing* one) { return one->margin_over(one->runner_up()); });
  const SolverStatistics& winner = *shown.ranks.front().solver;
  const SolverStatistics& rival = *shown.runner_up().solver;
  constexpr std::array causes{"doing less work", "both less work and cheaper steps",
                              "cheaper steps"};
  return fmt::format("{} wins {}by {} ({} cells at {} each, against {} at {} for {})",
                     winner.solver, commonest->size() < known ? "mostly " : "",
                     causes[commonest - by_kind.data()], readable_number(winner.expanded.mean()),
                     readable_step(winner.step_ns()), readable_number(rival.expanded.mean()),
                     readable_step(rival.step_ns()), phrase({rival.solver, on(run, *shown.group)}));
}

void add_causes(const RunReport& run, const Contest& contest, Sentences& said) {
  Sentences causes;
  for (std::size_t i = 0; i < std::min<std::size_t>(contest.leads.size(), 2); ++i) {
    if (i > 0 && std::ranges::count(contest.leads[i].solvers, contest.leads[0].solvers[0]) > 0)
      break;
    if (std::string cause = cause_of(run, contest.leads[i]); !cause.empty())
      causes.push_back(std::move(cause));
  }
  if (!causes.empty()) said.push_back(fmt::to_string(fmt::join(causes, "; ")));
}

struct CountWords {
  std::string_view does;
  std::string_view they_do;
  std::string_view least;
  std::string_view unit;
  std::string_view alike;
};

// The gap is to the worst solver, on the group where it is widest.
std::string gap_of(const RunReport& run, const Lead& lead, std::string_view unit) {
  const Standing& widest = *std::ranges::max_element(
      lead.standings, {}, [](const Standing& one) { return one.margin_over(one.ranks.back()); });
  return phrase({readable_number(widest.ranks.front().value), unit, "against",
                 readable_number(widest.ranks.back().value), "for",
                 widest.ranks.back().solver->solver,
                 lead.standings.size() > 1 ? on(run, *widest.group) : ""});
}

void add_count(const RunReport& run, Measure measure, const CountWords& words, Sentences& said) {
  const Contest contest = contest_on(measure, run);
  if (contest.leads.empty()) {
    if (contest.groups > 0) said.emplace_back(words.alike);
    return;
  }
  const Lead& first = contest.leads.front();
  std::string text = fmt::format(
      "{} ({}{})",
      phrase({subject(first, words.does, words.they_do), words.least, extent(run, first, contest)}),
      first.standings.size() > 1 ? "at the widest, " : "", gap_of(run, first, words.unit));
  if (contest.leads.size() > 1) {
    const Lead& second = contest.leads[1];
    text += fmt::format("; {} {}", subject(second, "does", "do"), extent(run, second, contest));
  }
  if (const std::size_t rest = groups_of_later_leads(contest, 2))
    text += fmt::format(", and the lead differs in {} more", with_commas(rest));
  said.push_back(text);
}

std::string longer_paths(const RunReport& run, const SolverTotal& total) {
  const GroupStatistics* worst = nullptr;
  Groups as_short;
  double most = 0;
  for (const GroupStatistics& group : run.groups) {
    const SolverStatistics* solver = group.find(total.solver);
    if (solver == nullptr || solver->stretch.count() == 0 || group.moves != total.moves) continue;
    if (solver->worst_stretch <= no_stretch) as_short.push_back(&group);
    if (solver->stretch.mean() > most)
      std::tie(worst, most) = std::pair(&group, solver->stretch.mean());
  }
  std::string text =
      fmt::format("those of {} average {} and reach {}", total.solver,
                  phrase({run.groups.size() > 1 ? "up to" : "", times(most), "as long",
                          run.groups.size() > 1 ? '(' + on(run, *worst) + ')' : ""}),
                  times(total.worst_stretch));
  if (as_short.empty()) return text;
  const std::string names = whereabouts(run, as_short);
  return text + ", but are as short " +
         (names.size() > 44 ? in_groups(as_short.size(), run.groups.size()) : names);
}

// Stretch is paired by its nature, so it tells more than mean lengths do.
bool add_stretch(const RunReport& run, Sentences& said) {
  std::vector<SolverTotal> totals = totals_of(run);
  std::erase_if(totals, [](const SolverTotal& total) { return !total.stretch; });
  if (totals.size() < 2) return false;
  const auto inexact = std::ranges::stable_partition(
      totals, [](const SolverTotal& total) { return total.worst_stretch <= no_stretch; });
  if (inexact.empty()) {
    const bool are_perfect = std::ranges::all_of(
        run.groups, [&](const GroupStatistics& group) { return run.is_perfect(group); });
    said.emplace_back(are_perfect
                          ? "Every path is as short as can be, since a perfect maze has only one"
                          : "Every path that was found is a shortest one");
    return true;
  }
  Sentences exact;
  std::transform(totals.begin(), inexact.begin(), std::back_inserter(exact),
                 std::mem_fn(&SolverTotal::solver));
  const auto [best, worst] = std::ranges::minmax_element(inexact, {}, &SolverTotal::stretch);
  said.push_back(fmt::format("{} the shortest paths; {}",
                             exact.empty()
                                 ? best->solver + " comes nearest to"
                                 : listed(exact, 3) + (exact.size() == 1 ? " finds" : " find"),
                             longer_paths(run, *worst)));
  return true;
}

}  // namespace

Sentences winners_of(const RunReport& run) {
  Sentences said;
  const Contest race = contest_on(Measure::time, run);
  add_speed(run, race, said);
  add_causes(run, race, said);
  add_count(run, Measure::expanded,
            {"expands", "expand", "the fewest cells", "",
             "No solver clearly expands fewer cells than the others"},
            said);
  add_count(run, Measure::frontier,
            {"holds", "hold", "the smallest frontier", "entries",
             "No solver clearly holds a smaller frontier than the others"},
            said);
  if (!add_stretch(run, said)) {
    add_count(run, Measure::length,
              {"finds", "find", "the shortest paths", "moves",
               "No solver clearly finds shorter paths than the others"},
              said);
  }
  return said;
}

}  // namespace mazemill
