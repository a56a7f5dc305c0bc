// JSON Lines: an object for each maze, with its raster as text and its path as moves.
#include <nlohmann/json.hpp>

#include "formats/export/table.hpp"
#include "maze/names.hpp"

namespace mazemill::exports {
namespace {

class JsonLinesExporter final : public StreamExporter {
 public:
  explicit JsonLinesExporter(const ExportSetup& setup)
      : StreamExporter(setup, ""), how_made_(setup.how_made) {}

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
                {"solver", how_made_["solver"]},
                {"moves", how_made_["moves"]}};
    const Kind kind = labelled.maze.kind();
    object["text_start"] = pair(raster_point(kind, labelled.query.start));
    object["text_goal"] = pair(raster_point(kind, labelled.verdict.goal));
    object["text_path"] = labelled.is_solved() ? Json(labelled.text_path()) : Json();
    if (const auto split = labelled.provenance.split) object["split"] = name_of(*split);
    if (how_made_.contains("options")) object["options"] = how_made_["options"];
    return {json_line(object) + '\n'};
  }

 private:
  const Json& how_made_;
};

}  // namespace

ExportFormat jsonl() {
  return {.name = "jsonl",
          .summary = "a JSON object a line: text, ends, path, and how it was made",
          .keeps_numbers = true,
          .make = make_exporter<JsonLinesExporter>};
}

}  // namespace mazemill::exports
