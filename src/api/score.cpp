// The public `score`: answers from a file or from memory, graded into totals and a folder.
#include "jobs/score.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "api/call.hpp"
#include "core/strings.hpp"
#include "mazemill/jobs.hpp"
#include "report/scoring.hpp"
#include "store/score_folder.hpp"

namespace mazemill {
namespace {

void protect_inputs(const ScoreFolder& folder, const Inputs& inputs, const std::string& answers) {
  for (const std::filesystem::path& file : folder.existing()) {
    std::error_code missing;
    if (!std::filesystem::equivalent(file, answers, missing)) continue;
    throw UsageError(
        fmt::format("`out`: {} holds the answers, and is never overwritten", file.string()));
  }
  inputs.protect_from(folder.existing());
}

}  // namespace

ScoreTotals score(const Mazes& mazes, const ScoreOptions& options, const Context& context) {
  const bool is_file = !options.answers.empty();
  if (is_file && !options.attempts.empty())
    throw UsageError("`attempts`: they stand in place of `answers`; give one of the two");
  Call call(mazes, context, options.out);
  const std::vector<Input>& files = call.inputs.files();
  if (files.size() > 1) {
    throw UsageError(
        "answers go with the mazes of one file, and this folder has several; name one, such as " +
        files.front().path);
  }
  const SolverChoice labeller = call.choose(one_or_none(options.solver), {"bfs"}, options.moves);
  if (labeller.names().size() > 1) throw UsageError("`solver`: labels are made by one solver");
  const SolverChoice optimal = call.choose({}, {"bfs"}, options.moves);

  std::optional<ScoreFolder> folder;
  if (!options.out.empty())
    protect_inputs(folder.emplace(options.out, options.force, call.schedule.stop), call.inputs,
                   options.answers);
  const std::unique_ptr<Answers> answers =
      is_file ? open_answers(options.answers, call.inputs.options().encoding, call.messages)
              : answers_from(options.attempts, call.messages);

  Scoreboard board;
  const auto take = [&](const std::vector<Score>& scores) {
    for (const Score& one : scores) {
      board.add(one.grade, one.shortest_length);
      if (options.on_score) options.on_score(one);
    }
    if (folder) folder->append(scores);
  };
  const ScoreJob job{*answers, labeller, optimal, call.messages};
  job.run(*call.open(job.bytes_per_cell()), {take}, call.schedule);

  ScoreTotals totals = board.totals();
  if (totals.total == 0) throw Error("no maze could be read");
  if (const std::uint64_t unused = answers->unused()) {
    if (answers->is_by_position() && call.range().first > 0) {
      throw Error(fmt::format("{}: the array has {} too many; it must hold those of `range` alone",
                              options.answers, counted(unused, "row")));
    }
    call.messages.warning("unused answers",
                          fmt::format("{}: {} for no maze of the input; is it the right file?",
                                      is_file ? options.answers : "`attempts`",
                                      counted(unused, "answer is", "answers are")));
  }
  if (folder) {
    Json json{{"input", files.empty() ? call.options_json() : Json(files.front().path)},
              {"answers", options.answers},
              {"unused_answers", answers->unused()}};
    json.update(board.json());
    folder->finish(json);
  }
  return totals;
}

}  // namespace mazemill
