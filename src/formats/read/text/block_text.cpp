// Mazes typed with a character for each tile, or saved from a spreadsheet with a cell for each.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/strings.hpp"
#include "formats/read/polarity.hpp"
#include "formats/read/text/families.hpp"
#include "formats/read/text/legend.hpp"
#include "formats/read/text/tile_rows.hpp"

namespace mazemill {
namespace {

class Census {
 public:
  explicit Census(const std::vector<std::string_view>& rows) {
    for (const std::string_view row : rows) {
      for (const char symbol : row) present_[static_cast<unsigned char>(symbol)] = true;
    }
  }
  bool has_any(std::string_view symbols) const {
    return std::ranges::any_of(symbols,
                               [&](char c) { return present_[static_cast<unsigned char>(c)]; });
  }

 private:
  std::array<bool, 256> present_{};
};

Legend make_legend(const TypedMaze& typed, const Census& census) {
  const ReadOptions& options = typed.reading.options;
  std::string wall = typed.sheet.symbols_for(options.wall);
  for (const std::string_view candidate : {"#", "%", "█", "Xx", "*"}) {
    const std::string symbols = typed.sheet.symbols_for(candidate);
    if (!options.wall.empty() || !census.has_any(symbols)) continue;
    wall = symbols;
    if (wall != "#") {
      typed.reading.assume(
          fmt::format("{} is taken for wall (or give `wall`)", typed.sheet.quote(wall[0])));
    }
    break;
  }
  Legend legend;

  legend.set(" .oO", Legend::Role::floor);
  legend.set(wall.find_first_of("Xx") != none ? "*" : "Xx+", Legend::Role::floor);
  legend.set(typed.sheet.symbols_for(options.floor), Legend::Role::floor);
  legend.set(wall, Legend::Role::wall);
  return legend;
}

// Takes away the blanks around a maze that are not part of it.
class Margins {
 public:
  Margins(TileRows& text, const Legend& legend, bool dots_are_floor)
      : text_(text), rows_(text.rows), legend_(legend), dots_are_floor_(dots_are_floor) {}

  void trim_all(const Reading& reading) {
    const auto is_blank = [](std::string_view row) { return trim(row, " ").empty(); };
    first_ = std::ranges::find_if_not(rows_, is_blank) - rows_.begin();
    end_ = rows_.rend() - std::find_if_not(rows_.rbegin(), rows_.rend(), is_blank);
    if (first_ >= end_) return;
    std::size_t longest = 0;
    for (std::size_t y = first_; y < end_; ++y) {
      indent_ = std::min(indent_, rows_[y].find_first_not_of(' '));
      width_ = std::max(width_, rows_[y].find_last_not_of(' ') + 1);
      longest = std::max(longest, rows_[y].size());
    }
    const bool framed = dots_are_floor_ || has_frame();
    const auto is_margin = [&](std::size_t y, std::size_t border) {
      return framed || rows_[y].size() != longest || is_all_wall(border);
    };
    std::size_t first = first_;
    std::size_t end = end_;
    while (first > 0 && !is_margin(first - 1, first_)) --first;
    while (end < rows_.size() && !is_margin(end, end_ - 1)) ++end;
    const bool trims_right =
        framed || (first == first_ && end == end_ && shuts_out_blanks(longest));
    const auto is_full_row = [&](std::string_view row) { return row.size() == longest; };
    const bool loses_row = (first > 0 && is_full_row(rows_[first - 1])) ||
                           (end < rows_.size() && is_full_row(rows_[end]));
    if (!framed && (loses_row || (trims_right && longest > width_))) {
      reading.assume(
          "blank columns or rows beyond a solid border are left out (write them as '.' to make "
          "them floor)");
    }
    const bool trims_left = framed && indent_ > 0 && reading.options.input_format != "text";
    if (trims_left) {
      reading.assume(
          "the blanks before every row are taken for an indent (`input_format` text makes them "
          "floor)");
    } else if (indent_ > 0 || (!trims_right && longest > width_)) {
      reading.assume(
          "blank columns at the edge are taken for floor, since no border shuts them out");
    }
    text_.keep_columns(trims_left ? indent_ : 0, trims_right ? width_ : longest);
    rows_.resize(end);
    text_.drop_first(first);
  }

 private:
  bool is_gap(std::size_t x, std::size_t y) const {
    return x >= rows_[y].size() || legend_.role(rows_[y][x]) == Legend::Role::floor;
  }
  bool is_all_wall(std::size_t y) const {
    return std::ranges::all_of(rows_[y].substr(0, width_),
                               [&](char c) { return legend_.role(c) == Legend::Role::wall; });
  }
  std::size_t gaps_in_row(std::size_t y) const {
    std::size_t gaps = 0;
    for (std::size_t x = indent_; x < width_; ++x) gaps += static_cast<std::size_t>(is_gap(x, y));
    return gaps;
  }
  std::size_t gaps_in_column(std::size_t x) const {
    std::size_t gaps = 0;
    for (std::size_t y = first_; y < end_; ++y) gaps += static_cast<std::size_t>(is_gap(x, y));
    return gaps;
  }
  // A last column with two marks in it is no border: blanks beside it could join them.
  bool shuts_out_blanks(std::size_t longest) const {
    const std::span rows(rows_.begin() + first_, rows_.begin() + end_);
    if (gaps_in_column(width_ - 1) > 0) return false;
    const auto has_mark = [&](std::string_view row) {
      return row.size() == longest && legend_.role(row[width_ - 1]) != Legend::Role::wall;
    };
    return std::ranges::count_if(rows, has_mark) < 2;
  }
  // A border on all four sides, but for a way in and a way out.
  bool has_frame() const {
    return width_ - indent_ >= 3 && end_ - first_ >= 3 &&
           gaps_in_row(first_) + gaps_in_row(end_ - 1) + gaps_in_column(indent_) +
                   gaps_in_column(width_ - 1) <=
               2;
  }

  TileRows& text_;
  std::vector<std::string_view>& rows_;
  const Legend& legend_;
  bool dots_are_floor_;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  std::size_t indent_ = none;
  std::size_t width_ = 0;
};

bool has_inner_spaces(const std::vector<std::string_view>& rows) {
  return std::ranges::any_of(rows, [](std::string_view row) {
    return row.substr(0, row.find_last_not_of(' ') + 1).find(' ') != none;
  });
}

// Where a symbol stands, if it does so just once.
std::optional<Point> lone(char symbol, const TileRows& text) {
  std::size_t count = 0;
  Point found;
  for (std::size_t y = 0; y < text.rows.size() && count < 2; ++y) {
    const std::size_t x = text.rows[y].find(symbol);
    if (x == none) continue;
    count += std::ranges::count(text.rows[y], symbol);
    found = {static_cast<int>(x), static_cast<int>(y)};
  }
  return count == 1 ? std::optional(found) : std::nullopt;
}

void warn_of_lone_path_marks(const TypedMaze& typed, const TileRows& text, const Census& census,
                             const Legend& legend) {
  for (const char& symbol : std::string_view("XxOo")) {
    const bool is_floor =
        census.has_any({&symbol, 1}) && legend.role(symbol) == Legend::Role::floor;
    if (const std::optional<Point> at = is_floor ? lone(symbol, text) : std::nullopt) {
      typed.reading.warn(
          "mazes with a lone X or O", text.place(at->x, at->y),
          fmt::format("this lone '{}' is taken for floor; if it marks an end, write S or E",
                      symbol));
    }
  }
}

void warn_if_inside_out(const TypedMaze& typed, const TileRows& text, const MarkedMaze& marked) {
  const ReadOptions& options = typed.reading.options;
  const bool has_own_legend = !options.wall.empty() || !options.floor.empty();
  if (has_own_legend || !looks_inside_out(marked, typed.ends.knows_start())) return;
  std::set<char> walls;
  std::set<char> floors;
  for (Point at; at.y < marked.maze.height(); ++at.y) {
    for (at.x = 0; at.x < std::ssize(text.rows[at.y]); ++at.x) {
      const char symbol = text.rows[at.y][at.x];
      if (!Ends::is_mark(symbol)) (marked.maze.is_open(at) ? floors : walls).insert(symbol);
    }
  }
  if (walls.size() != 1 || floors.size() != 1 || floors.contains(' ')) return;
  typed.reading.warn(
      "mazes whose floor makes a frame", {},
      fmt::format("{0} is read as wall, but {1} makes a frame round it; if that is "
                  "the wall, give `wall` {1} `floor` {0}",
                  typed.sheet.quote(*walls.begin()), typed.sheet.quote(*floors.begin())));
}

}  // namespace

MarkedMaze read_block_text(TypedMaze& typed) {
  const Reading& reading = typed.reading;
  TileRows text(typed);
  const Census census(text.rows);
  const Legend legend = make_legend(typed, census);
  const bool is_pacman = census.has_any("Pp");
  Margins(text, legend, census.has_any(".") && !is_pacman && !has_inner_spaces(text.rows))
      .trim_all(reading);

  std::size_t width = 0;
  std::size_t typed_tiles = 0;
  for (const std::string_view row : text.rows) {
    width = std::max(width, row.size());
    typed_tiles += row.size();
  }
  const Place top{typed.lines.front().number};
  if (width * text.rows.size() > 16 * typed_tiles + 4096) {
    reading.refuse(top, "not a maze: its rows are of quite different lengths");
  }
  const Size size = reading.checked_size(top, width, text.rows.size());

  BitGrid open(size);
  bool warned = false;
  for (int y = 0; y < size.height; ++y) {
    const std::string_view row = text.rows[y];
    legend.read_row(row, open.row(y), [&](std::size_t x) {
      if (typed.ends.mark(row[x], {static_cast<int>(x), y}, text.place(x, y))) return;
      reading.puzzle(text.place(x, y),
                     fmt::format("{} is not a wall, floor or mark that is known here",
                                 typed.sheet.quote(row[x])));
    });
    if (row.size() < width && !std::exchange(warned, true)) {
      reading.warn(
          "mazes with short rows", {text.place(0, y).line},
          fmt::format(
              "this row has {} tiles and the longest has {}; short rows are taken to end in wall",
              row.size(), width));
    }
  }
  // In a Pacman layout the one piece of food is the goal.
  if (const auto dot = is_pacman && !typed.ends.has_goal() ? lone('.', text) : std::nullopt)
    typed.ends.mark_goal(*dot, text.place(dot->x, dot->y));
  if (!typed.ends.knows_start() || !typed.ends.knows_goal())
    warn_of_lone_path_marks(typed, text, census, legend);
  MarkedMaze marked = typed.ends.settle_tiles(open);
  warn_if_inside_out(typed, text, marked);
  return marked;
}

}  // namespace mazemill
