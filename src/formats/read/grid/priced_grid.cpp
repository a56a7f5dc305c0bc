// Gives each symbol a cost: by option, by the table, as a number, or as a wall or a mark.
#include "formats/read/grid/priced_grid.hpp"

#include <cmath>
#include <set>

#include "core/strings.hpp"
#include "formats/read/grid/cost_table.hpp"
#include "formats/read/grid/legend.hpp"
#include "formats/read/grid/marks.hpp"

namespace mazemill {
namespace {

// It takes more kinds of tile than these two to show costs.
constexpr int wall_and_floor = 2;

constexpr double cost_of_wall = HUGE_VAL;
constexpr double cost_of_plain_floor = 1;
constexpr std::string_view usual_walls_among_costs = "#Xx";

// What `wall` or `floor` names, with commas between. A number is named by its value, and never
// digit by digit.
class Named {
 public:
  Named(const std::string& option, const Alphabet& alphabet) {
    for (const std::string_view word :
         option == "," ? std::vector<std::string_view>{option} : words_of(option, ",")) {
      const std::optional<double> number = number_in_token(word);
      number ? numbers_.push_back(*number)
             : void(symbols_ += alphabet.symbols_in(std::string(word)));
    }
  }

  bool holds(char symbol, std::optional<double> number) const {
    const auto is_it = [&](double named) {
      return number && (named == *number || (std::isnan(named) && std::isnan(*number)));
    };
    return has(symbols_, symbol) || std::ranges::any_of(numbers_, is_it);
  }

 private:
  std::vector<double> numbers_;
  std::string symbols_;
};

// Other usual marks, such as T and F, are as likely to be trees and fields.
End end_among_costs(const std::string& token, std::size_t count) {
  const std::string lower = lower_case(token);
  if (lower == "e") return End::goal;
  if (count > 1) return End::none;
  return lower == "s" ? End::start : lower == "g" ? End::goal : end_named(lower);
}

class Pricing {
 public:
  Pricing(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
          std::string_view walls, const ReadContext& context)
      : grid_(grid), census_(census), alphabet_(alphabet), context_(context), usual_walls_(walls) {
    for (const auto& [token, cost] : cost_table_in(context.options.costs)) {
      are_numbers_ = false;
      const Named named(token, alphabet);
      for (const char symbol : census.symbols) {
        if (named.holds(symbol, number_of(symbol))) priced_[index(symbol)] = cost;
      }
    }
  }

  // A symbol that has a cost is ground, though a lone S, E or G still marks an end if nothing else
  // does.
  std::vector<Sign> take_marks() {
    const ReadOptions& given = context_.options;
    std::set<End> marked;
    if (!given.start_mark.empty()) marked.insert(End::start);
    if (!given.goal_mark.empty()) marked.insert(End::goal);
    for (const bool are_priced : {false, true}) {
      const std::set<End> before = marked;
      for (const char symbol : census_.symbols) {
        if (priced_[index(symbol)].has_value() != are_priced) continue;
        const std::string token = alphabet_.token_of(symbol);
        const End end = end_among_costs(token, census_.count(symbol));
        const bool is_usual = end != End::none && !before.contains(end) &&
                              !given_wall_.holds(symbol, {}) && !given_floor_.holds(symbol, {}) &&
                              (!are_priced || census_.count(symbol) == 1);
        if (is_usual) marked.insert(end);
        if (is_usual || token == given.start_mark || token == given.goal_mark) marks_ += symbol;
      }
    }
    std::vector<Sign> signs;
    for (std::size_t at = 0; (at = grid_.cells.find_first_of(marks_, at)) != std::string::npos;
         ++at) {
      const Point cell = point_at(at, grid_.size);
      signs.push_back({alphabet_.token_of(grid_.cells[at]), cell, grid_.place_of(cell)});
    }
    return signs;
  }

  /// In reading order.
  std::vector<double> costs() const {
    std::array<std::optional<double>, 256> of_symbol;
    const std::size_t unnumbered = census_.count(Alphabet::overflow);
    if (unnumbered > alphabet_.spilled.size())
      context_.refuse("not a maze: it has over a hundred different symbols");
    auto spilled = alphabet_.spilled.end() - static_cast<std::ptrdiff_t>(unnumbered);
    std::vector<double> costs;
    costs.reserve(grid_.cells.size());
    for (const char symbol : grid_.cells) {
      std::optional<double>& cost = of_symbol[index(symbol)];
      if (symbol == Alphabet::overflow) cost = cost_of(symbol, *spilled++, costs.size());
      if (!cost) cost = cost_of(symbol, number_of(symbol), costs.size());
      costs.push_back(*cost);
    }
    return costs;
  }

 private:
  static std::size_t index(char symbol) { return static_cast<unsigned char>(symbol); }
  std::optional<double> number_of(char symbol) const {
    return number_in_token(alphabet_.token_of(symbol));
  }

  double cost_of(char symbol, std::optional<double> number, std::size_t tile) const {
    if (given_wall_.holds(symbol, number)) return cost_of_wall;
    if (const std::optional<double> priced = priced_[index(symbol)]) return *priced;
    const bool is_floor = given_floor_.holds(symbol, number);
    const double own = are_numbers_ && !has(marks_, symbol) ? number.value_or(-1) : -1;
    if ((own > 0 || (own == 0 && is_floor)) && (own <= Maze::max_cost || own == cost_of_wall))
      return own;
    if (is_floor || has(marks_, symbol)) {
      context_.assume("{} has no cost of its own, so it costs 1",
                      in_message(alphabet_.token_of(symbol)));
      return cost_of_plain_floor;
    }
    if (has(usual_walls_, symbol) || alphabet_.token_of(symbol) == "null") return cost_of_wall;
    const Point at = point_at(tile, grid_.size);
    const std::string token = number ? fmt::format("{}", *number) : alphabet_.token_of(symbol);
    const Diagnostic fault = context_.at(grid_.place_of(at), why_unpriced(token, number, at));
    // With no option to say that it holds costs, an array of any numbers may be something else.
    if (context_.options.costs.empty() && census_.count(Alphabet::overflow) > 0)
      throw NotAMaze(fault);
    throw Error(fault);
  }

  Diagnostic why_unpriced(const std::string& token, std::optional<double> number, Point at) const {
    const NamedOption as_wall{"wall", token};
    if (token == std::string{missing_tile}) return "this row is shorter than others";
    if (token == " " && are_numbers_) return say("the value at {} is missing", at);
    if (!are_numbers_)
      return say("{} at {} has no cost; add it to `costs`, or give {}", in_message(token), at,
                 as_wall);
    if (!number) {
      return say("{} at {} is no number; give {} or {}, or a cost for each symbol in `costs`",
                 in_message(token), at, as_wall, NamedOption{"floor", token});
    }
    if (*number == 0)
      return say("0 at {} may be a wall or cost nothing; give {} or {}", at, as_wall,
                 NamedOption{"floor", token});
    return say("{} at {} is no cost, since those are from 0 to {}; give {} if it is a wall", token,
               at, Maze::max_cost, as_wall);
  }

  const SymbolGrid& grid_;
  const Census& census_;
  const Alphabet& alphabet_;
  const ReadContext& context_;
  std::string_view usual_walls_;
  Named given_wall_{context_.options.wall, alphabet_};
  Named given_floor_{context_.options.floor, alphabet_};
  std::array<std::optional<double>, 256> priced_;
  bool are_numbers_ = true;
  std::string marks_;
};

// In a matrix, 26 names the codes 2 and 6. Among costs it is one number.
bool may_mean_several_digits(const std::string& wall, const Census& census,
                             const Alphabet& alphabet) {
  const auto is_a_tile = [&](char digit) {
    return digit >= '0' && digit <= '9' && census.count(digit) > 0 &&
           std::ranges::count(wall, digit) == 1;
  };
  if (wall.size() < 2 || !std::ranges::all_of(wall, is_a_tile)) return false;
  const std::optional<double> number = number_in_token(wall);
  const auto is_named = [&](char symbol) {
    return number_in_token(alphabet.token_of(symbol)) == number;
  };
  return std::ranges::none_of(census.symbols, is_named) &&
         std::ranges::count(alphabet.spilled, number.value_or(0)) == 0;
}

BitGrid open_among(const std::vector<double>& costs, Size size) {
  BitGrid open(size);
  auto cost = costs.begin();
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (*cost++ < cost_of_wall) open.set({x, y});
    }
  }
  return open;
}

}  // namespace

std::string priced_symbols(const Alphabet& alphabet, const ReadOptions& options) {
  std::string symbols;
  for (const PricedToken& entry : cost_table_in(options.costs))
    symbols += alphabet.symbols_in(entry.token);
  return symbols;
}

bool can_only_be_costs(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
                       const ReadOptions& options) {
  if (census.count(Alphabet::overflow) > 0)
    return std::ranges::any_of(alphabet.spilled, [](double number) { return number > 0; });
  const std::string_view symbols = census.symbols;
  const bool is_plain_matrix = options.wall.empty() && options.floor.empty() &&
                               census.has_any("0") &&
                               symbols.find_first_not_of("01234") == symbols.npos;
  if (symbols.size() <= wall_and_floor || census.has_any(" .") || is_plain_matrix) return false;
  const std::string named = given_walls(alphabet, options) + alphabet.symbols_in(options.floor) +
                            alphabet.symbols_in(options.start_mark) +
                            alphabet.symbols_in(options.goal_mark);
  std::string numbers;  // those above 0 that no option names
  std::size_t repeated = 0;
  bool has_fraction = false;
  bool has_wall = census.has_any(usual_walls_among_costs);
  for (const char symbol : symbols) {
    const std::string token = alphabet.token_of(symbol);
    const std::optional<double> number = number_in_token(token);
    if (has(named, symbol) || has(usual_walls_among_costs, symbol)) continue;
    if (!number && end_among_costs(token, 1) == End::none) return false;
    has_wall |= number == cost_of_wall;
    if (!number || !(*number > 0) || number == cost_of_wall) continue;
    numbers += symbol;
    repeated += census.count(symbol) > 1 ? 1 : 0;
    has_fraction |= *number != std::floor(*number);
  }
  // A matrix has the codes up to 4 and one 2 for its start, and Maze-Hard's labels one 3 and one 4.
  const auto is_once = [&](char code) { return census.count(code) == 1; };
  const bool is_matrix = numbers.find_first_not_of("1234") == numbers.npos &&
                         (is_once('2') || (census.has_any("0") && !has(named, '0')));
  const bool are_labels =
      numbers.find_first_not_of("12345") == numbers.npos && is_once('3') && is_once('4');
  if (is_matrix || are_labels || numbers.empty()) return false;
  constexpr std::size_t most_kinds_in_a_maze = 4;  // wall, floor, start and goal
  if (numbers.size() > most_kinds_in_a_maze || (has_fraction && numbers.size() > 2)) return true;
  if (has_wall) return repeated >= 2;
  const auto is_other = [&](Point at) { return grid.row(at.y)[at.x] != grid.cells[0]; };
  const bool is_framed = has(numbers, grid.cells[0]) && count_in_border(grid.size, is_other) <= 2;
  return repeated > wall_and_floor && !is_framed;
}

MarkedMaze read_priced_grid(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
                            const ReadContext& context) {
  context.checked_size({}, grid.size.width, grid.size.height, 3 * sizeof(double));
  Pricing pricing(grid, census, alphabet, usual_walls_among_costs, context);
  const std::vector<Sign> signs = pricing.take_marks();
  const std::vector<double> costs = pricing.costs();
  if (may_mean_several_digits(context.options.wall, census, alphabet)) {
    context.fail("no tile is {}; if its digits are each a wall, put commas between them in `wall`",
                 context.options.wall);
  }
  Ends ends = grid.ends;
  read_signs(signs, ends, context);
  MarkedMaze marked = settle_tiles(open_among(costs, grid.size), ends, context);
  marked.maze.assign_costs(costs);
  return marked;
}

Maze read_priced_map(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
                     std::string_view walls, const ReadContext& context) {
  context.checked_size({}, grid.size.width, grid.size.height, 2 * sizeof(double));
  const std::vector<double> costs = Pricing(grid, census, alphabet, walls, context).costs();
  Maze maze;
  maze.assign_tiles(open_among(costs, grid.size));
  maze.assign_costs(costs);
  return maze;
}

}  // namespace mazemill
