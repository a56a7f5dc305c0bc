// Turns a reply into moves. A loose reader would be exploited by a model in training, so anything
// in the answer that is not a move, a position or markup around them makes it malformed.
#include "formats/read/given_answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "io/unicode.hpp"
#include "maze/raster.hpp"
#include "mazemill/maze.hpp"

namespace mazemill {
namespace {

constexpr std::string_view reply_blanks = " \t\r\n";
constexpr std::string_view box_opening = "\\boxed{";
constexpr std::string_view no_position = "a position is not two whole numbers";

// In the order of `Move`, twice. Each may be cut to its first letter.
constexpr std::array<std::string_view, 8> move_words{"left", "up",    "right", "down",
                                                     "west", "north", "east",  "south"};

// Takes one move off the front of text in lower case. It may be a token, such as <|down|>.
std::optional<Move> take_move(std::string_view& text) {
  constexpr std::string_view initials = "lurdwnes7931";
  std::string_view rest = text;
  const bool is_token = take_prefix(rest, "<|");
  const std::size_t found = rest.empty() ? initials.npos : initials.find(rest.front());
  if (found == initials.npos) return std::nullopt;
  const bool is_straight = found < move_words.size();
  if (!is_straight || !take_prefix(rest, move_words[found])) rest.remove_prefix(1);
  if (is_token && !take_prefix(rest, "|>")) return std::nullopt;
  text = rest;
  return static_cast<Move>(is_straight ? found % 4 : found - 4);
}

std::optional<Point> point_of(double first, double second) {
  const auto fits = [](double n) { return n >= 0 && n <= Maze::max_side && n == std::floor(n); };
  if (!fits(first) || !fits(second)) return std::nullopt;
  return Point{static_cast<int>(first), static_cast<int>(second)};
}

// Gathers positions into a walk, as far as each is a neighbour of the one before.
class Positions {
 public:
  bool add(std::optional<Point> next) {
    if (!next || walk.jump) return next.has_value();
    if (!walk.first) {
      walk.first = next;
    } else if (const std::optional<Move> move = move_between(last_, *next)) {
      walk.moves.push_back(*move);
    } else {
      walk.jump = next;
    }
    last_ = *next;
    return true;
  }

  Walk walk;

 private:
  Point last_;
};

// Takes items with `filler` around them, and at most one arrow between two. Returns what is left.
std::string_view take_items(std::string_view text, std::string_view filler, auto take_item) {
  std::string_view arrow;
  bool is_after_item = false;
  while (!text.empty()) {
    const std::string_view here = text;
    if (filler.find(text.front()) != filler.npos) {
      text.remove_prefix(1);
    } else if (is_after_item && (take_prefix(text, "->") || take_prefix(text, "→"))) {
      arrow = here;
      is_after_item = false;
    } else if (take_item(text)) {
      arrow = {};
      is_after_item = true;
    } else {
      return here;
    }
  }
  return arrow;
}

GivenAnswer from_moves(std::string_view text, std::string_view lower) {
  // What may stand between moves and around them, as in "['up', 'left']" or "Up, left."
  const std::string_view filler = text.starts_with('[') ? " ,[]'\"" : " ,;.";
  if (is_among(trim(lower, filler), "unreachable infeasible null none"))
    return {.says_unreachable = true};
  Walk walk;
  const std::string_view left = take_items(lower, filler, [&](std::string_view& rest) {
    const std::optional<Move> move = take_move(rest);
    if (move) walk.moves.push_back(*move);
    return move.has_value();
  });
  const bool is_blank = walk.moves.empty();
  if (left.empty()) return {.walk = std::move(walk), .is_blank = is_blank};
  std::string_view as_given = text.substr(text.size() - left.size());
  std::string symbol;
  append_utf8(take_character(as_given), symbol);
  const bool has_tags = text.find("</") != text.npos || text.find(box_opening) != text.npos;
  return malformed(
      fmt::format("'{}' is not a move{}", symbol, has_tags ? "; is a tag to be extracted?" : ""));
}

GivenAnswer from_positions(std::string_view text) {
  const bool is_list = trim(text.substr(1)).find_first_of("[(") == 0;
  if (is_list && text.starts_with('[') && text.ends_with(']'))
    text = text.substr(1, text.size() - 2);
  Positions positions;
  const auto take = [&](std::string_view& rest) { return positions.add(take_position(rest)); };
  if (!take_items(text, " ,;.", take).empty()) return malformed(std::string(no_position));
  return {.walk = std::move(positions.walk)};
}

// Where the first "plan" stands that has a number after it, since prose may have the word too.
std::size_t first_plan_in(std::string_view lower) {
  for (std::size_t at = 0; (at = lower.find("plan ", at)) != lower.npos; ++at) {
    const std::string_view rest = trim(lower.substr(at + 4));
    if (!rest.empty() && rest.front() >= '0' && rest.front() <= '9') return at;
  }
  return lower.npos;
}

// Each tile is three tokens, as in "plan 2 1". It ends at a model's token for the end.
GivenAnswer from_plan(std::string_view text) {
  for (const std::string_view end : {" eos", "<eos>", "[eos]", "</s>", "<|"})
    text = text.substr(0, text.find(end));
  const std::vector<std::string_view> words = words_of(trim(text, " .`"), " ,;");
  std::span tokens(words);
  Positions positions;
  for (; !tokens.empty(); tokens = tokens.subspan(3)) {
    const auto number = [&](std::size_t i) { return parse_number<int>(tokens[i]).value_or(-1); };
    if (tokens.size() < 3 || tokens[0] != "plan" || !positions.add(point_of(number(1), number(2))))
      return malformed("from its first 'plan' on, it is not all steps such as 'plan 2 1'");
  }
  positions.walk.notation = Notation::plan;
  return {.walk = std::move(positions.walk)};
}

// A model that was prompted up to <PATH_START> gives only the rest.
GivenAnswer from_path_tokens(std::string_view text) {
  constexpr std::string_view opening = "<PATH_START>";
  if (const std::size_t first = text.find(opening); first != text.npos)
    text.remove_prefix(first + opening.size());
  const std::size_t end = text.find("<PATH_END>");
  if (end == text.npos) return malformed("there is no <PATH_END> after <PATH_START>");
  text = trim(text.substr(0, end));
  if (text.empty()) return {.is_blank = true};
  GivenAnswer answer = from_positions(text);
  answer.walk.notation = Notation::tokens;
  return answer;
}

// On one line, with no bold type, and out of any box that holds the whole of it.
std::string without_markup(std::string_view span) {
  std::string line(span);
  std::ranges::replace_if(
      line, [](char c) { return c == '\t' || c == '\r' || c == '\n'; }, ' ');
  if (std::string plain = boost::replace_all_copy(line, "**", " ");
      (line.size() - plain.size()) % 2 == 0)
    line = std::move(plain);
  std::string_view inner = trim(line);
  for (const auto& [opening, closing] :
       {std::pair<std::string_view, std::string_view>("$\\boxed{", "}$"),
        {box_opening, "}"},
        {"\\text{", "}"}}) {
    if (inner.ends_with(closing) && take_prefix(inner, opening))
      inner = trim(inner.substr(0, inner.size() - closing.size()));
  }
  return std::string(inner);
}

GivenAnswer answer_in_span(std::string_view span) {
  const std::string text = without_markup(span);
  if (text.find("<PATH_") != text.npos) return from_path_tokens(text);
  const std::string lower = lower_case(text);
  if (const std::size_t plan = first_plan_in(lower); plan != lower.npos)
    return from_plan(std::string_view(lower).substr(plan));
  const bool has_positions =
      text.starts_with('(') || (text.starts_with('[') && text.find_first_of("[(", 1) != text.npos);
  return has_positions ? from_positions(text) : from_moves(text, lower);
}

std::optional<std::string_view> last_in_tag(std::string_view text, std::string_view tag) {
  const std::string lower = lower_case(text);
  const std::string opening = lower_case(fmt::format("<{}>", tag));
  const std::size_t end = lower.rfind(lower_case(fmt::format("</{}>", tag)));
  const std::size_t first = lower.rfind(opening, end);
  if (end == text.npos || first == text.npos) return std::nullopt;
  return text.substr(0, end).substr(first + opening.size());
}

// Of the last \boxed{...} whose braces are closed.
std::optional<std::string_view> last_in_box(std::string_view text) {
  std::optional<std::string_view> last;
  std::vector<std::size_t> opened;  // where the content of each brace starts
  for (std::size_t at = 0; (at = text.find_first_of("{}", at)) != text.npos; ++at) {
    if (text[at] == '{') {
      opened.push_back(at + 1);
    } else if (!opened.empty()) {
      if (text.substr(0, opened.back()).ends_with(box_opening))
        last = text.substr(0, at).substr(opened.back());
      opened.pop_back();
    }
  }
  return last;
}

GivenAnswer answer_in_tag(std::string_view text, std::string_view tag) {
  std::optional<std::string_view> span = last_in_tag(text, tag);
  const bool may_be_boxed = lower_case(tag) == "boxed";
  const std::optional<std::string_view> box = may_be_boxed ? last_in_box(text) : std::nullopt;
  if (box && (!span || box->data() > span->data())) span = box;
  if (span) return answer_in_span(*span);
  return malformed(may_be_boxed ? "there is no \\boxed{...}"
                                : fmt::format("there is no <{0}>...</{0}>", tag));
}

// The prompt may hold an example, so only the assistant's last message is read.
GivenAnswer answer_in_chat(const Json& messages, std::string_view tag) {
  const auto last = std::find_if(messages.rbegin(), messages.rend(), [](const Json& message) {
    return message.contains("content") && message.value("role", Json("assistant")) == "assistant";
  });
  if (last == messages.rend()) return malformed("no message is the assistant's");
  std::string reply;
  for (const Json& part : (*last)["content"]) {
    const Json& text = part.contains("text") ? part["text"] : part;
    if (text.is_string()) reply += text.get_ref<const std::string&>();
  }
  return tag.empty() ? answer_in_span(reply) : answer_in_tag(reply, tag);
}

}  // namespace

std::optional<Point> take_position(std::string_view& text) {
  if (!text.starts_with('(') && !text.starts_with('[')) return std::nullopt;
  const std::size_t end = text.find(text.front() == '(' ? ')' : ']');
  const auto pair = two_numbers<double>(text.substr(1, end - 1), ",");
  if (end == text.npos || !pair) return std::nullopt;
  text.remove_prefix(end + 1);
  return point_of(pair->first, pair->second);
}

Walk transposed(Walk walk) {
  const auto swapped = [](Point point) { return Point{point.y, point.x}; };
  for (Move& move : walk.moves) move = *move_between({}, swapped(step_of(move)));
  walk.first = swapped(*walk.first);
  if (walk.jump) walk.jump = swapped(*walk.jump);
  return walk;
}

GivenAnswer answer_in_text(std::string_view text, std::string_view tag) {
  if (!tag.empty()) return answer_in_tag(text, tag);
  const std::string_view bare = trim(text, reply_blanks);
  return bare.empty() || bare == "[]" ? GivenAnswer{} : answer_in_span(bare);
}

GivenAnswer answer_in_json(const Json& path, std::string_view tag) {
  if (path.is_string()) return answer_in_text(path.get_ref<const std::string&>(), tag);
  if (path.is_object()) return answer_in_chat(Json::array({path}), tag);
  const bool has_items = path.is_array() && !path.empty();
  if (has_items && std::ranges::all_of(path, &Json::is_object)) return answer_in_chat(path, tag);
  if (!tag.empty()) return answer_in_tag({}, tag);
  if (path.is_null()) return {.says_unreachable = true};
  if (!path.is_array()) return malformed("the path is neither text nor a list");
  // A plan's numbers may be numbers.
  const auto is_token = [](const Json& item) {
    return item.is_string() || item.is_number_integer();
  };
  if (has_items && path.front().is_string() && std::ranges::all_of(path, is_token)) {
    std::string text;
    for (const Json& token : path)
      text.append(token.is_string() ? token.get<std::string>() : json_line(token)) += ' ';
    return answer_in_span(text);
  }
  Positions positions;
  for (const Json& pair : path) {
    if (!positions.add(point_in_json(pair))) return malformed(std::string(no_position));
  }
  return {.walk = std::move(positions.walk)};
}

std::optional<Point> point_in_json(const Json& pair) {
  if (!pair.is_array() || pair.size() != 2 || !std::ranges::all_of(pair, &Json::is_number))
    return std::nullopt;
  return point_of(pair[0], pair[1]);
}

}  // namespace mazemill
