// `mazemill export`: its options, and the call that they make.
#include <fmt/format.h>

#include "cli/shared_options.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

void run_export(const Invocation& call) {
  const Options& options = call.options;
  ExportOptions given{.format = options.required("format"),
                      .out = options.required("out"),
                      .solver = options.text("solver"),
                      .moves = moves_from(options),
                      .force = options.has("force"),
                      .fields = options.list("fields"),
                      .rules = rules_from(options),
                      .scale = scale_from(options),
                      .shard = shard_from(options),
                      .resume = options.has("resume"),
                      .dry_run = options.has("dry-run")};
  if (options.has("subset")) given.subset = static_cast<Split>(options.choice("subset"));
  const std::uint64_t written =
      export_mazes(mazes_from(call), given,
                   context_from(call, "nothing was exported; give the same command again"));
  if (given.dry_run) return report_dry_run(call.console);
  if (given.out != "-")
    call.console.status(fmt::format("Exported {} to {}.", counted(written, "maze"), given.out));
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .operands = "[INPUT...] --format FORMAT --out PATH [OPTIONS]",
      .summary = "write mazes and their solutions in the formats that people load",
      .most_operands = Command::any_number,
      .groups = {{"Exporting",
                  {{"format", "FORMAT", "see 'mazemill list'"},
                   {"out", "PATH",
                    "a file, a folder, or - for standard output, as the format has it"},
                   {"solver", "SPEC",
                    "labels the mazes (default: bfs, or as the format has it); text, matrix and "
                    "png draw a path only if it is given"},
                   {"fields", "NAME,...",
                    "which arrays npy writes: by default grid, solution, length and connections, "
                    "with costs and cost on terrain; also start, goal, distance, cost_to_go, "
                    "actions, order and image. jsonl takes route"},
                   scale_option,
                   {"subset", "train|val|test",
                    "the subfolder of an hrm export (default: the mazes' split, else train); for "
                    "generated mazes it is their split too"},
                   force_option,
                   resume_option,
                   shard_option,
                   dry_run_option}},
                 movement_options(),
                 file_options(),
                 maze_options(),
                 resource_options()},
      .examples = {"mazemill export set.mazes --format npy --out arrays",
                   "mazemill export --size 5 --count 2 --format text --solver bfs --out -"},
      .run = run_export};
}

}  // namespace mazemill
