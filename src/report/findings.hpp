// All that a report has found, as values. The opening table, the sentences, the page and the gate
// read this one list.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "report/report.hpp"

namespace mazemill {

/// What a finding rests on in one group.
struct Grounds {
  const GroupStatistics* group;
  std::string solver;
  std::uint64_t count = 0;  ///< the queries of which it is true
  std::uint64_t pairs = 0;  ///< or queries, that those are among
  double value = 1;         ///< these two are as `Finding::Kind` has them
  double aside = 1;
};

struct Finding {
  /// They are told in this order.
  enum Kind : std::uint8_t {
    timed_out,
    crashed,
    invalid,
    gave_up,  ///< aside, how many of those have no path
    lost,
    missing_solver,   ///< for these two, the aside is how many of the queries had been answered
    missing_queries,  ///< and the groups are the first run's
    new_solver,
    new_queries,
    bad_query,
    no_path,
    not_compared,
    unsteady,     ///< as for `worse`
    busy,         ///< the value is the share of the time that was waiting
    preparation,  ///< the time for a map, if known; aside, the queries after which it has paid
    // So far they say what the figures leave out.
    worse,   ///< now over before; aside, the same without the machine's part
    better,  ///< for a cost, each is of the path that changed most
    gained,
    rerouted,
    machine,
    same,  ///< for time, the least change that would have been clear
    off_reference,
    swept_solver,  ///< the time at the high end over that at the low end; aside, the cost
    path_share,    ///< the parameter; aside, where the curves of two sizes cross
    lead,          ///< the figure of the grounds' solver, which comes next, over the best
    growth,        ///< the exponent
    stretch,       ///< the worst of all
    shortest,
    level,  ///< the count is of the solvers that differ from the best, though not clearly
  };

  Kind kind;
  const RunReport* run;
  Measure measure = Measure::time;
  Ending ending = Ending::path;
  std::vector<std::string> solvers = {};  ///< their labels; if it has none, its grounds name them
  Judgement doubt = Judgement::unclear;   ///< why it is `not_compared`
  std::string parameter = {};
  std::vector<Grounds> grounds = {};

  bool is_left_out() const { return kind < worse; }
  std::vector<std::string> subjects() const;
  template <class Number>
  Number sum(Number Grounds::*number) const {
    Number total = 0;
    for (const Grounds& one : grounds) total += one.*number;
    return total;
  }
  /// The least and the greatest count that one solver has.
  Interval counts_by_solver() const;

  Interval range(double Grounds::*number = &Grounds::value) const;
};
using Findings = std::vector<Finding>;

/// Gathers the grounds of findings that are otherwise alike.
class FindingList {
 public:
  void add(Finding finding, Grounds grounds);
  /// By their kinds. Within a kind, the findings with the most groups come first.
  Findings finish();

 private:
  Findings findings_;
  std::map<std::tuple<Finding::Kind, const RunReport*, Measure, Ending, std::vector<std::string>,
                      Judgement>,
           std::size_t>
      positions_;
};

/// The report must outlive them.
Findings findings_of(const Report& report);

/// Each adds one sort of findings to the list.
void add_gaps(const RunReport& run, FindingList& list);
void add_standings(const RunReport& run, FindingList& list);
void add_trends(const RunReport& run, FindingList& list);
void add_changes(const RunReport& later, const RunReport& first, FindingList& list);

}  // namespace mazemill
