// Naming a problem, preparing its map once, and using a batch again.
#include "engine/problem.hpp"

#include <fmt/format.h>

#include "core/say.hpp"
#include "maze/checker.hpp"
#include "maze/movement.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

const SharedMap::Prepared& SharedMap::prepared_by(const std::string& spec, Solver& solver,
                                                  WorkTimer& timer) const {
  const std::scoped_lock lock(mutex_);
  if (const auto found = prepared_.find(spec); found != prepared_.end()) return found->second;
  timer.start();
  return prepared_[spec] = {solver.prepare_shared(maze), timer.stop().charged_ns};
}

Diagnostic Problem::name() const {
  const std::string& listed_in =
      origin->queries_file.empty() ? origin->source : origin->queries_file;
  if (line > 0) return fmt::format("{}: line {}", listed_in, line);
  if (shared) return fmt::format("{}: query {}", origin->source, query_index);
  if (origin->source.empty()) {
    return say("maze {} ({} {})", index, origin->generator, maze().size());
  }
  if (index == 0 && origin->generator.empty()) return origin->source;
  return fmt::format("{}: maze {}", origin->source, index);
}

Diagnostic Problem::fault(const Movement& movement) const {
  Diagnostic found = query_fault(maze(), query);
  return found.empty() ? movement_fault(maze().kind(), movement) : std::move(found);
}

void Problem::require_no_fault(const Movement& movement) const {
  if (const Diagnostic found = fault(movement); !found.empty())
    throw Error(say("{}: {}", name(), found));
}

MazeView Problem::view() const {
  return {maze(), query, index, query_index, origin->source, origin->generator, origin->seed};
}

std::span<Problem> Batch::reset(std::size_t count, const std::shared_ptr<const Origin>& origin) {
  problems_.resize(count);
  for (Problem& problem : problems_) {
    if (problem.origin != origin)
      problem.origin = origin;  // spares an atomic count that threads share
    problem.shared.reset();
    problem.query_index = problem.line = problem.draws = problem.lost_before = 0;
    problem.reference_cost.reset();
    problem.generate_ns.reset();
    problem.brings_its_maze = true;
    problem.changes_element = false;
    problem.label = {};
    problem.provenance = {};
  }
  return problems_;
}

void Batch::keep(std::size_t first, std::size_t count) {
  problems_.erase(problems_.begin(), problems_.begin() + static_cast<std::ptrdiff_t>(first));
  problems_.resize(count);
}

}  // namespace mazemill
