// Reads the two planes of each maze, and looks for its ends.
#include "formats/read/connections_reader.hpp"

#include "formats/read/array_companions.hpp"
#include "formats/read/tile_codes.hpp"

namespace mazemill {
namespace {

class Connections final : public MazeReader {
 public:
  Connections(NpyReader passages, Reading reading)
      : reading_(std::move(reading)),
        passages_(std::move(passages)),
        size_(reading_.checked_size({}, passages_.shape()[3], passages_.shape()[2], 20)),
        raster_(raster_size(Kind::walls, size_)),
        beside_(reading_, passages_.rows(), raster_.cells()),
        starts_(beside_.open("starts.npy", 2)),
        goals_(beside_.open("goals.npy", 2)),
        grids_(beside_.open(grids_name, raster_.cells())) {
    look_for_repeats(reading_, [&](const IdVisitor& visit) { beside_.for_each_id(visit); });
  }

  std::optional<MarkedMaze> next() override {
    if (row_ == passages_.rows()) return std::nullopt;
    const std::uint64_t row = row_++;
    MarkedMaze marked = settle(maze_at(row), {}, ends_at(row), reading_);
    beside_.complete(marked, row, repeated_ids.empty());
    return marked;
  }

 private:
  Maze maze_at(std::uint64_t row) {
    const std::vector<double> values = passages_.row(row);
    Maze maze(Kind::walls, size_);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] == 0) continue;
      const Point cell = point_at(i % size_.cells(), size_);
      const Move side = i < size_.cells() ? Move::down : Move::right;
      if (values[i] != 1 || !size_.contains(cell + step_of(side))) {
        reading_.fail({}, say("maze {} has {} in plane {} at {}, so its two planes are not the "
                              "passages down and right; save the grids alone",
                              row, values[i], i / size_.cells(), cell));
      }
      maze.carve(maze.cell(cell), side);
    }
    return maze;
  }

  static Point cell_in(NpyReader& tiles, std::uint64_t row) {
    const std::vector<double> pair = tiles.row(row);
    const auto whole = [](double value) {
      return value >= 0 && value < 0x1p30 ? static_cast<int>(value) : -2;
    };
    return cell_at(Kind::walls, {whole(pair[1]), whole(pair[0])});
  }

  Ends ends_at(std::uint64_t row) {
    Ends ends{.may_be_micromouse = false};
    auto& [start, goals] = ends.marked;
    const std::vector<double> codes = grids_ ? grids_->row(row) : std::vector<double>();
    for (std::size_t tile = 0; tile < codes.size(); ++tile) {
      const Point cell = cell_at(Kind::walls, point_at(tile, raster_));
      if (codes[tile] == static_cast<int>(Tile::start)) start = cell;
      if (codes[tile] == static_cast<int>(Tile::goal)) goals.push_back(cell);
    }
    if (starts_) start = cell_in(*starts_, row);
    if (goals_ && goals.empty()) goals.push_back(cell_in(*goals_, row));
    if (grids_ && start && goals.empty()) goals.push_back(*start);  // The start covers it.
    return ends;
  }

  Reading reading_;
  NpyReader passages_;
  Size size_;
  Size raster_;
  ArrayCompanions beside_;
  std::optional<NpyReader> starts_;
  std::optional<NpyReader> goals_;
  std::optional<NpyReader> grids_;
  std::uint64_t row_ = 0;
};

}  // namespace

std::unique_ptr<MazeReader> open_connections(NpyReader passages, const Reading& reading) {
  return std::make_unique<Connections>(std::move(passages), reading);
}

}  // namespace mazemill
