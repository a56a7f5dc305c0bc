// Lays out tables and wraps text.
#include "io/table.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/strings.hpp"
#include "io/unicode.hpp"

namespace mazemill {

namespace {

// In LaTeX's default font encoding, several characters of ASCII print as others.
std::string escape_latex(std::string_view text) {
  static const std::map<char32_t, std::string_view> commands{{'\\', "\\textbackslash{}"},
                                                             {'~', "\\textasciitilde{}"},
                                                             {'^', "\\textasciicircum{}"},
                                                             {'<', "\\textless{}"},
                                                             {'>', "\\textgreater{}"},
                                                             {'|', "\\textbar{}"},
                                                             {'[', "{[}"},
                                                             {'*', "{*}"},
                                                             {U'µ', "$\\mu$"},
                                                             {U'∞', "$\\infty$"}};
  std::string out;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (const auto command = commands.find(character); command != commands.end()) {
      out += command->second;
      continue;
    }
    if (std::u32string_view(U"#$%&_{}").find(character) != std::u32string_view::npos) out += '\\';
    if (character == '-' && out.ends_with('-')) out += "{}";  // or two would make a dash
    append_utf8(character, out);
  }
  return out;
}

std::string latex_row(std::vector<std::string> cells) {
  std::ranges::transform(cells, cells.begin(), escape_latex);
  return fmt::format("{} \\\\\n", fmt::join(cells, " & "));
}

}  // namespace

void Table::drop_blank_columns() {
  for (std::size_t column = columns.size(); column-- > 0;) {
    const auto has_text = [&](const Section& section) {
      return std::ranges::any_of(section.rows,
                                 [&](const auto& row) { return !row[column].empty(); });
    };
    if (std::ranges::any_of(sections, has_text)) continue;
    columns.erase(columns.begin() + column);
    for (Section& section : sections) {
      for (auto& row : section.rows) row.erase(row.begin() + column);
    }
  }
}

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
  for (const std::string& note : notes) text += wrapped(note, 2);
  return text;
}

std::string Table::as_markdown() const {
  const bool has_titles = !sections.empty() && !sections.front().title.empty();
  std::string text = has_titles ? "| " + heading_of_titles + " |" : "|";
  std::string rule = has_titles ? "| --- |" : "|";
  for (const Column& column : columns) {
    text += ' ' + escape_markdown(column.heading) + " |";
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
  for (const std::string& note : notes) text += '\n' + escape_markdown(note) + '\n';
  return text;
}

std::string Table::as_latex() const {
  std::string alignments;
  std::vector<std::string> headings;
  for (const Column& column : columns) {
    alignments += column.is_text ? 'l' : 'r';
    headings.push_back(column.heading);
  }
  std::string text =
      fmt::format("\\begin{{tabular}}{{{}}}\n\\toprule\n{}", alignments, latex_row(headings));
  for (const Section& section : sections) {
    text += "\\midrule\n";
    if (!section.title.empty()) {
      text += fmt::format("\\multicolumn{{{}}}{{l}}{{\\emph{{{}}}}} \\\\\n", columns.size(),
                          escape_latex(section.title));
    }
    for (const auto& row : section.rows) text += latex_row(row);
  }
  text += "\\bottomrule\n";
  for (const std::string& note : notes)
    text += fmt::format("\\multicolumn{{{}}}{{p{{0.9\\linewidth}}}}{{\\footnotesize {}}} \\\\\n",
                        columns.size(), escape_latex(note));
  return text + "\\end{tabular}\n";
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
      // It is fixed, so that a terminal and a file get the same text.
      constexpr std::size_t line_width = 100;
      const bool fits = column + 1 + display_width(word) <= line_width;
      out += fits ? " " : '\n' + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    out += word;
    column += display_width(word);
  }
  return out + '\n';
}

}  // namespace mazemill
