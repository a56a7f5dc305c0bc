// The answers that a model or another program gave, to be scored.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/messages.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

/// One of the first three is set, unless the answer is that there is no path, or no move to make.
struct GivenAnswer {
  std::string fault = {};  ///< why there is nothing to grade
  std::vector<Move> moves = {};
  std::vector<double> tiles = {};        ///< a mask or Maze-Hard labels, over the raster
  std::optional<Point> first_cell = {};  ///< if the moves were given as cells
  bool says_unreachable = false;
};

class Answers {
 public:
  virtual ~Answers() = default;

  /// An array's answers go by position among all queries, the others' by maze and query. Any
  /// thread may ask.
  virtual GivenAnswer find(std::uint64_t position, std::uint64_t maze, std::uint64_t query) = 0;
  virtual bool is_by_position() const { return false; }
  /// How many answers nobody has asked for.
  virtual std::uint64_t unused() const = 0;
};

/// Reads CSV, JSON Lines or a .npy array, by its content.
std::unique_ptr<Answers> open_answers(const std::string& path, const std::string& encoding,
                                      Messages& messages);
std::unique_ptr<Answers> answers_from(std::span<const Attempt> attempts, Messages& messages);

}  // namespace mazemill
