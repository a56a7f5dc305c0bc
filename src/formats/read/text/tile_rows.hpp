// Block text as plain rows of tiles.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/read/text/families.hpp"

namespace mazemill {

/// The rows of block text at one byte a tile, without the separators or quotes that they may have
/// been saved with, and where in the file each tile stands.
class TileRows {
 public:
  explicit TileRows(const TypedMaze& typed);

  Place place(std::size_t x, std::size_t y) const;
  void drop_first(std::size_t count);
  void keep_columns(std::size_t first, std::size_t end);

  std::vector<std::string_view> rows;

 private:
  std::string joined(const Reading& reading, const Line& line) const;

  const Lines& lines_;
  std::size_t indent_;
  char separator_;  // 0 if there is none
  std::vector<std::string> joined_;
  std::size_t dropped_rows_ = 0;
  std::size_t dropped_columns_ = 0;
};

}  // namespace mazemill
