// A report's details in words.
#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "report/wording.hpp"

namespace mazemill {

/// What the report shows, a sentence for each thing.
struct Findings {
  struct OfGroup {
    std::string title;
    Sentences sentences;
  };

  std::vector<OfGroup> groups;  ///< one for each section of the summary's table
  Sentences general;

  Sentences in_one_list() const;
};

/// No winner is named that the data cannot carry.
Findings findings_of(const Report& report);

/// One run as its caller gets it: the summary, and what should be known about the answers.
void sum_up(const Report& report, SolveTotals& totals);

}  // namespace mazemill
