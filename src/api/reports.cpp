// Opens stored results, and turns their report into text or into a folder of figures.
#include "api/reports.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/call.hpp"
#include "io/unicode.hpp"
#include "report/findings.hpp"
#include "report/plot_data.hpp"
#include "report/program_findings.hpp"
#include "store/report_folder.hpp"
#include "store/staged_output.hpp"
#include "store/stored_run.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

std::vector<StoredRun> runs_of(const ReportOptions& options) {
  if (options.results.empty()) throw UsageError("no results are named");
  require_known_encoding(options.encoding);
  std::vector<StoredRun> runs;
  runs.reserve(options.results.size());
  for (const std::string& path : options.results)
    runs.push_back(StoredRun::at(path, options.encoding));
  for (std::size_t i = 0; i < options.names.size(); ++i) runs.at(i).name = options.names[i];
  return runs;
}

// Canonical if the solver is known here. The results may be of one that is not.
std::string baseline_of(const ReportOptions& options, const Registry& registry) {
  try {
    return registry.solver(options.baseline).text;
  } catch (const UsageError&) {
    return options.baseline;
  }
}

Report report_on(const std::vector<StoredRun>& runs, const ReportOptions& options,
                 const Context& context, RowSample* sample = nullptr) {
  Messages messages(context.on_message);
  return compare_runs(runs, baseline_of(options, registry_of(context)), messages,
                      [&](std::size_t run, std::span<const Row> rows) {
                        throw_if_stopped(context.stop);
                        if (sample != nullptr) sample->observe(run, rows);
                      });
}

std::vector<std::string> findings_in(const Report& report, const ReportOptions& options,
                                     const Context& context) {
  std::vector<std::string> findings = findings_of(report, registry_of(context));
  std::ranges::transform(findings, findings.begin(), options.spell);
  return findings;
}

}  // namespace

std::string compare(const ReportOptions& options, ReportFormat format, const Context& context) {
  const Report report = report_on(runs_of(options), options, context);
  if (format == ReportFormat::csv) return summary_csv(report);
  const bool is_markdown = format == ReportFormat::markdown;
  std::string text;
  for (const Table& table :
       {summary_table(report), program_table(report), generation_table(report)}) {
    if (!table.sections.empty())
      text += (is_markdown ? table.as_markdown() : table.as_text()) + '\n';
  }
  for (const std::string& finding : findings_in(report, options, context))
    text += "- " + (is_markdown ? escape_markdown(finding) + '\n' : wrapped(finding, 2, 2));
  return text;
}

fs::path plot(const ReportOptions& options, const PlotOptions& plotting, const Context& context) {
  const std::vector<StoredRun> runs = runs_of(options);
  const fs::path beside =
      runs.back().csv.parent_path() / (runs.size() > 1 ? "comparison" : "report");
  const fs::path out = plotting.out.empty() ? beside : fs::path(plotting.out);
  StagedOutput output(out, plotting.force, context.stop, report_files_in);

  RowSample sample;
  const Report report = report_on(runs, options, context, &sample);
  Json records;
  for (const StoredRun& run : runs)
    records.push_back({{"name", run.name}, {"record", run.record.json()}});
  output.publish([&] {
    write_plot_data(output.stage() / "data", records, report, findings_in(report, options, context),
                    sample, registry_of(context));
    plotting.draw(output.stage());
    list_report_files(output.stage());
  });
  return out / "report.html";
}

}  // namespace mazemill
