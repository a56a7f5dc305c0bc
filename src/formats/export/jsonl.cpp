// JSON Lines: an object for each maze, with its raster as text and its path as moves.
#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/export/fields.hpp"
#include "formats/export/table.hpp"
#include "formats/read/stored_movement.hpp"
#include "maze/names.hpp"

namespace mazemill::exports {
namespace {

// As text, since a tree of JSON would take several times the room. A wall's cost is null.
void append_costs(const Maze& maze, std::string& text) {
  const std::size_t width = raster_size(maze.kind(), maze.size()).width;
  for (std::size_t tile = 0; const double cost : raster_costs(maze)) {
    text += tile == 0 ? "[[" : tile % width == 0 ? "],[" : ",";
    ++tile;
    cost < HUGE_VAL ? void(fmt::format_to(std::back_inserter(text), "{}", cost))
                    : void(text += "null");
  }
  text += "]]";
}

class JsonLinesExporter final : public StreamExporter {
 public:
  explicit JsonLinesExporter(const ExportSetup& setup)
      : StreamExporter(setup, ""),
        how_made_(setup.how_made),
        has_route_(!setup.fields.empty()),
        expects_costs_(setup.expects_costs) {}

  Encoded encode(const LabelledMaze& labelled) const override {
    const auto pair = [](Point point) { return Json::array({point.x, point.y}); };
    Json object{{"maze", labelled.index},
                {"query", labelled.query_index},
                {"text", labelled.text()},
                {"start", pair(labelled.query.start)},
                {"goal", pair(labelled.verdict.goal)},
                {"path", labelled.is_solved() ? Json(spell_path(labelled.path)) : Json()},
                {"path_length", labelled.is_solved() ? Json(labelled.path.size()) : Json()},
                {"kind", name_of(labelled.maze.kind())},
                {"width", labelled.maze.width()},
                {"height", labelled.maze.height()},
                {"source", labelled.source.empty() ? Json() : Json(labelled.source)},
                {"generator", labelled.generator.empty() ? Json() : Json(labelled.generator)},
                {"seed", labelled.seed ? Json(*labelled.seed) : Json()},
                {"solver", labelled.solver},
                {"moves", labelled.movement.count()}};
    store_rules(labelled.movement, '_', object);
    const Kind kind = labelled.maze.kind();
    object["text_start"] = pair(raster_point(kind, labelled.query.start));
    object["text_goal"] = pair(raster_point(kind, labelled.verdict.goal));
    object["text_path"] = labelled.is_solved() ? Json(labelled.text_path()) : Json();
    if (const auto split = labelled.provenance.split) object["split"] = name_of(*split);
    if (how_made_.contains("options")) object["options"] = how_made_["options"];
    const bool has_costs = expects_costs_ || labelled.maze.has_costs();
    if (has_route_ || has_costs) {
      Json& route = object["route"];
      for (const Point tile : labelled.route()) route.push_back({tile.y, tile.x});
    }
    if (!has_costs) return {json_line(object) + '\n'};
    object["cost"] = labelled.is_solved() ? Json(labelled.verdict.cost.value) : Json();
    std::string line = json_line(object);
    line.back() = ',';
    append_costs(labelled.maze, line += R"("costs":)");
    return {std::move(line += "}\n")};
  }

 private:
  const Json& how_made_;
  bool has_route_;
  bool expects_costs_;
};

}  // namespace

ExportFormat jsonl() {
  return {.name = "jsonl",
          .summary = "a JSON object a line: text, ends, path, and how it was made",
          .has_route = true,
          .keeps_numbers = true,
          .holds_costs = true,
          .make = make_exporter<JsonLinesExporter>};
}

}  // namespace mazemill::exports
