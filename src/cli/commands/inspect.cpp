#include "jobs/inspect.hpp"
#include "cli/shared_options.hpp"

namespace mazemill {

Command inspect_command() {
  return {.name = "inspect",
          .operands = "[INPUT...] [OPTIONS]",
          .summary = "print a CSV row of structure figures for each maze",
          .most_operands = Command::any_number,
          .groups = {file_options(), maze_options(), resource_options()},
          .examples = {"mazemill inspect set.mazes",
                       "mazemill inspect --generator prim --size 36 --count 5"},
          .run = [](const Invocation& call) {
            const Schedule schedule = schedule_from(call.options);
            inspect_all(*GivenMazes(call).source, schedule, call.console);
          }};
}

}  // namespace mazemill
