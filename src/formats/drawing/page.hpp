// The layout that PNG and SVG drawings share.
#pragma once

#include <span>

#include "formats/drawing/drawing.hpp"

namespace mazemill {

/// Where panels, captions and tiles go in a picture, in pixels. Walls between cells are drawn thin.
class Page {
 public:
  static constexpr int line_height = 18;
  static constexpr int letter_width = 12;

  struct Patch {
    Point first;
    Point end;
    Tile tile;
  };

  explicit Page(std::span<const Panel> panels);

  Size size() const { return size_; }
  /// The top left of a panel's first caption.
  Point corner(std::size_t panel) const;
  /// Rectangles that cover one row of a panel's tiles, but for the open ones, and a line around the
  /// maze, which may have no border of its own.
  std::vector<Patch> patches(std::size_t panel, int y) const;

 private:
  static constexpr int margin = 16;
  static constexpr int captions_height = 3 * line_height + 4;

  // Where a tile begins along either axis.
  int edge(int tile) const { return tile / 2 * (thin_ + thick_) + tile % 2 * thin_; }

  std::span<const Panel> panels_;
  int thin_ = 1;
  int thick_ = 1;
  int abreast_ = 1;
  Size panel_size_;
  Size size_;
};

}  // namespace mazemill
