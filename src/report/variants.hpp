// Specs taken apart, so that a report can tell which parameters a run varied.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "mazemill/registry.hpp"

namespace mazemill {

struct Variant {
  std::string algorithm;
  std::map<std::string, std::string> values;  ///< with the defaults, if the algorithm is known here
  bool is_perfect = false;                    ///< of a generator
  bool is_builtin = false;                    ///< of a solver
  std::string label = {};  ///< its spec, once `label_variants` has added the defaults that vary

  /// Empty if it has no such parameter.
  std::string value(const std::string& parameter) const;
  /// Alike for the variants that differ in nothing but that parameter.
  std::string apart_from(const std::string& parameter) const;
};
using Variants = std::map<std::string, Variant>;  ///< by spec

/// For an algorithm that this program lacks, such as another program's plug-in.
Variant as_written(std::string_view spec);
Variant generator_variant(const Registry& registry, const std::string& spec);
Variant solver_variant(const Registry& registry, const std::string& spec);

/// The parameters that take more than one value.
std::set<std::string> varying_parameters(const Variants& variants);

/// A spec drops its defaults, but among others of its algorithm they have to be seen.
void label_variants(Variants& variants);

/// Two specs or more that differ only in one parameter.
struct Series {
  std::string parameter;
  std::map<std::string, std::string> values;  ///< by spec

  /// The specs by their values; empty unless all of those are numbers.
  std::map<double, std::string_view> by_number() const;
};
std::vector<Series> series_in(const Variants& variants);

}  // namespace mazemill
