// Turns an answer's text into moves.
#include "formats/read/given_answer.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "io/unicode.hpp"
#include "maze/raster.hpp"
#include "mazemill/error.hpp"
#include "mazemill/maze.hpp"

namespace mazemill {
namespace {

// In the order of `Move`, twice. Each may be cut to its first letter.
constexpr std::array<std::string_view, 8> move_words{"left", "up",    "right", "down",
                                                     "west", "north", "east",  "south"};

// Takes one move off the front of text in lower case.
std::optional<Move> take_move(std::string_view& text) {
  constexpr std::string_view initials = "lurdwnes7931";
  const std::size_t found = initials.find(text.front());
  if (found == initials.npos) return std::nullopt;
  const bool is_straight = found < move_words.size();
  const bool is_word = is_straight && text.starts_with(move_words[found]);
  text.remove_prefix(is_word ? move_words[found].size() : 1);
  return static_cast<Move>(is_straight ? found % 4 : found - 4);
}

GivenAnswer from_moves(std::string_view text) {
  // What may stand between moves and around them, as in "['up', 'left']" or "Up, left."
  const std::string_view filler = text.starts_with('[') ? " \t\r\n,[]'\"" : " \t\r\n,;.";
  const std::string lower = lower_case(text);
  const std::string_view word = trim(lower, filler);
  if (word == "unreachable" || word == "null" || word == "none") return {.says_unreachable = true};
  GivenAnswer answer;
  for (std::string_view rest = lower; !rest.empty();) {
    if (const std::optional<Move> move = take_move(rest)) {
      answer.moves.push_back(*move);
    } else if (filler.find(rest.front()) != filler.npos) {
      rest.remove_prefix(1);
    } else {
      std::string_view as_given = text.substr(text.size() - rest.size());
      std::string symbol;
      append_utf8(take_character(as_given), symbol);
      const bool has_tags = text.find("</") != text.npos;
      return {.fault = fmt::format("malformed: '{}' is not a move{}", symbol,
                                   has_tags ? "; is a tag to be extracted?" : "")};
    }
  }
  return answer;
}

GivenAnswer from_cells(const Json& cells, bool rows_first = false) {
  GivenAnswer answer;
  Point at;
  for (const Json& cell : cells) {
    std::optional<Point> next = point_in_json(cell);
    if (!next)
      return {.fault = fmt::format("malformed: a cell is not [{}]",
                                   rows_first ? "row, column" : "x, y")};
    if (rows_first) std::swap(next->x, next->y);
    if (answer.first_cell) {
      const std::optional<Move> move = move_between(at, *next);
      if (!move) {
        answer.fault = say("the path jumps to {}", *next);
        break;
      }
      answer.moves.push_back(*move);
    } else {
      answer.first_cell = next;
    }
    at = *next;
  }
  return answer;
}

// As JSON or Python prints them.
GivenAnswer from_printed_cells(std::string text, bool rows_first) {
  std::ranges::replace(text, '(', '[');
  std::ranges::replace(text, ')', ']');
  try {
    return from_cells(parse_json_object(R"({"cells":)" + text + '}', {})["cells"], rows_first);
  } catch (const Error&) {
    return {.fault = "malformed: it is not a list of cells"};
  }
}

}  // namespace

GivenAnswer answer_in_text(std::string_view text, std::string_view tag, bool rows_first) {
  if (!tag.empty()) {
    const std::string lower = lower_case(text);
    const std::string opening = lower_case(fmt::format("<{}>", tag));
    const std::size_t end = lower.rfind(lower_case(fmt::format("</{}>", tag)));
    const std::size_t first = lower.rfind(opening, end);
    if (end == text.npos || first == text.npos)
      return {.fault = fmt::format("malformed: there is no <{0}>...</{0}>", tag)};
    text = text.substr(0, end).substr(first + opening.size());
  }
  text = trim(text, " \t\r\n");
  const bool is_nested = text.starts_with('[') && text.find_first_of("[(", 1) != text.npos;
  return is_nested ? from_printed_cells(std::string(text), rows_first) : from_moves(text);
}

GivenAnswer answer_in_json(const Json& path, std::string_view tag) {
  if (path.is_string()) return answer_in_text(path.get_ref<const std::string&>(), tag);
  if (!tag.empty()) return answer_in_text({}, tag);
  if (path.is_null()) return {.says_unreachable = true};
  if (!path.is_array()) return {.fault = "malformed: the path is neither text nor a list"};
  if (path.empty() || !std::ranges::all_of(path, &Json::is_string)) return from_cells(path);
  return from_moves(fmt::to_string(fmt::join(path.get<std::vector<std::string>>(), " ")));
}

std::optional<Point> point_in_json(const Json& pair) {
  const auto is_coordinate = [](const Json& n) {
    return n.is_number() && n >= 0 && n <= Maze::max_side && n == n.get<int>();
  };
  if (!pair.is_array() || pair.size() != 2 || !std::ranges::all_of(pair, is_coordinate))
    return std::nullopt;
  return Point{pair[0].get<int>(), pair[1].get<int>()};
}

}  // namespace mazemill
