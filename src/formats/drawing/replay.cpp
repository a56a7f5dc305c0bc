// Panels as a web page: the files of the replay folder, with the searches written into them.
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "formats/drawing/paint.hpp"
#include "io/json.hpp"
#include "maze/names.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

constexpr std::string_view page_template =
#include "replay_page.inc"
    ;

constexpr Size smooth_size{512, 512};
constexpr Size largest_size{2048, 2048};
constexpr int longest_side = 4096;  // browsers limit a canvas's sides as well as its area

Size maze_size(const Raster& raster) {
  const Point beyond = cell_at(raster.kind(), {raster.size().width, raster.size().height});
  return {beyond.x, beyond.y};
}

// Each cell as its position in reading order.
Json numbers_of(const std::vector<Point>& cells, Size size) {
  Json numbers = Json::array();
  for (const Point cell : cells) numbers.push_back(cell.y * size.width + cell.x);
  return numbers;
}

// With a digit for each cell, which is its level.
Json ground_of(const Panel& panel, Size size) {
  std::string levels;
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x)
      levels += static_cast<char>(
          '0' + panel.relief.levels[panel.raster.index(raster_point(panel.raster.kind(), at))]);
  }
  Json ground{{"levels", levels}, {"least", panel.relief.least}, {"most", panel.relief.most}};
  for (unsigned level = 0; level < Relief::level_count; ++level)
    ground["colours"].push_back(hex_colour_of(ground_paint(level)));
  return ground;
}

}  // namespace

Diagnostic doubt_on_replay(const Raster& raster) {
  if (maze_size(raster).cells() <= smooth_size.cells()) return {};
  return say(
      "the maze is {}, and a replay of more cells than {} has may be slow to open and to play",
      maze_size(raster), smooth_size);
}

std::string draw_replay(std::span<const Panel> panels) {
  const Raster& raster = panels.front().raster;
  const Size size = maze_size(raster);
  if (size.cells() > largest_size.cells() || std::max(size.width, size.height) > longest_side) {
    throw UsageError(say(
        "`out`: the maze is {}, and a replay holds at most as many cells as {}, and {} on a side; "
        "draw it as a .png with `visited`",
        size, largest_size, with_commas(longest_side)));
  }
  Json data{{"kind", name_of(raster.kind())},
            {"width", size.width},
            {"height", size.height},
            {"tiles", raster.spell(" #SE")},
            {"doubt", doubt_on_replay(raster).text()}};
  for (Paint paint = 0; paint < first_shade + shade_count; ++paint)
    data["colours"].push_back(hex_colour_of(paint));
  if (!panels.front().relief.levels.empty()) data["ground"] = ground_of(panels.front(), size);
  for (const Panel& panel : panels) {
    data["searches"].push_back({{"solver", panel.captions[0]},
                                {"outcome", panel.captions[1]},
                                {"work", panel.captions[2]},
                                {"isInOrder", panel.is_in_order},
                                {"expanded", numbers_of(panel.expanded, size)},
                                {"path", numbers_of(corners_of_path(panel), size)}});
  }
  // No name can then close the script that holds it.
  const std::string json = boost::replace_all_copy(json_line(data), "<", "\\u003c");
  return boost::replace_first_copy(std::string(page_template), "{{searches}}", json);
}

}  // namespace mazemill
