// Each finding in words.
#pragma once

#include <functional>

#include "report/wording.hpp"

namespace mazemill {

/// Puts advice that names an option in the front end's own words.
using Spell = std::function<std::string(const Diagnostic&)>;

/// A finding as a clause, and more briefly, to follow another of its kind. Either may be empty.
struct Clause {
  std::string full = {};
  std::string brief = {};
};

/// `runs` names its run, and any others in which the same was found.
Clause clause_for(const Finding& finding, const Report& report, const Spell& spell,
                  const std::string& runs);
/// To stand after the title of its one group.
std::string remark_for(const Finding& finding, const Report& report);

}  // namespace mazemill
