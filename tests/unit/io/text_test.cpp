// Encodings, CSV fields and spreadsheets' numbers.
#include "io/csv_writer.hpp"
#include "io/spreadsheet_number.hpp"
#include "io/unicode.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

TEST(CsvWriter, KeepsTextAsText) {
  std::string out;
  CsvWriter(out)
      .text("=1+1")
      .text("-x")
      .text("'q")
      .text("a,\"b\"")
      .text("x;=1")
      .text("l\n\x1b\xE9")
      .text("")
      .number(2.5)
      .end_row();
  EXPECT_EQ(out, "'=1+1,'-x,''q,\"a,\"\"b\"\"\",\"x;=1\",l\\n\\x1bé,,2.5\n");
}

TEST(CleanText, UndoesEncodingsAndLineEnds) {
  using namespace std::string_literals;
  EXPECT_EQ(clean_text("\xEF\xBB\xBF"
                       "a\r\nb\r\r\nc\rd\r\re",
                       "f"),
            "a\nb\nc\nd\n\ne");
  EXPECT_EQ(clean_text("\xFF\xFE#\0\x88\x25\r\0\n\0"s, "f"), "#█\n");
  EXPECT_EQ(clean_text("\xFE\xFF\0#\0S"s, "f"), "#S");
}

TEST(CleanText, GuessesNeitherUtf16WithNoMarkNorCp437) {
  using namespace std::string_literals;
  EXPECT_EQ(clean_text("\0#\0S"s, "f"), "\0#\0S"s);
  EXPECT_EQ(clean_text("\0#\0S"s, "f", "UTF-16BE"), "#S");
  EXPECT_EQ(printable("\xDB"), "Û");
  EXPECT_EQ(clean_text("\xDB", "f", "cp437"), "█");
}

TEST(SpreadsheetNumber, IsReadOneWayOrRefused) {
  EXPECT_EQ(read_spreadsheet_number("3,5", false, false), 3.5);
  EXPECT_EQ(read_spreadsheet_number("3,5", false, true), 3.5);
  EXPECT_EQ(read_spreadsheet_number("1,234.5", false, true), 1234.5);
  EXPECT_EQ(read_spreadsheet_number("1.234,5", false, false), 1234.5);
  EXPECT_EQ(read_spreadsheet_number("1.234", true, false), 1234);
  EXPECT_EQ(read_spreadsheet_number("1 234 567", true, false), 1234567);
  EXPECT_EQ(read_spreadsheet_number("1,2E+05", true, false), 120000);
  EXPECT_EQ(read_spreadsheet_number("12.0", true, true), 12);
  EXPECT_TRUE(contains(error_of([] { read_spreadsheet_number("1.234", false, false); }),
                       "could be 1.234 or 1234"));
  for (const char* text : {"1.5", "-1", "nan", "12,34,5", "1e400", "x"}) {
    EXPECT_TRUE(contains(error_of([&] { read_spreadsheet_number(text, true, true); }),
                         "is not a whole number"));
  }
}

}  // namespace
}  // namespace mazemill
