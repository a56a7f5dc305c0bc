// What all readers of maze files share.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/say.hpp"
#include "io/messages.hpp"
#include "maze/splits.hpp"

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

/// The memory that a job may use.
struct MemoryLimit {
  std::uint64_t memory = ~std::uint64_t{0};
  /// Why a maze does not fit, if reading it takes so many bytes a cell; empty if it does.
  std::function<Diagnostic(Size, double)> lack = [](Size, double) { return Diagnostic(); };
  /// The same for what is prepared for many queries on it.
  std::function<Diagnostic(Size)> lack_for_many_queries = [](Size) { return Diagnostic(); };
};

/// One file being read.
struct ReadContext {
  std::string name;
  const ReadOptions& options;
  Messages& messages;
  MemoryLimit limit = {};

  /// "maze.txt: line 3, column 7: <text>"
  Diagnostic at(Place place, const Diagnostic& text) const;
  /// These four take a pattern and its values, as `say` does.
  [[noreturn]] void fail(Place place, std::string_view pattern, const auto&... values) const {
    throw Error(at(place, say(pattern, values...)));
  }
  [[noreturn]] void fail(std::string_view pattern, const auto&... values) const {
    fail(Place{}, pattern, values...);
  }
  /// For a file that is no maze at all.
  [[noreturn]] void refuse(std::string_view pattern, const auto&... values) const {
    throw NotAMaze(at({}, say(pattern, values...)));
  }
  /// Tells the user, once in a batch for each different text.
  void assume(std::string_view pattern, const auto&... values) const {
    const Diagnostic text = say(pattern, values...);
    messages.note(text.text(), at({}, text));
  }
  /// The cell that `start` or a `goal` names, in a maze of this kind and size.
  Point given_cell(Point given, Kind kind, Size size) const;
  /// Fails if a maze of this size would be past the limits, or would not fit in the memory.
  Size checked_size(Place place, std::size_t width, std::size_t height,
                    double reading_bytes_per_cell = 0) const;
};

/// The answer that a file holds beside a maze, in one of two forms, or in neither.
struct Label {
  std::vector<std::uint8_t> mask = {};  ///< over the raster
  std::optional<std::vector<Move>> path = {};
  std::optional<Movement> movement = {};  ///< that it was found with
};

/// What an export says of its first maze, which is known before it is read.
struct ExportFacts {
  Movement movement = {};  ///< of the label
  std::optional<Split> split = {};
};

struct MarkedMaze {
  Maze maze;
  Query query;
  std::optional<std::uint64_t> id = {};  ///< where the file numbers its mazes itself
  std::uint64_t query_index = 0;
  Label label = {};
  Provenance provenance = {};
  bool has_other_queries = false;  ///< so that its own is only a stand-in
};

class MazeReader {
 public:
  virtual ~MazeReader() = default;

  /// Empty at the end. After an Error, the next call goes on with the maze that follows.
  virtual std::optional<MarkedMaze> next() = 0;

  /// The numbers that the file gives its mazes, if they repeat and so are not used.
  std::vector<std::uint64_t> repeated_ids;

 protected:
  using IdVisitor = std::function<void(std::uint64_t maze, std::uint64_t query)>;
  /// Fills those in, and tells the user, if a maze and query come twice in `for_each_id`.
  void look_for_repeats(const ReadContext& context,
                        const std::function<void(const IdVisitor&)>& for_each_id);
};

/// For formats that hold one maze.
std::unique_ptr<MazeReader> reader_of_one(MarkedMaze maze);

}  // namespace mazemill
