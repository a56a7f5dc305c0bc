// What is kept about each group of mazes, and each solver on it.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "maze/names.hpp"
#include "report/pairs.hpp"
#include "report/row.hpp"

namespace mazemill {

/// Of the queries that ended in one way, in every pass.
struct Figures {
  Distribution expanded;
  Distribution peak_frontier;
  Distribution time_ns;
  PairedTimes against_baseline;  ///< the baseline's times over its own

  /// A count that some answers lack may be lacking just where it is high.
  bool has_all_of(const Distribution& values) const {
    return values.count() > 0 && values.count() == time_ns.count();
  }
};

/// Counts are of queries in the first pass, but a failure counts in whichever pass it first comes.
/// Its own figures are of the solved queries.
struct SolverStatistics : Figures {
  std::string solver;
  std::string label;  ///< the same for people, with any default that a sweep passes through
  std::uint64_t queries = 0;
  std::array<std::uint64_t, status_names.size()> with_status = {};
  std::vector<bool> has_failed = {};  ///< by position in a pass, as far as the last that did
  std::uint64_t gave_up_without_path = 0;
  std::uint64_t with_reference = 0;
  std::uint64_t off_reference = 0;
  Distribution path_length = {};
  Moments path_cost;
  bool has_costs = false;  ///< some path's is not its length
  Moments stretch = {};
  double worst_stretch = 0;
  Moments prepare_ns = {};                ///< of each map with many queries, which no row tells
  std::map<std::string, Moments> counts;  ///< a program's own
  Figures no_path;

  const Figures& on(Ending ending) const { return ending == Ending::path ? *this : no_path; }
  std::uint64_t answered(Ending ending) const {
    return count(ending == Ending::path ? Status::solved : Status::unreachable);
  }
  std::uint64_t count(Status status) const { return with_status[static_cast<std::size_t>(status)]; }
  std::uint64_t failed() const {
    return count(Status::invalid) + count(Status::timeout) + count(Status::crashed);
  }
};

/// A generator at one size, a file, or a folder of one-maze files.
struct GroupStatistics {
  std::string source;
  std::string generator;
  std::optional<Kind> kind;  ///< each empty if the mazes differ in it
  std::optional<Size> size;
  Movement movement;
  std::uint32_t first_pass;

  std::string family = {};  ///< for people: "kruskal", "arena.scen"
  std::string title = {};   ///< "kruskal 64x64", "arena.scen, 8 moves"
  std::string baseline = {};
  std::uint64_t queries = 0;
  std::uint64_t without_path = 0;
  bool has_shared_maps = false;
  Distribution generate_ns = {};
  std::vector<SolverStatistics> solvers = {};
  Duels duels = {};

  /// The baseline is the first solver, unless `wanted` has a row for some query.
  GroupStatistics(std::string source_name, std::span<const Row> first_query,
                  std::string_view wanted);

  /// Takes the rows of one query in one pass.
  void add(std::span<const Row> rows, bool with_duels = false);
  /// Takes the queries that come next in the same pass, of which none has failed.
  void merge(const GroupStatistics& next);
  const SolverStatistics* find(std::string_view solver) const;
  /// Whether a path's cost says more than its length.
  bool has_costs() const;
  Duel duel(const SolverStatistics& one, const SolverStatistics& other, Measure measure,
            Ending ending = Ending::path) const {
    return duels.between(&one - solvers.data(), &other - solvers.data(), measure, ending);
  }
  /// Whether it answered so much less than another that its figures are of other, easier queries.
  bool is_partial(const SolverStatistics& solver, Ending ending = Ending::path) const;

 private:
  std::string awaited_baseline_;  // a filtered CSV may lack its first rows
  std::uint32_t pass_ = 0;
  std::uint64_t position_in_pass_ = 0;
};

}  // namespace mazemill
