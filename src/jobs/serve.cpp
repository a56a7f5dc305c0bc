// Makes the calls that a run in process would, with the same ones inside the timer.
#include "jobs/serve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "jobs/solver_runner.hpp"

namespace mazemill {
namespace {

class Server {
 public:
  Server(const SolverSpec& spec, const std::vector<Moves>& offered, const RequestReader& requests)
      : spec_(spec),
        offered_(offered),
        requests_(requests),
        solver_(spec, offered.front(), glance) {}

  std::string operator()(const MazeRequest& request) {
    maze_ = &request.maze;
    demand_ = request.demand;
    return ready_line(prepare());
  }

  std::string operator()(const QueryRequest& request) {
    if (maze_ == nullptr) requests_.fail("a maze must come before a query");
    if (std::ranges::count(offered_, request.movement.moves) == 0) {
      requests_.fail(
          fmt::format("{} is not offered with {} moves", spec_.text, request.movement.count()));
    }
    const bool has_changed = open_lone_ends(request.query);
    if (const Diagnostic fault = query_fault(*maze_, request.query); !fault.empty())
      requests_.fail(fault);
    if (const Diagnostic fault = movement_fault(maze_->kind(), request.movement); !fault.empty())
      requests_.fail(fault);
    const bool needs_other_solver = request.movement != solver_.movement;
    if (needs_other_solver) solver_ = {spec_, request.movement, glance};
    if (needs_other_solver || has_changed) prepare();
    if (std::exchange(has_stale_search_, false)) {
      solver_->forget();
      demand_ = Demand::several;
    }

    solver_.answer.clear();
    solver_.timer.start();
    solver_->solve(request.query, solver_.answer);
    if (demand_ != Demand::one) solver_->forget();
    const auto [ns, preempted_ns] = solver_.timer.stop();
    has_stale_search_ = demand_ == Demand::one;
    return answer_line(solver_.answer, ns, preempted_ns);
  }

 private:
  // Programs that talk take short turns on a core, and a look costs little beside a round trip.
  static constexpr std::chrono::microseconds glance{30};

  std::uint64_t prepare() {
    solver_.reserve(*maze_);
    has_stale_search_ = false;
    const bool shares_work = shares_its_work(spec_.info, demand_ == Demand::many);
    solver_.timer.start();
    if (demand_ == Demand::one) {
      solver_->prepare(*maze_);
    } else {
      shared_ = shares_work ? solver_->prepare_shared(*maze_) : std::any();
      solver_->prepare_from(*maze_, shared_);
    }
    return solver_.timer.stop().charged_ns;
  }

  // A tile with no open side is spelt as a wall is, and is known to be open only as an end.
  bool open_lone_ends(const Query& query) {
    const auto open = [&](Point end) {
      const auto is_open = [&](Move side) { return maze_->is_open(end + step_of(side)); };
      const bool is_lone = maze_->size().contains(end) && !maze_->is_open(end) &&
                           std::ranges::none_of(straight_moves, is_open);
      if (is_lone) maze_->open_tile(maze_->cell(end));
      return is_lone;
    };
    return std::ranges::count_if(query.goals, open) + int{open(query.start)} > 0;
  }

  const SolverSpec& spec_;
  const std::vector<Moves>& offered_;
  const RequestReader& requests_;
  std::any shared_;
  MadeSolver solver_;
  Maze* maze_ = nullptr;
  Demand demand_ = Demand::one;
  bool has_stale_search_ = false;
};

}  // namespace

void serve_requests(const SolverSpec& spec, const std::vector<Moves>& moves,
                    RequestReader& requests, const std::function<void(std::string_view)>& reply) {
  Server server(spec, moves, requests);
  // The shortest diagonal is where an estimate is most likely to be too high.
  const bool is_always_optimal = std::ranges::all_of(moves, [&](Moves set) {
    return is_optimal(spec, {set, Diagonal::clear, 1});
  });
  reply(greeting_line(
      {Form::sides, is_always_optimal, moves, {}, spec.info.heeds_costs, spec.info.diagonals}));
  while (const std::optional<Request> request = requests.next())
    reply(std::visit(server, *request));
}

}  // namespace mazemill
