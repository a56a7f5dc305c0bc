// The table of formats that are read.
#include "formats/read/input_formats.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "formats/read/exported_arrays.hpp"
#include "formats/read/judge/ends.hpp"
#include "formats/read/movingai.hpp"
#include "formats/read/readers.hpp"
#include "io/npy.hpp"
#include "io/pictures.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

using Bytes = std::string_view;

bool has_columns(std::string_view text, std::string_view columns) {
  const std::string lower = lower_case(text.substr(0, 1024));
  return std::ranges::any_of(words_of(lower, "\n"), [&](std::string_view line) {
    const auto is_there = [names = words_of(line, " ,;\t\"")](std::string_view column) {
      return std::ranges::count(names, column) == 1;
    };
    return line.find_first_of(",;\t") != line.npos &&
           std::ranges::all_of(words_of(columns), is_there);
  });
}

bool looks_like_pyamaze(Bytes text) { return has_columns(text, "cell n e s w"); }

// What a file is says more than the first symbol in it that makes no sense.
void refuse_foreign_file(std::string_view start, const ReadContext& context) {
  const auto holds = [&](std::string_view text) { return start.find(text) != start.npos; };
  if (start.starts_with("PK\3\4") && (holds("xl/") || holds("opendocument.spreadsheet")))
    context.refuse("it is a spreadsheet; save it as CSV");
  if (start.starts_with("PK\3\4") || start.starts_with(gzip_mark))
    context.refuse("it is an archive; unpack it first");
  constexpr std::string_view as_png = "{} is not read; save it as PNG";
  if (start.starts_with('<') && holds("<svg")) context.refuse(as_png, "SVG");
  if (start.starts_with("RIFF") && holds("WEBP")) context.refuse(as_png, "WebP");
  using namespace std::string_view_literals;
  for (const auto& [mark, kind] : {std::pair("%PDF-"sv, "PDF"),
                                   {"II*\0"sv, "TIFF"},
                                   {"MM\0*"sv, "TIFF"},
                                   {"P3\n", "PPM"},
                                   {"P4\n", "PBM"},
                                   {"P6\n", "PPM"}}) {
    if (start.starts_with(mark)) context.refuse(as_png, kind);
  }
}

std::unique_ptr<MazeReader> open_typed(SharedFile file, const ReadContext& context) {
  refuse_foreign_file(trim(file->peek(4096), " \t\r\n\xEF\xBB\xBF"), context);
  if (has_columns(clean_start(file->peek(2048), context.options.encoding), "solver moves"))
    context.refuse("not a maze: it is a table of results; give it to 'compare' or 'plot'");
  return open_typed_mazes(file, context);
}

std::unique_ptr<MazeReader> open_picture(SharedFile file, const ReadContext& context) {
  return reader_of_one(read_picture(file->read_rest(), context));
}

std::unique_ptr<MazeReader> open_map(SharedFile file, const ReadContext& context) {
  LandAndWater parts = read_movingai_map(file->read_rest(), context);
  const auto is_afloat = [&](Point end) { return parts.water.is_open(end); };
  Maze& maze = given_ends(context).is_whole() && given_ends(context).all_of(is_afloat) ? parts.water
                                                                                       : parts.land;
  BitGrid open;
  maze.extract(Maze::open_bit, open);
  return reader_of_one(settle(std::move(maze), gaps_in_border(open), {}, context));
}

std::unique_ptr<MazeReader> open_sides(SharedFile file, const ReadContext& context) {
  const std::string_view start = file->peek(2048);
  if (looks_like_maz(start)) return reader_of_one(read_maz(start, context));
  if (looks_like_pyamaze(clean_start(start, context.options.encoding)))
    return reader_of_one(read_pyamaze(file, context));
  return open_typed(file, context);
}

bool matches_anything(Bytes /*bytes*/, Bytes /*text*/) { return true; }

// An object's first key is in double quotes, which those of C and Python's braces are not.
bool looks_like_json(Bytes /*bytes*/, Bytes text) {
  const std::string_view start = trim(text, " \t\n");
  return start.starts_with('[') ||
         (start.starts_with('{') && trim(start.substr(1), " \t\n").starts_with('"'));
}

template <bool (*looks_like)(Bytes)>
constexpr InputFormat picture_format(std::string_view name, std::string_view summary) {
  return {name, summary, [](Bytes bytes, Bytes) { return looks_like(bytes); }, open_picture,
          "wall picture grey"};
}

// The last four share a reader, which tells them apart maze by maze.
constexpr std::array<InputFormat, 20> input_table{{
    {"mazes", "a dataset that 'generate' wrote",
     [](Bytes bytes, Bytes) { return looks_like_dataset(bytes); }, nullptr, ""},
    picture_format<looks_like_png>(
        "png", "a drawn maze, or a pixel a tile: dark wall, green start, red goal"),
    picture_format<looks_like_jpeg>("jpeg", "the same"),
    picture_format<looks_like_bmp>("bmp", "the same"),
    picture_format<looks_like_gif>("gif", "the same"),
    picture_format<looks_like_pgm>("pgm", "the same"),
    {"ros", "the YAML of a robot's map",
     [](Bytes, Bytes text) { return looks_like_robot_map(text); },
     [](SharedFile file, const ReadContext& context) {
       return reader_of_one(read_robot_map(*file, context));
     },
     "grey encoding"},
    {"npy", "an array of tiles, costs, sides or passages, or an npy or hrm export",
     [](Bytes bytes, Bytes) { return bytes.starts_with(npy_mark); },
     [](SharedFile file, const ReadContext& context) {
       return open_array(NpyReader(file), context);
     },
     "wall floor costs start-mark goal-mark", facts_of_array},
    {"npz", "an archive of such arrays",
     [](Bytes bytes, Bytes) {
       return bytes.starts_with("PK\3\4") && bytes.find(".npy") != bytes.npos;
     },
     open_npz, "wall floor costs start-mark goal-mark array"},
    {"tokens", "maze-dataset's tokens, a line a maze",
     [](Bytes, Bytes text) { return looks_like_tokens(text); }, open_tokens, "encoding"},
    {"jsonl", "the lines of a jsonl or searchformer export",
     [](Bytes, Bytes text) { return looks_like_jsonl(text); }, open_jsonl, "encoding",
     facts_of_jsonl},
    {"json", "lists of rows, bare or under a key, and ends under others", looks_like_json,
     open_json, "wall floor costs start-mark goal-mark array encoding"},
    {"movingai", "a MovingAI .map", [](Bytes, Bytes text) { return looks_like_movingai_map(text); },
     open_map, "wall floor costs encoding"},
    {"scenario", "a MovingAI .scen: many queries on a map",
     [](Bytes, Bytes text) { return looks_like_scenario(text); }, nullptr,
     "wall floor costs encoding sample"},
    {"hrm", "a Maze-Hard CSV",
     [](Bytes, Bytes text) { return has_columns(text, "question answer"); }, open_maze_hard,
     "encoding", facts_of_maze_hard},
    {"sides", "a number for each cell's walls: hex digits, .maz, .num or pyamaze's CSV",
     [](Bytes bytes, Bytes text) { return looks_like_maz(bytes) || looks_like_pyamaze(text); },
     open_sides, "encoding"},
    {"text", "a character a tile, with walls of # % █ X or *", matches_anything, open_typed},
    {"matrix", "codes: 0 open, 1 wall, 2 start, 3 end, 4 path; or costs", matches_anything,
     open_typed},
    {"symbols", "any two symbols, where the frame shows which is wall", matches_anything,
     open_typed},
    {"wall-art", "+--+, box or underscore drawings, and micromouse files", matches_anything,
     open_typed},
}};

}  // namespace

bool looks_like_dataset(std::string_view start) {
  using namespace std::string_view_literals;
  const auto has_end = [&](std::string_view end) {
    return start.substr(0, 12).find(end) != end.npos;
  };
  // Either end of the mark will do, so that damage to the other is reported as damage.
  return start.starts_with(dataset_mark.substr(0, 4)) || has_end("ES\r\n\1\0"sv) ||
         has_end("ES\r\n\2\0"sv);
}

std::span<const InputFormat> input_formats() { return input_table; }

const InputFormat& format_of(InputFile& file, const ReadOptions& options) {
  const auto* named = std::ranges::find(input_table, options.input_format, &InputFormat::name);
  if (named != input_table.end()) return *named;
  const std::string_view bytes = file.peek(2048);
  const std::string text = clean_start(bytes, options.encoding);
  return *std::ranges::find_if(
      input_table, [&](const InputFormat& format) { return format.matches(bytes, text); });
}

}  // namespace mazemill
