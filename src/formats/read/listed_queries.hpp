// A CSV of ends.
#pragma once

#include <map>
#include <vector>

#include "formats/read/context.hpp"

namespace mazemill {

struct ListedQuery {
  std::size_t line;
  Point start;
  Point goal;
};

struct ListedQueries {
  bool has_maze_column = false;  ///< without it, all are under 0
  std::map<std::uint64_t, std::vector<ListedQuery>> by_maze;
};

/// Fails at the first row that makes no sense, since the later ones would lose their numbers.
ListedQueries read_queries(const ReadContext& context);

}  // namespace mazemill
