// The public `solve`: a source, the solve job, and the sink that `out` names.
#include "jobs/solve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "api/call.hpp"
#include "api/labelling.hpp"
#include "api/resume_check.hpp"
#include "core/say.hpp"
#include "io/readable.hpp"
#include "jobs/program_runner.hpp"
#include "mazemill/jobs.hpp"
#include "store/result_sink.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

std::optional<PathsAs> paths_for(const SolveOptions& options) {
  return options.paths || options.paths_as == PathsAs::cells ? std::optional(options.paths_as)
                                                             : std::nullopt;
}

RunRecord first_record(const Call& call, const SolveOptions& options, const SolverChoice& solvers) {
  RunRecord record;
  record.command = call.recipe ? "run" : "solve";
  record.command_line = options.command_line;
  record.options = call.options_json();
  record.options["solver"] = solvers.names();
  const Movement movement = solvers.movement_for();
  if (movement == solvers.movement_for(Moves::eight)) record.options["moves"] = movement.count();
  store_rules(movement, '-', record.options);
  record.options["repeat"] = options.repeat;
  record.options["paths"] = paths_for(options).has_value();
  if (options.paths_as == PathsAs::cells) record.options["paths-as"] = "cells";
  record.counts = solvers.counts();
  for (Program* program : solvers.programs()) {
    add_figures(record.programs, program->figures());
    if (program->is_external()) record.options["external"][program->solver()] = program->command();
  }
  if (options.programs.timeout) record.options["timeout"] = *options.programs.timeout;
  record.inputs = call.fingerprints();
  record.namesakes = solvers.namesakes();
  record.shard = options.shard;
  record.machine = describe_machine();
  record.threads = call.schedule.threads;
  record.started = date_now("%FT%TZ", gmtime_r);
  return record;
}

std::vector<std::string> earlier_solvers(const SolveOptions& options) {
  if (!options.resume || !holds_data(fs::path(options.out) / "run.json")) return {};
  return RunRecord::read_leniently(options.out).solvers();
}

// What files hold is known only when they are read.
void require_forms(const CheckedRecipe& recipe, const SolverChoice& solvers) {
  for (const Program* program : solvers.programs()) {
    for (const GeneratorSpec& generator : recipe.specs)
      require_form(*program, generator.info.kind, solvers.movement_for());
  }
}

void recall_answers(const RunRecord& earlier, const SolverChoice& solvers) {
  for (Program* program : solvers.programs()) {
    const auto figures =
        std::ranges::find(earlier.programs, program->solver(), &ProgramFigures::solver);
    if (figures != earlier.programs.end() &&
        figures->timed_by_itself + figures->timed_by_round_trip > 0)
      program->note_answer();
  }
}

Sink<SolvedBlock> sink_for(ResultSink& results, const SolveOptions& options) {
  const auto take = [&](SolvedBlock& block) {
    for (std::size_t i = 0; options.on_row && i < block.rows.size(); ++i)
      options.on_row(block.rows[i], block.paths.empty() ? std::string_view() : block.paths[i]);
    results.take(block);
  };
  return {take,
          options.out.empty() ? Checkpoint() : [&] { return results.checkpoint(); },
          {},
          [&] { results.catch_up(); }};
}

}  // namespace

SolveTotals solve(const Mazes& mazes, const SolveOptions& options, const Context& context) {
  if (options.repeat == 0) throw UsageError("`repeat`: it must be at least 1");
  const Existing existing = existing_for(options.out, options.force, options.resume);
  Call call(mazes, context, options.out, options.shard);
  if (call.inputs.has_pipe() && (options.resume || options.repeat > 1)) {
    throw UsageError(say("{}: a pipe can be read only once; save the input to a file",
                         NamedOption{options.resume ? "resume" : "repeat"}));
  }
  call.schedule.passes = options.repeat;
  if (options.rethrows) call.catches_exceptions = false;
  const SolverChoice solvers =
      call.choose(options.solvers, {"bfs", "dfs"},
                  with_recorded_rules(call, call.movement_given(options.moves, options.rules)),
                  options.programs, earlier_solvers(options));
  if (call.recipe) require_forms(*call.recipe, solvers);
  const SolveJob job{solvers, call.messages, paths_for(options), !options.out.empty()};
  call.many_queries_bytes_per_cell = job.solvers.many_queries_bytes_per_cell(Moves::eight);
  const std::unique_ptr<Source> source = call.open(job.bytes_per_cell());
  if (options.dry_run) return {};

  std::optional<ResultFolder> folder;
  if (!options.out.empty() && options.out != "-") {
    for (const std::string_view name : ResultFolder::file_names)
      call.inputs.protect_from({fs::path(options.out) / name});
    folder.emplace(options.out, first_record(call, options, solvers), existing);
    if (!call.recipe) require_same_queries(*folder, call, solvers);
    call.schedule.blocks_done = folder->blocks();
    recall_answers(folder->record(), solvers);
  }
  if (folder && folder->is_finished()) {
    if (const std::string remark = folder->record().remark_on_errors(options.out); !remark.empty())
      call.messages.error(remark);
    return {.was_finished = true};
  }

  const std::unique_ptr<ResultSink> results =
      folder               ? folder_sink(*folder, call.registry, call.messages)
      : options.out == "-" ? stream_sink(results_header(job.extra_columns()), options.shard,
                                         call.registry, call.messages)
                           : std::make_unique<ResultSink>(call.registry, call.messages);
  const double serial_seconds = job.run(*source, sink_for(*results, options), call.schedule);
  if (folder) folder->record().serial_time_s = serial_seconds;
  for (Program* program : solvers.programs()) results->add(program->finish());
  SolveTotals totals = results->finish();
  totals.threads = call.schedule.threads;
  return totals;
}

}  // namespace mazemill
