// Runs the solvers over a block in turn, and compares their answers.
#include "jobs/solve.hpp"

#include <fmt/core.h>

#include <map>

#include "jobs/program_runner.hpp"
#include "jobs/solver_runner.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

constexpr int most_failures_in_a_row = 20;

std::string advice_after_many(Status failure, const Program* program) {
  if (program == nullptr || program->command().empty())
    return failure == Status::timeout ? "Raise `timeout`" : "Try it alone on that maze";
  return failure == Status::timeout
             ? "Check that it flushes its output after each line and that its search ends, or "
               "raise `timeout`"
             : "Check that it prints only replies to standard output, and try it on that maze with "
               "'show'; or leave out the mazes that it cannot take";
}

class BlockSolver {
 public:
  explicit BlockSolver(const SolveJob& job) : job_(job) {}

  SolvedBlock solve(const Block& block, Batch& batch) {
    const std::span<const Problem> problems = batch.problems();
    const Moves moves = job_.solvers.moves_for(block.default_moves);
    const std::vector<SolverSpec>& specs = job_.solvers.solvers(moves);
    SolvedBlock solved;
    solved.pass = block.pass;
    solved.solvers = specs.size();
    start_rows(problems, moves, batch.packer, solved);
    verdicts_.assign(solved.rows.size(), {.status = Status::bad_query});
    if (job_.with_paths) solved.paths.resize(solved.rows.size());

    // A solver runs over the whole block before the next one starts, and the order rotates: the
    // branch predictor and the caches would favour whichever met a maze second.
    seats_[moves].resize(specs.size());
    for (std::size_t turn = 0; turn < specs.size(); ++turn) {
      const std::size_t solver = (turn + block.number + block.pass) % specs.size();
      take_turn(batch, moves, solver, solved);
    }

    if (job_.with_csv) solved.csv.reserve(solved.rows.size() * 160);
    for (std::size_t i = 0; i < problems.size(); ++i)
      finish_rows(problems[i], i * specs.size(), solved);
    return solved;
  }

 private:
  // What this thread keeps of a solver from block to block.
  struct Seat {
    std::unique_ptr<SolverRunner> runner;
    int failures_in_a_row = 0;
  };

  void take_turn(const Batch& batch, Moves moves, std::size_t solver, SolvedBlock& solved) {
    const SolverSpec& spec = job_.solvers.solvers(moves)[solver];
    Seat& seat = seats_[moves][solver];
    if (Program* program = job_.solvers.program(spec, moves)) {
      ProgramRunner runner(*program, spec, moves);
      run_over(batch, runner, solver, solved);
      solved.programs.push_back(runner.finish(batch.may_keep_scratch));
      return;
    }
    if (!seat.runner)
      seat.runner = std::make_unique<SolverRunner>(spec, moves, job_.solvers.catches_exceptions());
    run_over(batch, *seat.runner, solver, solved);
    if (!batch.may_keep_scratch) seat.runner.reset();
  }

  void start_rows(std::span<const Problem> problems, Moves moves, Packer& packer,
                  SolvedBlock& solved) const {
    solved.rows.reserve(problems.size() * solved.solvers);
    for (const Problem& problem : problems) {
      if (solved.origins.empty() || solved.origins.back() != problem.origin)
        solved.origins.push_back(problem.origin);
      solved.draws += problem.draws;
      Row row = row_of(problem, packer);
      row.moves = moves;
      row.repeat = solved.pass;
      if (const std::string fault = query_fault(problem.maze(), problem.query); !fault.empty()) {
        row.status = Status::bad_query;
        if (solved.pass == 0) solved.faults.push_back(fmt::format("{}: {}", problem.name(), fault));
      }
      for (const SolverSpec& spec : job_.solvers.solvers(moves)) {
        row.solver = spec.text;
        solved.rows.push_back(row);
      }
    }
  }

  void run_over(const Batch& batch, auto& runner, std::size_t solver, SolvedBlock& solved) {
    if (solved.rows.empty()) return;
    const Moves moves = solved.rows.front().moves;
    int& failures_in_a_row = seats_[moves][solver].failures_in_a_row;
    for (std::size_t i = 0; i < batch.problems().size(); ++i) {
      throw_if_stopped(batch.stop);
      const Problem& problem = batch.problems()[i];
      const std::size_t position = i * solved.solvers + solver;
      Row& row = solved.rows[position];
      if (row.status == Status::bad_query) continue;
      auto [verdict, time_ns, prepare_ns, expanded, peak_frontier] = runner.run(problem);
      row.time_ns = time_ns;
      row.expanded = expanded;
      row.peak_frontier = peak_frontier;
      if (job_.with_paths && verdict.status == Status::solved)
        solved.paths[position] = spell_path(runner.answer().path);
      if (prepare_ns) {
        solved.preparations.push_back(
            {problem.origin->source, problem.index, std::string(row.solver), *prepare_ns});
      }
      failures_in_a_row = verdict.status >= Status::timeout ? failures_in_a_row + 1 : 0;
      if (failures_in_a_row == most_failures_in_a_row) {
        require_hope(problem, job_.solvers.solvers(moves)[solver], moves, verdict);
        failures_in_a_row = 0;
      }
      verdicts_[position] = std::move(verdict);
    }
  }

  // The largest mazes of a sweep may all be too much for a sound solver, and that is a result.
  void require_hope(const Problem& problem, const SolverSpec& spec, Moves moves,
                    const Verdict& last) const {
    Program* program = job_.solvers.program(spec, moves);
    if (last.status == Status::timeout && program->is_only_slow()) return;
    throw Error(fmt::format("{} failed {} queries in a row, so the run ends. {}. The last was {}",
                            spec.text, most_failures_in_a_row,
                            advice_after_many(last.status, program),
                            failure_text(problem, spec.text, last)));
  }

  void finish_rows(const Problem& problem, std::size_t first, SolvedBlock& solved) {
    const std::span<Verdict> verdicts = std::span(verdicts_).subspan(first, solved.solvers);
    const bool is_good = solved.rows[first].status != Status::bad_query;
    const std::optional<PathCost> optimum =
        is_good ? confirm(problem, solved.rows[first].moves, verdicts) : std::nullopt;
    for (std::size_t position = first; position < first + solved.solvers; ++position) {
      Row& row = solved.rows[position];
      const Verdict& verdict = verdicts_[position];
      row.status = verdict.status;
      if (is_good) row.goal = verdict.goal;
      row.path_length = verdict.cost.length();
      row.path_cost = verdict.cost.value();
      if (optimum) row.optimal_cost = optimum->value();
      if (is_failure(row.status)) {
        std::string text = failure_text(problem, row.solver, verdict);
        if (is_error(row.status)) {
          solved.faults.push_back(std::move(text));
        } else {
          solved.timeouts.emplace_back(row.solver, std::move(text));
        }
        if (job_.with_paths) solved.paths[position].clear();
      }
      if (job_.with_csv)
        append_row(row, job_.with_paths ? &solved.paths[position] : nullptr, solved.csv);
    }
  }

  const SolveJob& job_;
  std::map<Moves, std::vector<Seat>> seats_;
  std::vector<Verdict> verdicts_;
};

}  // namespace

double SolveJob::run(Source& source, const Sink<SolvedBlock>& sink,
                     const Schedule& schedule) const {
  const auto take = [&](SolvedBlock& solved) {
    for (const std::string& fault : solved.faults) messages.error(fault);
    for (const auto& [solver, text] : solved.timeouts)
      messages.warning(fmt::format("timeouts of {}", solver), text);
    sink.take(solved);
  };
  const auto make_worker = [this] {
    return std::bind_front(&BlockSolver::solve, std::make_shared<BlockSolver>(*this));
  };
  return run_job<SolvedBlock>(source, make_worker, bytes_per_cell(), {take, sink.checkpoint},
                              schedule);
}

}  // namespace mazemill
