// The rules of movement as run.json, meta.json and a line of jsonl hold them.
#pragma once

#include "io/json.hpp"
#include "mazemill/movement.hpp"

namespace mazemill {

/// Adds those of its rules that are not the default. A key's words are joined by `_`, or by `-` as
/// an option's are.
void store_rules(const Movement& movement, char joint, Json& record);
/// From `moves` and those keys, in either spelling. Throws an Error at a rule that is not known.
Movement movement_in(const Json& record);

}  // namespace mazemill
