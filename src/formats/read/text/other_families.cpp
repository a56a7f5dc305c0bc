// Picks the paragraphs that are worth a closer look, and takes their titles and ends off.
#include "formats/read/text/other_families.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/strings.hpp"
#include "formats/read/text/captions.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_titles = 4;

std::optional<Point> point_in(const Line& line) {
  const auto pair = two_numbers<int>(trim(line.text.substr(0, 40), filler), ",");
  return pair ? std::optional(Point{pair->first, pair->second}) : std::nullopt;
}

// A glance at three rows spares the usual files any more work.
bool has_usual_symbols(const Lines& lines, const Sheet& sheet) {
  std::array<bool, 256> is_seen{};
  std::string seen;
  for (const std::size_t y : {lines.size() / 3, lines.size() / 2, lines.size() * 2 / 3}) {
    for (const char symbol : lines[y].text.substr(0, 128)) {
      if (!std::exchange(is_seen[static_cast<unsigned char>(symbol)], true)) seen += symbol;
    }
  }
  const auto has_only = [&](const std::string& symbols) {
    return std::ranges::all_of(
        seen, [&](char c) { return symbols.find(c) != none || filler.find(c) != none; });
  };
  const std::string walls = "#%X*" + sheet.symbols_for("█");
  const bool is_block_text = has_any_of(seen, walls) && has_only(walls + ".SEG");
  const bool may_list_cells = lines.front().text.size() < 32 && lines.size() >= 9 &&
                              count_matrix_values(lines.front().text) == 6;
  return is_block_text || (is_seen['0'] && is_seen['1'] && has_only("01234") && !may_list_cells);
}

std::optional<Recognised> as_any(const Lines& lines, const Sheet& sheet, const Reading& reading) {
  if (std::optional<Recognised> art = as_line_art(lines, sheet, reading)) return art;
  if (reading.options.input_format == "wall-art") return std::nullopt;
  std::optional<TokenGrid> grid = token_grid_of(lines, sheet, reading);
  if (!grid) return std::nullopt;
  const bool has_own_legend = !reading.options.wall.empty() || !reading.options.floor.empty();
  if (std::optional<Recognised> sides = has_own_legend ? std::nullopt : as_side_numbers(*grid))
    return sides;
  return as_two_symbols(std::move(*grid), sheet, reading);
}

}  // namespace

bool may_begin_large_grid(const Lines& lines) {
  if (lines.size() < 8) return false;
  const Line& row = lines[lines.size() / 2];
  const auto is_as_long = [&](const Line& line) { return line.text.size() == row.text.size(); };
  const std::set<char> symbols(row.text.begin(), row.text.end());
  return row.text.size() >= 256 && symbols.size() <= 20 &&
         std::ranges::count_if(lines, is_as_long) * 2 > std::ssize(lines);
}

bool are_ends(std::span<const Line> lines) {
  return (lines.size() == 2 || (lines.size() == 3 && trim(lines[2].text, "NESW \t,;").empty())) &&
         point_in(lines[0]) && point_in(lines[1]);
}

void mark_ends(std::span<const Line> lines, Ends& ends) {
  ends.mark_start(point_in(lines[0]).value_or(Point{}), lines[0].place());
  ends.mark_goal(point_in(lines[1]).value_or(Point{}), lines[1].place());
}

std::optional<Recognised> recognise(const Lines& paragraph, const Sheet& sheet,
                                    const Reading& reading) {
  const std::string& format = reading.options.input_format;
  if (reading.admission.is_release_1 || format == "text" || format == "matrix" ||
      paragraph.size() < 2 || has_usual_symbols(paragraph, sheet))
    return std::nullopt;
  Lines lines = paragraph;
  trim_filler(lines);
  Lines below;
  for (const std::ptrdiff_t count : {3, 2}) {
    if (std::ssize(lines) < count + 2 || !are_ends(std::span(lines).last(count)) ||
        point_in(lines.front()))
      continue;
    below.assign(lines.end() - count, lines.end());
    lines.resize(lines.size() - count);
    trim_filler(lines);
    break;
  }
  Lines titles;
  std::optional<SizeHeader> header;
  while (lines.size() >= 2) {
    if (std::optional<Recognised> found = as_any(lines, sheet, reading)) {
      if (!below.empty() && !found->takes_ends) break;
      found->titles = std::move(titles);
      found->header = header;
      found->below = std::move(below);
      return found;
    }
    if (!header && size_header_in(lines.front())) {
      header = size_header_in(lines.front());
      lines.erase(lines.begin());
      trim_filler(lines);
      continue;
    }
    const Line& middle = lines[lines.size() / 2];
    const auto title =
        is_title_over(lines.front(), middle, sheet) ? lines.begin() : lines.end() - 1;
    if (titles.size() == most_titles || !is_title_over(*title, middle, sheet)) break;
    titles.push_back(*title);
    lines.erase(title);
    trim_filler(lines);
  }
  return std::nullopt;
}

}  // namespace mazemill
