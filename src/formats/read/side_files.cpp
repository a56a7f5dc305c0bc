// Turns each file into a number for each cell.

#include "core/strings.hpp"
#include "formats/read/grid/sides.hpp"
#include "formats/read/readers.hpp"
#include "io/csv_reader.hpp"

namespace mazemill {
namespace {

constexpr Size micromouse{16, 16};
constexpr std::uint8_t absent = 0xFF;

SideNumbers numbers_of_maz(std::string_view maz) {
  return {{reinterpret_cast<const std::uint8_t*>(maz.data()), maz.size()}, micromouse};
}

struct ListedCell {
  Point at;
  std::uint8_t open_sides = 0;
  std::uint64_t line = 0;
};

std::vector<ListedCell> cells_in(CsvReader& csv) {
  const CsvReader::Column name = csv.column("cell");
  const std::array sides{csv.column("n"), csv.column("e"), csv.column("s"), csv.column("w")};
  std::vector<ListedCell> cells;
  while (csv.next_row()) {
    const auto pair = two_numbers<int>(trim(csv.text(name), " ()"), ",");
    if (!pair || pair->first < 1 || pair->second < 1)
      csv.fail(name, "it is not a row and a column from 1, such as (2, 3)");
    ListedCell& cell = cells.emplace_back();
    cell = {.at = {pair->second - 1, pair->first - 1}, .line = csv.line()};
    for (std::size_t bit = 0; bit < sides.size(); ++bit) {
      const double is_open = csv.decimal(sides[bit]).value_or(-1);
      if (is_open != 0 && is_open != 1) csv.fail(sides[bit], "it must be 1 for open or 0 for wall");
      cell.open_sides |= static_cast<unsigned>(is_open) << bit;
    }
  }
  return cells;
}

}  // namespace

bool looks_like_maz(std::string_view start) {
  return start.size() == micromouse.cells() &&
         std::ranges::max(numbers_of_maz(start).numbers) <= Maze::side_bits &&
         std::ranges::count(start, '\0') < std::ssize(start) / 2;
}

MarkedMaze read_maz(std::string_view bytes, const ReadContext& context) {
  if (auto marked = read_if_sides(numbers_of_maz(bytes), {}, context)) return std::move(*marked);
  context.refuse("not a maze: it is as long as a .maz file, but its walls do not meet");
}

MarkedMaze read_pyamaze(SharedFile file, const ReadContext& context) {
  CsvReader csv(file, {"cell", "e", "w", "n", "s"}, context.options.encoding);
  const std::vector<ListedCell> cells = cells_in(csv);
  Size size;
  for (const ListedCell& cell : cells)
    size = {std::max(size.width, cell.at.x + 1), std::max(size.height, cell.at.y + 1)};
  if (cells.empty() || size.cells() > cells.size()) {
    context.fail("it lists {}, but names rows up to {} and columns up to {}",
                 counted(cells.size(), "cell"), size.height, size.width);
  }
  std::vector<std::uint8_t> numbers(size.cells(), absent);
  for (const auto& [at, open_sides, line] : cells) {
    std::uint8_t& number = numbers[static_cast<std::size_t>(at.y) * size.width + at.x];
    if (number != absent) context.fail({line}, "this cell is listed twice");
    number = open_sides;
  }
  if (!context.options.start || context.options.goals.empty())
    context.assume(
        "as in pyamaze, the start is the bottom right cell and the goal the top left, unless "
        "`start` or `goal` is given");
  return read_named_sides({numbers, size}, true, {{size.last(), {Point{}}}}, context);
}

}  // namespace mazemill
