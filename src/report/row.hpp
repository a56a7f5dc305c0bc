#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mazemill/solver.hpp"

namespace mazemill {

/// One line of results.csv. It does not own its text.
struct Row {
  std::string_view source = {};
  std::string_view generator = {};
  std::optional<std::uint64_t> seed = {};
  Kind kind = Kind::walls;
  Size size = {};
  std::uint64_t maze = 0;
  std::uint64_t layout = 0;
  std::uint64_t query = 0;
  Point start = {};
  Point goal = {};
  Moves moves = Moves::four;
  std::uint32_t repeat = 0;
  std::string_view solver = {};
  Status status = Status::solved;
  std::uint64_t path_length = 0;  ///< this and the cost mean something only if solved
  double path_cost = 0;
  std::optional<double> optimal_cost = {};
  std::optional<double> reference_cost = {};
  std::uint64_t expanded = 0;  ///< this and the time mean nothing for a bad query
  std::optional<std::uint64_t> peak_frontier = {};
  std::uint64_t time_ns = 0;
  std::optional<std::uint64_t> generate_ns = {};

  /// Whether the answer is at odds with the cost that a scenario file publishes.
  bool differs_from_reference() const;
};

inline constexpr std::string_view maze_columns =
    "source,generator,seed,kind,width,height,maze,layout";

class CsvWriter;
/// The fields that `maze_columns` names.
void write_maze_fields(const Row& row, CsvWriter& csv);

std::string results_header(bool with_paths);
void append_row(const Row& row, const std::string* path, std::string& out);

}  // namespace mazemill
