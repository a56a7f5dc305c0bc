// Tells the blanks that are a maze's floor from those that only stand round it.
#include "formats/read/grid/marks.hpp"
#include "formats/read/text/rows.hpp"
#include "maze/raster_walls.hpp"

namespace mazemill {
namespace {

// The rows that have something in them, and the columns that those span.
class Inked {
 public:
  Inked(std::span<const TypedRow> inked_rows, const Alphabet& alphabet)
      : rows(inked_rows), alphabet_(alphabet) {
    for (const TypedRow& row : rows) {
      left = std::min(left, row.tiles.find_first_not_of(' '));
      right = std::max(right, row.tiles.find_last_not_of(' ') + 1);
    }
    size_ = {static_cast<int>(right - left), static_cast<int>(rows.size())};
  }

  // Then blanks are no floor: there are two other symbols, or a wall goes all the way round.
  bool needs_no_blanks() const {
    const char wall = at({});
    const auto is_other = [&](Point tile) { return at(tile) != wall; };
    if (std::min(size_.width, size_.height) >= least_framed_side && wall != ' ' &&
        !any_corner(size_, is_other) && is_frame(count_in_border(size_, is_other), size_) &&
        count_in_border(size_, [&](Point tile) { return at(tile) == ' '; }) <= 2)
      return true;
    std::string kinds;
    for (const TypedRow& row : rows) {
      const std::string_view inner = row.tiles.substr(0, row.tiles.find_last_not_of(' ') + 1);
      if (inner.find(' ', left) != none) return false;
      for (std::size_t x = left; kinds.size() < 2 && x < inner.size(); ++x) {
        if (kinds.find(inner[x]) == none && !is_mark(inner[x])) kinds += inner[x];
      }
    }
    return kinds.size() >= 2 || has_any_of(kinds, ".01");
  }

  // A side with two marks in it is no border, since blanks beside it could join them.
  bool is_solid(Point first, Point step) const {
    int marks = 0;
    for (Point tile = first; size_.contains(tile); tile = tile + step) {
      if (at(tile) == ' ' || at(tile) == '.') return false;
      marks += is_mark(at(tile)) ? 1 : 0;
    }
    return marks <= step.y;
  }
  Point last() const { return size_.last(); }

  std::span<const TypedRow> rows;
  std::size_t left = none;
  std::size_t right = 0;

 private:
  char at(Point tile) const {
    const std::string_view row = rows[tile.y].tiles;
    return left + tile.x < row.size() ? row[left + tile.x] : ' ';
  }
  bool is_mark(char symbol) const { return usual_end_of(alphabet_.token_of(symbol)) != End::none; }

  const Alphabet& alphabet_;
  Size size_;
};

}  // namespace

void trim_margins(std::vector<TypedRow>& rows, const Alphabet& alphabet,
                  const ReadContext& context) {
  const auto is_blank = [](const TypedRow& row) {
    return row.tiles.find_first_not_of(' ') == none;
  };
  auto first = std::ranges::find_if_not(rows, is_blank);
  if (first == rows.end()) context.refuse("there is no maze in this file");
  auto end = std::find_if_not(rows.rbegin(), rows.rend(), is_blank).base();
  const Inked inked({first, end}, alphabet);
  std::size_t longest = 0;
  for (const TypedRow& row : inked.rows) longest = std::max(longest, row.tiles.size());
  const bool has_top = first != rows.begin();
  const bool has_bottom = end != rows.end();
  if (inked.left == 0 && inked.right == longest && !has_top && !has_bottom) return;

  std::size_t left = context.options.input_format == "text" ? 0 : inked.left;
  std::size_t right = inked.right;
  if (!inked.needs_no_blanks()) {
    // Blanks on all four sides may be the frame of a maze that is typed the other way round.
    const bool is_all_round = has_top && has_bottom && inked.left > 0;
    const auto is_floor = [&](const TypedRow& row, int border) {
      return row.tiles.size() == longest && (is_all_round || !inked.is_solid({0, border}, {1, 0}));
    };
    const auto [old_first, old_end] = std::pair(first, end);
    while (first != rows.begin() && is_floor(first[-1], 0)) --first;
    while (end != rows.end() && is_floor(*end, inked.last().y)) ++end;
    if (first != old_first || end != old_end || !inked.is_solid({inked.last().x, 0}, {0, 1}))
      right = longest;
    if (inked.left > 0 || right > inked.right)
      context.assume(
          "blank columns at the edge are taken for floor, since no border shuts them out");
    left = 0;
  }
  rows.erase(end, rows.end());
  rows.erase(rows.begin(), first);
  for (auto& [tiles, place] : rows) {
    tiles = tiles.substr(0, right).substr(std::min(left, tiles.size()));
    place.first.column += left * place.step;
  }
}

}  // namespace mazemill
