// Makes a square wall maze of each line of maze-dataset's tokens, with its path as the label.
#include <algorithm>

#include "core/strings.hpp"
#include "formats/read/given_answer.hpp"
#include "formats/read/readers.hpp"
#include "io/line_reader.hpp"
#include "maze/raster.hpp"

namespace mazemill {
namespace {

class TokensReader final : public MazeReader {
 public:
  TokensReader(SharedFile file, ReadContext context)
      : context_(std::move(context)), lines_(file, context_.options.encoding) {}

  std::optional<MarkedMaze> next() override {
    const std::optional<std::string_view> line = lines_.next();
    if (!line) return std::nullopt;
    rest_ = line_ = *line;
    side_ = 0;
    expect("<ADJLIST_START>");
    std::vector<std::pair<Point, Move>> passages;
    while (!take("<ADJLIST_END>")) {
      const Point from = cell();
      expect("<-->");
      const std::optional<Move> side = move_between(from, cell());
      if (!side || is_diagonal(*side)) fail("the two cells before this are not side by side");
      passages.emplace_back(from, *side);
      take(";");
    }
    const Query query{cell_within("ORIGIN"), {cell_within("TARGET")}};

    Maze maze(Kind::walls, context_.checked_size({lines_.number()}, side_, side_));
    for (const auto& [from, side] : passages) maze.carve(maze.cell(from), side);
    MarkedMaze marked = settle(std::move(maze), {}, {{query.start, query.goals}}, context_);
    // A prompt has no path, or only its start.
    if (const Walk walk = answer_in_text(rest_, {}).walk; walk.first && !walk.jump)
      marked.label.path = transposed(walk).moves;
    return marked;
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    context_.fail({lines_.number(), line_.size() - rest_.size() + 1}, "{}", cause);
  }

  bool take(std::string_view token) {
    rest_ = trim(rest_, " \t");
    return take_prefix(rest_, token);
  }

  void expect(const std::string& token) {
    if (!take(token)) fail(token + " was expected");
  }

  Point cell() {
    take("");
    const std::optional<Point> pair = take_position(rest_);
    if (!pair) fail("a cell such as (2,3) was expected");
    side_ = std::max({side_, pair->x + 1, pair->y + 1});
    return {pair->y, pair->x};
  }

  Point cell_within(const std::string& name) {
    expect('<' + name + "_START>");
    const Point end = cell();
    expect('<' + name + "_END>");
    return end;
  }

  ReadContext context_;
  LineReader lines_;
  std::string_view line_;
  std::string_view rest_;
  int side_ = 0;
};

}  // namespace

bool looks_like_tokens(std::string_view start) {
  return trim(start, " \t\n").starts_with("<ADJLIST_START>");
}

std::unique_ptr<MazeReader> open_tokens(SharedFile file, const ReadContext& context) {
  return std::make_unique<TokensReader>(file, context);
}

}  // namespace mazemill
