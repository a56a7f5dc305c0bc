// Panels as an SVG.
#include <fmt/format.h>

#include <map>

#include "formats/drawing/page.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

// The patches of one colour make one element, as long as no line comes between them.
class SvgCanvas final : public Canvas {
 public:
  explicit SvgCanvas(Size size)
      : svg_(fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
            R"(font-family="sans-serif" font-size="15" shape-rendering="crispEdges">)"
            "\n<rect width=\"{0}\" height=\"{1}\" fill=\"white\"/>\n",
            size.width, size.height)) {}

  void fill(Point first, Point end, Paint paint) override {
    outlines_[paint] += fmt::format("M{0} {1}H{2}V{3}H{0}z", first.x, first.y, end.x, end.y);
  }

  void stroke(std::span<const Point> points, int width) override {
    flush();
    svg_ += fmt::format(R"(<polyline fill="none" stroke="{}" stroke-width="{}" points=")",
                        hex_colour_of(paint_of(Tile::path)), width);
    for (const Point point : points)
      svg_ += fmt::format("{},{} ", point.x + width / 2.0, point.y + width / 2.0);
    svg_.back() = '"';
    svg_ += "/>\n";
  }

  void write(Point top_left, std::string_view text, bool is_title) override {
    svg_ += fmt::format("<text x=\"{}\" y=\"{}\"{}>{}</text>\n", top_left.x,
                        top_left.y + Page::line_height - 5,
                        is_title ? R"( font-weight="bold")" : "", escape_markup(text));
  }

  std::string finish() {
    flush();
    return svg_ + "</svg>\n";
  }

 private:
  void flush() {
    for (const auto& [paint, outline] : outlines_)
      svg_ += fmt::format("<path fill=\"{}\" d=\"{}\"/>\n", hex_colour_of(paint), outline);
    outlines_.clear();
  }

  std::string svg_;
  std::map<Paint, std::string> outlines_;
};

}  // namespace

std::string draw_svg(std::span<const Panel> panels) {
  const Page page(panels);
  SvgCanvas canvas(page.size());
  page.draw(canvas);
  return canvas.finish();
}

}  // namespace mazemill
