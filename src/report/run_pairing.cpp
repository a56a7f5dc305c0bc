// Indexes a run's rows, and matches two such indexes.
#include "report/run_pairing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

#include "maze/checker.hpp"
#include "maze/hash.hpp"
#include "report/summary.hpp"

namespace mazemill {
namespace {

template <class... Numbers>
std::uint64_t hash_with(std::uint64_t seed, Numbers... numbers) {
  const std::array<std::int64_t, sizeof...(numbers)> all{static_cast<std::int64_t>(numbers)...};
  return hash_of({reinterpret_cast<const char*>(all.data()), sizeof all}, seed);
}

// Takes the entries from the front that agree with the first in these members.
template <class Entry, class... Members>
std::span<const Entry> take_alike(std::span<const Entry>& entries, Members... members) {
  const auto end = std::ranges::find_if(entries, [&](const Entry& entry) {
    return ((entry.*members != entries.front().*members) || ...);
  });
  const std::span<const Entry> alike(entries.begin(), end);
  entries = entries.subspan(alike.size());
  return alike;
}

}  // namespace

// What one solver made of one query, over all the passes.
struct RunIndex::Result {
  enum Reliability : std::uint8_t { never, sometimes, always };

  std::span<const Entry> passes;

  Reliability gives(Status status) const {
    const auto count =
        std::ranges::count_if(passes, [&](const Entry& one) { return one.status == status; });
    return count == 0 ? never : count < std::ssize(passes) ? sometimes : always;
  }
  /// Its dearest path, or else what came nearest to an answer.
  const Entry& stands_for_all() const {
    return *std::ranges::min_element(
        passes, {}, [](const Entry& one) { return std::pair(Status{one.status}, -one.cost); });
  }
};

class RunIndex::Pairing {
 public:
  Pairing(const RunIndex& first_index, const RunReport& first, const RunIndex& later_index,
          RunReport& later)
      : old_solvers_(first_index.solvers_),
        new_solvers_(later_index.solvers_),
        first_(first),
        later_(later) {
    shares_a_solver_ = std::ranges::any_of(
        later.solvers, [&](const auto& one) { return first.solvers.contains(one.first); });
  }

  /// Both are sorted. Returns the entries of each that found no partner.
  std::array<std::vector<Entry>, 2> match(std::span<const Entry> olds, std::span<const Entry> news,
                                          bool goals_differ) {
    std::array<std::vector<Entry>, 2> left;
    std::vector<bool> is_met(olds.size());
    while (!news.empty()) {
      std::span<const Entry> copies = take_alike(news, &Entry::key, &Entry::solver);
      std::span<const Entry> partners = partners_of(copies.front(), olds);
      if (partners.empty() ||
          (goals_differ && !could_be_one_query(partners.front(), copies.front()))) {
        left[1].insert(left[1].end(), copies.begin(), copies.end());
        continue;
      }

      // Where the later run has more copies of a query, the last partner serves again.
      for (Result old; !copies.empty();) {
        if (!partners.empty()) old = {take_alike(partners, &Entry::group, &Entry::copy)};
        std::fill_n(is_met.begin() + (old.passes.data() - olds.data()), old.passes.size(), true);
        count(old, {take_alike(copies, &Entry::group, &Entry::copy)}, goals_differ);
      }
    }
    for (std::size_t i = 0; i < olds.size(); ++i) {
      if (!is_met[i]) left[0].push_back(olds[i]);
    }
    return left;
  }

  void count_unpaired(std::span<const Entry> olds, std::span<const Entry> news) {
    const auto take_query = [](std::span<const Entry>& entries) {
      return Result{take_alike(entries, &Entry::key, &Entry::solver, &Entry::group, &Entry::copy)}
          .stands_for_all();
    };
    while (!news.empty()) {
      const Entry now = take_query(news);
      ++tallies_[{now.group, now.solver}].change.added;
    }
    while (!olds.empty()) {
      const Entry old = take_query(olds);
      if (first_.groups[old.group].find(old_solvers_[old.solver]) == nullptr) continue;
      Absence& absence = later_.absences[{old.group, old_solvers_[old.solver]}];
      ++absence.queries;
      if (ending_of(old.status)) ++absence.answered;
      const auto heir = heirs_.find({old.group, old.solver});
      absence.is_in_a_change = heir != heirs_.end();
      if (absence.is_in_a_change) ++heir->second->missing;
    }
  }

  void record(const Registry& registry) {
    for (auto& [line, tally] : tallies_) {
      Change& change = later_.changes[{line.first, new_solvers_[line.second]}] = tally.change;
      for (const Ending ending : all_endings) {
        if (change.on[ending].pairs == 0) continue;
        change.on[ending].speedup =
            ratio_of_runs(over_passes(tally.before[ending]), over_passes(tally.now[ending]));
      }
    }
    if (!first_.build.empty() && first_.build == later_.build) find_drift(registry);
  }

 private:
  using Line = std::pair<std::uint32_t, std::uint16_t>;  // a group and a solver
  using LogTimes = std::map<std::uint32_t, Moments>;     // by pass

  struct Tally {
    Change change;
    ByEnding<LogTimes> before = {};
    ByEnding<LogTimes> now = {};
  };

  static Moments over_passes(const LogTimes& times) {
    Moments means;
    for (const auto& [pass, logs] : times) means.add(logs.mean());
    return means;
  }

  // One disturbed pass of a witness must not explain another solver's change away.
  static double middle_pass(const LogTimes& times) {
    std::vector<double> means;
    for (const auto& [pass, logs] : times) means.push_back(logs.mean());
    std::ranges::sort(means);
    return (means[means.size() / 2] + means[(means.size() - 1) / 2]) / 2;
  }

  // A neighbour that shares a core's caches slowed `bfs` by a quarter where it halved the speed of
  // a Python program. So up to a factor of 2, a witness's change may be three times as large in
  // logs.
  static double widest_drift(double log_change) {
    const double size = std::abs(log_change);
    return std::exp(std::copysign(std::max(size, std::min(3 * size, std::log(2))), log_change));
  }

  static bool could_be_one_query(const Entry& a, const Entry& b) {
    return a.optimum == 0 || b.optimum == 0 || a.optimum == b.optimum;
  }

  std::span<const Entry> partners_of(const Entry& entry, std::span<const Entry> olds) const {
    const auto same_query = std::ranges::equal_range(olds, entry.key, {}, &Entry::key);
    if (same_query.empty()) return {};
    const std::string& own = new_solvers_[entry.solver];
    const bool is_new = !shares_a_solver_ && later_.solvers.contains(own);
    const std::string& against = is_new ? first_.groups[same_query.front().group].baseline : own;
    const auto number = std::ranges::find(old_solvers_, against) - old_solvers_.begin();
    return std::ranges::equal_range(same_query, number, {}, &Entry::solver);
  }

  void begin(Change& change, const Entry& old, const Entry& now) const {
    const GroupStatistics& group = first_.groups[old.group];
    change.against = old_solvers_[old.solver];
    // The clock can hide a change from a very short time, but it cannot make one.
    change.doubt_before = first_.doubt_on_times(group.find(change.against), Ending::path);
    if (change.doubt_before == Judgement::near_clock) change.doubt_before.reset();
    change.has_other_units =
        first_.counts_raster_tiles(group, change.against) !=
        later_.counts_raster_tiles(later_.groups[now.group], new_solvers_[now.solver]);
  }

  void count(const Result& before, const Result& after, bool goals_differ) {
    const Entry& old = before.stands_for_all();
    const Entry& now = after.stands_for_all();
    Tally& tally = tallies_[{now.group, now.solver}];
    Change& change = tally.change;
    if (change.against.empty()) begin(change, old, now);
    heirs_[{old.group, old.solver}] = &change;

    if (after.gives(Status::solved) != before.gives(Status::solved)) {
      ++(after.gives(Status::solved) < before.gives(Status::solved) ? change.lost : change.gained);
    } else if (after.gives(Status::unreachable) < before.gives(Status::unreachable)) {
      ++change.unproven;
    }
    if (is_unanswered(old.status) || is_unanswered(now.status)) return;
    ++change.paired;
    const std::optional<Ending> ending = ending_of(now.status);
    if (!ending || old.status != now.status) {
      if (old.status == Status::solved || now.status == Status::solved) ++change.changed_paths;
      return;
    }

    for (const auto& [result, times] :
         {std::pair(&before, &tally.before), std::pair(&after, &tally.now)}) {
      for (const Entry& entry : result->passes) {
        if (entry.status == now.status) (*times)[*ending][entry.pass].add(entry.log_time);
      }
    }
    ++change.on[*ending].pairs;
    ByMeasure<PairedCounts>& counts = change.on[*ending].counts;
    if (!change.has_other_units) {
      counts[Measure::work].add(now.work, old.work);
      counts[Measure::memory].add(now.memory, old.memory);
    }
    if (ending == Ending::no_path) return;
    const bool has_other_cost = counts[Measure::cost].add(now.cost, old.cost);
    const bool has_other_route = old.length != now.length || goals_differ;
    if (has_other_cost || has_other_route) ++change.changed_paths;
    if (!has_other_cost && has_other_route) ++change.rerouted;
  }

  // A built-in solver of one build cannot have changed, so its times show what the machine did.
  // Where there are several, each needs another solver to bear it out.
  void find_drift(const Registry& registry) {
    std::map<std::uint32_t, std::vector<std::tuple<Change*, bool, ByEnding<double>>>> by_group;
    for (const auto& [line, tally] : tallies_) {
      const std::string& solver = new_solvers_[line.second];
      ByEnding<double> drift{{1, 1}};
      for (const Ending ending : all_endings) {
        if (tally.change.on[ending].pairs >= fewest_pairs)
          drift[ending] =
              widest_drift(middle_pass(tally.before[ending]) - middle_pass(tally.now[ending]));
      }
      const bool is_builtin = tally.change.against == solver &&
                              first_.ran_builtin(registry, solver) &&
                              later_.ran_builtin(registry, solver);
      by_group[line.first].emplace_back(&later_.changes.at({line.first, solver}), is_builtin,
                                        drift);
    }
    for (const auto& [group, lines] : by_group) {
      const auto builtins =
          std::ranges::count_if(lines, [](const auto& line) { return std::get<bool>(line); });
      for (const auto& [change, is_builtin, own_drift] : lines) {
        for (const auto& [witness, is_builtin_witness, drift] : lines) {
          if (witness == change ? !is_builtin || builtins > 1 : !is_builtin && !is_builtin_witness)
            continue;
          for (const Ending ending : all_endings) {
            Interval& machine = change->on[ending].machine;
            machine = {std::min(machine.low, drift[ending]), std::max(machine.high, drift[ending])};
          }
        }
      }
    }
  }

  const std::vector<std::string>& old_solvers_;
  const std::vector<std::string>& new_solvers_;
  const RunReport& first_;
  RunReport& later_;
  bool shares_a_solver_;
  std::map<Line, Tally> tallies_;
  std::map<Line, Change*> heirs_;  // where the queries of each line of the first run went
};

std::uint16_t RunIndex::solver_number(std::string_view name) {
  auto found = std::ranges::find(solvers_, name);
  if (found != solvers_.end()) return found - solvers_.begin();
  if (solvers_.size() == std::numeric_limits<std::uint16_t>::max())
    throw Error("a run of more than 65,535 solvers cannot be held against another");
  solvers_.emplace_back(name);
  return solvers_.size() - 1;
}

// A generated maze has one goal unless it is given more, and so has a scenario's query.
bool RunIndex::may_have_several_goals(const Row& row) const {
  if (row.source.empty() || row.reference_cost) return false;
  return row.generator.empty() || !goals_ || goals_->size() > 1;
}

void RunIndex::add(std::span<const Row> rows) {
  const auto origin = [](const Row& row) {
    return std::tuple(row.source, row.generator, row.size, row.movement());
  };
  if (stretches_.empty() || origin(stretches_.back().rows().front()) != origin(rows.front())) {
    stretches_.emplace_back(rows.first(1));
  }
  const std::uint64_t copy =
      hash_with(hash_of(rows.front().source), rows.front().maze, rows.front().query);
  for (const Row& row : rows) {
    const ByMeasure<double> measures = measures_of(row);
    const std::uint64_t from =
        hash_with(row.layout, row.start.x, row.start.y, row.moves, row.diagonal,
                  std::llround(1e7 * row.diagonal_cost), row.cost_rule);
    const double optimum = std::round(1000 * std::fmod(row.optimal_cost.value_or(0), 1e9));
    entries_.push_back(
        {.key = hash_with(from, row.goal.x, row.goal.y),
         .key_for_any_goal = may_have_several_goals(row) ? hash_with(from, row.maze, row.query) : 0,
         .cost = row.status == Status::solved ? row.path_cost : 0,
         .group = static_cast<std::uint32_t>(stretches_.size() - 1),
         .copy = static_cast<std::uint32_t>(copy),
         .pass = row.repeat,
         .status = row.status,
         .length = static_cast<std::uint32_t>(row.path_length),
         .log_time = static_cast<float>(std::log(std::max(measures[Measure::time], 1.0))),
         .work = static_cast<float>(measures[Measure::work]),
         .memory = static_cast<float>(measures[Measure::memory]),
         .solver = solver_number(row.solver),
         .optimum = static_cast<std::uint16_t>(row.optimal_cost ? hash_with(0, optimum) | 1 : 0)});
  }
}

void RunIndex::sort(std::vector<Entry>& entries) {
  std::ranges::sort(entries, {}, [](const Entry& e) {
    return std::tuple(e.key, e.solver, e.group, e.copy, std::uint32_t{e.pass});
  });
}

void RunIndex::finish(const std::vector<GroupStatistics>& groups) {
  const GroupFinder finder(groups);
  std::vector<std::uint32_t> group_of_stretch;
  group_of_stretch.reserve(stretches_.size());
  for (const KeptRows& stretch : stretches_)
    group_of_stretch.push_back(finder.position_of(stretch.rows().front()));
  for (Entry& entry : entries_) entry.group = group_of_stretch[entry.group];
  sort(entries_);
}

// A row names only the goal that was reached. So those that find no partner by it are tried again
// by their place in their file.
void RunIndex::pair(const RunIndex& first_index, const RunReport& first,
                    const RunIndex& later_index, RunReport& later, const Registry& registry) {
  Pairing pairing(first_index, first, later_index, later);
  std::array left = pairing.match(first_index.entries_, later_index.entries_, false);
  const bool were_given_other_goals =
      first_index.goals_ && later_index.goals_ && first_index.goals_ != later_index.goals_;
  if (!were_given_other_goals) {
    for (std::vector<Entry>& entries : left) {
      for (Entry& entry : entries) {
        if (entry.key_for_any_goal != 0) entry.key = entry.key_for_any_goal;
      }
      sort(entries);
    }
    left = pairing.match(left[0], left[1], true);
  }
  pairing.count_unpaired(left[0], left[1]);
  pairing.record(registry);
}

}  // namespace mazemill
