// No two splits have related mazes, whatever rules choose their ends.
#include <gtest/gtest.h>

#include <array>
#include <bit>

#include "mazemill/jobs.hpp"

namespace mazemill {
namespace {

constexpr int side = 16;
constexpr int farthest_shift = 3;

// A row of bits for each row of passages right, and of passages down.
using Bits = std::array<std::array<std::uint32_t, side>, 2>;

std::vector<Bits> mazes_of(const std::string& generator, Endpoints endpoints, Split split,
                           const Registry& registry) {
  Recipe recipe{.generators = {generator},
                .sizes = {{side, side}},
                .count = 500,
                .endpoints = endpoints,
                .split = split};
  if (endpoints == Endpoints::balanced) recipe.min_length = recipe.max_length = 4;
  std::vector<Bits> all;
  const auto keep = [&](const MazeView& view) {
    Bits& bits = all.emplace_back();
    view.maze.for_each_cell([&](Cell cell) {
      const auto [x, y] = view.maze.point(cell);
      bits[0][y] |= std::uint32_t{view.maze.can_move(cell, Move::right)} << x;
      bits[1][y] |= std::uint32_t{view.maze.can_move(cell, Move::down)} << x;
    });
  };
  for_each_maze(recipe, keep, {.registry = &registry, .threads = 1});
  return all;
}

// The share of the walls that differ, at the shift where that is least.
double difference(const Bits& one, const Bits& other) {
  double least = 1;
  for (int dy = -farthest_shift; dy <= farthest_shift; ++dy) {
    for (int dx = -farthest_shift; dx <= farthest_shift; ++dx) {
      const int width = side - std::abs(dx);
      int differing = 0;
      for (int y = std::max(0, -dy); y < std::min(side, side - dy); ++y) {
        const auto in_plane = [&](std::size_t plane) {
          return (one[plane][y + dy] >> std::max(dx, 0) ^ other[plane][y] >> std::max(-dx, 0)) &
                 ((1U << width) - 1);
        };
        differing += std::popcount(in_plane(0) << side | in_plane(1));
      }
      least = std::min(least, differing / (2.0 * width * (side - std::abs(dy))));
    }
  }
  return least;
}

struct NearCopies {
  int of_one_seed = 0;
  int of_two_seeds = 0;
};

// Caves and rooms are alike by nature. So a near-copy is nearer than all but one in 1,000 pairs of
// unrelated mazes, and differs in under 15% of its walls.
NearCopies near_copies(const std::string& generator, const Registry& registry) {
  using enum Endpoints;
  std::vector<std::pair<Split, std::vector<Bits>>> sets;
  for (const Split split : {Split::train, Split::val, Split::test}) {
    for (const Endpoints rule : {corners, random, farthest, balanced})
      sets.emplace_back(split, mazes_of(generator, rule, split, registry));
  }
  std::vector<double> paired;
  std::vector<double> unrelated;
  for (const auto& [split, mazes] : sets) {
    for (const auto& [other_split, others] : sets) {
      for (std::size_t i = 0; split < other_split && i < mazes.size(); ++i) {
        paired.push_back(difference(mazes[i], others[i]));
        // Each index has a seed of its own.
        unrelated.push_back(difference(mazes[i], others[(i + 1) % others.size()]));
      }
    }
  }
  std::ranges::sort(unrelated);
  const auto is_near = [bound = std::min(0.15, unrelated[unrelated.size() / 1000])](double share) {
    return share < bound;
  };
  return {static_cast<int>(std::ranges::count_if(paired, is_near)),
          static_cast<int>(std::ranges::count_if(unrelated, is_near))};
}

bool is_leak(NearCopies found) { return found.of_one_seed > 2 * found.of_two_seeds + 2; }

TEST(Splits, HaveNoMoreNearCopiesThanUnrelatedSeeds) {
  const Registry registry = builtin_registry();
  for (const GeneratorInfo& generator : registry.generators()) {
    const NearCopies found = near_copies(generator.name, registry);
    EXPECT_FALSE(is_leak(found)) << generator.name << ": " << found.of_one_seed << " against "
                                 << found.of_two_seeds;
  }
}

TEST(Splits, OfAPlugInLeakOnlyIfItAsksForOneStream) {
  for (const char* name : {"kruskal", "caves"}) {
    const GeneratorInfo model = builtin_registry().generator(name).info;
    GeneratorInfo mine{
        .name = "mine", .summary = {}, .kind = model.kind, .make = [&](const Arguments&) {
          return model.make(builtin_registry().generator(name).arguments);
        }};
    Registry registry;
    registry.add(mine);
    mine.name = "sharing";
    mine.shares_stream_between_splits = true;
    registry.add(mine);
    EXPECT_FALSE(is_leak(near_copies("mine", registry))) << name;
    EXPECT_TRUE(is_leak(near_copies("sharing", registry))) << name;
  }
}

}  // namespace
}  // namespace mazemill
