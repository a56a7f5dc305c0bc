// What is kept about each group of mazes, and each solver on it.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "maze/names.hpp"
#include "report/row.hpp"
#include "report/statistics.hpp"

namespace mazemill {

/// The logarithms of a baseline's time over a solver's, query by query.
class PairedTimes {
 public:
  void add(std::uint32_t pass, std::uint64_t baseline_ns, std::uint64_t time_ns);
  void merge(const PairedTimes& other);

  /// In the pass that has the most.
  std::uint64_t pairs_per_pass() const;
  /// A query counts once however often it was repeated. The passes give the interval only where
  /// there is one query: so few would widen it, though each pair shares its pass's drift.
  std::optional<Ratio> speedup() const;

 private:
  Moments all_;
  std::map<std::uint32_t, std::uint64_t> pairs_by_pass_;
};

/// Counts are of queries in the first pass, but a failure counts in whichever pass it first comes.
/// Distributions are over the solved queries, in every pass.
struct SolverStatistics {
  std::string solver;
  std::string label = {};  ///< the same for people, with any default that a sweep passes through
  std::uint64_t queries = 0;
  std::array<std::uint64_t, status_names.size()> with_status = {};
  std::vector<bool> has_failed = {};  ///< by position in a pass, as far as the last that did
  std::uint64_t with_reference = 0;
  std::uint64_t off_reference = 0;
  Distribution path_length = {};
  Distribution expanded = {};
  Distribution peak_frontier = {};
  Distribution time_ns = {};
  Moments stretch = {};
  double worst_stretch = 0;
  Moments prepare_ns = {};  ///< of each map with many queries, which no row tells
  PairedTimes against_baseline = {};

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
  Moves moves;
  std::uint32_t first_pass;

  std::string baseline = {};
  std::uint64_t queries = 0;
  std::uint64_t without_path = 0;
  std::uint64_t with_unequal_paths = 0;
  bool has_shared_maps = false;
  Distribution generate_ns = {};
  std::vector<SolverStatistics> solvers = {};

  /// The baseline is the first solver, unless `wanted` has a row for some query.
  GroupStatistics(std::string source_name, std::span<const Row> first_query,
                  std::string_view wanted);

  /// Takes the rows of one query in one pass.
  void add(std::span<const Row> rows);
  /// Takes the queries that come next in the same pass, of which none has failed.
  void merge(const GroupStatistics& next);
  const SolverStatistics* find(std::string_view solver) const;
  /// "kruskal 64x64", "maps/arena.scen, 8 moves"
  std::string title() const;

 private:
  std::string awaited_baseline_;  // a filtered CSV may lack its first rows
  std::uint32_t pass_ = 0;
  std::uint64_t position_in_pass_ = 0;
};

}  // namespace mazemill
