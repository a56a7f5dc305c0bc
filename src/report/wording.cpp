// Lists, ratios and counts in words.
#include "report/wording.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "core/strings.hpp"

namespace mazemill {

std::string listed(const Sentences& items, std::size_t most) {
  if (items.size() == 1) return items.front();
  const bool is_cut = items.size() > most;
  const auto last = is_cut ? items.begin() + most - 1 : items.end() - 1;
  return fmt::format("{} and {}", fmt::join(items.begin(), last, ", "),
                     is_cut ? counted(items.end() - last, "other") : *last);
}

std::string with_failures(const std::string& solver, std::uint64_t failed) {
  return failed == 0 ? solver : fmt::format("{} [{} failed]", solver, with_commas(failed));
}

std::string times(double least, double most) {
  const auto spell = [](double ratio) {
    if (ratio >= 9.95) return with_commas(std::llround(ratio));
    return fmt::format("{:.{}f}", ratio, ratio < 1.005 && ratio > 1 ? 3 : ratio < 1.2 ? 2 : 1);
  };
  const std::string high = spell(most);
  return (spell(least) == high ? high : spell(least) + " to " + high) + " times";
}

std::string readable_ratio(const Ratio& ratio) {
  const auto spell = [](double value) {
    int decimals = int{value < 100} + int{value < 10};
    for (double bound = 0.1; value < bound && decimals < 7; bound /= 10) ++decimals;
    return fmt::format("{:.{}f}", value, decimals);
  };
  if (!ratio.interval) return spell(ratio.value) + 'x';
  const std::string high =
      ratio.interval->high < 1e4 * ratio.value ? spell(ratio.interval->high) : "∞";
  return fmt::format("{}x ({}-{})", spell(ratio.value), spell(ratio.interval->low), high);
}

std::string readable_stretch(double stretch) {
  return fmt::format("{:.{}f}", stretch, stretch > unseen_stretch && stretch < 1.1 ? 3 : 2);
}

std::string percent(double share) {
  const bool is_near_an_end = (share > 0 && share < 0.01) || (share > 0.99 && share < 1);
  return fmt::format("{:.{}f}%", 100 * share, int{is_near_an_end});
}

std::string in_groups(std::size_t count, std::size_t all) {
  if (count < all) return fmt::format("in {} of {} groups", with_commas(count), with_commas(all));
  if (all <= 2) return all == 2 ? "in both groups" : "";
  return fmt::format("in all {} groups", with_commas(all));
}

std::string_view reason_for_no_winner(Judgement judgement) {
  switch (judgement) {
    case Judgement::no_pairs: return "no maze was solved by both";
    case Judgement::too_few: return "there are too few mazes (10 are needed)";
    case Judgement::near_clock: return "the times are too near the clock's resolution";
    case Judgement::mostly_round_trip: return "the times are mostly a program's round trips";
    case Judgement::wrong_unit: return "a program's own times seem not to be in nanoseconds";
    case Judgement::one_pass: return "one pass cannot tell a change from drift ";
    default: return "the interval includes 1";
  }
}

std::string phrase(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) {
    if (!text.empty() && !part.empty()) text += ' ';
    text += part;
  }
  return text;
}

}  // namespace mazemill
