// The lines that a solver's program writes: its greeting, `ready`, and its answers.
// docs/other-programs.md has the protocol. Each reader throws an Error that says what is wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazemill/results.hpp"

namespace mazemill {

/// How a program wants its mazes: as the raster, or as each cell's open sides.
enum class Form : std::uint8_t { tiles, sides };

struct Greeting {
  Form form = Form::tiles;
  bool optimal = false;
  std::vector<Moves> moves = {Moves::four};
  std::vector<std::string> counts = {};  ///< the fields of its own that its answers may give
  bool heeds_costs = false;
  std::vector<Diagonal> diagonals = {};
  bool tells_visited = false;  ///< the cells that it expands, when it is asked

  friend bool operator==(const Greeting&, const Greeting&) = default;
};

/// What a program may tell of its own work, besides what an `Answer` holds.
struct Claims {
  std::optional<std::uint64_t> expanded = {};
  std::optional<std::uint64_t> ns = {};
  std::optional<std::uint64_t> preempted_ns = {};  ///< which it has left out of `ns`
  std::vector<Count> counts = {};
  std::vector<Point> visited = {};
};

std::string greeting_line(const Greeting& greeting);
Greeting read_greeting(std::string_view line);

std::string ready_line(std::uint64_t ns);
Claims read_ready(std::string_view line);

/// Throws for a status or a move that the protocol has no word for.
std::string answer_line(const Answer& answer, std::uint64_t ns, std::uint64_t preempted_ns);
Claims read_answer(std::string_view line, Answer& answer,
                   const std::vector<std::string>& counts = {});
/// Of an answer to a query that has asked for them.
std::vector<Point> read_visited(std::string_view line);

}  // namespace mazemill
