#pragma once

#include <cstdint>

namespace mazemill {

/// What to do about output that is already there.
enum class Existing : std::uint8_t { refuse, replace, resume };

}  // namespace mazemill
