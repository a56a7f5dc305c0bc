// The fuzz targets, which the unit tests run too.
#pragma once

#include <string_view>

namespace mazemill {

/// Reads the bytes to their end with the named parser, and returns how many errors it reported.
/// Anything else that goes wrong is a finding.
int run_parser(std::string_view parser, std::string_view bytes);

}  // namespace mazemill
