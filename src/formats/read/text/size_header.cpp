// Tells a line of sizes from a row of a matrix.
#include "formats/read/text/size_header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/strings.hpp"

namespace mazemill {
namespace {

std::optional<Point> header_pair(const Line& line) {
  if (line.text.size() > 40 && trim(line.text, " \t,;").size() > 40) return std::nullopt;
  const std::vector<std::string_view> words = words_of(line.text, " \t,;xX\"");
  if (words.size() != 2) return std::nullopt;
  const auto number = [](std::string_view word) {
    return word.size() > 1 && word.front() == '0' ? -1 : parse_number<int>(word).value_or(-1);
  };
  const Point pair{number(words[0]), number(words[1])};
  return pair.x >= 0 && pair.y >= 0 ? std::optional(pair) : std::nullopt;
}

// Whether the first line has just the start or the goal that the lines below it lack.
bool needs_first_line(const Lines& lines) {
  const auto marks_in = [](const Line& line) {
    return Point{static_cast<int>(std::ranges::count(line.text, '2')),
                 static_cast<int>(std::ranges::count(line.text, '3'))};
  };
  Point all;
  for (const Line& line : lines) all = all + marks_in(line);
  return all == Point{1, 1} && marks_in(lines.front()) != all;
}

// In a matrix two values wide, every row looks like a header.
std::size_t header_lines_of_narrow_matrix(const TypedMaze& typed, Point pair) {
  const std::size_t rows = typed.lines.size();
  const auto fits = [&](int width, int height, std::size_t lines) {
    return width == 2 && rows > lines && static_cast<std::size_t>(height) == rows - lines;
  };
  std::size_t lines = fits(pair.y, pair.x, 1) ? 1 : 0;
  if (fits(pair.x, pair.y, 3)) lines = 3;
  if (pair.x > 4 || pair.y > 4) return std::max<std::size_t>(lines, 1);
  if (lines == 0 || pair == Point{2, 2}) return lines;
  if (typed.reading.options.input_format == "matrix" || needs_first_line(typed.lines)) return 0;
  doubt_first_row(
      typed.reading, typed.lines.front(),
      "this line could be the matrix's size or its first row; delete it if it is the size");
}

}  // namespace

void SizeHeader::check(const Reading& reading, const Maze& maze) const {
  const auto is_size = [&](std::size_t width, std::size_t height) {
    return std::cmp_equal(width, maze.width()) && std::cmp_equal(height, maze.height());
  };
  // With ends below it the order matters: were it rows first, the ends would be too.
  if (is_size(first, second) || (!has_ends && is_size(second, first))) return;
  reading.fail(place, fmt::format("the header gives {} as {} and {}, but the maze has {} of {}",
                                  has_ends ? "width and height" : "rows and columns", first, second,
                                  counted(maze.height(), "row"), counted(maze.width(), "column")));
}

std::optional<SizeHeader> size_header_in(const Line& line) {
  const std::optional<Point> pair = header_pair(line);
  if (!pair) return std::nullopt;
  return SizeHeader{
      {line.number}, static_cast<std::size_t>(pair->x), static_cast<std::size_t>(pair->y), false};
}

bool is_only_a_header(const Lines& lines) {
  if (lines.size() != 1 && lines.size() != 3) return false;
  if (!std::ranges::all_of(lines, [](const Line& line) { return header_pair(line).has_value(); })) {
    return false;
  }
  const Point size = header_pair(lines.front()).value_or(Point{});
  return size.x > 4 || size.y > 4 || (size.x == size.y && size.x > 1);
}

std::optional<SizeHeader> take_size_header(TypedMaze& typed, bool is_matrix) {
  Lines& lines = typed.lines;
  if (is_matrix) trim_filler(lines);
  std::vector<Point> pairs;
  while (pairs.size() < 3 && pairs.size() + 1 < lines.size()) {
    const auto pair = header_pair(lines[pairs.size()]);
    if (!pair) break;
    pairs.push_back(*pair);
  }
  const auto side = parse_number<std::size_t>(trim(lines.front().text, " \t,;"));
  if (side > 1 && side == lines.size() - 1 && trim(lines[1].text, filler).size() >= side) {
    pairs.assign(1, {static_cast<int>(*side), static_cast<int>(*side)});
  }
  if (pairs.empty() || pairs[0].x == 0 || pairs[0].y == 0) return std::nullopt;
  std::size_t count = pairs.size() == 3 ? 3 : 1;
  const bool is_narrow = is_matrix && count_matrix_values(lines.back().text) == 2;
  if (is_narrow && header_pair(lines[1])) {
    count = header_lines_of_narrow_matrix(typed, pairs[0]);
    if (count == 0 || count > pairs.size()) return std::nullopt;
  } else if (is_narrow && pairs[0].x != 2 && pairs[0].y != 2) {
    return std::nullopt;
  }
  const SizeHeader header{{lines.front().number},
                          static_cast<std::size_t>(pairs[0].x),
                          static_cast<std::size_t>(pairs[0].y),
                          count == 3};
  if (header.has_ends) {
    typed.ends.mark_start(pairs[1], lines[1].place());
    typed.ends.mark_goal(pairs[2], lines[2].place(), '3');
  }
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(count));
  if (std::ranges::all_of(lines, is_filler))
    typed.reading.fail(header.place, "no maze follows this header");
  return header;
}

}  // namespace mazemill
