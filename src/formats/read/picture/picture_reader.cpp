// Reads a picture on its lattice, inside its outline, or a pixel for each tile.
#include <set>

#include "core/fraction.hpp"
#include "core/strings.hpp"
#include "formats/read/picture/outline.hpp"
#include "formats/read/picture/pixel_maze.hpp"
#include "formats/read/picture/polarity.hpp"
#include "formats/read/readers.hpp"
#include "maze/names.hpp"
#include "maze/structure.hpp"

namespace mazemill {
namespace {

// "16" or "7.25"
std::string pixels_in(double length) { return fmt::format("{:g}", std::round(length * 100) / 100); }

std::string description_of(const Lattice& lattice) {
  const auto [kind, x, y] = lattice;
  const bool is_square = std::abs(x.pitch - y.pitch) * std::max(x.cells, y.cells) < 2;
  return fmt::format("{} × {} {}, {} pixels apart", x.cells, y.cells,
                     kind == Kind::walls ? "cells" : "tiles",
                     is_square ? pixels_in((x.pitch + y.pitch) / 2)
                               : pixels_in(x.pitch) + " × " + pixels_in(y.pitch));
}

// Ours are 8-bit RGB, not interlaced, with the one chunk sRGB between header and pixels.
bool has_layout_of_export(std::string_view bytes) {
  constexpr std::size_t first_pixel_byte = 54;
  return bytes.size() > first_pixel_byte &&
         bytes.substr(24, 5) == std::string_view("\x08\x02\0\0\0", 5) &&
         bytes.substr(37, 4) == "sRGB" && bytes.substr(50, 4) == "IDAT";
}

class PictureReader {
 public:
  PictureReader(Shades shades, bool is_png, const ReadContext& context)
      : context_(context),
        view_(view_with_dark_walls(std::move(shades), context)),
        is_png_(is_png) {}

  MarkedMaze read() {
    const bool is_on_lattice = view_.tracing && !are_ends_pixels_;
    if (!options_.grey && shades_.has_grey_areas() && (!is_on_lattice || has_grey_tiles()))
      return with_either_grey();
    if (is_on_lattice) return on_lattice(*view_.tracing);
    if (view_.tracing) require_ends_beyond_cells(view_.tracing->lattice);
    if (options_.picture == PictureUnits::pixels) return in_pixels();
    if (auto inside = view_.is_fine && !are_ends_pixels_ ? inside_margin(shades_) : std::nullopt) {
      context_.assume("its blank margin is left out");
      shades_ = std::move(*inside);
    }
    const bool is_small =
        std::min(shades_.size().width, shades_.size().height) < least_side_of_drawing;
    if (view_.is_fine || (is_small && !view_.tracing)) return in_pixels();
    // A plain picture is read as it stands, unless a path could go round it or its marks are blobs.
    const bool needs_outline = !shades_.is_plain() ||
                               (blank_edges(shades_) > 0 && !options_.grey) ||
                               (shades_.count(Hue::green) > 1 && !options_.start);
    if (const auto outline = needs_outline ? outline_of(shades_) : std::nullopt) {
      const BitGrid floor = outline->floor(shades_);
      if (given_ends(context_).are_on(floor)) return inside_outline(*outline, floor);
    }
    if (!are_ends_pixels_ && blank_edges(shades_) == 4 && shades_.count(Hue::green) == 0 &&
        shades_.is_plain())
      context_.fail(
          "it shows no one frame round a maze, so a path could run through its margin; "
          "crop it, mark its ends, or give `picture=pixels`");
    return in_pixels();
  }

 private:
  // Grey that is the only wall, or the only floor, is no third kind of tile.
  bool has_grey_tiles() const {
    const Maze& maze = view_.tracing->maze;
    std::set<int> kinds;
    maze.for_each_cell([&](Cell cell) {
      const Point pixel = view_.tracing->lattice.middle_of(maze.point(cell));
      if (!shades_.size().contains(pixel) || is_strong(shades_.at(pixel))) return;
      kinds.insert(is_middle_grey(shades_.at(pixel)) ? 1 : is_dark(shades_.at(pixel)) ? 0 : 2);
    });
    return maze.kind() == Kind::tiles && kinds.size() == 3;
  }

  MarkedMaze with_either_grey() const {
    const auto read_with = [&](Grey grey) {
      ReadOptions options = options_;
      options.wall = "dark";
      options.grey = grey;
      return PictureReader(shades_.with_grey(grey), is_png_,
                           {context_.name, options, context_.messages, context_.limit})
          .read();
    };
    MarkedMaze as_wall = read_with(Grey::wall);
    if (give_same_answer(as_wall, read_with(Grey::floor))) return as_wall;
    context_.fail(
        "it matters what its middle grey is; give `grey=wall`, as for unknown space in a "
        "robot's map, or `grey=floor`");
  }

  void require_ends_beyond_cells(const Lattice& lattice) const {
    const std::string cells = description_of(lattice);
    if (given_ends(context_).all_of([&](Point end) { return lattice.size().contains(end); }))
      context_.fail("it shows {}; give `picture=cells` or `picture=pixels` for its ends", cells);
    context_.assume("its ends count pixels, and so does its path; `picture=cells` reads it as {}",
                    cells);
  }

  // The shades are given up before the maze is built, since both may be large.
  MarkedMaze in_pixels() {
    const ShadeSet black_or_white = shades_that([](Shade shade) {
      const int lightness = lightness_of(shade);
      return strength_of(shade) == Strength::grey &&
             (lightness < deep_lightness || lightness > pale_lightness);
    });
    constexpr Fraction left_clear_by_jpeg{9, 10};
    const bool is_only_noisy =
        Fraction(shades_.count(black_or_white), shades_.size().cells()) > left_clear_by_jpeg;
    if (!shades_.is_plain() && !options_.grey && !view_.tracing &&
        (is_png_ || !(are_ends_pixels_ || (view_.is_fine && is_only_noisy))))
      context_.refuse(
          "not a maze: it has many colours, like a photograph, and shows neither a "
          "lattice nor a frame; if there is a maze in it, crop the picture to that");
    context_.checked_size({}, shades_.size().width, shades_.size().height);
    const Ends ends = ends_in_pixels(shades_, context_);
    view_.scale > 1 ? context_.assume("its tiles are {} pixels apart", view_.scale)
                    : context_.assume("it is solved in pixels, each of which is taken for a tile");
    const BitGrid open = floor_of(std::exchange(shades_, Shades({})));
    return settle_tiles(open, ends, context_);
  }

  MarkedMaze on_lattice(const Tracing& tracing) const {
    const Lattice& lattice = tracing.lattice;
    context_.checked_size({}, lattice.x.cells, lattice.y.cells);
    // In a batch it is said once for each size, however the pitch varies.
    context_.messages.note("lattices of " + name_of(lattice.size()),
                           context_.at({}, description_of(lattice)));
    Ends ends = ends_of(blobs_on_lattice(shades_, tracing), context_);
    if (options_.picture) return settle(tracing.maze, tracing.gaps, ends, context_);
    const bool has_stray_gap =
        lattice.kind == Kind::walls ? !tracing.gaps.empty() : tracing.gaps.size() == 1;
    if (ends.doubt.empty() &&
        (has_stray_gap || !ends.marked.is_empty() || !tracing.unclear_cells.empty()))
      ends.doubt =
          "an end has no clear gap or colour; give `start` and `goal`, with `picture=cells`";
    MarkedMaze marked = settle(tracing.maze, tracing.gaps, ends, context_);
    if (tracing.unclear_cells.empty()) return marked;
    // Any wall more or less would spoil a perfect maze, so one of those has been read rightly.
    const Structure structure = structure_of(marked.maze);
    const auto other_length = shortest_length({tracing.with_unclear_turned(), marked.query});
    if ((structure.components == 1 && structure.loops == 0) || !other_length ||
        other_length == shortest_length(marked))
      return marked;
    context_.fail(
        "the pixels are unclear at {}, first at {}, and the path depends on them; mend "
        "the picture, or give `picture=cells` and check the maze that is read",
        counted(tracing.unclear_cells.size(), "cell"), tracing.unclear_cells.front());
  }

  MarkedMaze inside_outline(const Outline& outline, const BitGrid& floor) const {
    context_.checked_size({}, floor.size().width, floor.size().height);
    if (!view_.tracing && outline.is_rectangle() && !options_.picture && !are_ends_pixels_)
      context_.fail(
          "its walls keep to no lattice; give `wall=light` if they are light, or `picture=cells` "
          "to make each pixel a cell");
    if (!view_.tracing)
      context_.assume("it shows no square lattice, so it is solved in pixels, inside its frame");
    Ends ends = ends_of(outline.blobs(shades_), context_);
    if (outline.gaps.size() == 1 && ends.marked.is_empty() && !are_ends_pixels_) {
      context_.assume("no goal is marked, so it is the centre (or give `goal`)");
      ends.marked.goals = {outline.corridors.centre()};
    }
    if (ends.doubt.empty()) ends.doubt = "no gaps or marks show its ends; give `start` and `goal`";
    Maze maze;
    maze.assign_tiles(floor);
    return settle(std::move(maze), outline.gaps, ends, context_);
  }

  const ReadContext& context_;
  const ReadOptions& options_ = context_.options;
  View view_;
  Shades& shades_ = view_.shades;
  bool is_png_;
  bool are_ends_pixels_ =
      options_.picture != PictureUnits::cells && !given_ends(context_).is_empty();
};

}  // namespace

MarkedMaze read_picture(std::string_view bytes, const ReadContext& context) {
  Shades shades({});
  // The maze in it may be far smaller, so only the pixels themselves must fit as yet.
  const auto begin = [&](Size size, int held) {
    if (size.cells() * (1 + held) > context.limit.memory / 2)
      context.checked_size({}, size.width, size.height, held);
    shades = Shades(size);
  };
  decode_picture({bytes, context.name, begin, std::bind_front(&Shades::paint, &shades)});
  ReadOptions options = context.options;
  if (options.wall == "light") {
    shades = shades.negative();
    options.wall = "dark";
  } else if (has_layout_of_export(bytes) && shades.count(Hue::green) == 1 && shades.is_plain()) {
    options.picture = PictureUnits::pixels;
    options.wall = "dark";
  }
  if (!options.wall.empty() && options.wall != "dark")
    context.messages.no_effect("wall", "on a picture, unless it is light or dark");
  if (looks_like_pgm(bytes) && !options.grey && shades.has_grey_areas()) {
    context.assume("its middle grey is taken for wall (or give `grey=floor`)");
    options.grey = Grey::wall;
  }
  if (options.grey && shades.has_grey_areas()) shades = shades.with_grey(*options.grey);
  const ReadContext settled{context.name, options, context.messages, context.limit};
  return PictureReader(std::move(shades), looks_like_png(bytes), settled).read();
}

}  // namespace mazemill
