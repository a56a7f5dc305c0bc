// Tables and paragraphs for people to read.
#pragma once

#include <string>
#include <vector>

namespace mazemill {

/// Cells of text under headings, laid out for a terminal, as Markdown or as LaTeX.
struct Table {
  struct Column {
    std::string heading;
    bool is_text = false;  ///< set flush left; numbers are set flush right
  };
  struct Section {
    std::string title;
    std::vector<std::vector<std::string>> rows = {};
  };

  std::vector<Column> columns;
  std::vector<Section> sections = {};
  std::string heading_of_titles = "mazes";  ///< Markdown has them in a column
  std::vector<std::string> notes = {};      ///< sentences to go below it

  /// Those whose every cell is empty.
  void drop_blank_columns();
  std::string as_text() const;
  std::string as_markdown() const;
  /// A tabular that needs the booktabs package.
  std::string as_latex() const;
};

/// Text that stays text in Markdown.
std::string escape_markdown(std::string_view text);
/// Breaks text at spaces into lines of at most 100 columns, those after the first indented.
std::string wrapped(std::string_view text, std::size_t indent, std::size_t first_column = 0);

}  // namespace mazemill
