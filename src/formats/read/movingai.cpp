// Parses MovingAI's maps and scenarios, and finds the map that a scenario names.
#include "formats/read/movingai.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <tuple>

#include "core/strings.hpp"
#include "formats/read/grid/legend.hpp"
#include "formats/read/grid/marks.hpp"
#include "formats/read/grid/priced_grid.hpp"
#include "formats/read/text/sheet.hpp"
#include "io/input_file.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

constexpr std::size_t fields_of_row = 9;  // bucket, map, its size, both ends, and the cost

namespace fs = std::filesystem;
constexpr std::string_view blanks = " \t,;\"";

// Whether one of the first lines, below any title, is this keyword and one more word.
bool has_setting(std::string_view start, std::string_view keyword, bool is_number) {
  const std::vector<std::string_view> lines = words_of(start.substr(0, 1024), "\n");
  return std::ranges::any_of(lines, [&](std::string_view line) {
    const std::vector<std::string_view> words = words_of(line, blanks);
    return words.size() == 2 && lower_case(words[0]) == keyword &&
           (!is_number || parse_number<double>(words[1]));
  });
}

struct MapHeader {
  std::size_t width = 0;
  std::size_t height = 0;
  Lines::const_iterator rows;
};

MapHeader read_map_header(const Lines& lines, const ReadContext& context) {
  MapHeader header;
  for (header.rows = lines.begin(); header.rows != lines.end();) {
    const Line& line = *header.rows++;
    const std::vector<std::string_view> words = words_of(line.text.substr(0, 80), blanks);
    const std::string keyword = words.empty() ? "" : lower_case(words[0]);
    if (keyword == "map" && words.size() == 1 && header.width > 0 && header.height > 0)
      return header;
    if ((keyword != "width" && keyword != "height") || words.size() != 2) continue;
    const auto value = parse_number<std::size_t>(words[1]);
    if (!value || *value == 0) {
      context.fail(line.place(words[1].data() - line.text.data()),
                   "the {} must be a whole number from 1", keyword);
    }
    (keyword == "width" ? header.width : header.height) = *value;
  }
  context.fail("a MovingAI map needs the lines 'height H', 'width W' and 'map' above its rows");
}

// Names may hold spaces, so the fields are counted from both ends.
ScenarioRow read_row(std::string_view text, std::size_t line, const ReadContext& context,
                     std::string& map, Size& size) {
  const std::size_t delimiter = std::min(text.find('\t'), text.find(';'));
  const std::vector<std::string_view> fields =
      words_of(text, delimiter == std::string_view::npos ? blanks : " \t;\"");
  if (fields.size() < fields_of_row) {
    context.fail({line},
                 "a row needs 9 fields: bucket, map, width, height, start x y, goal x y, cost");
  }
  const auto place_of = [&](std::string_view field) {
    return Place{line, static_cast<std::size_t>(field.data() - text.data()) + 1};
  };
  const std::size_t first = fields.size() - 7;
  std::array<int, 6> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::string_view field = fields[first + i];
    const auto number = parse_number<int>(field);
    if (!number) context.fail(place_of(field), "'{}' is not a whole number", field);
    numbers[i] = *number;
  }
  std::string cost_text(fields.back());
  std::ranges::replace(cost_text, ',', '.');
  const auto cost = parse_number<double>(cost_text);
  if (!cost || *cost < 0)
    context.fail(place_of(fields.back()), "'{}' is not a cost", fields.back());
  map.assign(fields[1].begin(), fields[first - 1].end());
  size = {numbers[0], numbers[1]};
  return {line, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}, *cost};
}

// Evenly spaced through the file, whichever maps its rows are on.
void keep_sample(std::vector<Scenario>& scenarios, std::uint64_t count) {
  std::vector<std::size_t> lines;
  for (const Scenario& scenario : scenarios)
    std::ranges::transform(scenario.rows, std::back_inserter(lines), &ScenarioRow::line);
  if (count >= lines.size()) return;
  std::ranges::sort(lines);
  std::vector<std::size_t> kept(count);
  for (std::size_t i = 0; i < count; ++i) kept[i] = lines[i * lines.size() / count];
  for (Scenario& scenario : scenarios) {
    std::erase_if(scenario.rows, [&](const ScenarioRow& row) {
      return !std::ranges::binary_search(kept, row.line);
    });
  }
}

// One whose header cannot be read passes, so that its fault is the one reported.
bool may_fit(const fs::path& map, const Scenario& scenario, const ReadContext& context) {
  try {
    const std::string text = clean_start(InputFile(map).peek(2048), context.options.encoding);
    Lines lines;
    for (const std::string_view line : split(text, '\n'))
      lines.push_back({.text = line, .origin = line.data()});
    const MapHeader header = read_map_header(lines, context);
    return scenario.fits({static_cast<int>(header.width), static_cast<int>(header.height)});
  } catch (const Error&) {
    return true;
  }
}

// As in maps/a.map for scenarios/a.map.scen, and maps/dao/a.map for scenarios/dao/a.map.scen.
std::vector<fs::path> places_in_siblings(const fs::path& folder, const fs::path& name) {
  std::vector<fs::path> places;
  std::error_code ignored;
  const fs::path own_name = fs::canonical(folder / ".", ignored).filename();
  for (const auto& [above, below] :
       {std::pair(folder / "..", name), {folder / "../..", own_name / name}}) {
    const std::ptrdiff_t first = std::ssize(places);
    for (const fs::path& sibling : fs::directory_iterator(above, ignored))
      places.push_back(sibling / below);
    std::sort(places.begin() + first, places.end());
  }
  return places;
}

}  // namespace

bool looks_like_movingai_map(std::string_view start) {
  return has_setting(start, "height", false) && has_setting(start, "width", false);
}

bool looks_like_scenario(std::string_view start) {
  if (!has_setting(start, "version", true)) return false;
  const std::vector<std::string_view> lines = words_of(start, "\n");
  return lines.size() == 1 || std::ranges::any_of(lines, [](std::string_view line) {
           return words_of(line, blanks).size() >= fields_of_row - 1 &&
                  parse_number<int>(words_of(line, blanks)[0]);
         });
}

LandAndWater read_movingai_map(std::string bytes, const ReadContext& context) {
  Alphabet alphabet;
  Sheet sheet(std::move(bytes), alphabet, context);
  Lines lines;
  for (Lines more; !(more = sheet.next_paragraph()).empty();) {
    for (Line& line : more) line.text = trim(line.text, blanks);
    std::ranges::copy_if(more, std::back_inserter(lines),
                         [](const Line& l) { return !l.text.empty(); });
  }
  const auto [width, height, rows] = read_map_header(lines, context);
  const auto found = static_cast<std::size_t>(lines.cend() - rows);
  if (found != height) {
    context.fail({lines.back().number}, "the header gives a height of {}, but the map has {}",
                 height, counted(found, "row"));
  }
  for (auto row = rows; row != lines.end(); ++row) {
    if (row->text.size() == width) continue;
    context.fail({row->number}, "the header gives a width of {}, but this row has {}", width,
                 counted(row->text.size(), "tile"));
  }

  const Size size = context.checked_size({}, width, height);
  SymbolGrid grid{size, {}};
  std::string& cells = grid.cells;
  cells.reserve(size.cells());
  for (auto row = rows; row != lines.end(); ++row) {
    cells += row->text;
    grid.places.push_back({row->place()});
  }
  const Census census(cells);
  if (!context.options.costs.empty())
    return {read_priced_map(grid, census, alphabet, "@OTWotw", context)};

  const std::string given_floor = alphabet.symbols_in(context.options.floor);
  const std::string given_wall = given_walls(alphabet, context.options);
  std::string not_land;
  std::string not_water;
  for (const char symbol : census.symbols) {
    const bool is_given = has(given_floor + given_wall, symbol);
    if (!is_given && !has(".GSgs@OTWotw", symbol)) {
      const Point tile = point_at(cells.find(symbol), size);
      context.fail(grid.place_of(tile),
                   "{} is not a MovingAI terrain; say what it is with `wall`, `floor` or `costs`",
                   in_message(alphabet.token_of(symbol)));
    }
    if (has(is_given ? given_wall : "@OTWotw", symbol)) not_land += symbol;
    if (is_given || !has("Ww", symbol)) not_water += symbol;
  }
  LandAndWater parts;
  parts.land.assign_tiles(tiles_without(not_land, cells, size));
  if (not_water != census.symbols) parts.water.assign_tiles(tiles_without(not_water, cells, size));
  return parts;
}

std::vector<Scenario> read_scenarios(std::string bytes, const ReadContext& context) {
  const std::string text = clean_text(std::move(bytes), context.name, context.options.encoding);
  std::vector<Scenario> scenarios;
  std::map<std::tuple<std::string, int, int>, std::size_t> positions;
  bool below_version = !has_setting(text, "version", true);
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const std::string_view content = trim(line, blanks);
    if (lower_case(content.substr(0, 7)) == "version") {
      below_version = true;
    } else if (below_version && !content.empty() && !content.starts_with('#')) {
      try {
        Scenario on;
        ScenarioRow row = read_row(line, number, context, on.map, on.size);
        const auto [position, is_new] =
            positions.try_emplace({on.map, on.size.width, on.size.height}, scenarios.size());
        if (is_new) scenarios.push_back(std::move(on));
        row.query = scenarios[position->second].queries++;
        scenarios[position->second].rows.push_back(row);
      } catch (const Error& error) {
        context.messages.error(error.diagnostic());
      }
    }
  }
  if (scenarios.empty()) context.fail("the scenario file has no queries");
  if (context.options.sample) keep_sample(scenarios, *context.options.sample);
  return scenarios;
}

std::string find_map(const Scenario& scenario, const ReadContext& context) {
  std::string with_slashes = scenario.map;
  std::ranges::replace(with_slashes, '\\', '/');
  const fs::path named = with_slashes;
  const fs::path beside = fs::path(context.name).parent_path();
  std::string misfit;
  const auto first_fit = [&](const std::vector<fs::path>& places) {
    for (const fs::path& place : places) {
      std::error_code error;
      if (!fs::is_regular_file(place, error)) continue;
      if (may_fit(place, scenario, context)) return place.string();
      if (misfit.empty()) misfit = place;
    }
    return std::string();
  };
  std::string found =
      first_fit({beside / named.filename(), beside / named, beside / ".." / named,
                 beside / "../.." / named, beside / ".." / named.filename(), named});
  if (!found.empty() && misfit.empty()) return found;
  if (found.empty()) {
    std::vector<fs::path> places = places_in_siblings(beside, named.filename());
    found = first_fit(places);
    std::erase(places, found);
    const std::string rival = first_fit(places);
    if (!rival.empty() && InputFile(rival).read_rest() != InputFile(found).read_rest())
      context.fail("both {} and {} could be its map; put the right one beside it", found, rival);
  }
  if (found.empty()) return misfit;
  context.assume("its map is taken from {}", fs::path(found).parent_path().string());
  return found;
}

}  // namespace mazemill
