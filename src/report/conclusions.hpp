// The whole experiment in a few sentences.
#pragma once

#include "report/report.hpp"
#include "report/wording.hpp"

namespace mazemill {

/// At most eight whole sentences. What would mislead if it were left out is always among them.
Sentences conclusions_of(const Report& report);

}  // namespace mazemill
