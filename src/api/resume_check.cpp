// Streams results.csv beside the inputs, and holds each row against its query.
#include "api/resume_check.hpp"

#include <algorithm>
#include <utility>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "maze/names.hpp"
#include "store/results_reader.hpp"

namespace mazemill {
namespace {

struct AskedQuery {
  std::shared_ptr<const Origin> origin;  // owns the row's text
  Row row;
  std::vector<Point> goals;
  bool has_costs;
};

// Where a file's own ids repeat, positions number its mazes. Version 1.0.0 stored the ids.
bool has_same_numbers(const Row& stored, const AskedQuery& asked) {
  const std::vector<std::uint64_t>& ids = asked.origin->repeated_ids;
  return (stored.maze == asked.row.maze && stored.query == asked.row.query) ||
         (asked.row.maze < ids.size() && stored.maze == ids[asked.row.maze]);
}

Diagnostic query_named(const Row& row) {
  return say("{}: maze {}{}", row.source, row.maze,
             row.query > 0 ? say(", query {}", row.query) : Diagnostic());
}

// Empty if the stored row is one of this query's.
Diagnostic change_from(const Row& stored, const AskedQuery& asked) {
  const Row& now = asked.row;
  if (stored.source != trim(now.source) || stored.repeat != now.repeat ||
      !has_same_numbers(stored, asked))
    return say("{} is read where results.csv has {}", query_named(now), query_named(stored));
  const auto changed = [&](std::string_view what, const Diagnostic& was, const Diagnostic& is) {
    return say("{}: its {} was {} and is now {}", query_named(now), what, was, is);
  };
  if (stored.kind != now.kind)
    return changed("kind", std::string(name_of(stored.kind)), std::string(name_of(now.kind)));
  if (stored.size != now.size) return changed("size", stored.size, now.size);
  if (stored.layout != now.layout)
    return query_named(now) + (asked.has_costs ? Diagnostic(": its walls or costs have changed")
                                               : ": its walls have changed");
  if (stored.start != now.start) return changed("start", stored.start, now.start);
  if (std::ranges::count(asked.goals, stored.goal) == 0)
    return changed("goal", stored.goal, now.goal);
  if (stored.movement() != now.movement()) return query_named(now) + ": it calls for other moves";
  return {};
}

std::vector<AskedQuery> queries_of(const Block& block, Batch& batch, const Movement& movement) {
  std::vector<AskedQuery> queries;
  for (const Problem& problem : batch.problems()) {
    queries.push_back(
        {problem.origin, row_of(problem, batch.packer), problem.query.goals, block.has_costs()});
    queries.back().row.set(movement);
    queries.back().row.repeat = block.pass;
  }
  return queries;
}

}  // namespace

void require_same_queries(const ResultFolder& folder, Call& call, const SolverChoice& solvers) {
  if (folder.blocks() == 0 && !folder.is_finished()) return;
  // The run itself tells what it meets in the inputs. Here an error is told only beside a refusal,
  // which it may explain.
  std::vector<Diagnostic> errors;
  Messages held_back([&](Severity severity, const Diagnostic& text) {
    if (severity == Severity::error) errors.push_back(text);
  });
  constexpr std::uint64_t all = ~std::uint64_t{0};
  const auto next_stored = rows_as_they_stand(
      folder.results_path(), folder.is_finished() ? all : folder.record().committed->bytes);
  Row stored;
  Diagnostic change;
  const auto take = [&](const std::vector<AskedQuery>& queries) {
    for (const AskedQuery& asked : queries) {
      for (std::size_t left = solvers.solvers(asked.row.moves, asked.has_costs).size(); left > 0;
           --left) {
        change = next_stored(stored) ? change_from(stored, asked)
                                     : query_named(asked.row) + " has no row in results.csv";
        if (!change.empty()) throw Error(change);
      }
    }
  };
  const auto make_worker = [&] {
    return [&](const Block& block, Batch& batch) {
      return queries_of(block, batch, solvers.movement_for(block.usual_movement));
    };
  };
  Schedule schedule = call.schedule;
  schedule.on_progress = {};
  schedule.most_blocks = folder.is_finished() ? all : folder.blocks();
  // A maze that was too large for the solvers must be passed over again.
  const double bytes_per_cell = solvers.scratch_bytes_per_cell();
  try {
    run_job<std::vector<AskedQuery>>(*call.open(bytes_per_cell, held_back), make_worker,
                                     bytes_per_cell, {take}, schedule);
  } catch (const Error&) {
    if (change.empty()) throw;
  }
  if (change.empty() && next_stored(stored))
    change = query_named(stored) + " is in results.csv, and is no longer read";
  if (change.empty()) return;
  for (const Diagnostic& error : errors) call.messages.error(error);
  throw Error(
      say("{}; so {} cannot be resumed. If `memory` is the cause, give it as it was, and "
          "otherwise give `force` to start again",
          change, folder.name()));
}

}  // namespace mazemill
