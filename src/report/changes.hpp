// What a later run changed, in a few sentences.
#pragma once

#include "report/report.hpp"
#include "report/wording.hpp"

namespace mazemill {

/// First its speed and then its paths, against the first run; then, if it can be told, why.
Sentences changes_in(const RunReport& later, const RunReport& first);

}  // namespace mazemill
