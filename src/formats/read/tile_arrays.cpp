// Tells an array's layout by its shape. An export's codes are taken as they are.
#include "formats/read/tile_arrays.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "formats/read/array_companions.hpp"
#include "formats/read/grid/judged_reader.hpp"
#include "formats/read/tile_codes.hpp"

namespace mazemill {
namespace {

Size size_of_grids(const NpyReader& array, const Reading& reading) {
  const auto bytes_per_tile = static_cast<double>(array.element_bytes() + sizeof(double) + 1);
  std::vector<std::uint64_t> shape = array.shape();
  const auto side = static_cast<std::uint64_t>(std::llround(std::sqrt(array.row_size())));
  if (std::filesystem::path(reading.name).filename() == hrm_inputs_name) {
    if (side * side != array.row_size())
      reading.refuse({}, "not mazes: Maze-Hard's inputs are square");
    return reading.checked_size({}, side, side, bytes_per_tile);
  }
  if (shape.size() == 4 && (shape[1] == 1 || shape[3] == 1))
    shape.erase(shape[1] == 1 ? shape.begin() + 1 : shape.end() - 1);
  if (shape.size() != 2 && shape.size() != 3) {
    reading.refuse({}, fmt::format("not mazes: the array is {}, and not height x width or N of "
                                   "those; save the grids alone",
                                   fmt::join(shape, " x ")));
  }
  return reading.checked_size({}, shape.back(), shape.end()[-2], bytes_per_tile);
}

class TileArray final : public JudgedReader {
 public:
  TileArray(NpyReader array, Reading reading, std::vector<KnownEnds> stated)
      : JudgedReader(std::move(reading)),
        array_(std::move(array)),
        size_(size_of_grids(array_, reading_)),
        rows_per_maze_(size_.cells() / array_.row_size()),
        mazes_(array_.rows() / rows_per_maze_),
        beside_(reading_, mazes_, size_.cells()),
        stated_(std::move(stated)),
        has_our_codes_(beside_.is_hrm || (beside_.has_record && reading_.options.wall.empty())) {
    if (stated_.size() > 1 && stated_.size() != mazes_)
      reading_.fail({}, say("it has ends for {} mazes, but holds {}", stated_.size(), mazes_));
    if (!has_our_codes_ && array_.shape().size() == 3 && reading_.options.input_format.empty())
      refuse_other_planes();
    look_for_repeats(reading_, [&](const IdVisitor& visit) { beside_.for_each_id(visit); });
  }

 private:
  std::optional<Candidate> propose() override {
    if (index_ == mazes_) return std::nullopt;
    const std::uint64_t index = index_++;
    Candidate candidate =
        has_our_codes_ ? Candidate{exported(index)} : candidate_of(grid_at(index));
    beside_.complete(candidate.marked, index, repeated_ids.empty());
    return candidate;
  }

  // Three axes may also be one picture's colours, or one maze's passages down and right.
  void refuse_other_planes() {
    if (mazes_ == 0) return;
    const std::vector<double> first = array_.row(0);
    const bool has_start = std::ranges::count(first, 2) == 1;
    if ((size_.width == 3 || size_.width == 4) && size_.height > 4 && mazes_ > 4 && !has_start) {
      reading_.fail({},
                    "the array may be one picture's colours; save that as PNG, or give "
                    "`input_format=npy` if it holds narrow mazes");
    }
    if (mazes_ != 2 || size_.cells() < 9 || std::ranges::max(first) != 1 ||
        std::ranges::max(std::span(first).last(size_.width)) > 0)
      return;
    const std::vector<double> right = array_.row(1);
    for (std::size_t end = size_.width; end <= right.size(); end += size_.width) {
      if (right[end - 1] != 0) return;
    }
    reading_.fail({},
                  "its two planes may be one maze's passages down and right; save array[None] "
                  "if they are, or give `input_format=npy` if they are two mazes");
  }

  template <class Code>
  std::string cells_of(std::uint64_t index, Code code_of) {
    std::string cells(size_.cells(), 0);
    for (std::size_t row = 0, tile = 0; row < rows_per_maze_; ++row) {
      for (const double value : array_.row(index * rows_per_maze_ + row)) {
        cells[tile] = code_of(value, tile);
        ++tile;
      }
    }
    return cells;
  }

  SymbolGrid grid_at(std::uint64_t index) {
    std::vector<std::pair<double, char>> known;
    SymbolGrid grid{size_, cells_of(index, [&](double value, std::size_t) {
                      if (value >= 0 && value <= 9 && value == static_cast<int>(value))
                        return static_cast<char>('0' + static_cast<int>(value));
                      for (const auto& [number, symbol] : known) {
                        if (number == value) return symbol;
                      }
                      const char symbol = alphabet_.symbol_of(fmt::to_string(value));
                      if (symbol != Alphabet::overflow && !std::isnan(value))
                        known.emplace_back(value, symbol);
                      return symbol;
                    })};
    if (!stated_.empty()) grid.ends.stated = stated_[index % stated_.size()];
    return grid;
  }

  MarkedMaze exported(std::uint64_t index) {
    // Maze-Hard has 1 for wall too, but then 2 for open, 3 and 4 for the ends and 5 for the path.
    constexpr std::array hrm_codes{-1, 1, 0, 2, 3, 4};
    const std::string cells = cells_of(index, [&](double value, std::size_t tile) {
      const bool is_code = value >= 0 && value <= 5 && value == static_cast<int>(value);
      const int code = !is_code         ? -1
                       : beside_.is_hrm ? hrm_codes[static_cast<int>(value)]
                                        : static_cast<int>(value);
      if (code < 0) refuse_code(value, point_at(tile, size_), index, reading_);
      return static_cast<char>(code);
    });
    const TileCodes codes(reinterpret_cast<const std::uint8_t*>(cells.data()), cells.size());
    const bool is_walls = beside_.may_be_walls && is_raster_of_walls(codes, size_);
    return maze_from_codes(codes, is_walls ? Kind::walls : Kind::tiles, size_, index, reading_);
  }

  NpyReader array_;
  Size size_;
  std::uint64_t rows_per_maze_;
  std::uint64_t mazes_;
  ArrayCompanions beside_;
  std::vector<KnownEnds> stated_;
  bool has_our_codes_;
  std::uint64_t index_ = 0;
};

}  // namespace

std::unique_ptr<MazeReader> open_tile_array(NpyReader array, const Reading& reading,
                                            std::vector<KnownEnds> stated) {
  return std::make_unique<TileArray>(std::move(array), reading, std::move(stated));
}

}  // namespace mazemill
