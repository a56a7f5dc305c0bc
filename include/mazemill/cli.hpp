// The command line as a function, for programs that add algorithms of their own.
#pragma once

#include "mazemill/registry.hpp"

namespace mazemill {

/// The whole command line, over the registry's algorithms. Returns the exit status.
int run_cli(int argc, const char* const* argv, const Registry& registry);

}  // namespace mazemill
