// The whole experiment in a few sentences.
#pragma once

#include "report/report.hpp"
#include "report/wording.hpp"

namespace mazemill {

inline constexpr std::size_t most_conclusions = 8;

/// Whole sentences. What would mislead if it were left out always has its place among them.
Sentences conclusions_of(const Report& report);

}  // namespace mazemill
