// Reads each row's four numbers, and perhaps its maze.
#include "formats/read/listed_queries.hpp"

#include <array>

#include "io/csv_reader.hpp"

namespace mazemill {

ListedQueries read_queries(const ReadContext& context) {
  const std::vector<std::string> names{"start_x", "start_y", "goal_x", "goal_y"};
  const auto file = std::make_shared<InputFile>(context.name, context.limit.memory);
  CsvReader csv(file, names, context.options.encoding);
  const std::array ends{csv.column(names[0]), csv.column(names[1]), csv.column(names[2]),
                        csv.column(names[3])};
  const std::optional<CsvReader::Column> maze = csv.find("maze");
  const auto required = [&](CsvReader::Column column) {
    const std::optional<std::uint64_t> number = csv.whole(column);
    if (!number) csv.fail(column, "the value is missing");
    return *number;
  };
  const auto coordinate = [&](std::size_t which) {
    const std::uint64_t number = required(ends[which]);
    if (number >= Maze::max_side) csv.fail(ends[which], "no maze reaches so far");
    return static_cast<int>(number);
  };

  ListedQueries listed{maze.has_value(), {}};
  for (std::uint64_t rows = 1; csv.next_row(); ++rows) {
    if (const std::string doubt = csv.hidden_rows(ends[0]); !doubt.empty()) throw Error(doubt);
    if (csv.is_overlong()) context.fail({csv.line()}, "the row has more fields than the header");
    file->require_memory(rows * sizeof(ListedQuery), "the list of queries");
    listed.by_maze[maze ? required(*maze) : 0].push_back(
        {csv.line(), {coordinate(0), coordinate(1)}, {coordinate(2), coordinate(3)}});
  }
  if (listed.by_maze.empty()) context.fail("there are no queries below its header");
  return listed;
}

}  // namespace mazemill
