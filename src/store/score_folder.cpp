// The columns of scores.csv.
#include "store/score_folder.hpp"

#include "io/csv_writer.hpp"

namespace mazemill {

ScoreFolder::ScoreFolder(const std::string& path, bool may_replace)
    : output_(path, {"scores.csv", "score.json"}, may_replace),
      scores_(output_.stage() / "scores.csv") {
  scores_.write("maze,query,valid,optimal,exact,reason\n");
}

void ScoreFolder::append(std::span<const Score> scores) {
  std::string rows;
  CsvWriter csv(rows);
  for (const auto& [maze, query, grade, shortest_length] : scores) {
    csv.number(maze).number(query).number(int{grade.valid}).number(int{grade.optimal});
    csv.number(int{grade.exact}).text(grade.reason).end_row();
  }
  scores_.write(rows);
}

void ScoreFolder::finish(const Json& totals) {
  scores_.close();
  write_file(output_.stage() / "score.json", json_page(totals));
  output_.publish();
}

}  // namespace mazemill
