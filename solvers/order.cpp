// Reads the `order` parameter.
#include "solvers/order.hpp"

#include <algorithm>

#include "mazemill/error.hpp"

namespace mazemill::solvers {

Parameter order_parameter() {
  return {"order", "LURD", "the order in which neighbours are tried", [](std::string_view text) {
            std::string order(text);
            for (char& c : order) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
            if (!std::ranges::is_permutation(order, move_letters.substr(0, 4))) {
              throw UsageError("the letters L, U, R and D, once each");
            }
            return order;
          }};
}

Order order_from(const Arguments& arguments) {
  Order order{};
  std::ranges::transform(arguments.text("order"), order.begin(),
                         [](char letter) { return static_cast<Move>(move_letters.find(letter)); });
  return order;
}

}  // namespace mazemill::solvers
