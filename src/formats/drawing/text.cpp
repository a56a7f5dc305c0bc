// Panels as text, plain or in a terminal's colours.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/drawing/paint.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

constexpr std::size_t panel_gap = 3;

// The nearest of a terminal's 256 colours: in its cube, a channel is 0, or 95 to 255 by steps
// of 40.
int terminal_colour(Paint paint) {
  constexpr int dark_grey = 236;
  if (paint == paint_of(Tile::wall)) return dark_grey;
  // The cube has too few greys for the ground, but there is a ramp of them that ends in white.
  constexpr int lightest_grey = 255;
  if (without_ground(paint) == paint_of(Tile::open) && level_of(paint) > 0)
    return lightest_grey - static_cast<int>(5 * level_of(paint) / 4);
  const auto level = [](int channel) {
    return channel < 48 ? 0 : std::max((channel - 35) / 40, 1);
  };
  const auto [red, green, blue] = colour_of(paint);
  return 16 + 36 * level(red) + 6 * level(green) + level(blue);
}

bool is_floor(Paint paint) { return paint != paint_of(Tile::wall) && !is_end(paint); }

// For styles with too little room for a line.
std::vector<Paint> paints_with_path(const Panel& panel) {
  std::vector<Paint> paints = paints_of(panel);
  for (const Point tile : tiles_of_path(panel)) {
    Paint& paint = paints[panel.raster.index(tile)];
    if (is_floor(paint)) paint = paint_of(Tile::path);
  }
  return paints;
}

std::vector<std::string> plain_lines(const Panel& panel) {
  const std::size_t width = panel.raster.size().width;
  std::vector<std::string> lines;
  for (const Paint paint : paints_with_path(panel)) {
    if (lines.empty() || lines.back().size() == width) lines.emplace_back();
    const Point tile{static_cast<int>(lines.back().size()), static_cast<int>(lines.size() - 1)};
    const bool shows_cost = !panel.relief.levels.empty() &&
                            without_ground(paint) == paint_of(Tile::open) &&
                            (panel.raster.kind() == Kind::tiles || is_cell(tile));
    lines.back() += shows_cost ? panel.relief.digits[level_of(paint)]
                               : " #SEo."[std::min(without_ground(paint), first_shade)];
  }
  return lines;
}

// Says a colour only when it changes.
class ColouredLine {
 public:
  void add(std::string_view text, int ink, std::optional<int> ground) {
    const std::string wanted = fmt::format("\x1b[38;5;{}m", ink) +
                               (ground ? fmt::format("\x1b[48;5;{}m", *ground) : "\x1b[49m");
    if (wanted != colours_) line_ += colours_ = wanted;
    line_ += text;
  }
  std::string finish() const { return line_ + "\x1b[0m"; }

 private:
  std::string line_;
  std::string colours_;
};

std::vector<std::string> dense_lines(const Panel& panel) {
  const std::vector<Paint> paints = paints_with_path(panel);
  const auto colour_at = [&](int x, int y) {
    return terminal_colour(paints[panel.raster.index({x, y})]);
  };
  const auto [width, height] = panel.raster.size();
  std::vector<std::string> lines;
  for (int y = 0; y < height; y += 2) {
    ColouredLine line;
    for (int x = 0; x < width; ++x)
      line.add("▀", colour_at(x, y),
               y + 1 < height ? std::optional(colour_at(x, y + 1)) : std::nullopt);
    lines.push_back(line.finish());
  }
  return lines;
}

// For each tile, `bit_of(move)` for each way in which the path leaves it.
std::vector<std::uint8_t> ways_of_path(const Panel& panel) {
  std::vector<std::uint8_t> ways(panel.raster.tiles().size());
  const std::vector<Point> tiles = tiles_of_path(panel);
  for (std::size_t i = 1; i < tiles.size(); ++i) {
    ways[panel.raster.index(tiles[i - 1])] |= bit_of(move_between(tiles[i - 1], tiles[i]).value());
    ways[panel.raster.index(tiles[i])] |= bit_of(move_between(tiles[i], tiles[i - 1]).value());
  }
  return ways;
}

std::vector<std::string> roomy_lines(const Panel& panel) {
  constexpr std::array<std::string_view, 16> joints{"  ", "╸ ", "╹ ", "┛ ", "╺━", "━━", "┗━", "┻━",
                                                    "╻ ", "┓ ", "┃ ", "┫ ", "┏━", "┳━", "┣━", "╋━"};
  const std::vector<Paint> paints = paints_of(panel);
  const std::vector<std::uint8_t> ways = ways_of_path(panel);
  std::vector<std::string> lines;
  for (int y = 0; y < panel.raster.size().height; ++y) {
    ColouredLine line;
    for (int x = 0; x < panel.raster.size().width; ++x) {
      const std::size_t tile = panel.raster.index({x, y});
      const Paint paint = paints[tile];
      const std::string_view way = ways[tile] < joints.size() ? joints[ways[tile]] : "• ";
      const std::string_view mark = paint == paint_of(Tile::start) ? "S " : "E ";
      line.add(is_end(paint) ? mark : way,
               terminal_colour(paint_of(is_end(paint) ? Tile::open : Tile::path)),
               terminal_colour(paint));
    }
    lines.push_back(line.finish());
  }
  return lines;
}

// Each line is padded to the width.
std::vector<std::string> panel_lines(const Panel& panel, std::size_t captions, TextStyle style,
                                     std::size_t width) {
  std::vector<std::string> lines;
  for (const std::string& caption : std::span(panel.captions).first(captions))
    lines.push_back(caption + std::string(width - display_width(caption), ' '));
  const std::string padding(width - text_width(panel.raster, style), ' ');
  const auto draw = style == TextStyle::plain    ? plain_lines
                    : style == TextStyle::colour ? roomy_lines
                                                 : dense_lines;
  for (const std::string& row : draw(panel)) lines.push_back(row + padding);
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
  const std::size_t abreast = std::max<std::size_t>((columns + panel_gap) / (width + panel_gap), 1);
  const std::size_t captions = have_captions(panels) ? panels.front().captions.size() : 0;
  std::string text;
  for (std::size_t first = 0; first < panels.size(); first += abreast) {
    std::vector<std::string> lines = panel_lines(panels[first], captions, style, width);
    for (std::size_t i = first + 1; i < std::min(first + abreast, panels.size()); ++i) {
      const std::vector<std::string> more = panel_lines(panels[i], captions, style, width);
      for (std::size_t y = 0; y < lines.size(); ++y)
        lines[y].append(panel_gap, ' ').append(more[y]);
    }
    if (first > 0) text += '\n';
    for (std::size_t y = 0; y < lines.size(); ++y) {
      // Spaces at the end of a maze's row are floor, and stay.
      const bool is_caption = y < captions;
      const std::size_t end =
          is_caption ? lines[y].find_last_not_of(' ') + 1 : lines[y].size() - (width - maze_width);
      text.append(lines[y], 0, end) += '\n';
    }
  }
  return text;
}

}  // namespace mazemill
