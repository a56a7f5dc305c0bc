#include "jobs/export.hpp"

#include <fmt/core.h>

#include <map>

#include "store/staged_output.hpp"

namespace mazemill {
namespace {

Problem on_raster(const Problem& problem) {
  Problem tiled = problem;
  tiled.own = as_tiles(problem.maze());
  tiled.shared.reset();
  tiled.query.start = raster_point(Kind::walls, problem.query.start);
  for (Point& goal : tiled.query.goals) goal = raster_point(Kind::walls, goal);
  return tiled;
}

class ExportJob final : public Job {
 public:
  ExportJob(const ExportRequest& request, Exporter& exporter)
      : request_(request), exporter_(exporter) {}

  static double bytes_per_cell(const ExportRequest& request) {
    constexpr double encoding = 24;  // a wall maze has four tiles a cell, each spelt a few times
    const double solving = request.lineup != nullptr ? request.lineup->scratch_bytes_per_cell() : 0;
    return encoding + (request.format.solves_raster ? 4 : 1) * solving;
  }

  Worker make_worker() override {
    return
        [this, runners = std::make_shared<Runners>()](const Block& block, Batch& batch) -> Commit {
          SolverRunner* runner = nullptr;
          if (request_.lineup != nullptr) {
            const Moves moves = request_.lineup->moves_for(block.default_moves);
            runner = &runners->try_emplace(moves, request_.lineup->solvers(moves).front(), moves)
                          .first->second;
          }
          std::vector<Encoded> encoded;
          encoded.reserve(batch.problems().size());
          for (const Problem& problem : batch.problems()) {
            const bool needs_raster =
                request_.format.solves_raster && problem.maze().kind() == Kind::walls;
            encoded.push_back(needs_raster ? encode(on_raster(problem), runner)
                                           : encode(problem, runner));
          }
          return [this, encoded = std::move(encoded)] {
            for (const Encoded& maze : encoded) exporter_.write(maze);
            written_ += encoded.size();
          };
        };
  }

  double scratch_bytes_per_cell() const override { return bytes_per_cell(request_); }
  std::string how_to_go_on() const override {
    return "nothing was exported; give the same command again";
  }
  std::uint64_t written() const { return written_; }

 private:
  using Runners = std::map<Moves, SolverRunner>;

  Encoded encode(const Problem& problem, SolverRunner* runner) const {
    const Origin& origin = *problem.origin;
    LabelledMaze labelled{problem.maze(), problem.query,    problem.index, problem.query_index,
                          origin.source,  origin.generator, origin.seed};
    problem.require_good_query();
    if (runner != nullptr) labelled.verdict = runner->run_or_throw(problem);
    if (runner != nullptr && labelled.is_solved()) labelled.path = runner->answer().path;
    try {
      if (labelled.verdict.status == Status::gave_up)
        throw Error("the solver gave up, so it has no label; choose another --solver");
      return exporter_.encode(labelled);
    } catch (const Error& error) {
      throw Error(fmt::format("{}: cannot be exported as {}: {}", problem.name(),
                              request_.format.name, error.what()));
    }
  }

  const ExportRequest& request_;
  Exporter& exporter_;
  std::uint64_t written_ = 0;
};

}  // namespace

std::uint64_t export_all(Source& source, const ExportRequest& request, Messages& messages) {
  require_room(source, ExportJob::bytes_per_cell(request), request.schedule);
  request.inputs.protect_from({request.out, request.out + ".partial"});
  std::vector<std::string> patterns = request.format.files;
  for (std::string& pattern : patterns)
    pattern = fmt::format(fmt::runtime(pattern), request.subset);
  StagedOutput output = patterns.empty() ? StagedOutput(request.out, request.may_replace)
                                         : StagedOutput(request.out, patterns, request.may_replace);
  request.inputs.protect_from(output.existing());

  const std::unique_ptr<Exporter> exporter =
      request.format.make({output.stage(), request.out, request.subset, request.how_made});
  ExportJob job(request, *exporter);
  run_pipeline(source, job, request.schedule, messages);
  if (job.written() == 0) throw Error("no maze could be read, so nothing is written");
  exporter->finish();
  output.publish();
  return job.written();
}

}  // namespace mazemill
