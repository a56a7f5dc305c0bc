// Places the landmarks and measures from them, and searches by the few that suit a query.
#include "solvers/landmarks.hpp"

#include <algorithm>
#include <utility>

#include "solvers/node_queue.hpp"

namespace mazemill::solvers {
namespace {

constexpr std::uint64_t most_landmarks = 16;
constexpr std::size_t most_guides = 3;  // each more saves fewer nodes than it costs

// Of a node that the landmark cannot reach. The difference from it is more than any path costs.
constexpr Cost cut_off = unreached / 4;

Cost difference(Cost a, Cost b) { return std::max(a, b) - std::min(a, b); }

// So far round the edge, clockwise from the top left.
Point on_edge(Size size, std::int64_t steps) {
  const auto [width, height] = size;
  const auto along = [&](int from, int length) {
    return static_cast<int>(std::clamp<std::int64_t>(steps - from, 0, length));
  };
  return {along(0, width) - along(width + height, width),
          along(width, height) - along(2 * width + height, height)};
}

std::vector<Cost> distances_from(const Hierarchy& graph, Node origin) {
  std::vector<Cost> distances(graph.nodes(), cut_off);
  NodeQueue queue;
  for (queue.push(distances[origin] = 0, origin); queue.size() > 0;) {
    const auto [cost, node] = queue.pop();
    if (cost > distances[node]) continue;
    for (const Arc& arc : graph.arcs_of(node)) {
      if (cost + arc.cost < distances[arc.to])
        queue.push(distances[arc.to] = cost + arc.cost, arc.to);
    }
  }
  return distances;
}

}  // namespace

std::vector<Landmark> landmarks_of(const Hierarchy& graph, Size size,
                                   std::uint64_t most_distances) {
  const std::vector<Point>& points = graph.subgoals.points();
  if (points.empty()) return {};
  std::vector<Landmark> landmarks(std::min(most_landmarks, most_distances / points.size()));
  for (std::int64_t number = 0; Landmark & landmark : landmarks) {
    const Point place =
        on_edge(size, number++ * 2 * (size.width + size.height) / std::ssize(landmarks));
    const auto nearest = std::ranges::min_element(
        points, {}, [&](Point point) { return open_cost<Moves::eight>(place, point); });
    landmark = {*nearest, distances_from(graph, nearest - points.begin())};
  }
  return landmarks;
}

Cost LandmarkSearch::distance(const Landmark& landmark, Point end,
                              const std::vector<Exit>& exits) const {
  if (graph_.subgoals.is_straight(end, landmark.point))
    return open_cost<Moves::eight>(end, landmark.point);
  Cost least = cut_off;
  for (const Exit& exit : exits) least = std::min(least, exit.cost + landmark.distances[exit.node]);
  return least;
}

// Those that say the most about the whole way are taken to say the most about its parts.
void LandmarkSearch::choose_guides(const Ends& ends) {
  guides_.clear();
  for (const Landmark& landmark : landmarks_) {
    const Cost to_goal = distance(landmark, ends.goal, ends.of_goal);
    const Cost promise = difference(to_goal, distance(landmark, ends.start, ends.of_start));
    const auto place = std::ranges::upper_bound(guides_, promise, std::greater(), &Guide::promise);
    guides_.insert(place, {landmark.distances.data(), to_goal, promise});
    guides_.resize(std::min(guides_.size(), most_guides));
  }
}

inline void LandmarkSearch::offer(Node node, Cost cost, Node before) {
  Cost left = open_cost<Moves::eight>(graph_.point_of(node), goal_);
  for (const Guide& guide : guides_)
    left = std::max(left, difference(guide.distances[node], guide.to_goal));
  if (cost + left >= best_) return;
  Visit& visit = visits_[node];
  if (visit.cost == unreached) reached_.push_back(node);
  visit.cost = cost;
  visit.before = before;
  frontier_.push({cost + left, static_cast<std::uint32_t>(cost / straight_cost), node});
}

void LandmarkSearch::search(const Ends& ends, Cost bound) {
  choose_guides(ends);
  goal_ = ends.goal;
  best_ = std::min(bound, cut_off / 2);
  frontier_.clear();
  for (const Exit& exit : ends.of_goal) {
    visits_[exit.node].is_exit_of_goal = true;
    reached_.push_back(exit.node);
  }
  for (const Exit& exit : ends.of_start) offer(exit.node, exit.cost, no_node);
  while (frontier_.size() > 0 && frontier_.first().least < best_) {
    const Node node = frontier_.pop(nullptr).node;
    Visit& visit = visits_[node];
    if (std::exchange(visit.is_expanded, true)) continue;
    const Cost cost = visit.cost;
    if (visit.is_exit_of_goal) {
      const Cost total = cost + open_cost<Moves::eight>(graph_.point_of(node), goal_);
      if (total < best_) last_ = node;
      best_ = std::min(best_, total);
    }
    for (const Arc& arc : graph_.arcs_of(node)) {
      if (cost + arc.cost < visits_[arc.to].cost) offer(arc.to, cost + arc.cost, node);
    }
  }
}

void LandmarkSearch::spell(const Ends& ends, std::vector<Move>& path) const {
  Point at = ends.start;
  for (auto node = chain_.rbegin(); node != chain_.rend(); at = graph_.point_of(*node++))
    Line(at, graph_.point_of(*node)).spell(path);
  Line(at, ends.goal).spell_straights_first(path);
}

}  // namespace mazemill::solvers
