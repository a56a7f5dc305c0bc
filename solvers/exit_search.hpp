// A query with one goal on a prepared map. The path is a straight way, or two that meet at an exit
// of the start, or it leads from an exit of the start to one of the goal. A `Middle` finds that
// part.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "solvers/contraction.hpp"
#include "solvers/exits.hpp"
#include "solvers/observable.hpp"

namespace mazemill::solvers {

struct Exit {
  Node node;
  Cost cost;   ///< from its own end
  Cost least;  ///< of any path through it
};

/// A query, as far as it is known without a search.
struct Ends {
  Point start;
  Point goal;
  std::vector<Exit> of_start;
  std::vector<Exit> of_goal;
};

/// Cannot be moved, since searches point into it.
template <class Table>
struct PreparedMap {
  PreparedMap(const Maze& maze, std::shared_ptr<const Hierarchy> its_graph, Table its_table)
      : graph(std::move(its_graph)), table(std::move(its_table)), exits(maze, graph->subgoals) {}

  std::shared_ptr<const Hierarchy> graph;
  Table table;
  Exits exits;
};

/// A `Middle` is made from the graph and its `Table`. Its `find(ends, bound, expand)` says whether
/// there is a path that costs less than the bound, and then `spell(ends, path)` gives the best.
template <class Middle>
class ExitSearch final : public Observable<ExitSearch<Middle>> {
 public:
  using Map = PreparedMap<typename Middle::Table>;

  ExitSearch(const Maze& maze, std::shared_ptr<const Map> map)
      : maze_(maze),
        map_(std::move(map)),
        middle_(graph_, map_->table),
        is_expanded_(graph_.nodes()) {}

  /// It is made for its one maze.
  void prepare(const Maze& /*maze*/) override {}

  void search(const Query& query, Answer& answer, auto observe) {
    ends_.start = query.start;
    ends_.goal = query.goals.front();
    observe(maze_.cell(ends_.start));
    is_solved_ = go_straight(answer.path) || go_by_exits(answer.path, [&](Node node) {
                   const Point point = graph_.point_of(node);
                   if (is_expanded_[node] != 0 || point == ends_.start || point == ends_.goal)
                     return;
                   is_expanded_[node] = 1;
                   expanded_.push_back(node);
                   observe(maze_.cell(point));
                 });
    answer.expanded = 1 + expanded_.size();
    if (!is_solved_) return;
    answer.status = Status::solved;
    if (ends_.goal == ends_.start) return;
    ++answer.expanded;
    observe(maze_.cell(ends_.goal));
  }

  void forget() override {
    for (const Node node : expanded_) is_expanded_[node] = 0;
    expanded_.clear();
  }

  bool expanded(Cell cell) const override {
    const Node node = graph_.subgoals.node_at(cell);
    return cell == maze_.cell(ends_.start) || (is_solved_ && cell == maze_.cell(ends_.goal)) ||
           (node != no_node && is_expanded_[node] != 0);
  }

 private:
  bool go_straight(std::vector<Move>& path) const {
    for (const Point end : {ends_.start, ends_.goal}) {
      graph_.subgoals.prefetch(maze_.cell(end));
      map_->exits.prefetch_place(maze_.cell(end));
    }
    if (!graph_.subgoals.is_straight(ends_.start, ends_.goal)) return false;
    Line(ends_.start, ends_.goal).spell(path);
    return true;
  }

  bool go_by_exits(std::vector<Move>& path, auto expand) {
    for (const Point end : {ends_.start, ends_.goal}) map_->exits.prefetch_lists(maze_.cell(end));
    gather(ends_.start, ends_.goal, ends_.of_start);
    Exit corner{no_node, 0, unreached};
    for (const Exit& exit : ends_.of_start) {
      if (exit.least < corner.least &&
          graph_.subgoals.is_straight(ends_.goal, graph_.point_of(exit.node)))
        corner = exit;
    }
    if (corner.least > open_cost<Moves::eight>(ends_.start, ends_.goal)) {
      gather(ends_.goal, ends_.start, ends_.of_goal);
      if (middle_.find(ends_, corner.least, expand)) {
        middle_.spell(ends_, path);
        return true;
      }
    }
    if (corner.node == no_node) return false;
    Line(ends_.start, graph_.point_of(corner.node)).spell(path);
    Line(graph_.point_of(corner.node), ends_.goal).spell_straights_first(path);
    return true;
  }

  void gather(Point own, Point other, std::vector<Exit>& exits) const {
    exits.clear();
    map_->exits.for_each(maze_.cell(own), [&](Node node) {
      const Cost cost = open_cost<Moves::eight>(own, graph_.point_of(node));
      exits.push_back({node, cost, cost + open_cost<Moves::eight>(graph_.point_of(node), other)});
    });
  }

  const Maze& maze_;
  std::shared_ptr<const Map> map_;
  const Hierarchy& graph_ = *map_->graph;
  Middle middle_;
  Ends ends_;
  bool is_solved_ = false;
  std::vector<std::uint8_t> is_expanded_;
  std::vector<Node> expanded_;
};

}  // namespace mazemill::solvers
