#include "jobs/generate.hpp"

#include <nlohmann/json.hpp>

#include "engine/stopwatch.hpp"
#include "sources/generated_source.hpp"
#include "store/dataset_output.hpp"

namespace mazemill {
namespace {

class GenerateJob final : public Job {
 public:
  static constexpr double packing_bytes_per_cell = 0.5;

  GenerateJob(const DatasetHeader& header, DatasetOutput& output, GenerateResult& result)
      : header_(header), output_(output), result_(result) {}

  Worker make_worker() override {
    return [this](const Block& block, Batch& batch) -> Commit {
      const BlockRange range = header_.plan.block(block.number);
      std::string bytes =
          block_head(range, header_.record_size(header_.plan.groups()[range.group]));
      bytes.reserve(header_.block_size(range));
      std::uint64_t draws = 0;
      for (const Problem& problem : batch.problems()) {
        header_.append_record(problem.own, problem.query, batch.packer, bytes);
        draws += problem.draws;
      }
      seal(bytes);
      return [this, bytes = std::move(bytes), mazes = range.count, draws] {
        output_.append(bytes);
        result_.mazes += mazes;
        result_.draws += draws;
      };
    };
  }

  double scratch_bytes_per_cell() const override { return packing_bytes_per_cell; }
  std::function<void()> checkpoint() override { return output_.checkpoint(); }
  std::string how_to_go_on() const override {
    return "to go on, give the same command with --resume, and without --force";
  }

 private:
  const DatasetHeader& header_;
  DatasetOutput& output_;
  GenerateResult& result_;
};

}  // namespace

std::optional<GenerateResult> generate_dataset(const Recipe& recipe, const std::string& path,
                                               Existing existing, Schedule schedule,
                                               Messages& messages) {
  const Stopwatch stopwatch;
  const std::unique_ptr<Source> source = generated_source(recipe, messages);
  require_room(*source, GenerateJob::packing_bytes_per_cell, schedule);
  const DatasetHeader header{recipe.plan(), recipe.seed, recipe.endpoints == Endpoints::corners,
                             json_line(recipe.json()), schedule.shard};
  DatasetOutput output(path, header, existing);
  if (output.is_finished()) return std::nullopt;
  schedule.blocks_done = output.blocks();

  GenerateResult result;
  GenerateJob job(header, output, result);
  run_pipeline(*source, job, schedule, messages);
  output.finish();
  result.file_bytes = output.size();
  result.seconds = stopwatch.seconds();
  return result;
}

}  // namespace mazemill
