// Pairs the rows of two runs by layout, ends and movement, however their files were named.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "report/kept_rows.hpp"
#include "report/report.hpp"

namespace mazemill {

/// What pairing needs of a run's rows: 56 bytes each.
class RunIndex {
 public:
  /// `goals` are those that the run was given in place of its files' own, if that is known.
  explicit RunIndex(std::optional<std::vector<std::string>> goals = {})
      : goals_(std::move(goals)) {}

  /// The rows may be of more solvers than the run's report shows.
  void add(std::span<const Row> rows);
  /// Once all rows are in. The groups are the run's own.
  void finish(const std::vector<GroupStatistics>& groups);

  /// Fills in the changes and absences of the later run. Each solver meets itself in the first run.
  /// If the two have no solver in common, each meets the first run's baseline.
  static void pair(const RunIndex& first_index, const RunReport& first, const RunIndex& later_index,
                   RunReport& later, const Registry& registry);

 private:
  struct Entry {
    std::uint64_t key;
    std::uint64_t key_for_any_goal;  // 0 if the query is known to have only one
    double cost;
    std::uint32_t group;
    std::uint32_t copy;  // a small maze may turn up several times in a run
    std::uint32_t pass : 24;
    Status status : 8;
    std::uint32_t length;
    float log_time;
    float work;
    float memory;
    std::uint16_t solver;
    std::uint16_t optimum;  // a hash of it, or 0 if it is not known
  };
  struct Result;
  class Pairing;

  static void sort(std::vector<Entry>& entries);
  std::uint16_t solver_number(std::string_view name);
  bool may_have_several_goals(const Row& row) const;

  std::optional<std::vector<std::string>> goals_;
  std::vector<Entry> entries_;
  std::vector<std::string> solvers_;
  std::vector<KeptRows> stretches_;  // the first row of each stretch of rows from one origin
};

}  // namespace mazemill
