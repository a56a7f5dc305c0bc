// Phrases that the tables, the findings and the conclusions share.
#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"

namespace mazemill {

/// Each without its full stop, until it is handed out.
using Sentences = std::vector<std::string>;

/// "a, b and c"; past the most, "a, b and 3 others".
std::string listed(const Sentences& items, std::size_t most = ~std::size_t{0});
/// "mine [3 failed]", since a figure leaves out the queries that failed, which may be the hardest.
std::string with_failures(const std::string& solver, std::uint64_t failed);
/// "2.4 times", or "1.2 to 3.4 times" if they differ.
std::string times(double least, double most);
inline std::string times(double ratio) { return times(ratio, ratio); }
/// "1.52x (1.49-1.55)"
std::string readable_ratio(const Ratio& ratio);
std::string readable_stretch(double stretch);
/// "42%", with a decimal where it would round to none or to all.
std::string percent(double share);
/// "in 9 of 15 groups", "in all 15 groups"; empty if there is only one.
std::string in_groups(std::size_t count, std::size_t all);
std::string_view reason_for_no_winner(Judgement judgement);
/// The phrases that are not empty, with spaces between.
std::string phrase(std::initializer_list<std::string_view> parts);

}  // namespace mazemill
