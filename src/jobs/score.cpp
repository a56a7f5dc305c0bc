// Works out each query's answer key, and grades the given answer by it.
#include "jobs/score.hpp"

#include "jobs/solver_runner.hpp"
#include "maze/raster.hpp"
#include "report/scoring.hpp"

namespace mazemill {
namespace {

class Grader {
 public:
  explicit Grader(const ScoreJob& job)
      : job_(job), labeller_(job.labeller), optimal_(job.optimal) {}

  std::vector<Score> score_block(const Block& block, const Batch& batch) {
    std::vector<Score> scores;
    for (const Problem& problem : batch.problems()) {
      const GivenAnswer answer = job_.answers.find(block.queries_before + scores.size(),
                                                   problem.index, problem.query_index);
      if (const std::string fault = query_fault(problem.maze(), problem.query); !fault.empty()) {
        job_.messages.error(problem.name() + ": " + fault);
        scores.push_back({problem.index, problem.query_index, {.reason = "bad query: " + fault}});
      } else {
        scores.push_back(score(problem, answer, job_.optimal.moves_for(block.default_moves)));
      }
    }
    return scores;
  }

 private:
  Score score(const Problem& problem, const GivenAnswer& answer, Moves moves) {
    const Verdict best = optimal_.runner(moves).run_or_throw(problem);
    AnswerKey key{problem.maze(), problem.query, moves, {}, {}, {}};
    if (best.status == Status::solved) key.optimum = best.cost;

    std::string mask(problem.label.begin(), problem.label.end());
    if (mask.empty() && key.optimum) {
      SolverRunner& labeller = labeller_.runner(moves);
      const Verdict label = labeller.run_or_throw(problem);
      key.label_moves = labeller.answer().path;
      if (!answer.tiles.empty()) {
        Raster raster(problem.maze(), problem.query);
        raster.draw_path(problem.query.start, labeller.answer().path);
        mask = raster.path_mask(label.goal);
      }
    }
    key.label_mask = mask;
    return {problem.index, problem.query_index, grade(answer, key),
            key.optimum ? std::optional(best.cost.length()) : std::nullopt};
  }

  const ScoreJob& job_;
  Labeller labeller_;
  Labeller optimal_;
};

}  // namespace

double ScoreJob::bytes_per_cell() const {
  constexpr double answer_and_masks = 60;
  return answer_and_masks + labeller.scratch_bytes_per_cell() + optimal.scratch_bytes_per_cell();
}

void ScoreJob::run(Source& source, const Sink<std::vector<Score>>& sink,
                   const Schedule& schedule) const {
  const auto make_worker = [this] {
    return std::bind_front(&Grader::score_block, std::make_shared<Grader>(*this));
  };
  run_job(source, make_worker, bytes_per_cell(), sink, schedule);
}

}  // namespace mazemill
