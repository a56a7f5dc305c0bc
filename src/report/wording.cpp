// Lists, ratios and places in words.
#include "report/wording.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <set>

#include "core/strings.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

// The names that the chosen groups have, if no other group has one of them.
std::optional<Sentences> names_of_only(const std::set<const GroupStatistics*>& chosen,
                                       const RunReport& run, auto name_of_group) {
  constexpr std::size_t most_names = 2;
  // Each of very many groups may have a finding, and they must not all look at every other.
  constexpr std::size_t most_groups_for_one_chosen = 1000;
  if (run.groups.size() > most_groups_for_one_chosen * chosen.size()) return std::nullopt;
  Sentences names;
  for (const GroupStatistics* group : chosen) {
    if (std::ranges::count(names, name_of_group(*group)) == 0)
      names.push_back(name_of_group(*group));
    if (names.size() > most_names || names.back().empty()) return std::nullopt;
  }
  const auto is_named = [&](const GroupStatistics& group) {
    return std::ranges::count(names, name_of_group(group)) > 0;
  };
  return std::ranges::count_if(run.groups, is_named) == std::ssize(chosen) ? std::optional(names)
                                                                           : std::nullopt;
}

}  // namespace

std::string listed(const Sentences& items, std::size_t most) {
  if (items.size() <= 1) return items.empty() ? "" : items.front();
  const bool is_cut = items.size() > most;
  const auto last = is_cut ? items.begin() + most - 1 : items.end() - 1;
  return fmt::format("{} and {}", fmt::join(items.begin(), last, ", "),
                     is_cut ? counted(items.end() - last, "other") : *last);
}

std::string phrase(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) {
    if (!text.empty() && !part.empty()) text += ' ';
    text += part;
  }
  return text;
}

std::string from_to(Interval range, std::string (*spell)(double)) {
  const std::string low = spell(range.low);
  return low == spell(range.high) ? low : low + " to " + spell(range.high);
}

std::string readable_factor(double factor) {
  if (factor >= 9.95) return with_commas(std::llround(factor));
  int decimals = factor < 1.2 ? 2 : 1;
  while (decimals < 6 && factor > 1 && factor - 1 < 0.5 * std::pow(10, -decimals)) ++decimals;
  return fmt::format("{:.{}f}", factor, decimals);
}

std::string readable_ratio(const Ratio& ratio) {
  const auto spell = [](double value) {
    int decimals = int{value < 100} + int{value < 10};
    for (double bound = 0.1; value < bound && decimals < 7; bound /= 10) ++decimals;
    return fmt::format("{:.{}f}", value, decimals);
  };
  if (!ratio.interval) return spell(ratio.value) + 'x';
  // A bound beyond this many times the value says nothing, and would widen the table.
  constexpr double widest_telling_interval = 1e4;
  const std::string high = ratio.interval->high < widest_telling_interval * ratio.value
                               ? spell(ratio.interval->high)
                               : "∞";
  return fmt::format("{}x ({}-{})", spell(ratio.value), spell(ratio.interval->low), high);
}

std::string readable_stretch(double stretch) {
  return fmt::format("{:.{}f}", stretch, stretch > unseen_stretch && stretch < 1.1 ? 3 : 2);
}

std::string percent(double share) {
  const double from_an_end = share < 1 ? std::min(share, 1 - share) : 0;
  int decimals = 0;
  while (decimals < 4 && from_an_end > 0 && 100 * from_an_end < std::pow(10, -decimals)) ++decimals;
  return fmt::format("{:.{}f}%", 100 * share, decimals);
}

std::string change_in(Measure measure, Interval ratios) {
  const bool is_more = ratios.high > 1;
  if (measure == Measure::time) {
    const Interval factors = is_more ? ratios : Interval{1 / ratios.high, 1 / ratios.low};
    return from_to(factors, readable_factor) + (is_more ? " times as slow" : " times as fast");
  }
  const Interval shares = is_more ? Interval{ratios.low - 1, ratios.high - 1}
                                  : Interval{1 - ratios.high, 1 - ratios.low};
  if (measure == Measure::cost)
    return phrase({"up to", percent(shares.high), is_more ? "dearer" : "cheaper"});
  return from_to(shares, percent) + (is_more ? " more" : " less");
}

std::string where_found(const Finding& finding, bool names_all) {
  const RunReport& run = *finding.run;
  std::set<const GroupStatistics*> chosen;
  for (const Grounds& grounds : finding.grounds) chosen.insert(grounds.group);
  const std::size_t all = run.groups.size();
  if (chosen.size() == all)
    return all == 1 || !names_all ? ""
           : all == 2             ? "in both groups"
                                  : fmt::format("in all {} groups", with_commas(all));
  const auto size_of = [](const GroupStatistics& group) {
    return group.size && !group.generator.empty() ? name_of(*group.size) : "";
  };
  if (const auto names = names_of_only(chosen, run, std::mem_fn(&GroupStatistics::family)))
    return "on " + listed(*names);
  if (const auto names = names_of_only(chosen, run, size_of)) return "at " + listed(*names);
  if (chosen.size() == 1) return "on " + (*chosen.begin())->title;
  return fmt::format("in {} of {} groups", with_commas(chosen.size()), with_commas(all));
}

std::string_view name_of(Measure measure) {
  return ByMeasure<std::string_view>{{"time", "work", "memory", "path cost"}}[measure];
}

std::string_view name_of(Judgement judgement) {
  constexpr std::array names{"baseline", "no pairs", "too few",        "near clock",  "round trip",
                             "check ns", "one pass", "too few solved", "not counted", "other units",
                             "unclear",  "machine",  "faster",         "slower"};
  return names[static_cast<std::size_t>(judgement)];
}

Diagnostic reason_for(Judgement doubt) {
  switch (doubt) {
    case Judgement::too_few: return "fewer than 10 queries were solved";
    case Judgement::near_clock: return "the times are too near the clock's resolution";
    case Judgement::mostly_round_trip: return "the times are mostly a program's round trips";
    case Judgement::wrong_unit: return "a program's own times seem not to be in nanoseconds";
    case Judgement::one_pass:
      return "one pass cannot tell a change from drift (use `repeat=5` in both runs)";
    case Judgement::partial: return "the hardest queries may be the ones left unsolved";
    case Judgement::no_counts: return "some answers give no count";
    case Judgement::other_units: return "tiles were counted in place of cells";
    default: return "no query was solved in both runs";
  }
}

}  // namespace mazemill
