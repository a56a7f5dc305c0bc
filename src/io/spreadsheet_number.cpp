// Tells decimal marks from the marks between thousands.
#include "io/spreadsheet_number.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <string>

#include "core/strings.hpp"
#include "io/unicode.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

// The value if `mark` is the decimal mark, and any other marks only set off thousands.
std::optional<double> read_with_mark(std::string_view text, char32_t mark) {
  constexpr std::u32string_view thousands_marks = U".,' \u00A0\u202F\u2019";
  std::string plain;
  std::size_t run = 0;  // digits since the last thousands mark
  bool grouped = false;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c >= '0' && c <= '9') {
      plain += static_cast<char>(c);
      ++run;
    } else if (c == mark || c == 'e' || c == 'E') {
      plain.append(c == mark ? "." : "e").append(text);
      break;
    } else if (thousands_marks.find(c) != std::u32string_view::npos &&
               (grouped ? run == 3 : run >= 1 && run <= 3 && plain[0] != '0')) {
      grouped = true;
      run = 0;
    } else {
      return std::nullopt;
    }
  }
  return grouped && run != 3 ? std::nullopt : parse_number<double>(plain);
}

}  // namespace

double read_spreadsheet_number(std::string_view text, bool is_whole, bool points_are_decimal) {
  const auto reading = [&](char32_t mark) {
    const auto value = read_with_mark(text, mark);
    const bool fits = value && *value < 0x1p63 && (!is_whole || *value == std::floor(*value));
    return fits ? value : std::nullopt;
  };
  const auto with_point = reading('.');
  if (with_point && points_are_decimal) return *with_point;
  const bool has_comma = text.find(',') != std::string_view::npos;
  const auto with_comma = points_are_decimal && !has_comma ? std::nullopt : reading(',');
  if (with_point && with_comma && *with_point != *with_comma) {
    throw Error(fmt::format("'{}' could be {} or {}; save the file without thousands separators",
                            text, *with_point, *with_comma));
  }
  if (with_point) return *with_point;
  if (with_comma) return *with_comma;
  throw Error(fmt::format("'{}' is not a {} of 0 or more", text.substr(0, 40),
                          is_whole ? "whole number" : "number"));
}

}  // namespace mazemill
