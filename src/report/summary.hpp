// From a stream of rows to each group's statistics.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "report/group_statistics.hpp"
#include "report/kept_rows.hpp"
#include "report/solved_block.hpp"

namespace mazemill {

/// Source, generator, width, height and movement. Only generated mazes are told apart by size.
using GroupKey = std::tuple<std::string, std::string, int, int, Movement>;

/// Sorts queries into groups, from nothing but their rows, so that a run and its CSV agree.
class Summary {
 public:
  /// A run holds its solvers only against the baseline, and a comparison needs their duels too.
  explicit Summary(std::string baseline = {}, bool with_duels = false)
      : baseline_(std::move(baseline)), with_duels_(with_duels) {}

  /// Takes the rows of one query in one pass. Passes and files must each come together.
  void add(std::span<const Row> rows);
  /// The same for each query of a block.
  void add(const SolvedBlock& block);
  /// What any thread can do of that beforehand: the statistics of all but the first query, where
  /// they are many generated mazes of one group, and no solver has failed on one.
  static std::optional<GroupStatistics> sum_ahead(std::span<const Row> rows, std::size_t solvers);
  /// The groups, in the order in which they first appeared.
  std::vector<GroupStatistics> finish();

 private:
  static constexpr std::size_t most_lone_files = 20;

  struct Query {
    std::uint64_t order;
    KeptRows kept;
  };
  // The one-maze files of a folder: kept apart until they are too many, then summed up.
  struct Folder {
    std::vector<Query> queries;
    std::size_t files = 0;
  };

  void add_to(std::string_view source, std::span<const Row> rows, std::uint64_t order);
  void add_lone(Query query);

  std::string baseline_;
  bool with_duels_;
  std::map<Movement, std::string>
      baselines_;  // one for all groups, though some lack their first row
  std::uint64_t queries_ = 0;
  std::map<std::uint64_t, GroupStatistics> groups_;  // by their first query
  std::map<GroupKey, GroupStatistics*> by_key_;
  GroupStatistics* latest_ = nullptr;
  std::optional<Query> first_of_file_;  // held until it is known whether the file has more
  std::map<std::pair<std::string, Movement>, Folder> folders_;
};

/// Finds the group into which a row was sorted.
class GroupFinder {
 public:
  explicit GroupFinder(const std::vector<GroupStatistics>& groups);
  std::size_t position_of(const Row& row) const;

 private:
  std::map<GroupKey, std::size_t> positions_;
};

}  // namespace mazemill
