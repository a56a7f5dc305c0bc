// What the readers of text, arrays and JSON are built on: they propose, and the judge decides.
#pragma once

#include <deque>
#include <exception>
#include <utility>

#include "formats/read/grid/legend.hpp"

namespace mazemill {

/// Holds a file's first mazes back until it can tell which way round they all are.
class JudgedReader : public MazeReader {
 public:
  explicit JudgedReader(ReadContext context) : context_(std::move(context)) {}

  std::optional<MarkedMaze> next() final;

 protected:
  /// If it has `tiles`, its maze and query are still to come from those.
  struct Candidate {
    MarkedMaze marked = {};
    std::optional<Proposals> tiles = {};
    std::exception_ptr error = {};
    std::vector<double> costs = {};  ///< for its tiles, from another grid of the file
  };

  /// Empty at the end. After an Error, the next call goes on with the maze that follows.
  virtual std::optional<Candidate> propose() = 0;
  /// The grid as cells' sides if its numbers fit together so, and otherwise as costs or as tiles.
  Candidate candidate_of(const SymbolGrid& grid);

  ReadContext context_;
  Alphabet alphabet_;
  bool has_costs_ = !context_.options.costs.empty();  // Once a grid does, so do those after it.

 private:
  void judge_first_mazes();
  void settle_way_round(const Proposals& tiles, MarkedMaze& marked);
  std::optional<Candidate> propose_afresh();

  std::deque<Candidate> held_;
  std::optional<std::size_t> way_;
  std::string told_wall_ = "#";
  bool is_refused_ = false;
  bool may_have_had_costs_ = false;  // A grid was taken for tiles, though it had no 0.
};

}  // namespace mazemill
