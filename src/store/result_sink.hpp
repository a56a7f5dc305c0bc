// Where solved blocks end: in a summary alone, on standard output too, or in a result folder.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <tuple>

#include "engine/pipeline.hpp"
#include "engine/stopwatch.hpp"
#include "io/messages.hpp"
#include "report/summary.hpp"
#include "store/result_folder.hpp"

namespace mazemill {

/// Sums the rows up, and writes nothing.
class ResultSink {
 public:
  ResultSink(const Registry& registry, Messages& its_messages)
      : messages(its_messages), registry_(registry) {}
  virtual ~ResultSink() = default;

  virtual void take(SolvedBlock& block);
  /// Writes what has been taken. Any thread may, at any time.
  virtual void catch_up() {}
  void add(const ProgramFigures& figures) { add_figures(facts.programs, figures); }
  virtual std::function<void()> checkpoint() { return {}; }
  virtual SolveTotals finish();

 protected:
  void note(const Preparation& done);

  Messages& messages;
  Summary summary;
  RunFacts facts;
  Disturbance disturbance;
  SolveTotals totals;
  Stopwatch stopwatch;

 private:
  void warn_if_disturbed();

  const Registry& registry_;
  std::set<std::tuple<std::string, std::uint64_t, std::string>> noted_;
};

/// Both throw at the end if they have had no rows, unless they are for a shard.
std::unique_ptr<ResultSink> stream_sink(std::string header, Shard shard, const Registry& registry,
                                        Messages& messages);
std::unique_ptr<ResultSink> folder_sink(ResultFolder& folder, const Registry& registry,
                                        Messages& messages);

}  // namespace mazemill
