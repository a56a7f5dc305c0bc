// The public `generate` and `for_each_maze`: unsolved mazes, into a dataset or to the caller.
#include "jobs/generate.hpp"

#include <nlohmann/json.hpp>

#include "api/call.hpp"
#include "engine/stopwatch.hpp"
#include "mazemill/jobs.hpp"
#include "store/dataset_output.hpp"

namespace mazemill {

GenerateTotals generate(const Recipe& recipe, const GenerateOptions& options,
                        const Context& context) {
  const Stopwatch stopwatch;
  require_out(options.out);
  if (recipe.range != Range{})
    throw UsageError("`range`: a dataset holds its whole recipe; `shard` makes a part of one");
  const Existing existing = existing_for(options.out, options.force, options.resume);
  Call call(recipe, context, options.out, options.shard);
  const DatasetHeader header{call.recipe->plan, recipe.seed, recipe.endpoints == Endpoints::corners,
                             json_line(call.options_json()), options.shard};
  const std::unique_ptr<Source> source = call.open(GenerateJob::bytes_per_cell());
  if (options.dry_run) return {};
  DatasetOutput output(options.out, header, existing);
  if (output.is_finished()) return {.was_finished = true};
  call.schedule.blocks_done = output.blocks();

  GenerateTotals totals;
  const auto take = [&](const PackedBlock& block) {
    output.append(block.bytes);
    totals.mazes += block.mazes;
    totals.draws += block.draws;
  };
  GenerateJob{header}.run(*source, {take, [&] { return output.checkpoint(); }}, call.schedule);
  output.finish();
  totals.file_bytes = output.size();
  totals.seconds = stopwatch.seconds();
  return totals;
}

std::uint64_t for_each_maze(const Mazes& mazes, const std::function<void(const MazeView&)>& visit,
                            const Context& context) {
  using Problems = std::vector<Problem>;
  constexpr double copy_bytes_per_cell = 1;
  const auto copy = [](const Block& /*block*/, const Batch& batch) {
    return Problems(batch.problems().begin(), batch.problems().end());
  };
  std::uint64_t count = 0;
  const auto take = [&](const Problems& problems) {
    for (const Problem& problem : problems) visit(problem.view());
    count += problems.size();
  };
  Call call(mazes, context);
  run_job<Problems>(
      *call.open(copy_bytes_per_cell), [&] { return copy; }, copy_bytes_per_cell, {take},
      call.schedule);
  return count;
}

}  // namespace mazemill
