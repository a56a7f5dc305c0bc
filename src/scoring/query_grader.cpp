// Turns a walk or a model's values into what they mean under a convention, and grades that.
#include "scoring/query_grader.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "core/say.hpp"
#include "maze/checker.hpp"
#include "maze/movement.hpp"
#include "maze/plain_search.hpp"
#include "maze/raster_walls.hpp"

namespace mazemill {
namespace {

// A mask may be scaled, but only labels have several whole numbers from 1 to 5, and no others.
bool look_like_labels(std::span<const double> values) {
  constexpr double tolerance = 0.01;
  std::bitset<label_classes> present;
  for (const double value : values) {
    if (value < -tolerance || value > label_classes - 1 + tolerance) return false;
    const auto whole = static_cast<int>(value + tolerance);
    if (value > whole + tolerance) return false;
    present[whole] = true;
  }
  return (present >> 1).count() > 1;
}

Walk from_cells_to_tiles(Walk walk) {
  walk.moves = raster_path(walk.moves);
  if (walk.first) walk.first = raster_point(Kind::walls, *walk.first);
  return walk;
}

}  // namespace

Gradings QueryGrader::grade(const GivenAnswer& answer) {
  if (answer.flaw == Flaw::malformed)
    return Gradings(flawed(*answer.flaw, "malformed: " + answer.fault));
  if (answer.flaw) return Gradings(flawed(*answer.flaw));
  if (!answer.marks.tiles.empty()) return grade_marks(answer.marks);
  if (!answer.walk.moves.empty() || answer.walk.first) return grade_text(answer.walk);
  if (key_.optimum && key_.optimum->length == 0 && !answer.says_unreachable)
    return Gradings(grade_walk({}, key_));
  return Gradings(answer.is_blank ? flawed(Flaw::malformed, "malformed: the answer is empty")
                                  : grade_denial(key_));
}

Gradings QueryGrader::grade_text(const Walk& walk) {
  if (walk.notation != Notation::none) {
    const auto own =
        walk.notation == Notation::plan ? Convention{Units::tiles} : Convention{Units::cells, true};
    return Gradings(grade_under(own, walk, rules_.has_progress));
  }
  Gradings gradings;
  gradings.depends_on_units = has_cells();
  gradings.depends_on_order = walk.first.has_value();
  std::array<Convention, 3> ruled_out;
  std::size_t count = 0;
  for (const Convention one :
       {Convention{}, {Units::tiles}, {Units::cells, true}, {Units::tiles, true}}) {
    if (one.units == Units::tiles && !gradings.depends_on_units) continue;
    if (one.rows_first && !gradings.depends_on_order) continue;
    if ((gradings.depends_on_units && rules_.units.value_or(one.units) != one.units) ||
        (gradings.depends_on_order &&
         rules_.rows_first.value_or(one.rows_first) != one.rows_first)) {
      ruled_out[count++] = one;
    } else {
      gradings.add(one, grade_under(one, walk, rules_.has_progress));
    }
  }
  for (const Convention other : std::span(ruled_out).first(gradings.has_valid() ? 0 : count)) {
    if (!grade_under(other, walk, false).valid()) continue;
    std::vector<Diagnostic> changes;
    if (gradings.depends_on_units && rules_.units != other.units)
      changes.emplace_back(other.units_option());
    if (gradings.depends_on_order && rules_.rows_first != other.rows_first)
      changes.emplace_back(other.positions_option());
    better_options.push_back(joined(changes, " and "));
    break;
  }
  return gradings;
}

Grading QueryGrader::grade_under(Convention convention, Walk walk, bool with_progress) {
  const bool is_walls = key_.maze.kind() == Kind::walls;
  const bool is_in_cells = convention.units == Units::cells;
  if (convention.rows_first) walk = transposed(std::move(walk));
  if (is_in_cells && !is_walls && has_cells()) walk = from_cells_to_tiles(std::move(walk));
  const bool is_on_raster = is_walls && !is_in_cells;
  Grading grading = is_on_raster ? grade_on_raster(walk) : grade_walk(walk, key_);
  if (with_progress && !grading.valid())
    grading.progress = progress_of_walk(walk, is_on_raster ? key_in_tiles() : key_);
  return grading;
}

// A wall maze's raster has no diagonals, so with 8 moves a walk costs what it would if it cut its
// corners.
Grading QueryGrader::grade_on_raster(const Walk& walk) {
  Grading grading = grade_walk(walk, key_in_tiles());
  if (!key_.movement.has_diagonals() || !grading.valid()) return grading;
  const std::vector<Move> cells = *cell_path(walk.moves);
  const auto cut = [&](Corners corners) {
    return with_diagonals(key_.maze, key_.query.start, key_.movement, cells, corners);
  };
  const bool is_exact =
      key_.label_moves ? grading.exact : grade_walk({cut(Corners::as_drawn)}, key_).exact;
  return valid_path(check_path(key_.maze, key_.query, key_.movement, cut(Corners::any)).cost,
                    is_exact, key_);
}

// `code_of` is given a value, and whether its tile is a wall.
Grading QueryGrader::grade_codes(const Marks& marks, Marks::Form form, auto code_of) {
  const bool are_labels = form == Marks::Form::labels;
  const Size size = raster().size();
  std::vector<std::uint8_t> codes(size.cells());
  std::optional<Point> in_padding;
  for (int y = 0; y < marks.size.height; ++y) {
    const double* row = &marks.tiles[std::size_t{1} * y * marks.size.width];
    const std::span<const Tile> tiles = y < size.height ? raster().row(y) : std::span<const Tile>();
    std::uint8_t* out = codes.data() + std::size_t{1} * std::min(y, size.height) * size.width;
    for (std::size_t x = 0; x < tiles.size(); ++x) out[x] = code_of(row[x], tiles[x] == Tile::wall);
    // Both kinds of labels have 1 for a wall.
    for (auto x = static_cast<int>(tiles.size()); x < marks.size.width && !in_padding; ++x) {
      if (code_of(row[x], true) != (are_labels ? 1 : 0)) in_padding = {x, y};
    }
  }
  Grading grading = in_padding
                        ? flawed(are_labels ? Flaw::changes_the_maze : Flaw::is_no_single_path,
                                 say("the tile {} is a wall", *in_padding))
                    : are_labels ? grade_labels(codes, key_)
                                 : grade_mask(codes, key_);
  if (grading.valid() || !rules_.has_progress) return grading;
  const AnswerKey& key = key_.movement.has_diagonals() ? key_ : key_in_tiles();
  grading.progress =
      are_labels ? progress_of_labels(codes, key) : progress_of_mask(std::move(codes), key);
  return grading;
}

Gradings QueryGrader::grade_marks(const Marks& marks) {
  using enum Marks::Form;
  const auto rounded = [](double value, bool /*is_wall*/) {
    return static_cast<std::uint8_t>(std::lround(value));
  };
  const auto from = [](double least) {
    // Walls may have been masked by a product with 0.
    return [least](double value, bool is_wall) {
      return std::uint8_t{value >= least && (value != 0 || !is_wall)};
    };
  };
  if (marks.form != values) return Gradings(grade_codes(marks, marks.form, rounded));
  if (rules_.threshold) return Gradings(grade_codes(marks, mask, from(*rules_.threshold)));
  if (look_like_labels(marks.tiles)) return Gradings(grade_codes(marks, labels, rounded));

  Gradings gradings(grade_codes(marks, mask, from(Convention{}.threshold())));
  if (!rules_.may_be_logits) return gradings;
  const Size size = raster().size();
  for (int y = 0; y < size.height; ++y) {
    const double* value = &marks.tiles[std::size_t{1} * y * marks.size.width];
    for (const Tile tile : raster().row(y)) {
      if (tile != Tile::wall) survey.add(*value);
      ++value;
    }
  }
  const auto is_faint = [](double value) { return value >= 0 && value < Convention{}.threshold(); };
  if (std::ranges::any_of(marks.tiles, is_faint))
    gradings.add({.are_logits = true}, grade_codes(marks, mask, from(0)));
  if (survey.highest <= 0 && survey.highest >= log_of_half) {
    const Grading as_logarithms = grade_codes(marks, mask, from(log_of_half));
    const Grading& as_logits = gradings.under({.are_logits = true});
    survey.differs_as_logarithms |=
        as_logarithms.valid() != as_logits.valid() || as_logarithms.progress != as_logits.progress;
  }
  return gradings;
}

bool QueryGrader::has_cells() {
  if (key_.maze.kind() == Kind::walls) return true;
  if (!rules_.sees_cells_in_tiles || !is_cell(key_.query.start)) return false;
  const std::span<const Tile> tiles = raster().tiles();
  return is_raster_of_walls({reinterpret_cast<const std::uint8_t*>(tiles.data()), tiles.size()},
                            raster().size());
}

const Raster& QueryGrader::raster() {
  if (!raster_) raster_.emplace(key_.maze, key_.query);
  return *raster_;
}

const AnswerKey& QueryGrader::key_in_tiles() {
  if (key_.maze.kind() == Kind::tiles) return key_;
  if (key_in_tiles_) return *key_in_tiles_;
  tiles_ = as_tiles(key_.maze);
  on_tiles_ = as_tiles(key_.query);
  const Movement straight = GivenMovement(Moves::four, {}).over(key_.movement);
  AnswerKey& key =
      key_in_tiles_.emplace(AnswerKey{tiles_, on_tiles_, straight, {}, key_.label_mask});
  if (key_.optimum) {
    const double cost = key_.movement.has_diagonals()
                            ? *plain_search(key_.maze, key_.query, straight)
                            : key_.optimum->value;
    // With no costs, a passage counts as much as a cell.
    key.optimum = {tiles_.has_costs() ? cost : 2 * cost, 2 * key_.optimum->length};
  }
  if (key_.label_moves)
    key.label_moves = raster_path(key_.maze, key_.query.start, *key_.label_moves);
  return key;
}

}  // namespace mazemill
