// Spells and parses a program's lines.
#include "formats/protocol/replies.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/strings.hpp"
#include "maze/movement.hpp"
#include "maze/names.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::array<std::string_view, 2> form_names{"tiles", "sides"};

Words words_in(std::string_view line) { return words_of(line, " \t\r"); }

// What follows `key=`, if a word starts so.
std::optional<std::string_view> field(const Words& words, std::string_view key) {
  for (const std::string_view word : words) {
    if (word.starts_with(key) && word.substr(key.size()).starts_with('='))
      return word.substr(key.size() + 1);
  }
  return std::nullopt;
}

// Many languages print a time, or any number, as 850.0 or 1.2e6.
std::optional<double> number_in(const Words& words, std::string_view key) {
  const std::optional<std::string_view> text = field(words, key);
  if (!text) return std::nullopt;
  const double number = parse_number<double>(*text).value_or(-1);
  if (number < 0) throw Error(fmt::format("{}= must be a number from 0", key));
  return std::min(number, 0x1p62);
}

std::optional<std::uint64_t> count_in(const Words& words, std::string_view key) {
  const std::optional<double> number = number_in(words, key);
  return number ? std::optional<std::uint64_t>(std::llround(*number)) : std::nullopt;
}

std::vector<std::string> read_counts(std::string_view list) {
  constexpr std::size_t most_counts = 32;  // each is a column and a figure
  std::vector<std::string> names;
  for (const std::string_view name : words_of(list, ",")) {
    if (!is_plain_name(name))
      throw Error("counts= must be names of letters, digits, _ and -, with commas between");
    if (is_among(name, "path expanded frontier ns preempted") ||
        std::ranges::count(names, name) > 0)
      throw Error(fmt::format("counts= names {}, which is a field already", name));
    names.emplace_back(name);
    if (names.size() > most_counts)
      throw Error(fmt::format("counts= may name {} at most", most_counts));
  }
  return names;
}

void read_path(std::string_view letters, std::vector<Move>& path) {
  static constexpr auto move_of = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(move_letters.size());
    for (std::size_t move = 0; move < move_letters.size(); ++move) table[move_letters[move]] = move;
    return table;
  }();
  path.resize(letters.size());
  std::ranges::transform(letters, path.begin(),
                         [](unsigned char letter) { return static_cast<Move>(move_of[letter]); });
  if (std::ranges::count(path, static_cast<Move>(move_letters.size())) > 0)
    throw Error(fmt::format("path= must have only the moves {}", move_letters));
}

std::vector<Moves> read_moves(std::string_view list) {
  std::vector<Moves> moves;
  for (const std::string_view item : split(list, ',')) {
    if (item != "4" && item != "8") throw Error("moves= must be 4, 8 or 4,8");
    moves.push_back(item == "4" ? Moves::four : Moves::eight);
  }
  return moves;
}

std::vector<Diagonal> read_diagonals(std::string_view list) {
  std::vector<Diagonal> rules;
  for (const std::string_view name : words_of(list, ",")) {
    const std::optional<Diagonal> rule = enum_named<Diagonal>(name, diagonal_names);
    if (!rule)
      throw Error("diagonal= must name some of clear, cut and squeeze, with commas between");
    rules.push_back(*rule);
  }
  return rules;
}

}  // namespace

std::string greeting_line(const Greeting& greeting) {
  std::vector<int> moves(greeting.moves.size());
  std::ranges::transform(greeting.moves, moves.begin(),
                         [](Moves set) { return static_cast<int>(set); });
  std::string line =
      fmt::format("mazemill 1 {}{} moves={}{}", form_names[static_cast<std::size_t>(greeting.form)],
                  greeting.optimal ? " optimal" : "", fmt::join(moves, ","),
                  greeting.heeds_costs ? " costs" : "");
  for (const char* before = " diagonal="; const Diagonal rule : greeting.diagonals)
    line.append(std::exchange(before, ",")).append(name_of(rule));
  return line + '\n';
}

Greeting read_greeting(std::string_view line) {
  const Words words = words_in(line);
  const bool is_ours = words.size() >= 2 && words[0] == "mazemill";
  if (is_ours && words[1] != "1") throw Error("only version 1 of the protocol is known");
  const auto form =
      is_ours && words.size() >= 3 ? enum_named<Form>(words[2], form_names) : std::nullopt;
  if (!form) throw Error("a greeting such as 'mazemill 1 tiles' was due");
  const std::optional<std::string_view> diagonals = field(words, "diagonal");
  return {*form,
          std::ranges::count(words, "optimal") > 0,
          read_moves(field(words, "moves").value_or(diagonals ? "4,8" : "4")),
          read_counts(field(words, "counts").value_or("")),
          std::ranges::count(words, "costs") > 0,
          read_diagonals(diagonals.value_or("")),
          std::ranges::count(words, "visited") > 0};
}

std::string ready_line(std::uint64_t ns) { return fmt::format("ready ns={}\n", ns); }

Claims read_ready(std::string_view line) {
  const Words words = words_in(line);
  if (words.empty() || words[0] != "ready") throw Error("'ready' was due");
  return {.ns = count_in(words, "ns")};
}

std::string answer_line(const Answer& answer, std::uint64_t ns, std::uint64_t preempted_ns) {
  if (answer.status > Status::gave_up) throw Error("its status is not one that a solver may give");
  std::string line(name_of(answer.status));
  if (answer.status == Status::solved) {
    if (std::ranges::count_if(answer.path, [](Move move) { return move > Move::down_left; }) > 0)
      throw Error("its path holds something that is no move");
    line += " path=" + spell_path(answer.path);
  }
  line += fmt::format(" expanded={}", answer.expanded);
  if (answer.peak_frontier) line += fmt::format(" frontier={}", *answer.peak_frontier);
  if (preempted_ns > 0) line += fmt::format(" preempted={}", preempted_ns);
  line += fmt::format(" ns={}\n", ns);
  return line;
}

Claims read_answer(std::string_view line, Answer& answer, const std::vector<std::string>& counts) {
  const Words words = words_in(line);
  const auto status = words.empty() ? std::nullopt : enum_named<Status>(words[0], status_names);
  if (!status || *status > Status::gave_up)
    throw Error("'solved', 'unreachable' or 'gave-up' was due");
  answer.clear();
  answer.status = *status;
  if (*status == Status::solved) {
    const std::optional<std::string_view> path = field(words, "path");
    if (!path) throw Error("'solved' needs path=");
    read_path(*path, answer.path);
  }
  answer.peak_frontier = count_in(words, "frontier");
  Claims claims{count_in(words, "expanded"), count_in(words, "ns"), count_in(words, "preempted")};
  for (const std::string& name : counts) {
    if (const std::optional<double> value = number_in(words, name))
      claims.counts.push_back({name, *value});
  }
  return claims;
}

std::vector<Point> read_visited(std::string_view line) {
  std::vector<Point> points;
  const std::string_view list = field(words_in(line), "visited").value_or("");
  if (list.empty()) return points;
  for (const std::string_view item : split(list, ',')) {
    const auto pair = two_numbers<int>(item, ":");
    if (!pair) throw Error("visited= must be points such as 1:1,2:1, with no blanks");
    points.push_back({pair->first, pair->second});
  }
  return points;
}

}  // namespace mazemill
