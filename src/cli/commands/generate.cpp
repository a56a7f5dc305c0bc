#include <fmt/core.h>

#include "cli/shared_options.hpp"
#include "core/strings.hpp"
#include "io/table.hpp"
#include "jobs/generate.hpp"

namespace mazemill {
namespace {

void generate(const Invocation& call) {
  const Options& options = call.options;
  const Recipe recipe = recipe_from(call);
  const std::string out = options.required("out");
  if (out == "-" && terminal_columns())
    options.fail("out", "a dataset is binary; send it to a file or a pipe");
  const auto result =
      generate_dataset(recipe, out, existing_from(options), schedule_from(options), call.console);
  if (!result) {
    call.console.status(out + " is finished already.");
    return;
  }
  call.console.status(fmt::format("Wrote {} to {} ({}) in {}.", counted(result->mazes, "maze"), out,
                                  readable_bytes(static_cast<double>(result->file_bytes)),
                                  readable_time(result->seconds * 1e9)));
  report_acceptance(call.console, result->mazes, result->draws);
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
                       shard_option}},
                     resource_options()},
          .examples =
              {"mazemill generate --generator wilson --size 16 --count 100k --out set.mazes",
               "mazemill generate --size 16 --count 10k --split test --distinct --out test.mazes"},
          .run = generate};
}

}  // namespace mazemill
