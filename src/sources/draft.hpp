// One draw of a maze, and what the filters ask about it.
#pragma once

#include <memory>
#include <optional>

#include "generators/bit_generator.hpp"
#include "generators/rooted_tree.hpp"
#include "generators/team.hpp"
#include "maze/flood.hpp"
#include "mazemill/registry.hpp"
#include "solvers/word_flood.hpp"

namespace mazemill {

/// A filter may reject millions of draws for each that it keeps. So tiles that were drawn as bits
/// stay bits, until the maze itself is asked for.
class Draft {
 public:
  Draft(const GeneratorSpec& spec, Size size);
  /// For a generator that can use one.
  void offer(generators::Team team);

  /// `maze` is where it will be, and must last until the next draw.
  void draw(Rng& rng, bool with_open_corners, Maze& maze);
  const Maze& maze();

  Size size() const { return size_; }
  bool is_open(Point p) const { return tiles_ != nullptr ? tiles_->test(p) : maze_->is_open(p); }
  solvers::Farthest farthest_from(Point start);
  std::optional<std::uint64_t> distance(const Query& query);
  /// The only path, if the generator knows it with no search.
  std::optional<std::vector<Move>> known_path(const Query& query);
  Flood& flood() { return flood_.over(maze()); }

 private:
  // Null unless a word flood suits the maze.
  const BitGrid* small_tiles();

  const GeneratorInfo& info_;
  Size size_;
  double braid_;
  std::unique_ptr<Generator> generator_;
  generators::BitGenerator* bit_generator_;
  generators::RootedTree* tree_ = braid_ > 0
                                      ? nullptr
                                      : dynamic_cast<generators::RootedTree*>(generator_.get());
  Maze* maze_ = nullptr;
  bool is_only_bits_ = false;
  BitGrid* tiles_ = nullptr;  // if it is drawn as bits
  BitGrid extracted_;
  Flood flood_;
  std::unique_ptr<Solver> search_;
  Answer answer_;
};

}  // namespace mazemill
