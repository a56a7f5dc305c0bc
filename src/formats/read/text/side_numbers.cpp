// Cells' sides in text: a grid of hexadecimal or decimal numbers, or a line for each cell.
#include <algorithm>
#include <charconv>

#include "formats/read/sides.hpp"
#include "formats/read/text/other_families.hpp"

namespace mazemill {
namespace {

// Empty unless every token is a number below 256.
std::vector<std::uint8_t> numbers_of(const TokenGrid& grid) {
  std::vector<std::uint8_t> of_token(grid.tokens.size());
  for (std::size_t i = 0; i < of_token.size(); ++i) {
    std::string_view token = grid.tokens[i];
    const auto [end, error] =
        std::from_chars(token.begin(), token.end(), of_token[i], token.size() == 1 ? 16 : 10);
    if (error != std::errc{} || end != token.end()) return {};
  }
  std::vector<std::uint8_t> numbers(grid.cells.size());
  std::ranges::transform(grid.cells, numbers.begin(),
                         [&](std::uint8_t token) { return of_token[token]; });
  return numbers;
}

// Micromouse's lines `x y N E S W`, with 1 for a wall and y upward.
std::optional<Recognised> as_listed_cells(const std::vector<std::uint8_t>& table) {
  constexpr std::size_t fields = 6;
  constexpr std::uint8_t absent = 0xFF;
  Size size;
  for (std::size_t i = 0; i < table.size(); i += fields)
    size = {std::max(size.width, table[i] + 1), std::max(size.height, table[i + 1] + 1)};
  if (std::min(size.width, size.height) < 3 || size.cells() * fields != table.size())
    return std::nullopt;
  std::vector<std::uint8_t> numbers(size.cells(), absent);
  for (std::size_t i = 0; i < table.size(); i += fields) {
    std::uint8_t& number = numbers[(size.height - 1 - table[i + 1]) * size.width + table[i]];
    if (number != absent || std::ranges::max(std::span(&table[i + 2], 4)) > 1) return std::nullopt;
    number = table[i + 2] | table[i + 3] << 1 | table[i + 4] << 2 | table[i + 5] << 3;
  }
  return Recognised{
      "sides", [numbers, size](const Reading& reading, const Ends& ends) {
        if (size != Size{16, 16} && !(ends.knows_start() && ends.knows_goal())) {
          reading.fail(
              {},
              "it lists each cell's walls, as x y N E S W, but no ends, and is not 16 x 16 "
              "as in micromouse; give a start and a goal");
        }
        return read_named_sides({numbers, size}, false, ends, reading);
      }};
}

}  // namespace

std::optional<Recognised> as_side_numbers(const TokenGrid& grid) {
  std::vector<std::uint8_t> numbers = numbers_of(grid);
  if (numbers.empty()) return std::nullopt;
  if (auto listed = grid.size.width == 6 ? as_listed_cells(numbers) : std::nullopt) return listed;
  const int most = std::ranges::max(numbers);
  const std::optional<SidesFit> fit =
      most > 4 && most < 16 ? fit_sides({numbers, grid.size}) : std::nullopt;
  if (!fit) return std::nullopt;
  auto read = [numbers = std::move(numbers), size = grid.size, fit = *fit](const Reading& reading,
                                                                           Ends ends) {
    return read_sides({numbers, size}, fit, std::move(ends), reading);
  };
  return Recognised{.format = "sides", .read = std::move(read), .takes_ends = true};
}

}  // namespace mazemill
