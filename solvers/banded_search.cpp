// Delta-stepping (Meyer and Sanders 2003), for any costs and any rule of movement. The costs so far
// are cut into bands, each with a bucket of a ring, and a band's cells are expanded in any order.
// That is exact if no move ends in the band where it began. The few that do go to a heap, as do
// those that pass beyond the ring, and it is emptied in order up to the band's end. So a cell's
// cost is final when its band is over, whatever the bands' width.
#include <limits>
#include <utility>

#include "solvers/frontiers.hpp"
#include "solvers/move_table.hpp"
#include "solvers/observable.hpp"
#include "solvers/terrain.hpp"
#include "solvers/ways_back.hpp"

namespace mazemill::solvers {
namespace {

template <unsigned MoveCount>
class BandedSearch final : public Observable<BandedSearch<MoveCount>> {
 public:
  explicit BandedSearch(const Movement& movement) : movement_(movement) {}

  void reserve(Size size) override {
    resize_scratch(costs_, Maze::slots_for(size));
    ways_.reserve(size);
    if constexpr (MoveCount == 8) moves_.reserve(size);
  }

  void prepare(const Maze& maze) override {
    constexpr double bands_in_a_usual_move = 8;
    maze_ = &maze;
    costs_.assign(maze.slots(), far);
    ways_.prepare(maze);
    if constexpr (MoveCount == 8) moves_.fill(maze, movement_.diagonal);
    bands_in_a_unit_ =
        std::min(bands_in_a_usual_move / usual_cost_in(maze), std::numeric_limits<double>::max());
  }

  void search(const Query& query, Answer& answer, auto observe) {
    for (std::vector<Cell>& bucket : ring_) bucket.clear();
    lowest_ = highest_ = ways_.begin(query);
    costs_[lowest_] = 0;
    heap_.restart({0, query.start, 0});
    in_ring_ = expanded_ = 0;
    goal_ = 0;
    for (band_ = 0; goal_ == 0 && in_ring_ + heap_.size() > 0; ++band_) {
      if (in_ring_ == 0) band_ = band_of(std::bit_cast<double>(heap_.first().priority));
      const std::span<const Cell> cells = ring_[band_ % buckets];
      for (std::size_t first = 0; first < cells.size(); first += cells_at_once)
        expand(cells.subspan(first, std::min(cells_at_once, cells.size() - first)), observe);
      in_ring_ -= cells.size();
      ring_[band_ % buckets].clear();
      while (heap_.size() > 0 && band_of(std::bit_cast<double>(heap_.first().priority)) == band_) {
        const Candidate next = heap_.pop(nullptr);
        const Cell cell = maze_->cell(next.point);
        if (next.priority == rank_of(costs_[cell])) expand({&cell, 1}, observe);
      }
    }
    answer.expanded = expanded_;
    if (goal_ != 0) ways_.trace(goal_, answer);
  }

  void forget() override {
    const auto [first, count] = ways_.forget(lowest_, highest_);
    std::fill_n(&costs_[first], count, far);
  }
  bool expanded(Cell cell) const override { return ways_.has_expanded(cell); }

 private:
  static constexpr double far = std::numeric_limits<double>::infinity();
  static constexpr std::uint64_t buckets = 64;
  static constexpr std::size_t cells_at_once = 64;

  struct Offer {
    double cost;
    Cell cell;
    Move move;
  };

  std::uint64_t band_of(double cost) const {
    return static_cast<std::int64_t>(std::min(cost * bands_in_a_unit_, 0x1p62));
  }

  // All the cells make their offers before any is taken. So no branch depends on a cost, and the
  // processor can wait for the memory of many cells at once.
  void expand(std::span<const Cell> cells, auto& observe) {
    WaysBack::Note* notes = ways_.notes();
    const double* costs = costs_.data();
    const Movement movement = movement_;
    Offer* end = offers_.data();
    for (const Cell cell : cells) {
      const unsigned note =
          std::exchange(notes[cell], WaysBack::Note(notes[cell] | WaysBack::is_expanded));
      if ((note & WaysBack::is_expanded) == 0) observe(cell);
      expanded_ += static_cast<std::uint64_t>((note & WaysBack::is_expanded) == 0);
      lowest_ = std::min(lowest_, cell);
      highest_ = std::max(highest_, cell);
      const double cost = costs[cell];
      if ((note & WaysBack::is_goal) != 0 && cost < costs[goal_]) [[unlikely]]
        goal_ = cell;
      const unsigned gates = MoveCount == 8 ? moves_[cell] : maze_->sides(cell);
#pragma GCC unroll 8
      for (unsigned i = 0; i < MoveCount; ++i) {
        const auto move = static_cast<Move>(i);
        const Offer offer{cost + maze_->cost(cell, move, movement), maze_->neighbour(cell, move),
                          move};
        *end = offer;
        end += (gates >> i) & static_cast<unsigned>(offer.cost < costs[offer.cell]);
      }
    }
    for (const Offer& offer : std::span(offers_.data(), end)) {
      if (offer.cost < costs[offer.cell]) take(offer);
    }
  }

  void take(const Offer& offer) {
    WaysBack::Note& note = ways_.notes()[offer.cell];
    note = WaysBack::Note((note & ~WaysBack::move_bits) | index_of(offer.move));
    const std::uint64_t band = band_of(costs_[offer.cell] = offer.cost);
    if (band == band_ || band - band_ >= buckets) [[unlikely]]
      return heap_.push({rank_of(offer.cost), maze_->point(offer.cell), 0});
    ring_[band % buckets].push_back(offer.cell);
    ++in_ring_;
  }

  Movement movement_;
  const Maze* maze_ = nullptr;
  std::vector<double> costs_;
  WaysBack ways_;
  MoveTable moves_;
  std::array<std::vector<Cell>, buckets> ring_;
  HeapFrontier heap_;
  std::array<Offer, cells_at_once * MoveCount> offers_{};
  double bands_in_a_unit_ = 0;
  std::uint64_t band_ = 0;
  std::uint64_t in_ring_ = 0;
  std::uint64_t expanded_ = 0;
  Cell goal_ = 0;  // the cheapest so far, or else a slot of the border
  Cell lowest_ = 0;
  Cell highest_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_banded_search(const Movement& movement) {
  if (movement.has_diagonals()) return std::make_unique<BandedSearch<8>>(movement);
  return std::make_unique<BandedSearch<4>>(movement);
}

}  // namespace mazemill::solvers
