// Phrases that the tables and the sentences share.
#pragma once

#include <string>
#include <vector>

#include "report/findings.hpp"

namespace mazemill {

using Sentences = std::vector<std::string>;

/// "a, b and c"; past the most, "a, b and 3 others".
std::string listed(const Sentences& items, std::size_t most = ~std::size_t{0});
/// The phrases that are not empty, with spaces between.
std::string phrase(std::initializer_list<std::string_view> parts);
/// "1.2 to 3.4", or one number if both are spelt alike.
std::string from_to(Interval range, std::string (*spell)(double));

/// "2.4", as in "2.4 times".
std::string readable_factor(double factor);
/// "1.52x (1.49-1.55)"
std::string readable_ratio(const Ratio& ratio);
std::string readable_stretch(double stretch);
/// "42%", with decimals where it would round to none or to all.
std::string percent(double share);
/// Of figures now over those before: "2.0 times as slow", "72% less", "up to 9% dearer".
std::string change_in(Measure measure, Interval ratios);

/// "on kruskal and prim", "at 16x16" or "in 9 of 15 groups"; empty if the run has one group.
/// Unless it `names_all`, it is also empty for a finding in every group.
std::string where_found(const Finding& finding, bool names_all = true);

std::string_view name_of(Measure measure);
std::string_view name_of(Judgement judgement);
/// What follows "since".
Diagnostic reason_for(Judgement doubt);

}  // namespace mazemill
