// The rules for valid, optimal and exact, and the table of their counts.
#include "report/scoring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "maze/checker.hpp"
#include "maze/mask_path.hpp"
#include "maze/raster.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

Grade wrong(std::string reason) { return {.reason = std::move(reason)}; }

Grade valid_path(PathCost cost, bool exact, const AnswerKey& key) {
  Grade grade{true, cost == key.optimum, exact};
  if (!grade.optimal) {
    grade.reason = fmt::format("not shortest: it costs {:.9g} and the best {:.9g}", cost.value(),
                               key.optimum.value_or(PathCost{}).value());
  } else if (!exact) {
    grade.reason = "another path than the label";
  }
  return grade;
}

Grade no_path(const AnswerKey& key) {
  return key.optimum ? wrong("no path is given, but there is one") : Grade{true, true, true};
}

Grade grade_moves(const GivenAnswer& answer, const AnswerKey& key) {
  const bool starts_on_goal = key.optimum == PathCost{};
  if (answer.says_unreachable || (answer.moves.empty() && !starts_on_goal)) return no_path(key);
  if (answer.first_cell.value_or(key.query.start) != key.query.start)
    return wrong("the path does not begin at the start");
  const Verdict verdict = check_path(key.maze, key.query, key.moves, answer.moves);
  if (verdict.status != Status::solved) return wrong(verdict.fault);
  if (key.label_moves)
    return valid_path(verdict.cost, std::ranges::equal(answer.moves, *key.label_moves), key);

  // A walk with steps to and fro could cover the same tiles, but not in as few moves.
  Raster raster(key.maze, key.query);
  raster.draw_path(key.query.start, answer.moves);
  const auto tiles = static_cast<std::size_t>(std::ranges::count(key.label_mask, 1));
  const bool has_length =
      answer.moves.size() * (key.maze.kind() == Kind::walls ? 2 : 1) + 1 == tiles;
  return valid_path(verdict.cost, has_length && raster.path_mask(verdict.goal) == key.label_mask,
                    key);
}

// Maze-Hard's labels repeat the maze: 1 wall, 2 open, 3 start, 4 goal, and 5 for the path.
std::string read_labels(std::span<const double> labels, const Raster& raster,
                        std::vector<std::uint8_t>& mask) {
  const std::string expected = raster.spell("\2\1\3\4");
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const bool is_path = labels[i] == 5 && expected[i] != 1;
    if (!is_path && labels[i] != expected[i]) {
      return fmt::format("the tile {},{} is {}, but {} in the maze", i % raster.size().width,
                         i / raster.size().width, labels[i], int{expected[i]});
    }
    mask[i] = static_cast<std::uint8_t>(labels[i] >= 3);
  }
  return {};
}

Grade grade_tiles(std::span<const double> tiles, const AnswerKey& key) {
  if (key.moves == Moves::eight)
    throw UsageError("`moves`: a mask cannot show diagonals; give the answers as moves");
  const Raster raster(key.maze, key.query);
  if (tiles.size() != raster.tiles().size()) {
    return wrong(fmt::format("malformed: it has {} tiles and the maze {}", tiles.size(),
                             raster.tiles().size()));
  }
  if (!std::ranges::all_of(tiles,
                           [](double value) { return std::isfinite(value) && value >= 0; })) {
    return wrong("malformed: a value is negative or not a number");
  }
  std::vector<std::uint8_t> mask(tiles.size());
  const bool is_labels =
      std::ranges::any_of(tiles, [](double value) { return value > 1 && value != 255; });
  if (!is_labels) {
    std::ranges::transform(tiles, mask.begin(), [](double value) { return value >= 0.5; });
  } else if (std::string fault = read_labels(tiles, raster, mask); !fault.empty()) {
    return wrong(std::move(fault));
  }
  const auto marked = static_cast<std::uint64_t>(std::ranges::count(mask, 1));
  if (marked == 0 || (is_labels && !key.optimum && std::ranges::count(tiles, 5) == 0))
    return no_path(key);

  const bool exact = std::ranges::equal(mask, key.label_mask);
  MaskCheck check = check_mask(key.maze, key.query, mask);
  if (!check.fault.empty() && !(check.is_undecided && exact)) return wrong(std::move(check.fault));
  return valid_path({(marked - 1) / (key.maze.kind() == Kind::walls ? 2 : 1), 0}, exact, key);
}

}  // namespace

Grade grade(const GivenAnswer& answer, const AnswerKey& key) {
  if (!answer.fault.empty()) return wrong(answer.fault);
  return answer.tiles.empty() ? grade_moves(answer, key) : grade_tiles(answer.tiles, key);
}

void Scoreboard::Counts::operator+=(const Counts& more) {
  total += more.total;
  valid += more.valid;
  optimal += more.optimal;
  exact += more.exact;
}

void Scoreboard::add(const Grade& grade, std::optional<std::uint64_t> shortest_length) {
  const Counts one{1, std::uint64_t{grade.valid}, std::uint64_t{grade.optimal},
                   std::uint64_t{grade.exact}};
  all_ += one;
  if (!grade.valid && first_fault_.empty()) first_fault_ = grade.reason;
  (shortest_length ? by_length_[*shortest_length] : unreachable_) += one;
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
    const auto share = [&](std::uint64_t part) {
      return fmt::format("{} ({:5.1f}%)", with_commas(part),
                         100.0 * static_cast<double>(part) / static_cast<double>(counts.total));
    };
    section.rows.push_back({std::move(name), with_commas(counts.total), share(counts.valid),
                            share(counts.optimal), share(counts.exact)});
  };
  for (const auto& [first, last, counts] : bands()) {
    add_row(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last), counts);
  }
  if (unreachable_.total > 0) add_row("no path", unreachable_);
  add_row("all", all_);
  return {{{"shortest path", true}, {"mazes"}, {"valid"}, {"optimal"}, {"exact"}}, {section}};
}

ScoreTotals Scoreboard::totals() const {
  return {all_.total, all_.valid, all_.optimal, all_.exact, first_fault_, table().as_text()};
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
  return json;
}

}  // namespace mazemill
