// Chooses between files and a recipe, and ties a job to the console and the process.
#include "cli/shared_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/process.hpp"
#include "core/strings.hpp"
#include "core/system.hpp"
#include "engine/machine.hpp"
#include "io/messages.hpp"

namespace mazemill {

Recipe recipe_from(const Invocation& call) {
  return recipe_from(call.options, call.console.listener());
}

Mazes mazes_from(const Invocation& call) {
  const Options& options = call.options;
  const bool has_files = !options.operands().empty();
  const std::array filters{filter_options()};
  for (const Option& option : has_files ? maze_options().options : file_options().options) {
    if (!options.is_given_directly(option.name) || find_option(filters, option.name) != nullptr)
      continue;
    if (has_files)
      options.fail(option.name, "it is for generated mazes, and cannot be used with an input file");
    options.fail(option.name, "it is for input files, and none is given");
  }
  if (has_files) return files_from(options, options.operands());
  const auto is_given = [&](const Option& option) { return options.has(option.name); };
  if (std::ranges::any_of(maze_options().options, is_given)) return recipe_from(call);
  throw UsageError(
      "no mazes are given: name a file, or generate some with options such as --size 12");
}

ProgramOptions programs_from(const Options& options) {
  ProgramOptions programs = programs_from(options, own_program());
  // Each thread has pipes to a child of each solver.
  if (programs.timeout || !programs.externals.empty()) Process::allow_many_open_files();
  return programs;
}

Context context_from(const Invocation& call, const std::string& advice) {
  const Options& options = call.options;
  const std::optional<unsigned> given = threads_from(options);
  const unsigned threads = given ? *given : usable_threads();
  call.process.allow_threads(threads);
  call.process.advise(advice);
  // A config may serve many commands and inputs, so what it sets in vain is passed over.
  const auto tell = [&call](Severity severity, const Diagnostic& text) {
    const bool has_no_effect = text.subject() != nullptr && text.subject()->has_no_effect;
    if (!has_no_effect || call.options.place_of(text).empty()) call.console.tell(severity, text);
  };
  return {.registry = &call.registry,
          .threads = threads,
          .memory = options.memory(),
          .stop = call.process.stop(),
          .on_progress =
              [&call](const Progress& progress) {
                if (progress.is_over) call.process.advise({});
                call.console.show_progress(progress);
              },
          .on_diagnostic = tell};
}

void report_dry_run(Console& console) {
  if (!console.has_told_errors())
    print("The options are in order. The output was not looked at, and nothing was written.\n");
}

void report_acceptance(Console& console, std::uint64_t mazes, std::uint64_t draws) {
  if (draws <= mazes || mazes == 0) return;
  const double rate = static_cast<double>(mazes) / static_cast<double>(draws);
  console.status(fmt::format("Acceptance rate {:.3g}%: {} from {}.", 100 * rate,
                             counted(mazes, "maze"), counted(draws, "draw")));
}

}  // namespace mazemill
