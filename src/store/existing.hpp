// What to do about output that is already there.
#pragma once

#include <cstdint>

namespace mazemill {

enum class Existing : std::uint8_t { refuse, replace, resume };

}  // namespace mazemill
