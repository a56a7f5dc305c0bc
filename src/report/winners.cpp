// Puts each measure's contest into a sentence or two.
#include "report/winners.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "report/causes.hpp"
#include "report/standings.hpp"
#include "report/whereabouts.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_leads = 3;
constexpr std::size_t longest_names = 44;  // past that, groups are counted instead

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
  std::uint64_t gave_up = 0;
  for (const Standing& standing : standings) {
    failed += standing.group->find(solver)->failed();
    gave_up += standing.group->find(solver)->count(Status::gave_up);
  }
  return phrase({with_failures(standings.front().group->find(solver)->label, failed),
                 gave_up > 0 ? fmt::format("[gave up on {}]", with_commas(gave_up)) : ""});
}

// "bfs is", "bfs and dfs are"
std::string subject(const Lead& lead, std::string_view does, std::string_view they_do) {
  Sentences names;
  for (const std::string& solver : lead.solvers) names.push_back(name_in(lead.standings, solver));
  return phrase({listed(names, 3), names.size() == 1 ? does : they_do});
}

bool share_a_solver(const Lead& one, const Lead& other) {
  return std::ranges::find_first_of(one.solvers, other.solvers) != one.solvers.end();
}

std::string extent(const RunReport& run, const Lead& lead, const Contest& contest) {
  const std::size_t groups = lead.standings.size();
  if (groups == run.groups.size()) return in_groups(groups, groups);
  std::string names = where(run, lead.standings);
  if (names.size() <= longest_names || groups == 1) return names;
  return phrase({in_groups(groups, contest.groups),
                 contest.groups < run.groups.size() ? "that can be compared" : ""});
}

std::string speed_of(const Lead& lead) {
  const Standing& least = *std::ranges::min_element(lead.standings, {}, &Standing::least_margin);
  const Standing& most = *std::ranges::max_element(lead.standings, {}, &Standing::most_margin);
  const std::string& rival = most.runner_up().solver->solver;
  const bool has_one_rival = std::ranges::all_of(
      lead.standings, [&](const Standing& one) { return one.runner_up().solver->solver == rival; });
  return fmt::format("{} as fast as {}", times(least.least_margin(), most.most_margin()),
                     has_one_rival ? name_in(lead.standings, rival) : "the next");
}

std::string why_undecided(const std::vector<Standing>& standings) {
  const std::string& doubt = standings.front().doubt;
  const bool is_one_doubt =
      std::ranges::count(standings, doubt, &Standing::doubt) == std::ssize(standings);
  return doubt.empty() || !is_one_doubt ? "" : ", since " + doubt;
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
                             phrase({subject(first, "is", "are level as"), "the fastest",
                                     is_by_query ? "at a query" : "", extent(run, first, contest)}),
                             speed_of(first)));

  Sentences changes;
  for (std::size_t i = 1; i < std::min(contest.leads.size(), most_leads); ++i) {
    const Lead& lead = contest.leads[i];
    const bool is_tie = lead.solvers.size() > 1 && share_a_solver(lead, first);
    changes.push_back(is_tie ? phrase({subject(lead, "", "are level"), where(run, lead.standings)})
                             : fmt::format("{} {}, {}", subject(lead, "leads", "lead"),
                                           where(run, lead.standings), speed_of(lead)));
  }
  if (const std::size_t rest = groups_of_later_leads(contest, most_leads))
    changes.push_back(fmt::format("the lead differs in {}", counted(rest, "more group")));
  if (!contest.undecided.empty())
    changes.push_back("none clearly leads " + where(run, contest.undecided) +
                      why_undecided(contest.undecided));
  if (!changes.empty()) said.push_back(fmt::format("But {}", fmt::join(changes, "; ")));
}

// The commonest cause, shown on the group where the lead is widest.
std::string cause_of_lead(const RunReport& run, const Lead& lead) {
  std::array<std::vector<std::pair<const Standing*, Cause>>, 3> by_kind;
  std::size_t known = 0;
  for (const Standing& standing : lead.standings) {
    const SolverStatistics& winner = *standing.ranks.front().solver;
    const SolverStatistics& rival = *standing.runner_up().solver;
    const bool counts_tiles = run.counts_raster_tiles(*standing.group, winner);
    if (is_partial(rival, *standing.group) ||
        counts_tiles != run.counts_raster_tiles(*standing.group, rival))
      continue;
    const std::optional<Cause> cause =
        cause_of(standing.most_margin(), winner, rival, rival.label, counts_tiles);
    if (cause) by_kind[cause->kind].emplace_back(&standing, *cause);
    known += static_cast<std::size_t>(cause.has_value());
  }
  if (known == 0) return {};
  const auto& commonest = *std::ranges::max_element(by_kind, {}, std::ranges::size);
  const auto& [shown, cause] = *std::ranges::max_element(
      commonest, {}, [](const auto& one) { return one.first->most_margin(); });
  constexpr std::array causes{"doing less work", "both less work and cheaper steps",
                              "cheaper steps"};
  return fmt::format("{} wins {}by {} ({})", shown->ranks.front().solver->label,
                     commonest.size() < known ? "mostly " : "", causes[cause.kind],
                     phrase({on(run, *shown->group), cause.evidence}));
}

void add_causes(const RunReport& run, const Contest& contest, Sentences& said) {
  const std::vector<Lead>& leads = contest.leads;
  if (leads.empty()) return;
  const auto challenger = std::ranges::find_if(
      leads, [&](const Lead& lead) { return !share_a_solver(lead, leads[0]); });
  const bool is_named = challenger != leads.end() &&
                        challenger - leads.begin() < static_cast<std::ptrdiff_t>(most_leads);
  Sentences causes{cause_of_lead(run, leads[0]), is_named ? cause_of_lead(run, *challenger) : ""};
  std::erase(causes, "");
  if (!causes.empty()) said.push_back(fmt::to_string(fmt::join(causes, "; ")));
}

struct CountWords {
  std::string_view does;
  std::string_view they_do;
  std::string_view least;
  std::string_view unit;
  std::string_view alike;
};

// The gap is to the worst solver, on the group where it is biggest.
std::string gap_of(const RunReport& run, const Lead& lead, std::string_view unit) {
  const Standing& widest = *std::ranges::max_element(lead.standings, {}, [](const Standing& one) {
    return one.ranks.back().value / one.last_leader().value;
  });
  if (unit.empty() && run.counts_raster_tiles(*widest.group, *widest.last_leader().solver))
    unit = "tiles";
  const bool is_one_of_many = lead.standings.size() > 1;
  return phrase({is_one_of_many ? "the biggest gap is" : "",
                 readable_number(widest.last_leader().value), unit, "against",
                 readable_number(widest.ranks.back().value), "for",
                 widest.ranks.back().solver->label, is_one_of_many ? on(run, *widest.group) : ""});
}

void add_count(const RunReport& run, Measure measure, const CountWords& words, Sentences& said) {
  const Contest contest = contest_on(measure, run);
  if (contest.leads.empty()) {
    if (contest.groups > 0) said.emplace_back(words.alike);
    return;
  }
  const Lead& first = contest.leads.front();
  std::string text = fmt::format(
      "{} ({})",
      phrase({subject(first, words.does, words.they_do), words.least, extent(run, first, contest)}),
      gap_of(run, first, words.unit));
  if (contest.leads.size() > 1) {
    const Lead& second = contest.leads[1];
    text += fmt::format("; {} {}",
                        subject(second, "does", share_a_solver(first, second) ? "are level" : "do"),
                        extent(run, second, contest));
  }
  if (const std::size_t rest = groups_of_later_leads(contest, 2))
    text += fmt::format(", and the lead differs in {} more", with_commas(rest));
  said.push_back(text);
}

// One solver's paths against the best, over the groups.
struct Paths {
  std::string label;
  bool is_partial = false;
  double worst = 0;
  double worst_mean = 0;
  const GroupStatistics* worst_group = nullptr;
  Groups as_short = {};

  static bool is_shortest(double stretch) { return stretch <= 1 + 1e-9; }
  void add(const SolverStatistics& solver, const GroupStatistics& group) {
    is_partial |= mazemill::is_partial(solver, group);
    if (solver.stretch.count() == 0) return;
    worst = std::max(worst, solver.worst_stretch);
    if (is_shortest(solver.worst_stretch) && !mazemill::is_partial(solver, group))
      as_short.push_back(&group);
    if (solver.stretch.mean() > worst_mean)
      std::tie(worst_group, worst_mean) = std::pair(&group, solver.stretch.mean());
  }
};

// Empty unless the best is known wherever anything was solved.
std::vector<Paths> paths_in(const RunReport& run) {
  std::vector<Paths> all;
  for (const GroupStatistics& group : run.groups) {
    for (const SolverStatistics& solver : group.solvers) {
      if (solver.stretch.count() == 0 && solver.time_ns.count() > 0) return {};
      auto own = std::ranges::find(all, solver.label, &Paths::label);
      (own != all.end() ? *own : all.emplace_back(Paths{solver.label})).add(solver, group);
    }
  }
  std::erase_if(all, [](const Paths& paths) { return paths.worst_group == nullptr; });
  return all;
}

std::string longer_paths(const RunReport& run, const Paths& paths) {
  const bool has_many = run.groups.size() > 1;
  std::string text =
      fmt::format("those of {} average {} and reach {}", paths.label,
                  phrase({has_many ? "up to" : "", times(paths.worst_mean), "as long",
                          has_many ? '(' + on(run, *paths.worst_group) + ')' : ""}),
                  times(paths.worst));
  if (paths.as_short.empty()) return text;
  const std::string names = whereabouts(run, paths.as_short);
  return text + ", but are as short " +
         (names.size() > longest_names ? in_groups(paths.as_short.size(), run.groups.size())
                                       : names);
}

// Stretch is paired by its nature, so it tells more than mean lengths do.
bool add_stretch(const RunReport& run, Sentences& said) {
  const std::vector<Paths> all = paths_in(run);
  if (all.size() < 2) return false;
  const Paths& worst = *std::ranges::max_element(all, {}, &Paths::worst_mean);
  if (Paths::is_shortest(worst.worst)) {
    const bool are_perfect = std::ranges::all_of(
        run.groups, [&](const GroupStatistics& group) { return run.is_perfect(group); });
    said.emplace_back(are_perfect
                          ? "Every path is as short as can be, since a perfect maze has only one"
                          : "Every path that was found is a shortest one");
    return true;
  }
  Sentences exact;
  for (const Paths& paths : all) {
    if (Paths::is_shortest(paths.worst) && !paths.is_partial) exact.push_back(paths.label);
  }
  said.push_back(fmt::format("{} the shortest paths; {}",
                             exact.empty()
                                 ? "No solver always finds"
                                 : listed(exact, 3) + (exact.size() == 1 ? " finds" : " find"),
                             longer_paths(run, worst)));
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
              {"finds", "find", "shorter paths than the others", "moves",
               "No solver clearly finds shorter paths than the others"},
              said);
  }
  return said;
}

}  // namespace mazemill
