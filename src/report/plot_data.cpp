// Writes the tables that figures are drawn from.
#include "report/plot_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "io/csv_writer.hpp"
#include "io/output_file.hpp"
#include "report/opening.hpp"
#include "report/program_table.hpp"
#include "report/summary.hpp"
#include "report/summary_csv.hpp"
#include "report/summary_tables.hpp"
#include "report/totals.hpp"

namespace mazemill {
namespace {

constexpr std::size_t sampled_queries = 4000;

void write_spread(const Distribution& values, CsvWriter& csv) {
  for (const double share : {0.05, 0.25, 0.5, 0.75, 0.95}) {
    values.count() > 0 ? csv.number(values.quantile(share)) : csv.blank();
  }
}

void write_plotted_line(const SummaryLine& line, const std::set<std::string>& counts,
                        CsvWriter& csv) {
  const GroupStatistics& group = line.group;
  const SolverStatistics& solver = line.solver;
  csv.text(line.run.label).text(group.title).text(group.family).text(group.generator);
  group.size ? csv.number(group.size->width).number(group.size->height).number(group.size->cells())
             : csv.raw(",,");
  csv.text(solver.solver).text(line.is_against_first_run() ? "" : group.baseline);

  const Interval solved = interval_of_share(solver.count(Status::solved), solver.queries);
  csv.number(solver.queries).number(group.without_path).number(solver.failed());
  csv.number(solver.count(Status::solved)).number(solved.low).number(solved.high);

  solver.stretch.count() > 0 ? csv.number(solver.stretch.mean()).number(solver.worst_stretch)
                             : csv.raw(",");
  line.speedup ? csv.number(line.speedup->value) : csv.blank();
  const std::optional<Interval> interval = line.speedup ? line.speedup->interval : std::nullopt;
  interval ? csv.number(interval->low).number(std::min(interval->high, 1e12)) : csv.raw(",");
  csv.raw(name_of(line.judgement)).number(int{line.counts_raster_tiles()});

  solver.time_ns.count() > 0 ? csv.number(solver.time_ns.mean()) : csv.blank();
  for (const Distribution* values : {&solver.time_ns, &solver.path_length, &solver.expanded,
                                     &solver.peak_frontier, &group.generate_ns})
    write_spread(*values, csv);
  for (const std::string& name : counts)
    solver.counts.contains(name) ? csv.number(solver.counts.at(name).mean()) : csv.blank();
  csv.end_row();
}

std::string groups_csv(const Report& report) {
  std::string text =
      "run,group,family,generator,width,height,cells,solver,baseline,"
      "queries,without_path,failed,solved,solved_low,solved_high,"
      "stretch,stretch_max,speedup,speedup_low,speedup_high,verdict,counts_tiles,time_ns_mean";
  for (const std::string_view measure :
       {"time_ns", "path_length", "expanded", "peak_frontier", "generate_ns"})
    text += fmt::format(",{0}_p5,{0}_p25,{0}_median,{0}_p75,{0}_p95", measure);
  const std::set<std::string> counts = counts_in(report);
  for (const std::string& name : counts) text += fmt::format(",{}{}", count_prefix, name);
  text += '\n';
  CsvWriter csv(text);
  for (const RunReport& run : report) {
    for (const GroupStatistics& group : run.groups) {
      for (const SummaryLine& line : lines_of(run, group)) write_plotted_line(line, counts, csv);
    }
  }
  return text;
}

std::string totals_csv(const Report& report) {
  std::string text = "run,solver,moves,solved,failed,time_ns_mean,stretch,stretch_max\n";
  CsvWriter csv(text);
  for (const RunReport& run : report) {
    for (const SolverTotal& total : totals_of(run)) {
      if (!total.time_ns) continue;
      csv.text(run.label)
          .text(total.solver)
          .number(total.movement.count())
          .number(total.solved)
          .number(total.failed);
      csv.number(total.time_ns).number(total.stretch).number(total.worst_stretch).end_row();
    }
  }
  return text;
}

Json variants_json(const Report& report, Variants RunReport::*owners) {
  Json json = Json::object();
  for (const auto& [spec, variant] : variants_in(report, owners))
    append_member(
        json, spec,
        {{"algorithm", variant.algorithm}, {"values", variant.values}, {"label", variant.label}});
  return json;
}

// Each parameter that was swept, with its value in each spec that has a twin with another.
Json sweeps_json(const Report& report, Variants RunReport::*owners) {
  Json json = Json::object();
  for (const Series& series : series_in(variants_in(report, owners))) {
    Json& values = json.emplace(series.parameter, Json::object()).first.value();
    for (const auto& [spec, value] : series.values) append_member(values, spec, value);
  }
  return json;
}

// The findings that the page's grids are coloured by, group by group.
Json outcomes_json(const Findings& findings) {
  static const std::map<Finding::Kind, std::string_view> kinds{
      {Finding::lead, "lead"},     {Finding::level, "level"},  {Finding::worse, "worse"},
      {Finding::better, "better"}, {Finding::same, "same"},    {Finding::machine, "machine"},
      {Finding::lost, "worse"},    {Finding::gained, "better"}};
  Json json = Json::array();
  for (const Finding& finding : findings) {
    if (!kinds.contains(finding.kind) || finding.ending != Ending::path) continue;
    for (const Grounds& one : finding.grounds) {
      const bool is_of_answers = finding.kind == Finding::lost || finding.kind == Finding::gained;
      const std::string amount =
          finding.solvers.empty() ? ""
          : is_of_answers
              ? with_commas(one.count) + (finding.kind == Finding::lost ? " lost" : " gained")
          : finding.kind == Finding::lead ? readable_factor(one.value) + "×"
                                          : change_in(finding.measure, {one.value, one.value});
      json.push_back({{"kind", kinds.at(finding.kind)},
                      {"run", finding.run->label},
                      {"measure", is_of_answers ? "answers" : name_of(finding.measure)},
                      {"group", one.group->title},
                      {"solvers", finding.solvers},
                      {"amount", amount}});
    }
  }
  return json;
}

Json table_json(const Table& table) {
  Json json{{"columns", Json::array()}, {"sections", Json::array()}, {"notes", table.notes}};
  for (const auto& [heading, is_text] : table.columns) {
    json["columns"].push_back({{"heading", heading}, {"is_text", is_text}});
  }
  for (const auto& [title, rows] : table.sections)
    json["sections"].push_back({{"title", title}, {"rows", rows}});
  return json;
}

}  // namespace

void RowSample::observe(std::size_t run, std::span<const Row> rows) {
  Reservoir& reservoir = runs_[run];
  if (rows.empty()) reservoir = {};
  if (rows.empty() || rows.front().repeat > 0) return;
  const std::uint64_t slot = ++reservoir.seen <= sampled_queries
                                 ? reservoir.seen - 1
                                 : reservoir.rng.next() % reservoir.seen;
  if (slot >= sampled_queries) return;
  if (slot == reservoir.queries.size()) reservoir.queries.emplace_back();
  reservoir.queries[slot] = KeptRows(rows);
}

std::string RowSample::csv(const Report& report) const {
  std::string text = "run,scenario,solver,path_cost,expanded,time_ns\n";
  CsvWriter csv(text);
  for (const auto& [run, reservoir] : runs_) {
    const std::vector<GroupStatistics>& groups = report[run].groups;
    const GroupFinder finder(groups);
    for (const KeptRows& query : reservoir.queries) {
      for (const Row& row : query.rows()) {
        if (row.status != Status::solved) continue;
        csv.text(report[run].label)
            .text(row.reference_cost ? groups[finder.position_of(row)].family : "");
        csv.text(row.solver)
            .number(row.path_cost)
            .number(row.expanded)
            .number(row.time_ns)
            .end_row();
      }
    }
  }
  return text;
}

void write_plot_data(const std::filesystem::path& folder, const Report& report,
                     const Findings& findings, const Sentences& conclusions,
                     const RowSample& sample, const Json& more) {
  Json json{{"conclusions", conclusions},
            {"outcomes", outcomes_json(findings)},
            {"opening", table_json(opening_table(findings, report))},
            {"sweep", table_json(sweep_table(report))},
            {"no_path", table_json(summary_table(report, Ending::no_path))},
            {"summary", table_json(summary_table(report))},
            {"totals", table_json(totals_table(report, true))},
            {"programs", table_json(program_table(report))},
            {"generation", table_json(generation_table(report))},
            {"variants",
             {{"generator", variants_json(report, &RunReport::generators)},
              {"solver", variants_json(report, &RunReport::solvers)}}},
            {"sweeps",
             {{"generator", sweeps_json(report, &RunReport::generators)},
              {"solver", sweeps_json(report, &RunReport::solvers)}}},
            {"few_mazes", fewest_pairs},
            {"unseen_stretch", unseen_stretch}};
  json.update(more);
  write_file(folder / "groups.csv", groups_csv(report));
  write_file(folder / "totals.csv", totals_csv(report));
  write_file(folder / "sample.csv", sample.csv(report));
  write_file(folder / "report.json", json_page(json));
}

}  // namespace mazemill
