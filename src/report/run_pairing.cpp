// Indexes a run's rows, and matches two such indexes.
#include "report/run_pairing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "maze/hash.hpp"
#include "report/summary.hpp"

namespace mazemill {
namespace {

std::uint64_t key_of(const Row& row) {
  const std::array<int, 5> ends{row.start.x, row.start.y, row.goal.x, row.goal.y,
                                static_cast<int>(row.moves)};
  return hash_of({reinterpret_cast<const char*>(ends.data()), sizeof ends}, row.layout);
}

// Of the groups that could hold a row, the one with the longest source is the one that does.
std::uint32_t group_of(const Row& row, const std::vector<GroupStatistics>& groups) {
  const auto fit = [&](const GroupStatistics& group) {
    return may_hold(group, row) ? group.source.size() + 1 : 0;
  };
  return std::ranges::max_element(groups, {}, fit) - groups.begin();
}

// A weighted mean of log times for each pass.
class PassMeans {
 public:
  void add(std::uint32_t pass, double log_time, double weight) {
    sums_[pass].first += weight * log_time;
    sums_[pass].second += weight;
  }
  Moments moments() const {
    Moments means;
    for (const auto& [pass, sum] : sums_) means.add(sum.first / sum.second);
    return means;
  }

 private:
  std::map<std::uint32_t, std::pair<double, double>> sums_;
};

}  // namespace

struct RunIndex::Tally {
  Change change;
  PassMeans before;
  PassMeans now;

  // A small maze may turn up several times in a run, so each side may have any number of entries.
  void add(std::span<const Entry> old_entries, std::span<const Entry> new_entries) {
    const Entry& old_entry = old_entries.front();
    const Entry& new_entry = new_entries.front();
    const auto queries = std::ranges::count(new_entries, new_entry.pass, &Entry::pass);
    change.paired += queries;
    if (old_entry.length != new_entry.length) change.changed_paths += queries;
    if (old_entry.length == unsolved || new_entry.length == unsolved) return;
    const double weight =
        static_cast<double>(new_entries.size()) / static_cast<double>(old_entries.size());
    for (const Entry& entry : old_entries) before.add(entry.pass, entry.log_time, weight);
    for (const Entry& entry : new_entries) now.add(entry.pass, entry.log_time, 1);
  }
};

std::uint32_t RunIndex::solver_number(std::string_view name) {
  auto found = std::ranges::find(solvers_, name);
  if (found == solvers_.end()) found = solvers_.emplace(found, name);
  return found - solvers_.begin();
}

void RunIndex::add(std::span<const Row> rows) {
  const auto origin = [](const Row& row) {
    return std::tie(row.source, row.generator, row.size, row.moves);
  };
  if (stretches_.empty() || origin(stretches_.back().rows().front()) != origin(rows.front())) {
    stretches_.emplace_back(rows.first(1));
  }
  for (const Row& row : rows) {
    const bool solved = row.status == Status::solved;
    const double time = solved ? std::max(static_cast<double>(row.time_ns), 1.0) : 1;
    entries_.push_back({key_of(row), solver_number(row.solver),
                        static_cast<std::uint32_t>(stretches_.size() - 1), row.repeat,
                        static_cast<float>(std::log(time)), solved ? row.path_length : unsolved});
  }
}

void RunIndex::finish(const std::vector<GroupStatistics>& groups) {
  std::vector<std::uint32_t> group_of_stretch;
  group_of_stretch.reserve(stretches_.size());
  for (const KeptRows& stretch : stretches_)
    group_of_stretch.push_back(group_of(stretch.rows().front(), groups));
  for (Entry& entry : entries_) entry.group = group_of_stretch[entry.group];
  std::ranges::sort(entries_, {},
                    [](const Entry& e) { return std::tie(e.key, e.solver, e.group, e.pass); });
}

void RunIndex::pair(const RunIndex& first_index, const RunReport& first,
                    const RunIndex& later_index, RunReport& later) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, Tally> tallies;
  const std::vector<Entry>& olds = first_index.entries_;
  const std::vector<Entry>& news = later_index.entries_;
  auto old_first = olds.begin();
  for (auto begin = news.begin(), end = begin; begin != news.end(); begin = end) {
    end = std::find_if(begin, news.end(), [&](const Entry& e) {
      return std::tie(e.key, e.solver, e.group) !=
             std::tie(begin->key, begin->solver, begin->group);
    });
    old_first =
        std::find_if(old_first, olds.end(), [&](const Entry& e) { return e.key >= begin->key; });
    if (old_first == olds.end() || old_first->key != begin->key) continue;

    const GroupStatistics& old_group = first.groups[old_first->group];
    const std::string& solver = later_index.solvers_[begin->solver];
    const std::string& against = old_group.find(solver) != nullptr ? solver : old_group.baseline;
    const std::uint32_t number =
        std::ranges::find(first_index.solvers_, against) - first_index.solvers_.begin();
    const auto key_end =
        std::find_if(old_first, olds.end(), [&](const Entry& e) { return e.key != begin->key; });
    const auto matches = std::ranges::equal_range(old_first, key_end, number, {}, &Entry::solver);
    if (matches.empty()) continue;
    Tally& tally = tallies[{begin->group, begin->solver}];
    if (tally.change.against.empty()) tally.change.against = against;
    tally.add({matches.begin(), matches.end()}, {begin, end});
  }

  for (auto& [key, tally] : tallies) {
    const GroupStatistics& group = later.groups[key.first];
    const SolverStatistics* solver = group.find(later_index.solvers_[key.second]);
    if (solver == nullptr) continue;
    tally.change.speedup = ratio_of_runs(tally.before.moments(), tally.now.moments());
    later.changes[{key.first, solver - group.solvers.data()}] = tally.change;
  }
}

}  // namespace mazemill
