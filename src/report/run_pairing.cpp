// Indexes a run's rows, and matches two such indexes.
#include "report/run_pairing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

#include "maze/checker.hpp"
#include "maze/hash.hpp"
#include "report/summary.hpp"

namespace mazemill {
namespace {

// `one` and `other` tell apart the queries that have the same start on the same layout.
std::uint64_t query_key(const Row& row, std::int64_t one, std::int64_t other) {
  const std::array<std::int64_t, 5> query{row.start.x, row.start.y, one, other,
                                          static_cast<int>(row.moves)};
  return hash_of({reinterpret_cast<const char*>(query.data()), sizeof query}, row.layout);
}

}  // namespace

class RunIndex::Pairing {
 public:
  Pairing(const RunIndex& first_index, const RunReport& first, const RunIndex& later_index)
      : old_solvers_(first_index.solvers_), new_solvers_(later_index.solvers_), first_(first) {}

  /// Both are sorted. Returns the new entries that found no partner, if they may yet.
  std::vector<Entry> match(std::span<const Entry> olds, std::span<const Entry> news,
                           bool goals_differ) {
    std::vector<Entry> left;
    while (!news.empty()) {
      const std::span<const Entry> alike = take_alike(news, &Entry::key, &Entry::solver);
      const std::span<const Entry> partners = partners_of(alike.front(), olds);
      if (partners.empty()) {
        std::ranges::copy_if(alike, std::back_inserter(left), &Entry::key_for_any_goal);
      } else if (!goals_differ || could_be_one_query(partners.front(), alike.front())) {
        count(partners, alike, goals_differ);
      }
    }
    return left;
  }

  void record_in(RunReport& later) {
    for (auto& [key, tally] : tallies_) {
      const GroupStatistics& group = later.groups[key.first];
      const SolverStatistics* solver = group.find(new_solvers_[key.second]);
      if (solver == nullptr) continue;
      tally.change.speedup = ratio_of_runs(tally.before.moments(), tally.now.moments());
      later.changes[{key.first, solver - group.solvers.data()}] = tally.change;
    }
  }

 private:
  // A weighted mean of log times for each pass.
  class PassMeans {
   public:
    void add(std::uint32_t pass, double log_time, double weight) {
      sums_[pass].first += weight * log_time;
      sums_[pass].second += weight;
    }
    void add(const PassMeans& more, double weight) {
      for (const auto& [pass, sum] : more.sums_)
        add(pass, sum.first / sum.second, weight * sum.second);
    }
    Moments moments() const {
      Moments means;
      for (const auto& [pass, sum] : sums_) means.add(sum.first / sum.second);
      return means;
    }

   private:
    std::map<std::uint32_t, std::pair<double, double>> sums_;
  };

  struct Tally {
    Change change;
    PassMeans before;
    PassMeans now;
  };

  template <class... Members>
  static std::span<const Entry> take_alike(std::span<const Entry>& entries, Members... members) {
    const auto end = std::ranges::find_if(entries, [&](const Entry& entry) {
      return ((entry.*members != entries.front().*members) || ...);
    });
    const std::span<const Entry> alike(entries.begin(), end);
    entries = entries.subspan(alike.size());
    return alike;
  }

  static bool could_be_one_query(const Entry& a, const Entry& b) {
    return a.optimum < 0 || b.optimum < 0 || a.optimum == b.optimum;
  }

  std::span<const Entry> partners_of(const Entry& entry, std::span<const Entry> olds) const {
    const auto same_query = std::ranges::equal_range(olds, entry.key, {}, &Entry::key);
    if (same_query.empty()) return {};
    const GroupStatistics& group = first_.groups[same_query.front().group];
    const std::string& solver = new_solvers_[entry.solver];
    const std::string& against = group.find(solver) != nullptr ? solver : group.baseline;
    const std::uint32_t number = std::ranges::find(old_solvers_, against) - old_solvers_.begin();
    return std::ranges::equal_range(same_query, number, {}, &Entry::solver);
  }

  Change change_against(const Entry& old) const {
    const std::string& solver = old_solvers_[old.solver];
    const SolverStatistics* before = first_.groups[old.group].find(solver);
    return {.against = solver,
            .speedup = {},
            .failed_before = before != nullptr ? before->failed() : 0,
            .doubt_before = first_.doubt_on_program(before)};
  }

  // A solver may fail in one pass and not in another.
  static void add_times(std::span<const Entry> entries, PassMeans& times) {
    for (const Entry& entry : entries) {
      if (entry.length != unsolved) times.add(entry.pass, entry.log_time, 1);
    }
  }

  // A small maze may turn up several times in a run, so each side may have any number of entries.
  void count(std::span<const Entry> olds, std::span<const Entry> news, bool goals_differ) {
    const Entry& old = olds.front();
    PassMeans old_times;
    add_times(olds, old_times);
    while (!news.empty()) {
      const std::span<const Entry> of_group = take_alike(news, &Entry::group);
      const Entry& now = of_group.front();
      Tally& tally = tallies_[{now.group, now.solver}];
      if (tally.change.against.empty()) tally.change = change_against(old);
      const auto queries = std::ranges::count(of_group, now.pass, &Entry::pass);
      tally.change.paired += queries;
      if (old.length != now.length || goals_differ) tally.change.changed_paths += queries;
      if (old.length == unsolved || now.length == unsolved) continue;
      if (goals_differ) tally.change.changed_goals += queries;
      tally.before.add(old_times,
                       static_cast<double>(of_group.size()) / static_cast<double>(olds.size()));
      add_times(of_group, tally.now);
    }
  }

  const std::vector<std::string>& old_solvers_;
  const std::vector<std::string>& new_solvers_;
  const RunReport& first_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, Tally> tallies_;
};

std::uint32_t RunIndex::solver_number(std::string_view name) {
  auto found = std::ranges::find(solvers_, name);
  if (found == solvers_.end()) found = solvers_.emplace(found, name);
  return found - solvers_.begin();
}

// A generated maze has one goal unless it is given more, and so has a scenario's query.
bool RunIndex::may_have_several_goals(const Row& row) const {
  if (row.source.empty() || row.reference_cost) return false;
  return row.generator.empty() || !goals_ || goals_->size() > 1;
}

void RunIndex::add(std::span<const Row> rows) {
  const auto origin = [](const Row& row) {
    return std::tie(row.source, row.generator, row.size, row.moves);
  };
  if (stretches_.empty() || origin(stretches_.back().rows().front()) != origin(rows.front())) {
    stretches_.emplace_back(rows.first(1));
  }
  for (const Row& row : rows) {
    if (is_unanswered(row.status)) continue;  // so there is no path that could have changed
    const bool solved = row.status == Status::solved;
    const double time = solved ? std::max(static_cast<double>(row.time_ns), 1.0) : 1;
    entries_.push_back(
        {query_key(row, row.goal.x, row.goal.y),
         may_have_several_goals(row) ? query_key(row, row.maze, row.query) : 0,
         solver_number(row.solver), static_cast<std::uint32_t>(stretches_.size() - 1), row.repeat,
         solved ? static_cast<std::uint32_t>(row.path_length) : unsolved,
         static_cast<float>(std::log(time)), static_cast<float>(row.optimal_cost.value_or(-1))});
  }
}

void RunIndex::sort(std::vector<Entry>& entries) {
  std::ranges::sort(entries, {},
                    [](const Entry& e) { return std::tie(e.key, e.solver, e.group, e.pass); });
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
                    const RunIndex& later_index, RunReport& later) {
  Pairing pairing(first_index, first, later_index);
  std::vector<Entry> news = pairing.match(first_index.entries_, later_index.entries_, false);
  const bool were_given_other_goals =
      first_index.goals_ && later_index.goals_ && first_index.goals_ != later_index.goals_;
  if (!news.empty() && !were_given_other_goals) {
    std::vector<Entry> olds;
    std::ranges::copy_if(first_index.entries_, std::back_inserter(olds), &Entry::key_for_any_goal);
    for (std::vector<Entry>* entries : {&olds, &news}) {
      for (Entry& entry : *entries) entry.key = entry.key_for_any_goal;
      sort(*entries);
    }
    pairing.match(olds, news, true);
  }
  pairing.record_in(later);
}

}  // namespace mazemill
