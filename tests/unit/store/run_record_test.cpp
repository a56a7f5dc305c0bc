// run.json, read and written again.
#include "store/run_record.hpp"

#include "io/output_file.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

Json released_record() { return read_json_file(MAZEMILL_FROZEN "/results-v1/run.json"); }

TEST(RunRecord, KeepsAllOfAReleasedRecordAndOfKeysThatItDoesNotKnow) {
  const TempFolder folder;
  Json json = released_record();
  json["my_note"] = {{"seen", true}};
  json["shard"] = "1/3";
  json["preparation"] = {{{"source", "a"}, {"maze", 1U}, {"solver", "jps"}, {"time_ns", 5U}}};
  write_file(folder / "run.json", json_page(json));
  const RunRecord record = RunRecord::read(folder / "");
  EXPECT_EQ(nlohmann::json(record.json()), nlohmann::json(json));
  EXPECT_EQ(record.others.size(), 1);
  EXPECT_EQ(record.rows, 24);
  EXPECT_EQ(record.shard, (Shard{1, 3}));
}

TEST(RunRecord, NamesAKeyOfTheWrongTypeUnlessItIsOnlyReportedOn) {
  const TempFolder folder;
  const Json wrong{{"rows", -1},    {"shard", "3/3"},   {"committed", {{"blocks", 1U}}},
                   {"options", 7},  {"cpu", nullptr},   {"preparation", {1}},
                   {"merged", "x"}, {"complete", "yes"}};
  for (const auto& item : wrong.items()) {
    Json json = released_record();
    json[item.key()] = item.value();
    write_file(folder / "run.json", json_page(json));
    EXPECT_TRUE(contains(error_of([&] { RunRecord::read(folder / ""); }), '"' + item.key() + '"'));
    EXPECT_EQ(RunRecord::read_leniently(folder / "").command, "run");
  }
  write_file(folder / "run.json", R"({"format": 2})");
  EXPECT_TRUE(contains(error_of([&] { RunRecord::read(folder / ""); }), "a newer mazemill"));
}

}  // namespace
}  // namespace mazemill
