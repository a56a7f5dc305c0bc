// Opens stored results, and turns their report into text or into a folder of figures.
#include "api/reports.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ranges>

#include "api/call.hpp"
#include "api/examples.hpp"
#include "core/say.hpp"
#include "core/strings.hpp"
#include "core/sweeps.hpp"
#include "io/output_file.hpp"
#include "io/unicode.hpp"
#include "report/opening.hpp"
#include "report/plot_data.hpp"
#include "report/program_table.hpp"
#include "report/sentences.hpp"
#include "report/summary_csv.hpp"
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

// As the results spell them. Those may be of a solver that is not known here, or of a user's own
// that has the name of ours and other parameters.
std::vector<std::string> specs_in(const std::string& text, const Registry& registry) {
  const auto canonical = [&](const Registry& known) {
    std::vector<std::string> specs = swept_solvers(known, text);
    for (std::string& spec : specs) spec = known.solver(spec).text;
    return specs;
  };
  try {
    return canonical(registry);
  } catch (const UsageError&) {
  }
  try {
    const Variant written = as_written(text);
    const auto parameters = std::views::keys(written.values);
    Registry own;
    own.add(solver_known_by_name(written.algorithm, {parameters.begin(), parameters.end()}));
    return canonical(own);
  } catch (const Error&) {
    return {text};
  }
}

SolversShown solvers_shown(const std::vector<StoredRun>& runs, const ReportOptions& options,
                           const Registry& registry) {
  SolversShown shown;
  if (!options.baseline.empty()) {
    const std::vector<std::string> specs = specs_in(options.baseline, registry);
    shown.baseline = specs.size() == 1 ? specs.front() : options.baseline;
  }
  if (std::ranges::count(options.solvers, "all") > 0) return shown;
  std::vector<std::string> ran;
  for (const StoredRun& run : runs)
    std::ranges::move(run.record.solvers(), std::back_inserter(ran));
  for (const std::string& text : options.solvers) {
    // A name that no run has as it stands means all of its sweep.
    std::vector<std::string> specs;
    std::ranges::copy_if(ran, std::back_inserter(specs), [&](const std::string& spec) {
      return as_written(spec).algorithm == text;
    });
    if (specs.empty() || std::ranges::count(specs, text) > 0) specs = specs_in(text, registry);
    shown.solvers.insert(specs.begin(), specs.end());
  }
  return shown;
}

Report report_on(const std::vector<StoredRun>& runs, const ReportOptions& options,
                 const Context& context, const QueryObserver& observe = {}) {
  Messages messages(listener_of(context));
  const Registry& registry = registry_of(context);
  return compare_runs(
      runs, solvers_shown(runs, options, registry), registry, messages,
      [&](std::size_t run, std::span<const Row> rows) {
        throw_if_stopped(context.stop);
        if (observe) observe(run, rows);
      },
      schedule_for(context, messages).threads);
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

std::string as_text(const Report& report, const Findings& findings, const Sentences& conclusions,
                    const CompareOptions& comparing) {
  const ReportFormat format = comparing.format;
  const bool is_brief = comparing.brief;
  if (format == ReportFormat::latex)
    return as_list(conclusions, format) +
           (is_brief ? totals_table(report, true) : summary_table(report)).as_latex();
  const auto laid_out = [&](const Table& table) {
    return format == ReportFormat::markdown ? table.as_markdown() : table.as_text();
  };
  const std::string opening = laid_out(opening_table(findings, report));
  std::vector parts{opening, as_list(conclusions, format)};
  std::vector tables{totals_table(report, is_brief)};
  if (!is_brief) {
    tables.insert(tables.end(), {sweep_table(report), summary_table(report),
                                 summary_table(report, Ending::no_path), program_table(report),
                                 generation_table(report)});
  }
  for (const Table& table : tables) {
    if (table.sections.empty()) continue;
    // A lone solver opens with its totals, which are not shown again.
    if (std::string text = laid_out(table); text != opening) parts.push_back(std::move(text));
  }
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, "\n"));
}

}  // namespace

Comparison compare(const ReportOptions& options, const CompareOptions& comparing,
                   const Context& context) {
  if (comparing.brief && comparing.format == ReportFormat::csv)
    throw UsageError("`brief`: the CSV always has a line for each group; give another `format`");
  if (!comparing.gate.is_empty() && options.results.size() == 1)
    throw UsageError("`fail-on`: it holds a later run against the first, so it needs two runs");
  const std::set<Measure>& gated = comparing.gate.measures;
  if (comparing.gate.tolerance && !gated.contains(Measure::time) && !gated.contains(Measure::work))
    Messages(listener_of(context)).no_effect("tolerance", "unless `fail-on` names time or work");
  if (const double share = comparing.gate.tolerance.value_or(0); share > 1)
    Messages(listener_of(context))
        .warn_once(say("`tolerance`: {} lets a solver take {} times as much; for {}%, give {}",
                       share, 1 + share, share, share / 100));
  const Report report = report_on(runs_of(options), options, context);
  const Findings findings = findings_of(report);
  Comparison comparison{
      comparing.format == ReportFormat::csv
          ? summary_csv(report)
          : as_text(report, findings, conclusions_of(findings, report, options.spell), comparing)};
  comparison.regressions = sentences_for(breaches_of(comparing.gate, findings), report);
  if (const Diagnostic doubt = doubt_on(comparing.gate, findings, report);
      !doubt.empty() && comparison.regressions.empty())
    comparison.doubt = "`fail-on`: " + doubt;
  return comparison;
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
  for (std::size_t i = 0; i < runs.size(); ++i)
    more["runs"].push_back(
        {{"name", runs[i].name}, {"label", report[i].label}, {"record", runs[i].record.json()}});
  output.publish([&] {
    const fs::path data = output.stage() / "data";
    make_folder(data);
    more["examples"] = examples.draw(data, runs.back().record, report.back(), context);
    const Findings findings = findings_of(report);
    write_plot_data(data, report, findings, conclusions_of(findings, report, options.spell), sample,
                    more);
    plotting.draw(output.stage());
    list_report_files(output.stage());
  });
  return out / "report.html";
}

}  // namespace mazemill
