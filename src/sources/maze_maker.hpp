// From a maze's index to the maze.
#pragma once

#include <functional>
#include <optional>

#include "sources/draft.hpp"
#include "sources/recipe.hpp"

namespace mazemill {

/// Which maze of its group. The two differ only where `distinct` has passed over some streams.
struct MazeNumber {
  std::uint64_t stream;
  std::uint64_t position = stream;
};

/// Makes the mazes of one group, each from a random stream of its own.
class MazeMaker {
 public:
  /// Given a description of the search so far, once it has gone on for a few seconds.
  using OnDelay = std::function<void(const Diagnostic&)>;

  MazeMaker(const Recipe& recipe, const GeneratorSpec& spec, Size size);

  /// Draws until a maze passes the filters and returns how many draws that took. Throws at the
  /// limit, or if `check_in` does, which is called first and then after each block's worth of
  /// cells.
  std::uint64_t make(
      MazeNumber number, Maze& maze, Query& query, const std::function<void()>& check_in = [] {},
      const OnDelay& on_delay = {});
  /// In the maze that was made last, if its generator knows it.
  std::optional<std::vector<Move>> known_path(const Query& query) {
    return draft_.known_path(query);
  }
  void offer(generators::Team team) { draft_.offer(std::move(team)); }

 private:
  // What the draws for one maze have shown.
  struct Seen {
    std::uint64_t draws = 0;
    std::uint64_t with_ends = 0;
    std::uint64_t with_path = 0;
    std::uint64_t shortest = ~std::uint64_t{0};
    std::uint64_t longest = 0;
    std::uint64_t with_length = 0;
    std::uint64_t with_unique_path = 0;
  };

  bool draw(Rng& rng, Maze& maze, Query& query, Seen& seen);
  bool choose_ends(Rng& rng, Query& query, std::optional<std::uint64_t>& length);
  bool choose_balanced_ends(Rng& rng, Query& query);
  bool has_fitting_path(const Query& query, std::optional<std::uint64_t> length, Seen& seen);
  bool has_unique_path(const Query& query);
  void lay_terrain(Maze& maze, std::uint64_t draw);
  Diagnostic describe(const Seen& seen) const;

  const Recipe& recipe_;
  const GeneratorSpec& spec_;
  Size size_;
  std::uint64_t stream_key_;
  std::uint64_t maze_seed_ = 0;
  std::vector<std::uint8_t> costs_;
  std::uint64_t wanted_length_ = 0;  // if the ends are balanced
  bool has_terrain_ = has_terrain(spec_);
  Draft draft_;
};

}  // namespace mazemill
