// Spells and parses mazes and queries. A cell's hex digit is the low half of its byte in a `Maze`.
#include "formats/protocol/requests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "maze/movement.hpp"
#include "maze/names.hpp"
#include "maze/raster.hpp"

namespace mazemill {
namespace {

// These two are arithmetic and not tables, so that a row is done with vectors.
// An open tile with no open side is 16, which is `g`, if it `is_told` from a wall.
char digit_of(std::uint8_t cell, bool is_told) {
  const std::uint8_t sides = is_told && cell == Maze::open_bit ? cell : cell & Maze::side_bits;
  return static_cast<char>(sides + (sides < 10 ? '0' : 'a' - 10));
}

// Returns whether all are such digits.
bool read_row(std::string_view digits, std::uint8_t always_open, std::uint8_t* cells) {
  std::uint8_t has_stranger = 0;
  for (const std::uint8_t digit : digits) {
    const std::uint8_t decimal = digit - '0';
    const std::uint8_t letter = (digit | 0x20) - 'a';
    has_stranger |= static_cast<std::uint8_t>(decimal > 9) & static_cast<std::uint8_t>(letter > 6);
    const std::uint8_t sides = std::min<std::uint8_t>(decimal, letter + 10);
    *cells++ = sides | always_open | (sides != 0 ? Maze::open_bit : 0);
  }
  return has_stranger == 0;
}

// Solvers trust that a side which is open leads to a cell from which it is open too.
bool neighbours_agree(const Maze& maze) {
  const std::span<const std::uint8_t> bytes = maze.bytes();
  const std::size_t down = maze.offset(Move::down);
  const std::uint8_t are_joined_if_open = maze.kind() == Kind::tiles ? 1 : 0;
  std::uint8_t faults = 0;
  for (std::size_t at = 0; at + down < bytes.size(); ++at) {
    const std::uint8_t here = bytes[at];
    const std::uint8_t right = bytes[at + 1];
    const std::uint8_t below = bytes[at + down];
    faults |= (here >> 2 ^ right) | (here >> 3 ^ below >> 1) |
              (are_joined_if_open &
               (((here & right) >> 4 ^ here >> 2) | ((here & below) >> 4 ^ here >> 3)));
  }
  return faults % 2 == 0;
}

void append_costs(Size size, auto cost_at, std::string& text) {
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x) text += fmt::format("{} ", cost_at(at));
    text.back() = '\n';
  }
}

}  // namespace

std::string maze_lines(const Maze& maze, const Greeting& greeting, Demand demand) {
  const bool with_costs = greeting.heeds_costs && maze.has_costs();
  const std::string_view costs_word = with_costs ? " costs" : "";
  if (greeting.form == Form::tiles) {
    const Raster raster(maze, {});
    std::string text =
        fmt::format("maze {} {} tiles{}\n", raster.size().width, raster.size().height, costs_word) +
        raster.spell("0100", "\n");
    if (!with_costs) return text;
    const std::vector<double> costs = raster_costs(maze);
    append_costs(
        raster.size(), [&](Point tile) { return costs[raster.index(tile)]; }, text);
    return text;
  }
  std::string text = fmt::format("maze {} {} {}{}{}\n", maze.width(), maze.height(),
                                 name_of(maze.kind()), costs_word,
                                 demand == Demand::one    ? ""
                                 : demand == Demand::many ? " many"
                                                          : " several");
  const bool tells_lone_tiles =
      maze.kind() == Kind::tiles && std::ranges::count(greeting.diagonals, Diagonal::squeeze) > 0;
  const std::size_t header = text.size();
  const std::size_t width = maze.width();
  text.resize(header + (width + 1) * maze.height(), '\n');
  for (int y = 0; y < maze.height(); ++y) {
    std::ranges::transform(maze.bytes().subspan(maze.cell({0, y}), width),
                           &text[header + (width + 1) * y],
                           [=](std::uint8_t cell) { return digit_of(cell, tells_lone_tiles); });
  }
  const auto cost_at = [&](Point at) {
    return maze.is_open(at) ? maze.cost(maze.cell(at)) : HUGE_VAL;
  };
  if (with_costs) append_costs(maze.size(), cost_at, text);
  return text;
}

std::string query_line(const Query& query, Movement movement, const Greeting& greeting,
                       bool asks_visited) {
  std::string line = fmt::format("query {} {} {}", movement.count(), query.start.x, query.start.y);
  for (const Point goal : query.goals) line += fmt::format(" {} {}", goal.x, goal.y);
  if (!greeting.heeds_costs) movement.cost_rule = Movement().cost_rule;
  for (NamedOption& rule : options_of_rules(movement)) {
    std::ranges::replace(rule.name, '-', '_');
    line += ' ' + rule.name + '=' + std::get<std::string>(rule.value);
  }
  return line + (asks_visited ? " tell=visited\n" : "\n");
}

std::optional<Request> RequestReader::next() {
  while (const std::optional<std::string_view> line = next_line()) {
    const std::vector<std::string_view> words = words_of(*line);
    if (words.empty()) continue;
    if (words[0] == "maze") return read_maze(words);
    if (words[0] == "query") return read_query(words);
    fail("'maze' or 'query' was expected");
  }
  return std::nullopt;
}

void RequestReader::fail(const Diagnostic& cause) const {
  throw Error(say("standard input: line {}: {}", line_, cause));
}

std::optional<std::string_view> RequestReader::next_line() {
  ++line_;
  for (std::size_t searched = 0;;) {
    const std::string_view ahead = input_.peek_at_least(searched + 1);
    if (ahead.empty()) return std::nullopt;
    const std::size_t end = ahead.find('\n', searched);
    if (end != ahead.npos || ahead.size() == searched) {
      input_.skip(end == ahead.npos ? ahead.size() : end + 1);
      return trim(ahead.substr(0, end), "\r");
    }
    searched = ahead.size();
    input_.require_memory(searched, fmt::format("line {}: the line", line_));
  }
}

int RequestReader::number(std::string_view word) const {
  if (const auto value = parse_number<int>(word)) return *value;
  fail(fmt::format("'{}' is not a whole number", word.substr(0, 20)));
}

MazeRequest RequestReader::read_maze(Words words) {
  const auto kind = words.size() >= 4 ? enum_named<Kind>(words[3], kind_names) : std::nullopt;
  if (!kind) fail("a maze starts with 'maze WIDTH HEIGHT walls' or 'maze WIDTH HEIGHT tiles'");
  Demand demand = words.back() == "many" ? Demand::many : Demand::one;
  if (words.back() == "several") demand = Demand::several;
  const bool has_costs = std::ranges::count(words, "costs") > 0;
  const Size size{number(words[1]), number(words[2])};
  if (size.width < 1 || size.height < 1) fail(say("a maze cannot be {}", size));
  // Memory is taken as rows arrive, and not on the header's word.
  const std::uint8_t always_open = *kind == Kind::walls ? Maze::open_bit : 0;
  const std::size_t width = size.width;
  cells_.clear();
  for (int y = 0; y < size.height; ++y) {
    const std::string_view row = next_line().value_or("");
    cells_.resize(cells_.size() + row.size());
    if (row.size() != width || !read_row(row, always_open, &cells_[y * width]))
      fail("a row of " + counted(width, "hex digit") + " was expected");
  }
  maze_.reset(*kind, size);
  for (int y = 0; y < size.height; ++y)
    std::copy_n(&cells_[y * width], width, &maze_.bytes()[maze_.cell({0, y})]);
  if (has_costs) read_costs();
  if (!neighbours_agree(maze_))
    fail("the maze that ends here has a side that leads outside, or on which neighbours disagree");
  return {maze_, demand};
}

void RequestReader::read_costs() {
  costs_.clear();
  for (int y = 0; y < maze_.height(); ++y) {
    const std::vector<std::string_view> row = words_of(next_line().value_or(""));
    if (std::ssize(row) != maze_.width())
      fail("a row of " + counted(maze_.width(), "cost") + " was expected");
    for (Cell cell = maze_.cell({0, y}); const std::string_view word : row) {
      costs_.push_back(word == "inf" ? HUGE_VAL : parse_number<double>(word).value_or(NAN));
      if (word != "inf") maze_.bytes()[cell] |= Maze::open_bit;  // though it may have no open side
      ++cell;
    }
  }
  try {
    maze_.assign_costs(costs_);
  } catch (const Error& error) {
    fail("in the maze that ends here, " + error.diagnostic());
  }
}

MoveRules RequestReader::read_rules(Words words) const {
  MoveRules rules;
  for (const std::string_view word : words) {
    const std::string_view name = word.substr(0, word.find('='));
    const std::string_view value = word.substr(std::min(name.size() + 1, word.size()));
    const auto take = [&](auto& rule, auto given) { return (rule = given).has_value(); };
    const bool is_known =
        (name == "diagonal" && take(rules.diagonal, enum_named<Diagonal>(value, diagonal_names))) ||
        (name == "diagonal_cost" &&
         take(rules.diagonal_cost, as_diagonal_cost(parse_number<double>(value).value_or(0)))) ||
        (name == "cost_rule" &&
         take(rules.cost_rule, enum_named<CostRule>(value, cost_rule_names)));
    if (!is_known) fail(fmt::format("'{}' is no rule of movement", word.substr(0, 40)));
  }
  return rules;
}

QueryRequest RequestReader::read_query(Words words) const {
  const auto first_rule = std::ranges::find_if(
      words, [](std::string_view word) { return word.find('=') != word.npos; });
  const MoveRules rules = read_rules({first_rule, words.end()});
  words = {words.begin(), first_rule};
  if (words.size() < 6 || words.size() % 2 != 0 || (words[1] != "4" && words[1] != "8"))
    fail("a query is 'query', then 4 or 8, then the start's x y and each goal's x y");
  QueryRequest request{{{number(words[2]), number(words[3])}, {}},
                       GivenMovement(words[1] == "4" ? Moves::four : Moves::eight, rules).over({})};
  for (std::size_t i = 4; i < words.size(); i += 2)
    request.query.goals.push_back({number(words[i]), number(words[i + 1])});
  return request;
}

}  // namespace mazemill
