// `mazemill merge`: tells result folders from datasets, and joins them.
#include "store/merge.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/commands/solving.hpp"
#include "cli/process.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

void run_merge(const Invocation& call) {
  const std::vector<std::string>& parts = call.options.operands();
  const std::string out = call.options.required("out");
  const bool force = call.options.has("force");
  Process::allow_many_open_files();  // all parts are read side by side, and there may be thousands
  std::error_code ignored;
  const bool are_folders = std::filesystem::is_directory(parts.front(), ignored);
  for (const std::string& part : parts) {
    if (!std::filesystem::exists(part, ignored)) throw Error(part + ": this part is missing");
    if (std::filesystem::is_directory(part, ignored) == are_folders) continue;
    throw Error(
        fmt::format("{}: this is not a part of the same job as {}: one is a folder and one a file",
                    part, parts.front()));
  }
  if (are_folders) {
    if (out == "-") call.options.fail("out", "results are merged into a folder");
    Messages messages(call.console.listener());
    const SolveTotals totals =
        merge_results(parts, out, force, call.process.stop(), call.registry, messages);
    if (!call.console.is_quiet()) print_summary(totals);
  } else {
    merge_datasets(parts, out, force, call.process.stop());
  }
  call.console.status(fmt::format("Merged {} into {}.", counted(parts.size(), "part"), out));
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .operands = "PART... --out PATH [OPTIONS]",
          .summary = "join the shards of one job: result folders, or .mazes files",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .groups = {{"Output", {{"out", "PATH", "the folder or dataset to write"}, force_option}}},
          .examples = {"mazemill merge part-0 part-1 part-2 --out whole"},
          .run = run_merge};
}

}  // namespace mazemill
