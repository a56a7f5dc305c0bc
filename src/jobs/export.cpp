// Labels and encodes each block in parallel, and writes the blocks in order.
#include "jobs/export.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "jobs/referee.hpp"

namespace mazemill {
namespace {

Problem on_raster(const Problem& problem) {
  Problem tiled = problem;
  tiled.own = as_tiles(problem.maze());
  tiled.shared.reset();
  tiled.query = as_tiles(problem.query);
  return tiled;
}

Encoded encode(const Problem& given, std::uint64_t position, Labeller* labeller,
               Moves default_moves, const ExportJob& job, const Exporter& exporter) {
  std::optional<Problem> tiled;
  if (job.format.solves_raster && given.maze().kind() == Kind::walls) tiled = on_raster(given);
  const Problem& problem = tiled ? *tiled : given;
  LabelledMaze labelled{problem.view(), position, given.brings_its_maze || given.changes_terrain,
                        problem.provenance,
                        job.labeller ? job.labeller->moves_for(default_moves) : default_moves};
  problem.require_good_query();
  const Labels labels = job.fields.empty() ? Labels::path : labels_for(job.fields);
  std::vector<Cell> expanded;
  const bool needs_path = labels >= (problem.query.goals.size() > 1 ? Labels::goal : Labels::path);
  const bool has_label = job.keeps_labels && problem.label.path;
  SolverRunner* runner = nullptr;
  if (labels == Labels::order) {
    runner = &labeller->runner(default_moves);
    labelled.verdict =
        labeller->run_or_throw(*runner, problem, [&](Cell cell) { expanded.push_back(cell); });
    labelled.expanded = expanded;
  } else if (labeller != nullptr && needs_path && !has_label) {
    runner = &labeller->runner_of_path(problem, default_moves);
    labelled.verdict = labeller->run_or_throw(*runner, problem);
  }
  if (runner != nullptr && labelled.is_solved()) labelled.path = runner->answer().path;
  if (has_label) {
    labelled.path = *problem.label.path;
    labelled.verdict = check_path(problem.maze(), problem.query, Moves::eight, labelled.path);
  }
  try {
    if (labelled.verdict.status == Status::gave_up)
      throw Error("the solver gave up, so it has no label; choose another `solver`");
    if (labels == Labels::order && expanded.empty() && runner->answer().expanded > 0)
      throw Error("the solver does not tell its order; choose another `solver`");
    return exporter.encode(labelled);
  } catch (const Error& error) {
    const std::string& format = job.format.name;
    throw Error(say("{}: {}{}", problem.name(),
                    format.empty() ? "" : "cannot be exported as " + format + ": ",
                    error.diagnostic()));
  }
}

}  // namespace

double ExportJob::bytes_per_cell() const {
  constexpr double encoding = 24;  // a wall maze has four tiles a cell, each spelt a few times
  const double solving = labeller ? labeller->scratch_bytes_per_cell() : 0;
  double arrays = 0;  // once as they are worked out, and once as they are held
  for (const Field& field : fields) {
    if (field.has_planes()) arrays += 2 * static_cast<double>(field.item_bytes({2, 2}));
  }
  return std::max(encoding, arrays) + (format.solves_raster ? 4 : 1) * solving;
}

std::uint64_t ExportJob::run(Source& source, Exporter& sink, const Schedule& schedule) const {
  const auto make_worker = [&] {
    const auto labels = labeller ? std::make_shared<Labeller>(*labeller) : nullptr;
    return [&, labels](const Block& block, Batch& batch) {
      std::vector<Encoded> encoded;
      encoded.reserve(batch.problems().size());
      for (const Problem& problem : batch.problems()) {
        const std::uint64_t position = block.queries_before + encoded.size();
        encoded.push_back(
            encode(problem, position, labels.get(), block.default_moves, *this, sink));
      }
      return encoded;
    };
  };
  std::uint64_t written = 0;
  const auto write = [&](const std::vector<Encoded>& encoded) {
    for (const Encoded& maze : encoded) sink.write(maze);
    written += encoded.size();
  };
  run_job<std::vector<Encoded>>(source, make_worker, bytes_per_cell(), {write}, schedule);
  return written;
}

}  // namespace mazemill
