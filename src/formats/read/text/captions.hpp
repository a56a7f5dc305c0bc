// Telling a maze's lines from the words around it.
#pragma once

#include "formats/read/text/sheet.hpp"

namespace mazemill {

/// Removes titles, comments and rules from above and below a paragraph's maze, and returns them.
/// If there is no maze, the paragraph is left empty.
Lines take_captions(Lines& paragraph, const Sheet& sheet, const Reading& reading);

/// Whether a title is such as "start: 3, 1".
bool names_an_end(const Line& title);

/// For a grid whose own symbols may be letters: whether a line is a title, rather than such a row.
bool is_title_over(const Line& line, const Line& row, const Sheet& sheet);

/// Fails at a title that stands between rows.
void reject_inner_captions(const Lines& lines, const Sheet& sheet, const Reading& reading);

/// Refuses a sheet that is mostly words, or whose first would-be maze is mostly symbols that no
/// family has. Leaves the sheet rewound. One that `is_cut` may end within a maze's first row.
void refuse_unless_maze_like(Sheet& sheet, const Reading& reading, bool is_cut = false);

}  // namespace mazemill
