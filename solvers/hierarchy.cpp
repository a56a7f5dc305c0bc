// Queries on a contraction hierarchy over subgoals (Uras and Koenig 2018). Each end is joined to
// the subgoals that it sees, and A* climbs from both until neither can better the best meeting.
// Only the start's search crosses the core.
#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "solvers/contraction.hpp"
#include "solvers/goals.hpp"
#include "solvers/node_queue.hpp"
#include "solvers/observable.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

// One end's best way to a node.
struct Way {
  Cost cost = unreached;
  Node before = no_node;
  Link link = straight_link;  // or, with no node before, which of the end's points it comes from
};

struct Visit {
  std::array<Way, 2> ways;
  std::array<bool, 2> is_expanded_by{};

  bool is_expanded() const { return is_expanded_by[0] || is_expanded_by[1]; }
};

enum End : std::uint8_t { start_end, goal_end };

class HierarchySearch final : public Observable<HierarchySearch> {
 public:
  void prepare(const Maze& maze) override { prepare_from(maze, prepare_shared(maze)); }

  std::any prepare_shared(const Maze& maze) override {
    return std::make_shared<const Hierarchy>(maze, most_work_for(maze.size()));
  }

  void prepare_from(const Maze& maze, const std::any& shared) override {
    maze_ = &maze;
    map_ = std::any_cast<std::shared_ptr<const Hierarchy>>(shared);
    visits_.assign(map_->nodes(), {});
    reached_.clear();
  }

  void search(const Query& query, Answer& answer, auto observe) {
    start_ = query.start;
    goals_.aim(*maze_, query);
    best_ = {};
    for (NodeQueue& queue : queues_) queue.clear();
    count_end(query.start, answer, observe);
    for (const Point goal : query.goals) try_straight_to(goal);
    if (best_.cost > goals_.least_cost(query.start, metric_of<Moves::eight>)) {
      join(start_end, {&query.start, 1});
      join(goal_end, query.goals);
      climb(answer, observe);
    }
    if (best_.cost == unreached) return;
    if (best_.meeting == no_node) {
      Line(query.start, best_.goal).spell(answer.path);
    } else {
      best_.goal = trace(query, answer.path);
    }
    if (best_.goal != query.start) count_end(best_.goal, answer, observe);
    answer.status = Status::solved;
  }

  void forget() override {
    for (const Node node : reached_) visits_[node] = {};
    reached_.clear();
  }

  bool expanded(Cell cell) const override {
    const Node node = map_->subgoals.node_at(cell);
    return cell == maze_->cell(start_) ||
           (best_.cost != unreached && cell == maze_->cell(best_.goal)) ||
           (node != no_node && visits_[node].is_expanded());
  }

 private:
  struct Best {
    Cost cost = unreached;
    Node meeting = no_node;  // none for a straight way
    Point goal;
  };

  Point point_of(Node node) const { return map_->point_of(node); }

  // The ends count as expanded, whether or not they are subgoals.
  void count_end(Point end, Answer& answer, auto observe) {
    const Node node = map_->subgoals.node_at(maze_->cell(end));
    if (node != no_node && visits_[node].is_expanded()) return;
    ++answer.expanded;
    observe(maze_->cell(end));
  }

  void try_straight_to(Point goal) {
    const Line line(start_, goal);
    if (line.cost() < best_.cost && map_->subgoals.is_straight(start_, goal))
      best_ = {line.cost(), no_node, goal};
  }

  // A goal need not look past another, which is nearer to all that lies beyond. So each cell is
  // looked at a few times, however many the goals are.
  void join(End end, std::span<const Point> points) {
    constexpr std::size_t most_that_all_look = 256;  // which is quick, however far they see
    const auto is_another = [&](Point point) {
      return points.size() > most_that_all_look && goals_.holds(point);
    };
    for (Link which = 0; which < points.size(); ++which) {
      const auto offer_first = [&](Node node, Cost cost) {
        offer(end, node, {cost, no_node, which});
      };
      const Point point = points[which];
      const Cell cell = maze_->cell(point);
      if (const Node own = map_->subgoals.node_at(cell); own != no_node) {
        offer_first(own, 0);
      } else if (!all_neighbours(point, map_->subgoals.moves()[cell], is_another)) {
        map_->subgoals.for_each_in_sight(point, offer_first, is_another);
      }
    }
  }

  static bool all_neighbours(Point point, unsigned moves, auto test) {
    while (moves != 0 && test(point + move_steps[std::countr_zero(moves)])) moves &= moves - 1;
    return moves == 0;
  }

  void offer(End end, Node node, const Way& way) {
    Visit& visit = visits_[node];
    if (way.cost >= visit.ways[end].cost) return;
    const Cost least =
        way.cost + (end == start_end ? goals_.least_cost(point_of(node), metric_of<Moves::eight>)
                                     : open_cost<Moves::eight>(start_, point_of(node)));
    if (least >= best_.cost) return;
    if (visit.ways[start_end].cost == unreached && visit.ways[goal_end].cost == unreached)
      reached_.push_back(node);
    visit.ways[end] = way;
    if (const Cost rest = visit.ways[1 - end].cost;
        rest != unreached && way.cost + rest < best_.cost)
      best_ = {way.cost + rest, node, {}};
    if (end == start_end || !map_->is_in_core[node]) queues_[end].push(least, node);
  }

  void climb(Answer& answer, auto observe) {
    std::size_t peak = 0;
    for (std::size_t expanded = 0;;) {
      peak = std::max(peak, reached_.size() - expanded);
      const End end =
          queues_[goal_end].least_key() <= queues_[start_end].least_key() ? goal_end : start_end;
      if (queues_[end].least_key() >= best_.cost) break;
      const Node node = queues_[end].pop().node;
      Visit& visit = visits_[node];
      if (visit.is_expanded_by[end]) continue;
      if (!visit.is_expanded()) ++expanded;
      if (!visit.is_expanded() && point_of(node) != start_) {
        ++answer.expanded;
        observe(maze_->cell(point_of(node)));
      }
      visit.is_expanded_by[end] = true;
      const Cost cost = visit.ways[end].cost;
      for (const Arc& arc : map_->arcs_of(node))
        offer(end, arc.to, {cost + arc.cost, node, arc.link});
    }
    answer.peak_frontier = peak;
  }

  // Spells the path through the meeting, and returns the goal that it reaches.
  Point trace(const Query& query, std::vector<Move>& path) {
    const auto way_to = [&](End end, Node node) -> const Way& { return visits_[node].ways[end]; };
    chain_.clear();
    for (Node node = best_.meeting; node != no_node; node = way_to(start_end, node).before)
      chain_.push_back(node);
    Line(query.start, point_of(chain_.back())).spell(path);
    for (chain_.pop_back(); !chain_.empty(); chain_.pop_back()) {
      const Way& way = way_to(start_end, chain_.back());
      map_->unpack(way.link, way.before, chain_.back(), path);
    }
    Node node = best_.meeting;
    for (; way_to(goal_end, node).before != no_node; node = way_to(goal_end, node).before)
      map_->unpack(way_to(goal_end, node).link, node, way_to(goal_end, node).before, path);
    const Point goal = query.goals[way_to(goal_end, node).link];
    Line(point_of(node), goal).spell(path);
    return goal;
  }

  const Maze* maze_ = nullptr;
  std::shared_ptr<const Hierarchy> map_;
  Point start_;
  Goals goals_;
  Best best_;
  std::vector<Visit> visits_;
  std::vector<Node> reached_;
  std::array<NodeQueue, 2> queues_;
  std::vector<Node> chain_;
};

}  // namespace

SolverInfo hierarchy() {
  return {.name = "hierarchy",
          .summary = "prepares a map once, with shortcuts between its corners, for many queries",
          .optimal = true,
          .moves = {Moves::eight},
          .scratch_bytes_per_cell = 200,
          .make = [](const Arguments&, Moves) { return std::make_unique<HierarchySearch>(); }};
}

}  // namespace mazemill::solvers
