// The maps and scenarios of the MovingAI benchmarks (Sturtevant 2012).
#pragma once

#include <string>
#include <vector>

#include "formats/read/context.hpp"

namespace mazemill {

/// Both look at clean text from the start of a file.
bool looks_like_movingai_map(std::string_view start);
bool looks_like_scenario(std::string_view start);

/// Water cannot be entered from land, but a query may lie wholly on it.
struct LandAndWater {
  Maze land;
  Maze water = {};  ///< of no size if there is none, or if the map is given costs
};

LandAndWater read_movingai_map(std::string bytes, const ReadContext& context);

struct ScenarioRow {
  std::size_t line = 0;
  Point start;
  Point goal;
  double cost = 0;          ///< 0 between different cells means that there is no path
  std::uint64_t query = 0;  ///< its position among the rows on its map
};

/// The rows of a scenario file that are on one map.
struct Scenario {
  std::string map;
  Size size;
  std::vector<ScenarioRow> rows;  ///< with `sample`, there may be none
  std::uint64_t queries = 0;      ///< with those that `sample` leaves out

  /// Some published files give the height first.
  bool fits(Size map_size) const {
    return map_size == size || map_size == Size{size.height, size.width};
  }
};

/// A row that cannot be read is reported and left out. `sample` is taken from the others.
std::vector<Scenario> read_scenarios(std::string bytes, const ReadContext& context);
/// Where its map is, or empty. One of the wrong size is returned only if there is no other.
std::string find_map(const Scenario& scenario, const ReadContext& context);

}  // namespace mazemill
