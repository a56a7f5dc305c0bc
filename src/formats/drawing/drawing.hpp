// Mazes drawn for people: a panel for each solver, side by side.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "formats/drawing/picture.hpp"
#include "maze/raster.hpp"

namespace mazemill {

struct Panel {
  std::array<std::string, 3> captions;  ///< the solver, its path, its work
  Raster raster;
};

/// By tile code. They stay apart for colour-blind readers.
inline constexpr std::array<Colour, 6> tile_colours{
    {{255, 255, 255}, {40, 44, 52}, {0, 158, 115}, {213, 94, 0}, {74, 155, 232}, {250, 222, 150}}};

enum class TextStyle : std::uint8_t {
  plain,         ///< a character a tile: # wall, S start, E goal, o path, . searched
  colour,        ///< two columns a tile
  colour_dense,  ///< one column a tile, two tiles a line
};

/// The columns that one panel's maze takes.
std::size_t text_width(const Raster& raster, TextStyle style);
/// As many panels go side by side as fit in the columns.
std::string draw_text(std::span<const Panel> panels, TextStyle style, std::size_t columns);
std::string draw_png(std::span<const Panel> panels);
std::string draw_svg(std::span<const Panel> panels);

}  // namespace mazemill
