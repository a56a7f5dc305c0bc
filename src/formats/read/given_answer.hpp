// One answer to be scored, and how it is read from the form in which it came.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/json.hpp"
#include "mazemill/diagnostic.hpp"
#include "mazemill/grid.hpp"

namespace mazemill {

/// Why an answer is not valid.
enum class Flaw : std::uint8_t {
  missing,
  doubled,
  malformed,
  denies_the_path,
  starts_elsewhere,
  jumps,
  hits_a_wall,
  ends_elsewhere,
  is_no_single_path,
  changes_the_maze,
  bad_query,
};

/// A notation that says how its positions are meant.
enum class Notation : std::uint8_t {
  none,
  plan,    ///< Searchformer's: x and y of tiles
  tokens,  ///< maze-dataset's: rows and columns of cells
};

/// Moves, perhaps from a position that is named. Only a notation says what they count.
struct Walk {
  std::vector<Move> moves = {};
  std::optional<Point> first = {};
  std::optional<Point> jump = {};  ///< the position after the last move, if it is no neighbour
  Notation notation = Notation::none;
};

/// With rows and columns swapped. It must have a first position.
Walk transposed(Walk walk);

/// A model's output for each tile of a grid, in one of three forms.
struct Marks {
  enum class Form : std::uint8_t {
    mask,    ///< 0 and 1
    labels,  ///< codes that repeat the maze, with one more for the path
    values,  ///< one of those two, or probabilities or logits
  };

  Form form = Form::values;
  Size size = {};
  std::vector<double> tiles = {};
};

/// With no flaw, no marks and an empty walk, it says that there is no path, or no move to make.
struct GivenAnswer {
  std::optional<Flaw> flaw = {};  ///< why there is nothing to grade
  std::string fault = {};         ///< what is malformed
  Walk walk = {};
  Marks marks = {};
  bool says_unreachable = false;
  bool is_blank = false;  ///< it is empty, and in a way that does not say that there is no path
  std::string sample = {};
};

inline GivenAnswer malformed(std::string fault) { return {Flaw::malformed, std::move(fault)}; }

/// From moves or positions. With a `tag`, only what its last pair encloses is read.
GivenAnswer answer_in_text(std::string_view text, std::string_view tag);
/// From such a text, a list of moves or positions, or a chat whose last reply is such a text.
GivenAnswer answer_in_json(const Json& path, std::string_view tag);
/// Takes (3, 1) or [3, 1] off the front.
std::optional<Point> take_position(std::string_view& text);
/// From [x, y].
std::optional<Point> point_in_json(const Json& pair);

using Shape = std::vector<std::uint64_t>;

/// Maze-Hard's labels, which are the most classes that a tile may have.
inline constexpr std::uint64_t label_classes = 6;

/// From a number for each tile, or for each tile and class. Empty if the shape does not fit.
std::optional<GivenAnswer> answer_in_tiles(std::vector<double> values, Shape shape, Size grid);

}  // namespace mazemill
