// Reads a spec's parameters from the registry, or else from its text.
#include "report/variants.hpp"

#include <fmt/format.h>

#include <span>

#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

Variant as_written(std::string_view spec) {
  const std::vector<std::string_view> pieces = split(spec, ':');
  Variant variant{std::string(pieces.front()), {}};
  for (const std::string_view setting : std::span(pieces).subspan(1)) {
    if (const std::size_t equals = setting.find('='); equals != setting.npos)
      variant.values.emplace(setting.substr(0, equals), setting.substr(equals + 1));
  }
  return variant;
}

std::string Variant::value(const std::string& parameter) const {
  const auto found = values.find(parameter);
  return found == values.end() ? "" : found->second;
}

std::string Variant::apart_from(const std::string& parameter) const {
  std::string text = algorithm;
  for (const auto& [name, its_value] : values) {
    if (name != parameter) text += fmt::format(":{}={}", name, its_value);
  }
  return text;
}

Variant generator_variant(const Registry& registry, const std::string& spec) {
  try {
    const GeneratorSpec found = registry.generator(spec);
    Variant variant{found.info.name, found.arguments.values};
    variant.is_perfect = found.info.perfect && variant.value("braid") == "0";
    return variant;
  } catch (const UsageError&) {
    return as_written(spec);
  }
}

Variant solver_variant(const Registry& registry, const std::string& spec) {
  try {
    const SolverSpec found = registry.solver(spec);
    return {found.info.name, found.arguments.values};
  } catch (const UsageError&) {
    return as_written(spec);
  }
}

std::set<std::string> varying_parameters(const Variants& variants) {
  std::map<std::string, std::string> first_values;
  std::set<std::string> varying;
  for (const auto& [spec, variant] : variants) {
    for (const auto& [name, value] : variant.values) {
      if (first_values.try_emplace(name, value).first->second != value) varying.insert(name);
    }
  }
  return varying;
}

void label_variants(Variants& variants) {
  std::map<std::string, Variants> families;
  for (const auto& entry : variants) families[entry.second.algorithm].insert(entry);
  for (const auto& [algorithm, family] : families) {
    const std::set<std::string> varying = varying_parameters(family);
    for (const auto& [spec, variant] : family) {
      Variant shown = as_written(spec);
      for (const auto& [name, value] : variant.values) {
        if (varying.contains(name)) shown.values.try_emplace(name, value);
      }
      variants.at(spec).label =
          shown.values == as_written(spec).values ? spec : shown.apart_from("");
    }
  }
}

std::map<double, std::string_view> Series::by_number() const {
  std::map<double, std::string_view> specs;
  for (const auto& [spec, value] : values) {
    const std::optional<double> number = parse_number<double>(value);
    if (!number) return {};
    specs[*number] = spec;
  }
  return specs;
}

std::vector<Series> series_in(const Variants& variants) {
  std::vector<Series> all;
  for (const std::string& parameter : varying_parameters(variants)) {
    std::map<std::string, std::map<std::string, std::string>> families;
    for (const auto& [spec, variant] : variants) {
      if (variant.values.contains(parameter))
        families[variant.apart_from(parameter)][spec] = variant.value(parameter);
    }
    for (const auto& [family, values] : families) {
      if (values.size() > 1) all.push_back({parameter, values});
    }
  }
  return all;
}

}  // namespace mazemill
