// The columns of summary.csv. Those that a release had keep their places, and others come after.
#include "report/summary_csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "io/csv_writer.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

void write_figure(bool is_known, double number, CsvWriter& csv) {
  is_known ? csv.number(std::round(number * 1e6) / 1e6) : csv.blank();
}

void write_mean(const auto& values, CsvWriter& csv) {
  write_figure(values.count() > 0, values.count() > 0 ? values.mean() : 0, csv);
}

// A mean of small costs keeps its digits.
void write_mean_cost(const Moments& costs, CsvWriter& csv) {
  costs.count() > 0 && costs.mean() < 1 ? void(csv.number(costs.mean())) : write_mean(costs, csv);
}

void write_distribution(const Distribution& values, CsvWriter& csv) {
  write_mean(values, csv);
  for (const double share : {0.5, 0.95})
    write_figure(values.count() > 0, values.count() > 0 ? values.quantile(share) : 0, csv);
  values.count() > 0 ? csv.number(values.max()) : csv.blank();
}

void write_speedup(const std::optional<Ratio>& speedup, CsvWriter& csv) {
  const Ratio ratio = speedup.value_or(Ratio());
  write_figure(speedup.has_value(), ratio.value, csv);
  const auto [low, high] = ratio.interval.value_or(Interval{});
  for (const double end : {low, high}) write_figure(ratio.interval.has_value(), end, csv);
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

class SummaryWriter {
 public:
  explicit SummaryWriter(const Report& report) : report_(report) {
    for (const RunReport& run : report) {
      has_costs_ |= std::ranges::any_of(run.groups, &GroupStatistics::has_costs);
      has_rules_ |= !std::ranges::all_of(run.groups, &Movement::has_default_rules,
                                         &GroupStatistics::movement);
      has_no_paths_ |= std::ranges::any_of(run.groups, &GroupStatistics::without_path);
    }
  }

  void write_header(CsvWriter& csv) const {
    const auto figures_of = [](std::string_view measure) {
      return fmt::format("{0}_mean,{0}_median,{0}_p95,{0}_max", measure);
    };
    csv.raw("run,source,generator,kind,width,height,moves,solver,queries,solved");
    for (const std::string_view measure : {"path_length", "expanded", "time_ns"})
      csv.raw(figures_of(measure));
    csv.raw("stretch,speedup,speedup_low,speedup_high");
    if (report_.size() > 1) csv.raw("against_run,against_solver,paired,changed_paths");
    csv.raw(figures_of("peak_frontier")).raw("stretch_max,failed");
    of_generators_.write_headings("generator", csv);
    of_solvers_.write_headings("solver", csv);
    if (report_.size() > 1) csv.raw("cheaper,dearer,lost,gained,unpaired,expanded_ratio");
    if (has_costs_) csv.raw("path_cost_mean");
    if (has_rules_) csv.raw(rule_columns);
    if (has_no_paths_)
      csv.raw(
          "no_path,no_path_expanded_mean,no_path_time_ns_median,no_path_speedup,no_path_speedup_"
          "low,no_path_speedup_high");
    for (const std::string& name : counts_) csv.raw(fmt::format("{}{}_mean", count_prefix, name));
    csv.end_row();
  }

  void write(const SummaryLine& line, const SummaryLine& without_path, CsvWriter& csv) const {
    const GroupStatistics& group = line.group;
    const SolverStatistics& solver = line.solver;
    csv.text(line.run.name).text(group.source).text(group.generator);
    csv.raw(group.kind ? name_of(*group.kind) : "");
    group.size ? csv.number(group.size->width).number(group.size->height) : csv.raw(",");
    csv.number(group.movement.count()).text(solver.solver);
    csv.number(solver.queries).number(solver.count(Status::solved));
    for (const Distribution* values : {&solver.path_length, &solver.expanded, &solver.time_ns})
      write_distribution(*values, csv);
    write_mean(solver.stretch, csv);
    write_speedup(line.speedup, csv);
    if (report_.size() > 1) {
      line.is_against_first_run() ? csv.text(report_.front().name).text(line.change->against)
                                  : csv.text(line.run.name).text(group.baseline);
      line.change != nullptr ? csv.number(line.change->paired).number(line.change->changed_paths)
                             : csv.raw(",");
    }
    write_distribution(solver.peak_frontier, csv);
    write_figure(solver.stretch.count() > 0, solver.worst_stretch, csv);
    csv.number(solver.failed());
    of_generators_.write(group.generator, csv);
    of_solvers_.write(solver.solver, csv);
    if (report_.size() > 1) write_change(line, csv);
    if (has_costs_) write_mean_cost(solver.path_cost, csv);
    if (has_rules_) write_rule_fields(group.movement, csv);
    if (has_no_paths_) {
      const Distribution& times = solver.no_path.time_ns;
      csv.number(solver.count(Status::unreachable));
      write_mean(solver.no_path.expanded, csv);
      write_figure(times.count() > 0, times.count() > 0 ? times.median() : 0, csv);
      write_speedup(without_path.speedup, csv);
    }
    for (const std::string& name : counts_)
      write_mean(solver.counts.contains(name) ? solver.counts.at(name) : Moments(), csv);
    csv.end_row();
  }

 private:
  // Where a later run has no line to count what it lacks, the first run's line counts it.
  void write_change(const SummaryLine& line, CsvWriter& csv) const {
    if (const Change* change = line.change) {
      const ByMeasure<PairedCounts>& counts = change->on[Ending::path].counts;
      csv.number(counts[Measure::cost].lower).number(counts[Measure::cost].higher);
      csv.number(change->lost).number(change->gained).number(change->added + change->missing);
      return write_figure(counts[Measure::work].gaps.count() > 0, counts[Measure::work].ratio(),
                          csv);
    }
    std::optional<std::uint64_t> unpaired;
    for (const RunReport& later : report_) {
      const auto found =
          later.absences.find({&line.group - line.run.groups.data(), line.solver.solver});
      if (found != later.absences.end() && !found->second.is_in_a_change)
        unpaired = found->second.queries;
    }
    csv.raw(",,,").number(unpaired).blank();
  }

  const Report& report_;
  ParameterColumns of_generators_{variants_in(report_, &RunReport::generators)};
  ParameterColumns of_solvers_{variants_in(report_, &RunReport::solvers)};
  std::set<std::string> counts_ = counts_in(report_);
  bool has_costs_ = false;
  bool has_rules_ = false;
  bool has_no_paths_ = false;
};

}  // namespace

std::set<std::string> counts_in(const Report& report) {
  std::set<std::string> names;
  for (const RunReport& run : report) {
    for (const GroupStatistics& group : run.groups) {
      for (const SolverStatistics& solver : group.solvers) {
        for (const auto& [name, values] : solver.counts) names.insert(name);
      }
    }
  }
  return names;
}

std::string summary_csv(const Report& report) {
  const SummaryWriter writer(report);
  std::string text;
  CsvWriter csv(text);
  writer.write_header(csv);
  for (const RunReport& run : report) {
    for (const GroupStatistics& group : run.groups) {
      const std::vector<SummaryLine> lines = lines_of(run, group);
      const std::vector<SummaryLine> without_path = lines_of(run, group, Ending::no_path);
      for (std::size_t i = 0; i < lines.size(); ++i) writer.write(lines[i], without_path[i], csv);
    }
  }
  return text;
}

}  // namespace mazemill
