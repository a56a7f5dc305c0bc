// Works out each query's answer key, and grades the given answers by it.
#include "jobs/score.hpp"

#include <algorithm>

#include "jobs/referee.hpp"

namespace mazemill {
namespace {

class BlockGrader {
 public:
  explicit BlockGrader(const ScoreJob& job) : job_(job), labeller_(job.labeller) {}

  ScoredBlock score_block(const Block& block, const Batch& batch) {
    ScoredBlock scored;
    for (const Problem& problem : batch.problems()) {
      const std::uint64_t position =
          block.queries_before + scored.queries.size() + problem.lost_before;
      const std::vector<GivenAnswer> answers =
          job_.answers.find({position, problem.index, problem.query_index,
                             raster_size(problem.maze().kind(), problem.maze().size()), job_.padded,
                             problem.origin->repeated_ids});
      scored.end = position + 1;
      scored.lost = problem.lost_before;
      scored.has_own_labels |= !problem.label.mask.empty() || problem.label.path;
      ScoredQuery& query =
          scored.queries.emplace_back(ScoredQuery{problem.index, problem.query_index});
      const Movement movement =
          job_.labeller.movement_for(problem.label.movement.value_or(block.usual_movement));
      const Diagnostic fault = problem.fault(movement);
      if (fault.empty()) {
        grade_all(problem, answers, movement, scored);
        continue;
      }
      job_.messages.error(problem.name() + ": " + fault);
      for (const GivenAnswer& answer : answers)
        query.answers.push_back(
            {answer.sample, Gradings(flawed(Flaw::bad_query, "bad query: " + fault))});
    }
    return scored;
  }

 private:
  void grade_all(const Problem& problem, const std::vector<GivenAnswer>& answers,
                 const Movement& movement, ScoredBlock& scored) {
    ScoredQuery& query = scored.queries.back();
    const Verdict best = labeller_.run_or_throw(labeller_.exact_runner(movement), problem);
    AnswerKey key{problem.maze(), problem.query, movement, {}, problem.label.mask};
    if (best.status == Status::solved) {
      key.optimum = best.cost;
      query.shortest_length = best.cost.length;
    }
    const auto has_marks = [](const GivenAnswer& answer) { return !answer.marks.tiles.empty(); };
    if (key.label_mask.empty() && key.optimum)
      label_by_moves(problem, key, std::ranges::any_of(answers, has_marks));

    GradingRules rules = job_.rules;
    rules.sees_cells_in_tiles &= !problem.provenance.is_as_generated;
    QueryGrader grader(key, rules);
    for (const GivenAnswer& answer : answers)
      query.answers.push_back({answer.sample, grader.grade(answer)});
    scored.survey += grader.survey;
    std::ranges::move(grader.better_options, std::back_inserter(scored.better_options));
  }

  // Takes the input's own path if that can be walked, and else a solver's.
  void label_by_moves(const Problem& problem, AnswerKey& key, bool needs_mask) {
    Verdict label;
    if (problem.label.path) {
      key.label_moves = problem.label.path;
      label = check_path(key.maze, key.query, key.movement, *key.label_moves);
    }
    if (label.status != Status::solved) {
      SolverRunner& runner = labeller_.runner_of_path(problem, key.movement);
      label = labeller_.run_or_throw(runner, problem);
      key.label_moves = runner.answer().path;
    }
    if (!needs_mask) return;
    Raster raster(key.maze, key.query);
    raster.draw_path(key.query.start, *key.label_moves);
    key.label_mask = raster.path_mask(label.goal);
  }

  const ScoreJob& job_;
  Labeller labeller_;
};

}  // namespace

bool ScoredQuery::is_in_doubt() const {
  return std::ranges::any_of(answers, &Gradings::is_in_doubt, &GradedAnswer::gradings);
}

double ScoreJob::bytes_per_cell() const {
  constexpr double answer_and_masks = 60;
  return answer_and_masks + labeller.scratch_bytes_per_cell(true);
}

void ScoreJob::run(Source& source, const Sink<ScoredBlock>& sink, const Schedule& schedule) const {
  const auto make_worker = [this] {
    return std::bind_front(&BlockGrader::score_block, std::make_shared<BlockGrader>(*this));
  };
  run_job(source, make_worker, bytes_per_cell(), sink, schedule);
}

}  // namespace mazemill
