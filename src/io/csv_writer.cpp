// Escapes text, and spells numbers, for CSV.
#include "io/csv_writer.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "io/unicode.hpp"

namespace mazemill {

CsvWriter& CsvWriter::text(std::string_view text) {
  const auto is_plain = [](char c) { return c >= '-' && c <= 'z' && c != ';'; };
  if (text.empty() || (text.front() >= 'A' && std::ranges::all_of(text, is_plain)))
    return raw(text);
  std::string field = printable(text);
  if (field.find_first_of("=+-@'") == 0) field.insert(0, 1, '\'');
  // Semicolons are quoted too: where they separate fields, what follows one could be a formula.
  if (field.find_first_of(",;\"") == std::string::npos) return raw(field);
  return raw('"' + boost::replace_all_copy(field, "\"", "\"\"") + '"');
}

CsvWriter& CsvWriter::number(double value) {
  if (value >= 0 && value < 0x1p53) {
    const auto whole = static_cast<std::uint64_t>(value);
    if (static_cast<double>(whole) == value) return number(whole);
  }
  std::array<char, 400> digits;
  return raw({digits.data(),
              std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr});
}

CsvWriter& CsvWriter::hash(std::uint64_t value) {
  std::array<char, 17> field{'h'};
  for (std::size_t digit = 1; digit <= 16; ++digit)
    field[digit] = "0123456789abcdef"[(value >> (64 - 4 * digit)) & 15U];
  return raw({field.data(), field.size()});
}

}  // namespace mazemill
