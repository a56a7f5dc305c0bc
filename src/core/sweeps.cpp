// Steps through decimal numbers as whole ones, and multiplies a spec out.
#include "core/sweeps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

using Texts = std::vector<std::string>;

// A double holds any decimal number of this many digits faithfully.
constexpr int most_digits = 15;

std::string with_decimals(double number, int decimals) {
  std::string text = fmt::format("{:.{}f}", number, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

int decimals_of(double number) {
  int decimals = 0;
  while (decimals <= most_digits && parse_number<double>(with_decimals(number, decimals)) != number)
    ++decimals;
  return decimals;
}

bool accepts(const Parameter& parameter, std::string_view value) {
  try {
    parameter.canonical(value);
  } catch (const UsageError&) {
    return false;
  }
  return true;
}

Texts values_of(const Parameter& parameter, std::string_view text) {
  if (accepts(parameter, text)) return {std::string(text)};
  Texts values;
  for (const std::string_view item : split(text, '/')) {
    const std::string_view value = trim(item);
    if (const auto ends = two_numbers<double>(value, ".."); ends && !accepts(parameter, value)) {
      throw UsageError(fmt::format(
          "{} needs a step, as in {}={}+{:g}", value, parameter.name, value,
          std::pow(10, -std::max(decimals_of(ends->first), decimals_of(ends->second)))));
    }
    std::ranges::move(stepped_values(value).value_or(Texts{std::string(value)}),
                      std::back_inserter(values));
  }
  return values;
}

// What the registry will refuse is passed on as it is, for the registry to say why.
Texts settings_of(const std::vector<Parameter>& parameters, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  const auto parameter =
      std::ranges::find(parameters, trim(setting.substr(0, equals)), &Parameter::name);
  if (equals == setting.npos || parameter == parameters.end()) return {std::string(setting)};
  Texts settings = values_of(*parameter, trim(setting.substr(equals + 1)));
  for (std::string& value : settings) value.insert(0, parameter->name + '=');
  return settings;
}

template <class Info>
Texts swept(const std::vector<Info>& table, std::string_view text, std::size_t most,
            std::string_view things) {
  const std::vector<std::string_view> pieces = split(text, ':');
  const auto info = std::ranges::find(table, trim(pieces.front()), &Info::name);
  if (info == table.end()) return {std::string(text)};
  std::vector<Texts> choices;
  double count = 1;
  for (const std::string_view setting : std::span(pieces).subspan(1))
    count *=
        static_cast<double>(choices.emplace_back(settings_of(info->parameters, setting)).size());
  require_short_sweep(count, most, things);

  Texts specs{info->name};
  for (const Texts& settings : choices) {
    Texts longer;
    for (const std::string& spec : specs) {
      for (const std::string& setting : settings)
        longer.push_back(fmt::format("{}:{}", spec, setting));
    }
    specs = std::move(longer);
  }
  return specs;
}

}  // namespace

void require_short_sweep(double count, std::size_t most, std::string_view things) {
  if (count <= static_cast<double>(most)) return;
  throw UsageError(fmt::format(
      "the sweep gives {} {}, and the most is {}; take longer steps, or split it between runs",
      count < 1e15 ? with_commas(std::llround(count)) : fmt::format("{:.1e}", count), things,
      with_commas(most)));
}

std::optional<Texts> stepped_values(std::string_view text) {
  std::size_t plus = text.find('+', text.find(".."));
  if (plus != text.npos && (text[plus - 1] == 'e' || text[plus - 1] == 'E'))
    plus = text.find('+', plus + 1);  // that one was an exponent's
  if (plus == text.npos) return std::nullopt;
  const auto ends = two_numbers<double>(text.substr(0, plus), "..");
  const auto step = parse_number<double>(trim(text.substr(plus + 1)));
  if (!ends || !step) return std::nullopt;
  const auto [first, last] = *ends;
  if (*step <= 0) throw UsageError(fmt::format("the step of {} must be above 0", text));
  if (first > last) throw UsageError(fmt::format("{} must go from low to high", text));

  const int decimals = std::max({decimals_of(first), decimals_of(last), decimals_of(*step)});
  const double scale = std::pow(10, decimals);
  if (decimals > most_digits || std::max({-first, last, *step}) * scale > std::pow(10, most_digits))
    throw UsageError(fmt::format("{} needs more than {} digits", text, most_digits));
  const auto whole = [scale](double number) { return std::llround(number * scale); };
  const std::int64_t count = (whole(last) - whole(first)) / whole(*step) + 1;
  require_short_sweep(static_cast<double>(count), most_swept_groups, "values");
  Texts values;
  for (std::int64_t next = whole(first); next <= whole(last); next += whole(*step))
    values.push_back(with_decimals(static_cast<double>(next) / scale, decimals));
  return values;
}

Texts swept_generators(const Registry& registry, std::string_view text) {
  return swept(registry.generators(), text, most_swept_groups, "groups");
}

Texts swept_solvers(const Registry& registry, std::string_view text) {
  return swept(registry.solvers(), text, most_swept_solvers, "solvers");
}

SolverInfo solver_known_by_name(std::string_view name, const Texts& parameters) {
  const auto one_value = [](std::string_view text) {
    const bool is_range = two_numbers<double>(text, "..") || stepped_values(text);
    if (text.empty() || is_range || text.find('/') != text.npos)
      throw UsageError("a number or a word");
    return std::string(text);
  };
  SolverInfo solver{.name = std::string(name),
                    .summary = {},
                    .complete = false,
                    .moves = {},
                    .make = [](const Arguments&, Moves) { return nullptr; }};
  for (const std::string& parameter : parameters)
    solver.parameters.push_back({parameter, "", "", one_value});
  return solver;
}

}  // namespace mazemill
