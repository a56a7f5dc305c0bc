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

class PngCanvas final : public Canvas {
 public:
  explicit PngCanvas(Size size)
      : picture_{size, std::vector(size.cells(), colour_of(paint_of(Tile::open)))} {}

  void fill(Point first, Point end, Paint paint) override {
    picture_.fill(first, end, colour_of(paint));
  }

  void stroke(std::span<const Point> points, int width) override {
    Point at = points.front();
    for (const Point next : points) {
      const Point step{std::clamp(next.x - at.x, -1, 1), std::clamp(next.y - at.y, -1, 1)};
      for (; at != next; at = at + step) fill(at, at + Point{width, width}, paint_of(Tile::path));
    }
  }

  void write(Point top_left, std::string_view text, bool is_title) override {
    const Colour ink = is_title ? colour_of(paint_of(Tile::wall)) : Colour{110, 116, 128};
    for (const char letter : lower_case(text)) {
      const std::size_t known = letters.find(letter);
      for (int dot = 0; dot < glyph_dots && known != std::string_view::npos; ++dot) {
        const Point at = top_left + Point{2 * (dot % 5), 2 * (dot / 5)};
        if ((glyphs[known] >> (glyph_dots - 1 - dot)) % 2 == 1)
          picture_.fill(at, at + Point{2, 2}, ink);
      }
      const bool continues_utf8 = static_cast<unsigned char>(letter) >> 6 == 2;
      if (!continues_utf8) top_left.x += Page::letter_width;
    }
  }

  std::string finish() const { return picture_.as_png(); }

 private:
  Picture picture_;
};

}  // namespace

std::string draw_png(std::span<const Panel> panels) {
  const Page page(panels);
  PngCanvas canvas(page.size());
  page.draw(canvas);
  return canvas.finish();
}

}  // namespace mazemill
