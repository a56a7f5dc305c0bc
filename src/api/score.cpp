// The public `score`: answers from a file or from memory, graded into totals and a folder.
#include "jobs/score.hpp"

#include <nlohmann/json.hpp>

#include "api/call.hpp"
#include "api/labelling.hpp"
#include "api/score_doubts.hpp"
#include "core/say.hpp"
#include "core/strings.hpp"
#include "formats/read/answers.hpp"
#include "mazemill/jobs.hpp"
#include "report/scoreboard.hpp"
#include "store/score_folder.hpp"

namespace mazemill {
namespace {

void protect_inputs(const ScoreFolder& folder, const Inputs& inputs, const std::string& answers) {
  for (const std::filesystem::path& file : folder.existing()) {
    std::error_code missing;
    if (!std::filesystem::equivalent(file, answers, missing)) continue;
    throw UsageError(say("`out`: {} holds the answers, and is never overwritten", file.string()));
  }
  inputs.protect_from(folder.existing());
}

std::unique_ptr<Answers> answers_for(const ScoreOptions& options, Call& call) {
  const std::string tag(trim(options.extract, " </>"));
  const Reading reading{
      options.answers, call.inputs.options(), call.messages, {call.schedule.memory}};
  if (options.answers.empty() && options.array.shape.empty())
    return answers_from(options.attempts, tag, options.rows_first, call.messages);
  std::unique_ptr<Answers> answers = options.answers.empty()
                                         ? answers_from(options.array, call.messages)
                                         : open_answers(reading, tag);
  call.reads_other_text = !answers->rows();
  if (answers->rows() && !tag.empty()) call.messages.no_effect("extract", "on an array");
  return answers;
}

}  // namespace

ScoreTotals score(const Mazes& mazes, const ScoreOptions& options, const Context& context) {
  if (int{!options.answers.empty()} + int{!options.attempts.empty()} +
          int{!options.array.shape.empty()} >
      1)
    throw UsageError(
        "`attempts` and `array` each stand in place of `answers`; give one of the three");
  Call call(mazes, context, options.out);
  const std::vector<Input>& files = call.inputs.files();
  if (files.size() > 1) {
    throw UsageError(
        "answers go with the mazes of one file, and this folder has several; name one, such as " +
        files.front().path);
  }
  const std::optional<Moves> moves = moves_of_labels(call, options.moves);
  const SolverChoice labeller = call.choose_labeller(options.solver, "bfs", moves);
  if (labeller.names().size() > 1) throw UsageError("`solver`: labels are made by one solver");

  std::optional<ScoreFolder> folder;
  if (!options.out.empty()) {
    protect_inputs(folder.emplace(options.out, options.force, call.schedule.stop), call.inputs,
                   options.answers);
  }
  const std::unique_ptr<Answers> answers = answers_for(options, call);
  if (folder) folder->start(answers->has_samples());

  Scoreboard board(answers->has_samples());
  ScoreDoubts doubts(options, *answers, call.range(), call.messages);
  const auto take = [&](const std::vector<ScoredQuery>& block) {
    for (const ScoredQuery& scored : block) {
      board.add(scored.scores);
      doubts.note(scored);
      if (options.on_score) std::ranges::for_each(scored.scores, std::cref(options.on_score));
      if (folder) folder->append(scored.scores);
    }
  };
  const ScoreJob job{*answers, labeller, options, call.messages};
  job.run(*call.open(job.bytes_per_cell()), {take}, call.schedule);

  ScoreTotals totals = board.totals();
  if (totals.total == 0) throw Error("no maze could be read");
  doubts.tell(board);
  if (folder) {
    Json json{{"input", files.empty() ? call.options_json() : Json(files.front().path)},
              {"answers", options.answers},
              {"unused_answers", answers->unused()}};
    json.update(board.json());
    if (const auto losses = call.messages.losses(); !losses.empty()) json["missing"] = losses;
    folder->finish(json);
  }
  return totals;
}

}  // namespace mazemill
