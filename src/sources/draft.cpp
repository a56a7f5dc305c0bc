// Draws a maze, and measures it by the fastest method that suits its form.
#include "sources/draft.hpp"

#include <utility>

#include "generators/braid.hpp"
#include "mazemill/error.hpp"
#include "solvers/table.hpp"
#include "sources/recipe.hpp"

namespace mazemill {

Draft::Draft(const GeneratorSpec& spec, Size size)
    : info_(spec.info),
      size_(size),
      braid_(braid_share(spec)),
      generator_(info_.make(spec.arguments)),
      bit_generator_(dynamic_cast<generators::BitGenerator*>(generator_.get())) {
  if (!generator_) throw Error(spec.text + ": its make function gave no generator");
}

void Draft::offer(generators::Team team) {
  if (auto* sharing = dynamic_cast<generators::TeamGenerator*>(generator_.get()))
    sharing->team = std::move(team);
}

void Draft::draw(Rng& rng, bool with_open_corners, Maze& maze) {
  maze_ = &maze;
  is_only_bits_ = bit_generator_ != nullptr && solvers::suits_word_flood(size_);
  if (is_only_bits_) {
    tiles_ = &bit_generator_->draw_tiles(size_, rng);
    if (!with_open_corners) return;
    tiles_->set({0, 0});
    tiles_->set(size_.last());
    return;
  }
  maze.reset(info_.kind, size_);
  generator_->generate(maze, rng);
  if (braid_ > 0) generators::braid(maze, braid_, rng);
  if (with_open_corners && maze.kind() == Kind::tiles) generator_->open_corners(maze);
}

const Maze& Draft::maze() {
  if (std::exchange(is_only_bits_, false)) maze_->assign_tiles(*tiles_);
  return *maze_;
}

const BitGrid* Draft::small_tiles() {
  if (tiles_ != nullptr) return tiles_;
  if (maze_->kind() == Kind::walls || !solvers::suits_word_flood(size_)) return nullptr;
  maze_->extract(Maze::open_bit, extracted_);
  return &extracted_;
}

solvers::Farthest Draft::farthest_from(Point start) {
  if (const BitGrid* tiles = small_tiles()) return solvers::farthest_by_words(*tiles, start);
  const auto [cell, distance] = flood().farthest_from(maze_->cell(start));
  return {maze_->point(cell), distance};
}

std::optional<std::vector<Move>> Draft::known_path(const Query& query) {
  if (tree_ == nullptr) return std::nullopt;
  return tree_->way_between(*maze_, query.start, query.goals.front());
}

std::optional<std::uint64_t> Draft::distance(const Query& query) {
  if (const BitGrid* tiles = small_tiles())
    return solvers::distance_by_words(*tiles, query.start, query.goals.front());
  if (!search_) search_ = solvers::automatic().make({}, Moves::four);
  answer_.clear();
  search_->prepare(*maze_);
  search_->solve(query, answer_);
  return answer_.status == Status::solved ? std::optional(answer_.path.size()) : std::nullopt;
}

}  // namespace mazemill
