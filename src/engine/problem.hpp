// What flows through the pipeline: queries on mazes, a batch of them to a block.
#pragma once

#include <algorithm>
#include <any>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/work_timer.hpp"
#include "formats/read/context.hpp"
#include "maze/packing.hpp"
#include "mazemill/results.hpp"

namespace mazemill {

inline void throw_if_stopped(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Stopped();
}

constexpr unsigned bytes_of_a_cost(CostKind costs) {
  return costs == CostKind::real ? sizeof(double) : static_cast<unsigned>(costs);
}

struct Origin {
  std::string source;
  std::string generator = {};
  std::optional<std::uint64_t> seed = {};
  bool has_unique_paths = false;  ///< each query is known to have one shortest path, on 4 moves
  std::vector<std::uint64_t> repeated_ids = {};  ///< the file's own, if positions stand for them
  std::string queries_file = {};  ///< which lists the queries, if the source does not
};

/// Whether the queries on a map are enough to repay a preparation that can take
/// seconds and hundreds of bytes a cell.
constexpr bool are_many_queries(std::uint64_t queries, Size size) {
  constexpr std::uint64_t fewest = 16;
  constexpr std::uint64_t most_cells_for_each = 1 << 14;  // so that a larger map needs more
  constexpr std::uint64_t most_cells = 1 << 22;           // which take under a gigabyte
  return queries >= fewest && size.cells() <= std::min(queries * most_cells_for_each, most_cells);
}

/// A maze that several queries share, with what each solver has prepared for it.
class SharedMap {
 public:
  struct Prepared {
    std::any work;
    std::uint64_t time_ns;
  };

  explicit SharedMap(Maze map, bool its_queries_are_many = false)
      : maze(std::move(map)),
        layout(Packer().layout_hash(maze)),
        has_many_queries(its_queries_are_many) {}
  /// The first thread to ask does the work with its solver, and any other waits for that.
  const Prepared& prepared_by(const std::string& spec, Solver& solver, WorkTimer& timer) const;

  const Maze maze;
  const std::uint64_t layout;
  const bool has_many_queries;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, Prepared> prepared_;
};

/// One query on one maze.
struct Problem {
  std::shared_ptr<const Origin> origin;
  Maze own = {};
  std::shared_ptr<const SharedMap> shared = {};
  Query query = {};
  std::uint64_t index = 0;
  std::uint64_t query_index = 0;
  std::size_t line = 0;  ///< of a scenario file, or of a file of queries
  std::optional<double> reference_cost = {};
  std::optional<std::uint64_t> generate_ns = {};
  std::uint64_t draws = 0;
  std::uint64_t lost_before = 0;  ///< how many earlier mazes could not be read
  bool brings_its_maze = true;    ///< false for the later queries on a shared map
  bool changes_element = false;   ///< from the land of a map to its water, or back
  Label label = {};
  Provenance provenance = {};

  const Maze& maze() const { return shared ? shared->maze : own; }
  std::uint64_t held_bytes() const { return own.slots() * (1 + bytes_of_a_cost(own.cost_kind())); }
  /// "maze.txt", "set.mazes: maze 7", "a.scen: line 9"
  Diagnostic name() const;
  /// Why no solver can be given it; empty if one can.
  Diagnostic fault(const Movement& movement) const;
  void require_no_fault(const Movement& movement) const;
  MazeView view() const;
};

/// A block's problems. A worker keeps one, so that their memory is used again.
class Batch {
 public:
  /// False where memory is short, and loading should free its scratch space afterwards.
  bool may_keep_scratch = true;
  Packer packer;
  std::stop_token stop;  ///< for work that may be long to look at

  /// Blank problems of this origin, but for stale mazes and queries that must be overwritten.
  std::span<Problem> reset(std::size_t count, const std::shared_ptr<const Origin>& origin);
  /// Drops all but so many, from this one on.
  void keep(std::size_t first, std::size_t count);
  std::span<const Problem> problems() const { return problems_; }

 private:
  std::vector<Problem> problems_;
};

}  // namespace mazemill
