// The layout that PNG and SVG drawings share.
#pragma once

#include <span>

#include "formats/drawing/paint.hpp"

namespace mazemill {

/// What a format has to be able to draw, in pixels. Later things cover earlier ones.
class Canvas {
 public:
  virtual ~Canvas() = default;

  /// From one corner up to, but not including, the other.
  virtual void fill(Point first, Point end, Paint paint) = 0;
  /// In the path's colour, with a square pen whose top left goes through the points. Each stretch
  /// is straight or diagonal.
  virtual void stroke(std::span<const Point> points, int width) = 0;
  virtual void write(Point top_left, std::string_view text, bool is_title) = 0;
};

/// Where panels, captions and tiles go in a picture. Walls between cells are drawn thin.
class Page {
 public:
  static constexpr int line_height = 18;
  static constexpr int letter_width = 12;

  explicit Page(std::span<const Panel> panels);

  Size size() const { return size_; }
  /// The canvas must be white.
  void draw(Canvas& canvas) const;

 private:
  // A row of paints between two texts.
  struct Key {
    std::string opening;
    std::vector<Paint> paints;
    std::string ending;
  };

  // Where a tile begins along either axis.
  int edge(int tile) const { return tile / 2 * (thin_ + thick_) + tile % 2 * thin_; }
  Point edges(Point tile) const { return {edge(tile.x), edge(tile.y)}; }
  void draw_maze(const Panel& panel, Point origin, Canvas& canvas) const;
  static void draw_key(const Key& key, Point at, Canvas& canvas);

  std::span<const Panel> panels_;
  int margin_;
  int captions_height_;
  std::vector<Key> keys_;
  int thin_ = 1;
  int thick_ = 1;
  int abreast_ = 1;
  Size panel_size_;
  Size size_;
};

}  // namespace mazemill
