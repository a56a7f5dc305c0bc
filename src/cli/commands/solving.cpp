// The call that `run` and `solve` make, and what is printed after.
#include "cli/commands/solving.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "io/table.hpp"

namespace mazemill {
namespace {

std::string new_result_folder() {
  const std::string base = date_now("results/%Y-%m-%d_%H-%M-%S", localtime_r);
  std::string path = base;
  std::error_code ignored;
  for (int copy = 2; std::filesystem::exists(path, ignored); ++copy)
    path = fmt::format("{}_{}", base, copy);
  return path;
}

}  // namespace

OptionGroup output_options() {
  OptionGroup group = result_options();
  group.options.push_back(dry_run_option);
  return group;
}

void print_summary(const SolveTotals& totals) {
  std::string text = totals.table + (totals.remarks.empty() ? "" : "\n");
  for (const std::string& remark : totals.remarks) text += wrapped(remark, 2);
  print(text);
}

void solve_and_report(const Invocation& call, const Mazes& mazes) {
  const Options& options = call.options;
  const std::string out =
      options.has("out") || options.has("resume") ? options.text("out") : new_result_folder();
  if (out.ends_with(".png") || out.ends_with(".jpg") || out.ends_with(".svg")) {
    call.console.tell(Severity::warning,
                      "--out names a folder of tables; it is 'show' that draws a picture");
  }
  SolveOptions given = solve_options_from(options);
  given.out = out;
  given.command_line = call.command_line;
  given.dry_run = options.has("dry-run");
  given.programs = programs_from(options);
  const std::string advice = fmt::format(
      "to go on, give the same command with --out {} --resume, and without --force", out);
  const SolveTotals totals = solve(mazes, given, context_from(call, out == "-" ? "" : advice));
  if (given.dry_run) return report_dry_run(call.console);
  if (totals.was_finished) {
    call.console.status(out + " is finished already.");
  } else if (out == "-") {
    for (const std::string& remark : totals.remarks) call.console.status(remark);
  } else {
    if (!call.console.is_quiet()) print_summary(totals);
    call.console.status(fmt::format("Wrote {} to {} in {}, on {}.", counted(totals.rows, "row"),
                                    out, readable_time(totals.seconds * 1e9),
                                    counted(totals.threads, "thread")));
  }
  report_acceptance(call.console, totals.mazes, totals.draws);
}

}  // namespace mazemill
