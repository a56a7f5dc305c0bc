// Labels and encodes each block in parallel, and writes the blocks in order.
#include "jobs/export.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "jobs/lane_runner.hpp"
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

class BlockEncoder {
 public:
  BlockEncoder(const ExportJob& job, const Exporter& exporter) : job_(job), exporter_(exporter) {
    if (job.labeller) labeller_.emplace(*job.labeller);
  }

  std::vector<Encoded> encode_block(const Block& block, const Batch& batch) {
    movement_ =
        job_.labeller ? job_.labeller->movement_for(block.usual_movement) : block.usual_movement;
    const std::span<const Problem> problems = batch.problems();
    if (job_.takes_any_cheapest && labels_ == Labels::path) lanes_.run(problems, movement_);
    std::vector<Encoded> encoded;
    encoded.reserve(problems.size());
    for (std::size_t i = 0; i < problems.size(); ++i)
      encoded.push_back(encode(problems[i], block.queries_before + i, lanes_.answer(i)));
    exporter_.pack(encoded);
    return encoded;
  }

 private:
  Encoded encode(const Problem& given, std::uint64_t position, const Answer* ready) {
    if (given.maze().has_costs() && !job_.format.holds_costs)
      refuse(given, "it has costs, and only npy and jsonl hold those");
    std::optional<Problem> tiled;
    if (job_.format.solves_raster && given.maze().kind() == Kind::walls) tiled = on_raster(given);
    const Problem& problem = tiled ? *tiled : given;
    LabelledMaze labelled{problem.view(), position,
                          given.brings_its_maze || given.changes_element || position == 0,
                          problem.provenance, movement_};
    if (ready == nullptr) problem.require_no_fault(movement_);
    if (labeller_) label(*labeller_, problem, ready, labelled);
    try {
      return exporter_.encode(labelled);
    } catch (const Error& error) {
      refuse(problem, error.diagnostic());
    }
  }

  void label(Labeller& labeller, const Problem& problem, const Answer* ready,
             LabelledMaze& labelled) {
    labelled.solver = labeller.solver(problem, movement_).text;
    const bool needs_path =
        labels_ >= (problem.query.goals.size() > 1 ? Labels::goal : Labels::path);
    const bool has_label = job_.keeps_labels && problem.label.path;
    const Answer* answer = ready;
    if (ready != nullptr) {
      labelled.verdict = labeller.confirmed(
          problem, labelled.solver, movement_,
          check_answer(problem.maze(), problem.query, movement_, exact_solver(), *ready));
    } else if (labels_ >= Labels::order) {
      answer = &observe(labeller, problem, labelled);
    } else if (needs_path && !has_label) {
      SolverRunner& runner = labeller.runner_of_path(problem, movement_);
      labelled.verdict = labeller.run_or_throw(runner, problem);
      answer = &runner.answer();
    }
    if (answer != nullptr && labelled.is_solved()) labelled.path = answer->path;
    if (has_label) {
      labelled.path = *problem.label.path;
      labelled.verdict = check_path(problem.maze(), problem.query, movement_, labelled.path);
      if (is_error(labelled.verdict.status))
        refuse(problem, "its label is no path: " + labelled.verdict.fault);
    }
    if (labelled.verdict.status == Status::gave_up)
      refuse(problem, "the solver gave up, so it has no label; choose another `solver`");
  }

  const Answer& observe(Labeller& labeller, const Problem& problem, LabelledMaze& labelled) {
    const bool is_on_raster = labels_ == Labels::steps && problem.maze().kind() == Kind::walls;
    if (is_on_raster && movement_.has_diagonals())
      refuse(problem,
             "a trace is over the raster, where a wall maze has no diagonals; give `moves=4`");
    const Problem tiled = is_on_raster ? on_raster(problem) : Problem();
    const Problem& searched = is_on_raster ? tiled : problem;
    expanded_.clear();
    steps_.clear();
    const auto note_expansion = [&](Cell cell) {
      if (!is_on_raster) return expanded_.push_back(cell);
      if (const Point tile = tiled.own.point(cell); is_cell(tile))
        expanded_.push_back(problem.maze().cell(cell_at(Kind::walls, tile)));
    };
    bool are_whole = true;
    const auto whole = [&](double number) {
      const auto rounded = static_cast<std::int32_t>(std::min<double>(number, INT32_MAX));
      are_whole &= rounded == number;
      return rounded;
    };
    const auto note_step = [&](const SearchStep& step) {
      if (labels_ != Labels::steps) return;
      const auto [x, y] = searched.maze().point(step.cell);
      steps_.emplace_back() = {int{step.is_expansion}, y, x, whole(step.cost),
                               whole(step.estimate)};
    };
    SolverRunner& runner = labeller.runner(problem, movement_);
    labelled.verdict = labeller.run_or_throw(runner, searched, {note_expansion, note_step});
    if (!are_whole) {
      refuse(problem,
             "a trace holds only whole numbers, and this search has a cost or an estimate with a "
             "fraction");
    }
    labelled.expanded = expanded_;
    labelled.steps = steps_;
    if (labels_ == Labels::steps && steps_.empty()) {
      refuse(problem,
             "the solver does not tell its steps; give a `solver` that does: astar, "
             "weighted-astar, greedy, dijkstra or bfs");
    }
    if (expanded_.empty() && runner.answer().expanded > 0)
      refuse(problem, "the solver does not tell its order; choose another `solver`");
    if (!is_on_raster) return runner.answer();
    in_cells_ = runner.answer();
    labelled.verdict =
        check_on_raster(problem.maze(), problem.query, movement_, runner.spec(), in_cells_);
    return in_cells_;
  }

  [[noreturn]] void refuse(const Problem& problem, const Diagnostic& cause) const {
    const std::string& format = job_.format.name;
    throw Error(say("{}: {}{}", problem.name(),
                    format.empty() ? "" : "cannot be exported as " + format + ": ", cause));
  }

  const ExportJob& job_;
  const Exporter& exporter_;
  Labels labels_ = job_.labels();
  Movement movement_;
  std::optional<Labeller> labeller_;
  LaneRunner lanes_;
  std::vector<Cell> expanded_;
  std::vector<TraceStep> steps_;
  Answer in_cells_;
};

}  // namespace

double ExportJob::bytes_per_cell() const {
  constexpr double encoding = 24;  // a wall maze has four tiles a cell, each spelt a few times
  const double solving = labeller ? labeller->scratch_bytes_per_cell() : 0;
  double arrays = 0;  // once as they are worked out, and once as they are held
  for (const Field& field : fields) {
    if (field.has_planes()) arrays += 2 * static_cast<double>(field.item_bytes({2, 2}));
  }
  const double pricing = expects_costs ? 64 : 0;  // four tiles' costs, as doubles and as written
  const double pixels = format.has_pixels ? 4.0 * sizeof(Colour) * (scale * scale - 1) : 0;
  const bool has_steps = labels() == Labels::steps;
  constexpr double tracing = 400;  // two steps on each of two open tiles, held and spelt
  return std::max(encoding, arrays) + pricing + pixels + (has_steps ? tracing : 0) +
         (format.solves_raster || has_steps ? 4 : 1) * solving;
}

Worker<std::vector<Encoded>> ExportJob::encoder(const Exporter& sink) const {
  return std::bind_front(&BlockEncoder::encode_block, std::make_shared<BlockEncoder>(*this, sink));
}

std::uint64_t ExportJob::run(Source& source, Exporter& sink, const Schedule& schedule) const {
  const auto make_worker = [&] { return encoder(sink); };
  std::uint64_t written = 0;
  const auto write = [&](const std::vector<Encoded>& encoded) {
    for (const Encoded& maze : encoded) sink.write(maze);
    written += encoded.size();
  };
  run_job<std::vector<Encoded>>(source, make_worker, bytes_per_cell(), {write}, schedule);
  return written;
}

}  // namespace mazemill
