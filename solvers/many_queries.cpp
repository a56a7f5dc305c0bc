// `auto` with 8 moves. It is jump point search, unless a map has many queries. Then it prepares the
// first of these that the map allows: hub labels, a hierarchy, or landmarks.
#include <functional>
#include <memory>

#include "solvers/hub_labels.hpp"
#include "solvers/landmarks.hpp"
#include "solvers/methods.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

// Either table gets 64 of the 200 bytes a cell, which leaves a label room to grow by doubling.
constexpr std::uint64_t table_bytes_a_cell = 64;

// Gives a thread its own search over what has been prepared.
using SearchMaker = std::function<std::unique_ptr<Solver>(const Maze&)>;

template <class Middle>
SearchMaker by_exits(const Maze& prepared, std::shared_ptr<const Hierarchy> graph,
                     typename Middle::Table table) {
  using Search = ExitSearch<Middle>;
  return [map = std::make_shared<const typename Search::Map>(prepared, std::move(graph),
                                                             std::move(table))](const Maze& maze) {
    return std::make_unique<Search>(maze, map);
  };
}

SearchMaker by_hierarchy(std::shared_ptr<const Hierarchy> graph) {
  return [graph = std::move(graph)](const Maze& maze) {
    std::unique_ptr<Solver> search = hierarchy().make({}, Moves::eight);
    search->prepare_from(maze, graph);
    return search;
  };
}

SearchMaker best_for(const Maze& maze) {
  const std::uint64_t bytes = table_bytes_a_cell * maze.size().cells();
  auto graph = std::make_shared<const Hierarchy>(maze, most_work_for(maze.size()));
  if (!graph->ran_out_of_work) {
    std::optional<HubLabels> labels = hub_labels_of(*graph, bytes / sizeof(HubEntry));
    return labels ? by_exits<HubLookup>(maze, graph, std::move(*labels)) : by_hierarchy(graph);
  }
  graph.reset();
  graph = std::make_shared<const Hierarchy>(maze, 0);
  return by_exits<LandmarkSearch>(maze, graph,
                                  landmarks_of(*graph, maze.size(), bytes / sizeof(Cost)));
}

class OnEightMoves final : public Solver {
 public:
  void reserve(Size size) override { jumps_->reserve(size); }
  void prepare(const Maze& maze) override { prepare_from(maze, {}); }
  std::any prepare_shared(const Maze& maze) override { return best_for(maze); }

  void prepare_from(const Maze& maze, const std::any& shared) override {
    jumps_->prepare(maze);
    prepared_ = shared.has_value() ? std::any_cast<const SearchMaker&>(shared)(maze) : nullptr;
    used_ = jumps_.get();
  }

  void solve(const Query& query, Answer& answer) override {
    search_for(query).solve(query, answer);
  }
  void solve_observed(const Query& query, Answer& answer, const SearchObserver& observe) override {
    search_for(query).solve_observed(query, answer, observe);
  }
  void forget() override { used_->forget(); }
  bool expanded(Cell cell) const override { return used_->expanded(cell); }

 private:
  Solver& search_for(const Query& query) {
    return *(used_ = prepared_ && has_one_goal(query) ? prepared_.get() : jumps_.get());
  }

  std::unique_ptr<Solver> jumps_ = jps().make({}, Moves::eight);
  std::unique_ptr<Solver> prepared_;
  Solver* used_ = jumps_.get();
};

}  // namespace

std::unique_ptr<Solver> make_on_eight_moves() { return std::make_unique<OnEightMoves>(); }

}  // namespace mazemill::solvers
