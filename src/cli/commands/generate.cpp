// `mazemill generate`: its options, and the call that they make.
#include <fmt/format.h>

#include "cli/shared_options.hpp"
#include "core/strings.hpp"
#include "io/readable.hpp"

namespace mazemill {
namespace {

void run_generate(const Invocation& call) {
  const Options& options = call.options;
  const Recipe recipe = recipe_from(call);
  const std::string out = options.required("out");
  if (out == "-" && terminal_columns())
    options.fail("out", "a dataset is binary; send it to a file or a pipe");
  const GenerateTotals totals = generate(
      recipe,
      {out, options.has("force"), options.has("resume"), shard_from(options),
       options.has("dry-run")},
      context_from(call, "to go on, give the same command with --resume, and without --force"));
  if (options.has("dry-run")) return report_dry_run(call.console);
  if (totals.was_finished) {
    call.console.status(out + " is finished already.");
    return;
  }
  call.console.status(fmt::format("Wrote {} to {} ({}) in {}.", counted(totals.mazes, "maze"), out,
                                  readable_bytes(static_cast<double>(totals.file_bytes)),
                                  readable_time(totals.seconds * 1e9)));
  report_acceptance(call.console, totals.mazes, totals.draws);
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .operands = "--out FILE.mazes [OPTIONS]",
          .summary = "store a dataset of mazes",
          .groups = {maze_options(),
                     {"Output",
                      {{"out", "FILE", "the dataset, or - for standard output"},
                       force_option,
                       resume_option,
                       shard_option,
                       dry_run_option}},
                     resource_options()},
          .examples =
              {"mazemill generate --generator wilson --size 16 --count 100k --out set.mazes",
               "mazemill generate --size 16 --count 10k --split test --distinct --out test.mazes"},
          .run = run_generate};
}

}  // namespace mazemill
