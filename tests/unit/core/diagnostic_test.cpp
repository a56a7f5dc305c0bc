// One message, as the library and the command line spell it.
#include "cli/spelling.hpp"
#include "core/say.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

TEST(Diagnostic, IsSpeltByEachFrontEnd) {
  const Diagnostic message = say("{} is outside {}; give {}, `wall=0` or `min_length`", Point{3, 1},
                                 Size{2, 5}, NamedOption{"start", Point{1, 0}});
  EXPECT_EQ(message.text(), "3,1 is outside 2x5; give `start` 1,0, `wall` 0 or `min_length`");
  EXPECT_EQ(spell_for_shell(message),
            "3,1 is outside 2x5; give --start 1,0, --wall 0 or --min-length");
}

TEST(Diagnostic, HasItsValuesQuotedForAShell) {
  EXPECT_EQ(spell_for_shell("`wall=#`"), "--wall '#'");
  EXPECT_EQ(spell_for_shell(NamedOption{"wall", " "}), "--wall ' '");
  EXPECT_EQ(spell_for_shell(NamedOption{"wall", "'"}), R"(--wall ''\''')");
}

TEST(Diagnostic, KeepsAUsersTextAsText) {
  const Diagnostic message = say("{}: give `force`", std::string("`out` {}"));
  EXPECT_EQ(spell_for_shell(message), "`out` {}: give --force");
  EXPECT_EQ(message.subject(), nullptr);
  EXPECT_TRUE(say("{}", std::string()).empty());
}

}  // namespace
}  // namespace mazemill
