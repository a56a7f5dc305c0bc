// Hands each maze to the search that suits its costs. A search is made when it is first needed, so
// mazes with no costs pay for no other.
#include "solvers/terrain.hpp"

#include <algorithm>
#include <array>

namespace mazemill::solvers {
namespace {

class ByCosts final : public Solver {
 public:
  explicit ByCosts(std::function<std::unique_ptr<Solver>(CostKind)> make)
      : make_(std::move(make)) {}

  void reserve(Size size) override { reserve_for(size, CostKind::none); }
  void reserve_for(Size size, CostKind costs) override { search_for(costs).reserve(size); }
  void prepare(const Maze& maze) override { use(maze).prepare(maze); }
  std::any prepare_shared(const Maze& maze) override { return use(maze).prepare_shared(maze); }
  void prepare_from(const Maze& maze, const std::any& shared) override {
    use(maze).prepare_from(maze, shared);
  }
  void solve(const Query& query, Answer& answer) override { used_->solve(query, answer); }
  void solve_observed(const Query& query, Answer& answer, const SearchObserver& observe) override {
    used_->solve_observed(query, answer, observe);
  }
  void forget() override { used_->forget(); }
  bool expanded(Cell cell) const override { return used_->expanded(cell); }

 private:
  Solver& search_for(CostKind costs) {
    std::unique_ptr<Solver>& search = searches_[static_cast<std::size_t>(costs)];
    if (!search) search = make_(costs);
    return *search;
  }
  Solver& use(const Maze& maze) { return *(used_ = &search_for(maze.cost_kind())); }

  std::function<std::unique_ptr<Solver>(CostKind)> make_;
  std::array<std::unique_ptr<Solver>, 3> searches_;
  Solver* used_ = nullptr;
};

}  // namespace

double cheapest_in(const Maze& maze) {
  if (maze.cost_kind() == CostKind::real) return std::ranges::min(maze.real_costs());
  std::uint8_t below = maze.has_costs() ? 254 : 0;
  for (const std::uint8_t cost : maze.whole_costs())
    below = std::min<std::uint8_t>(below, cost - 1);  // A wall's 0 becomes the dearest.
  return below + 1;
}

double usual_cost_in(const Maze& maze) {
  std::array<double, 15> costs{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < costs.size(); ++i) {
    const auto cell = static_cast<Cell>(maze.slots() * i / costs.size());
    if (maze.is_open(cell) && maze.cost(cell) > 0) costs[count++] = maze.cost(cell);
  }
  std::sort(costs.begin(), costs.begin() + count);
  return count > 0 ? costs[count / 2] : 1;
}

SolverInfo heeding_terrain(SolverInfo info, const PlainMaker& plain,
                           const PriorityMaker& priority) {
  info.moves = {Moves::four, Moves::eight};
  info.heeds_costs = true;
  info.diagonals.assign(every_diagonal.begin(), every_diagonal.end());
  info.make = [plain, priority](const Arguments& arguments, const Movement& movement) {
    return std::make_unique<ByCosts>([=, order = priority(arguments, movement)](CostKind costs) {
      if (costs == CostKind::none && movement.has_default_diagonals() && !order.ties)
        return plain(arguments, movement.moves);
      const bool has_no_estimate = order.weight_of_estimate == 0;
      if (costs != CostKind::real && has_no_estimate && costs_the_cell_alone(movement))
        return make_buckets(movement);
      return order.is_rough ? make_banded_search(movement) : make_weighed_search(order, movement);
    });
  };
  return info;
}

}  // namespace mazemill::solvers
