// Generators and solvers by name, with their parameters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mazemill/generator.hpp"
#include "mazemill/solver.hpp"

namespace mazemill {

/// An algorithm with a value for each of its parameters.
template <class Info>
struct Spec {
  std::string text;  ///< canonical: defaults dropped, parameters sorted, numbers at their shortest
  Info info;
  Arguments arguments;
};
using GeneratorSpec = Spec<GeneratorInfo>;
using SolverSpec = Spec<SolverInfo>;

/// Whether its paths are the cheapest, on mazes whose costs it heeds.
bool is_optimal(const SolverSpec& solver, const Movement& movement);

/// The algorithms that a program knows by name.
class Registry {
 public:
  /// It gains `terrain` and `max-cost`, and a wall generator `braid`, which apply after it has run.
  void add(GeneratorInfo generator);
  /// It replaces a built-in solver of the same name.
  void add(SolverInfo solver);

  const std::vector<GeneratorInfo>& generators() const { return generators_; }
  const std::vector<SolverInfo>& solvers() const { return solvers_; }

  /// Each reads `name:parameter=value:...` or throws a UsageError.
  GeneratorSpec generator(std::string_view spec) const;
  SolverSpec solver(std::string_view spec) const;

 private:
  std::vector<GeneratorInfo> generators_;
  std::vector<SolverInfo> solvers_;
};

/// Every generator and solver that comes with mazemill.
Registry builtin_registry();

}  // namespace mazemill
