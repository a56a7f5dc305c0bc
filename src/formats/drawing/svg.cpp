// Panels as an SVG.
#include <fmt/core.h>

#include <array>

#include "formats/drawing/page.hpp"
#include "io/unicode.hpp"

namespace mazemill {

std::string draw_svg(std::span<const Panel> panels) {
  const Page page(panels);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="15" shape-rendering="crispEdges">)"
      "\n<rect width=\"{0}\" height=\"{1}\" fill=\"white\"/>\n",
      page.size().width, page.size().height);
  std::array<std::string, tile_colours.size()> outlines;
  for (std::size_t panel = 0; panel < panels.size(); ++panel) {
    Point baseline = page.corner(panel) + Point{0, Page::line_height - 4};
    for (const std::string& caption : panels[panel].captions) {
      const bool is_title = &caption == panels[panel].captions.data();
      svg += fmt::format("<text x=\"{}\" y=\"{}\"{}>{}</text>\n", baseline.x, baseline.y,
                         is_title ? R"( font-weight="bold")" : "", escape_markup(caption));
      baseline.y += Page::line_height;
    }
    for (int y = 0; y < panels[panel].raster.size().height; ++y) {
      for (const auto& [first, end, tile] : page.patches(panel, y)) {
        outlines[static_cast<std::size_t>(tile)] +=
            fmt::format("M{0} {1}H{2}V{3}H{0}z", first.x, first.y, end.x, end.y);
      }
    }
  }
  for (std::size_t tile = 0; tile < outlines.size(); ++tile) {
    if (outlines[tile].empty()) continue;
    const auto [red, green, blue] = tile_colours[tile];
    svg += fmt::format("<path fill=\"#{:02x}{:02x}{:02x}\" d=\"{}\"/>\n", red, green, blue,
                       outlines[tile]);
  }
  return svg + "</svg>\n";
}

}  // namespace mazemill
