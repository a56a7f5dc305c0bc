// `mazemill plot`: stored results, through the plotting program, to a report.
#include <filesystem>

#include "cli/commands/stored_runs.hpp"
#include "cli/plotter.hpp"
#include "cli/process.hpp"
#include "cli/shared_options.hpp"
#include "report/plot_data.hpp"
#include "store/report_folder.hpp"
#include "store/staged_output.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

void plot(const Invocation& call) {
  const Options& options = call.options;
  options.choice("format");
  const std::vector<StoredRun> runs = stored_runs_from(options);
  const Plotter plotter(options.text("script"));
  const char* default_name = runs.size() > 1 ? "comparison" : "report";
  const fs::path out = options.has("out") ? fs::path(options.text("out"))
                                          : runs.back().csv.parent_path() / default_name;
  StagedOutput output(out, options.has("force"), call.process.stop(), report_files_in);

  Messages messages(call.console.listener());
  RowSample sample;
  const Report report =
      compare_runs(runs, baseline_from(call), messages,
                   [&](std::size_t run, std::span<const Row> rows) { sample.observe(run, rows); });
  Json records;
  for (const StoredRun& run : runs)
    records.push_back({{"name", run.name}, {"record", run.record.json()}});
  output.publish([&] {
    write_plot_data(output.stage() / "data", records, report,
                    findings_with_flags(report, call.registry), sample, call.registry);
    plotter.draw(output.stage(), options.text("format"));
    list_report_files(output.stage());
  });
  call.console.status("Wrote " + (out / "report.html").string() + ", with its figures beside it.");
}

}  // namespace

Command plot_command() {
  return {
      .name = "plot",
      .operands = "RESULTS... [OPTIONS]",
      .summary = "draw figures of results, and a report.html that holds them all",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .groups = {{"Plotting",
                  {{"out", "DIR", "the folder to write (default: report/ beside the results)"},
                   {"format", "png|svg|pdf", "of the figures' own files", "png"},
                   baseline_option,
                   encoding_option,
                   {"script", "PATH", "your own copy of the plotting program"},
                   force_option}}},
      .examples = {"mazemill plot caves", "mazemill plot before after --out change --format svg"},
      .run = plot};
}

}  // namespace mazemill
