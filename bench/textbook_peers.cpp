// Two generators and a search as a textbook has them, for ours to be held against.
#include <algorithm>
#include <numeric>
#include <queue>
#include <random>
#include <stack>

#include "bench/peers.hpp"

namespace mazemill::bench {
namespace {

template <class Value>
using Grid = std::vector<std::vector<Value>>;

template <class Value>
Grid<Value> grid_of(Size size, Value value) {
  return Grid<Value>(size.height, std::vector<Value>(size.width, value));
}

void carve(Grid<std::uint8_t>& sides, Point from, Move move) {
  const Point to = from + step_of(move);
  sides[from.y][from.x] |= bit_of(move);
  sides[to.y][to.x] |= bit_of(opposite(move));
}

class TextbookBfs final : public Solver {
 public:
  void prepare(const Maze& maze) override { maze_ = &maze; }

  void solve(const Query& query, Answer& answer) override {
    auto entered_by = grid_of(maze_->size(), std::optional<Move>());
    entered_by[query.start.y][query.start.x] = Move::left;
    std::queue<Point> queue({query.start});
    for (; !queue.empty() && queue.front() != query.goals[0]; queue.pop(), ++answer.expanded) {
      for (const Move move : straight_moves) {
        const Point next = queue.front() + step_of(move);
        if (!maze_->can_move(maze_->cell(queue.front()), move) || entered_by[next.y][next.x])
          continue;
        entered_by[next.y][next.x] = move;
        queue.push(next);
      }
    }
    if (queue.empty()) return;
    for (Point at = queue.front(); at != query.start;
         at = at + step_of(opposite(answer.path.back()))) {
      answer.path.push_back(entered_by[at.y][at.x].value_or(Move::left));
    }
    std::ranges::reverse(answer.path);
    answer.status = Status::solved;
  }

 private:
  const Maze* maze_ = nullptr;
};

}  // namespace

std::size_t textbook_backtracker(Size size, std::uint32_t seed) {
  std::mt19937 random(seed);
  auto sides = grid_of(size, std::uint8_t{0});
  auto visited = grid_of(size, false);
  std::stack<Point> stack({Point{}});
  visited[0][0] = true;
  std::size_t passages = 0;
  for (std::vector<Move> choices; !stack.empty(); choices.clear()) {
    for (const Move move : straight_moves) {
      const Point next = stack.top() + step_of(move);
      if (size.contains(next) && !visited[next.y][next.x]) choices.push_back(move);
    }
    if (choices.empty()) {
      stack.pop();
      continue;
    }
    const Move move =
        choices[std::uniform_int_distribution<std::size_t>(0, choices.size() - 1)(random)];
    carve(sides, stack.top(), move);
    stack.push(stack.top() + step_of(move));
    visited[stack.top().y][stack.top().x] = true;
    ++passages;
  }
  return sides[0][0] != 0 ? passages : 0;
}

std::size_t textbook_kruskal(Size size, std::uint32_t seed) {
  std::vector<std::pair<Point, Move>> walls;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (x + 1 < size.width) walls.emplace_back(Point{x, y}, Move::right);
      if (y + 1 < size.height) walls.emplace_back(Point{x, y}, Move::down);
    }
  }
  std::shuffle(walls.begin(), walls.end(), std::mt19937(seed));
  std::vector<int> parent(size.cells());
  std::iota(parent.begin(), parent.end(), 0);
  std::vector<int> members(size.cells(), 1);
  const auto root_of = [&](Point p) {
    int set = p.y * size.width + p.x;
    while (parent[set] != set) set = parent[set] = parent[parent[set]];
    return set;
  };
  auto sides = grid_of(size, std::uint8_t{0});
  std::size_t passages = 0;
  for (const auto& [cell, move] : walls) {
    int larger = root_of(cell);
    int smaller = root_of(cell + step_of(move));
    if (larger == smaller) continue;
    if (members[larger] < members[smaller]) std::swap(larger, smaller);
    parent[smaller] = larger;
    members[larger] += members[smaller];
    carve(sides, cell, move);
    ++passages;
  }
  return sides[0][0] != 0 ? passages : 0;
}

SolverInfo textbook_bfs(std::string name) {
  return {.name = std::move(name),
          .summary = "nested vectors and std::queue",
          .optimal = true,
          .make = [](const Arguments&, Moves) { return std::make_unique<TextbookBfs>(); }};
}

}  // namespace mazemill::bench
