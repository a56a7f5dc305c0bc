// JSON Lines: an object for each maze, with its raster as text and its path as moves.
#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/export/fields.hpp"
#include "formats/export/table.hpp"

namespace mazemill::exports {
namespace {

// As text, since a tree of JSON would take several times the room. A wall's cost is null.
void append_costs(const Maze& maze, std::string& text) {
  const std::size_t width = raster_size(maze.kind(), maze.size()).width;
  for (std::size_t tile = 0; const double cost : raster_costs(maze)) {
    text += tile == 0 ? "[[" : tile % width == 0 ? "],[" : ",";
    ++tile;
    text += cost < HUGE_VAL ? fmt::format("{}", cost) : "null";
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
    Json object = Json::object();
    labelled.describe(object);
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
