// Which solvers lead each group on a measure, as far as the data can tell.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/report.hpp"

namespace mazemill {

enum class Measure : std::uint8_t { time, expanded, frontier, length };

struct Standing {
  struct Rank {
    const SolverStatistics* solver;
    double value;  ///< a mean count, or a time in multiples of the baseline's; less is better
    Interval interval;
  };

  const GroupStatistics* group;
  std::vector<Rank> ranks;  ///< the best first
  std::size_t leaders;      ///< as far as the last that cannot be told from the best
  std::string doubt = {};   ///< why the times can name no leader, if they cannot

  bool is_decided() const { return leaders < ranks.size(); }
  /// These are for one that is decided.
  const Rank& last_leader() const { return ranks[leaders - 1]; }
  const Rank& runner_up() const { return ranks[leaders]; }
  double least_margin() const { return runner_up().value / last_leader().value; }
  double most_margin() const { return runner_up().value / ranks.front().value; }
};

/// The groups in which the same solvers lead.
struct Lead {
  std::vector<std::string> solvers;
  std::vector<Standing> standings;
};

struct Contest {
  std::vector<Lead> leads;  ///< those with the most groups first
  std::vector<Standing> undecided;
  std::size_t groups = 0;  ///< in which at least two solvers have the measure
};

Contest contest_on(Measure measure, const RunReport& run);

/// Whether it solved so much less than another that its figures are of other, easier queries.
bool is_partial(const SolverStatistics& solver, const GroupStatistics& group);
/// Whether two solvers' mean work differs by more than chance would make it.
bool differ_in_work(const SolverStatistics& one, const SolverStatistics& other);

}  // namespace mazemill
