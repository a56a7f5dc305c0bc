// Rows of results, from a problem to a line of CSV.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/problem.hpp"

namespace mazemill {

/// A solver's work on a map that is done once for all its queries.
struct Preparation {
  std::string source;
  std::uint64_t maze = 0;
  std::string solver;
  std::uint64_t time_ns = 0;
};

/// All that a row says about the query. It borrows the origin's text.
Row row_of(const Problem& problem, Packer& packer);

inline constexpr std::string_view maze_columns =
    "source,generator,seed,kind,width,height,maze,layout";

class CsvWriter;
/// The fields that `maze_columns` names.
void write_maze_fields(const Row& row, CsvWriter& csv);

inline constexpr std::string_view count_prefix = "count.";

/// The columns that results.csv has only in a run that uses them.
struct ExtraColumns {
  bool has_path = false;
  bool has_rules = false;
  std::vector<std::string> counts = {};
};

std::string results_header(const ExtraColumns& extra);
/// The rows of one query. `paths` has one for each, if the columns do.
void append_rows(std::span<const Row> rows, const std::string* paths, const ExtraColumns& extra,
                 std::string& out);

inline constexpr std::string_view rule_columns = "diagonal,diagonal_cost,cost_rule";
void write_rule_fields(const Movement& movement, CsvWriter& csv);

}  // namespace mazemill
