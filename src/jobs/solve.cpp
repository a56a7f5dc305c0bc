// Runs the solvers over a block in turn, and compares their answers.
#include "jobs/solve.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "core/say.hpp"
#include "jobs/failure_streak.hpp"
#include "jobs/function_runner.hpp"
#include "jobs/program_runner.hpp"
#include "jobs/referee.hpp"
#include "maze/names.hpp"
#include "report/summary.hpp"

namespace mazemill {
namespace {

std::string spell_cells(Point at, std::span<const Move> path) {
  std::string text = fmt::format("{}:{}", at.x, at.y);
  for (const Move move : path) {
    at = at + step_of(move);
    text += fmt::format(" {}:{}", at.x, at.y);
  }
  return text;
}

class BlockSolver {
 public:
  explicit BlockSolver(const SolveJob& job) : job_(job) {}

  SolvedBlock solve(const Block& block, Batch& batch) {
    const std::span<const Problem> problems = batch.problems();
    movement_ = job_.solvers.movement_for(block.usual_movement);
    specs_ = job_.solvers.solvers(movement_, block.has_costs());
    SolvedBlock solved;
    solved.pass = block.pass;
    solved.has_costs = block.has_costs();
    solved.solvers = specs_.size();
    start_rows(problems, batch.packer, solved);
    verdicts_.assign(solved.rows.size(), {.status = Status::bad_query});
    if (job_.paths) solved.paths.resize(solved.rows.size());

    // A solver runs over the whole block before the next one starts, and the order rotates: the
    // branch predictor and the caches would favour whichever met a maze second.
    const auto take = [&](std::size_t turn) {
      take_turn(batch, (turn + block.number + block.pass) % specs_.size(), solved);
    };
    for (const SolverSpec& spec : specs_) runners_[&spec];  // so that no turn changes the map
    if (may_go_side_by_side(batch)) {
      spread_over_threads(specs_.size(), take);
    } else {
      for (std::size_t turn = 0; turn < specs_.size(); ++turn) take(turn);
    }

    if (job_.with_csv) solved.csv.reserve(solved.rows.size() * 160);
    for (std::size_t i = 0; i < problems.size(); ++i)
      finish_rows(problems[i], i * specs_.size(), solved);
    solved.statistics = Summary::sum_ahead(solved.rows, solved.solvers);
    return solved;
  }

 private:
  // A large maze may be the only work that there is. Users' solvers keep to the thread that made
  // them.
  bool may_go_side_by_side(const Batch& batch) const {
    // A search then outlasts the waking of a thread.
    constexpr std::uint64_t fewest_cells = 1 << 20;
    const auto is_ours = [&](const SolverSpec& spec) {
      return is_builtin(spec.info) && job_.solvers.program(spec, movement_) == nullptr;
    };
    return batch.problems().size() == 1 && !batch.problems().front().shared &&
           batch.problems().front().own.size().cells() >= fewest_cells &&
           std::ranges::all_of(specs_, is_ours);
  }

  void take_turn(const Batch& batch, std::size_t solver, SolvedBlock& solved) {
    const SolverSpec& spec = specs_[solver];
    if (Program* program = job_.solvers.program(spec, movement_)) {
      ProgramRunner runner(*program, spec, movement_);
      run_over(batch, runner, solver, solved);
      solved.programs.push_back(runner.finish(batch.may_keep_scratch));
      return;
    }
    if (function_of(spec.info) != nullptr) {
      FunctionRunner runner(spec, movement_);
      return run_over(batch, runner, solver, solved);
    }
    std::unique_ptr<SolverRunner>& runner = runners_.at(&spec);
    if (!runner)
      runner = std::make_unique<SolverRunner>(spec, movement_, job_.solvers.catches_exceptions(),
                                              /*prepares_for_many=*/true);
    runner->move_to_this_thread();
    run_over(batch, *runner, solver, solved);
    if (!batch.may_keep_scratch) runner.reset();
  }

  void start_rows(std::span<const Problem> problems, Packer& packer, SolvedBlock& solved) const {
    solved.rows.reserve(problems.size() * solved.solvers);
    for (const Problem& problem : problems) {
      if (solved.origins.empty() || solved.origins.back() != problem.origin)
        solved.origins.push_back(problem.origin);
      solved.draws += problem.draws;
      Row row = row_of(problem, packer);
      row.set(movement_);
      row.repeat = solved.pass;
      if (const Diagnostic fault = problem.fault(movement_); !fault.empty()) {
        row.status = Status::bad_query;
        if (solved.pass == 0) solved.faults.push_back(say("{}: {}", problem.name(), fault));
      }
      for (const SolverSpec& spec : specs_) {
        row.solver = spec.text;
        solved.rows.push_back(row);
      }
    }
  }

  void run_over(const Batch& batch, auto& runner, std::size_t solver, SolvedBlock& solved) {
    FailureStreak streak;  // a long block of timeouts must not be sat out
    Disturbance disturbance;
    for (std::size_t i = 0; i < batch.problems().size(); ++i) {
      throw_if_stopped(batch.stop);
      const Problem& problem = batch.problems()[i];
      const std::size_t position = i * solved.solvers + solver;
      Row& row = solved.rows[position];
      if (row.status == Status::bad_query) continue;
      auto [verdict, time_ns, prepare_ns, expanded, peak_frontier, preempted_ns, counts] =
          runner.run(problem);
      if (preempted_ns) {
        disturbance += {1e-9 * static_cast<double>(time_ns + *preempted_ns),
                        1e-9 * static_cast<double>(*preempted_ns)};
      }
      row.time_ns = time_ns;
      row.expanded = expanded;
      row.peak_frontier = peak_frontier;
      row.counts = std::move(counts);
      if (job_.paths && verdict.status == Status::solved) {
        const std::vector<Move>& path = runner.answer().path;
        solved.paths[position] = job_.paths == PathsAs::cells
                                     ? spell_cells(problem.query.start, path)
                                     : spell_path(path);
      }
      if (prepare_ns) {
        solved.preparations.push_back(
            {problem.origin->source, problem.index, std::string(row.solver), *prepare_ns});
      }
      if (streak.add(verdict.status)) {
        const SolverSpec& spec = specs_[solver];
        require_hope(spec, job_.solvers.program(spec, movement_), verdict.status,
                     failure_text(problem, spec.text, verdict));
      }
      verdicts_[position] = std::move(verdict);
    }
    const std::scoped_lock lock(side_by_side_);
    solved.disturbance += disturbance;
  }

  void finish_rows(const Problem& problem, std::size_t first, SolvedBlock& solved) {
    const std::span<Verdict> verdicts = std::span(verdicts_).subspan(first, solved.solvers);
    const bool is_good = solved.rows[first].status != Status::bad_query;
    // A solver that is blind to costs is judged by its stretch, which needs the optimum.
    const std::optional<double> optimum =
        is_good ? referee_.confirm(problem, movement_, verdicts, problem.maze().has_costs())
                : std::nullopt;
    for (std::size_t position = first; position < first + solved.solvers; ++position) {
      Row& row = solved.rows[position];
      const Verdict& verdict = verdicts_[position];
      row.status = verdict.status;
      if (is_good) row.goal = verdict.goal;
      row.path_length = verdict.cost.length;
      row.path_cost = verdict.cost.value;
      row.optimal_cost = optimum;
      if (is_failure(row.status)) {
        Diagnostic text = failure_text(problem, row.solver, verdict);
        if (is_error(row.status)) {
          solved.faults.push_back(std::move(text));
        } else {
          solved.timeouts.emplace_back(row.solver, std::move(text));
        }
        if (job_.paths) solved.paths[position].clear();
      }
    }
    if (!job_.with_csv) return;
    append_rows(std::span(solved.rows).subspan(first, solved.solvers),
                job_.paths ? &solved.paths[first] : nullptr, columns_, solved.csv);
  }

  const SolveJob& job_;
  ExtraColumns columns_ = job_.extra_columns();
  Movement movement_;  // of the block in hand, as the specs are
  std::span<const SolverSpec> specs_;
  std::map<const SolverSpec*, std::unique_ptr<SolverRunner>> runners_;
  std::vector<Verdict> verdicts_;
  Referee referee_;
  std::mutex side_by_side_;
};

}  // namespace

double SolveJob::run(Source& source, const Sink<SolvedBlock>& sink,
                     const Schedule& schedule) const {
  StreaksOfRun streaks(solvers);
  const auto take = [&](SolvedBlock& solved) {
    for (const Diagnostic& fault : solved.faults) messages.error(fault);
    for (const auto& [solver, text] : solved.timeouts)
      messages.warning(fmt::format("timeouts of {}", solver), text);
    streaks.add(solved);
    sink.take(solved);
  };
  const auto make_worker = [this] {
    return std::bind_front(&BlockSolver::solve, std::make_shared<BlockSolver>(*this));
  };
  const auto bytes_of = [this, usual = bytes_per_cell()](const Block& block) {
    const bool is_prepared = block.footprint.brings_many_queries && !block.has_costs();
    return usual + (is_prepared ? solvers.many_queries_bytes_per_cell(block.usual_movement) : 0);
  };
  return run_job<SolvedBlock>(
      source, make_worker, bytes_of,
      {take, sink.checkpoint, [&] { streaks.require_hope(); }, sink.catch_up}, schedule);
}

}  // namespace mazemill
