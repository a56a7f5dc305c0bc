// Each fuzz target over its seed inputs, so that a target cannot rot or stop reaching its parser.
#include "formats/read/input_formats.hpp"
#include "tests/fuzz/parsers.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

TEST(FuzzTargets, CoverEveryInputFormat) {
  for (const InputFormat& format : input_formats())
    EXPECT_EQ(std::ranges::count(fuzzed_parsers, format.name), 1) << format.name;
}

TEST(FuzzTargets, ReadTheirSeedsAndRefuseThemWhenDamaged) {
  const TempFolder folder;
  for (const std::string_view parser : fuzzed_parsers) {
    int refusals = 0;
    for (const std::string& seed : seed_inputs(parser, folder / "seeds")) {
      EXPECT_EQ(run_parser(parser, seed), 0) << parser;
      for (std::size_t at = 0; at < seed.size(); at += 1 + seed.size() / 64) {
        refusals += run_parser(parser, seed.substr(0, at));
        refusals += run_parser(parser, std::string(seed).replace(at, 1, "\x07"));
      }
    }
    EXPECT_GT(refusals, 0) << parser;
  }
}

}  // namespace
}  // namespace mazemill
