// Our generators beside their peers, and how each one's time for a cell grows with the maze.
#include <fmt/format.h>

#include <algorithm>

#include "bench/contest.hpp"
#include "bench/peers.hpp"
#include "sources/maze_maker.hpp"

namespace mazemill::bench {
namespace {

// Makes a number of mazes each turn, never the same one twice.
std::function<void()> ours(const GeneratorSpec& spec, Size size, std::uint64_t mazes) {
  const auto recipe = std::make_shared<CheckedRecipe>(Recipe{.sizes = {size}}, std::vector{spec});
  return [recipe, mazes, maker = std::make_shared<MazeMaker>(*recipe, recipe->specs[0], size),
          maze = Maze(), query = Query(), index = std::uint64_t{0}]() mutable {
    for (std::uint64_t i = 0; i < mazes; ++i) maker->make({index++}, maze, query);
  };
}

void against_peer(benchmark::State& state, const std::string& name, Size size) {
  const std::uint64_t mazes = std::max<std::uint64_t>(block_cells / size.cells(), 1);
  BitGrid all_open(size);
  std::ranges::fill(all_open.words(), ~std::uint64_t{0});
  all_open.trim();
  Maze room;
  room.assign_tiles(all_open);
  const Graph lattice(room, Moves::four);
  BoostPeer boost(size);
  std::uint32_t seed = 0;

  Contest contest;
  contest.add("ours", ours(builtin_registry().generator(name), size, mazes));
  contest.add("peer", [&] {
    const auto textbook = name == "kruskal" ? textbook_kruskal : textbook_backtracker;
    for (std::uint64_t i = 0; i < mazes; ++i) {
      name == "wilson"
          ? boost.random_spanning_tree(lattice)
          : require(textbook(size, ++seed) + 1 == size.cells(), "a peer made no spanning tree");
    }
  });
  contest.run(state, [&] { return mazes * size.cells(); });
}

void growth(benchmark::State& state, const GeneratorSpec& spec) {
  constexpr Size small{256, 256};
  constexpr Size large{2048, 2048};
  Contest contest;
  contest.add("side_256", ours(spec, small, large.cells() / small.cells()));
  contest.add("side_2048", ours(spec, large, 1));
  contest.run(state, [&] { return large.cells(); });
}

}  // namespace

void register_generating() {
  for (const std::string name : {"backtracker", "kruskal", "wilson"}) {
    for (const auto& [side, rounds] :
         {std::pair(32, 60), std::pair(256, 60), std::pair(1024, 10)}) {
      benchmark::RegisterBenchmark(fmt::format("generate/{}/{}", name, side).c_str(), against_peer,
                                   name, Size{side, side})
          ->Iterations(rounds);
    }
  }
  const Registry registry = builtin_registry();
  for (const GeneratorInfo& info : registry.generators()) {
    benchmark::RegisterBenchmark(("growth/" + info.name).c_str(), growth,
                                 registry.generator(info.name))
        ->Iterations(2);
  }
}

}  // namespace mazemill::bench
