// The lines that a solver's program reads: mazes and queries.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/protocol/replies.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// How many queries a maze will get. It is a hint that only `serve` is given.
enum class Demand : std::uint8_t { one, several, many };

/// Both hold only what the greeting asks for.
std::string maze_lines(const Maze& maze, const Greeting& greeting, Demand demand = Demand::one);
std::string query_line(const Query& query, Movement movement, const Greeting& greeting,
                       bool asks_visited = false);

struct MazeRequest {
  Maze& maze;  ///< the reader's own, until the next such request
  Demand demand;
};
struct QueryRequest {
  Query query;
  Movement movement;
};
using Request = std::variant<MazeRequest, QueryRequest>;

/// Reads mazes as sides, and never waits for more than the request in hand.
class RequestReader {
 public:
  explicit RequestReader(InputFile& input) : input_(input) {}

  /// Empty at the end of the input.
  std::optional<Request> next();
  /// Throws an Error that names the latest line.
  [[noreturn]] void fail(const Diagnostic& cause) const;

 private:
  using Words = std::span<const std::string_view>;

  std::optional<std::string_view> next_line();
  int number(std::string_view word) const;
  MazeRequest read_maze(Words words);
  void read_costs();
  QueryRequest read_query(Words words) const;
  MoveRules read_rules(Words words) const;

  InputFile& input_;
  std::uint64_t line_ = 0;
  std::vector<std::uint8_t> cells_;
  std::vector<double> costs_;
  Maze maze_;
};

}  // namespace mazemill
