#include "jobs/score.hpp"
#include "cli/shared_options.hpp"

namespace mazemill {
namespace {

void score(const Invocation& call) {
  const Options& options = call.options;
  const Inputs inputs = inputs_from(call, {options.operands()[0]});
  if (inputs.files().size() > 1) {
    throw UsageError(
        "answers go with the mazes of one file, and this folder has several; name one, such as " +
        inputs.files().front().path);
  }
  const Lineup labeller(call.registry, options.list("solver"), {"bfs"}, moves_from(options),
                        inputs.default_moves());
  if (labeller.names().size() > 1) options.fail("solver", "labels are made by one solver");
  const Lineup optimal(call.registry, {}, {"bfs"}, moves_from(options), inputs.default_moves());
  const ScoreRequest request{inputs,
                             options.operands()[1],
                             labeller,
                             optimal,
                             options.text("out"),
                             options.has("force"),
                             schedule_from(options)};
  const Scoreboard board = score_all(request, call.console);
  if (!call.console.is_quiet() || !options.has("out")) print(board.table().as_text());
  if (!board.first_fault().empty())
    call.console.status("The first answer that is not valid: " + board.first_fault() +
                        ". scores.csv, under --out, gives every reason.");
}

}  // namespace

Command score_command() {
  return {
      .name = "score",
      .operands = "INPUT ANSWERS [OPTIONS]",
      .summary = "grade paths that a model or another program produced (CSV, JSON Lines or .npy)",
      .fewest_operands = 2,
      .most_operands = 2,
      .groups = {{"Scoring",
                  {{"solver", "SPEC", "makes the labels, where the input has none (default: bfs)"},
                   moves_option,
                   {"out", "DIR", "a folder for scores.csv and score.json"},
                   force_option}},
                 file_options(),
                 resource_options()},
      .examples = {"mazemill score set.mazes answers.jsonl",
                   "mazemill score arrays predictions.npy --out scores"},
      .run = score};
}

}  // namespace mazemill
