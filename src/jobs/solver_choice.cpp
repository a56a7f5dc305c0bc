#include "jobs/solver_choice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/stopwatch.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

bool can_make(const SolverInfo& solver, Moves moves) {
  return std::ranges::count(solver.moves, moves) > 0;
}

std::vector<SolverSpec> choose(const Registry& registry, const std::vector<std::string>& specs,
                               Moves moves, bool is_forced) {
  std::vector<SolverSpec> chosen;
  const auto is_chosen = [&](const std::string& text) {
    return std::ranges::count(chosen, text, &SolverSpec::text) > 0;
  };
  const bool has_all = std::ranges::count(specs, "all") > 0;
  for (const std::string& text : specs) {
    if (text == "all") {
      for (const SolverInfo& solver : registry.solvers()) {
        if (can_make(solver, moves) && !is_chosen(solver.name))
          chosen.push_back(registry.solver(solver.name));
      }
      continue;
    }
    SolverSpec spec = registry.solver(text);
    require_moves(spec, moves, moves == Moves::eight && !is_forced);
    if (is_chosen(spec.text) && !has_all) throw UsageError(spec.text + " is given twice");
    if (!is_chosen(spec.text)) chosen.push_back(std::move(spec));
  }
  return chosen;
}

}  // namespace

void require_moves(const SolverSpec& solver, Moves moves, bool is_for_scenario) {
  if (can_make(solver.info, moves)) return;
  throw UsageError(fmt::format(
      "{} cannot search with {} moves{}; give --moves {}, or another solver", solver.text,
      static_cast<int>(moves), is_for_scenario ? ", which scenario files use" : "",
      moves == Moves::four ? 8 : 4));
}

Lineup::Lineup(const Registry& registry, const std::vector<std::string>& specs,
               const std::vector<std::string>& on_four, std::optional<Moves> forced,
               const std::vector<Moves>& defaults)
    : forced_(forced) {
  try {
    for (const Moves default_moves : defaults) {
      const Moves moves = moves_for(default_moves);
      const auto& fallback = moves == Moves::four ? on_four : std::vector<std::string>{"astar"};
      solvers_[moves] =
          choose(registry, specs.empty() ? fallback : specs, moves, forced.has_value());
    }
  } catch (const UsageError& error) {
    throw UsageError(std::string("--solver: ") + error.what());
  }
}

std::vector<std::string> Lineup::names() const {
  std::vector<std::string> names;
  for (const auto& [moves, solvers] : solvers_) {
    for (const SolverSpec& spec : solvers) {
      if (std::ranges::count(names, spec.text) == 0) names.push_back(spec.text);
    }
  }
  return names;
}

double Lineup::scratch_bytes_per_cell() const {
  double bytes = 0;
  for (const auto& [moves, solvers] : solvers_) {
    for (const SolverSpec& spec : solvers) bytes += spec.info.scratch_bytes_per_cell;
  }
  return bytes;
}

SolverRunner::SolverRunner(const SolverSpec& spec, Moves moves)
    : spec_(spec), moves_(moves), solver_(spec.info.make(spec.arguments, moves)) {}

SolverRunner::Outcome SolverRunner::run(const Maze& maze, const Query& query,
                                        const std::shared_ptr<const SharedMap>& shared) {
  Outcome outcome;
  if (reserved_ != maze.size()) {
    reserved_ = maze.size();
    solver_->reserve(reserved_);
    answer_.path.resize(std::min<std::uint64_t>(reserved_.cells(), 1 << 20));  // touches its pages
  }
  if (shared != prepared_) {
    prepared_ = shared;
    const Stopwatch stopwatch;
    if (shared) solver_->prepare(maze);
    if (shared) outcome.prepare_ns = stopwatch.nanoseconds();
  }
  answer_.clear();

  const Stopwatch stopwatch;
  if (!shared) solver_->prepare(maze);
  solver_->solve(query, answer_);
  if (shared) solver_->forget();
  outcome.time_ns = stopwatch.nanoseconds();

  outcome.verdict = check_answer(maze, query, moves_, spec_.info, answer_);
  return outcome;
}

Verdict SolverRunner::run_or_throw(const Problem& problem) {
  problem.require_good_query();
  Verdict verdict = run(problem.maze(), problem.query, problem.shared).verdict;
  cross_check(problem.maze(), problem.query, moves_, {&verdict, 1}, is_audited(problem));
  if (verdict.status == Status::invalid) {
    throw Error(fmt::format("{}: the answer of {} is invalid: {}", problem.name(), spec_.text,
                            verdict.fault));
  }
  return verdict;
}

// The checker's search is slow, so it is spared huge mazes, and queries with a published cost.
bool is_audited(const Problem& problem) {
  return problem.index % 64 == 0 && !problem.reference_cost &&
         problem.maze().size().cells() <= 1 << 18;
}

}  // namespace mazemill
