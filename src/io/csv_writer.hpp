// Writing CSV, fast and safe to open in a spreadsheet.
#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazemill {

/// Appends fields to a string, as RFC 4180 with LF line ends.
class CsvWriter {
 public:
  explicit CsvWriter(std::string& out) : out_(out) {}

  /// As one field that no spreadsheet takes for a formula.
  CsvWriter& text(std::string_view text);
  /// One or more fields that need no escaping, or already have it.
  CsvWriter& raw(std::string_view fields) {
    out_.append(fields).push_back(',');
    return *this;
  }
  CsvWriter& blank() { return raw({}); }

  template <std::integral Number>
  CsvWriter& number(Number value) {
    std::array<char, 24> digits;
    return raw({digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr});
  }
  /// The fewest digits that read back as the same value, and no exponent.
  CsvWriter& number(double value);
  template <class Number>
  CsvWriter& number(const std::optional<Number>& value) {
    return value ? number(*value) : blank();
  }
  /// A layout hash, spelt so that no spreadsheet takes it for a number.
  CsvWriter& hash(std::uint64_t value);

  void end_row() { out_.back() = '\n'; }

 private:
  std::string& out_;
};

}  // namespace mazemill
