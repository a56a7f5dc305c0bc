// Makes a maze of each line's `text`, and takes its numbers and its label from the other keys.
#include <nlohmann/json.hpp>

#include <cmath>

#include "core/strings.hpp"
#include "formats/read/exported_arrays.hpp"
#include "formats/read/given_answer.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/stored_movement.hpp"
#include "formats/read/tile_codes.hpp"
#include "io/json_records.hpp"
#include "io/line_reader.hpp"
#include "io/unicode.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

constexpr std::string_view keys_of_a_maze =
    "maze query text kind start goal path text_path moves split options generator costs diagonal "
    "diagonal_cost cost_rule";

// Our own lines have their numbers first, so the rest need not be parsed to find those.
Json ids_in(std::string_view line, JsonRecords& records) {
  const std::size_t text = line.substr(0, 80).find(R"(,"text":)");
  const bool is_ours = line.starts_with(R"({"maze":)") && text != line.npos;
  try {
    return records.object(is_ours ? std::string(line.substr(0, text)) + '}' : line, {});
  } catch (const Error&) {
    return Json::object();  // the fault is reported when the line is read
  }
}

class JsonLinesReader final : public MazeReader {
 public:
  JsonLinesReader(SharedFile file, ReadContext context)
      : context_(std::move(context)), file_(file), lines_(file, context_.options.encoding) {
    look_for_repeats(context_, [&](const IdVisitor& visit) {
      for (std::uint64_t position = 0; const auto line = lines_.next(); ++position) {
        const Json ids = ids_in(*line, records_);
        visit(whole_number(ids, "maze").value_or(position), whole_number(ids, "query").value_or(0));
      }
      lines_.rewind();
    });
  }

  std::optional<MarkedMaze> next() override {
    const std::optional<std::string_view> line = lines_.next();
    if (!line) return std::nullopt;
    if (line->find(R"("costs")") != line->npos)
      file_->require_memory(line->size() * bytes_per_json_byte, "once parsed, a line of it");
    Json object = records_.object(*line, lines_.place());
    for (const char* key : {"text", "kind", "start", "goal", "path", "generator", "costs"})
      object.emplace(key, nullptr);
    if (!object["text"].is_string()) context_.fail(place(), "there is no \"text\" with a maze");
    MarkedMaze marked = maze_in(object);
    if (repeated_ids.empty()) {
      marked.id = whole_number(object, "maze");
      marked.query_index = whole_number(object, "query").value_or(0);
    }
    if (object["path"].is_null() && marked.maze.kind() == Kind::tiles)
      object["path"] = object.value("text_path", Json());
    if (object["path"].is_string())
      marked.label.path = answer_in_json(object["path"], {}).walk.moves;
    const Size raster = raster_size(marked.maze.kind(), marked.maze.size());
    const auto costs = object["costs"].is_null()
                           ? std::vector<double>()
                           : costs_in(object["costs"], raster, context_, place());
    try {
      if (const auto moves = whole_number(object, "moves"); moves == 4 || moves == 8)
        marked.label.movement = movement_in(object);
      if (!costs.empty()) assign_raster_costs(costs, marked.maze);
    } catch (const Error& error) {
      context_.fail(place(), "{}", error.diagnostic());
    }
    marked.provenance = {split_in(object), object["generator"].is_string()};
    return marked;
  }

 private:
  Place place() const { return {lines_.number()}; }

  Kind kind_in(const Json& kind) const {
    if (kind.is_null()) {
      context_.assume(R"(a line has no "kind", so its "text" is read as a tile maze)");
      return Kind::tiles;
    }
    const std::string name = lower_case(trim(json_line(kind), "\" "));
    if (const auto known = enum_named<Kind>(name, kind_names)) return *known;
    context_.fail(place(), R"("kind" must be walls or tiles)");
  }

  MarkedMaze maze_in(const Json& object) const {
    const auto rows = words_of(object["text"].get_ref<const std::string&>(), "\r\n");
    const Size size =
        context_.checked_size(place(), rows.empty() ? 0 : rows[0].size(), rows.size());
    const Kind kind = kind_in(object["kind"]);
    std::vector<std::uint8_t> codes;
    for (int y = 0; y < size.height; ++y) {
      if (rows[y].size() != rows[0].size())
        context_.fail(place(), "row {} of \"text\" is not as long as the first", y);
      for (const char tile : rows[y]) {
        const std::size_t code = std::string_view(" #SE.").find(tile == 'G' ? 'E' : tile);
        if (code == std::string_view::npos) {
          context_.fail(place(), "'{}' at {} is not one of '#', ' ', 'S' and 'E'",
                        printable({&tile, 1}), point_at(codes.size(), size));
        }
        codes.push_back(code);
      }
    }
    if (kind == Kind::walls && !is_raster_of_walls(codes, size))
      context_.fail(place(), R"("kind" is walls, but "text" is not the raster of a wall maze)");
    Ends ends = ends_in_codes(codes, size, 0, context_);
    if (object["start"].is_array() && object["start"] == object["goal"])
      ends.marked.find_goal_under_start();
    return maze_from_codes(codes, kind, size, ends, context_);
  }

  ReadContext context_;
  std::shared_ptr<InputFile> file_;
  LineReader lines_;
  JsonRecords records_{keys_of_a_maze};
};

}  // namespace

std::vector<double> costs_in(const Json& rows, Size size, const ReadContext& context, Place place) {
  const auto has_length = [](const Json& list, int length) {
    return list.is_array() && std::ssize(list) == length;
  };
  if (!has_length(rows, size.height) ||
      !std::ranges::all_of(rows, [&](const Json& row) { return has_length(row, size.width); }))
    context.fail(place, "its costs must be {} rows of {} numbers, one for each tile", size.height,
                 size.width);
  std::vector<double> costs;
  for (const Json& row : rows) {
    for (const Json& cost : row) costs.push_back(cost.is_number() ? cost.get<double>() : HUGE_VAL);
  }
  return costs;
}

bool looks_like_jsonl(std::string_view start) {
  const std::string_view text = trim(start, " \t\n");
  const std::string_view line = text.substr(0, text.find('\n'));
  const auto has = [&](std::string_view key) { return line.find(key) != line.npos; };
  // Sorted keys may put a long path or tokens before the text.
  const bool has_raster = has("\"text\"") && (has("#") || has("\"maze\"") || has("\"kind\""));
  const bool has_tokens =
      has(R"(["plan",)") || has(R"(["create",)") || (has("\"prompt\"") && has(R"(["start",)"));
  return line.starts_with('{') &&
         (has_raster || has_tokens || (has("\"goal\"") && has("\"kind\"")));
}

ExportFacts facts_of_jsonl(SharedFile file, const ReadContext& context) {
  std::size_t length = 0;
  std::string line;  // with any blank ones before it
  for (int number = 1; number < 100 && line.find('{') == line.npos; ++number) {
    file->line_at(length, number);
    line = clean_start(file->peek(length), context.options.encoding);
  }
  try {
    const Json first = JsonRecords(keys_of_a_maze).object(line, {});
    return {movement_in(first), split_in(first)};
  } catch (const Error&) {
    return {};  // the fault is reported when the line is read
  }
}

std::unique_ptr<MazeReader> open_jsonl(SharedFile file, const ReadContext& context) {
  if (!looks_like_jsonl(clean_start(file->peek(2048), context.options.encoding)))
    context.refuse("not mazes: its first line is no JSON object with a \"text\"");
  if (file->is_pipe()) file->put_back(file->read_rest());  // Its lines are gone through twice.
  return std::make_unique<JsonLinesReader>(file, context);
}

}  // namespace mazemill
