// Lays out tables and wraps text.
#include "io/table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "io/unicode.hpp"

namespace mazemill {

std::string Table::as_text() const {
  std::vector<std::string> headings;
  std::vector<std::size_t> widths;
  for (const Column& column : columns) {
    headings.push_back(column.heading);
    widths.push_back(display_width(column.heading));
  }
  for (const Section& section : sections) {
    for (const auto& row : section.rows) {
      for (std::size_t i = 0; i < row.size(); ++i)
        widths[i] = std::max(widths[i], display_width(row[i]));
    }
  }
  const auto line = [&](const std::vector<std::string>& cells) {
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(widths[i] - display_width(cells[i]), ' ');
      text += "  " + (columns[i].is_text ? cells[i] + padding : padding + cells[i]);
    }
    return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
  };
  std::string text = line(headings);
  for (const Section& section : sections) {
    if (!section.title.empty()) text += section.title + '\n';
    for (const auto& row : section.rows) text += line(row);
  }
  return text;
}

std::string Table::as_markdown() const {
  const bool has_titles = !sections.empty() && !sections.front().title.empty();
  std::string text = has_titles ? "| mazes |" : "|";
  std::string rule = has_titles ? "| --- |" : "|";
  for (const Column& column : columns) {
    text += ' ' + column.heading + " |";
    rule += column.is_text ? " --- |" : " ---: |";
  }
  text += '\n' + rule + '\n';
  for (const Section& section : sections) {
    for (const auto& row : section.rows) {
      text += has_titles ? "| " + escape_markdown(section.title) + " |" : "|";
      for (const std::string& cell : row) text += ' ' + escape_markdown(cell) + " |";
      text += '\n';
    }
  }
  return text;
}

std::string escape_markdown(std::string_view text) {
  std::string out;
  for (const char c : text) {
    if (c == '<' || c == '&') {
      out += c == '<' ? "&lt;" : "&amp;";
      continue;
    }
    if (std::string_view("\\`*_[]|>#~$").find(c) != std::string_view::npos) out += '\\';
    out += c;
  }
  return out;
}

std::string wrapped(std::string_view text, std::size_t indent, std::size_t first_column) {
  std::string out;
  std::size_t column = first_column;
  for (const std::string_view word : words_of(text, " ")) {
    if (!out.empty()) {
      const bool fits = column + 1 + display_width(word) <= 100;
      out += fits ? " " : '\n' + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    out += word;
    column += display_width(word);
  }
  return out + '\n';
}

}  // namespace mazemill
