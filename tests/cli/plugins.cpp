// The command line with solvers that misbehave: on any maze 7 cells wide, and as `bfs` elsewhere.
#include <csignal>
#include <cstdio>
#include <mazemill/mazemill.hpp>
#include <thread>

using namespace mazemill;

namespace {

using Mischief = std::function<void(Answer&)>;

class Wayward final : public Solver {
 public:
  Wayward(Mischief mischief, Moves moves) : mischief_(std::move(mischief)) {
    const SolverSpec spec = builtin_registry().solver(moves == Moves::four ? "bfs" : "astar");
    honest_ = spec.info.make(spec.arguments, moves);
  }

  void reserve(Size size) override { honest_->reserve(size); }
  void prepare(const Maze& maze) override {
    width_ = maze.width();
    honest_->prepare(maze);
  }
  std::any prepare_shared(const Maze& /*maze*/) override { return std::uint64_t{1'000'000}; }
  void prepare_from(const Maze& maze, const std::any& shared) override {
    prepare(maze);
    mark_ = std::any_cast<std::uint64_t>(shared);
  }
  void solve(const Query& query, Answer& answer) override {
    honest_->solve(query, answer);
    answer.expanded += mark_;  // shows that a map was prepared as one with many queries
    if (width_ == 7) mischief_(answer);
  }
  void forget() override { honest_->forget(); }

 private:
  Mischief mischief_;
  std::unique_ptr<Solver> honest_;
  int width_ = 0;
  std::uint64_t mark_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  Registry registry = builtin_registry();
  const auto add = [&](const char* name, const Mischief& mischief) {
    registry.add(SolverInfo{.name = name,
                            .summary = "",
                            .optimal = true,
                            .moves = {Moves::four, Moves::eight},
                            .make = [mischief](const Arguments&, Moves moves) {
                              return std::make_unique<Wayward>(mischief, moves);
                            }});
  };
  add("hangs", [](Answer&) { std::this_thread::sleep_for(std::chrono::hours(1)); });
  add("dies", [](Answer&) {
    std::puts("last words");
    std::signal(SIGSEGV, SIG_DFL);  // in place of a sanitizer's handler
    std::raise(SIGSEGV);
  });
  add("throws", [](Answer&) { throw std::out_of_range("off the edge"); });
  add("throws-int", [](Answer&) { throw 7; });
  add("prints", [](Answer&) { std::puts("unreachable"); });
  add("lies", &Answer::clear);
  return run_cli(argc, argv, registry);
}
