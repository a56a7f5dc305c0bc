// A libFuzzer target for whichever parser MAZEMILL_FUZZ names. scripts/fuzz.sh runs them all.
#include <cstdint>
#include <cstdlib>

#include "io/output_file.hpp"
#include "tests/fuzz/parsers.hpp"

namespace {

std::string parser() {
  const char* name = std::getenv("MAZEMILL_FUZZ");
  return name != nullptr ? name : "text";
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const std::string corpus = "corpus/" + parser();
  mazemill::make_folder(corpus);
  int number = 0;
  for (const std::string& seed : mazemill::seed_inputs(parser(), "seeds"))
    mazemill::write_file(corpus + "/seed-" + std::to_string(number++), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::string name = parser();
  mazemill::run_parser(name, {reinterpret_cast<const char*>(data), size});
  return 0;
}
