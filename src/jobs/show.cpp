#include "jobs/show.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

std::string describe(const Verdict& verdict) {
  if (verdict.status != Status::solved)
    return verdict.status == Status::gave_up ? "gave up" : "no path";
  const std::string length = "path length " + with_commas(verdict.cost.length());
  return verdict.cost.diagonal == 0 ? length
                                    : fmt::format("{}, cost {:.2f}", length, verdict.cost.value());
}

std::vector<Panel> draw(Problem problem, Moves moves, const ShowRequest& request) {
  // As a maze of its own, the search is not undone before it can be drawn.
  if (problem.shared) problem.own = std::exchange(problem.shared, nullptr)->maze;
  std::vector<Panel> panels;
  for (const SolverSpec& spec : request.lineup.solvers(moves)) {
    SolverRunner runner(spec, moves);
    const Verdict verdict = runner.run_or_throw(problem);
    Raster raster(problem.own, problem.query);
    if (request.with_visited) raster.draw_expanded(problem.own, runner.solver());
    if (verdict.status == Status::solved)
      raster.draw_path(problem.query.start, runner.answer().path);
    panels.push_back(
        {{spec.text, describe(verdict), "expanded " + with_commas(runner.answer().expanded)},
         std::move(raster)});
  }
  return panels;
}

}  // namespace

std::vector<Panel> solve_for_drawing(Source& source, const ShowRequest& request,
                                     Messages& messages) {
  constexpr double raster_bytes_per_cell = 8;
  require_room(source, request.lineup.scratch_bytes_per_cell() + raster_bytes_per_cell,
               request.schedule);
  source.rewind(request.maze.value_or(0));
  std::optional<std::uint64_t> wanted = request.maze;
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
      if (problem.query_index == request.query)
        return draw(problem, request.lineup.moves_for(block->default_moves), request);
      ++queries;
    }
  }
  if (messages.errors() > 0 || !wanted) throw Error("there is nothing to show");
  if (queries > 0) {
    throw UsageError(fmt::format("--query {}: maze {} has {}, counted from 0", request.query,
                                 *wanted, counted(queries, "query", "queries")));
  }
  throw UsageError(fmt::format(
      "--maze {}: there is no such maze; they are counted from 0, through all the groups",
      *wanted));
}

}  // namespace mazemill
