#include "api/solve.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <set>
#include <tuple>
#include <utility>

#include "core/strings.hpp"
#include "engine/machine.hpp"
#include "engine/stopwatch.hpp"
#include "jobs/solve.hpp"
#include "report/results_reader.hpp"
#include "report/summary.hpp"
#include "sources/file_source.hpp"
#include "sources/generated_source.hpp"
#include "store/result_folder.hpp"
#include "store/stored_run.hpp"

namespace mazemill {
namespace {

Json first_record(const SolveRequest& request) {
  Json options =
      request.recipe != nullptr ? request.recipe->json() : request.inputs->options_json();
  options["solver"] = request.lineup.names();
  const Moves on_mazes = request.lineup.moves_for(Moves::four);
  if (on_mazes == request.lineup.moves_for(Moves::eight))
    options["moves"] = static_cast<int>(on_mazes);
  options["repeat"] = request.schedule.passes;
  options["paths"] = request.with_paths;

  Json record{{"format", results_version},
              {"complete", false},
              {"command", request.recipe != nullptr ? "run" : "solve"},
              {"command_line", request.command_line},
              {"options", options}};
  if (request.inputs != nullptr) record["inputs"] = request.inputs->fingerprints();
  if (request.schedule.shard.count > 1) record["shard"] = request.schedule.shard.name();
  record.update(describe_machine());
  record["threads"] = request.schedule.threads;
  record["started"] = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  return record;
}

// Keeps count of what has been committed.
class CountingJob : public SolveJob {
 public:
  CountingJob(const SolveRequest& request, Messages& messages)
      : SolveJob(request.lineup, request.with_paths, messages) {}

 protected:
  void count(const SolvedBlock& block) {
    for (std::size_t first = 0; first < block.rows.size(); first += block.solvers) {
      summary.add(std::span(block.rows).subspan(first, block.solvers));
    }
    result.rows += block.rows.size();
    result.draws += block.draws;
    if (block.draws > 0) result.mazes += block.rows.size() / block.solvers;
  }

  Summary summary;
  SolveResult result;
  Stopwatch stopwatch;
};

class StreamJob final : public CountingJob {
 public:
  StreamJob(const SolveRequest& request, Messages& messages)
      : CountingJob(request, messages), header_(results_header(request.with_paths)) {}

  std::function<void()> checkpoint() override {
    out_.flush();
    return {};
  }

  SolveResult finish(bool may_be_empty) {
    if (may_be_empty) out_.write(header_);
    out_.close();
    result.report = {{"", summary.finish()}};
    result.seconds = stopwatch.seconds();
    return result;
  }

 private:
  void take(SolvedBlock& block) override {
    out_.write(std::exchange(header_, {}));
    out_.write(block.csv);
    count(block);
  }

  std::string header_;
  OutputFile out_{"-"};
};

class FolderJob final : public CountingJob {
 public:
  FolderJob(const SolveRequest& request, ResultFolder& folder, Messages& messages)
      : CountingJob(request, messages), out_(request.out), folder_(folder), messages_(messages) {
    const Json& record = folder.record();
    earlier_seconds_ = record.value("wall_time_s", 0.0);
    result.draws = record.value("draws", std::uint64_t{0});
    result.mazes = record.value("mazes_generated", std::uint64_t{0});
    if (folder.blocks() > 0) count_earlier_rows();
  }

  std::function<void()> checkpoint() override {
    update_record();
    return folder_.checkpoint();
  }

  std::string how_to_go_on() const override {
    return fmt::format(
        "to go on, give the same command with --out {} --resume, and without --force", out_);
  }

  SolveResult finish(bool may_be_empty) {
    if (!held_.empty())
      throw Error(fmt::format("nothing could be solved, so {} is left as it was", out_));
    if (result.rows == 0 && !may_be_empty)
      throw Error("no maze could be read, so nothing is written");
    result.report = {{"", summary.finish(), folder_.record().value("clock_cost_ns", 0.0)}};
    update_record();
    folder_.finish(summary_csv(result.report));
    return result;
  }

 private:
  void count_earlier_rows() {
    std::uint64_t faults = 0;
    const auto visit = [&](std::span<const Row> rows) {
      summary.add(rows);
      result.rows += rows.size();
      faults +=
          std::ranges::count_if(rows, [](const Row& row) { return row.status >= Status::invalid; });
    };
    read_results(folder_.results_path(), visit, [&] {
      throw Error(
          fmt::format("{}: the rows have been reordered; give --force to start again", out_));
    });
    if (faults > 0)
      messages_.error(counted(faults, "row") + " from before had a bad query or an invalid answer");
  }

  // An earlier run is not given up for one in which no query has been good so far.
  void take(SolvedBlock& block) override {
    constexpr std::size_t most_held = 64;
    const bool is_useless =
        std::ranges::count(block.rows, Status::bad_query, &Row::status) == std::ssize(block.rows);
    held_.push_back(std::move(block));
    if (is_useless && folder_.would_replace() && held_.size() < most_held) return;
    for (const SolvedBlock& held : held_) {
      folder_.append(held.pass, held.csv);
      count(held);
      for (const Preparation& done : held.preparations) note_preparation(done);
    }
    held_.clear();
  }

  // Each thread prepares a map for itself. One timing stands for them all.
  void note_preparation(const Preparation& done) {
    if (!prepared_.emplace(done.source, done.maze, done.solver).second) return;
    folder_.record()["preparation"].push_back({{"source", done.source},
                                               {"maze", done.maze},
                                               {"solver", done.solver},
                                               {"time_ns", done.time_ns}});
  }

  void update_record() {
    Json& record = folder_.record();
    result.seconds = earlier_seconds_ + stopwatch.seconds();
    record["wall_time_s"] = result.seconds;
    record["rows"] = result.rows;
    record["errors"] = messages_.errors();
    if (result.draws == 0) return;
    record["mazes_generated"] = result.mazes;
    record["draws"] = result.draws;
    record["acceptance_rate"] =
        static_cast<double>(result.mazes) / static_cast<double>(result.draws);
  }

  std::string out_;
  ResultFolder& folder_;
  Messages& messages_;
  double earlier_seconds_ = 0;
  std::vector<SolvedBlock> held_;
  std::set<std::tuple<std::string, std::uint64_t, std::string>> prepared_;
};

}  // namespace

std::optional<SolveResult> solve_all(const SolveRequest& request, Messages& messages) {
  const std::unique_ptr<Source> source = request.recipe != nullptr
                                             ? generated_source(*request.recipe, messages)
                                             : file_source(*request.inputs, messages);
  Schedule schedule = request.schedule;
  require_room(*source, request.lineup.scratch_bytes_per_cell(), schedule);
  const auto may_be_empty = [&] { return schedule.shard.count > 1 && messages.errors() == 0; };

  if (request.out == "-") {
    StreamJob job(request, messages);
    run_pipeline(*source, job, schedule, messages);
    SolveResult result = job.finish(may_be_empty());
    if (result.rows == 0 && !may_be_empty()) throw Error("no maze could be read");
    return result;
  }

  for (const std::string_view name : ResultFolder::file_names) {
    if (request.inputs != nullptr)
      request.inputs->protect_from({std::filesystem::path(request.out) / name});
  }
  ResultFolder folder(request.out, first_record(request), request.existing);
  if (folder.is_finished()) {
    if (const std::string remark = errors_on_record(folder.record(), request.out); !remark.empty())
      messages.error(remark);
    return std::nullopt;
  }
  schedule.blocks_done = folder.blocks();
  FolderJob job(request, folder, messages);
  const double serial_seconds = run_pipeline(*source, job, schedule, messages);
  folder.record()["serial_time_s"] = serial_seconds;
  return job.finish(schedule.shard.count > 1);
}

}  // namespace mazemill
