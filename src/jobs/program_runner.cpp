// Puts a query to a child, and settles which clock times it.
#include "jobs/program_runner.hpp"

#include "core/say.hpp"
#include "maze/raster.hpp"

namespace mazemill {

void require_form(const Program& program, Kind kind, Moves moves) {
  if (program.greeting().form == Form::sides || kind == Kind::tiles || moves == Moves::four) return;
  throw UsageError(
      say("`solver`: {} takes mazes as tiles, on which a wall maze has no diagonals; give "
          "`moves=4`, or have it ask for sides",
          program.solver()));
}

Outcome ProgramRunner::run(const Problem& problem) {
  require_form(program_, problem.maze().kind(), movement_);
  if (!child_) child_ = program_.borrow();
  try {
    return ask(problem);
  } catch (const ProgramFailure& failed) {
    figures_.peak_memory_bytes = std::max(figures_.peak_memory_bytes, child_->peak_memory());
    const std::string when =
        problem.shared && child_->map != problem.shared ? "while it prepared the map, " : "";
    child_.reset();
    return {failure(problem.maze(), problem.query, spec_.info, failed.status,
                    when + failed.diagnostic())};
  }
}

ProgramFigures ProgramRunner::finish(bool may_keep_child) {
  if (child_) {
    const std::uint64_t peak =
        may_keep_child ? program_.give_back(std::move(child_)) : child_->peak_memory();
    figures_.peak_memory_bytes = std::max(figures_.peak_memory_bytes, peak);
  }
  child_.reset();
  figures_.files = program_.figures().files;
  return figures_;
}

Outcome ProgramRunner::ask(const Problem& problem) {
  const Maze& maze = problem.maze();
  Outcome outcome;
  Patience patience = program_.patience();
  std::optional<Exchange> prepared;
  if (!problem.shared) {
    prepared = child_->tell(maze, Demand::one, patience);
    patience.spent = static_cast<double>(prepared->round_trip_ns) / 1e9;
  } else if (child_->map != problem.shared) {
    const Demand demand = problem.shared->has_many_queries ? Demand::many : Demand::several;
    outcome.prepare_ns = child_->tell(maze, program_.is_external() ? Demand::one : demand, patience)
                             .time()
                             .charged_ns;
    child_->map = problem.shared;
  }
  const bool is_on_raster = maze.kind() == Kind::walls && program_.greeting().form == Form::tiles;
  const Exchange answered = child_->ask(is_on_raster ? as_tiles(problem.query) : problem.query,
                                        movement_, patience, answer_, wants_visited_);
  visited_ = answered.claims.visited;
  program_.note_answer();
  program_.note_query();

  const WorkTime time = time_of(answered, prepared);
  outcome.time_ns = time.charged_ns;
  outcome.preempted_ns = time.preempted_ns;
  outcome.counts = answered.claims.counts;
  outcome.expanded = answered.claims.expanded;
  outcome.peak_frontier = answer_.peak_frontier;
  figures_.expanded_counts_raster_tiles |= is_on_raster && outcome.expanded;
  outcome.verdict = is_on_raster ? check_on_raster(maze, problem.query, movement_, spec_, answer_)
                                 : check_answer(maze, problem.query, movement_, spec_, answer_);
  return outcome;
}

// Most of a maze's round trip is the reading of it, which a program that times itself leaves out.
WorkTime ProgramRunner::time_of(const Exchange& answered, const std::optional<Exchange>& prepared) {
  const bool counts_preparing = prepared && (prepared->claims.ns || !answered.is_believed());
  const auto is_doubted = [](const Exchange& one) { return one.claims.ns && !one.is_believed(); };
  const bool has_doubt = is_doubted(answered) || (prepared && is_doubted(*prepared));
  const bool is_own = answered.is_believed() && !has_doubt;
  ++(is_own ? figures_.timed_by_itself : figures_.timed_by_round_trip);
  constexpr std::uint64_t ns_a_microsecond = 1000;  // the likeliest wrong unit
  if (is_own && answered.claims.ns <= answered.round_trip_ns / ns_a_microsecond)
    ++figures_.times_far_too_short;
  if (has_doubt) ++figures_.times_not_believed;
  if (prepared && !counts_preparing) ++figures_.preparations_not_timed;
  const WorkTime query = answered.time();
  const WorkTime maze = counts_preparing ? prepared->time() : WorkTime();
  return {query.charged_ns + maze.charged_ns, query.preempted_ns + maze.preempted_ns};
}

}  // namespace mazemill
