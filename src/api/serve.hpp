// `serve`, for the front ends. It is not in the public headers.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "mazemill/registry.hpp"

namespace mazemill {

/// Offers a solver to requests on standard input: with these moves, or with all that it can make.
void serve(const Registry& registry, const std::string& solver, std::optional<Moves> moves,
           const std::function<void(std::string_view)>& reply);

}  // namespace mazemill
