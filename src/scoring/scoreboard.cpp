// Counts grades, and lays the counts out as a table and as JSON.
#include "scoring/scoreboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"

namespace mazemill {
namespace {

// The chance that k of n answers, taken at random, include a good one (Chen and others 2021).
double chance_of_one(std::uint64_t n, std::uint64_t good, std::uint64_t k) {
  if (good == 0 || k > n - good) return good == 0 ? 0 : 1;
  double of_none = 1;
  for (std::uint64_t i = 0; i < k; ++i)
    of_none *= static_cast<double>(n - good - i) / static_cast<double>(n - i);
  return 1 - of_none;
}

std::string with_share(std::uint64_t part, std::uint64_t whole) {
  return fmt::format("{} ({:5.1f}%)", with_commas(part),
                     100.0 * static_cast<double>(part) / static_cast<double>(whole));
}

bool is_usual_k(std::uint64_t k) {
  constexpr std::array<std::uint64_t, 8> round{3, 5, 10, 20, 50, 100, 500, 1000};
  return std::has_single_bit(k) || std::ranges::count(round, k) > 0;
}

}  // namespace

void Scoreboard::Counts::operator+=(const Counts& more) {
  total += more.total;
  valid += more.valid;
  optimal += more.optimal;
  exact += more.exact;
}

void Scoreboard::add(std::span<const Score> scores) {
  Counts counts;
  for (const Score& score : scores) {
    const auto& [valid, optimal, exact, reason] = score.grade;
    counts += {1, std::uint64_t{valid}, std::uint64_t{optimal}, std::uint64_t{exact}};
    if (!valid && first_fault_.empty()) first_fault_ = reason;
  }
  all_ += counts;
  const std::optional<std::uint64_t> length = scores.front().shortest_length;
  (length ? by_length_[*length] : unreachable_) += counts;
  ++queries_with_[counts];
}

std::pair<std::uint64_t, std::uint64_t> Scoreboard::samples() const {
  if (queries_with_.empty()) return {};
  return {queries_with_.begin()->first.total, queries_with_.rbegin()->first.total};
}

std::vector<PassAtK> Scoreboard::pass_at_k() const {
  std::vector<PassAtK> all;
  const std::uint64_t most = has_samples_ ? samples().second : 0;
  for (std::uint64_t k = 1; k <= most; ++k) {
    if (k < most && !is_usual_k(k)) continue;
    PassAtK sum{k};
    double all_queries = 0;
    for (const auto& [counts, queries] : queries_with_) {
      const auto weight = static_cast<double>(queries);
      sum.valid += weight * chance_of_one(counts.total, counts.valid, k);
      sum.optimal += weight * chance_of_one(counts.total, counts.optimal, k);
      sum.exact += weight * chance_of_one(counts.total, counts.exact, k);
      all_queries += weight;
    }
    all.push_back({k, sum.valid / all_queries, sum.optimal / all_queries, sum.exact / all_queries});
  }
  return all;
}

// About ten bands, of a round width.
std::vector<Scoreboard::Band> Scoreboard::bands() const {
  if (by_length_.empty()) return {};
  const std::uint64_t span = by_length_.rbegin()->first - by_length_.begin()->first;
  std::uint64_t width = 1;
  for (int step = 0; 10 * width <= span; ++step) width = step % 3 == 1 ? width * 5 / 2 : width * 2;
  std::vector<Band> found;
  for (const auto& [length, counts] : by_length_) {
    const std::uint64_t first = length - length % width;
    if (found.empty() || found.back().first != first)
      found.push_back({first, first + width - 1, {}});
    found.back().counts += counts;
  }
  return found;
}

Table Scoreboard::table() const {
  Table::Section section;
  const auto add_row = [&](std::string name, const Counts& counts) {
    const auto share = [&](std::uint64_t part) { return with_share(part, counts.total); };
    section.rows.push_back({std::move(name), with_commas(counts.total), share(counts.valid),
                            share(counts.optimal), share(counts.exact)});
  };
  for (const auto& [first, last, counts] : bands()) {
    add_row(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last), counts);
  }
  if (unreachable_.total > 0) add_row("no path", unreachable_);
  add_row("all", all_);
  return {{{"shortest path", true},
           {has_samples_ ? "answers" : "mazes"},
           {"valid"},
           {"optimal"},
           {"exact"}},
          {section}};
}

Table Scoreboard::pass_table() const {
  const auto share = [](double chance) { return fmt::format("{:.1f}%", 100 * chance); };
  Table::Section section;
  for (const auto& [k, valid, optimal, exact] : pass_at_k())
    section.rows.push_back({fmt::format("pass@{}", k), share(valid), share(optimal), share(exact)});
  return {{{"", true}, {"valid"}, {"optimal"}, {"exact"}}, {section}};
}

std::vector<std::pair<std::string, std::uint64_t>> Scoreboard::wrong_by_reason() const {
  std::vector<std::pair<std::string, std::uint64_t>> all;
  all.reserve(flaws_.size());
  for (const auto& [flaw, answers] : flaws_) all.emplace_back(name_of(flaw), answers);
  std::ranges::stable_sort(all, std::greater(), [](const auto& one) { return one.second; });
  return all;
}

Table Scoreboard::reason_table() const {
  Table::Section section;
  for (const auto& [reason, answers] : wrong_by_reason())
    section.rows.push_back({reason, with_share(answers, all_.total)});
  return {{{"not valid, by reason", true}, {"answers"}}, {section}};
}

ScoreTotals Scoreboard::totals() const {
  std::string text = table().as_text();
  if (has_samples_) text += '\n' + pass_table().as_text();
  if (has_wrong()) text += '\n' + reason_table().as_text();
  return {all_.total,   all_.valid, all_.optimal, all_.exact,
          first_fault_, text,       pass_at_k(),  wrong_by_reason()};
}

Json Scoreboard::json() const {
  const auto spell = [](Json json, const Counts& counts) {
    json.update({{"total", counts.total},
                 {"valid", counts.valid},
                 {"optimal", counts.optimal},
                 {"exact", counts.exact}});
    return json;
  };
  Json json = spell(Json::object(), all_);
  json["by_path_length"] = Json::array();
  for (const auto& [first, last, counts] : bands())
    json["by_path_length"].push_back(spell({{"from", first}, {"to", last}}, counts));
  json["unreachable"] = spell(Json::object(), unreachable_);
  json["wrong_by_reason"] = Json::object();
  for (const auto& [reason, answers] : wrong_by_reason()) json["wrong_by_reason"][reason] = answers;
  for (const auto& [k, valid, optimal, exact] : pass_at_k())
    json["pass_at_k"].push_back(
        {{"k", k}, {"valid", valid}, {"optimal", optimal}, {"exact", exact}});
  return json;
}

}  // namespace mazemill
