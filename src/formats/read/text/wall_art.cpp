// Wall mazes drawn with posts, dashes and bars: +--+ art, and micromouse files with o---o.
#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/read/text/families.hpp"

namespace mazemill {
namespace {

constexpr std::string_view posts = "+oO.";
constexpr std::string_view drawn_path = " .*oOxX+";

bool has_symbol(std::string_view symbols, char c) { return symbols.find(c) != none; }

class WallArtReader {
 public:
  explicit WallArtReader(TypedMaze& typed)
      : typed_(typed),
        reading_(typed.reading),
        lines_(typed.lines),
        floor_(std::string(drawn_path) + typed.sheet.symbols_for(reading_.options.floor)) {}

  MarkedMaze read() {
    measure();
    for (std::size_t row = 0; row < lines_.size(); ++row) {
      const Line& line = lines_[row];
      const std::size_t first = line.text.find_first_not_of(" \t");
      const std::size_t last = line.text.find_last_not_of(" \t");
      if (first != none && (first < indent_ || last > column_of(maze_.width()))) {
        reading_.fail(line.place(first < indent_ ? first : last),
                      "this is outside the border that the maze's first line draws");
      }
      for (int x = 0; x <= maze_.width(); ++x) {
        const Point cell{x, static_cast<int>(row / 2)};
        if (row % 2 == 0) {
          read_top(line, cell);
        } else {
          read_left_and_inside(line, cell);
        }
      }
    }
    return typed_.ends.settle(std::move(maze_), gaps_);
  }

 private:
  void measure() {
    trim_filler(lines_);
    const Line& top = lines_.front();
    const std::string_view drawn = trim(top.text);
    indent_ = drawn.data() - top.text.data();
    pitch_ = drawn.find(drawn.front(), 1);
    if (!has_symbol(posts, drawn.front()) || pitch_ == none || pitch_ < 2 ||
        (drawn.size() - 1) % pitch_ != 0) {
      reading_.fail(top.place(indent_),
                    "wall art must start with evenly spaced posts, as in +--+--+");
    }
    if (lines_.size() % 2 == 0 || lines_.size() < 3) {
      reading_.fail(
          {lines_.back().number},
          "wall art must end with a line of posts, and have one between all rows of cells");
    }
    const Size size =
        reading_.checked_size({top.number}, (drawn.size() - 1) / pitch_, lines_.size() / 2);
    for (std::size_t row = 0; row < lines_.size(); row += 2) {
      if (lines_[row].text.size() > column_of(size.width)) continue;
      reading_.fail(lines_[row].place(lines_[row].text.size()),
                    "this line of posts ends before the maze's first line does");
    }
    maze_.reset(Kind::walls, size);
  }

  std::size_t column_of(int x) const { return indent_ + x * pitch_; }
  static char symbol_at(const Line& line, std::size_t column) {
    return column < line.text.size() && line.text[column] != '\t' ? line.text[column] : ' ';
  }

  [[noreturn]] void reject(const Line& line, std::size_t column, std::string_view expected) const {
    const char symbol = symbol_at(line, column);
    const std::string cause = reading_.at(
        line.place(column),
        fmt::format("{} stands where wall art has {}", typed_.sheet.quote(symbol), expected));
    std::vector<Remedy> remedies{
        {"if it is floor, give `floor` with it", reading_.options},
        {"if this is not wall art, give `input_format` text", reading_.options}};
    remedies[0].options.floor += typed_.sheet.text_of({&symbol, 1});
    remedies[1].options.input_format = "text";
    throw Puzzle(cause, std::move(remedies));
  }

  void read_floor(const Line& line, std::size_t column, std::optional<Point> cell,
                  std::string_view expected) {
    const char symbol = symbol_at(line, column);
    if (has_symbol(floor_, symbol)) return;
    if (!cell || !typed_.ends.mark(symbol, *cell, line.place(column)))
      reject(line, column, expected);
  }

  // Opens the side above or left of a place, which may be just past the last row or column.
  // Returns the cell inside, if that side is in the border.
  std::optional<Point> open_side(Point place, Move side) {
    const Point before = place + step_of(side);
    if (maze_.size().contains(place) && maze_.size().contains(before)) {
      maze_.carve(maze_.cell(place), side);
      return std::nullopt;
    }
    gaps_.push_back(maze_.size().contains(place) ? Gap{place, side} : Gap{before, opposite(side)});
    return gaps_.back().cell;
  }

  void read_top(const Line& line, Point cell) {
    const std::size_t post = column_of(cell.x);
    const char symbol = symbol_at(line, post);
    if (!has_symbol(posts, symbol) && !has_symbol(" -|", symbol)) reject(line, post, "a post");
    if (cell.x == maze_.width()) return;
    const bool is_wall = symbol_at(line, post + 1) == '-';
    const std::optional<Point> inside = is_wall ? std::nullopt : open_side(cell, Move::up);
    for (std::size_t column = post + 1; column < post + pitch_; ++column) {
      if (!is_wall) {
        read_floor(line, column, inside, "a gap or a whole wall");
      } else if (symbol_at(line, column) != '-') {
        reject(line, column, "the rest of a wall");
      }
    }
  }

  void read_left_and_inside(const Line& line, Point cell) {
    const std::size_t side = column_of(cell.x);
    if (symbol_at(line, side) != '|') {
      read_floor(line, side, open_side(cell, Move::left), "'|' or a gap");
    }
    for (std::size_t column = side + 1; cell.x < maze_.width() && column < side + pitch_;
         ++column) {
      read_floor(line, column, cell, "the inside of a cell");
    }
  }

  TypedMaze& typed_;
  const Reading& reading_;
  Lines& lines_;
  std::string floor_;
  std::size_t indent_ = 0;
  std::size_t pitch_ = 0;
  Maze maze_;
  std::vector<Gap> gaps_;
};

}  // namespace

bool looks_like_wall_art(const Lines& lines) {
  const auto is_border = [](const Line& line) {
    const std::string_view drawn = trim(line.text);
    return drawn.size() >= 3 && has_symbol(posts, drawn.front()) && drawn.find('#') == none;
  };
  const auto has_bar = [](const Line& line) { return line.text.find_first_of("-|") != none; };
  const auto last = std::find_if_not(lines.rbegin(), lines.rend(), is_filler);
  const auto first = std::ranges::find_if_not(lines, is_filler);
  return (is_border(*first) || is_border(*last)) && std::ranges::any_of(lines, has_bar);
}

MarkedMaze read_wall_art(TypedMaze& typed) { return WallArtReader(typed).read(); }

}  // namespace mazemill
