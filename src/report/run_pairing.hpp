// Pairs the rows of two runs by layout, ends and moves, however their files were named.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "report/kept_rows.hpp"
#include "report/report.hpp"

namespace mazemill {

/// What pairing needs of a run's rows: 40 bytes each.
class RunIndex {
 public:
  /// `goals` are those that the run was given in place of its files' own, if that is known.
  explicit RunIndex(std::optional<std::vector<std::string>> goals = {})
      : goals_(std::move(goals)) {}

  void add(std::span<const Row> rows);
  /// Once all rows are in. The groups are the run's own.
  void finish(const std::vector<GroupStatistics>& groups);

  /// Fills in `later.changes`. Each solver meets itself in the first run, or else that run's
  /// baseline.
  static void pair(const RunIndex& first_index, const RunReport& first, const RunIndex& later_index,
                   RunReport& later);

 private:
  struct Entry {
    std::uint64_t key;
    std::uint64_t key_for_any_goal;  // 0 if the query is known to have only one
    std::uint32_t solver;
    std::uint32_t group;
    std::uint32_t pass;
    std::uint32_t length;  // `unsolved` if there is none
    float log_time;
    float optimum;  // negative if it is not known
  };
  class Pairing;
  static constexpr std::uint32_t unsolved = ~std::uint32_t{0};

  static void sort(std::vector<Entry>& entries);
  std::uint32_t solver_number(std::string_view name);
  bool may_have_several_goals(const Row& row) const;

  std::optional<std::vector<std::string>> goals_;
  std::vector<Entry> entries_;
  std::vector<std::string> solvers_;
  std::vector<KeptRows> stretches_;  // the first row of each stretch of rows from one origin
};

}  // namespace mazemill
