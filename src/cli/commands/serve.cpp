// `mazemill serve`: a registered solver as a program that speaks the protocol.
#include "api/serve.hpp"

#include "cli/process.hpp"
#include "cli/shared_options.hpp"
#include "core/system.hpp"
#include "io/output_file.hpp"

namespace mazemill {
namespace {

void run_serve(const Invocation& call) {
  take_program_name();
  OutputFile replies("-");
  Process::divert_output();  // what a plug-in prints would pass for a reply
  serve(call.registry, call.options.required("solver"), moves_from(call.options),
        [&](std::string_view line) {
          replies.write(line);
          replies.flush();
        });
}

}  // namespace

Command serve_command() {
  return {.name = "serve",
          .operands = "--solver SPEC [OPTIONS]",
          .summary = "offer a solver on standard input and output, as --external expects one",
          .groups = {{"Serving",
                      {{"solver", "SPEC", "see 'mazemill list'"},
                       {"moves", "4|8", "offer only these (default: all that the solver makes)"}}}},
          .examples = {"mazemill run --external 'old=old/mazemill serve --solver bfs'"},
          .run = run_serve};
}

}  // namespace mazemill
