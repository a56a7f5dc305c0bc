// Works out each query's answer key, and grades the given answers by it.
#include "jobs/score.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "jobs/referee.hpp"
#include "maze/raster.hpp"
#include "report/scoring.hpp"

namespace mazemill {
namespace {

// A wall maze's key, for moves that are made over its raster.
class KeyInTiles {
 public:
  explicit KeyInTiles(const AnswerKey& in_cells)
      : maze_(as_tiles(in_cells.maze)),
        query_(as_tiles(in_cells.query)),
        key_{maze_, query_, Moves::four, in_cells.optimum, in_cells.label_mask, {}} {
    if (key_.optimum) key_.optimum->straight *= 2;
    if (in_cells.label_moves)
      key_.label_moves = label_ = raster_path(Kind::walls, *in_cells.label_moves);
  }
  KeyInTiles(const KeyInTiles&) = delete;
  KeyInTiles& operator=(const KeyInTiles&) = delete;
  ~KeyInTiles() = default;

  const AnswerKey& key() const { return key_; }

 private:
  Maze maze_;
  Query query_;
  std::vector<Move> label_;
  AnswerKey key_;
};

// The answer as it would be if its cells had their two numbers the other way round.
GivenAnswer transposed(GivenAnswer answer) {
  std::swap(answer.first_cell->x, answer.first_cell->y);
  for (Move& move : answer.moves) move = *move_between({}, {step_of(move).y, step_of(move).x});
  return answer;
}

void set_grade(Grading grading, Score& score) {
  score.grade = {grading.valid, grading.optimal, grading.exact, grading.reason.text()};
  score.diagnostic = std::move(grading.reason);
}

class QueryGrader {
 public:
  QueryGrader(const AnswerKey& key, const ScoreOptions& options)
      : key_(key), units_(options.units), rows_first_(options.rows_first) {}

  Grading grade_of(const GivenAnswer& answer) { return grade(answer, key_for(answer)); }

  double progress_of_invalid(const GivenAnswer& answer) {
    return progress(answer, key_for(answer));
  }

  /// How an answer that is not valid would be; empty if it would not.
  Diagnostic other_reading(const GivenAnswer& answer) {
    if (!answer.above_zero.empty() && grade({.tiles = answer.above_zero}, key_).valid)
      return "if values from 0 were set, and not from 0.5; apply a sigmoid to logits";
    if (answer.moves.empty() || !answer.fault.empty()) return {};
    const bool is_walls = key_.maze.kind() == Kind::walls;
    if (!is_walls && grade({.moves = raster_path(Kind::walls, answer.moves)}, key_).valid) {
      if (units_ == Units::tiles)
        return "if each move were two tiles, as it is on a wall maze with `units=cells`";
      return "if each move were two tiles, as it is from cell to cell of a wall maze";
    }
    std::string swap = rows_first_
                           ? "if their cells were given as [row, column], and not as [x, y]"
                           : "if their cells were given as [x, y], and not as [row, column]";
    if (answer.first_cell && grade_of(transposed(answer)).valid) return swap;
    if (!is_walls || key_.moves == Moves::eight) return {};
    const bool is_cells = units_ == Units::cells;
    const AnswerKey& other = key_in(is_cells ? Units::tiles : Units::cells);
    Diagnostic unit = say("with {}", NamedOption{"units", is_cells ? "tiles" : "cells"});
    if (grade(answer, other).valid) return unit;
    return answer.first_cell && grade(transposed(answer), other).valid ? unit + ", " + swap : "";
  }

 private:
  const AnswerKey& key_for(const GivenAnswer& answer) {
    return key_in(answer.tiles.empty() ? units_ : Units::cells);
  }

  const AnswerKey& key_in(Units units) {
    if (units == Units::cells || key_.maze.kind() == Kind::tiles) return key_;
    if (key_.moves == Moves::eight)
      throw UsageError("`units`: a wall maze's raster has no diagonals; give cells, or `moves=4`");
    if (!in_tiles_) in_tiles_.emplace(key_);
    return in_tiles_->key();
  }

  const AnswerKey& key_;
  Units units_;
  bool rows_first_;
  std::optional<KeyInTiles> in_tiles_;
};

class BlockGrader {
 public:
  explicit BlockGrader(const ScoreJob& job) : job_(job), labeller_(job.labeller) {}

  std::vector<ScoredQuery> score_block(const Block& block, const Batch& batch) {
    std::vector<ScoredQuery> all;
    for (const Problem& problem : batch.problems()) {
      ScoredQuery scored{
          {}, block.queries_before + all.size() + problem.lost_before, problem.lost_before};
      const std::vector<GivenAnswer> answers =
          job_.answers.find({scored.position, problem.index, problem.query_index,
                             raster_size(problem.maze().kind(), problem.maze().size()),
                             problem.origin->repeated_ids});
      for (const GivenAnswer& answer : answers) {
        Score& score = scored.scores.emplace_back();
        score.maze = problem.index;
        score.query = problem.query_index;
        score.sample = answer.sample;
      }
      if (const Diagnostic fault = query_fault(problem.maze(), problem.query); !fault.empty()) {
        job_.messages.error(problem.name() + ": " + fault);
        for (Score& score : scored.scores) set_grade({.reason = "bad query: " + fault}, score);
      } else {
        grade_all(problem, answers, job_.labeller.moves_for(block.default_moves), scored);
      }
      all.push_back(std::move(scored));
    }
    return all;
  }

 private:
  void grade_all(const Problem& problem, const std::vector<GivenAnswer>& answers, Moves moves,
                 ScoredQuery& scored) {
    scored.kind = problem.maze().kind();
    const Verdict best = labeller_.run_or_throw(labeller_.exact_runner(moves), problem);
    AnswerKey key{problem.maze(), problem.query, moves, {}, {}, {}};
    if (best.status == Status::solved) key.optimum = best.cost;
    const auto has_tiles = [](const GivenAnswer& answer) { return !answer.tiles.empty(); };
    std::string mask(problem.label.mask.begin(), problem.label.mask.end());
    scored.has_own_label = !mask.empty() || problem.label.path;
    if (mask.empty() && key.optimum)
      mask = label_by_moves(problem, key, std::ranges::any_of(answers, has_tiles));
    key.label_mask = mask;

    QueryGrader grader(key, job_.options);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      Score& score = scored.scores[i];
      set_grade(grader.grade_of(answers[i]), score);
      if (key.optimum) score.shortest_length = best.cost.length();
      if (job_.options.on_score)
        score.progress = score.grade.valid ? 1 : grader.progress_of_invalid(answers[i]);
      const Diagnostic reading =
          score.grade.valid ? Diagnostic() : grader.other_reading(answers[i]);
      if (!reading.empty()) scored.other_readings.push_back(reading);
    }
  }

  // Takes the input's own path if that can be walked, and else a solver's. Returns its mask.
  std::string label_by_moves(const Problem& problem, AnswerKey& key, bool needs_mask) {
    Verdict label;
    if (problem.label.path) {
      key.label_moves = problem.label.path;
      label = check_path(key.maze, key.query, key.moves, *key.label_moves);
    }
    if (label.status != Status::solved) {
      SolverRunner& runner = labeller_.runner_of_path(problem, key.moves);
      label = labeller_.run_or_throw(runner, problem);
      key.label_moves = runner.answer().path;
    }
    if (!needs_mask) return {};
    Raster raster(key.maze, key.query);
    raster.draw_path(key.query.start, *key.label_moves);
    return raster.path_mask(label.goal);
  }

  const ScoreJob& job_;
  Labeller labeller_;
};

}  // namespace

double ScoreJob::bytes_per_cell() const {
  constexpr double answer_and_masks = 60;
  return answer_and_masks + labeller.scratch_bytes_per_cell(true);
}

void ScoreJob::run(Source& source, const Sink<std::vector<ScoredQuery>>& sink,
                   const Schedule& schedule) const {
  const auto make_worker = [this] {
    return std::bind_front(&BlockGrader::score_block, std::make_shared<BlockGrader>(*this));
  };
  run_job(source, make_worker, bytes_per_cell(), sink, schedule);
}

}  // namespace mazemill
