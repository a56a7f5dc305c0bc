// Looks for the query, and observes each solver on it.
#include "jobs/show.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "jobs/function_runner.hpp"
#include "jobs/program_runner.hpp"
#include "jobs/referee.hpp"
#include "maze/names.hpp"
#include "maze/raster.hpp"

namespace mazemill {
namespace {

std::string caption_of(const Verdict& verdict, bool has_costs) {
  if (verdict.status == Status::timeout) return "timed out";
  if (is_failure(verdict.status)) return std::string(name_of(verdict.status));
  if (verdict.status != Status::solved)
    return verdict.status == Status::gave_up ? "gave up" : "no path";
  const auto [cost, moves, diagonals] = verdict.cost;
  std::string length = "path length " + with_commas(moves);
  if (!has_costs && cost == static_cast<double>(moves)) return length;
  const bool has_two_decimals = cost != std::floor(cost) && cost >= 1 && cost < 1e6;
  return length + ", cost " +
         (has_two_decimals ? fmt::format("{:.2f}", cost) : fmt::format("{:.7g}", cost));
}

Panel panel_of(const Problem& problem, const SolverSpec& spec, const Verdict& verdict,
               const Answer& answer, const std::string& work) {
  Panel panel = bare_panel(problem.maze(), problem.query);
  panel.captions = {spec.text, caption_of(verdict, problem.maze().has_costs()), work};
  if (verdict.status != Status::solved) return panel;
  panel.path = {problem.query.start};
  for (const Move move : answer.path) panel.path.push_back(panel.path.back() + step_of(move));
  return panel;
}

Panel observe_solver(const Problem& problem, const SolverSpec& spec, const Movement& movement,
                     const ShowJob& job) {
  const Maze& maze = problem.maze();
  SolverRunner runner(spec, movement, job.solvers->catches_exceptions());
  std::vector<Point> expanded;
  std::vector<bool> is_kept(maze.slots());
  const auto keep = [&](Cell cell) {
    if (!job.with_visited || is_kept.at(cell) || !maze.is_open(cell)) return;
    is_kept[cell] = true;
    expanded.push_back(maze.point(cell));
  };
  const Verdict verdict = Referee().run_or_throw(runner, problem, keep);
  Panel panel = panel_of(problem, spec, verdict, runner.answer(),
                         "expanded " + with_commas(runner.answer().expanded));
  panel.is_in_order = !expanded.empty();
  if (job.with_visited && !panel.is_in_order) {
    maze.for_each_cell([&](Cell cell) {
      if (runner.solver().expanded(cell)) keep(cell);
    });
    job.messages.note(
        "order of " + spec.text,
        fmt::format("{} does not tell {} it searched; give it a solve_observed method", spec.text,
                    expanded.empty() ? "where" : "in what order"));
  }
  panel.expanded = std::move(expanded);
  return panel;
}

// A program that takes a wall maze as tiles tells of passages too, which are no cells.
std::vector<Point> cells_visited(const Problem& problem, const Program& program,
                                 std::span<const Point> told) {
  const Maze& maze = problem.maze();
  const bool is_on_raster = maze.kind() == Kind::walls && program.greeting().form == Form::tiles;
  const Maze told_of = is_on_raster ? as_tiles(maze) : maze;
  const Point start =
      is_on_raster ? raster_point(Kind::walls, problem.query.start) : problem.query.start;
  if (!told.empty() && told.front() != start && told.front() == Point{start.y, start.x})
    throw Error(say("{}: {} gives the points that it visited with y first; give x first",
                    problem.name(), program.solver()));
  std::vector<bool> is_kept(told_of.slots());
  std::vector<Point> cells;
  for (const Point point : told) {
    if (!told_of.size().contains(point) || !told_of.is_open(point)) {
      throw Error(say("{}: {} says that it visited {}, which is a wall or outside", problem.name(),
                      program.solver(), point));
    }
    if (is_kept[told_of.cell(point)] || (is_on_raster && !is_cell(point))) continue;
    is_kept[told_of.cell(point)] = true;
    cells.push_back(is_on_raster ? cell_at(Kind::walls, point) : point);
  }
  return cells;
}

Panel panel_of(const Problem& problem, const SolverSpec& spec, const Outcome& outcome,
               const Answer& answer, bool counts_tiles) {
  std::string work = "expanded not given";
  if (outcome.expanded)
    work = "expanded " + with_commas(*outcome.expanded) + (counts_tiles ? " tiles" : "");
  return panel_of(problem, spec, outcome.verdict, answer, work);
}

Panel ask_program(Program& program, const Problem& problem, const SolverSpec& spec,
                  const Movement& movement, const ShowJob& job) {
  problem.require_no_fault(movement);
  ProgramRunner runner(program, spec, movement, job.with_visited);
  Outcome outcome = runner.run(problem);
  const bool counts_tiles = runner.finish(false).expanded_counts_raster_tiles;
  outcome.verdict = Referee().confirmed(problem, spec.text, movement, outcome.verdict);
  if (outcome.verdict.status == Status::timeout) {
    job.messages.warning("timeouts of " + spec.text,
                         failure_text(problem, spec.text, outcome.verdict));
  } else if (job.with_visited && !program.is_external()) {
    return observe_solver(problem, spec, movement, job);  // now that it is known to end
  } else if (job.with_visited && runner.visited().empty()) {
    job.messages.note("visited by a program",
                      "an external solver tells only its path, and not where it searched, unless "
                      "it has the word visited in its greeting and visited= in its answer");
  }
  Panel panel = panel_of(problem, spec, outcome, runner.answer(), counts_tiles);
  panel.expanded = cells_visited(problem, program, runner.visited());
  panel.is_in_order = !panel.expanded.empty();
  return panel;
}

Panel call_function(const Problem& problem, const SolverSpec& spec, const Movement& movement,
                    const ShowJob& job) {
  problem.require_no_fault(movement);
  FunctionRunner runner(spec, movement);
  Outcome outcome = runner.run(problem);
  Referee().confirm(problem, movement, {&outcome.verdict, 1});
  if (is_failure(outcome.verdict.status))
    job.messages.warning("failures of " + spec.text,
                         failure_text(problem, spec.text, outcome.verdict));
  if (job.with_visited)
    job.messages.note("visited", "a function tells only its path, and not where it searched");
  return panel_of(problem, spec, outcome, runner.answer(), false);
}

std::vector<Panel> find_and_draw(Source& source, const ShowJob& job) {
  std::optional<std::uint64_t> wanted = job.maze;
  std::uint64_t queries = 0;
  Batch batch;
  for (bool is_past = false; !is_past;) {
    const std::optional<Block> block = source.next();
    if (!block) break;
    block->load(batch);
    for (const Problem& problem : batch.problems()) {
      if (!wanted) wanted = problem.index;
      is_past = problem.index > *wanted;
      if (problem.index != *wanted) continue;
      if (problem.query_index == job.query) return job.draw(problem, block->usual_movement);
      ++queries;
    }
  }
  if (job.messages.errors() > 0 || !wanted) throw Error("there is nothing to show");
  if (queries > 0 && job.is_sampled)
    throw UsageError(say("{}: `sample` leaves it out", option_with("query", job.query)));
  if (queries > 0) {
    throw UsageError(say("{}: maze {} has {}, counted from 0", option_with("query", job.query),
                         *wanted, counted(queries, "query", "queries")));
  }
  throw UsageError(say("{}: there is no such maze; they are counted from 0, through all the groups",
                       option_with("maze", *wanted)));
}

}  // namespace

std::vector<Panel> ShowJob::draw(const Problem& problem, const Movement& usual_movement) const {
  std::vector<Panel> panels;
  if (with_maze_alone) panels.push_back(bare_panel(problem.maze(), problem.query));
  if (solvers == nullptr) return panels;
  const Movement movement = solvers->movement_for(usual_movement);
  for (const SolverSpec& spec : solvers->solvers(movement, problem.maze().has_costs())) {
    if (Program* program = solvers->program(spec, movement)) {
      panels.push_back(ask_program(*program, problem, spec, movement, *this));
    } else if (function_of(spec.info) != nullptr) {
      panels.push_back(call_function(problem, spec, movement, *this));
    } else {
      panels.push_back(observe_solver(problem, spec, movement, *this));
    }
  }
  return panels;
}

void ShowJob::run(Source& source, const Sink<std::vector<Panel>>& sink,
                  const Schedule& schedule) const {
  with_threads(schedule.threads, [&] {
    std::vector<Panel> panels = find_and_draw(source, *this);
    sink.take(panels);
  });
}

}  // namespace mazemill
