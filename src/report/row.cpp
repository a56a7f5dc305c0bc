// The columns of results.csv.
#include "report/row.hpp"

#include "io/csv_writer.hpp"
#include "maze/checker.hpp"
#include "maze/names.hpp"

namespace mazemill {

bool Row::differs_from_reference() const {
  if (!reference_cost || moves != Moves::eight || status > Status::unreachable) return false;
  return differs_from_published(*reference_cost, start == goal, status, path_cost);
}

Row row_of(const Problem& problem, Packer& packer) {
  return {.source = problem.origin->source,
          .generator = problem.origin->generator,
          .seed = problem.origin->seed,
          .kind = problem.maze().kind(),
          .size = problem.maze().size(),
          .maze = problem.index,
          .layout = problem.shared ? problem.shared->layout : packer.layout_hash(problem.own),
          .query = problem.query_index,
          .start = problem.query.start,
          .goal = problem.query.goals.front(),
          .reference_cost = problem.reference_cost,
          .generate_ns = problem.generate_ns};
}

void write_maze_fields(const Row& row, CsvWriter& csv) {
  csv.text(row.source).text(row.generator).number(row.seed).raw(name_of(row.kind));
  csv.number(row.size.width).number(row.size.height).number(row.maze).hash(row.layout);
}

std::string results_header(bool with_paths) {
  return std::string(maze_columns) +
         ",query,start_x,start_y,goal_x,goal_y,moves,repeat,solver,status,path_length,path_cost,"
         "optimal_cost,reference_cost,expanded,peak_frontier,time_ns,generate_ns" +
         (with_paths ? ",path\n" : "\n");
}

void append_row(const Row& row, const std::string* path, std::string& out) {
  const auto only_if = [](bool condition, auto value) {
    return condition ? std::optional(value) : std::nullopt;
  };
  const bool solved = row.status == Status::solved;
  const bool is_timed = row.status <= Status::invalid;
  CsvWriter csv(out);
  write_maze_fields(row, csv);
  csv.number(row.query)
      .number(row.start.x)
      .number(row.start.y)
      .number(row.goal.x)
      .number(row.goal.y);
  csv.number(static_cast<int>(row.moves))
      .number(row.repeat)
      .text(row.solver)
      .raw(name_of(row.status));
  csv.number(only_if(solved, row.path_length)).number(only_if(solved, row.path_cost));
  csv.number(row.optimal_cost).number(row.reference_cost);
  csv.number(row.expanded).number(row.peak_frontier);
  csv.number(only_if(is_timed, row.time_ns)).number(row.generate_ns);
  if (path != nullptr) csv.raw(*path);
  csv.end_row();
}

}  // namespace mazemill
