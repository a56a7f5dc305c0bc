// Parses rows of results, and puts sorted ones back in order.
#include "store/results_reader.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <unordered_set>

#include "core/strings.hpp"
#include "engine/machine.hpp"
#include "io/csv_reader.hpp"
#include "io/unicode.hpp"
#include "maze/hash.hpp"
#include "maze/movement.hpp"
#include "maze/names.hpp"
#include "mazemill/error.hpp"
#include "report/kept_rows.hpp"

namespace mazemill {
namespace {

class RowReader {
 public:
  RowReader(const std::string& path, const std::string& encoding)
      : csv_(std::make_shared<InputFile>(path, usable_memory()),
             {"source",       "generator", "kind",    "width",   "height",      "maze",
              "layout",       "query",     "start_x", "start_y", "goal_x",      "goal_y",
              "moves",        "repeat",    "solver",  "status",  "path_length", "path_cost",
              "optimal_cost", "expanded",  "time_ns"},
             encoding) {
    for (Column column = 0; column < csv_.headings().size(); ++column) {
      const std::string_view heading = trim(csv_.headings()[column]);
      if (lower_case(heading).starts_with(count_prefix) &&
          is_plain_name(heading.substr(count_prefix.size())))
        counts_.emplace_back(column, heading.substr(count_prefix.size()));
    }
  }

  std::uint64_t bytes_read() const { return csv_.bytes_read(); }

  /// The row's text is good until the next call.
  bool next(Row& row) {
    do {
      if (!csv_.next_row()) return false;
    } while (csv_.raw(solver_) == "solver" && csv_.raw(status_) == "status");  // files were joined
    if (const std::string doubt = csv_.hidden_rows(maze_); !doubt.empty()) throw Error(doubt);
    if (csv_.is_overlong()) {
      csv_.fail(solver_,
                "the row has more fields than the header; are decimal commas left unquoted?");
    }
    row.source = source_text_(csv_.text(source_));
    row.generator = generator_text_(csv_.text(generator_));
    row.solver = solver_text_(csv_.text(solver_));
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

 private:
  using Column = CsvReader::Column;

  // Makes text printable, at no cost while it repeats.
  class TextField {
   public:
    std::string_view operator()(std::string_view text) {
      if (text != raw_) clean_ = printable(raw_ = text);
      return clean_;
    }

   private:
    std::string raw_;
    std::string clean_;
  };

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
    row.optimal_cost = csv_.decimal(optimal_cost_);
    row.reference_cost = reference_cost_ ? csv_.decimal(*reference_cost_) : std::nullopt;
    row.generate_ns = generate_ns_ ? csv_.whole(*generate_ns_) : std::nullopt;
    if (row.status > Status::unreachable) return;
    row.expanded = csv_.whole(expanded_);
    row.peak_frontier = peak_frontier_ ? csv_.whole(*peak_frontier_) : std::nullopt;
    row.time_ns = required(time_ns_);
    if (row.status != Status::solved) return;
    row.path_length = required(path_length_);
    const auto cost = csv_.decimal(path_cost_);
    if (!cost) csv_.fail(path_cost_, "the value is missing");
    row.path_cost = *cost;
    row.counts.clear();
    for (const auto& [column, name] : counts_) {
      if (const std::optional<double> value = csv_.decimal(column))
        row.counts.push_back({name, *value});
    }
  }

  std::uint64_t required(Column column) const {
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
  std::vector<std::pair<Column, std::string>> counts_;
  TextField source_text_;
  TextField generator_text_;
  TextField solver_text_;
};

bool is_same_query(const Row& a, const Row& b) {
  return std::tie(a.maze, a.query, a.repeat, a.layout, a.source, a.generator) ==
             std::tie(b.maze, b.query, b.repeat, b.layout, b.source, b.generator) &&
         a.movement() == b.movement();
}

// Gathers rows into queries.
class Gatherer {
 public:
  Gatherer(const std::string& path, const QueryVisitor& visit, bool is_as_written)
      : path_(path), visit_(visit), is_as_written_(is_as_written) {}

  const Row* previous() const { return query_.rows().empty() ? nullptr : &query_.rows().back(); }

  void add(const Row& row) {
    if (previous() != nullptr && !is_same_query(*previous(), row)) flush();
    if (std::ranges::count(query_.rows(), row.solver, &Row::solver) > 0) {
      // Release 1 kept an export's ids even where they repeat.
      if (!is_as_written_ || !row.source.ends_with("grids.npy")) {
        throw Error(
            fmt::format("{}: maze {} has two rows for {} in pass {}; give the runs "
                        "separately",
                        path_, row.maze, row.solver, row.repeat));
      }
      flush();
    }
    query_.add(row);
  }

  void flush() {
    if (previous() != nullptr) visit_(query_.rows());
    query_.clear();
  }

 private:
  const std::string& path_;
  const QueryVisitor& visit_;
  bool is_as_written_;
  KeptRows query_;
};

bool stream_in_order(const std::string& path, const std::string& encoding,
                     const QueryVisitor& visit) {
  RowReader reader(path, encoding);
  Gatherer gatherer(path, visit, true);
  std::unordered_set<std::uint64_t> finished_sources;
  for (Row row; reader.next(row); gatherer.add(row)) {
    const Row* before = gatherer.previous();
    if (before == nullptr) continue;
    if (row.repeat < before->repeat) return false;
    if (row.repeat > before->repeat) {
      finished_sources.clear();
    } else if (row.source != before->source) {
      finished_sources.insert(hash_of(before->source));
      if (finished_sources.contains(hash_of(row.source))) return false;
    } else if (std::tie(row.maze, row.query) < std::tie(before->maze, before->query)) {
      return false;
    }
  }
  gatherer.flush();
  return true;
}

void sort_in_memory(const std::string& path, const std::string& encoding,
                    const QueryVisitor& visit) {
  RowReader reader(path, encoding);
  KeptRows all;
  std::map<const char*, std::size_t> first_seen;  // equal kept texts share an address
  for (Row row; reader.next(row);) {
    all.add(row);
    first_seen.try_emplace(all.rows().back().source.data(), first_seen.size());
    first_seen.try_emplace(all.rows().back().solver.data(), first_seen.size());
  }
  std::ranges::sort(all.rows(), {}, [&](const Row& row) {
    return std::tuple(row.repeat, first_seen[row.source.data()], row.maze, row.query, row.generator,
                      row.layout, row.movement(), first_seen[row.solver.data()]);
  });
  Gatherer gatherer(path, visit, false);
  for (const Row& row : all.rows()) gatherer.add(row);
  gatherer.flush();
}

}  // namespace

std::function<bool(Row&)> rows_as_they_stand(const std::string& path, std::uint64_t bytes) {
  return [reader = std::make_shared<RowReader>(path, ""), bytes](Row& row) {
    return reader->bytes_read() < bytes && reader->next(row);
  };
}

void read_results(const std::string& path, const QueryVisitor& visit,
                  const std::function<void()>& start_over, const std::string& encoding) {
  if (stream_in_order(path, encoding, visit)) return;
  if (!InputFile(path).size()) {
    throw Error(fmt::format(
        "{}: the rows have been reordered, which needs a file that can be read twice", path));
  }
  start_over();
  sort_in_memory(path, encoding, visit);
}

}  // namespace mazemill
