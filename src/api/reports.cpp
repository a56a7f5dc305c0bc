// Opens stored results, and turns their report into text or into a folder of figures.
#include "api/reports.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/call.hpp"
#include "api/examples.hpp"
#include "core/strings.hpp"
#include "io/output_file.hpp"
#include "io/unicode.hpp"
#include "report/conclusions.hpp"
#include "report/findings.hpp"
#include "report/plot_data.hpp"
#include "report/program_findings.hpp"
#include "report/summary_tables.hpp"
#include "report/totals.hpp"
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
                 const Context& context, const QueryObserver& observe = {}) {
  Messages messages(listener_of(context));
  const Registry& registry = registry_of(context);
  return compare_runs(runs, baseline_of(options, registry), registry, messages,
                      [&](std::size_t run, std::span<const Row> rows) {
                        throw_if_stopped(context.stop);
                        if (observe) observe(run, rows);
                      });
}

bool lacks_passes(const Report& report) {
  for (const RunReport& run : report) {
    for (std::size_t group = 0; group < run.groups.size(); ++group) {
      if (std::ranges::count(lines_of(run, group), Judgement::one_pass, &SummaryLine::judgement) >
          0)
        return true;
    }
  }
  return false;
}

Sentences conclusions_with_advice(const Report& report, const ReportOptions& options) {
  Sentences said = conclusions_of(report);
  if (lacks_passes(report))
    said.push_back(options.spell("To tell a change from drift, use `repeat=5` in both runs."));
  return said;
}

std::string as_list(const Sentences& sentences, ReportFormat format) {
  std::string text;
  for (const std::string& sentence : sentences) {
    text += format == ReportFormat::latex      ? "% " + sentence + '\n'
            : format == ReportFormat::markdown ? "- " + escape_markdown(sentence) + '\n'
                                               : "- " + wrapped(sentence, 2, 2);
  }
  return text;
}

}  // namespace

std::string compare(const ReportOptions& options, const CompareOptions& comparing,
                    const Context& context) {
  const auto [format, is_brief] = comparing;
  if (is_brief && format == ReportFormat::csv)
    throw UsageError("`brief`: the CSV always has a line for each group; give another `format`");
  const Report report = report_on(runs_of(options), options, context);
  if (format == ReportFormat::csv) return summary_csv(report);
  std::string text = as_list(conclusions_with_advice(report, options), format);
  if (format == ReportFormat::latex)
    return text + (is_brief ? totals_table(report, true) : summary_table(report)).as_latex();

  std::vector tables{totals_table(report, is_brief)};
  if (!is_brief)
    tables.insert(tables.end(),
                  {summary_table(report), program_table(report), generation_table(report)});
  for (const Table& table : tables) {
    if (!table.sections.empty())
      text += '\n' + (format == ReportFormat::markdown ? table.as_markdown() : table.as_text());
  }
  return is_brief ? text : text + '\n' + as_list(findings_of(report).in_one_list(), format);
}

fs::path plot(const ReportOptions& options, const PlotOptions& plotting, const Context& context) {
  const std::vector<StoredRun> runs = runs_of(options);
  const fs::path beside = runs.back().csv.parent_path() /
                          (runs.size() > 1 ? report_of_several_runs : report_of_one_run);
  const fs::path out = plotting.out.empty() ? beside : fs::path(plotting.out);
  StagedOutput output(out, plotting.force, context.stop, report_files_in);

  RowSample sample;
  Examples examples;
  const Report report =
      report_on(runs, options, context, [&](std::size_t run, std::span<const Row> rows) {
        sample.observe(run, rows);
        if (run + 1 == runs.size()) examples.observe(rows);
      });
  Json more{{"known_solvers", names_of(registry_of(context).solvers())}};
  for (const StoredRun& run : runs)
    more["runs"].push_back({{"name", run.name}, {"record", run.record.json()}});
  output.publish([&] {
    const fs::path data = output.stage() / "data";
    make_folder(data);
    more["examples"] = examples.draw(data, runs.back().record, report.back(), context);
    write_plot_data(data, report, conclusions_with_advice(report, options), findings_of(report),
                    sample, more);
    plotting.draw(output.stage());
    list_report_files(output.stage());
  });
  return out / "report.html";
}

}  // namespace mazemill
