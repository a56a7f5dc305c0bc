// Writing CSV, fast and safe to open in a spreadsheet.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace mazemill {

/// Appends rows to a string, as RFC 4180 with LF line ends. A row may not be there until it ends.
class CsvWriter {
 public:
  explicit CsvWriter(std::string& out) : out_(out) {}

  /// As one field that no spreadsheet takes for a formula.
  CsvWriter& text(std::string_view text);
  /// One or more fields that need no escaping, or already have it.
  CsvWriter& raw(std::string_view fields) {
    if (fields.size() >= room()) [[unlikely]] {
      flush();
      out_.append(std::exchange(fields, {}));
    }
    return end_field(std::ranges::copy(fields, next()).out);
  }
  CsvWriter& blank() { return raw({}); }

  template <std::integral Number>
  CsvWriter& number(Number value) {
    if (room() <= longest_number) flush();
    if (value >= 0 && value <= 9) {
      *next() = static_cast<char>('0' + value);
      return end_field(next() + 1);
    }
    return end_field(std::to_chars(next(), next() + longest_number, value).ptr);
  }
  /// The fewest digits that read back as the same value, and no exponent.
  CsvWriter& number(double value);
  template <class Number>
  CsvWriter& number(const std::optional<Number>& value) {
    return value ? number(*value) : blank();
  }
  /// A layout hash, spelt so that no spreadsheet takes it for a number.
  CsvWriter& hash(std::uint64_t value);

  /// Appends the fields so far, each with its comma.
  void flush() { out_.append(pending_.data(), std::exchange(used_, 0)); }
  void end_row() {
    flush();
    out_.back() = '\n';
  }

 private:
  static constexpr std::size_t longest_number = 20;

  char* next() { return pending_.data() + used_; }
  std::size_t room() const { return pending_.size() - used_; }
  CsvWriter& end_field(char* end) {
    *end = ',';
    used_ = end + 1 - pending_.data();
    return *this;
  }

  std::string& out_;
  std::array<char, 256> pending_;  // a string would check its room twice for every field
  std::size_t used_ = 0;
};

}  // namespace mazemill
