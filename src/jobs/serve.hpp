// The job of `serve`: a registered solver at the program's end of the protocol.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "formats/protocol/requests.hpp"
#include "mazemill/registry.hpp"

namespace mazemill {

/// Greets, offering these moves, and replies to each request until they end.
void serve_requests(const SolverSpec& spec, const std::vector<Moves>& moves,
                    RequestReader& requests, const std::function<void(std::string_view)>& reply);

}  // namespace mazemill
