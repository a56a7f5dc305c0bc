// Typed mazes that are told by their shape, since their symbols may be any.
#pragma once

#include <functional>

#include "formats/read/text/size_header.hpp"
#include "formats/read/text/token_grid.hpp"

namespace mazemill {

/// A maze that has been recognised, and about which nothing has been said yet.
struct Recognised {
  std::string_view format;
  std::function<MarkedMaze(const Reading&, Ends)> read;
  Lines titles = {};
  std::optional<SizeHeader> header = {};
  Lines below = {};         ///< lines under it that give its ends
  bool takes_ends = false;  ///< from such lines
};

/// Each is empty unless the lines are of its family, and of none of the three in families.hpp.
std::optional<Recognised> as_two_symbols(TokenGrid grid, const Sheet& sheet,
                                         const Reading& reading);
std::optional<Recognised> as_side_numbers(const TokenGrid& grid);
std::optional<Recognised> as_line_art(const Lines& lines, const Sheet& sheet,
                                      const Reading& reading);

/// Tries them all on a paragraph, with and without its titles.
std::optional<Recognised> recognise(const Lines& paragraph, const Sheet& sheet,
                                    const Reading& reading);

/// Whether lines that go on beyond what has been read could be of one of them.
bool may_begin_large_grid(const Lines& lines);

/// Whether the lines are a start `x,y`, a goal `x,y`, and perhaps a path in the letters NESW.
bool are_ends(std::span<const Line> lines);
void mark_ends(std::span<const Line> lines, Ends& ends);

}  // namespace mazemill
