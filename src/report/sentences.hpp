// The findings as whole sentences.
#pragma once

#include "report/clauses.hpp"

namespace mazemill {

/// At most five sentences, of about 120 words in all. What the figures leave out comes first, and
/// is never cut.
Sentences conclusions_of(const Findings& findings, const Report& report,
                         const Spell& spell = &Diagnostic::text);
/// A sentence for each kind of finding, with none left out.
Sentences sentences_for(const Findings& findings, const Report& report);
/// A sentence for each gap in each group of one run, after that group's title.
Sentences remarks_on(const Report& report);

}  // namespace mazemill
