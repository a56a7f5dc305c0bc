// Panels as text, plain or in a terminal's colours.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "formats/drawing/drawing.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

constexpr std::size_t gap = 3;

// The nearest of a terminal's 256 colours to `tile_colours`.
int terminal_colour(Tile tile) {
  constexpr std::array colours{231, 236, 36, 166, 75, 222};
  return colours[static_cast<std::size_t>(tile)];
}

std::vector<std::string> coloured_lines(const Raster& raster, bool is_dense) {
  std::vector<std::string> lines;
  for (int y = 0; y < raster.size().height; y += is_dense ? 2 : 1) {
    std::string& line = lines.emplace_back();
    std::string colours;
    for (int x = 0; x < raster.size().width; ++x) {
      const Tile upper = raster.at({x, y});
      const int lower = y + static_cast<int>(is_dense);
      std::string wanted = fmt::format("\x1b[38;5;{}m", is_dense ? terminal_colour(upper) : 231);
      wanted += lower < raster.size().height
                    ? fmt::format("\x1b[48;5;{}m", terminal_colour(raster.at({x, lower})))
                    : "\x1b[49m";
      if (wanted != colours) line += colours = wanted;
      line += is_dense
                  ? "▀"
                  : std::array{"  ", "  ", "S ", "E ", "  ", "  "}[static_cast<std::size_t>(upper)];
    }
    line += "\x1b[0m";
  }
  return lines;
}

// Each line is padded to the width.
std::vector<std::string> panel_lines(const Panel& panel, TextStyle style, std::size_t width) {
  std::vector<std::string> lines;
  lines.reserve(panel.captions.size() + panel.raster.size().height);
  for (const std::string& caption : panel.captions)
    lines.push_back(caption + std::string(width - display_width(caption), ' '));
  const std::string padding(width - text_width(panel.raster, style), ' ');
  if (style == TextStyle::plain) {
    const std::string text = panel.raster.spell(" #SEo.", "\n");
    for (const std::string_view row : words_of(text, "\n"))
      lines.push_back(std::string(row) + padding);
  } else {
    for (const std::string& row : coloured_lines(panel.raster, style == TextStyle::colour_dense))
      lines.push_back(row + padding);
  }
  return lines;
}

}  // namespace

std::size_t text_width(const Raster& raster, TextStyle style) {
  return static_cast<std::size_t>(raster.size().width) * (style == TextStyle::colour ? 2 : 1);
}

std::string draw_text(std::span<const Panel> panels, TextStyle style, std::size_t columns) {
  const std::size_t maze_width = text_width(panels.front().raster, style);
  std::size_t width = maze_width;
  for (const Panel& panel : panels) {
    for (const std::string& caption : panel.captions)
      width = std::max(width, display_width(caption));
  }
  const std::size_t abreast = std::max<std::size_t>((columns + gap) / (width + gap), 1);
  std::string text;
  for (std::size_t first = 0; first < panels.size(); first += abreast) {
    std::vector<std::string> lines = panel_lines(panels[first], style, width);
    for (std::size_t i = first + 1; i < std::min(first + abreast, panels.size()); ++i) {
      const std::vector<std::string> more = panel_lines(panels[i], style, width);
      for (std::size_t y = 0; y < lines.size(); ++y) lines[y].append(gap, ' ').append(more[y]);
    }
    if (first > 0) text += '\n';
    for (std::size_t y = 0; y < lines.size(); ++y) {
      // Spaces at the end of a maze's row are floor, and stay.
      const bool is_caption = y < panels.front().captions.size();
      const std::size_t end =
          is_caption ? lines[y].find_last_not_of(' ') + 1 : lines[y].size() - (width - maze_width);
      text.append(lines[y], 0, end) += '\n';
    }
  }
  return text;
}

}  // namespace mazemill
