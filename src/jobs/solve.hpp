#pragma once

#include <functional>

#include "engine/pipeline.hpp"
#include "jobs/solver_choice.hpp"

namespace mazemill {

/// A solver's work on a map that is done once for all its queries.
struct Preparation {
  std::string source;
  std::uint64_t maze;
  std::string solver;
  std::uint64_t time_ns;
};

struct SolvedBlock {
  std::uint32_t pass = 0;
  std::size_t solvers = 0;  ///< rows for each query
  std::vector<Row> rows;
  std::string csv;
  std::uint64_t draws = 0;
  std::vector<Preparation> preparations;
  std::vector<std::string> faults;
  std::vector<std::shared_ptr<const Origin>> origins;  ///< own the rows' text
};

/// Runs every solver on every query, checks the answers, and hands the rows on block by block.
class SolveJob : public Job {
 public:
  SolveJob(const Lineup& lineup, bool with_paths, Messages& messages)
      : lineup_(lineup), with_paths_(with_paths), messages_(messages) {}

  Worker make_worker() final;
  double scratch_bytes_per_cell() const final { return lineup_.scratch_bytes_per_cell(); }

 private:
  virtual void take(SolvedBlock& block) = 0;

  const Lineup& lineup_;
  bool with_paths_;
  Messages& messages_;
};

}  // namespace mazemill
