// Reads a picture on its lattice, inside its outline, or a pixel for each tile.
#include "core/strings.hpp"
#include "formats/read/picture/outline.hpp"
#include "formats/read/picture/pixel_maze.hpp"
#include "formats/read/picture/polarity.hpp"
#include "formats/read/readers.hpp"
#include "maze/names.hpp"
#include "maze/structure.hpp"
#include "maze/sweep.hpp"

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

// Our exports are 8-bit RGB, not interlaced, with the one chunk sRGB between the header and the
// pixels.
bool has_layout_of_export(std::string_view bytes) {
  return bytes.size() > 54 && bytes.substr(24, 5) == std::string_view("\x08\x02\0\0\0", 5) &&
         bytes.substr(37, 4) == "sRGB" && bytes.substr(50, 4) == "IDAT";
}

bool is_perfect(const Maze& maze) {
  const Structure structure = structure_of(maze);
  return structure.components == 1 && structure.loops == 0;
}

class PictureReader {
 public:
  PictureReader(View view, bool may_have_many_shades, const Reading& reading)
      : reading_(reading),
        options_(reading.options),
        view_(std::move(view)),
        may_have_many_shades_(may_have_many_shades),
        are_ends_pixels_(options_.picture != PictureUnits::cells &&
                         (options_.start || !options_.goals.empty())) {}

  MarkedMaze read() {
    const auto& [shades, tracing, is_fine, scale] = view_;
    if (tracing && !are_ends_pixels_) return on_lattice();
    if (tracing) require_ends_beyond_cells(tracing->lattice);
    if (scale > 1) reading_.assume("its tiles are {} pixels apart", scale);
    if (options_.picture == PictureUnits::pixels) return in_pixels();
    if (is_fine && !are_ends_pixels_) {
      if (std::optional<Shades> inside = inside_margin(shades)) {
        reading_.assume("its blank margin is left out");
        view_.shades = std::move(*inside);
      }
    } else if (const std::optional<Outline> outline =
                   may_need_outline() ? outline_of(shades) : std::nullopt) {
      const BitGrid floor = outline->floor(shades);
      const auto holds = [&](Point end) { return floor.size().contains(end) && floor.test(end); };
      if (given_ends(reading_).all_of(holds)) return inside_outline(*outline, floor);
    } else if (!are_ends_pixels_ && is_in_open_field()) {
      reading_.fail(
          "it shows no one frame round a maze, so a path could run through its margin; crop "
          "it, mark its ends, or give `picture=pixels`");
    }
    return in_pixels();
  }

 private:
  void require_ends_beyond_cells(const Lattice& lattice) const {
    if (given_ends(reading_).all_of([&](Point end) { return lattice.size().contains(end); })) {
      reading_.fail(
          "it shows {}, and the ends that are given could count either; give "
          "`picture=cells` or `picture=pixels`",
          description_of(lattice));
    }
    reading_.assume(
        "`start` and `goal` count pixels, so it is solved in pixels; `picture=cells` reads it "
        "as {}",
        description_of(lattice));
  }

  // A plain picture is read as it stands, unless a path could go round it or its marks are blobs.
  bool may_need_outline() const {
    const auto& [shades, tracing, is_fine, scale] = view_;
    const bool is_small =
        std::min(shades.size().width, shades.size().height) < least_side_of_drawing;
    if (is_fine || (is_small && !tracing)) return false;
    if (!shades.is_plain()) return true;
    return (blank_edges(shades) > 0 && !shades.has_grey_areas()) ||
           (shades.count(Hue::green) > 1 && !options_.start);
  }

  bool is_in_open_field() const {
    const Shades& shades = view_.shades;
    return std::min(shades.size().width, shades.size().height) >= least_side_of_drawing &&
           blank_edges(shades) == 4 && shades.count(Hue::green) == 0 &&
           shades.count(shades_that(is_dark)) > 0;
  }

  // But for the noise of a JPEG.
  bool is_black_and_white() const {
    const ShadeSet extremes = shades_that([](Shade shade) {
      return strength_of(shade) == Strength::grey && std::abs(lightness_of(shade) - 128) > 64;
    });
    return view_.shades.count(extremes) * 10 > view_.shades.size().cells() * 9;
  }

  // The shades are given up before the maze is built, since both may be large.
  MarkedMaze in_pixels() {
    Shades& shades = view_.shades;
    if (!shades.is_plain() && !options_.grey && !view_.tracing &&
        !(may_have_many_shades_ && (are_ends_pixels_ || (view_.is_fine && is_black_and_white())))) {
      reading_.refuse(
          "not a maze: it has more than {} colours, like a photograph, and shows "
          "neither a lattice nor a dark frame round a maze; if there is one in it, crop "
          "the picture to that",
          Shades::most_plain_colours);
    }
    reading_.checked_size({}, shades.size().width, shades.size().height);
    const Ends ends = ends_in_pixels(shades, reading_);
    if (view_.scale == 1)
      reading_.assume("it is solved in pixels, each of which is taken for a tile");
    if (!view_.tracing && shades.has_grey_areas()) {
      return with_either_grey(
          [&](const Shades& painted) { return settle_tiles(floor_of(painted), ends, reading_); });
    }
    const BitGrid open = floor_of(std::exchange(shades, Shades({})));
    return settle_tiles(open, ends, reading_);
  }

  MarkedMaze with_either_grey(const std::function<MarkedMaze(const Shades&)>& read_painted) const {
    if (options_.grey)
      return read_painted(
          view_.shades.with_greys_as(options_.grey == Grey::wall ? black_shade : white_shade));
    if (give_same_answer(read_painted(view_.shades.with_greys_as(black_shade)),
                         read_painted(view_.shades.with_greys_as(white_shade))))
      return read_painted(view_.shades);
    reading_.fail(
        "it matters what its middle grey is; give `grey=wall`, as for unknown space in a "
        "robot's map, or `grey=floor`");
  }

  MarkedMaze on_lattice() const {
    const Tracing& tracing = *view_.tracing;
    const Lattice& lattice = tracing.lattice;
    reading_.checked_size({}, lattice.x.cells, lattice.y.cells);
    // In a batch it is said once for each size, however the pitch varies.
    reading_.messages.note("lattices of " + name_of(lattice.size()),
                           reading_.at({}, description_of(lattice)));
    Ends ends = ends_of(blobs_on_lattice(view_.shades, tracing), reading_);
    const bool has_stray_gap =
        tracing.gaps.size() == 1 || (!tracing.gaps.empty() && lattice.kind == Kind::walls);
    if (ends.doubt.empty() &&
        (has_stray_gap || !ends.marked.is_empty() || !tracing.doubts.empty()) &&
        !options_.picture) {
      ends.doubt =
          "an end has neither a clear gap nor a clear colour; give `picture=cells`, with `start` "
          "and `goal` unless they are the first and last cells";
    }
    if (lattice.kind == Kind::tiles && has_grey_tiles()) {
      return with_either_grey([&](const Shades& painted) {
        return settle_tiles(middles_of_tiles(painted), ends, reading_);
      });
    }
    MarkedMaze marked = settle(tracing.maze, tracing.gaps, ends, reading_);
    if (!tracing.doubts.empty() && !options_.picture) require_harmless_doubts(marked);
    return marked;
  }

  // Any wall more or less would spoil a perfect maze, so one of those has been read rightly.
  void require_harmless_doubts(const MarkedMaze& marked) const {
    const Tracing& tracing = *view_.tracing;
    const MarkedMaze other{tracing.with_doubts_turned(), marked.query};
    const auto is_open = [&](Point end) { return other.maze.is_open(end); };
    if (is_perfect(marked.maze) || give_same_answer(marked, other) ||
        !KnownEnds{other.query.start, other.query.goals}.all_of(is_open) ||
        !Sweep().over(other.maze).distance(other.query))
      return;
    reading_.fail(
        "the pixels are unclear at {}, first at {} (pixel {}), and the path depends on "
        "them; mend the picture, or give `picture=cells` and check the maze that is read",
        counted(tracing.doubts.size(), "cell"), tracing.doubts.front(),
        tracing.lattice.middle_of(tracing.doubts.front()));
  }

  template <class Visit>
  void for_each_middle(const Shades& shades, Visit visit) const {
    const Maze& maze = view_.tracing->maze;
    maze.for_each_cell([&](Cell cell) {
      const Point pixel = view_.tracing->lattice.middle_of(maze.point(cell));
      if (shades.size().contains(pixel)) visit(maze.point(cell), shades.at(pixel));
    });
  }

  // Grey that is the only wall, or the only floor, is no third kind of tile.
  bool has_grey_tiles() const {
    std::array<bool, 3> has{};
    for_each_middle(view_.shades, [&](Point, Shade shade) {
      if (!is_strong(shade)) has[is_middle_grey(shade) ? 1 : is_dark(shade) ? 0 : 2] = true;
    });
    return has == std::array{true, true, true} && view_.shades.has_grey_areas();
  }

  BitGrid middles_of_tiles(const Shades& painted) const {
    BitGrid open;
    view_.tracing->maze.extract(Maze::open_bit, open);
    for_each_middle(painted, [&](Point tile, Shade shade) {
      if (shade == black_shade || shade == white_shade)
        shade == white_shade ? open.set(tile) : open.clear(tile);
    });
    return open;
  }

  MarkedMaze inside_outline(const Outline& outline, const BitGrid& floor) const {
    reading_.checked_size({}, floor.size().width, floor.size().height);
    if (!view_.tracing && outline.is_rectangle() && !options_.picture && !are_ends_pixels_) {
      reading_.fail(
          "it shows a square maze, but no lattice that its walls keep to; give "
          "`picture=cells` to have "
          "its pixels taken for its cells");
    }
    if (!view_.tracing)
      reading_.assume("it shows no square lattice, so it is solved in pixels, inside its frame");
    Ends ends = ends_of(outline.blobs(view_.shades), reading_);
    if (outline.gaps.size() == 1 && ends.marked.is_empty() && !are_ends_pixels_) {
      reading_.assume("no goal is marked, so it is the centre (or give `goal`)");
      ends.marked.goals = {outline.corridors.centre()};
    }
    if (ends.doubt.empty())
      ends.doubt =
          "it shows no lattice, and no two gaps or marks for its ends; give `start` and `goal`";
    Maze maze;
    maze.assign_tiles(floor);
    return settle(std::move(maze), outline.gaps, ends, reading_);
  }

  const Reading& reading_;
  const ReadOptions& options_;
  View view_;
  bool may_have_many_shades_;
  bool are_ends_pixels_;
};

}  // namespace

MarkedMaze read_picture(std::string_view bytes, const Reading& reading) {
  Shades shades({});
  decode_picture({bytes, reading.name,
                  [&](Size size, int held) {
                    // The maze in it may be far smaller, so only the pixels themselves must fit as
                    // yet.
                    if (size.cells() * (1 + held) > reading.room.memory / 2)
                      reading.checked_size({}, size.width, size.height, held);
                    shades = Shades(size);
                  },
                  std::bind_front(&Shades::paint, &shades)});
  ReadOptions options = reading.options;
  if (!options.wall.empty() && options.wall != "light" && options.wall != "dark")
    reading.messages.no_effect("wall", "on a picture, unless it is light or dark");
  if (has_layout_of_export(bytes) && shades.count(Hue::green) == 1 && shades.is_plain() &&
      options.wall != "light") {
    options.picture = PictureUnits::pixels;
    options.wall = "dark";
  }
  if (looks_like_pgm(bytes) && !options.grey && shades.has_grey_areas()) {
    reading.assume("its middle grey is taken for wall (or give `grey=floor`)");
    options.grey = Grey::wall;
    if (options.wall != "light") options.wall = "dark";
  }
  if (options.grey && shades.has_grey_areas() && options.wall != "light")
    shades = shades.with_greys_as(options.grey == Grey::wall ? black_shade : white_shade);
  const Reading settled{reading.name, options, reading.messages, reading.room};
  return PictureReader(view_with_dark_walls(std::move(shades), settled), !looks_like_png(bytes),
                       settled)
      .read();
}

}  // namespace mazemill
