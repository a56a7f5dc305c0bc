#include "jobs/score.hpp"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "io/csv_writer.hpp"
#include "maze/raster.hpp"
#include "sources/file_source.hpp"
#include "store/staged_output.hpp"

namespace mazemill {
namespace {

struct Score {
  std::uint64_t maze;
  std::uint64_t query;
  Grade grade;
  std::optional<std::uint64_t> shortest_length;
};

class Grader {
 public:
  Grader(const ScoreRequest& request, Moves moves)
      : moves_(moves),
        labeller_(request.labeller.solvers(moves).front(), moves),
        optimal_(request.optimal.solvers(moves).front(), moves) {}

  Score score(const Problem& problem, const GivenAnswer& answer) {
    const Verdict best = optimal_.run_or_throw(problem);
    AnswerKey key{problem.maze(), problem.query, moves_, {}, {}, {}};
    if (best.status == Status::solved) key.optimum = best.cost;

    std::string mask(problem.label.begin(), problem.label.end());
    if (mask.empty() && key.optimum) {
      const Verdict label = labeller_.run_or_throw(problem);
      key.label_moves = labeller_.answer().path;
      if (!answer.tiles.empty()) {
        Raster raster(problem.maze(), problem.query);
        raster.draw_path(problem.query.start, labeller_.answer().path);
        mask = raster.path_mask(label.goal);
      }
    }
    key.label_mask = mask;
    return {problem.index, problem.query_index, grade(answer, key),
            key.optimum ? std::optional(best.cost.length()) : std::nullopt};
  }

 private:
  Moves moves_;
  SolverRunner labeller_;
  SolverRunner optimal_;
};

class ScoreJob final : public Job {
 public:
  ScoreJob(const ScoreRequest& request, Answers& answers, OutputFile* scores, Messages& messages)
      : request_(request), answers_(answers), scores_(scores), messages_(messages) {}

  Worker make_worker() override {
    return [this, graders = std::make_shared<std::map<Moves, Grader>>()](const Block& block,
                                                                         Batch& batch) -> Commit {
      const Moves moves = request_.optimal.moves_for(block.default_moves);
      Grader& grader = graders->try_emplace(moves, request_, moves).first->second;
      std::vector<Score> scores;
      std::uint64_t position = block.queries_before;
      for (const Problem& problem : batch.problems()) {
        const GivenAnswer answer = answers_.find(position++, problem.index, problem.query_index);
        if (const std::string fault = query_fault(problem.maze(), problem.query); !fault.empty()) {
          messages_.error(problem.name() + ": " + fault);
          scores.push_back(
              {problem.index, problem.query_index, {.reason = "bad query: " + fault}, {}});
        } else {
          scores.push_back(grader.score(problem, answer));
        }
      }
      return [this, scores = std::move(scores)] { record(scores); };
    };
  }

  double scratch_bytes_per_cell() const override {
    constexpr double answer_and_masks = 60;
    return answer_and_masks + request_.labeller.scratch_bytes_per_cell() +
           request_.optimal.scratch_bytes_per_cell();
  }

  Scoreboard board;

 private:
  void record(const std::vector<Score>& scores) {
    std::string rows;
    CsvWriter csv(rows);
    for (const auto& [maze, query, grade, shortest_length] : scores) {
      board.add(grade, shortest_length);
      csv.number(maze)
          .number(query)
          .number(int{grade.valid})
          .number(int{grade.optimal})
          .number(int{grade.exact});
      csv.text(grade.reason).end_row();
    }
    if (scores_ != nullptr) scores_->write(rows);
  }

  const ScoreRequest& request_;
  Answers& answers_;
  OutputFile* scores_;
  Messages& messages_;
};

}  // namespace

Scoreboard score_all(const ScoreRequest& request, Messages& messages) {
  std::optional<StagedOutput> output;
  std::optional<OutputFile> scores;
  if (!request.out.empty()) {
    output.emplace(request.out, std::vector<std::string>{"scores.csv", "score.json"},
                   request.may_replace);
    for (const std::filesystem::path& file : output->existing()) {
      std::error_code missing;
      if (!std::filesystem::equivalent(file, request.answers, missing)) continue;
      throw UsageError(
          fmt::format("--out: {} holds the answers, and is never overwritten", file.string()));
    }
    request.inputs.protect_from(output->existing());
    scores.emplace(output->stage() / "scores.csv").write("maze,query,valid,optimal,exact,reason\n");
  }
  const std::unique_ptr<Answers> answers =
      open_answers(request.answers, request.inputs.options().encoding, messages);
  ScoreJob job(request, *answers, scores ? &*scores : nullptr, messages);
  run_pipeline(*file_source(request.inputs, messages), job, request.schedule, messages);
  if (job.board.total() == 0) throw Error("no maze could be read");
  if (const std::uint64_t unused = answers->unused()) {
    messages.warning("unused answers",
                     fmt::format("{}: {} for no maze of the input; is it the right file?",
                                 request.answers, counted(unused, "answer is", "answers are")));
  }
  if (output && scores) {
    scores->close();
    Json json{{"input", request.inputs.files().front().path},
              {"answers", request.answers},
              {"unused_answers", answers->unused()}};
    json.update(job.board.json());
    write_file(output->stage() / "score.json", json_page(json));
    output->publish();
  }
  return job.board;
}

}  // namespace mazemill
