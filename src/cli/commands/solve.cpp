// `mazemill solve`: solves the mazes in files.
#include "cli/commands/solving.hpp"

namespace mazemill {

Command solve_command() {
  return {.name = "solve",
          .operands = "INPUT... [OPTIONS]",
          .summary = "solve datasets, maze files, scenarios, folders, or - for standard input",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .groups = {solving_options(), movement_options(), program_options(), file_options(),
                     filter_options(), output_options(), resource_options()},
          .examples = {"mazemill solve set.mazes --solver all",
                       "mazemill solve maze.txt --paths --out -",
                       "mazemill solve arena.map.scen --solver astar,jps"},
          .run = [](const Invocation& call) {
            solve_and_report(call, files_from(call.options, call.options.operands()));
          }};
}

}  // namespace mazemill
