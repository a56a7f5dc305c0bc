// What all readers of maze files share.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/messages.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

/// What overrides a file, or settles what cannot be told from it.
using ReadOptions = Files;

/// The file is something else altogether, rather than a maze with a fault. In a folder it is
/// skipped.
class NotAMaze : public Error {
 public:
  using Error::Error;
};

/// Both from 1; 0 where there is none to give.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
};

/// One file being read.
struct Reading {
  std::string name;
  const ReadOptions& options;
  Messages& messages;

  /// "maze.txt: line 3, column 7: <text>"
  std::string at(Place place, std::string_view text) const;
  [[noreturn]] void fail(Place place, std::string_view cause) const;
  [[noreturn]] void refuse(Place place, std::string_view cause) const;
  /// Tells the user, once in a batch for each different text.
  void assume(const std::string& text) const;
  /// Fails if a maze of this size would be past the limits.
  Size checked_size(Place place, std::size_t width, std::size_t height) const;
};

struct MarkedMaze {
  Maze maze;
  Query query;
  std::optional<std::uint64_t> id = {};  ///< where the file numbers its mazes itself
  std::vector<std::uint8_t> label = {};  ///< where it has answers: a mask of the path on the raster
};

class MazeReader {
 public:
  virtual ~MazeReader() = default;

  /// Empty at the end. After an Error, the next call goes on with the maze that follows.
  virtual std::optional<MarkedMaze> next() = 0;
};

/// For formats that hold one maze.
std::unique_ptr<MazeReader> reader_of_one(MarkedMaze maze);

}  // namespace mazemill
