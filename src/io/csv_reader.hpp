// Reading CSV by the names of its columns.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/input_file.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

/// Streams a table as we write it or as a spreadsheet saves it: in UTF-8 or UTF-16, with any line
/// end, with commas, semicolons or tabs, with titles above the header and with empty rows.
class CsvReader {
 public:
  /// A column's position in the file, from 0.
  using Column = std::size_t;

  /// What becomes of the spaces around a field that has no quotation marks.
  enum class Spaces : std::uint8_t { drop, keep };

  /// The header is the first line that has most of these names, and it must have them all.
  CsvReader(std::shared_ptr<InputFile> file, const std::vector<std::string>& required,
            const std::string& encoding, Spaces spaces = Spaces::drop);
  /// Reads lines that were taken from another reader. Its messages do not know their numbers.
  CsvReader(const CsvReader& whole, std::string lines);
  ~CsvReader();

  /// Names match whatever their letter case, and a space or a hyphen matches an underscore.
  std::optional<Column> find(std::string_view name) const;
  Column column(std::string_view name) const;
  /// As the file spells them.
  const std::vector<std::string>& headings() const { return headings_; }

  bool next_row();
  std::uint64_t line() const { return line_; }
  /// How many bytes of the file the rows so far take, with the header.
  std::uint64_t bytes_read() const { return file_->position() + row_bytes_; }
  /// The whole lines among so many bytes after the row in hand, for another reader to parse.
  std::string take_lines(std::size_t bytes);
  /// Goes on from one of the file's earlier `bytes_read`, with so many more lines behind it.
  void go_back(std::uint64_t position, std::uint64_t lines);
  bool can_go_back() const { return file_->size().has_value(); }
  /// Whether the row has something beyond the header's last column.
  bool is_overlong() const;
  /// A remark if the row's quotes enclose a line that could be a row, with a number in this column.
  std::string hidden_rows(std::optional<Column> numbered = {}) const;
  /// Cuts the row to its first line, and returns that. Call it on a row that makes no sense, or one
  /// stray mark could turn every later pair of quotes inside out.
  std::string_view keep_first_line();

  std::string_view raw(Column column) const { return fields_[column]; }
  /// Without the apostrophe that guards a formula. Good until the next row.
  std::string_view text(Column column) const;
  /// Each is empty for an empty field, and fails for one that is not such a number.
  std::optional<std::uint64_t> whole(Column column) const;
  std::optional<double> decimal(Column column) const;
  /// A quicker way for a field of 1 to 18 digits, as nearly all of ours are. Otherwise
  /// `not_digits`.
  std::uint64_t digits(Column column) const {
    constexpr std::size_t most_digits = 18;
    const std::string_view field = fields_[column];
    if (field.size() - 1 >= most_digits) return not_digits;
    std::uint64_t value = 0;
    for (const char letter : field) {
      if (letter < '0' || letter > '9') return not_digits;
      value = 10 * value + (letter - '0');
    }
    return value;
  }
  static constexpr std::uint64_t not_digits = ~std::uint64_t{0};

  /// One row cannot be read. The next call of `next_row` goes on below it.
  [[noreturn]] void fail(Column column, std::string_view cause) const;

 private:
  class Parser;

  void find_header(const std::vector<std::string>& required);
  bool parse_row();
  void pass_row();
  double spreadsheet_number(Column column, bool is_whole) const;

  std::shared_ptr<InputFile> file_;
  Spaces spaces_;
  char separator_ = ',';
  std::vector<std::string> headings_;
  std::vector<std::string> header_;
  std::vector<std::string_view> fields_;
  std::unique_ptr<Parser> parser_;
  std::uint64_t line_ = 1;  // where the row in hand starts; it stays in the file's buffer
  std::uint64_t row_lines_ = 0;
  std::size_t row_bytes_ = 0;
};

}  // namespace mazemill
