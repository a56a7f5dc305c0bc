// The lines above and below a typed maze: titles, sizes and ends.
#pragma once

#include "formats/read/text/sheet.hpp"

namespace mazemill {

class Captions {
 public:
  /// Both must outlive it.
  Captions(const Alphabet& alphabet, const ReadContext& context)
      : alphabet_(alphabet), context_(context) {}

  /// Takes them off a paragraph, which is left empty if it has no maze.
  void take_from(Lines& paragraph);
  /// For the paragraph after a maze. False, and no change, unless it gives nothing but ends.
  bool take_ends_below(Lines paragraph);
  /// Those lines that are no titles or prose, wherever they stand.
  Lines without_titles(Lines lines) const;
  /// Fails unless the maze is as large as they say, and says if any were left out.
  void apply_to(Size maze) const;

  Ends ends;

 private:
  class TitleTest;

  void read_title(const Line& title);
  void take_titles(Lines& lines, const TitleTest& test);
  void take_bare_ends(Lines& lines);
  void take_size(Lines& lines);

  const Alphabet& alphabet_;
  const ReadContext& context_;
  std::size_t title_line_ = 0;
  std::size_t size_line_ = 0;
  std::vector<int> size_;         // one number or two
  bool has_width_first_ = false;  // Otherwise the two are in either order.
};

}  // namespace mazemill
