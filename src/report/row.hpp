// Rows of results, from a problem to a line of CSV.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/held_bytes.hpp"
#include "engine/problem.hpp"
#include "report/disturbance.hpp"
#include "report/program_figures.hpp"

namespace mazemill {

/// A solver's work on a map that is done once for all its queries.
struct Preparation {
  std::string source;
  std::uint64_t maze = 0;
  std::string solver;
  std::uint64_t time_ns = 0;
};

/// What solving one block comes to.
struct SolvedBlock {
  std::uint32_t pass = 0;
  std::size_t solvers = 0;  ///< rows for each query
  std::vector<Row> rows;
  std::vector<std::string> paths;  ///< one for each row, if they are asked for
  std::string csv;
  std::uint64_t draws = 0;
  std::vector<Preparation> preparations;
  Disturbance disturbance;
  std::vector<ProgramFigures> programs;
  std::vector<std::string> faults;
  std::vector<std::pair<std::string_view, std::string>> timeouts;  ///< each after its solver
  std::vector<std::shared_ptr<const Origin>> origins;              ///< own the rows' text

  std::uint64_t held_bytes() const {
    return bytes_held_by(rows) + bytes_held_by(paths) + csv.capacity();
  }
};

/// All that a row says about the query. It borrows the origin's text.
Row row_of(const Problem& problem, Packer& packer);

inline constexpr std::string_view maze_columns =
    "source,generator,seed,kind,width,height,maze,layout";

class CsvWriter;
/// The fields that `maze_columns` names.
void write_maze_fields(const Row& row, CsvWriter& csv);

std::string results_header(bool with_paths);
void append_row(const Row& row, const std::string* path, std::string& out);

}  // namespace mazemill
