// Reads each run's rows into a report, and warns of what is missing from them.
#include "store/stored_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "io/unicode.hpp"
#include "mazemill/error.hpp"
#include "report/run_pairing.hpp"
#include "report/summary.hpp"
#include "store/results_reader.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

using Names = std::set<std::string, std::less<>>;

void require_solver(std::string_view option, const std::string& solver, const Names& known) {
  if (solver.empty() || known.contains(solver)) return;
  throw UsageError(say("{}: the results have no solver '{}'; {}", NamedOption{std::string(option)},
                       solver, suggest(solver, {known.begin(), known.end()})));
}

// Passes on the rows of the solvers that are shown, and knows the others too.
class SolverFilter {
 public:
  explicit SolverFilter(const SolversShown& shown) : shown_(shown) {}

  /// Good until the next call.
  std::span<const Row> operator()(std::span<const Row> rows) {
    if (shown_.solvers.empty()) return rows;
    kept_.clear();
    for (const Row& row : rows) {
      if (!known_.contains(row.solver)) known_.emplace(row.solver);
      if (shown_.solvers.contains(row.solver)) kept_.push_back(row);
    }
    return kept_;
  }

  void require_some_in(const RunReport& run) const {
    if (!run.groups.empty()) return;
    if (run.name.empty()) require_solver("solver", *shown_.solvers.begin(), known_);
    throw UsageError(say("`solver`: {} has none of these solvers", run.name));
  }

  void require_all_in(const Report& report) {
    for (const auto& [solver, variant] : variants_in(report, &RunReport::solvers))
      known_.insert(solver);
    for (const std::string& solver : shown_.solvers) require_solver("solver", solver, known_);
    require_solver("baseline", shown_.baseline, known_);
    if (!shown_.solvers.empty() && !shown_.baseline.empty() &&
        !shown_.solvers.contains(shown_.baseline))
      throw UsageError(
          say("`baseline`: {} is not among those that `solver` names", shown_.baseline));
  }

 private:
  const SolversShown& shown_;
  Names known_;
  std::vector<Row> kept_;
};

void warn_of_gaps(const StoredRun& run, std::uint64_t rows, Messages& messages) {
  if (run.record.shard.count > 1)
    messages.warn_once(run.name + ": this is one shard of a run; 'merge' joins them");
  if (const std::string remark = run.record.remark_on_errors(run.name); !remark.empty())
    messages.warn_once(remark);
  if (run.record.rows.value_or(rows) != rows) {
    messages.warn_once(fmt::format("{}: the run wrote {} rows, but results.csv now has {}",
                                   run.name, *run.record.rows, rows));
  }
}

}  // namespace

StoredRun StoredRun::at(const std::string& path, const std::string& encoding) {
  std::error_code ignored;
  const bool is_folder = fs::is_directory(path, ignored);
  StoredRun run{path, is_folder ? fs::path(path) / "results.csv" : fs::path(path), encoding, {}};
  if (is_folder && !fs::exists(run.csv, ignored)) {
    throw Error(
        fmt::format("{}: there is no results.csv in this folder; give the one that 'run' or "
                    "'solve' wrote",
                    path));
  }
  const fs::path folder = run.csv.parent_path();
  if (run.csv.filename() == "results.csv" && fs::exists(folder / "run.json", ignored))
    run.record = RunRecord::read_leniently(folder);
  if (!run.record.complete) {
    throw Error(
        say("{}: the run is unfinished; finish it with the same command and `resume`", path));
  }
  return run;
}

Report compare_runs(const std::vector<StoredRun>& runs, const SolversShown& shown,
                    const Registry& registry, Messages& messages, const QueryObserver& observe,
                    unsigned threads) {
  Report report;
  RunIndex first_index;
  SolverFilter filter(shown);
  for (const StoredRun& run : runs) {
    Summary summary(shown.baseline, runs.size() == 1);
    RunIndex index(run.record.goals());
    std::uint64_t rows_read = 0;
    const auto visit = [&](std::span<const Row> rows) {
      rows_read += rows.size();
      const std::span<const Row> own = filter(rows);
      if (own.empty()) return;
      summary.add(own);
      observe(report.size(), own);
      // A built-in solver that is not shown still tells what the machine did.
      if (runs.size() > 1) index.add(rows);
    };
    const auto start_over = [&] {
      messages.note("order",
                    run.name + ": the rows have been reordered, so they are sorted in memory");
      summary = Summary(shown.baseline, runs.size() == 1);
      index = RunIndex(run.record.goals());
      rows_read = 0;
      observe(report.size(), {});
    };
    read_results(run.csv, visit, start_over, run.encoding, threads);

    std::string name = runs.size() > 1 ? printable(run.name) : "";
    if (std::ranges::count(report, name, &RunReport::name) > 0)
      name += fmt::format(" ({})", report.size() + 1);

    report.emplace_back(name, summary.finish(), run.record.facts(), registry);
    if (rows_read == 0) throw Error(fmt::format("{}: there are no rows", run.csv.string()));
    filter.require_some_in(report.back());
    warn_of_gaps(run, rows_read, messages);
    index.finish(report.back().groups);
    if (report.size() == 1) {
      first_index = std::move(index);
    } else {
      RunIndex::pair(first_index, report.front(), index, report.back(), registry);
    }
  }
  filter.require_all_in(report);
  label_all(report);
  return report;
}

}  // namespace mazemill
