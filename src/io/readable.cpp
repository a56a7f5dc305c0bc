// Picks a number's unit and digits.
#include "io/readable.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/strings.hpp"

namespace mazemill {
namespace {

std::string three_digits(double number) {
  return fmt::format("{:.{}f}", number, int{number < 99.95} + int{number < 9.995});
}

std::string scaled(double number, std::initializer_list<std::string_view> units) {
  const auto* unit = units.begin();
  for (; number >= 999.5 && unit + 1 != units.end(); ++unit) number /= 1000;
  return fmt::format("{} {}", three_digits(number), *unit);
}

}  // namespace

std::string readable_time(double nanoseconds) {
  if (nanoseconds < 999.5) return fmt::format("{:.0f} ns", nanoseconds);
  return scaled(nanoseconds, {"ns", "µs", "ms", "s"});
}

std::string readable_number(double number) {
  if (number >= 1e15 || (number > 0 && number < 0.01)) return fmt::format("{:.3g}", number);
  const bool is_whole = number >= 99.95 || number == std::floor(number);
  return is_whole ? with_commas(std::llround(number)) : three_digits(number);
}

std::string readable_bytes(double bytes) { return scaled(bytes, {"B", "kB", "MB", "GB", "TB"}); }

std::string date_now(const char* pattern, std::tm* (*in_zone)(const std::time_t*, std::tm*)) {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), pattern, in_zone(&now, &parts))};
}

}  // namespace mazemill
