// The words for each kind of finding.
#include "report/clauses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_named = 8;  // past that, the tables name the rest

class Wording {
 public:
  Wording(const Finding& finding, const Report& report, Spell spell, std::string runs)
      : finding_(finding),
        first_(report.front()),
        spell_(std::move(spell)),
        run_(std::move(runs)) {}

  Clause as_remark() {
    where_.clear();
    queries_.clear();
    return finding_.kind == Finding::off_reference ? off_reference() : clause();
  }

  Clause clause() const {
    switch (finding_.kind) {
      case Finding::timed_out: return did("timed out on");
      case Finding::crashed: return did("crashed on");
      case Finding::invalid: return did("gave an invalid answer to");
      case Finding::gave_up: return gave_up();
      case Finding::lost: return did("no longer answers", "no longer answers");
      case Finding::gained: return did("newly solves", "newly solves");
      case Finding::rerouted: return did("takes another path of the same cost on");
      case Finding::missing_solver:
        return said({who_, is_, "missing from", run_}, {who_, "from", run_});
      case Finding::new_solver: return new_solver();
      case Finding::missing_queries: return unpaired(first_.label, run_);
      case Finding::new_queries: return unpaired(run_, first_.label);
      case Finding::bad_query:
        return said(
            {counted(count_, "query", "queries"), "had an end that is blocked or outside", in_run_},
            {with_commas(count_), in_run_});
      case Finding::no_path: return no_path();
      case Finding::not_compared: return not_compared();
      case Finding::unsteady:
        return said({changed("seems").full + ", but its passes vary too much to tell"},
                    {changed().brief});
      case Finding::busy: return busy();
      case Finding::preparation: return preparation();
      case Finding::worse:
      case Finding::better: return changed();
      case Finding::machine:
        return said({"The change in the time of", who_, in_run_,
                     "is put down to the machine, which the built-in solvers gauge"});
      case Finding::same: return same();
      case Finding::off_reference: return count_ > 0 ? off_reference() : Clause();
      case Finding::swept_solver: return swept_solver();
      case Finding::path_share: return path_share();
      case Finding::lead: return lead();
      case Finding::growth:
        return said({"Median time grows as cells^k, where k is",
                     from_to(finding_.range(), [](double k) { return fmt::format("{:.2f}", k); })});
      case Finding::stretch:
        return said({"At worst, a path of", who_, where_, "costs",
                     readable_factor(finding_.range().high), "times as much as the best"});
      case Finding::shortest: return shortest();
      default: return {};
    }
  }

 private:
  using Parts = std::initializer_list<std::string_view>;
  static Clause said(Parts full, Parts brief = {}) { return {phrase(full), phrase(brief)}; }

  Clause did(std::string_view what, std::string_view again = "on") const {
    return said({who_, what, share_, queries_, where_, in_run_},
                {who_, again, with_commas(count_), where_, in_run_});
  }

  Clause new_solver() const {
    std::string text = phrase({who_, is_, "new", in_run_});
    for (const auto& [place, change] : finding_.run->changes) {
      if (!change.against.empty() && change.against != place.second)
        return {fmt::format("{}, in place of {}", text, change.against), text};
    }
    return said({text}, {who_, in_run_});
  }

  Clause unpaired(const std::string& own, const std::string& other) const {
    const std::size_t solvers = finding_.subjects().size();
    Sentences groups;
    bool is_of_all_solvers = true;
    for (const Grounds& one : finding_.grounds) {
      if (groups.empty() || groups.back() != one.group->title) groups.push_back(one.group->title);
      is_of_all_solvers &= one.group->solvers.size() == solvers;
    }
    const auto [least, most] = finding_.counts_by_solver();
    const std::string text =
        phrase({from_to({least, most}, readable_number), most > 1 ? "queries of" : "query of", own,
                is_of_all_solvers ? "" : "for " + who_, "on", listed(groups, most_named)});
    return said({text, most > 1 ? "have" : "has", "no partner in", other},
                {text, "none in", other});
  }

  Clause gave_up() const {
    if (finding_.sum(&Grounds::aside) < static_cast<double>(count_)) return did("gave up on");
    return said({phrase({who_, "gave up on", share_, queries_, where_, in_run_}) +
                 ", but only where there is no path"},
                {who_, "on", with_commas(count_), "with no path", in_run_});
  }

  // Between runs, those are compared like any others.
  Clause no_path() const {
    if (queries_.empty()) return said({share_, "had no path"});
    std::uint64_t all = 0;
    for (const GroupStatistics& group : finding_.run->groups) all += group.queries;
    return run_.empty() ? said({with_commas(count_), "of", with_commas(all),
                                "queries had no path, and are counted apart"})
                        : Clause();
  }

  // Most doubts hold for several measures, and are told once, for time.
  Clause not_compared() const {
    const bool is_of_counts =
        finding_.doubt == Judgement::other_units || finding_.doubt == Judgement::no_counts;
    if (finding_.ending == Ending::no_path ||
        finding_.measure != (is_of_counts ? Measure::work : Measure::time))
      return {};
    const bool is_of_all =
        who_.empty() ||
        (finding_.subjects().size() == finding_.run->solvers.size() && !run_.empty());

    const std::string place = phrase({is_of_all ? "" : "for " + who_, where_, in_run_});
    const std::string since = fmt::format("Since {},", spell_(reason_for(finding_.doubt)));
    if (finding_.doubt == Judgement::partial && !who_.empty())
      return said({since, who_, "cannot lead", where_});
    return said({since, is_of_counts ? "work" : "time", "is not compared", place}, {place});
  }

  Clause busy() const {
    const std::string share = percent(finding_.range().high);
    return said({"The machine was busy, and solvers waited for a core for", share,
                 "of their wall time", in_run_},
                {share, in_run_});
  }

  Clause preparation() const {
    if (finding_.solvers.empty())
      return {"The times leave out preparing each map, which only the run's run.json tells"};
    const std::string text =
        phrase({who_, "first prepares a map for", from_to(finding_.range(), readable_time)});
    if (std::ranges::any_of(finding_.grounds,
                            [](const Grounds& one) { return std::isnan(one.aside); }))
      return {text};
    const auto [least, most] = finding_.range(&Grounds::aside);
    const std::string& rival = finding_.grounds.front().solver;
    if (std::isinf(most))
      return said({text + ", which", std::isinf(least) ? "never pays" : "does not always pay",
                   "against", rival});
    return said({text + ", which pays against", rival, "after",
                 from_to({std::max(least, 1.0), std::max(most, 1.0)}, readable_number),
                 most > 1 ? "queries" : "query"});
  }

  Clause changed(std::string_view is = "is") const {
    const std::string amount = change_in(finding_.measure, finding_.range());
    const std::string when =
        phrase({finding_.ending == Ending::no_path ? "where there is no path" : where_, in_run_});
    switch (finding_.measure) {
      case Measure::time: return said({who_, is, amount, when}, {who_, amount, when});
      case Measure::work: return said({who_, "does", amount, "work", when}, {who_, amount, when});
      case Measure::cost:
        return said({who_,
                     finding_.kind == Finding::worse ? "finds a dearer path for"
                                                     : "finds a cheaper path for",
                     share_, queries_, when},
                    {who_, "for", with_commas(count_), when});
      default: return {};
    }
  }

  // It is said only of a whole run, in which no solver changed in any group.
  Clause same() const {
    if (finding_.ending == Ending::no_path) return {};
    const std::string pairs = counted(finding_.sum(&Grounds::pairs), "pair");
    if (finding_.measure == Measure::cost)
      return said({"No path's cost changed in", pairs, "of answers", in_run_}, {pairs, in_run_});
    if (finding_.measure != Measure::time) return {};

    const std::string text = phrase({"No change in time is clear", in_run_});
    if (finding_.range().high < notable_change) return {text, in_run_};
    return {fmt::format("{}, though the passes vary enough to hide one of {} times", text,
                        readable_factor(finding_.range().high)),
            in_run_};
  }

  Clause off_reference() const {
    const std::string text = phrase({share_, "for", who_, in_run_});
    return said({queries_.empty() ? "rows" : "Rows", "that differ from the reference cost:", text},
                {text});
  }

  Clause swept_solver() const {
    const Variant& low = finding_.run->solvers.at(finding_.solvers.front());
    const Variant& high = finding_.run->solvers.at(finding_.solvers.back());
    const auto [fastest, slowest] = finding_.range();
    std::string time = "gets " + change_in(Measure::time, {fastest, slowest});
    if (fastest < 1 && slowest > 1) time = "gets faster in some groups and slower in others";
    const std::string text =
        phrase({"As", finding_.parameter, "goes from", low.value(finding_.parameter), "to",
                high.value(finding_.parameter) + ',', low.algorithm,
                count_ > 0 ? time : "takes much the same time"});
    const Interval cost = finding_.range(&Grounds::aside);
    return {cost.low == 1 && cost.high == 1
                ? text
                : text + ", and its mean path is " + change_in(Measure::cost, cost)};
  }

  Clause path_share() const {
    const Grounds& low = finding_.grounds.front();
    const Grounds& high = finding_.grounds.back();
    const auto share = [](const Grounds& one) {
      return percent(static_cast<double>(one.count) / static_cast<double>(one.pairs));
    };
    const std::string text = fmt::format(
        "As {} goes from {} to {}, the share of {} mazes with a path goes from {} to {}",
        finding_.parameter, low.value, high.value, name_of(low.group->size.value_or(Size{})),
        share(low), share(high));
    if (std::isnan(low.aside)) return {text};
    return {fmt::format("{}, and the curves of the two largest sizes cross at {}={:.3g}", text,
                        finding_.parameter, low.aside)};
  }

  Clause lead() const {
    if (finding_.measure != Measure::time) return {};
    const std::string who = listed(finding_.solvers, 3);
    const std::string_view job =
        finding_.ending == Ending::no_path ? "at finding that there is no path" : "";
    if (finding_.solvers.size() > 1)
      return said({who, "tie as the fastest", job, where_}, {who, "tie", where_});
    if (!where_.empty()) return said({who, "is the fastest", job, where_}, {who, where_});
    return said({who, "is", readable_factor(finding_.range().low), "times as fast as",
                 finding_.grounds.front().solver, job});
  }

  Clause shortest() const {
    const bool are_perfect = std::ranges::all_of(finding_.grounds, [&](const Grounds& one) {
      return !one.group->generator.empty() &&
             finding_.run->generators.at(one.group->generator).is_perfect;
    });
    return {are_perfect ? "All the paths are the same, since a perfect maze has only one"
                        : "Every path that was found is a shortest one"};
  }

  const Finding& finding_;
  const RunReport& first_;
  Spell spell_;
  std::string run_;
  std::string who_ = listed(finding_.subjects(), most_named);
  std::string is_ = finding_.subjects().size() > 1 ? "are" : "is";
  std::string in_run_ = run_.empty() ? "" : "in " + run_;
  std::string where_ =
      finding_.kind == Finding::missing_solver || finding_.kind == Finding::missing_queries
          ? ""
          : where_found(finding_, finding_.kind == Finding::lead);
  std::uint64_t count_ = finding_.sum(&Grounds::count);
  std::string share_ =
      fmt::format("{} of {}", with_commas(count_), with_commas(finding_.sum(&Grounds::pairs)));
  std::string queries_ = "queries";
};

}  // namespace

Clause clause_for(const Finding& finding, const Report& report, const Spell& spell,
                  const std::string& runs) {
  return Wording(finding, report, spell, runs).clause();
}

std::string remark_for(const Finding& finding, const Report& report) {
  return Wording(finding, report, &Diagnostic::text, "").as_remark().full;
}

}  // namespace mazemill
