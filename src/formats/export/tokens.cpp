// maze-dataset's tokens: a shuffled adjacency list, the ends and the path, with cells as
// (row,column).
#include <utility>

#include "formats/export/table.hpp"
#include "maze/packing.hpp"
#include "mazemill/error.hpp"
#include "mazemill/rng.hpp"

namespace mazemill::exports {
namespace {

void append_cell(Point cell, std::string& out) {
  out.append(" (").append(std::to_string(cell.y)).append(",").append(std::to_string(cell.x)) += ')';
}

// Seeded by the layout, so that a maze's line is the same wherever and whenever it is exported.
std::vector<std::pair<Cell, Cell>> shuffled_passages(const Maze& maze) {
  Rng rng(Packer().layout_hash(maze));
  std::vector<std::pair<Cell, Cell>> passages;
  maze.for_each_cell([&](Cell cell) {
    for (const Move side : {Move::right, Move::down}) {
      if (!maze.can_move(cell, side)) continue;
      auto& [from, to] = passages.emplace_back(cell, maze.neighbour(cell, side));
      if (rng.coin()) std::swap(from, to);
      std::swap(passages.back(), passages[rng.below(passages.size())]);
    }
  });
  return passages;
}

class TokensExporter final : public StreamExporter {
 public:
  explicit TokensExporter(const ExportSetup& setup) : StreamExporter(setup, "") {}

  Encoded encode(const LabelledMaze& labelled) const override {
    const Maze& maze = labelled.maze;
    if (maze.kind() != Kind::walls)
      throw Error("it is a tile maze, and tokens describe wall mazes");
    labelled.require_square();
    labelled.require_one_goal_and_a_path();

    std::string line = "<ADJLIST_START>";
    for (const auto& [from, to] : shuffled_passages(maze)) {
      append_cell(maze.point(from), line);
      append_cell(maze.point(to), line.append(" <-->"));
      line += " ;";
    }
    Point at = labelled.query.start;
    append_cell(at, line.append(" <ADJLIST_END> <ORIGIN_START>"));
    append_cell(labelled.verdict.goal, line.append(" <ORIGIN_END> <TARGET_START>"));
    append_cell(at, line.append(" <TARGET_END> <PATH_START>"));
    for (const Move move : labelled.path) append_cell(at = at + step_of(move), line);
    return {line + " <PATH_END>\n"};
  }
};

}  // namespace

ExportFormat tokens() {
  return {.name = "tokens",
          .summary = "maze-dataset's tokens, a line a maze (square wall mazes)",
          .moves = Moves::four,
          .make = make_exporter<TokensExporter>};
}

}  // namespace mazemill::exports
