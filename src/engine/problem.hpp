#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "maze/packing.hpp"
#include "mazemill/maze.hpp"
#include "report/row.hpp"

namespace mazemill {

struct Origin {
  std::string source;
  std::string generator = {};
  std::optional<std::uint64_t> seed = {};
};

/// A maze that many queries share.
struct SharedMap {
  Maze maze;
  std::uint64_t layout = 0;
};

/// One query on one maze.
struct Problem {
  std::shared_ptr<const Origin> origin;
  Maze own;
  std::shared_ptr<const SharedMap> shared;
  Query query;
  std::uint64_t index = 0;
  std::uint64_t query_index = 0;
  std::size_t line = 0;  ///< of a scenario file
  std::optional<double> reference_cost;
  std::optional<std::uint64_t> generate_ns;
  std::uint64_t draws = 0;
  std::vector<std::uint8_t> label;

  const Maze& maze() const { return shared ? shared->maze : own; }
  /// "maze.txt", "set.mazes: maze 7", "a.scen: line 9"
  std::string name() const;
  /// Throws if an end is blocked or outside.
  void require_good_query() const;
  /// All that a row says about the query. It borrows the origin's text.
  Row row(Packer& packer) const;
};

/// A block's problems. A worker keeps one, so that their memory is used again.
class Batch {
 public:
  /// False where memory is short, and loading should free its scratch space afterwards.
  bool may_keep_scratch = true;
  Packer packer;

  /// Blank problems of this origin, but for stale mazes and queries that must be overwritten.
  std::span<Problem> reset(std::size_t count, const std::shared_ptr<const Origin>& origin);
  std::span<const Problem> problems() const { return problems_; }

 private:
  std::vector<Problem> problems_;
};

}  // namespace mazemill
