// Measures each maze's structure and counts its shortest paths.
#include "jobs/inspect.hpp"

#include "io/csv_writer.hpp"
#include "maze/checker.hpp"
#include "maze/flood.hpp"
#include "maze/structure.hpp"
#include "report/row.hpp"

namespace mazemill {
namespace {

void append_figures(const Problem& problem, Packer& packer, Flood& flood, Messages& messages,
                    std::string& out) {
  CsvWriter csv(out);
  write_maze_fields(row_of(problem, packer), csv);
  const Structure found = structure_of(problem.maze());
  csv.number(found.open_cells)
      .number(found.passages)
      .number(found.dead_ends)
      .number(found.junctions);
  csv.number(found.components).number(found.loops).number(found.diameter);
  if (const Diagnostic fault = query_fault(problem.maze(), problem.query); !fault.empty()) {
    messages.error(problem.name() + ": " + fault);
    csv.blank().blank();
  } else if (const auto shortest = flood.over(problem.maze()).count_shortest(problem.query)) {
    csv.number(shortest->length).number(shortest->paths);
  } else {
    csv.blank().number(0);
  }
  csv.end_row();
}

}  // namespace

void InspectJob::run(Source& source, const Sink<std::string>& sink,
                     const Schedule& schedule) const {
  auto inspect = [this, flood = Flood()](const Block& block, Batch& batch) mutable {
    std::string rows;
    if (block.number == 0) {
      rows = std::string(maze_columns) +
             ",open_cells,passages,dead_ends,junctions,components,loops,diameter,"
             "shortest_length,shortest_paths\n";
    }
    for (const Problem& problem : batch.problems()) {
      if (problem.brings_its_maze) append_figures(problem, batch.packer, flood, messages, rows);
    }
    return rows;
  };
  run_job(
      source, [&] { return inspect; }, bytes_per_cell(), sink, schedule);
}

}  // namespace mazemill
