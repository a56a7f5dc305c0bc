// Packs a block's mazes into records, between its head and its checksum.
#include "jobs/generate.hpp"

namespace mazemill {

void GenerateJob::run(Source& source, const Sink<PackedBlock>& sink,
                      const Schedule& schedule) const {
  const auto pack = [this](const Block& block, Batch& batch) {
    const BlockRange range = header.plan.block(block.number);
    PackedBlock packed{block_head(range, header.record_size(header.plan.groups()[range.group])),
                       range.count};
    packed.bytes.reserve(header.block_size(range));
    for (const Problem& problem : batch.problems()) {
      header.append_record(problem.own, problem.query, batch.packer, packed.bytes);
      packed.draws += problem.draws;
    }
    seal(packed.bytes);
    return packed;
  };
  run_job(
      source, [&] { return pack; }, bytes_per_cell(), sink, schedule);
}

}  // namespace mazemill
