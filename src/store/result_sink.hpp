// Where solved blocks end: in a summary alone, on standard output too, or in a result folder.
#pragma once

#include <memory>
#include <string>

#include "engine/pipeline.hpp"
#include "engine/stopwatch.hpp"
#include "io/messages.hpp"
#include "report/summary.hpp"
#include "store/result_folder.hpp"

namespace mazemill {

/// Sums the rows up, and writes nothing.
class ResultSink {
 public:
  virtual ~ResultSink() = default;

  virtual void take(SolvedBlock& block);
  void add(const ProgramFigures& figures) { add_figures(programs, figures); }
  virtual std::function<void()> checkpoint() { return {}; }
  virtual SolveTotals finish();
  /// For a resumed run: throws unless its rows end with this block's.
  virtual void require_last(const Block& /*block*/) const {}

 protected:
  Summary summary;
  std::vector<ProgramFigures> programs;
  SolveTotals totals;
  Stopwatch stopwatch;
};

/// Both throw at the end if they have had no rows, unless they are for a shard.
std::unique_ptr<ResultSink> stream_sink(bool with_paths, Shard shard, Messages& messages);
std::unique_ptr<ResultSink> folder_sink(ResultFolder& folder, Messages& messages);

}  // namespace mazemill
