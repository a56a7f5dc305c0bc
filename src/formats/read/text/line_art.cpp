// Wall mazes drawn in lines: box drawing, underscores and bars, or dashes between any posts.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/strings.hpp"
#include "formats/read/text/other_families.hpp"

namespace mazemill {
namespace {

// The characters that reach left, up, right and down from their middle.
constexpr std::array<std::string_view, 4> characters_with_arm{
    "-_─━═╴╸┐┓╗╮┘┛╝╯┤┫╣┬┳╦┴┻╩┼╋╬", "|│┃║╵╹└┗╚╰┘┛╝╯├┣╠┤┫╣┴┻╩┼╋╬", "-_─━═╶╺┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬",
    "|│┃║╷╻┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬"};
constexpr unsigned level = bit_of(Move::left) | bit_of(Move::right);
constexpr unsigned upright = bit_of(Move::up) | bit_of(Move::down);

// The evenly spaced columns, or rows, in which walls stand.
struct Ruling {
  std::size_t first = none;
  std::size_t last = 0;
  std::size_t pitch = 0;

  void add(std::size_t at) {
    if (first != none) pitch = std::gcd(pitch, at > first ? at - first : first - at);
    first = std::min(first, at);
    last = std::max(last, at);
  }
  std::size_t cells() const { return pitch == 0 ? 0 : (last - first) / pitch; }
  std::size_t at(int line) const { return first + line * pitch; }
};

class LineArt {
 public:
  LineArt(Lines lines, const Sheet& sheet, const Reading& reading)
      : lines_(std::move(lines)),
        sheet_(&sheet),
        floor_(sheet.symbols_for(" \t.*oOxX+·•" + reading.options.floor)) {
    for (const Move arm : straight_moves) {
      for (const char symbol : sheet.symbols_for(characters_with_arm[index_of(arm)]))
        arms_[static_cast<unsigned char>(symbol)] |= bit_of(arm);
    }
    const char corner = trim(lines_.front().text).front();
    if (arms_of(corner) == 0 && !sheet.is_letter(corner) && corner != '.') post_ = corner;
  }

  // False unless it is a framed drawing with few strange symbols.
  bool measure() {
    std::size_t strangers = 0;
    std::size_t typed = 0;
    for (std::size_t y = 0; y < lines_.size(); ++y) {
      const std::string_view text = lines_[y].text;
      typed += text.size();
      for (std::size_t x = 0; x < text.size(); ++x) {
        rule(text[x], x, y);
        has_underscores_ |= text[x] == '_';
        has_junctions_ |= arms_of(text[x]) != 0 && static_cast<unsigned char>(text[x]) > 127;
        strangers += static_cast<std::size_t>(is_strange(text[x]) && !Ends::is_mark(text[x]));
      }
      if (strangers > 2) return false;
    }
    const std::size_t cells = columns_.cells() * rows_.cells();
    if (cells == 0 || cells > typed || rows_.first != 0 || rows_.last + 1 != lines_.size())
      return false;
    // A small maze may have no wall on a whole line, but then its other walls end part of the way.
    const std::size_t widest = columns_.pitch;
    const std::size_t tallest = rows_.pitch;
    for (std::size_t parts = 0; parts < 16; ++parts) {
      if (takes_pitches(widest, 1 + parts % 4, tallest, 1 + parts / 4) && !first_broken_wall())
        return true;
    }
    return takes_pitches(widest, 1, tallest, 1);
  }

  MarkedMaze read(const Reading& reading, Ends ends) const {
    Maze maze(Kind::walls,
              reading.checked_size({lines_.front().number}, size_.width, size_.height));
    for (Point cell; cell.y < size_.height; ++cell.y) {
      for (cell.x = 0; cell.x < size_.width; ++cell.x) {
        if (cell.x > 0 && !has_left_wall(cell)) maze.carve(maze.cell(cell), Move::left);
        if (cell.y > 0 && !has_top_wall(cell)) maze.carve(maze.cell(cell), Move::up);
      }
    }
    if (const std::optional<Point> cell = first_broken_wall()) {
      reading.warn("drawings with broken walls", {lines_[rows_.at(cell->y)].number},
                   fmt::format("a wall of the cell {},{} is drawn only in part", cell->x, cell->y));
    }
    for (std::size_t y = 0; y < lines_.size(); ++y) read_marks(y, ends, reading);
    return ends.settle(std::move(maze), gaps());
  }

 private:
  unsigned arms_of(char symbol) const { return arms_[static_cast<unsigned char>(symbol)]; }
  bool reaches(std::size_t x, std::size_t y, unsigned arms) const {
    return x < lines_[y].text.size() && (arms_of(lines_[y].text[x]) & arms) != 0;
  }
  // A post in the middle could be a drawn path, so only those in the frame count.
  void rule(char symbol, std::size_t x, std::size_t y) {
    const unsigned arms = arms_of(symbol);
    const bool is_post = symbol == post_ && (y == 0 || x == columns_.first);
    if (is_post || (arms != 0 && arms != level)) columns_.add(x);
    if (is_post || (arms != 0 && arms != upright)) rows_.add(y);
  }
  bool is_strange(char symbol) const {
    return arms_of(symbol) == 0 && symbol != post_ && floor_.find(symbol) == none;
  }

  // False unless each cell can be cut into so many parts, and the frame is then nearly closed.
  bool takes_pitches(std::size_t width, std::size_t columns, std::size_t height, std::size_t rows) {
    if (width % columns != 0 || height % rows != 0) return false;
    columns_.pitch = width / columns;
    rows_.pitch = height / rows;
    const bool has_room =
        has_junctions_ || (columns_.pitch > 1 && (rows_.pitch > 1 || has_underscores_));
    if (!has_room || std::max(columns_.cells(), rows_.cells()) > Maze::max_side) return false;
    size_ = {static_cast<int>(columns_.cells()), static_cast<int>(rows_.cells())};
    return size_.cells() > 1 &&
           gaps().size() <= std::min<std::size_t>(4, (size_.width + size_.height + 1) / 2);
  }

  // How far the end of a line may reach past its post.
  std::size_t stub() const { return has_underscores_ || columns_.pitch < 4 ? 0 : 1; }

  // Whether so many places from this one on have both a line and a blank.
  bool is_broken(std::size_t x, std::size_t y, std::size_t places, unsigned arms) const {
    bool has_line = false;
    bool has_blank = false;
    for (; places > 0; --places, ++(arms == level ? x : y)) {
      has_line |= reaches(x, y, arms);
      has_blank |= x >= lines_[y].text.size() || lines_[y].text[x] == ' ';
    }
    return has_line && has_blank;
  }

  std::optional<Point> first_broken_wall() const {
    for (Point cell; cell.y < size_.height; ++cell.y) {
      for (cell.x = 0; cell.x < size_.width; ++cell.x) {
        const std::size_t x = columns_.at(cell.x);
        const std::size_t y = rows_.at(cell.y);
        if (is_broken(x + 1 + stub(), y, columns_.pitch - 1 - 2 * stub(), level) ||
            is_broken(x, y + 1, rows_.pitch - (has_underscores_ ? 0 : 1), upright))
          return cell;
      }
    }
    return std::nullopt;
  }

  // Where posts are neighbours, a wall is two arms that meet.
  bool has_top_wall(Point cell) const {
    const std::size_t x = columns_.at(cell.x);
    const std::size_t y = rows_.at(cell.y);
    if (columns_.pitch == 1)
      return reaches(x, y, bit_of(Move::right)) && reaches(x + 1, y, bit_of(Move::left));
    // Any part of a line will do, since a mark may stand in place of an underscore.
    const std::size_t skipped = 1 + stub();
    for (std::size_t at = x + skipped; at + skipped <= x + columns_.pitch; ++at) {
      if (reaches(at, y, level)) return true;
    }
    return false;
  }

  bool has_left_wall(Point cell) const {
    const std::size_t x = columns_.at(cell.x);
    const std::size_t y = rows_.at(cell.y);
    if (rows_.pitch == 1 && !has_underscores_)
      return reaches(x, y, bit_of(Move::down)) && reaches(x, y + 1, bit_of(Move::up));
    return reaches(x, y + (rows_.pitch + 1) / 2, upright);
  }

  std::vector<Gap> gaps() const {
    std::vector<Gap> all;
    const Point last = size_.last();
    for_each_in_border(size_, [&](Point cell) {
      const auto [x, y] = cell;
      if (y == 0 && !has_top_wall(cell)) all.push_back({cell, Move::up});
      if (x == 0 && !has_left_wall(cell)) all.push_back({cell, Move::left});
      if (x == last.x && !has_left_wall({x + 1, y})) all.push_back({cell, Move::right});
      if (y == last.y && !has_top_wall({x, y + 1})) all.push_back({cell, Move::down});
    });
    return all;
  }

  void read_marks(std::size_t y, Ends& ends, const Reading& reading) const {
    const Line& line = lines_[y];
    for (std::size_t x = 0; x < line.text.size(); ++x) {
      const char symbol = line.text[x];
      if (symbol == ' ' || symbol == '\t' || arms_of(symbol) != 0) continue;
      const bool is_between_bars = x > columns_.first && (x - columns_.first) % columns_.pitch != 0;
      if (has_underscores_ && columns_.pitch == 2 && y > 0 && y % rows_.pitch == 0 &&
          y < rows_.last && is_between_bars) {
        reading.warn(
            "drawings with hidden walls", line.place(x),
            sheet_->quote(symbol) +
                " stands where an underscore may be, so its cell is taken to be open below");
      }
      if (!is_strange(symbol)) continue;
      const std::size_t column =
          (std::clamp(x, columns_.first, columns_.last - 1) - columns_.first) / columns_.pitch;
      const Point cell{static_cast<int>(column),
                       static_cast<int>((std::max<std::size_t>(y, 1) - 1) / rows_.pitch)};
      if (!ends.mark(symbol, cell, line.place(x)))
        reading.fail(line.place(x),
                     fmt::format("{} is not a line, floor or mark that is known here",
                                 sheet_->quote(symbol)));
    }
  }

  Lines lines_;
  const Sheet* sheet_;
  std::string floor_;
  std::array<std::uint8_t, 256> arms_{};
  char post_ = 0;
  bool has_underscores_ = false;
  bool has_junctions_ = false;
  Ruling columns_;
  Ruling rows_;
  Size size_;
};

}  // namespace

std::optional<Recognised> as_line_art(const Lines& lines, const Sheet& sheet,
                                      const Reading& reading) {
  const bool has_underscores = lines.back().text.find('_') != none;
  if (!reading.options.wall.empty() || (looks_like_wall_art(lines) && !has_underscores))
    return std::nullopt;
  LineArt art(lines, sheet, reading);
  if (!art.measure()) return std::nullopt;
  return Recognised{"wall-art", [art = std::move(art)](const Reading& of, Ends ends) {
                      return art.read(of, std::move(ends));
                    }};
}

}  // namespace mazemill
