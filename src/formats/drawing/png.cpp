// Panels as a PNG.
#include <array>

#include "core/strings.hpp"
#include "formats/drawing/page.hpp"

namespace mazemill {
namespace {

// Capitals of 5 by 7 dots, in reading order from the highest bit: enough for a solver's name.
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789-:=.,_";
constexpr std::array<std::uint64_t, letters.size()> glyphs{
    0x3A31FC631, 0x7A31F463E, 0x3E108420F, 0x7A318C63E, 0x7E10F421F, 0x7E10F4210, 0x3E109C62F,
    0x4631FC631, 0x38842108E, 0x04210862E, 0x4654C5251, 0x42108421F, 0x4775AC631, 0x4739ACE71,
    0x3A318C62E, 0x7A31F4210, 0x3A318D64D, 0x7A31F4631, 0x3E107043E, 0x7C8421084, 0x46318C62E,
    0x463152944, 0x4631AD771, 0x462A22A31, 0x462A21084, 0x7C222221F, 0x3A33AE62E, 0x11842108E,
    0x78217421F, 0x78217043E, 0x4631F8421, 0x7E10F043E, 0x3A10F462E, 0x7C2211084, 0x3A317462E,
    0x3A317842E, 0x000070000, 0x000400080, 0x001F07C00, 0x000000004, 0x000001088, 0x00000001F};
constexpr int glyph_dots = 35;

void write_caption(Picture& picture, Point corner, std::string_view caption, Colour ink) {
  for (const char letter : lower_case(caption)) {
    const std::size_t known = letters.find(letter);
    for (int dot = 0; dot < glyph_dots && known != std::string_view::npos; ++dot) {
      const Point at = corner + Point{2 * (dot % 5), 2 * (dot / 5)};
      if ((glyphs[known] >> (glyph_dots - 1 - dot)) % 2 == 1)
        picture.fill(at, at + Point{2, 2}, ink);
    }
    if (static_cast<unsigned char>(letter) >> 6 != 2) corner.x += Page::letter_width;
  }
}

}  // namespace

std::string draw_png(std::span<const Panel> panels) {
  const auto colour_of = [](Tile tile) { return tile_colours[static_cast<std::size_t>(tile)]; };
  const Page page(panels);
  Picture picture{page.size(), std::vector(page.size().cells(), colour_of(Tile::open))};
  for (std::size_t panel = 0; panel < panels.size(); ++panel) {
    Point corner = page.corner(panel);
    Colour ink = colour_of(Tile::wall);
    for (const std::string& caption : panels[panel].captions) {
      write_caption(picture, corner, caption, ink);
      corner.y += Page::line_height;
      ink = {110, 116, 128};
    }
    for (int y = 0; y < panels[panel].raster.size().height; ++y) {
      for (const auto& [first, end, tile] : page.patches(panel, y))
        picture.fill(first, end, colour_of(tile));
    }
  }
  return picture.as_png();
}

}  // namespace mazemill
