// Tries leaving a line out, each meaning of the unknown symbols, and the puzzle's own remedies.
#include "formats/read/text/advice.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>

#include "core/strings.hpp"
#include "formats/read/polarity.hpp"
#include "formats/read/text/captions.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_strangers = 4;
constexpr std::size_t most_remedies = 2;

bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

// As it would be typed in a shell.
std::string as_argument(const std::string& text) {
  const auto is_safe = [](unsigned char c) { return c > 127 || std::isalnum(c) != 0; };
  return std::ranges::all_of(text, is_safe)
             ? text
             : "'" + boost::replace_all_copy(text, "'", "'\\''") + "'";
}

class Adviser {
 public:
  Adviser(const Lines& paragraph, const Sheet& sheet, const Reading& reading,
          const ParagraphReader& read)
      : paragraph_(paragraph), body_(paragraph), sheet_(sheet), reading_(reading), read_(read) {
    take_captions(body_, sheet, reading);
    if (body_.size() < 2) body_ = paragraph;  // a maze of letters reads as titles
    for (const Line& line : body_) {
      for (const char symbol : line.text) ++counts_[static_cast<unsigned char>(symbol)];
    }
  }

  bool is_sound(const Lines& lines, const ReadOptions& options) const {
    bool has_warned = false;
    Messages messages(
        [&](Severity severity, const Diagnostic&) { has_warned |= severity != Severity::note; });
    Reading trial{reading_.name, options, messages};
    trial.room = reading_.room;
    try {
      const MarkedMaze marked = read_(lines, trial);
      const Maze& maze = marked.maze;
      bool has_wall = maze.kind() == Kind::walls;
      maze.for_each_cell([&](Cell cell) { has_wall |= !maze.is_open(cell); });
      return !has_warned && has_wall && has_path(maze, marked.query);
    } catch (const Error&) {
      return false;
    }
  }

  // The number of a short first or last line without which all is well, or 0.
  std::size_t stray_line() const {
    if (body_.size() < 4) return 0;
    for (const auto& [stray, row] :
         {std::pair(body_.front(), body_[1]), {body_.back(), body_.end()[-2]}}) {
      Lines rest = paragraph_;
      std::erase_if(rest,
                    [number = stray.number](const Line& line) { return line.number == number; });
      if (trim(stray.text).size() < trim(row.text).size() && is_sound(rest, reading_.options))
        return stray.number;
    }
    return 0;
  }

  // Digits that are no codes, or a start in many places.
  bool looks_like_costs() const {
    const auto is_used = [&](char digit) { return count(digit) > 0; };
    return looks_like_matrix(body_) &&
           (std::ranges::count_if(std::string_view("56789"), is_used) >= 2 || count('2') > 2) &&
           std::ranges::count_if(std::string_view("0123456789"), is_used) >= 3;
  }

  // An unknown symbol that stands once, in a maze that lacks a mark.
  bool may_have_other_marks() const {
    const bool is_matrix = looks_like_matrix(body_);
    const std::string unknown = strangers(is_matrix);
    std::size_t marks = is_matrix ? count('2') + count('3') : 0;
    for (char symbol = 'A'; symbol <= 'z'; ++symbol)
      marks += Ends::is_mark(symbol) ? count(symbol) : 0;
    return marks < 2 && !reading_.options.start && unknown.size() <= most_strangers &&
           std::ranges::any_of(unknown, [&](char symbol) { return count(symbol) == 1; });
  }

  std::vector<Remedy> meanings_of_symbols() const {
    const ReadOptions& given = reading_.options;
    const bool is_matrix = looks_like_matrix(body_);
    const std::string walls = usual_walls(is_matrix);
    const std::string unknown = strangers(is_matrix);
    if (unknown.empty() || unknown.size() > most_strangers) return {};
    std::vector<Remedy> remedies;
    const auto add = [&](const std::string& wall, const std::string& floor) {
      Remedy remedy{{}, given};
      if (!wall.empty()) {
        remedy.options.wall =
            (given.wall.empty() ? sheet_.text_of(walls) : given.wall) + sheet_.text_of(wall);
        remedy.words = "`wall` " + as_argument(remedy.options.wall) + (floor.empty() ? "" : " ");
      }
      if (!floor.empty()) {
        remedy.options.floor += sheet_.text_of(floor);
        remedy.words += "`floor` " + as_argument(remedy.options.floor);
      }
      const std::string& named = wall.empty() ? floor : wall;
      remedy.words = fmt::format("if '{}' {} {}, give {}", sheet_.text_of(named),
                                 named.size() == 1 ? "is" : "are", wall.empty() ? "floor" : "wall",
                                 remedy.words);
      remedies.push_back(std::move(remedy));
    };
    add({}, unknown);
    for (std::size_t i = 0; i < unknown.size(); ++i)
      add(unknown.substr(i, 1), std::string(unknown).erase(i, 1));
    if (unknown.size() > 1) add(unknown, {});
    return remedies;
  }

 private:
  std::size_t count(char symbol) const { return counts_[static_cast<unsigned char>(symbol)]; }

  std::string usual_walls(bool is_matrix) const {
    for (const char symbol : sheet_.symbols_for(is_matrix ? "1" : usual_wall_symbols)) {
      if (count(symbol) > 0) return {symbol};
    }
    return {};
  }

  std::string strangers(bool is_matrix) const {
    const std::string known = usual_walls(is_matrix) + std::string(filler) +
                              (is_matrix ? "01234." : ".oOXx+") +
                              sheet_.symbols_for(reading_.options.wall + reading_.options.floor);
    std::string unknown;
    for (int byte = 1; byte < 256; ++byte) {
      const auto symbol = static_cast<char>(byte);
      const bool is_mark = Ends::is_mark(symbol) && count(symbol) <= 4;
      if (count(symbol) > 0 && known.find(symbol) == none && !is_mark) unknown += symbol;
    }
    // In block text, digits that stand once each mark something, and must not be lost as floor.
    const auto is_lone_digit = [&](char symbol) { return is_digit(symbol) && count(symbol) == 1; };
    return !is_matrix && std::ranges::count_if(unknown, is_lone_digit) >= 2 ? "" : unknown;
  }

  const Lines& paragraph_;
  Lines body_;
  const Sheet& sheet_;
  const Reading& reading_;
  const ParagraphReader& read_;
  std::array<std::size_t, 256> counts_{};
};

}  // namespace

std::string with_advice(const Puzzle& puzzle, const Lines& paragraph, const Sheet& sheet,
                        const Reading& reading, const ParagraphReader& read) {
  const Adviser adviser(paragraph, sheet, reading, read);
  if (const std::size_t line = puzzle.remedies.empty() ? adviser.stray_line() : 0; line > 0)
    return fmt::format("{}; the maze reads without line {}, so delete that if it is no row",
                       puzzle.cause, line);
  if (adviser.looks_like_costs())
    return puzzle.cause +
           "; if the digits are costs, note that every move here costs the same, and write 1 for "
           "wall and 0 for open";
  if (puzzle.remedies.empty() && adviser.may_have_other_marks())
    return puzzle.cause + "; if a symbol marks the start or the goal, write S or E in its place";
  std::vector<std::string> sound;
  for (const Remedy& remedy :
       puzzle.remedies.empty() ? adviser.meanings_of_symbols() : puzzle.remedies) {
    if (sound.size() < most_remedies && adviser.is_sound(paragraph, remedy.options))
      sound.push_back(remedy.words);
  }
  if (!sound.empty()) return fmt::format("{}; {}", puzzle.cause, fmt::join(sound, "; "));
  return puzzle.cause +
         (puzzle.remedies.empty()
              ? "; a typed maze has # for wall, a blank for floor, and S and E for its ends"
              : "");
}

}  // namespace mazemill
