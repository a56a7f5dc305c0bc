// Tells an array's layout by its shape, and what its numbers mean by its first maze.
#include "formats/read/tile_arrays.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/read/array_companions.hpp"
#include "formats/read/foreign_files.hpp"
#include "formats/read/polarity.hpp"
#include "formats/read/sides.hpp"
#include "formats/read/tile_codes.hpp"

namespace mazemill {
namespace {

constexpr std::uint8_t white = 255;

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
    reading.refuse(
        {},
        fmt::format(
            "not mazes: the array is {}, and not height x width or N of those{}",
            fmt::join(shape, " x "),
            shape.size() == 4 ? "; save the grids alone" + python_for_array(reading.name) : ""));
  }
  if (array.shape().size() != 3) reading.admit_new_kind("npy");
  return reading.checked_size({}, shape.back(), shape.end()[-2], bytes_per_tile);
}

class TileArray final : public MazeReader {
 public:
  TileArray(NpyReader array, Reading reading)
      : reading_(std::move(reading)),
        array_(std::move(array)),
        size_(size_of_grids(array_, reading_)),
        rows_per_maze_(size_.cells() / array_.row_size()),
        mazes_(array_.rows() / rows_per_maze_),
        beside_(reading_, mazes_, size_.cells()) {
    choose_codes();
    look_for_repeats(reading_, [&](const IdVisitor& visit) { beside_.for_each_id(visit); });
  }

  std::optional<MarkedMaze> next() override {
    if (index_ == mazes_) return std::nullopt;
    const std::uint64_t index = index_++;
    std::vector<std::uint8_t> numbers = numbers_of(index);
    if (index == 0) choose_meaning(numbers);
    MarkedMaze marked =
        meaning_ == Meaning::sides ? from_sides(numbers, index) : from_tiles(numbers, index);
    beside_.complete(marked, index, repeated_ids.empty());
    return marked;
  }

 private:
  enum class Meaning : std::uint8_t { codes, two_levels, sides };

  void choose_codes() {
    const ReadOptions& options = reading_.options;
    codes_.fill(-1);
    for (int code = 0; code <= 4; ++code) codes_[code] = code;
    if (beside_.is_hrm) std::ranges::copy(std::array{-1, 1, 0, 2, 3, 4}, codes_.begin());
    const auto set = [&](const char* option, std::string_view given, int code) {
      const bool has_digit = given.find_first_of("0123456789") != given.npos;
      if (!given.empty() && !has_digit)
        reading_.messages.no_effect(option, "on an array, unless it gives digits");
      if (has_digit && code == 1) codes_[1] = 0;
      for (const char digit : given) {
        if (digit >= '0' && digit <= '9') codes_[digit - '0'] = code;
      }
    };
    set("floor", options.floor, 0);
    set("wall", options.wall.empty() ? "1" : options.wall, 1);
  }

  void choose_meaning(const std::vector<std::uint8_t>& numbers) {
    if (beside_.is_export) return;
    const auto is_level = [](std::uint8_t number) { return number == 0 || number == white; };
    const bool has_codes =
        std::ranges::all_of(numbers, [&](std::uint8_t number) { return codes_[number] >= 0; });
    const bool may_be_colours =
        array_.shape().size() == 3 && (size_.width == 3 || size_.width == 4);
    if (may_be_colours && std::ranges::max(numbers) >= 16) {
      index_ = mazes_;
      reading_.fail({}, "the array looks like a picture's colours; save it as PNG" +
                            python_for_colours(reading_.name));
    }
    if (!has_codes && std::ranges::all_of(numbers, is_level)) {
      reading_.admit_new_kind("npy");
      choose_levels(numbers);
    } else if (!has_codes && std::ranges::max(numbers) < 16 && fit_sides({numbers, size_})) {
      reading_.admit_new_kind("npy");
      meaning_ = Meaning::sides;
    } else if (reading_.options.wall.empty()) {
      reading_.assume_1_is_wall();
      if (could_be_passages(numbers)) {
        reading_.warn("arrays of two planes", {},
                      "its two planes are read as two mazes; if they are one maze's passages down "
                      "and right, save array[None]");
      }
    }
  }

  // None would lead out of the bottom or the right.
  bool could_be_passages(const std::vector<std::uint8_t>& down) {
    if (array_.shape().size() != 3 || mazes_ != 2 || size_.cells() < 9 ||
        std::ranges::max(down) != 1 || std::ranges::max(std::span(down).last(size_.width)) > 0)
      return false;
    const std::vector<double> right = array_.row(1);
    for (std::size_t end = size_.width; end <= right.size(); end += size_.width) {
      if (right[end - 1] != 0) return false;
    }
    return true;
  }

  void choose_levels(const std::vector<std::uint8_t>& numbers) {
    BitGrid zeros(size_);
    for (std::size_t tile = 0; tile < numbers.size(); ++tile) {
      if (numbers[tile] == 0) zeros.set(point_at(tile, size_));
    }
    const std::string& given = reading_.options.wall;
    const bool is_white_wall = given.empty() ? frame_shows_wall(zeros) : given == "255";
    if (given.empty()) {
      reading_.assume(fmt::format("{0} is taken for wall and {1} for open (or give `wall` {1})",
                                  is_white_wall ? white : 0, is_white_wall ? 0 : white));
    }
    meaning_ = Meaning::two_levels;
    codes_.fill(-1);
    codes_[0] = is_white_wall ? 0 : 1;
    codes_[white] = is_white_wall ? 1 : 0;
  }

  std::vector<std::uint8_t> numbers_of(std::uint64_t index) {
    std::vector<std::uint8_t> numbers(size_.cells());
    for (std::size_t row = 0, tile = 0; row < rows_per_maze_; ++row) {
      for (const double value : array_.row(index * rows_per_maze_ + row)) {
        if (!(value >= 0 && value <= white) || value != static_cast<int>(value))
          refuse_code(value, point_at(tile, size_), index, reading_);
        numbers[tile++] = static_cast<std::uint8_t>(value);
      }
    }
    return numbers;
  }

  MarkedMaze from_sides(const std::vector<std::uint8_t>& numbers, std::uint64_t index) const {
    const std::optional<SidesFit> fit =
        std::ranges::max(numbers) < 16 ? fit_sides({numbers, size_}) : std::nullopt;
    if (!fit)
      reading_.fail({},
                    fmt::format("maze {} does not hold cells' sides, as the first does", index));
    return read_sides({numbers, size_}, *fit, Ends(reading_), reading_);
  }

  MarkedMaze from_tiles(std::vector<std::uint8_t>& numbers, std::uint64_t index) {
    const bool has_border_of_4 = numbers.front() == 4 && numbers.back() == 4;
    for (std::size_t tile = 0; tile < numbers.size(); ++tile) {
      if (codes_[numbers[tile]] < 0)
        refuse_code(numbers[tile], point_at(tile, size_), index, reading_);
      numbers[tile] = codes_[numbers[tile]];
    }
    const bool is_walls = beside_.may_be_walls && is_raster_of_walls(numbers, size_);
    MarkedMaze marked =
        maze_from_codes(numbers, is_walls ? Kind::walls : Kind::tiles, size_, index, reading_);
    if (!beside_.is_export && !is_walls && meaning_ == Meaning::codes) {
      const bool has_own_ends = reading_.options.start || std::ranges::count(numbers, 2) > 0;
      polarity_.look_at(marked, has_own_ends, has_border_of_4, reading_);
    }
    return marked;
  }

  Reading reading_;
  NpyReader array_;
  Size size_;
  std::uint64_t rows_per_maze_;
  std::uint64_t mazes_;
  ArrayCompanions beside_;
  Meaning meaning_ = Meaning::codes;
  std::array<int, 256> codes_{};  // ours, for each number
  PolarityWatch polarity_;
  std::uint64_t index_ = 0;
};

}  // namespace

std::unique_ptr<MazeReader> open_tile_array(NpyReader array, const Reading& reading) {
  return std::make_unique<TileArray>(std::move(array), reading);
}

}  // namespace mazemill
