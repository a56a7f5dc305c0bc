// Finds the key that holds the mazes, and those beside it that hold their ends.
#include <map>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "formats/read/given_answer.hpp"
#include "formats/read/grid/judged_reader.hpp"
#include "formats/read/grid/marks.hpp"
#include "formats/read/readers.hpp"
#include "io/json.hpp"
#include "io/unicode.hpp"
#include "io/zip.hpp"

namespace mazemill {
namespace {

// "start_pos" and "startPos" are both "start" and "pos".
std::pair<End, std::string> end_of_key(std::string_view key) {
  constexpr std::string_view endings =
      "s pos position point points cell node state coord coords x y row col column";
  std::string letters = lower_case(key.substr(0, 40));
  std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
  for (std::size_t length = 3; length <= letters.size(); ++length) {
    const End end = end_named(letters.substr(0, length));
    const std::string rest = letters.substr(length);
    if (end != End::none && (rest.empty() || is_among(rest, endings))) return {end, rest};
  }
  return {};
}

constexpr std::string_view names_of_costs = "costs cost weights";
bool is_for_costs(const std::string& key) { return is_among(lower_case(key), names_of_costs); }

// `array` settles which of the keys it is, and else a name that only mazes bear.
std::string chosen_key(std::vector<std::string> keys, const ReadContext& context) {
  const std::string& given = context.options.array;
  if (keys.empty()) context.refuse("not a maze: nothing in it is a grid");
  if (std::ranges::count(keys, given) > 0 && !given.empty()) return given;
  if (!given.empty()) context.fail("`array`: it has no grid '{}'; {}", given, suggest(given, keys));
  const auto is_for_mazes = [](const std::string& key) {
    return is_among(lower_case(key),
                    "maze mazes grid grids map maps matrix board layout tiles cells");
  };
  if (std::ranges::any_of(keys, is_for_mazes)) std::erase_if(keys, std::not_fn(is_for_mazes));
  if (!std::ranges::all_of(keys, is_for_costs)) std::erase_if(keys, is_for_costs);
  if (keys.size() == 1) return keys.front();
  std::vector<Diagnostic> options;
  for (const std::string& key : std::span(keys).first(std::min<std::size_t>(keys.size(), 8)))
    options.emplace_back(NamedOption{"array", key});
  context.fail("it holds several grids; say which has the mazes with {}", joined(options, " or "));
}

// Of an object, whatever the letter case of its keys. Null if it has none of these.
const Json* member_among(const Json& object, std::string_view names) {
  if (!object.is_object()) return nullptr;
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (is_among(lower_case(item.key()), names)) return &*item;
  }
  return nullptr;
}

std::optional<Point> named_point_in(const Json& value) {
  const Json* x = member_among(value, "x col column c");
  const Json* y = member_among(value, "y row r");
  if (x == nullptr || y == nullptr || !x->is_number() || !y->is_number()) return std::nullopt;
  return point_in_json({*x, *y});
}

// As a key does whose name for an end is not known, or one with the ends a level further down.
bool holds_position(const Json& object, int levels) {
  for (auto item = object.begin(); levels > 0 && object.is_object() && item != object.end();
       ++item) {
    if (!speaks_of_size(item.key()) && (levels == 1 || end_of_key(item.key()).first == End::none) &&
        (point_in_json(*item) || named_point_in(*item) || holds_position(*item, levels - 1)))
      return true;
  }
  return false;
}

// A cell's object as the digit that has a bit for each side, or 0 if it does not name them.
char sides_of(const Json& cell) {
  const Json* walls = member_among(cell, "walls");
  const Json& sides = walls != nullptr ? *walls : cell;
  unsigned number = 0;
  for (unsigned bit = 0; const char* names :
                         {"n north top up", "e east right", "s south bottom down", "w west left"}) {
    const Json* side =
        sides.is_array() && sides.size() == 4 ? &sides[bit] : member_among(sides, names);
    if (side == nullptr || !(side->is_boolean() || side->is_number())) return 0;
    number |= static_cast<unsigned>(*side != false && *side != 0) << bit++;
  }
  return "0123456789ABCDEF"[number];
}

// Rows of values, of cells' objects or of text. A list of pairs is positions, and one of words is
// no maze.
bool is_grid(const Json& rows, std::string_view key) {
  if (!rows.is_array() || rows.empty()) return false;
  const Json& row = rows.front();
  if (row.is_string()) {
    const auto& text = row.get_ref<const std::string&>();
    return rows.size() > 1 && text.size() > 2 && rows.back().is_string() &&
           display_width(text) == display_width(rows.back().get_ref<const std::string&>()) &&
           std::ranges::count_if(text, [](char c) { return c >= 'a' && c <= 'w'; }) < 2;
  }
  const bool may_be_narrow = key.empty() || is_among(lower_case(key), "maze grid map matrix");
  if (!row.is_array() || row.empty()) return false;
  if (row.front().is_object()) return sides_of(row.front()) != 0;
  return (may_be_narrow || row.size() > 2) && !row.front().is_array() && !is_grid(row, key);
}

class JsonMazes final : public JudgedReader {
 public:
  JsonMazes(Json document, ReadContext context)
      : JudgedReader(std::move(context)), document_(std::move(document)) {
    std::vector<std::string> keys;
    std::map<std::string, std::vector<Found>> by_key;
    for (std::vector<std::pair<Found, std::string>> waiting{{{&document_, {}}, {}}};
         !waiting.empty();) {
      auto [found, key] = std::move(waiting.back());
      waiting.pop_back();
      const Json& value = *found.rows;
      if (is_grid(value, key)) {
        if (!by_key.contains(key)) keys.push_back(key);
        by_key[key].push_back(std::move(found));
      } else if (value.is_structured()) {
        if (value.is_object()) found.owners.insert(found.owners.begin(), &value);
        for (auto item = value.end(); item != value.begin();) {
          if ((--item)->is_structured())
            waiting.push_back({{&*item, found.owners}, value.is_object() ? item.key() : key});
        }
      }
    }
    const std::string key = chosen_key(keys, context_);
    found_ = std::move(by_key[key]);
    has_costs_ |= is_for_costs(key);
  }

 private:
  struct Found {
    const Json* rows;
    std::vector<const Json*> owners;  // the objects that it lies in, the nearest first
  };

  std::optional<Candidate> propose() override {
    if (next_ == found_.size()) return std::nullopt;
    const Found& found = found_[next_++];
    SymbolGrid grid = grid_in(*found.rows);
    for (const Json* owner : found.owners) {
      if (grid.ends.is_silent()) grid.ends = ends_in(*owner);
    }
    if (!found.owners.empty() && holds_position(*found.owners.front(), 2))
      grid.ends.doubt = "it holds a position that is no known end; give `start` and `goal`";
    Candidate candidate = candidate_of(grid);
    const Json* costs =
        found.owners.empty() ? nullptr : member_among(*found.owners.front(), names_of_costs);
    if (costs != nullptr && !has_costs_ && is_grid(*costs, {}))
      candidate.costs = costs_in(*costs, grid.size, context_);
    return candidate;
  }

  void append_symbols(const Json& row, std::string& cells) {
    if (row.is_string()) cells += alphabet_.symbols_of_characters(row.get<std::string>());
    if (!row.is_array()) return;
    for (const Json& cell : row) {
      if (cell.is_number_unsigned() && cell <= 9) {
        cells += static_cast<char>('0' + cell.get<int>());
      } else if (const char sides = cell.is_object() ? sides_of(cell) : '\0'; sides != 0) {
        cells += sides;
      } else {
        const std::string token = cell.is_string() ? cell.get<std::string>() : json_line(cell);
        cells += alphabet_.symbol_of(token.empty() ? " " : token);
      }
    }
  }

  SymbolGrid grid_in(const Json& rows) {
    SymbolGrid grid;
    append_symbols(rows.front(), grid.cells);
    grid.size = context_.checked_size({}, grid.cells.size(), rows.size());
    for (std::size_t y = 1; y < rows.size(); ++y) {
      append_symbols(rows[y], grid.cells);
      if (grid.cells.size() != (y + 1) * grid.size.width)
        context_.fail("row {} of maze {} is not as long as the first", y, next_ - 1);
    }
    return grid;
  }

  Ends ends_in(const Json& owner) const {
    Ends ends{.doubts_every_rule = true};
    std::map<End, Json> by_axis;
    const auto add = [&](End end, const Json& value, const std::string& key) {
      const auto named = named_point_in(value);
      const std::optional<Point> point = named ? named : point_in_json(value);
      KnownEnds& known = named ? ends.marked : ends.stated;
      if (!point)
        ends.doubt =
            say("its key '{}' holds no position that is understood; give `start` and `goal`", key);
      if (point) end == End::start ? void(known.start = point) : known.goals.push_back(*point);
    };
    for (const auto& [key, value] : owner.items()) {
      const auto [end, rest] = end_of_key(key);
      if (end == End::none || value.is_null() || (key == "source" && value.is_string())) continue;
      if (is_among(rest, "x y row col column")) {
        by_axis[end][rest] = value;
      } else if (end == End::goal && value.is_array() && !value.empty() &&
                 value[0].is_structured()) {
        for (const Json& goal : value) add(end, goal, key);
      } else {
        add(end, value, key);
      }
    }
    for (const auto& [end, axes] : by_axis) add(end, axes, end == End::start ? "start" : "goal");
    if (const Json* path = member_among(owner, "path solution route");
        path != nullptr && path->is_array()) {
      for (const Json& step : *path) {
        if (const auto point = point_in_json(step)) ends.stated_path.push_back(*point);
      }
    }
    return ends;
  }

  Json document_;
  std::vector<Found> found_;
  std::size_t next_ = 0;
};

}  // namespace

std::unique_ptr<MazeReader> open_json(SharedFile file, const ReadContext& context) {
  const std::string start = clean_start(file->peek(1 << 20), context.options.encoding);
  const Diagnostic fault = fault_in_json_start(start, context.name);
  const bool is_list = trim(start, " \t\n").starts_with('[');
  const bool is_too_long = !file->has_room(file->size().value_or(0) * bytes_per_json_byte);
  if (is_list && (is_too_long || !fault.empty())) return open_typed_mazes(file, context);
  if (!fault.empty()) throw NotAMaze(fault);
  std::string bytes = file->read_rest();
  const std::string text = clean_text(bytes, context.name, context.options.encoding);
  if (is_list && !Json::accept(text))
    return open_typed_mazes(InputFile::holding(context.name, std::move(bytes)), context);
  file->require_memory(bytes.size() * bytes_per_json_byte, "once parsed, it");
  return std::make_unique<JsonMazes>(parse_json(text, context.name), context);
}

std::unique_ptr<MazeReader> open_npz(SharedFile file, const ReadContext& context) {
  const ZipArchive archive(*file);
  std::vector<std::string> keys;
  std::vector<KnownEnds> stated;
  const auto array_at = [&](const std::string& key) {
    return NpyReader(archive.open(key + ".npy"));
  };
  for (const std::string& name : archive.names()) {
    if (!name.ends_with(".npy")) continue;
    const std::string key = name.substr(0, name.size() - 4);
    const std::vector<std::uint64_t> shape = npy_shape(archive.start_of(name));
    const End end = end_of_key(key).first;
    if (end == End::none || shape.empty() || shape.size() > 2 || shape.back() != 2) {
      if (shape.size() >= 2 && (shape.end()[-2] > 2 || key == context.options.array))
        keys.push_back(key);
      continue;
    }
    NpyReader pairs = array_at(key);
    std::vector<int> numbers;
    for (std::uint64_t row = 0; row < pairs.rows(); ++row) {
      for (const double value : pairs.row(row))
        numbers.push_back(value >= 0 && value < 0x1p30 ? static_cast<int>(value) : -1);
    }
    stated.resize(std::max(stated.size(), numbers.size() / 2),
                  stated.empty() ? KnownEnds() : stated.front());
    for (std::size_t i = 0; i < stated.size() && !numbers.empty(); ++i) {
      const Point point{numbers[2 * i % numbers.size()], numbers[(2 * i + 1) % numbers.size()]};
      end == End::start ? void(stated[i].start = point) : stated[i].goals.push_back(point);
    }
  }
  const std::string key = chosen_key(keys, context);
  const auto costs = std::ranges::find_if(keys, is_for_costs);
  const bool has_both = costs != keys.end() && !is_for_costs(key);
  return open_array(array_at(key), context,
                    {std::move(stated), is_for_costs(key),
                     has_both ? std::optional(array_at(*costs)) : std::nullopt});
}

}  // namespace mazemill
