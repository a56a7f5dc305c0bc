// The columns of results.csv.
#include "report/row.hpp"

#include "io/csv_writer.hpp"
#include "maze/checker.hpp"
#include "maze/movement.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

void write_answer_fields(const Row& row, CsvWriter& csv) {
  csv.number(row.goal.x).number(row.goal.y).number(static_cast<int>(row.moves)).number(row.repeat);
  csv.text(row.solver).raw(name_of(row.status));
  row.status == Status::solved ? csv.number(row.path_length).number(row.path_cost) : csv.raw(",");
  csv.number(row.optimal_cost).number(row.reference_cost);
  csv.number(row.expanded).number(row.peak_frontier);
  row.status <= Status::invalid ? csv.number(row.time_ns) : csv.blank();
  csv.number(row.generate_ns);
}

}  // namespace

bool Row::differs_from_reference() const {
  if (!reference_cost || movement() != Movement(Moves::eight) || status > Status::unreachable)
    return false;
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

void write_rule_fields(const Movement& movement, CsvWriter& csv) {
  movement.has_diagonals() ? csv.raw(name_of(movement.diagonal)).number(movement.diagonal_cost)
                           : csv.raw(",");
  csv.raw(name_of(movement.cost_rule));
}

std::string results_header(const ExtraColumns& extra) {
  std::string header =
      std::string(maze_columns) +
      ",query,start_x,start_y,goal_x,goal_y,moves,repeat,solver,status,path_length,path_cost,"
      "optimal_cost,reference_cost,expanded,peak_frontier,time_ns,generate_ns" +
      (extra.has_path ? ",path" : "");
  if (extra.has_rules) header.append(",").append(rule_columns);
  for (const std::string& name : extra.counts) header.append(",").append(count_prefix).append(name);
  return header + '\n';
}

void append_rows(std::span<const Row> rows, const std::string* paths, const ExtraColumns& extra,
                 std::string& out) {
  // What comes before the goal is the same in each, and is spelt once.
  const Row& first = rows.front();
  const std::size_t begin = out.size();
  CsvWriter csv(out);
  write_maze_fields(first, csv);
  csv.number(first.query).number(first.start.x).number(first.start.y).flush();
  const std::size_t length = out.size() - begin;
  for (const Row& row : rows) {
    if (&row != &first) out.append(out, begin, length);
    write_answer_fields(row, csv);
    if (extra.has_path) csv.raw(*paths++);
    if (extra.has_rules) write_rule_fields(row.movement(), csv);
    for (const std::string& name : extra.counts) {
      const auto count = std::ranges::find(row.counts, name, &Count::name);
      count == row.counts.end() ? csv.blank() : csv.number(count->value);
    }
    csv.end_row();
  }
}

}  // namespace mazemill
