// Reads lists, choices, counts and amounts from their text.
#include "options/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

std::optional<std::uint64_t> parse_count(std::string_view text) {
  if (const auto plain = parse_number<std::uint64_t>(text)) return plain;
  std::string number(text);
  const std::size_t suffix =
      text.empty() ? text.npos : std::string_view("kKmMgG").find(text.back());
  if (suffix != std::string_view::npos)
    number.replace(number.size() - 1, 1, fmt::format("e{}", suffix / 2 * 3 + 3));
  const double value = parse_number<double>(number).value_or(-1);
  if (value < 0 || value > 0x1p53 || value != std::floor(value)) return std::nullopt;
  return static_cast<std::uint64_t>(value);
}

}  // namespace

const Option* find_option(std::span<const OptionGroup> groups, std::string_view name) {
  for (const OptionGroup& group : groups) {
    const auto found = std::ranges::find(group.options, name, &Option::name);
    if (found != group.options.end()) return &*found;
  }
  return nullptr;
}

std::vector<std::string> option_names(std::span<const OptionGroup> groups) {
  std::vector<std::string> names;
  for (const OptionGroup& group : groups)
    std::ranges::copy(names_of(group.options), std::back_inserter(names));
  return names;
}

std::string Settings::text(std::string_view name) const {
  if (has(name)) return given_.find(name)->second.values.back();
  const Option* option = find_option(groups_, name);
  return option != nullptr ? std::string(option->fallback) : "";
}

std::vector<std::string> Settings::list(std::string_view name) const {
  if (text(name).empty()) return {};
  std::vector<std::string> values =
      has(name) ? given_.find(name)->second.values : std::vector{text(name)};
  if (!find_option(groups_, name)->is_list()) return values;
  std::vector<std::string> items;
  for (const std::string& value : values) {
    for (const std::string_view item : split(value, ',')) items.emplace_back(trim(item));
  }
  if (std::ranges::count(items, "") > 0) fail(name, "the list has an empty item");
  return items;
}

std::size_t Settings::choice(std::string_view name) const {
  const std::vector<std::string_view> choices = split(find_option(groups_, name)->value, '|');
  const auto found = std::ranges::find(choices, text(name));
  if (found == choices.end())
    fail(name, fmt::format("it cannot be '{}'; {}", text(name),
                           suggest(text(name), {choices.begin(), choices.end()})));
  return found - choices.begin();
}

std::uint64_t Settings::count(std::string_view name, std::uint64_t least,
                              std::uint64_t most) const {
  const auto value = parse_count(text(name));
  if (value && *value >= least && *value <= most) return *value;
  fail(name, fmt::format("it must be a whole number from {} to {}, not '{}'", least,
                         with_commas(most), text(name)));
}

std::optional<std::uint64_t> Settings::memory() const {
  if (!has("memory")) return std::nullopt;
  const std::string amount = lower_case(text("memory"));
  const std::size_t digits = std::min(amount.find_first_not_of("0123456789."), amount.size());
  const std::string_view unit = trim(std::string_view(amount).substr(digits));
  const std::size_t power = unit.empty() ? 0 : std::string_view("bkmgt").find(unit.front());
  const std::string_view rest = unit.substr(unit.empty() ? 0 : 1);
  const double number = parse_number<double>(amount.substr(0, digits)).value_or(0);
  if (number <= 0 || power == std::string_view::npos ||
      !(rest.empty() || rest == "b" || rest == "ib")) {
    fail("memory", fmt::format("'{}' is not an amount such as 500M or 8G", text("memory")));
  }
  return static_cast<std::uint64_t>(
      std::min(std::ldexp(number, 10 * static_cast<int>(power)), 0x1p62));
}

void Settings::fail(std::string_view name, const Diagnostic& cause) const {
  throw UsageError(say("{}: {}", NamedOption{std::string(name)}, cause));
}

}  // namespace mazemill
