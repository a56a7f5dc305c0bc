// Strips separators and quotes from rows of block text.
#include "formats/read/text/tile_rows.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace mazemill {
namespace {

std::string_view field_content(std::string_view field) { return trim(field, " \t\"'[](){}"); }

std::size_t common_indent(const Lines& lines) {
  std::size_t indent = none;
  for (const Line& line : lines) indent = std::min(indent, line.text.find_first_not_of(' '));
  return indent;
}

bool is_spaced_out(const Lines& lines, std::size_t indent) {
  bool has_dots = false;
  for (const Line& line : lines) {
    for (std::size_t x = indent + 1; x < line.text.size(); x += 2) {
      if (line.text[x] != ' ') return false;
    }
    has_dots |= line.text.find('.') != none;
  }
  return has_dots || (lines.size() >= 3 && trim(lines.front().text).size() >= 5);
}

char find_separator(const TypedMaze& typed, std::size_t indent) {
  const ReadOptions& options = typed.reading.options;
  const std::string_view first = std::ranges::find_if_not(typed.lines, is_filler)->text;
  for (const char separator : {',', ';', '\t'}) {
    if ((options.wall + options.floor).find(separator) != none) continue;
    const auto is_tile = [](std::string_view field) { return field_content(field).size() <= 1; };
    if (first.find(separator) != none && std::ranges::all_of(split(first, separator), is_tile))
      return separator;
  }
  if (options.input_format == "text" || !is_spaced_out(typed.lines, indent)) return 0;
  typed.reading.assume(
      "every second column is blank, so spaces are taken to separate the tiles "
      "(`input_format` text makes them floor)");
  return ' ';
}

// A row may be one cell of a spreadsheet, or one string in a program's list.
std::string_view unwrapped(std::string_view row) {
  const std::string_view inner = trim(row, " \t,;[](){}");
  if (inner.empty() && row.find_first_of("[](){}") != none) return inner;
  if (inner.size() >= 2 && inner.find_first_of("\"'") == 0 && inner.back() == inner.front()) {
    return inner.substr(1, inner.size() - 2);
  }
  return trim(row, "\t,;");
}

}  // namespace

TileRows::TileRows(const TypedMaze& typed)
    : lines_(typed.lines),
      indent_(common_indent(lines_)),
      separator_(find_separator(typed, indent_)) {
  joined_.reserve(separator_ == 0 ? 0 : lines_.size());  // the rows point into it
  for (const Line& line : lines_) {
    rows.push_back(separator_ == 0 ? unwrapped(line.text)
                                   : joined_.emplace_back(joined(typed.reading, line)));
  }
}

std::string TileRows::joined(const Reading& reading, const Line& line) const {
  std::string row;
  if (separator_ == ' ') {
    for (std::size_t x = indent_; x < line.text.size(); x += 2) row += line.text[x];
    return row;
  }
  for (const std::string_view field : split(line.text, separator_)) {
    const std::string_view content = field_content(field);
    if (content.size() > 1) {
      reading.fail(line.place(content.data() - line.text.data()),
                   "this cell has more than one character; a maze has one for each tile");
    }
    row += content.empty() ? ' ' : content.front();
  }
  return row;
}

Place TileRows::place(std::size_t x, std::size_t y) const {
  const Line& line = lines_[y + dropped_rows_];
  if (separator_ == 0) return line.place(rows[y].data() - line.text.data() + x);
  x += dropped_columns_;
  if (separator_ == ' ') return line.place(indent_ + 2 * x);
  const std::vector<std::string_view> fields = split(line.text, separator_);
  return line.place(field_content(fields[std::min(x, fields.size() - 1)]).data() -
                    line.text.data());
}

void TileRows::drop_first(std::size_t count) {
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(count));
  dropped_rows_ += count;
}

void TileRows::keep_columns(std::size_t first, std::size_t end) {
  for (std::string_view& row : rows) row = row.substr(0, end).substr(std::min(first, row.size()));
  dropped_columns_ += first;
}

}  // namespace mazemill
