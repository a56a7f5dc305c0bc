// Dijkstra's algorithm with a ring of buckets (Dial 1969), for whole costs where a move costs just
// the cell that it enters. There a cell's first offer is its best, so it is queued once and no
// distances are kept. An offer reads the cell's cost and zeroes it, writes the cell at the end of a
// list, and moves the end on unless the cost was 0 already. That takes no branch. The list is then
// dealt out to the buckets.
#include <array>
#include <bit>

#include "solvers/move_table.hpp"
#include "solvers/observable.hpp"
#include "solvers/terrain.hpp"
#include "solvers/ways_back.hpp"

namespace mazemill::solvers {
namespace {

// A cell above the move that enters it. In the list, its cost is above both.
using Entry = std::uint64_t;
constexpr int cell_shift = 3;
constexpr int cost_shift = 56;

enum class Untaken : std::uint8_t {};  // a cell's cost, or 0 once it has been queued

std::intptr_t distance_in_bytes(const Entry* from, const Entry* to) {
  return reinterpret_cast<std::intptr_t>(to) - reinterpret_cast<std::intptr_t>(from);
}

// With `HasGates`, an open neighbour may be out of reach, so the moves of each cell are looked up.
template <unsigned MoveCount, bool HasGates>
class Buckets final : public Observable<Buckets<MoveCount, HasGates>> {
 public:
  explicit Buckets(Diagonal diagonal) : diagonal_(diagonal) {}

  void reserve(Size size) override {
    resize_scratch(untaken_, Maze::slots_for(size));
    ways_.reserve(size);
    if constexpr (has_table) moves_.reserve(size);
  }

  void prepare(const Maze& maze) override {
    maze_ = &maze;
    untaken_.resize(maze.slots());
    buckets_ = std::bit_ceil(copy_costs({0, maze.slots()}) + 1);
    ways_.prepare(maze);
    if constexpr (has_table) moves_.fill(maze, diagonal_);
  }

  void search(const Query& query, Answer& answer, auto observe) {
    if (MoveCount == 4 && maze_->kind() == Kind::walls) return spread<true>(query, answer, observe);
    spread<HasGates>(query, answer, observe);
  }

  void forget() override { copy_costs(ways_.forget(lowest_, highest_)); }
  bool expanded(Cell cell) const override { return ways_.has_expanded(cell); }

 private:
  static constexpr bool has_table = HasGates && MoveCount == 8;

  // Returns the dearest.
  unsigned copy_costs(WaysBack::Band band) {
    const bool has_costs = maze_->has_costs();
    const std::uint8_t* costs = &(has_costs ? maze_->whole_costs() : maze_->bytes())[band.first];
    Untaken* __restrict untaken = &untaken_[band.first];
    std::uint8_t dearest = 0;
    for (std::size_t i = 0; i < band.count; ++i) {
      const std::uint8_t cost = has_costs ? costs[i] : costs[i] / Maze::open_bit;
      untaken[i] = Untaken{cost};
      dearest = std::max(dearest, cost);
    }
    return dearest;
  }

  template <bool IsGated>
  void spread(const Query& query, Answer& answer, auto observe) {
    std::array<std::ptrdiff_t, MoveCount> offsets{};
    for (unsigned i = 0; i < MoveCount; ++i)
      offsets[i] = static_cast<std::int32_t>(maze_->offset(static_cast<Move>(i)));
    const std::size_t mask = buckets_ - 1;
    const std::uint8_t* sides = maze_->bytes().data();
    Untaken* untaken = untaken_.data();
    WaysBack::Note* notes = ways_.notes();
    for (std::size_t bucket = 0; bucket <= mask; ++bucket) ring_[bucket].clear();

    const Cell start = ways_.begin(query);
    untaken[start] = {};
    ring_[0].push_back(Entry{start} << cell_shift);
    Entry lowest = ~Entry{0};
    Entry highest = 0;
    std::uint64_t expanded = 0;
    std::uint64_t queued = 1;
    std::uint64_t peak = 1;
    std::optional<Cell> goal;
    const auto tell = [&](bool is_expansion, Cell cell, std::uint64_t cost) {
      tell_step(observe, [&] {
        return SearchStep{is_expansion, cell, static_cast<double>(cost), 0};
      });
    };
    tell(false, start, 0);
    for (std::uint64_t so_far = 0; expanded < queued && !goal; ++so_far) {
      const std::size_t bucket = so_far & mask;
      const std::span<const Entry> entries = ring_[bucket];
      if (taken_.size() < MoveCount * entries.size()) taken_.resize(MoveCount * entries.size());
      Entry* end = taken_.data();
      // Both pointers move on by an entry at a time, so their distance grows with the frontier.
      const std::intptr_t at_first = distance_in_bytes(entries.data(), end);
      std::intptr_t most_gained = at_first;
      std::size_t done = entries.size();
      for (const Entry& place : entries) {
        const Entry entry = place;
        const std::size_t cell = entry >> cell_shift;
        const unsigned note = notes[cell];
        notes[cell] = WaysBack::Note(WaysBack::is_expanded | (entry & WaysBack::move_bits));
        lowest = std::min(lowest, entry);
        highest = std::max(highest, entry);
        tell(true, cell, so_far);
        if (note == WaysBack::is_goal) [[unlikely]] {
          goal = cell;
          done = &place - entries.data() + 1;
          break;
        }
        const unsigned gates = !IsGated ? 0xFF : has_table ? moves_[cell] : sides[cell];
#pragma GCC unroll 8
        for (unsigned i = 0; i < MoveCount; ++i) {
          const std::size_t next = cell + offsets[i];
          const auto own = static_cast<unsigned>(untaken[next]);
          const unsigned cost = own & (0 - ((gates >> i) & 1U));
          untaken[next] = static_cast<Untaken>(own ^ cost);
          *end = (Entry{cost} << cost_shift) + (next << cell_shift) + i;
          end += static_cast<std::size_t>(cost != 0);
          if (cost != 0) tell(false, next, so_far + cost);
        }
        most_gained = std::max(most_gained, distance_in_bytes(&place, end));
      }
      for (const Entry entry : std::span(taken_.data(), end))
        ring_[(bucket + (entry >> cost_shift)) & mask].push_back(entry &
                                                                 ((Entry{1} << cost_shift) - 1));
      peak = std::max(peak, queued - expanded - 1 + (most_gained - at_first) / sizeof(Entry));
      expanded += done;
      queued += end - taken_.data();
      ring_[bucket].clear();
    }
    lowest_ = lowest >> cell_shift;
    highest_ = highest >> cell_shift;
    answer.expanded = expanded;
    answer.peak_frontier = peak;
    if (goal) ways_.trace(*goal, answer);
  }

  Diagonal diagonal_;
  const Maze* maze_ = nullptr;
  std::vector<Untaken> untaken_;
  WaysBack ways_;
  MoveTable moves_;
  std::array<std::vector<Entry>, 256> ring_;
  std::vector<Entry> taken_;
  std::size_t buckets_ = 0;
  Cell lowest_ = 0;
  Cell highest_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_buckets(const Movement& movement) {
  const Diagonal diagonal = movement.diagonal;
  if (!movement.has_diagonals()) return std::make_unique<Buckets<4, false>>(diagonal);
  if (diagonal == Diagonal::squeeze) return std::make_unique<Buckets<8, false>>(diagonal);
  return std::make_unique<Buckets<8, true>>(diagonal);
}

}  // namespace mazemill::solvers
