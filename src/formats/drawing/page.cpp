// Works out a page's scale, and the patches of colour in each row of tiles.
#include "formats/drawing/page.hpp"

#include <algorithm>

#include "io/unicode.hpp"

namespace mazemill {

Page::Page(std::span<const Panel> panels) : panels_(panels) {
  constexpr int wanted_side = 640;
  const Raster& raster = panels.front().raster;
  const int side = std::max(raster.size().width, raster.size().height);
  if (raster.kind() == Kind::walls) {
    const int pitch = std::clamp(2 * wanted_side / side, 2, 40);
    thin_ = std::max(pitch / 5, 1);
    thick_ = pitch - thin_;
  } else {
    thin_ = thick_ = std::clamp(wanted_side / side, 1, 32);
  }
  panel_size_ = {edge(raster.size().width), captions_height + edge(raster.size().height)};
  for (const Panel& panel : panels) {
    for (const std::string& caption : panel.captions) {
      panel_size_.width =
          std::max(panel_size_.width, letter_width * static_cast<int>(display_width(caption)));
    }
  }
  const auto count = static_cast<int>(panels.size());
  abreast_ = count == 4 ? 2 : std::min(count, 3);
  size_ = {margin + abreast_ * (panel_size_.width + margin),
           margin + (count + abreast_ - 1) / abreast_ * (panel_size_.height + margin)};
}

Point Page::corner(std::size_t panel) const {
  const auto position = static_cast<int>(panel);
  return {margin + position % abreast_ * (panel_size_.width + margin),
          margin + position / abreast_ * (panel_size_.height + margin)};
}

std::vector<Page::Patch> Page::patches(std::size_t panel, int y) const {
  const Point origin = corner(panel) + Point{0, captions_height};
  const std::span<const Tile> row = panels_[panel].raster.row(y);
  const Size tiles = panels_[panel].raster.size();
  const Point far = origin + Point{edge(tiles.width), edge(tiles.height)};
  std::vector<Patch> found;
  if (y == 0) {
    found = {{origin + Point{-1, -1}, {far.x + 1, origin.y}, Tile::wall},
             {{origin.x - 1, far.y}, far + Point{1, 1}, Tile::wall},
             {{origin.x - 1, origin.y}, {origin.x, far.y}, Tile::wall},
             {{far.x, origin.y}, {far.x + 1, far.y}, Tile::wall}};
  }
  for (int first = 0, end = 0; first < std::ssize(row); first = end) {
    while (end < std::ssize(row) && row[end] == row[first]) ++end;
    if (row[first] == Tile::open) continue;
    found.push_back(
        {origin + Point{edge(first), edge(y)}, origin + Point{edge(end), edge(y + 1)}, row[first]});
  }
  return found;
}

}  // namespace mazemill
