#include "engine/problem.hpp"

#include <fmt/core.h>

#include "maze/checker.hpp"
#include "maze/names.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

std::string Problem::name() const {
  if (line > 0) return fmt::format("{}: line {}", origin->source, line);
  if (origin->source.empty()) {
    return fmt::format("maze {} ({} {})", index, origin->generator, name_of(maze().size()));
  }
  if (index == 0 && origin->generator.empty()) return origin->source;
  return fmt::format("{}: maze {}", origin->source, index);
}

void Problem::require_good_query() const {
  const std::string fault = query_fault(maze(), query);
  if (!fault.empty()) throw Error(fmt::format("{}: {}", name(), fault));
}

Row Problem::row(Packer& packer) const {
  return {.source = origin->source,
          .generator = origin->generator,
          .seed = origin->seed,
          .kind = maze().kind(),
          .size = maze().size(),
          .maze = index,
          .layout = shared ? shared->layout : packer.layout_hash(own),
          .query = query_index,
          .start = query.start,
          .goal = query.goals.front(),
          .reference_cost = reference_cost,
          .generate_ns = generate_ns};
}

std::span<Problem> Batch::reset(std::size_t count, const std::shared_ptr<const Origin>& origin) {
  problems_.resize(count);
  for (Problem& problem : problems_) {
    if (problem.origin != origin)
      problem.origin = origin;  // spares an atomic count that threads share
    problem.shared.reset();
    problem.query_index = problem.line = problem.draws = 0;
    problem.reference_cost.reset();
    problem.generate_ns.reset();
    problem.label.clear();
  }
  return problems_;
}

}  // namespace mazemill
