// The small table that a report opens with.
#pragma once

#include "io/table.hpp"
#include "report/findings.hpp"

namespace mazemill {

/// For each measure, who is best and by how much, or else what each later run changed. A run of one
/// solver has only its totals to show.
Table opening_table(const Findings& findings, const Report& report);

}  // namespace mazemill
