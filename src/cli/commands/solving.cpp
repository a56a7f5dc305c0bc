#include "cli/commands/solving.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <ctime>
#include <filesystem>

#include "api/solve.hpp"
#include "core/strings.hpp"
#include "report/findings.hpp"

namespace mazemill {
namespace {

std::string new_result_folder() {
  const std::string base =
      fmt::format("results/{:%Y-%m-%d_%H-%M-%S}", fmt::localtime(std::time(nullptr)));
  std::string path = base;
  std::error_code ignored;
  for (int copy = 2; std::filesystem::exists(path, ignored); ++copy)
    path = fmt::format("{}_{}", base, copy);
  return path;
}

std::vector<std::string> remarks_on(const Report& report) {
  std::vector<std::string> remarks;
  for (const GroupStatistics& group : report.front().groups) {
    for (const std::string& remark : remarks_on_answers(group))
      remarks.push_back(fmt::format("{}: {}.", group.title(), remark));
  }
  return remarks;
}

}  // namespace

OptionGroup solving_options() {
  return {"Solving",
          {{"solver", "SPEC,...",
            "see 'mazemill list'; 'all' takes each that applies; the first is the baseline "
            "(default: bfs,dfs; astar with 8 moves)"},
           moves_option,
           {"repeat", "N", "whole passes over the input, for timings that hold between runs", "1"},
           {"paths", "", "add a last column with each path's moves"}}};
}

OptionGroup result_options() {
  return {"Output",
          {{"out", "DIR",
            "the folder for results.csv, summary.csv and run.json, or - for the rows alone "
            "(default: results/<date-time>)"},
           force_option,
           resume_option,
           shard_option}};
}

void print_summary(const Report& report) {
  if (report.front().groups.empty()) return;
  std::string text = summary_table(report).as_text();
  const std::vector<std::string> remarks = remarks_on(report);
  if (!remarks.empty()) text += '\n';
  for (const std::string& remark : remarks) text += wrapped(remark, 2);
  print(text);
}

void solve_and_report(const Invocation& call, const Recipe* recipe, const Inputs* inputs) {
  const Options& options = call.options;
  const Lineup lineup(call.registry, options.list("solver"), {"bfs", "dfs"}, moves_from(options),
                      inputs != nullptr ? inputs->default_moves() : std::vector{Moves::four});
  const SolveRequest request{.recipe = recipe,
                             .inputs = inputs,
                             .lineup = lineup,
                             .with_paths = options.has("paths"),
                             .schedule = schedule_from(options),
                             .out = options.has("out") ? options.text("out") : new_result_folder(),
                             .existing = existing_from(options),
                             .command_line = call.command_line};
  const std::optional<SolveResult> result = solve_all(request, call.console);
  if (!result) {
    call.console.status(request.out + " is finished already.");
    return;
  }
  if (request.out == "-") {
    for (const std::string& remark : remarks_on(result->report)) call.console.status(remark);
  } else {
    if (!call.console.is_quiet()) print_summary(result->report);
    call.console.status(fmt::format("Wrote {} to {} in {}, on {}.", counted(result->rows, "row"),
                                    request.out, readable_time(result->seconds * 1e9),
                                    counted(request.schedule.threads, "thread")));
  }
  report_acceptance(call.console, result->mazes, result->draws);
}

}  // namespace mazemill
