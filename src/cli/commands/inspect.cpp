// `mazemill inspect`: structure figures on standard output.
#include "api/viewing.hpp"
#include "cli/shared_options.hpp"
#include "io/output_file.hpp"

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
            OutputFile out("-");
            inspect(
                mazes_from(call), [&](std::string_view rows) { out.write(rows); },
                context_from(call));
            out.close();
          }};
}

}  // namespace mazemill
