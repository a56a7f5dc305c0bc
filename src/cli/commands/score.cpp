// `mazemill score`: its options, and the call that they make.
#include "cli/shared_options.hpp"

namespace mazemill {
namespace {

void run_score(const Invocation& call) {
  const Options& options = call.options;
  ScoreOptions given = score_options_from(options);
  given.answers = options.operands().back();
  if (given.answers.empty()) throw Error("the name of the file of answers is empty");
  const ScoreTotals totals =
      score(files_from(options, {options.operands().begin(), options.operands().end() - 1}), given,
            context_from(call));
  if (!call.console.is_quiet() || !options.has("out")) print(totals.table);
  if (!totals.first_fault.empty())
    call.console.status("The first answer that is not valid: " + totals.first_fault +
                        ". scores.csv, under --out, gives every reason.");
}

}  // namespace

Command score_command() {
  return {
      .name = "score",
      .operands = "INPUT... ANSWERS [OPTIONS]",
      .summary = "grade paths that a model or another program produced (CSV, JSON Lines or .npy)",
      .fewest_operands = 2,
      .most_operands = Command::any_number,
      .groups = {scoring_options(), movement_options(), file_options(), filter_options(),
                 resource_options()},
      .examples = {"mazemill score set.mazes answers.jsonl",
                   "mazemill score arrays predictions.npy --out scores",
                   "mazemill score prompts.jsonl replies.jsonl --extract answer"},
      .run = run_score};
}

}  // namespace mazemill
