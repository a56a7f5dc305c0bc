// Works out a page's scale, and draws its tiles, paths and words on a canvas.
#include "formats/drawing/page.hpp"

#include <algorithm>

#include "io/unicode.hpp"

namespace mazemill {
namespace {

constexpr int key_height = Page::line_height + 8;
constexpr int key_paints_width = 96;

// With a space beside it.
int width_in_key(std::string_view text) {
  return Page::letter_width * static_cast<int>(text.size() + 1);
}

bool is_shaded_in_order(const Panel& panel) { return panel.is_in_order && !panel.expanded.empty(); }

}  // namespace

Page::Page(std::span<const Panel> panels)
    : panels_(panels),
      margin_(have_captions(panels) ? 16 : 4),
      captions_height_(have_captions(panels) ? 3 * line_height + 4 : 0) {
  constexpr int wanted_side = 640;
  const Raster& raster = panels.front().raster;
  const int side = std::max(raster.size().width, raster.size().height);
  // A line needs a cell three pixels wide to be seen as one. Above 512 cells, that would make a
  // huge picture.
  constexpr int longest_side_with_lines = 1025;
  const int least_thick = side <= longest_side_with_lines ? 3 : 1;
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
  if (!have_captions(panels)) return;

  if (std::ranges::any_of(panels, is_shaded_in_order)) {
    Key& key = keys_.emplace_back(Key{"expanded first", {}, "last"});
    for (Paint shade = 0; shade < shade_count; ++shade) key.paints.push_back(first_shade + shade);
  }
  if (const Relief& relief = panels.front().relief; relief.least != relief.most) {
    Key& key = keys_.emplace_back(Key{"cost " + relief.least, {}, relief.most});
    for (unsigned level = 0; level < Relief::level_count; ++level)
      key.paints.push_back(ground_paint(level));
  }
  for (const Key& key : keys_) {
    const int width = width_in_key(key.opening) + key_paints_width + width_in_key(key.ending);
    size_ = {std::max(size_.width, width + 2 * margin_), size_.height + key_height};
  }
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
  Point at{margin_, size_.height - static_cast<int>(keys_.size()) * key_height - 4};
  for (const Key& key : keys_) {
    draw_key(key, at, canvas);
    at.y += key_height;
  }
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

void Page::draw_key(const Key& key, Point at, Canvas& canvas) {
  canvas.write(at, key.opening, false);
  at.x += width_in_key(key.opening);
  const int width = key_paints_width / static_cast<int>(key.paints.size());
  for (const Paint paint : key.paints) {
    canvas.fill(at, at + Point{width, line_height - 4}, paint);
    at.x += width;
  }
  canvas.write(at + Point{letter_width, 0}, key.ending, false);
}

}  // namespace mazemill
