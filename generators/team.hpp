// A generator that can share one large maze among threads. The maze is the same however many help.
#pragma once

#include <functional>

#include "mazemill/generator.hpp"

namespace mazemill::generators {

struct Team {
  std::size_t size = 1;
  /// Does the work for each number below the count, side by side.
  std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)> spread = {};
};

class TeamGenerator : public Generator {
 public:
  Team team;
};

}  // namespace mazemill::generators
