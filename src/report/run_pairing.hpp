// Pairs the rows of two runs by layout, ends and moves, however their files were named.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "report/kept_rows.hpp"
#include "report/report.hpp"

namespace mazemill {

/// What pairing needs of a run's rows: 32 bytes each.
class RunIndex {
 public:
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
    std::uint32_t solver;
    std::uint32_t group;
    std::uint32_t pass;
    float log_time;
    std::uint64_t length;  // `unsolved` if there is none
  };
  struct Tally;
  static constexpr std::uint64_t unsolved = ~std::uint64_t{0};

  std::uint32_t solver_number(std::string_view name);

  std::vector<Entry> entries_;
  std::vector<std::string> solvers_;
  std::vector<KeptRows> stretches_;  // the first row of each stretch of rows from one origin
};

}  // namespace mazemill
