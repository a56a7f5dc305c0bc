// Finds where a shard's queries begin and end, and trims the blocks there.
#include "sources/sliced_source.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazemill {
namespace {

class SlicedSource final : public Source {
 public:
  SlicedSource(std::unique_ptr<Source> source, Slice slice)
      : source_(std::move(source)), slice_(slice) {}

  std::optional<Block> next() override {
    const std::uint64_t end = slice_.first + slice_.count;
    // The last part reads on, so that it tells of any faults after the last maze.
    while (passed_ < end || end == slice_.total) {
      std::optional<Block> block = source_->next();
      if (!block) break;
      const std::uint64_t before = std::exchange(passed_, passed_ + block->queries);
      const std::uint64_t from = std::max(before, slice_.first);
      const std::uint64_t to = std::min(passed_, end);
      if (from >= to) continue;
      block->queries = to - from;
      block->share_done =
          static_cast<double>(to - slice_.first) / static_cast<double>(slice_.count);
      block->load = [load = std::move(block->load), skipped = from - before,
                     kept = to - from](Batch& batch) {
        load(batch);
        batch.keep(skipped, kept);
      };
      return block;
    }
    return std::nullopt;
  }

  void restart() override {
    source_->restart();
    passed_ = 0;
  }
  std::vector<Footprint> footprints() const override { return source_->footprints(); }

 private:
  std::unique_ptr<Source> source_;
  Slice slice_;
  std::uint64_t passed_ = 0;
};

}  // namespace

Slice slice_of(Source& source, Shard shard, const std::stop_token& stop) {
  struct Run {
    Size size;
    std::uint64_t queries = 0;
  };
  std::vector<Run> runs;
  while (const std::optional<Block> block = source.next()) {
    throw_if_stopped(stop);
    if (runs.empty() || runs.back().size != block->footprint.size)
      runs.push_back({block->footprint.size});
    runs.back().queries += block->queries;
  }
  double all_work = 0;
  for (const Run& run : runs) all_work += work_of(run.size, run.queries);
  const auto queries_before = [&](std::uint64_t part) {
    double work = part < shard.count
                      ? all_work * static_cast<double>(part) / static_cast<double>(shard.count)
                      : HUGE_VAL;
    std::uint64_t queries = 0;
    for (const Run& run : runs) {
      queries += static_cast<std::uint64_t>(std::clamp<double>(
          std::round(work / work_of(run.size, 1)), 0, static_cast<double>(run.queries)));
      work -= work_of(run.size, run.queries);
    }
    return queries;
  };
  const std::uint64_t first = queries_before(shard.index);
  return {first, queries_before(shard.index + 1) - first, queries_before(shard.count)};
}

std::unique_ptr<Source> sliced_source(std::unique_ptr<Source> source, Slice slice) {
  return std::make_unique<SlicedSource>(std::move(source), slice);
}

}  // namespace mazemill
