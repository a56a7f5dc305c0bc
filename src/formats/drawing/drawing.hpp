// Mazes drawn for people: a panel for each solver, side by side.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "formats/drawing/relief.hpp"
#include "maze/raster.hpp"
#include "mazemill/diagnostic.hpp"

namespace mazemill {

struct Panel {
  std::array<std::string, 3> captions;  ///< the solver, its path, its work; empty for a maze alone
  Raster raster;                        ///< the maze and its ends
  std::vector<Point> path = {};         ///< in cells, with both ends
  std::vector<Point> expanded = {};
  bool is_in_order = true;  ///< false if the solver told which cells it expanded, but not when
  Relief relief = {};
};

/// The maze alone.
inline Panel bare_panel(const Maze& maze, const Query& query) {
  return {.captions = {}, .raster = Raster(maze, query), .relief = relief_of(maze)};
}

inline bool have_captions(std::span<const Panel> panels) {
  return std::ranges::any_of(panels, [](const Panel& panel) { return !panel.captions[0].empty(); });
}

enum class TextStyle : std::uint8_t {
  plain,         ///< a character a tile: # wall, S start, E goal, o path, . searched, or a digit
  colour,        ///< two columns a tile
  colour_dense,  ///< one column a tile, two tiles a line
};

/// The columns that one panel's maze takes.
std::size_t text_width(const Raster& raster, TextStyle style);
/// As many panels go side by side as fit in the columns.
std::string draw_text(std::span<const Panel> panels, TextStyle style, std::size_t columns);
std::string draw_png(std::span<const Panel> panels);
std::string draw_svg(std::span<const Panel> panels);

/// A web page that plays the searches back. Throws a UsageError if no browser could hold it.
std::string draw_replay(std::span<const Panel> panels);
/// Why that page may not play smoothly; empty if it will.
Diagnostic doubt_on_replay(const Raster& raster);

}  // namespace mazemill
