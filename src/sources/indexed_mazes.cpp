// Cuts a list of items into blocks.
#include "sources/indexed_mazes.hpp"

#include <algorithm>

namespace mazemill {
namespace {

class PickedSource final : public Source {
 public:
  PickedSource(const IndexedMazes& mazes, std::span<const std::int64_t> items,
               std::size_t most_in_a_block, Messages& messages, std::stop_token stop)
      : mazes_(mazes),
        items_(items),
        most_in_a_block_(std::min(most_in_a_block, most_block_mazes)),
        messages_(messages),
        stop_(std::move(stop)) {}

  std::optional<Block> next() override {
    if (next_ == items_.size()) return std::nullopt;
    const std::size_t first = next_;
    const std::size_t end = std::min(items_.size(), first + most_in_a_block_);
    Footprint largest;
    for (std::uint64_t cells = 0; next_ < end && cells < block_cells; ++next_) {
      const Footprint footprint = mazes_.outline(items_[next_]).footprint;
      if (footprint.size.cells() > largest.size.cells()) largest = footprint;
      cells += footprint.size.cells();
    }
    const auto load = [this, items = items_.subspan(first, next_ - first)](Batch& batch) {
      const IndexedMazes::Loader load_one = mazes_.loader();
      const IndexedMazes::Listener listener{messages_, [this] { throw_if_stopped(stop_); }};
      for (auto item = items.begin(); Problem & problem : batch.reset(items.size(), nullptr))
        load_one(*item++, problem, listener);
    };
    return Block{.load = load,
                 .queries = next_ - first,
                 .footprint = largest,
                 .share_done = static_cast<double>(next_) / static_cast<double>(items_.size())};
  }

  void restart() override { next_ = 0; }
  std::vector<Footprint> footprints() const override { return {}; }

 private:
  const IndexedMazes& mazes_;
  std::span<const std::int64_t> items_;
  std::size_t most_in_a_block_;
  Messages& messages_;
  std::stop_token stop_;
  std::size_t next_ = 0;
};

}  // namespace

std::unique_ptr<Source> picked_source(const IndexedMazes& mazes,
                                      std::span<const std::int64_t> items,
                                      std::size_t most_in_a_block, Messages& messages,
                                      const std::stop_token& stop) {
  return std::make_unique<PickedSource>(mazes, items, most_in_a_block, messages, stop);
}

}  // namespace mazemill
