// `mazemill plot`: stored results, through the plotting program, to a report.
#include "cli/commands/stored_runs.hpp"
#include "cli/plotter.hpp"

namespace mazemill {
namespace {

void run_plot(const Invocation& call) {
  const Options& options = call.options;
  options.choice("format");  // refuses a wrong one before any work
  const Plotter plotter(options.text("script"));
  const auto draw = [&](const auto& folder) { plotter.draw(folder, options.text("format")); };
  const std::filesystem::path page =
      plot(stored_runs_from(options), {options.text("out"), options.has("force"), draw},
           report_context(call));
  call.console.status("Wrote " + page.string() + ", with its figures beside it.");
}

}  // namespace

Command plot_command() {
  return {
      .name = "plot",
      .operands = "RESULTS... [OPTIONS]",
      .summary = "draw figures of results, and a report.html that holds them all",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .groups = {plotting_options()},
      .examples = {"mazemill plot caves", "mazemill plot before after --out change --format svg"},
      .run = run_plot};
}

}  // namespace mazemill
