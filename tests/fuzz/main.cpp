// A libFuzzer target for whichever parser MAZEMILL_FUZZ names. scripts/fuzz.sh runs them all.
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/parsers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const parser = std::getenv("MAZEMILL_FUZZ");
  mazemill::run_parser(parser != nullptr ? parser : "text",
                       {reinterpret_cast<const char*>(data), size});
  return 0;
}
