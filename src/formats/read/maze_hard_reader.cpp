// Folds each of Maze-Hard's strings into a square maze.
#include <cmath>
#include <filesystem>

#include "formats/read/grid/marks.hpp"
#include "formats/read/grid/symbol_grid.hpp"
#include "formats/read/readers.hpp"
#include "io/csv_reader.hpp"

namespace mazemill {
namespace {

std::optional<Split> split_in_name(const std::filesystem::path& file) {
  return split_named(file.stem().string());
}

class MazeHardReader final : public MazeReader {
 public:
  MazeHardReader(std::shared_ptr<InputFile> file, ReadContext context)
      : context_(std::move(context)),
        table_(std::move(file), {"question"}, context_.options.encoding, CsvReader::Spaces::keep),
        question_(table_.column("question")),
        answer_(table_.find("answer")),
        split_(split_in_name(context_.name)) {}

  std::optional<MarkedMaze> next() override {
    if (!table_.next_row()) return std::nullopt;
    if (const std::string doubt = table_.hidden_rows(); !doubt.empty())
      context_.messages.warning("rows within quotes", doubt);
    const std::string_view tiles = table_.raw(question_);
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(tiles.size())));
    if (side == 0 || side * side != tiles.size())
      table_.fail(question_,
                  std::to_string(tiles.size()) +
                      " tiles do not make a square maze; were the spaces at its ends trimmed?");
    const Size size = context_.checked_size({table_.line()}, side, side);
    std::vector<Sign> signs;
    for (std::size_t at = 0; (at = tiles.find_first_not_of(" #.o", at)) != tiles.npos; ++at)
      signs.push_back({{tiles[at]}, point_at(at, size), {table_.line()}});
    Ends ends;
    read_signs(signs, ends, context_);
    MarkedMaze marked = settle_tiles(tiles_without("#", tiles, size), ends, context_);
    marked.provenance.split = split_;
    if (answer_ && table_.raw(*answer_).size() == tiles.size()) {
      for (const char tile : table_.raw(*answer_))
        marked.label.mask.push_back(
            static_cast<std::uint8_t>(tile != '#' && tile != ' ' && tile != '.'));
    }
    return marked;
  }

 private:
  ReadContext context_;
  CsvReader table_;
  CsvReader::Column question_;
  std::optional<CsvReader::Column> answer_;
  std::optional<Split> split_;
};

}  // namespace

ExportFacts facts_of_maze_hard(SharedFile file, const ReadContext& /*context*/) {
  return {.split = split_in_name(file->name())};
}

std::unique_ptr<MazeReader> open_maze_hard(SharedFile file, const ReadContext& context) {
  return std::make_unique<MazeHardReader>(file, context);
}

}  // namespace mazemill
