// From the lines of results.csv to rows.
#pragma once

#include <fmt/ranges.h>

#include <array>
#include <map>

#include "core/strings.hpp"
#include "engine/machine.hpp"
#include "io/csv_reader.hpp"
#include "io/unicode.hpp"
#include "maze/movement.hpp"
#include "maze/names.hpp"
#include "report/row.hpp"

namespace mazemill {

class RowReader {
 public:
  RowReader(const std::string& path, const std::string& encoding)
      : csv_(std::make_shared<InputFile>(path, usable_memory()),
             {"source",       "generator", "kind",    "width",   "height",      "maze",
              "layout",       "query",     "start_x", "start_y", "goal_x",      "goal_y",
              "moves",        "repeat",    "solver",  "status",  "path_length", "path_cost",
              "optimal_cost", "expanded",  "time_ns"},
             encoding) {}
  /// Of lines that were taken from the other's table.
  RowReader(const RowReader& whole, std::string lines) : csv_(whole.csv_, std::move(lines)) {}

  CsvReader& table() { return csv_; }

  /// Replaces the rows with up to so many more. Their text is good until the next call.
  void read(std::vector<Row>& rows, std::size_t most) {
    texts_.clear();
    latest_ = {};
    rows.clear();
    while (rows.size() < most) {
      if (!next(rows.emplace_back())) return rows.pop_back();
    }
  }

 private:
  using Column = CsvReader::Column;
  using Texts = std::map<std::string, std::string, std::less<>>;  // printable, by their raw form

  bool next(Row& row) {
    do {
      if (!csv_.next_row()) return false;
    } while (csv_.raw(solver_) == "solver" && csv_.raw(status_) == "status");  // files were joined
    if (const std::string doubt = csv_.hidden_rows(maze_); !doubt.empty()) throw Error(doubt);
    if (csv_.is_overlong()) {
      csv_.fail(solver_,
                "the row has more fields than the header; are decimal commas left unquoted?");
    }
    row.source = kept_text(source_, latest_[0]);
    row.generator = kept_text(generator_, latest_[1]);
    row.solver = kept_text(solver_, latest_[2]);
    if (row.solver.empty()) csv_.fail(solver_, "the solver is missing");
    row.kind = named<Kind>(kind_, kind_names);
    row.size = {side(width_), side(height_)};
    row.maze = required(maze_);
    row.layout = layout();
    row.query = required(query_);
    row.start = {coordinate(start_x_), coordinate(start_y_)};
    row.goal = {coordinate(goal_x_), coordinate(goal_y_)};
    const std::uint64_t moves = required(moves_);
    if (moves != 4 && moves != 8) csv_.fail(moves_, "moves must be 4 or 8");
    row.set(movement_with(static_cast<Moves>(moves)));
    row.repeat = required(repeat_);
    read_outcome(row);
    return true;
  }

  // Most rows have the text of the one before, in all but the solver.
  std::string_view kept_text(Column column, const Texts::value_type*& latest) {
    const std::string_view raw = csv_.raw(column);
    if (latest == nullptr || latest->first != raw) {
      const auto found = texts_.find(raw);
      latest = &*(found != texts_.end() ? found
                                        : texts_.emplace(raw, printable(csv_.text(column))).first);
    }
    return latest->second;
  }

  std::vector<std::pair<Column, std::string>> find_counts() const {
    std::vector<std::pair<Column, std::string>> counts;
    for (Column column = 0; column < csv_.headings().size(); ++column) {
      const std::string_view heading = trim(csv_.headings()[column]);
      if (lower_case(heading).starts_with(count_prefix) &&
          is_plain_name(heading.substr(count_prefix.size())))
        counts.emplace_back(column, heading.substr(count_prefix.size()));
    }
    return counts;
  }

  Movement movement_with(Moves moves) const {
    const auto has = [&](std::optional<Column> column) {
      return column && !csv_.raw(*column).empty();
    };
    Movement movement(moves);
    if (has(cost_rule_)) movement.cost_rule = named<CostRule>(*cost_rule_, cost_rule_names);
    if (moves == Moves::four) return movement;
    if (has(diagonal_)) movement.diagonal = named<Diagonal>(*diagonal_, diagonal_names);
    if (!has(diagonal_cost_)) return movement;
    const auto length = as_diagonal_cost(csv_.decimal(*diagonal_cost_).value_or(0));
    if (!length) csv_.fail(*diagonal_cost_, "a diagonal costs from 1 to 2");
    movement.diagonal_cost = *length;
    return movement;
  }

  void read_outcome(Row& row) const {
    row.status = named<Status>(status_, status_names);
    read_number(optimal_cost_, row.optimal_cost);
    if (reference_cost_) read_number(*reference_cost_, row.reference_cost);
    if (generate_ns_) read_number(*generate_ns_, row.generate_ns);
    if (row.status > Status::unreachable) return;
    read_number(expanded_, row.expanded);
    if (peak_frontier_) read_number(*peak_frontier_, row.peak_frontier);
    row.time_ns = required(time_ns_);
    if (row.status != Status::solved) return;
    row.path_length = required(path_length_);
    std::optional<double> cost;
    read_number(path_cost_, cost);
    if (!cost) csv_.fail(path_cost_, "the value is missing");
    row.path_cost = *cost;

    for (const auto& [column, name] : counts_) {
      if (const std::optional<double> value = csv_.decimal(column))
        row.counts.push_back({name, *value});
    }
  }

  // It is set in place, since a returned optional is read back whole before its halves are stored.
  template <class Number>
  void read_number(Column column, std::optional<Number>& number) const {
    if (const std::uint64_t plain = csv_.digits(column); plain != CsvReader::not_digits) {
      number = static_cast<Number>(plain);
    } else if constexpr (std::is_integral_v<Number>) {
      number = csv_.whole(column);
    } else if (!csv_.raw(column).empty()) {
      number = csv_.decimal(column);
    }
  }

  std::uint64_t required(Column column) const {
    if (const std::uint64_t plain = csv_.digits(column); plain != CsvReader::not_digits)
      return plain;
    if (const auto value = csv_.whole(column)) return *value;
    csv_.fail(column, "the value is missing");
  }

  int side(Column column) const {
    const std::uint64_t value = required(column);
    if (value == 0 || value > Maze::max_side)
      csv_.fail(column, "no maze has a side of this length");
    return static_cast<int>(value);
  }

  // A bad query's ends may be negative.
  int coordinate(Column column) const {
    if (const std::uint64_t plain = csv_.digits(column); plain <= Maze::max_side)
      return static_cast<int>(plain);
    if (const auto value = parse_number<int>(csv_.raw(column))) return *value;
    return csv_.text(column).starts_with('-') ? -1 : static_cast<int>(required(column));
  }

  std::uint64_t layout() const {
    const std::string_view text = csv_.text(layout_);
    std::uint64_t value = 0;
    if (text.size() != 17 || std::from_chars(&text[1], text.end(), value, 16).ptr != text.end()) {
      csv_.fail(layout_, "a layout is 'h' and 16 hexadecimal digits");
    }
    return value;
  }

  template <class Enum, std::size_t Count>
  Enum named(Column column, const std::array<std::string_view, Count>& names) const {
    auto value = enum_named<Enum>(csv_.raw(column), names);
    if (!value) value = enum_named<Enum>(lower_case(csv_.text(column)), names);
    if (value) return *value;
    csv_.fail(column,
              fmt::format("'{}' is not one of {}", csv_.text(column), fmt::join(names, ", ")));
  }

  CsvReader csv_;
  Column source_ = csv_.column("source");
  Column generator_ = csv_.column("generator");
  Column kind_ = csv_.column("kind");
  Column width_ = csv_.column("width");
  Column height_ = csv_.column("height");
  Column maze_ = csv_.column("maze");
  Column layout_ = csv_.column("layout");
  Column query_ = csv_.column("query");
  Column start_x_ = csv_.column("start_x");
  Column start_y_ = csv_.column("start_y");
  Column goal_x_ = csv_.column("goal_x");
  Column goal_y_ = csv_.column("goal_y");
  Column moves_ = csv_.column("moves");
  Column repeat_ = csv_.column("repeat");
  Column solver_ = csv_.column("solver");
  Column status_ = csv_.column("status");
  Column path_length_ = csv_.column("path_length");
  Column path_cost_ = csv_.column("path_cost");
  Column optimal_cost_ = csv_.column("optimal_cost");
  Column expanded_ = csv_.column("expanded");
  Column time_ns_ = csv_.column("time_ns");
  std::optional<Column> reference_cost_ = csv_.find("reference_cost");
  std::optional<Column> peak_frontier_ = csv_.find("peak_frontier");
  std::optional<Column> generate_ns_ = csv_.find("generate_ns");
  std::optional<Column> diagonal_ = csv_.find("diagonal");
  std::optional<Column> diagonal_cost_ = csv_.find("diagonal_cost");
  std::optional<Column> cost_rule_ = csv_.find("cost_rule");
  std::vector<std::pair<Column, std::string>> counts_ = find_counts();
  Texts texts_;
  std::array<const Texts::value_type*, 3> latest_{};
};

}  // namespace mazemill
