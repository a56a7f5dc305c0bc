// Works out a page's scale, and draws its tiles, paths and words on a canvas.
#include "formats/drawing/page.hpp"

#include <algorithm>

#include "io/unicode.hpp"

namespace mazemill {
namespace {

constexpr std::string_view key_opening = "expanded first";
constexpr std::string_view key_ending = "last";
constexpr int key_shade_width = 3;
constexpr int key_width = Page::letter_width * (key_opening.size() + key_ending.size() + 2) +
                          key_shade_width * shade_count;

bool is_shaded_in_order(const Panel& panel) { return panel.is_in_order && !panel.expanded.empty(); }

}  // namespace

Page::Page(std::span<const Panel> panels)
    : panels_(panels),
      margin_(have_captions(panels) ? 16 : 4),
      captions_height_(have_captions(panels) ? 3 * line_height + 4 : 0),
      has_key_(have_captions(panels) && std::ranges::any_of(panels, is_shaded_in_order)) {
  constexpr int wanted_side = 640;
  const Raster& raster = panels.front().raster;
  const int side = std::max(raster.size().width, raster.size().height);
  // A line needs a cell three pixels wide to be seen as one.
  const int least_thick = side <= 1025 ? 3 : 1;
  if (raster.kind() == Kind::walls) {
    const int pitch = std::clamp(2 * wanted_side / side, least_thick + 1, 40);
    thin_ = std::max(pitch / 5, 1);
    thick_ = pitch - thin_;
  } else {
    thin_ = thick_ = std::clamp(wanted_side / side, least_thick, 32);
  }
  panel_size_ = {edge(raster.size().width), captions_height_ + edge(raster.size().height)};
  for (const Panel& panel : panels) {
    for (const std::string& caption : panel.captions) {
      panel_size_.width =
          std::max(panel_size_.width, letter_width * static_cast<int>(display_width(caption)));
    }
  }
  const auto count = static_cast<int>(panels.size());
  abreast_ = count == 4 ? 2 : std::min(count, 3);
  size_ = {margin_ + abreast_ * (panel_size_.width + margin_),
           margin_ + (count + abreast_ - 1) / abreast_ * (panel_size_.height + margin_)};
  if (has_key_)
    size_ = {std::max(size_.width, key_width + 2 * margin_), size_.height + line_height + 8};
}

void Page::draw(Canvas& canvas) const {
  for (int position = 0; const Panel& panel : panels_) {
    const Point corner{margin_ + position % abreast_ * (panel_size_.width + margin_),
                       margin_ + position / abreast_ * (panel_size_.height + margin_)};
    for (int line = 0; const std::string& caption : panel.captions) {
      if (!caption.empty()) canvas.write(corner + Point{0, line * line_height}, caption, line == 0);
      ++line;
    }
    draw_maze(panel, corner + Point{0, captions_height_}, canvas);
    ++position;
  }
  if (has_key_) draw_key(canvas);
}

void Page::draw_maze(const Panel& panel, Point origin, Canvas& canvas) const {
  const Raster& raster = panel.raster;
  const auto [width, height] = raster.size();
  // A maze may have no border of its own.
  const Point far = origin + edges({width, height});
  for (const auto& [first, end] : {std::pair(origin + Point{-1, -1}, Point{far.x + 1, origin.y}),
                                   {{origin.x - 1, far.y}, far + Point{1, 1}},
                                   {{origin.x - 1, origin.y}, {origin.x, far.y}},
                                   {{far.x, origin.y}, {far.x + 1, far.y}}})
    canvas.fill(first, end, paint_of(Tile::wall));

  const std::vector<Paint> paints = paints_of(panel);
  std::vector<Point> ends;
  for (int y = 0; y < height; ++y) {
    const Paint* row = &paints[raster.index({0, y})];
    for (int first = 0, end = 0; first < width; first = end) {
      const Paint paint = row[first];
      for (++end; !is_end(paint) && end < width && row[end] == paint;) ++end;
      if (is_end(paint)) {
        ends.push_back({first, y});
      } else if (paint != paint_of(Tile::open)) {
        canvas.fill(origin + edges({first, y}), origin + edges({end, y + 1}), paint);
      }
    }
  }

  const int inset = (thick_ + 1) / 3;
  std::vector<Point> corners = corners_of_path(panel);
  for (Point& corner : corners)
    corner = origin + edges(raster_point(raster.kind(), corner)) + Point{inset, inset};
  if (corners.size() > 1) canvas.stroke(corners, std::max(thick_ - 2 * inset, 1));
  for (const Point tile : ends)
    canvas.fill(origin + edges(tile), origin + edges(tile + Point{1, 1}),
                paint_of(raster.at(tile)));
}

void Page::draw_key(Canvas& canvas) const {
  Point at{margin_, size_.height - line_height - 12};
  canvas.write(at, key_opening, false);
  at.x += letter_width * static_cast<int>(key_opening.size() + 1);
  for (Paint shade = 0; shade < shade_count; ++shade, at.x += key_shade_width)
    canvas.fill(at, at + Point{key_shade_width, line_height - 4}, first_shade + shade);
  canvas.write(at + Point{letter_width, 0}, key_ending, false);
}

}  // namespace mazemill
