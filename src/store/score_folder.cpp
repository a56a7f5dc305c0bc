// The columns of scores.csv.
#include "store/score_folder.hpp"

#include "io/csv_writer.hpp"

namespace mazemill {
namespace {

constexpr std::string_view score_columns = "maze,query,valid,optimal,exact,reason";

FileNames score_files_in(const std::filesystem::path& folder) {
  return own_files(folder, {"scores.csv", "score.json"},
                   opens_with(folder / "scores.csv", score_columns) ||
                       opens_with(folder / "score.json", "\"unused_answers\""));
}

}  // namespace

ScoreFolder::ScoreFolder(const std::string& path, bool may_replace, const std::stop_token& stop)
    : output_(path, may_replace, stop, score_files_in), scores_(output_.stage() / "scores.csv") {}

void ScoreFolder::start(bool has_samples) {
  has_samples_ = has_samples;
  scores_.write(std::string(score_columns) + (has_samples ? ",sample\n" : "\n"));
}

void ScoreFolder::append(std::span<const Score> scores) {
  std::string rows;
  CsvWriter csv(rows);
  for (const Score& score : scores) {
    const Grade& grade = score.grade;
    csv.number(score.maze).number(score.query).number(int{grade.valid}).number(int{grade.optimal});
    csv.number(int{grade.exact}).text(grade.reason);
    if (has_samples_) csv.text(score.sample);
    csv.end_row();
  }
  scores_.write(rows);
}

void ScoreFolder::finish(const Json& totals) {
  output_.publish([&] {
    scores_.close();
    write_file(output_.stage() / "score.json", json_page(totals));
  });
}

}  // namespace mazemill
