// The rules for which queries make a group.
#include "report/summary.hpp"

#include <algorithm>
#include <utility>

#include "maze/checker.hpp"

namespace mazemill {
namespace {

std::string_view folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "." : path.substr(0, std::max<std::size_t>(slash, 1));
}

bool is_within(std::string_view path, std::string_view folder) {
  return folder == "." || (folder == "/" && path.starts_with('/')) ||
         (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

GroupKey group_key(std::string_view source, std::string_view generator, Size size,
                   const Movement& movement) {
  if (generator.empty()) size = {};
  return {std::string(source), std::string(generator), size.width, size.height, movement};
}

bool may_hold(const GroupStatistics& group, const Row& row) {
  return group.movement == row.movement() && group.generator == row.generator &&
         (row.generator.empty() || group.size == row.size);
}

}  // namespace

GroupFinder::GroupFinder(const std::vector<GroupStatistics>& groups) {
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const GroupStatistics& group = groups[i];
    positions_.emplace(
        group_key(group.source, group.generator, group.size.value_or(Size{}), group.movement), i);
  }
}

// A file that has no group of its own is in that of the nearest folder above it.
std::size_t GroupFinder::position_of(const Row& row) const {
  for (std::string_view source = row.source;; source = source == "/" ? "." : folder_of(source)) {
    const auto found = positions_.find(group_key(source, row.generator, row.size, row.movement()));
    if (found != positions_.end()) return found->second;
    if (source == ".") return positions_.begin()->second;
  }
}

void Summary::add(std::span<const Row> rows) {
  const Row& row = rows.front();
  if (auto held = std::exchange(first_of_file_, std::nullopt)) {
    const Row& before = held->kept.rows().front();
    if (before.source == row.source && before.repeat == row.repeat) {
      add_to(before.source, held->kept.rows(), held->order);
    } else {
      add_lone(std::move(*held));
    }
  }
  if (row.generator.empty() && row.maze == 0 && row.query == 0) {
    first_of_file_ = {queries_++, KeptRows(rows)};
  } else {
    add_to(row.source, rows, queries_++);
  }
}

// The first query is added as any other is, which finds or makes the group.
void Summary::add(const SolvedBlock& block) {
  const bool is_summed = block.statistics && baseline_.empty();
  const std::size_t end = is_summed ? block.solvers : block.rows.size();
  for (std::size_t first = 0; first < end; first += block.solvers)
    add(std::span(block.rows).subspan(first, block.solvers));
  if (!is_summed) return;
  latest_->merge(*block.statistics);
  queries_ += block.statistics->queries;
}

std::optional<GroupStatistics> Summary::sum_ahead(std::span<const Row> rows, std::size_t solvers) {
  constexpr std::size_t fewest_queries = 8;  // with fewer, merging costs as much as adding
  if (rows.empty() || rows.size() < fewest_queries * solvers || rows.front().generator.empty())
    return std::nullopt;
  const Row& row = rows.front();
  GroupStatistics rest(std::string(row.source), rows.first(solvers), {});
  for (std::size_t first = solvers; first < rows.size(); first += solvers) {
    const std::span<const Row> query = rows.subspan(first, solvers);
    const bool belongs = query.front().source == row.source && may_hold(rest, query.front());
    if (!belongs || std::ranges::any_of(query, is_failure, &Row::status)) return std::nullopt;
    rest.add(query);
  }
  return rest;
}

void Summary::add_to(std::string_view source, std::span<const Row> rows, std::uint64_t order) {
  const Row& row = rows.front();
  if (latest_ == nullptr || latest_->source != source || !may_hold(*latest_, row)) {
    GroupStatistics*& group = by_key_[group_key(source, row.generator, row.size, row.movement())];
    if (group == nullptr) {
      const std::string& wanted =
          baselines_.try_emplace(row.movement(), baseline_.empty() ? row.solver : baseline_)
              .first->second;
      group = &groups_.try_emplace(order, std::string(source), rows, wanted).first->second;
    }
    latest_ = group;
  }
  latest_->add(rows, with_duels_);
}

void Summary::add_lone(Query query) {
  const Row& row = query.kept.rows().front();
  auto& [key, folder] =
      *folders_.try_emplace({std::string(folder_of(row.source)), row.movement()}).first;
  if (folder.queries.empty() || folder.queries.front().kept.rows().front().repeat == row.repeat) {
    ++folder.files;
  }
  folder.queries.push_back(std::move(query));
  if (folder.files <= most_lone_files) return;
  for (const Query& held : folder.queries) add_to(key.first, held.kept.rows(), held.order);
  folder.queries.clear();
}

std::vector<GroupStatistics> Summary::finish() {
  if (first_of_file_) add_lone(std::move(*first_of_file_));
  first_of_file_.reset();

  // Files spread thinly over many folders are summed up under the one that holds them all.
  std::vector<const Query*> left;
  std::size_t files = 0;
  std::string_view common;
  for (const auto& [key, folder] : folders_) {
    if (folder.queries.empty()) continue;
    files += folder.files;
    if (common.empty()) common = key.first;
    while (!is_within(key.first, common)) common = common == "/" ? "." : folder_of(common);
    for (const Query& query : folder.queries) left.push_back(&query);
  }
  std::ranges::sort(left, {}, &Query::order);
  for (const Query* query : left) {
    const std::span<const Row> rows = query->kept.rows();
    add_to(files > most_lone_files ? common : rows.front().source, rows, query->order);
  }

  std::vector<GroupStatistics> groups;
  groups.reserve(groups_.size());
  for (auto& [order, group] : groups_) groups.push_back(std::move(group));
  *this = Summary(baseline_, with_duels_);
  return groups;
}

}  // namespace mazemill
