// Many values in one: `0.1..0.4+0.05` and `LURD/DRUL`, in sizes and in the parameters of a spec.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazemill/registry.hpp"

namespace mazemill {

inline constexpr std::size_t most_swept_groups = 10'000;
inline constexpr std::size_t most_swept_solvers = 1'000;

/// Throws a UsageError if a sweep gives more than the most `things`.
void require_short_sweep(double count, std::size_t most, std::string_view things);

/// The values of `A..B+STEP`, worked out in decimal; empty if the text has another form.
std::optional<std::vector<std::string>> stepped_values(std::string_view text);

/// A spec for each combination of values, with the last parameter changing fastest. They are not
/// yet checked, and text that sweeps nothing comes back alone and unchanged.
std::vector<std::string> swept_generators(const Registry& registry, std::string_view text);
std::vector<std::string> swept_solvers(const Registry& registry, std::string_view text);

/// A solver that is not made in this process, whose specs can still be read and swept. Its
/// parameters take any text that is no sweep, and are empty unless they are given.
SolverInfo solver_known_by_name(std::string_view name, const std::vector<std::string>& parameters);

}  // namespace mazemill
