// Tells an array's layout by its shape. An export's codes are taken as they are.
#include <fmt/ranges.h>

#include <cmath>

#include "formats/read/exported_arrays.hpp"
#include "formats/read/grid/judged_reader.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/tile_codes.hpp"

namespace mazemill {
namespace {

Size size_of_grids(const NpyReader& array, const ReadContext& context) {
  const auto bytes_per_tile = static_cast<double>(array.element_bytes() + sizeof(double) + 1);
  std::vector<std::uint64_t> shape = array.shape();
  const auto side = static_cast<std::uint64_t>(std::llround(std::sqrt(array.row_size())));
  if (std::filesystem::path(context.name).filename() == hrm_inputs_name) {
    if (side * side != array.row_size()) context.refuse("not mazes: Maze-Hard's inputs are square");
    return context.checked_size({}, side, side, bytes_per_tile);
  }
  if (shape.size() == 4 && (shape[1] == 1 || shape[3] == 1))
    shape.erase(shape[1] == 1 ? shape.begin() + 1 : shape.end() - 1);
  if (shape.size() != 2 && shape.size() != 3) {
    context.refuse("not mazes: the array is {}, and not height x width or N of those",
                   fmt::join(shape, " x "));
  }
  return context.checked_size({}, shape.back(), shape.end()[-2], bytes_per_tile);
}

class TileArray final : public JudgedReader {
 public:
  TileArray(NpyReader array, ReadContext context, ArraySetting setting)
      : JudgedReader(std::move(context)),
        array_(std::move(array)),
        size_(size_of_grids(array_, context_)),
        rows_per_maze_(size_.cells() / array_.row_size()),
        mazes_(array_.rows() / rows_per_maze_),
        beside_(context_, mazes_, size_.cells()),
        stated_(std::move(setting.stated)),
        costs_(std::move(setting.costs)),
        has_our_codes_(beside_.is_hrm || (beside_.has_record &&
                                          (context_.options.wall.empty() || beside_.has_costs()))) {
    has_costs_ |= setting.holds_costs;
    if (costs_ && costs_->shape() != array_.shape())
      context_.fail("its costs are {}, and its grids {}", fmt::join(costs_->shape(), " x "),
                    fmt::join(array_.shape(), " x "));
    if (has_our_codes_ && has_costs_)
      context_.fail("an export holds walls and any costs of its own; leave `costs` out");
    if (stated_.size() > 1 && stated_.size() != mazes_)
      context_.fail("it has ends for {} mazes, but holds {}", stated_.size(), mazes_);
    if (!has_our_codes_ && array_.shape().size() == 3 && context_.options.input_format.empty() &&
        !has_costs_ && !costs_)
      refuse_other_planes();
    look_for_repeats(context_, [&](const IdVisitor& visit) { beside_.for_each_id(visit); });
  }

 private:
  std::optional<Candidate> propose() override {
    if (index_ == mazes_) return std::nullopt;
    const std::uint64_t index = index_++;
    Candidate candidate =
        has_our_codes_ ? Candidate{exported(index)} : candidate_of(grid_at(index));
    beside_.complete(candidate.marked, index, repeated_ids.empty());
    for (std::uint64_t row = 0; costs_ && row < rows_per_maze_; ++row)
      std::ranges::copy(costs_->row(index * rows_per_maze_ + row),
                        std::back_inserter(candidate.costs));
    return candidate;
  }

  // Three axes may also be one picture's colours, or one maze's passages down and right.
  void refuse_other_planes() {
    if (mazes_ == 0) return;
    const std::vector<double> first = array_.row(0);
    const bool has_start = std::ranges::count(first, 2) == 1;
    constexpr int most_channels = 4;  // RGBA
    if ((size_.width == 3 || size_.width == 4) && size_.height > most_channels &&
        mazes_ > most_channels && !has_start) {
      context_.fail(
          "the array may be one picture's colours; save that as PNG, or give "
          "`input_format=npy` if it holds narrow mazes");
    }
    constexpr std::uint64_t fewest_telling_cells = 9;  // in fewer, an edge is often blank by chance
    if (mazes_ != 2 || size_.cells() < fewest_telling_cells || std::ranges::max(first) != 1 ||
        std::ranges::max(std::span(first).last(size_.width)) > 0)
      return;
    const std::vector<double> right = array_.row(1);
    for (std::size_t end = size_.width; end <= right.size(); end += size_.width) {
      if (right[end - 1] != 0) return;
    }
    context_.fail(
        "its two planes may be one maze's passages down and right; save array[None] "
        "if they are, or give `input_format=npy` if they are two mazes");
  }

  std::string symbols_at(std::uint64_t index) {
    std::string cells;
    using Spelled = std::pair<double, char>;
    std::array<Spelled, 2> recent{{{0, '0'}, {1, '1'}}};  // Most tiles are alike.
    for (std::uint64_t row = index * rows_per_maze_; cells.size() < size_.cells(); ++row) {
      if (array_.append_as_digits(row, cells)) continue;
      for (const double value : array_.row(row)) {
        if (std::ranges::count(recent, value, &Spelled::first) > 0) {
          cells += recent[value == recent[1].first ? 1 : 0].second;
          continue;
        }
        cells += alphabet_.symbol_of(value);
        if (cells.back() != Alphabet::overflow)
          recent[1] = std::exchange(recent[0], {value, cells.back()});
      }
    }
    return cells;
  }

  SymbolGrid grid_at(std::uint64_t index) {
    SymbolGrid grid{size_, symbols_at(index)};
    // An option cannot give each of many mazes its ends, so those are in NumPy's own order.
    if (stated_.size() == 1) grid.ends.stated = stated_.front();
    if (stated_.size() > 1) grid.ends.marked = stated_[index].transposed();
    return grid;
  }

  MarkedMaze exported(std::uint64_t index) {
    // Maze-Hard has 1 for wall too, but then 2 for open, 3 and 4 for the ends and 5 for the path.
    const std::string_view known = beside_.is_hrm ? "21345" : "01234";
    const std::string cells = symbols_at(index);
    std::array<std::uint8_t, 256> code_of{};
    for (std::size_t code = 0; code < known.size(); ++code) code_of[known[code]] = code;
    std::vector<std::uint8_t> codes(cells.size());
    std::ranges::transform(cells, codes.begin(), [&](unsigned char cell) { return code_of[cell]; });
    if (Census(cells).symbols.find_first_not_of(known) != known.npos) {
      const std::size_t tile = cells.find_first_not_of(known);
      refuse_code(alphabet_.token_of(cells[tile]), point_at(tile, size_), index, context_);
    }
    const Kind kind =
        beside_.may_be_walls && is_raster_of_walls(codes, size_) ? Kind::walls : Kind::tiles;
    Ends ends = ends_in_codes(codes, size_, index, context_);
    ends.marked.find_goal_under_start();
    return maze_from_codes(codes, kind, size_, ends, context_);
  }

  NpyReader array_;
  Size size_;
  std::uint64_t rows_per_maze_;
  std::uint64_t mazes_;
  ArrayCompanions beside_;
  std::vector<KnownEnds> stated_;
  std::optional<NpyReader> costs_;
  bool has_our_codes_;
  std::uint64_t index_ = 0;
};

// Wall mazes as N x 2 x height x width passages. Their ends come from the arrays beside them.
class Connections final : public MazeReader {
 public:
  Connections(NpyReader passages, ReadContext context)
      : context_(std::move(context)),
        passages_(std::move(passages)),
        size_(context_.checked_size({}, passages_.shape()[3], passages_.shape()[2], 20)),
        raster_(raster_size(Kind::walls, size_)),
        beside_(context_, passages_.rows(), raster_.cells()),
        starts_(beside_.open("starts.npy", 2)),
        goals_(beside_.open("goals.npy", 2)),
        grids_(beside_.open(grids_name, raster_.cells())) {
    look_for_repeats(context_, [&](const IdVisitor& visit) { beside_.for_each_id(visit); });
  }

  std::optional<MarkedMaze> next() override {
    if (row_ == passages_.rows()) return std::nullopt;
    const std::uint64_t row = row_++;
    MarkedMaze marked = settle(maze_at(row), {}, ends_at(row), context_);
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
        context_.fail(
            "maze {} has {} in plane {} at {}, so its two planes are not the "
            "passages down and right; save the grids alone",
            row, values[i], i / size_.cells(), cell);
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
    if (grids_) ends.marked.find_goal_under_start();
    return ends;
  }

  ReadContext context_;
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

std::unique_ptr<MazeReader> open_array(NpyReader array, const ReadContext& context,
                                       ArraySetting setting) {
  if (array.shape().size() == 4 && array.shape()[1] == 2 && !setting.holds_costs &&
      !setting.costs && context.options.costs.empty())
    return std::make_unique<Connections>(std::move(array), context);
  return std::make_unique<TileArray>(std::move(array), context, std::move(setting));
}

}  // namespace mazemill
