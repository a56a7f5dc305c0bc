// Finds the columns and rows in which a drawing's walls stand, and reads each side there.
#include <numeric>

#include "core/strings.hpp"
#include "formats/read/grid/legend.hpp"
#include "formats/read/grid/marks.hpp"
#include "formats/read/text/rows.hpp"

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
  LineArt(Lines lines, const Alphabet& alphabet, const ReadContext& context)
      : lines_(std::move(lines)),
        alphabet_(alphabet),
        context_(context),
        floor_(alphabet.symbols_in(" \t.*oOxX+·•") + alphabet.symbols_in(context.options.floor)) {
    for (const Move arm : straight_moves) {
      for (const char symbol : alphabet.symbols_in(characters_with_arm[index_of(arm)]))
        arms_[static_cast<unsigned char>(symbol)] |= bit_of(arm);
    }
    has_underscores_ = lines_.back().text.find('_') != none;
    const char corner = trim(lines_.front().text).front();
    const bool is_sign =
        std::isalnum(static_cast<unsigned char>(corner)) == 0 || (corner | 0x20) == 'o';
    const auto has_bar = [](const Line& line) { return line.text.find('|') != none; };
    if (arms_of(corner) == 0 && is_sign && !has_underscores_ &&
        std::ranges::any_of(lines_, has_bar))
      post_ = corner;
  }

  // False unless it is a drawing. One with posts need have no frame, and fails where it is uneven.
  bool measure() {
    std::size_t strangers = 0;
    std::size_t typed = 0;
    for (std::size_t y = 0; y < lines_.size() && (strangers <= 2 || post_ != 0); ++y) {
      const std::string_view text = lines_[y].text;
      typed += text.size();
      for (std::size_t x = 0; x < text.size(); ++x) {
        rule(x, y);
        has_junctions_ |= arms_of(text[x]) != 0 && static_cast<unsigned char>(text[x]) > 127;
        if (is_sign(text[x]) && usual_end_of(alphabet_.token_of(text[x])) == End::none) ++strangers;
      }
    }
    const std::size_t cells = columns_.cells() * rows_.cells();
    const bool is_whole =
        cells > 0 && cells <= typed && rows_.first == 0 && rows_.last + 1 == lines_.size();
    if (strangers > 2 && post_ == 0) return false;
    // A small maze may have no wall on a whole line, but then its other walls end part of the way.
    const auto [widest, tallest] = std::pair(columns_.pitch, rows_.pitch);
    for (std::size_t parts = 0; is_whole && parts < 16; ++parts) {
      if (takes_pitches(widest, 1 + parts % 4, tallest, 1 + parts / 4) && !first_broken_wall())
        return true;
    }
    if (is_whole && takes_pitches(widest, 1, tallest, 1)) return true;
    if (post_ == 0) return false;
    context_.fail({lines_.back().number},
                  "wall art must have a line of posts above, below and between its rows of cells; "
                  "if this is no wall art, give `input_format=text`");
  }

  MarkedMaze read(Ends ends) const {
    if (const std::optional<Point> cell = first_broken_wall()) {
      context_.fail(lines_[rows_.at(cell->y)].place(columns_.at(cell->x)),
                    "a wall of the cell {} is drawn only in part", *cell);
    }
    Maze maze(Kind::walls,
              context_.checked_size({lines_.front().number}, size_.width, size_.height));
    for (Point cell; cell.y < size_.height; ++cell.y) {
      for (cell.x = 0; cell.x < size_.width; ++cell.x) {
        if (cell.x > 0 && !has_left_wall(cell)) maze.carve(maze.cell(cell), Move::left);
        if (cell.y > 0 && !has_top_wall(cell)) maze.carve(maze.cell(cell), Move::up);
      }
    }
    if (!context_.options.wall.empty()) context_.messages.no_effect("wall", "on wall art");
    const std::vector<Sign> found = signs();
    read_signs(found, ends, context_);
    MarkedMaze marked = settle(std::move(maze), gaps(), ends, context_);
    if (has_underscores_ && columns_.pitch == 2 && rows_.pitch == 1)
      require_no_hidden_wall(marked, found);
    return marked;
  }

 private:
  unsigned arms_of(char symbol) const { return arms_[static_cast<unsigned char>(symbol)]; }
  bool reaches(std::size_t x, std::size_t y, unsigned arms) const {
    return x < lines_[y].text.size() && (arms_of(lines_[y].text[x]) & arms) != 0;
  }
  bool is_sign(char symbol) const {
    return arms_of(symbol) == 0 && symbol != post_ && floor_.find(symbol) == none;
  }

  // A post in the middle could be a drawn path, so only those in the frame count.
  void rule(std::size_t x, std::size_t y) {
    const std::string_view text = lines_[y].text;
    const unsigned arms = arms_of(text[x]);
    const bool is_post = text[x] == post_ && post_ != 0;
    const auto ends_line = [&] {
      return x == text.find_first_not_of(" \t") || x == text.find_last_not_of(" \t");
    };
    if (is_post && y == 0 && (reaches(x - 1, y, level) || reaches(x + 1, y, level) || ends_line()))
      columns_.add(x);
    if ((arms & upright) != 0 || (arms != 0 && arms != level)) {
      const std::size_t last = columns_.last;
      columns_.add(x);
      if (post_ != 0 && y > 0 && (columns_.pitch == 1 || columns_.last != last))
        context_.fail(lines_[y].place(x), "this bar is not below one of the first line's posts");
    }
    const bool begins_posts =
        is_post && x == columns_.first && (y == 0 || trim(text).ends_with(post_));
    if (begins_posts || (arms != 0 && arms != upright)) rows_.add(y);
  }

  // False unless each cell can be cut into so many parts, and there is then a frame.
  bool takes_pitches(std::size_t width, std::size_t columns, std::size_t height, std::size_t rows) {
    if (width % columns != 0 || height % rows != 0) return false;
    columns_.pitch = width / columns;
    rows_.pitch = height / rows;
    const bool has_room =
        has_junctions_ || (columns_.pitch > 1 && (rows_.pitch > 1 || has_underscores_));
    if (!has_room || std::max(columns_.cells(), rows_.cells()) > Maze::max_side) return false;
    size_ = {static_cast<int>(columns_.cells()), static_cast<int>(rows_.cells())};
    return post_ != 0 || (size_.cells() > 1 && is_frame(gaps().size(), size_));
  }

  // How far the end of a line may reach past its post.
  std::size_t stub() const {
    constexpr std::size_t least_pitch = 4;  // In a narrower cell, one character is half a wall.
    return has_underscores_ || columns_.pitch < least_pitch ? 0 : 1;
  }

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

  std::vector<Sign> signs() const {
    const std::string given = alphabet_.symbols_in(context_.options.start_mark) +
                              alphabet_.symbols_in(context_.options.goal_mark);
    std::vector<Sign> all;
    for (std::size_t y = 0; y < lines_.size(); ++y) {
      for (std::size_t x = 0; x < lines_[y].text.size(); ++x) {
        const char symbol = lines_[y].text[x];
        if (!is_sign(symbol) && given.find(symbol) == none) continue;
        const std::size_t across =
            std::clamp(x, columns_.first, columns_.last - 1) - columns_.first;
        const Point cell{static_cast<int>(across / columns_.pitch),
                         static_cast<int>((std::max<std::size_t>(y, 1) - 1) / rows_.pitch)};
        all.push_back({alphabet_.token_of(symbol), cell, lines_[y].place(x)});
      }
    }
    return all;
  }

  // In a cell one character wide, a mark stands where the underscore would be.
  void require_no_hidden_wall(const MarkedMaze& marked, const std::vector<Sign>& signs) const {
    for (const Sign& sign : signs) {
      if (sign.cell.y + 1 == size_.height) continue;
      MarkedMaze walled = marked;
      const Cell cell = walled.maze.cell(sign.cell);
      walled.maze.bytes()[cell] &= ~bit_of(Move::down);
      walled.maze.bytes()[walled.maze.neighbour(cell, Move::down)] &= ~bit_of(Move::up);
      if (give_same_answer(marked, walled)) continue;
      context_.fail(sign.place,
                    "{} stands where an underscore may be, and it matters whether it "
                    "is; draw the maze without marks, and give `start` and `goal`",
                    in_message(sign.token));
    }
  }

  Lines lines_;
  const Alphabet& alphabet_;
  const ReadContext& context_;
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

std::optional<MarkedMaze> read_if_line_art(Lines lines, const Ends& ends, const Alphabet& alphabet,
                                           const ReadContext& context) {
  const std::string& format = context.options.input_format;
  if (format == "text" || format == "matrix") return std::nullopt;
  trim_filler(lines);
  // A glance at the first and last lines spares other mazes any more work.
  const auto has_line = [&](const Line& line) {
    const std::string text = alphabet.text_of(line.text.substr(0, 64));
    return has_any_of(text, "-_") || text.find("\xE2\x94") != none || text.find("\xE2\x95") != none;
  };
  if (lines.size() < 2 || !(has_line(lines.front()) || has_line(lines.back())) ||
      has_any_of(lines.front().text, given_walls(alphabet, context.options)))
    return std::nullopt;
  LineArt art(std::move(lines), alphabet, context);
  return art.measure() ? std::optional(art.read(ends)) : std::nullopt;
}

}  // namespace mazemill
