// `auto` with 8 moves. It is jump point search, unless a map has many queries. Then it prepares the
// first of these that suits the map: hub labels, a hierarchy, or landmarks.
#include <functional>
#include <memory>

#include "solvers/hub_labels.hpp"
#include "solvers/landmarks.hpp"
#include "solvers/methods.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

// With the graph and the exits, either table comes to under 200 bytes a cell.
constexpr std::uint64_t entries_a_cell = 3;
constexpr std::uint64_t distances_a_cell = 4;

// On random obstacles, caves and braided mazes of side 512, another method overtakes at about
// these.
constexpr double largest_core = 0.125;         // of the nodes
constexpr double crowded = 0.125;              // nodes for each cell
constexpr double most_arcs_among_walls = 4.3;  // for each node
constexpr double most_arcs_for_landmarks = 9;

// Gives a thread its own search over what has been prepared. Empty if nothing would beat jumping.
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

// Empty if the hierarchy leaves too large a core.
SearchMaker by_contraction(const Maze& maze) {
  constexpr double entries_of_a_short_label = 16;
  const auto graph = std::make_shared<const Hierarchy>(maze, most_work_for(maze.size()));
  const auto nodes = static_cast<double>(graph->nodes());
  const std::uint64_t most_entries = entries_a_cell * maze.size().cells();
  if (entries_of_a_short_label * nodes <= static_cast<double>(most_entries)) {
    if (std::optional<HubLabels> labels = hub_labels_of(*graph, most_entries))
      return by_exits<HubLookup>(maze, graph, std::move(*labels));
  }
  const double core = nodes - static_cast<double>(graph->taken_out.size());
  return core <= largest_core * nodes ? by_hierarchy(graph) : nullptr;
}

struct Census {
  double nodes = 0;
  double arcs = 0;
};

Census census_of(const Subgoals& subgoals) {
  Census census{static_cast<double>(subgoals.points().size())};
  for (const Point point : subgoals.points())
    subgoals.for_each_in_sight(point, [&](Node, Cost) { ++census.arcs; });
  return census;
}

SearchMaker best_for(const Maze& maze) {
  const std::uint64_t cells = maze.size().cells();
  const auto [nodes, arcs] = census_of(Subgoals(maze));
  const bool has_scattered_obstacles =
      nodes > crowded * static_cast<double>(cells) && arcs > most_arcs_among_walls * nodes;
  if (SearchMaker found = has_scattered_obstacles ? nullptr : by_contraction(maze)) return found;
  if (arcs > most_arcs_for_landmarks * nodes) return {};
  const auto graph = std::make_shared<const Hierarchy>(maze, 0);
  return by_exits<LandmarkSearch>(maze, graph,
                                  landmarks_of(*graph, maze.size(), distances_a_cell * cells));
}

class OnEightMoves final : public Solver {
 public:
  void reserve(Size size) override { jumps_->reserve(size); }
  void prepare(const Maze& maze) override { prepare_from(maze, {}); }
  std::any prepare_shared(const Maze& maze) override { return best_for(maze); }

  void prepare_from(const Maze& maze, const std::any& shared) override {
    jumps_->prepare(maze);
    const auto* make = std::any_cast<SearchMaker>(&shared);
    prepared_ = make != nullptr && *make ? (*make)(maze) : nullptr;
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
