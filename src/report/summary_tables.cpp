// Spells each group's figures as CSV and as tables.
#include "report/summary_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "io/csv_writer.hpp"
#include "io/readable.hpp"
#include "maze/names.hpp"
#include "report/totals.hpp"
#include "report/wording.hpp"

namespace mazemill {
namespace {

double rounded(double number) { return std::round(number * 1e6) / 1e6; }

void write_distribution(const Distribution& values, CsvWriter& csv) {
  if (values.count() == 0) {
    csv.raw(",,,");
    return;
  }
  csv.number(rounded(values.mean())).number(rounded(values.median()));
  csv.number(rounded(values.quantile(0.95))).number(values.max());
}

void write_first_columns(const SummaryLine& line, CsvWriter& csv) {
  const GroupStatistics& group = line.group;
  const SolverStatistics& solver = line.solver;
  csv.text(line.run.name).text(group.source).text(group.generator);
  csv.raw(group.kind ? name_of(*group.kind) : "");
  group.size ? csv.number(group.size->width).number(group.size->height) : csv.raw(",");
  csv.number(static_cast<int>(group.moves)).text(solver.solver);
  csv.number(solver.queries).number(solver.count(Status::solved));
  for (const Distribution* values : {&solver.path_length, &solver.expanded, &solver.time_ns}) {
    write_distribution(*values, csv);
  }
  solver.stretch.count() > 0 ? csv.number(rounded(solver.stretch.mean())) : csv.blank();
  line.speedup ? csv.number(rounded(line.speedup->value)) : csv.blank();
  const std::optional<Interval> interval = line.speedup ? line.speedup->interval : std::nullopt;
  interval ? csv.number(rounded(interval->low)).number(rounded(interval->high)) : csv.raw(",");
}

// A column for each parameter that varies, among the generators or among the solvers.
class ParameterColumns {
 public:
  explicit ParameterColumns(Variants variants)
      : variants_(std::move(variants)), parameters_(varying_parameters(variants_)) {}

  void write_headings(std::string_view owner, CsvWriter& csv) const {
    for (const std::string& parameter : parameters_)
      csv.text(fmt::format("{}.{}", owner, parameter));
  }

  void write(const std::string& spec, CsvWriter& csv) const {
    for (const std::string& parameter : parameters_) {
      const std::string value = spec.empty() ? "" : variants_.at(spec).value(parameter);
      parse_number<double>(value) ? csv.raw(value) : csv.text(value);
    }
  }

 private:
  Variants variants_;
  std::set<std::string> parameters_;
};

std::string mean_of(const Distribution& values) {
  return values.count() == 0 ? "-" : readable_number(values.mean());
}

std::string payback_of(const SummaryLine& line) {
  const SolverStatistics& baseline = *line.group.find(line.group.baseline);
  const std::optional<double> queries = payback(line.solver, baseline);
  if (!queries || &baseline == &line.solver) return {};
  if (std::isinf(*queries))
    return line.solver.prepare_ns.mean() > baseline.prepare_ns.mean() ? "never" : "";
  return counted(std::llround(std::max(*queries, 1.0)), "query", "queries");
}

// A cell that is empty in every row takes its column with it.
std::vector<std::string> summary_row(const SummaryLine& line, bool has_failures) {
  const SolverStatistics& solver = line.solver;
  const bool is_timed = solver.time_ns.count() > 0;
  const bool has_ratio = is_timed && line.speedup && line.judgement != Judgement::baseline;
  return {solver.label,
          with_commas(solver.count(Status::solved)),
          has_failures ? with_commas(solver.failed()) : "",
          mean_of(solver.path_length),
          solver.stretch.count() > 0 ? readable_stretch(solver.stretch.mean()) : "-",
          solver.worst_stretch > unseen_stretch ? readable_stretch(solver.worst_stretch) : "",
          mean_of(solver.expanded) + (line.counts_raster_tiles() ? " tiles" : ""),
          mean_of(solver.peak_frontier),
          is_timed ? readable_time(solver.time_ns.median()) : "-",
          solver.prepare_ns.count() > 0 ? readable_time(solver.prepare_ns.mean()) : "",
          payback_of(line),
          has_ratio ? readable_ratio(*line.speedup) : "-",
          std::string(is_timed ? name_of(line.judgement) : "")};
}

bool has_failures(const RunReport& run) {
  return std::ranges::any_of(run.groups, [](const GroupStatistics& group) {
    return std::ranges::any_of(group.solvers, &SolverStatistics::failed);
  });
}

}  // namespace

std::string summary_csv(const Report& report) {
  const ParameterColumns of_generators(variants_in(report, &RunReport::generators));
  const ParameterColumns of_solvers(variants_in(report, &RunReport::solvers));
  const auto figures_of = [](std::string_view measure) {
    return fmt::format("{0}_mean,{0}_median,{0}_p95,{0}_max", measure);
  };
  std::string text;
  CsvWriter csv(text);
  csv.raw("run,source,generator,kind,width,height,moves,solver,queries,solved");
  for (const std::string_view measure : {"path_length", "expanded", "time_ns"})
    csv.raw(figures_of(measure));
  csv.raw("stretch,speedup,speedup_low,speedup_high");
  if (report.size() > 1) csv.raw("against_run,against_solver,paired,changed_paths");
  csv.raw(figures_of("peak_frontier")).raw("stretch_max,failed");
  of_generators.write_headings("generator", csv);
  of_solvers.write_headings("solver", csv);
  csv.end_row();

  for (const RunReport& run : report) {
    for (std::size_t group = 0; group < run.groups.size(); ++group) {
      for (const SummaryLine& line : lines_of(run, group)) {
        const SolverStatistics& solver = line.solver;
        write_first_columns(line, csv);
        if (line.change != nullptr) {
          csv.text(report.front().name).text(line.change->against);
          csv.number(line.change->paired).number(line.change->changed_paths);
        } else if (report.size() > 1) {
          csv.text(run.name).text(line.group.baseline).raw(",");
        }
        write_distribution(solver.peak_frontier, csv);
        solver.stretch.count() > 0 ? csv.number(rounded(solver.worst_stretch)) : csv.blank();
        csv.number(solver.failed());
        of_generators.write(line.group.generator, csv);
        of_solvers.write(solver.solver, csv);
        csv.end_row();
      }
    }
  }
  return text;
}

Table summary_table(const Report& report) {
  Table table{{{"solver", true},
               {"solved"},
               {"failed"},
               {"length"},
               {"stretch"},
               {"worst"},
               {"expanded"},
               {"frontier"},
               {"median"},
               {"prepare"},
               {"pays after"},
               {"speed-up (95%)", true},
               {"verdict", true}}};
  const bool with_failed = std::ranges::any_of(report, has_failures);
  for (const RunReport& run : report) {
    for (std::size_t index = 0; index < run.groups.size(); ++index) {
      const GroupStatistics& group = run.groups[index];
      Table::Section section{fmt::format("{}{}, {}", run.prefix(), group.title(),
                                         group.has_shared_maps
                                             ? counted(group.queries, "query", "queries")
                                             : counted(group.queries, "maze"))};
      bool has_changes = false;
      for (const SummaryLine& line : lines_of(run, index)) {
        section.rows.push_back(summary_row(line, with_failed));
        has_changes |= line.change != nullptr;
      }
      if (has_changes) section.title += ", against " + report.front().name;
      table.sections.push_back(std::move(section));
    }
  }
  table.drop_blank_columns();
  return table;
}

Table generation_table(const Report& report) {
  Table::Section section;
  for (const RunReport& run : report) {
    for (const GroupStatistics& group : run.groups) {
      if (group.generate_ns.count() == 0 || !group.size) continue;
      const double median = group.generate_ns.median();
      section.rows.push_back({run.prefix() + group.generator, name_of(*group.size),
                              readable_time(median),
                              readable_number(median / static_cast<double>(group.size->cells()))});
    }
  }
  Table table{{{"generator", true}, {"size"}, {"median time"}, {"ns a cell"}}};
  if (!section.rows.empty()) table.sections.push_back(std::move(section));
  return table;
}

}  // namespace mazemill
