// Tells kinds of file by their first bytes, and writes the Python that converts each.
#include "formats/read/foreign_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "io/json.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

// JSON's spelling of a string is Python's too.
std::string python_string(std::string_view text) { return json_line(Json(text)); }

std::string in_python(std::string_view imports, std::string_view load, std::string_view save) {
  return fmt::format("{0}import {1}{2}{3}{2}{4}", python_follows, imports, python_line_start, load,
                     save);
}

std::string by_pillow(std::string_view kind, const std::string& path) {
  return fmt::format("it is a {} picture, which is not read; save it as PNG", kind) +
         in_python("PIL.Image", fmt::format("picture = PIL.Image.open({})", python_string(path)),
                   "picture.save(\"maze.png\")");
}

// A list of lists somewhere in a JSON file, with the subscripts that lead to it.
struct Table {
  const Json* rows = nullptr;
  std::string subscripts;
};

Table largest_table(const Json& document) {
  Table largest;
  std::size_t most = 3;
  std::vector<Table> places{{&document, {}}};
  for (std::size_t i = 0; i < places.size() && i < 256; ++i) {
    const auto [json, subscripts] = places[i];
    if (json->is_object()) {
      for (const auto& member : json->items())
        places.push_back({&member.value(), subscripts + '[' + python_string(member.key()) + ']'});
    } else if (json->is_array() && !json->empty() && json->front().is_array() &&
               json->size() * json->front().size() > most) {
      largest = {json, subscripts};
      most = json->size() * json->front().size();
    }
  }
  return largest;
}

// Python for the number of the cell `c`; empty if its four sides are not found.
std::string sum_of_sides(const Json& cell) {
  constexpr std::array<std::array<std::string_view, 4>, 4> names{
      {{"north", "east", "south", "west"},
       {"top", "right", "bottom", "left"},
       {"up", "right", "down", "left"},
       {"N", "E", "S", "W"}}};
  const bool is_nested = cell.contains("walls");
  const Json& sides = is_nested ? cell["walls"] : cell;
  for (const auto& four : names) {
    if (!std::ranges::all_of(four, [&](std::string_view name) { return sides.contains(name); }))
      continue;
    return fmt::format(R"({0}["{1}"] + 2 * {0}["{2}"] + 4 * {0}["{3}"] + 8 * {0}["{4}"])",
                       is_nested ? R"(c["walls"])" : "c", four[0], four[1], four[2], four[3]);
  }
  return {};
}

// Python for the array that the rows `grid` stand for.
std::string array_of(const Json& rows) {
  const Json& top = rows.front();
  const Json& corner = top.front();
  if (const std::string sides = sum_of_sides(corner); !sides.empty())
    return fmt::format("[[{} for c in row] for row in grid]", sides);
  const auto is_border = [&](const Json& row) {
    return row.size() >= 5 && std::count(row.begin(), row.end(), corner) + 2 >= std::ssize(row);
  };
  const bool is_framed = !corner.is_number() && is_border(top) && is_border(rows.back());
  return is_framed ? "numpy.array(grid) == grid[0][0]" : "numpy.array(grid, int)";
}

std::string about_json(const std::string& text, const std::string& path) {
  const auto is_shallow = [](int depth, auto, auto&) { return depth < 16; };
  const Json document = Json::parse(text, is_shallow, false);
  const auto [rows, subscripts] = largest_table(document);
  return fmt::format("it is JSON, which has no one layout for mazes; save its grid{} as an array",
                     is_json_with_ends(text) ? ", without the ends," : "") +
         in_python(
             "json, numpy",
             fmt::format("grid = json.load(open({}, \"rb\")){}", python_string(path),
                         rows != nullptr ? subscripts : "[\"grid\"]  # wherever its rows are"),
             fmt::format("numpy.save(\"maze.npy\", {})",
                         rows != nullptr ? array_of(*rows) : "grid"));
}

std::string about_ros_yaml(std::string_view text, const std::string& path) {
  if (text.find("resolution:") == text.npos) return {};
  for (const std::string_view line : words_of(text.substr(0, 4096), "\n")) {
    if (!line.starts_with("image:")) continue;
    const std::string_view picture = trim(line.substr(6, line.find(" #") - 6), " \t\"'");
    return fmt::format("it is the YAML of a robot's map; give its picture, {}, instead",
                       (std::filesystem::path(path).parent_path() / picture).string());
  }
  return {};
}

std::string about_binary(std::string_view start, const std::string& path) {
  const auto holds = [&](std::string_view text) {
    return start.substr(0, 4096).find(text) != start.npos;
  };
  if (start.starts_with("PK\3\4") && holds(".npy")) {
    return "it is an .npz archive of arrays; save the one with the mazes by itself" +
           in_python(
               "numpy", fmt::format("arrays = numpy.load({})", python_string(path)),
               "numpy.save(\"maze.npy\", max(arrays.values(), key=numpy.size))  # the largest");
  }
  if (start.starts_with("PK\3\4") && (holds("xl/") || holds("opendocument.spreadsheet")))
    return "it is a spreadsheet; save it as CSV";
  if (start.starts_with("PK\3\4") || start.starts_with("\x1F\x8B"))
    return "it is an archive; unpack it first";
  if (start.starts_with("%PDF-")) return "it is a PDF; save its page as PNG";
  if (start.starts_with({"II*\0", 4}) || start.starts_with({"MM\0*", 4}))
    return by_pillow("TIFF", path);
  if (start.starts_with("RIFF") && holds("WEBP")) return by_pillow("WebP", path);
  if (start.starts_with("P4\n")) return by_pillow("PBM", path);
  if (start.starts_with("P3\n") || start.starts_with("P6\n")) return by_pillow("PPM", path);
  return {};
}

}  // namespace

std::string about_foreign_file(std::string_view start, const Reading& reading) {
  const std::string& path = reading.name;
  if (std::string about = about_binary(start, path); !about.empty()) return about;
  const std::string text = clean_start(start, reading.options.encoding);
  const std::string_view content = trim(text, " \t\n");
  if (content.starts_with('<') && content.substr(0, 4096).find("<svg") != content.npos) {
    return "it is an SVG drawing, which is not read; save it as PNG" +
           in_python("cairosvg",
                     fmt::format("drawing = open({}, \"rb\").read()", python_string(path)),
                     "cairosvg.svg2png(drawing, output_width=2000, write_to=\"maze.png\")");
  }
  const std::string_view inside = trim(content, "[ \t\n");
  if (inside.starts_with('{') && trim(inside.substr(1), " \t\n").starts_with('"'))
    return about_json(text, path);
  return about_ros_yaml(content, path);
}

std::string python_for_colours(const std::string& path) {
  return in_python("numpy, PIL.Image",
                   fmt::format("pixels = numpy.load({}).astype(\"uint8\")", python_string(path)),
                   "PIL.Image.fromarray(pixels).save(\"maze.png\")");
}

std::string python_for_array(const std::string& path) {
  return in_python("numpy", fmt::format("array = numpy.load({})", python_string(path)),
                   "numpy.save(\"maze.npy\", array[:, 0])  # or whichever part has 1 for wall");
}

bool is_json_with_ends(std::string_view start) {
  const auto has_key = [&](std::string_view key) { return start.find(key) != start.npos; };
  return trim(start, " \t\r\n\xEF\xBB\xBF").starts_with('{') &&
         std::ranges::any_of(std::array{"\"start", "\"end", "\"goal", "\"exit", "\"entr"}, has_key);
}

}  // namespace mazemill
