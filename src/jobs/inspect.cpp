#include "jobs/inspect.hpp"

#include <utility>

#include "io/csv_writer.hpp"
#include "io/output_file.hpp"
#include "maze/checker.hpp"
#include "maze/structure.hpp"
#include "maze/sweep.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

class InspectJob final : public Job {
 public:
  explicit InspectJob(Messages& messages) : messages_(messages) {}

  Worker make_worker() override {
    return [this, sweep = Sweep()](const Block& /*block*/, Batch& batch) mutable -> Commit {
      std::string rows;
      for (const Problem& problem : batch.problems()) {
        if (problem.query_index == 0) append_row(problem, batch.packer, sweep, rows);
      }
      return [this, rows = std::move(rows)] {
        out_.write(std::exchange(header_, {}));
        out_.write(rows);
      };
    };
  }

  double scratch_bytes_per_cell() const override { return 11; }

  void finish(bool may_be_empty) {
    if (!header_.empty() && !may_be_empty) throw Error("no maze could be read");
    out_.write(header_);
    out_.close();
  }

 private:
  void append_row(const Problem& problem, Packer& packer, Sweep& sweep, std::string& out) {
    CsvWriter csv(out);
    write_maze_fields(problem.row(packer), csv);
    const Structure found = structure_of(problem.maze());
    csv.number(found.open_cells)
        .number(found.passages)
        .number(found.dead_ends)
        .number(found.junctions);
    csv.number(found.components).number(found.loops).number(found.diameter);
    if (const std::string fault = query_fault(problem.maze(), problem.query); !fault.empty()) {
      messages_.error(problem.name() + ": " + fault);
      csv.blank().blank();
    } else if (const auto shortest = sweep.over(problem.maze()).count_shortest(problem.query)) {
      csv.number(shortest->length).number(shortest->paths);
    } else {
      csv.blank().number(0);
    }
    csv.end_row();
  }

  Messages& messages_;
  std::string header_ = std::string(maze_columns) +
                        ",open_cells,passages,dead_ends,junctions,components,loops,diameter,"
                        "shortest_length,shortest_paths\n";
  OutputFile out_{"-"};
};

}  // namespace

void inspect_all(Source& source, const Schedule& schedule, Messages& messages) {
  InspectJob job(messages);
  require_room(source, job.scratch_bytes_per_cell(), schedule);
  run_pipeline(source, job, schedule, messages);
  job.finish(schedule.shard.count > 1);
}

}  // namespace mazemill
