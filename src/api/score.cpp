// The public `score`: answers from a file or from memory, graded into totals and a folder.
#include "jobs/score.hpp"

#include <deque>
#include <nlohmann/json.hpp>
#include <set>

#include "api/call.hpp"
#include "api/labelling.hpp"
#include "api/score_checks.hpp"
#include "core/say.hpp"
#include "core/strings.hpp"
#include "formats/read/answers.hpp"
#include "formats/read/exported_arrays.hpp"
#include "mazemill/jobs.hpp"
#include "scoring/scoreboard.hpp"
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
  const ReadContext context{
      options.answers, call.inputs.options(), call.messages, {call.schedule.memory}};
  if (options.answers.empty() && options.array.shape.empty())
    return answers_from(options.attempts, tag, call.messages);
  std::unique_ptr<Answers> answers =
      options.answers.empty() ? answers_from(options.array) : open_answers(context, tag);
  call.reads_other_text = !answers->is_array();
  if (answers->is_array() && !tag.empty()) call.messages.no_effect("extract", "on an array");
  return answers;
}

// What is not given of a maze's movement is that of its own label.
SolverChoice labeller_of_scores(Call& call, const ScoreOptions& options) {
  const GivenMovement given = call.movement_given(options.moves, options.rules);
  GivenMovement for_all = movement_of_labels(call, given);
  std::set<Moves> moves(call.usual_movements.begin(), call.usual_movements.end());
  if (call.grids && !call.grids->labels.empty()) {
    moves.clear();
    for (const GridLabel& label : call.grids->labels) moves.insert(label.moves);
  }

  // The lines of a file may differ, and are not yet read. Only our own solver is sure to take both.
  if (!call.inputs.files().empty() && call.inputs.files().front().format->name == "jsonl") {
    if (options.solver.empty()) moves.insert(Moves::eight);
    for_all = options.solver.empty()
                  ? given
                  : GivenMovement(for_all.moves.value_or(Moves::four), given.rules);
  }
  call.usual_movements.assign(moves.begin(), moves.end());
  SolverChoice labeller = call.choose_labeller(options.solver, "bfs", for_all);
  if (!options.solver.empty() && labeller.names().size() > 1)
    throw UsageError("`solver`: labels are made by one solver");
  return labeller;
}

GradingRules rules_for(const ScoreOptions& options, const Answers& answers, const Call& call) {
  const bool is_file = !options.answers.empty();
  const bool are_tiles = call.grids && call.grids->kind == Kind::tiles;
  // A call with answers in memory may be a single reward, so nothing is settled by its answers.
  return {.units = is_file ? options.units : options.units.value_or(Units::cells),
          .rows_first = is_file ? options.rows_first : options.rows_first.value_or(false),
          .threshold = options.threshold,
          .may_be_logits = !options.threshold && answers.has_negatives(),
          .sees_cells_in_tiles = (is_file || options.units) && !are_tiles,
          .has_progress = options.on_score != nullptr};
}

// Hands each query's scores on in order. From the first that is in doubt, they wait for the
// verdict.
class ScoreKeeper {
 public:
  ScoreKeeper(const ScoreOptions& options, bool has_samples, ScoreFolder* folder)
      : board(has_samples), options_(options), folder_(folder) {}

  void take(ScoredQuery query) {
    if (waiting_.empty() && !query.is_in_doubt()) return publish(query, {});
    if (!options_.on_score) {
      for (GradedAnswer& answer : query.answers) answer.gradings.spell_reasons();
    }
    waiting_.push_back(std::move(query));
  }

  void settle(Convention convention, const std::stop_token& stop) {
    for (; !waiting_.empty(); waiting_.pop_front()) {
      throw_if_stopped(stop);
      publish(waiting_.front(), convention);
    }
  }

  Scoreboard board;

 private:
  void publish(const ScoredQuery& query, Convention convention) {
    scores_.clear();
    for (const auto& [sample, gradings] : query.answers) {
      const Grading& one = gradings.under(convention);
      scores_.push_back({query.maze,
                         query.query,
                         {one.valid(), one.optimal, one.exact, one.reason.text()},
                         query.shortest_length,
                         sample,
                         one.progress,
                         one.reason});
      if (one.flaw) board.add(*one.flaw);
      if (options_.on_score) options_.on_score(scores_.back());
    }
    board.add(scores_);
    if (folder_ != nullptr) folder_->append(scores_);
  }

  const ScoreOptions& options_;
  ScoreFolder* folder_;
  std::deque<ScoredQuery> waiting_;
  std::vector<Score> scores_;
};

// Tells the user of what no option gave, and returns it all for score.json.
Json tell_convention(const std::vector<NamedOption>& read_as, const ScoreOptions& options,
                     Messages& messages) {
  Json json = Json::object();
  for (const NamedOption& option : read_as) {
    json[option.name] = std::get<std::string>(option.value);
    const bool is_given = (option.name == "units" && options.units) ||
                          (option.name == "positions" && options.rows_first);
    if (!is_given && !options.answers.empty())
      messages.note(option.name,
                    say("{}: its answers are read as with {}", options.answers, option));
  }
  return json;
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
  if (!call.inputs.are_one_dataset()) {
    const bool are_pictures = is_picture_list(
        std::filesystem::path(files.front().path).replace_filename(picture_list_name));
    throw UsageError(
        "answers go with the mazes of one file or one export, and these are several; " +
        (are_pictures ? "of a png export, name metadata.jsonl"
                      : "name one, such as " + files.front().path));
  }
  const SolverChoice labeller = labeller_of_scores(call, options);

  std::optional<ScoreFolder> folder;
  if (!options.out.empty()) {
    protect_inputs(folder.emplace(options.out, options.force, call.schedule.stop), call.inputs,
                   options.answers);
  }
  const std::unique_ptr<Answers> answers = answers_for(options, call);
  if (folder) folder->start(answers->has_samples());
  const Diagnostic name = !options.answers.empty()
                              ? Diagnostic(options.answers)
                              : NamedOption{answers->rows() ? "array" : "attempts"};

  const ScoreJob job{*answers, labeller, rules_for(options, *answers, call), call.messages,
                     call.grids ? call.grids->size : Size{}};
  ConventionJudge judge(job.rules);
  ScoreChecks checks(name, options, *answers, call.messages);
  ScoreKeeper keeper(options, answers->has_samples(), folder ? &*folder : nullptr);
  const auto take = [&](ScoredBlock& block) {
    checks.note(block);
    judge.weigh(block.survey);
    for (ScoredQuery& query : block.queries) {
      for (const GradedAnswer& answer : query.answers) judge.weigh(answer.gradings);
      keeper.take(std::move(query));
    }
  };
  job.run(*call.open(job.bytes_per_cell()), {take}, call.schedule);
  checks.require_all_rows();
  const Convention convention = judge.verdict(name);
  keeper.settle(convention, call.schedule.stop);

  ScoreTotals totals = keeper.board.totals();
  const Json read_as = tell_convention(judge.options_for(convention), options, call.messages);
  checks.tell(keeper.board, judge);
  if (folder) {
    Json json{{"input", files.size() != 1 ? call.options_json() : Json(files.front().path)},
              {"answers", options.answers},
              {"unused_answers", answers->unused()},
              {"read_as", read_as}};
    json.update(keeper.board.json());
    if (const auto losses = call.messages.losses(); !losses.empty()) json["missing"] = losses;
    folder->finish(json);
  }
  return totals;
}

}  // namespace mazemill
