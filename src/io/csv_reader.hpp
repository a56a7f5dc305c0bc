#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/input_file.hpp"

namespace mazemill {

/// Streams a table as we write it or as a spreadsheet saves it: in UTF-8 or UTF-16, with any line
/// end, with commas, semicolons or tabs, with titles above the header and with empty rows.
class CsvReader {
 public:
  /// A column's position in the file, from 0.
  using Column = std::size_t;

  /// The header is the first line that has most of these names, and it must have them all.
  CsvReader(std::shared_ptr<InputFile> file, const std::vector<std::string>& required);
  ~CsvReader();

  /// Names match whatever their letter case, and a space or a hyphen matches an underscore.
  std::optional<Column> find(std::string_view name) const;
  Column column(std::string_view name) const;

  bool next_row();
  std::uint64_t line() const;
  /// Whether the row has something beyond the header's last column.
  bool is_overlong() const;

  /// Exactly as it stands, spaces and all.
  std::string_view raw(Column column) const { return fields_[column]; }
  /// Without the apostrophe that guards a formula. Good until the next row.
  std::string_view text(Column column) const;
  /// Each is empty for an empty field, and fails for one that is not such a number.
  std::optional<std::uint64_t> whole(Column column) const;
  std::optional<double> decimal(Column column) const;

  [[noreturn]] void fail(Column column, std::string_view cause) const;

 private:
  class Lines;

  void find_header(const std::vector<std::string>& required);
  void cut(char* line);
  double spreadsheet_number(Column column, bool is_whole) const;

  std::string name_;
  std::unique_ptr<Lines> lines_;
  char separator_ = ',';
  std::vector<std::string> header_;
  std::vector<std::string_view> fields_;
};

}  // namespace mazemill
