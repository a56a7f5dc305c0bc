// Folds each of Maze-Hard's strings into a square maze.
#include "formats/read/maze_hard_reader.hpp"

#include <fmt/format.h>

#include <cmath>

#include "formats/read/ends.hpp"
#include "formats/read/text/legend.hpp"
#include "io/csv_reader.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

class MazeHardReader final : public MazeReader {
 public:
  MazeHardReader(std::shared_ptr<InputFile> file, Reading reading)
      : reading_(std::move(reading)),
        table_(std::move(file), {"question"}, reading_.options.encoding, CsvReader::Spaces::keep),
        question_(table_.column("question")),
        answer_(table_.find("answer")) {
    legend_.set(" .o", Legend::Role::floor);
    legend_.set("#", Legend::Role::wall);
  }

  std::optional<MarkedMaze> next() override {
    if (!table_.next_row()) return std::nullopt;
    if (const std::string doubt = table_.hidden_rows(); !doubt.empty())
      reading_.messages.warning("rows within quotes", doubt);
    const std::string_view tiles = table_.raw(question_);
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(tiles.size())));
    if (side == 0 || side * side != tiles.size()) {
      table_.fail(question_,
                  fmt::format("{} tiles do not make a square maze; were the spaces at its "
                              "ends trimmed?",
                              tiles.size()));
    }
    BitGrid open(reading_.checked_size({table_.line()}, side, side));
    Ends ends(reading_);
    for (int y = 0; y < open.size().height; ++y) {
      const std::string_view row = tiles.substr(y * side, side);
      legend_.read_row(row, open.row(y), [&](std::size_t x) {
        if (ends.mark(row[x], {static_cast<int>(x), y}, {table_.line()})) return;
        table_.fail(question_, fmt::format("'{}' at {},{} is not one of '#', ' ', 'S', 'G' and 'o'",
                                           printable(row.substr(x, 1)), x, y));
      });
    }
    MarkedMaze marked = ends.settle_tiles(open);
    if (answer_ && table_.raw(*answer_).size() == tiles.size()) {
      for (const char tile : table_.raw(*answer_)) {
        marked.label.mask.push_back(static_cast<std::uint8_t>(tile == 'o' || Ends::is_mark(tile)));
      }
    }
    return marked;
  }

 private:
  Reading reading_;
  CsvReader table_;
  CsvReader::Column question_;
  std::optional<CsvReader::Column> answer_;
  Legend legend_;
};

}  // namespace

std::unique_ptr<MazeReader> open_maze_hard(const std::shared_ptr<InputFile>& file,
                                           const Reading& reading) {
  return std::make_unique<MazeHardReader>(file, reading);
}

}  // namespace mazemill
