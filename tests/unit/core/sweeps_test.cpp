// Ranges and lists of values, and the specs that they give.
#include "core/sweeps.hpp"

#include "core/builtin.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

using Texts = std::vector<std::string>;

TEST(SteppedValues, AreDecimal) {
  EXPECT_EQ(stepped_values("0.1..0.5+0.1"), (Texts{"0.1", "0.2", "0.3", "0.4", "0.5"}));
  EXPECT_EQ(stepped_values("0.55..0.6+0.025"), (Texts{"0.55", "0.575", "0.6"}));
  EXPECT_EQ(stepped_values("10..35+10"), (Texts{"10", "20", "30"}));
  EXPECT_EQ(stepped_values("-1..1e+0+1"), (Texts{"-1", "0", "1"}));
  EXPECT_EQ(stepped_values("0 .. 2e-7 + 1e-7"), (Texts{"0", "0.0000001", "0.0000002"}));
  EXPECT_EQ(stepped_values("3..3+5"), Texts{"3"});
  for (const char* other : {"", "3", "1+1", "1..2", "1..2+", "a..b+c", "1..2+inf"})
    EXPECT_FALSE(stepped_values(other)) << other;
}

TEST(SteppedValues, RefuseWhatHasNoEnd) {
  for (const auto& [text, cause] : {std::pair("1..2+0", "above 0"),
                                    {"1..2+-1", "above 0"},
                                    {"2..1+1", "low to high"},
                                    {"0..1+1e-9", "1,000,000,001 values"},
                                    {"0..1e300+1", "15 digits"},
                                    {"0..1+1e-300", "15 digits"}})
    EXPECT_TRUE(contains(error_of([range = text] { stepped_values(range); }), cause));
}

TEST(SweptSpecs, GiveEveryCombination) {
  EXPECT_EQ(swept_generators(registry(), "caves:steps=1/3..4+1:fill=0.4/0.5"),
            (Texts{"caves:steps=1:fill=0.4", "caves:steps=1:fill=0.5", "caves:steps=3:fill=0.4",
                   "caves:steps=3:fill=0.5", "caves:steps=4:fill=0.4", "caves:steps=4:fill=0.5"}));
  EXPECT_TRUE(contains(
      error_of([] { swept_generators(registry(), "caves:steps=0..100+1:fill=0..1+0.01"); }),
      "10,201 groups, and the most is 10,000"));
}

TEST(SweptSpecs, NeverSplitAValueThatIsAcceptedWhole) {
  Registry own = builtin_registry();
  SolverInfo solver = watched_bfs("mine", [] {});
  solver.parameters = {
      {"model", "a", "any file", [](std::string_view text) { return std::string(text); }},
      Parameter::real("bias", 0, -2.5, 2.5, "")};
  own.add(solver);
  EXPECT_EQ(swept_solvers(own, "mine:model=nets/1..2+1:bias=-2.5/2"),
            (Texts{"mine:model=nets/1..2+1:bias=-2.5", "mine:model=nets/1..2+1:bias=2"}));
  EXPECT_EQ(own.solver("mine:bias=-1.50").text, "mine:bias=-1.5");
  EXPECT_TRUE(contains(error_of([&] { own.solver("mine:bias=3"); }), "a number from -2.5 to 2.5"));
}

TEST(Registry, LetsAUsersSolverReplaceAnyBuiltInOneButNoOtherOfTheirs) {
  Registry own = builtin_registry();
  for (const SolverInfo& ours : registry().solvers()) {
    own.add(watched_bfs(ours.name, [] {}));
    EXPECT_FALSE(is_builtin(own.solver(ours.name).info));
  }
  EXPECT_EQ(own.solvers().size(), registry().solvers().size());
  EXPECT_TRUE(contains(error_of([&] { own.add(watched_bfs("bfs", [] {})); }), "registered twice"));
}

}  // namespace
}  // namespace mazemill
