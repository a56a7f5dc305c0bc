// How what was asked for now differs from what stored output was made by.
#pragma once

#include "io/json.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

/// Stands among the options of val and test mazes that are not drawn from train's random stream.
inline constexpr const char* own_stream_key = "own-stream";

/// Each is empty if the two agree. The objects have each value under its option's name.
Diagnostic option_difference(const Json& before, const Json& now);
Diagnostic shard_difference(Shard before, Shard now);
/// The objects have a hash of each input under its path.
Diagnostic content_difference(const Json& before, const Json& now);

}  // namespace mazemill
