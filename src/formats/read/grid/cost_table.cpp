// Cuts the option into symbols and their costs. A symbol may itself be a comma, a space or `=`.
#include "formats/read/grid/cost_table.hpp"

#include <cmath>

#include "core/strings.hpp"
#include "formats/read/grid/marks.hpp"
#include "formats/read/grid/symbol_grid.hpp"

namespace mazemill {

std::vector<PricedToken> cost_table_in(std::string_view option) {
  std::vector<PricedToken> table;
  for (std::string_view rest = option == "numbers" ? "" : option; !rest.empty();) {
    const std::size_t equals = rest.find('=', 1);
    if (equals == rest.npos) {
      throw UsageError(
          say("`costs`: it must be numbers, or a cost for each symbol as in .=1,T=2, and not {}",
              in_message(std::string(rest))));
    }
    const std::size_t end = std::min(rest.find(',', equals), rest.size());
    const std::string_view bare = trim(rest.substr(0, equals));
    const std::string token(bare.empty() ? " " : bare);
    const std::string text(trim(rest.substr(equals + 1, end - equals - 1)));
    const double cost = number_in_token(text).value_or(NAN);
    if (!(cost >= 0) || (cost > Maze::max_cost && cost < HUGE_VAL)) {
      throw UsageError(
          say("`costs`: {} cannot cost {}; a cost is a number from 0 to {}, or inf for a wall",
              in_message(token), in_message(text), Maze::max_cost));
    }
    if (std::ranges::count(table, token, &PricedToken::token) > 0)
      throw UsageError(say("`costs`: {} is given twice", in_message(token)));
    table.push_back({token, cost});
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return table;
}

}  // namespace mazemill
