// The option `costs`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazemill {

struct PricedToken {
  std::string token;
  double cost;  ///< infinite for a wall
};

/// Empty for "numbers", and for no option at all. Throws a UsageError if it is neither those nor
/// such as ".=1,T=2.5".
std::vector<PricedToken> cost_table_in(std::string_view option);

}  // namespace mazemill
