// The whole of mazemill's command line, with one more solver and one more generator in its tables.
#include <algorithm>
#include <mazemill/mazemill.hpp>

using namespace mazemill;

// Tremaux's rule: take a passage to somewhere new, and where there is none, step back.
class Tremaux : public Solver {
 public:
  void prepare(const Maze& maze) override { maze_ = &maze; }

  void solve(const Query& query, Answer& answer) override {
    seen_.assign(maze_->slots(), false);
    Cell at = maze_->cell(query.start);
    for (;;) {
      if (!seen_[at]) ++answer.expanded;
      seen_[at] = true;
      if (std::ranges::count(query.goals, maze_->point(at)) > 0) break;
      const auto* way = std::ranges::find_if(straight_moves, [&](Move move) {
        return maze_->can_move(at, move) && !seen_[maze_->neighbour(at, move)];
      });
      if (way == straight_moves.end() && answer.path.empty()) return;  // unreachable
      const Move move = way != straight_moves.end() ? *way : opposite(answer.path.back());
      way != straight_moves.end() ? answer.path.push_back(move) : answer.path.pop_back();
      at = maze_->neighbour(at, move);
    }
    answer.status = Status::solved;
  }

  bool expanded(Cell cell) const override { return seen_[cell]; }

 private:
  const Maze* maze_ = nullptr;
  std::vector<bool> seen_;
};

// Open rows, each with one door to the next.
class Shelves : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    for (int y = 0; y < maze.height(); ++y) {
      for (int x = 1; x < maze.width(); ++x) maze.carve(maze.cell({x, y}), Move::left);
      if (y > 0) maze.carve(maze.cell({rng.between(0, maze.width() - 1), y}), Move::up);
    }
  }
};

int main(int argc, char** argv) {
  Registry registry = builtin_registry();
  registry.add(
      SolverInfo{.name = "tremaux",
                 .summary = "walks on, and steps back when stuck",
                 .make = [](const Arguments&, Moves) { return std::make_unique<Tremaux>(); }});
  registry.add(GeneratorInfo{.name = "shelves",
                             .summary = "open rows with one door each",
                             .perfect = true,
                             .make = [](const Arguments&) { return std::make_unique<Shelves>(); }});
  return run_cli(argc, argv, registry);
}
