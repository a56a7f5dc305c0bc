// Counts solved blocks, writes their CSV, and keeps run.json's figures current.
#include "store/result_sink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "maze/checker.hpp"
#include "report/summary_tables.hpp"
#include "report/wording.hpp"
#include "store/results_reader.hpp"

namespace mazemill {
namespace {

class StreamSink final : public ResultSink {
 public:
  StreamSink(std::string header, Shard shard, const Registry& registry, Messages& its_messages)
      : ResultSink(registry, its_messages), header_(std::move(header)), shard_(shard) {}

  void take(SolvedBlock& block) override {
    out_.write(std::exchange(header_, {}));
    out_.write(block.csv);
    ResultSink::take(block);
  }

  std::function<void()> checkpoint() override {
    out_.flush();
    return {};
  }

  SolveTotals finish() override {
    if (totals.rows == 0 && (shard_.count == 1 || messages.errors() > 0))
      throw Error("no maze could be read");
    out_.write(header_);
    out_.close();
    return ResultSink::finish();
  }

 private:
  std::string header_;
  Shard shard_;
  OutputFile out_{"-"};
};

class FolderSink final : public ResultSink {
 public:
  FolderSink(ResultFolder& folder, const Registry& registry, Messages& its_messages)
      : ResultSink(registry, its_messages),
        folder_(folder),
        record_(folder.record()),
        earlier_seconds_(record_.wall_time_s.value_or(0)) {
    facts = record_.facts();
    disturbance = record_.disturbance();
    totals.draws = record_.draws.value_or(0);
    totals.mazes = record_.mazes_generated.value_or(0);
    for (const Preparation& done : std::exchange(facts.preparation, {})) note(done);
    folder.drop_uncommitted();
    if (folder.blocks() > 0) count_earlier_rows();
  }

  // An earlier run is not given up for one in which no query has been good so far.
  void take(SolvedBlock& block) override {
    constexpr std::size_t most_held = 64;
    const bool is_useless = std::ranges::all_of(
        block.rows, [](const Row& row) { return row.status == Status::bad_query; });
    if (is_useless && folder_.would_replace() && held_.size() + 1 < most_held) {
      held_.push_back(std::move(block));
      return;
    }
    for (SolvedBlock& held : std::exchange(held_, {})) keep(held);
    keep(block);
  }

  void catch_up() override { folder_.catch_up(); }

  std::function<void()> checkpoint() override {
    update_record();
    return folder_.checkpoint();
  }

  SolveTotals finish() override {
    if (!held_.empty())
      throw Error(fmt::format("nothing could be solved, so {} is left as it was", folder_.name()));
    if (totals.rows == 0 && record_.shard.count == 1)
      throw Error("no maze could be read, so nothing is written");
    ResultSink::finish();
    update_record();
    folder_.finish(totals.summary_csv);
    return totals;
  }

 private:
  void keep(SolvedBlock& block) {
    folder_.append(block.pass, std::move(block.csv));
    ResultSink::take(block);
  }

  void count_earlier_rows() {
    std::uint64_t faults = 0;
    const auto visit = [&](std::span<const Row> rows) {
      summary.add(rows);
      totals.rows += rows.size();
      faults += std::ranges::count_if(rows, is_error, &Row::status);
    };
    read_results(folder_.results_path(), visit, [&] {
      if (record_.command == "run")
        throw Error(
            say("{}: the rows have been reordered; give `force` to start again", folder_.name()));
      // A file may number its mazes in any order, and its rows have been held against it.
      summary = Summary();
      totals.rows = faults = 0;
    });
    if (faults > 0)
      messages.error(counted(faults, "row") +
                     " from before had a bad query, an invalid answer or a crash");
  }

  void update_record() {
    totals.seconds = earlier_seconds_ + stopwatch.seconds();
    record_.wall_time_s = totals.seconds;
    record_.programs = facts.programs;
    record_.preparation = facts.preparation;
    record_.set_disturbance(disturbance);
    record_.rows = totals.rows;
    record_.errors = messages.errors();
    record_.set_draws(totals.mazes, totals.draws);
  }

  ResultFolder& folder_;
  RunRecord& record_;
  double earlier_seconds_;
  std::vector<SolvedBlock> held_;
};

}  // namespace

void ResultSink::take(SolvedBlock& block) {
  summary.add(block);
  for (const ProgramFigures& figures : block.programs) add(figures);
  for (const Preparation& done : block.preparations) note(done);
  disturbance += block.disturbance;
  totals.rows += block.rows.size();
  totals.draws += block.draws;
  if (block.draws > 0) totals.mazes += block.rows.size() / block.solvers;
}

SolveTotals ResultSink::finish() {
  warn_if_disturbed();
  sum_up({"", summary.finish(), facts, registry_}, totals);
  totals.seconds = stopwatch.seconds();
  return totals;
}

// Each thread that meets a map reports its preparation. The first stands for them all.
void ResultSink::note(const Preparation& done) {
  if (noted_.emplace(done.source, done.maze, done.solver).second) facts.preparation.push_back(done);
}

// On any machine, one stray interruption is a large share of a very short run.
void ResultSink::warn_if_disturbed() {
  constexpr double least_seconds = 0.05;
  const double share = disturbance.share().value_or(0);
  if (share <= Disturbance::tolerated || disturbance.preempted_s < least_seconds) return;
  messages.warning(
      "disturbed",
      say("the machine was busy: solvers waited for a core for {} of their wall time. That "
          "is not charged to them, but shared caches can still bend the times; give fewer "
          "`threads`, or run when "
          "it is quiet",
          percent(share)));
}

std::unique_ptr<ResultSink> stream_sink(std::string header, Shard shard, const Registry& registry,
                                        Messages& messages) {
  return std::make_unique<StreamSink>(std::move(header), shard, registry, messages);
}

std::unique_ptr<ResultSink> folder_sink(ResultFolder& folder, const Registry& registry,
                                        Messages& messages) {
  return std::make_unique<FolderSink>(folder, registry, messages);
}

}  // namespace mazemill
