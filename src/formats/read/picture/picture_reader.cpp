// Chooses how a picture is read, and says so.
#include "formats/read/picture/picture_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/read/picture/decoders.hpp"
#include "formats/read/picture/marks.hpp"
#include "formats/read/picture/outline.hpp"
#include "formats/read/picture/pixel_maze.hpp"
#include "formats/read/polarity.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

// Anything smaller that has no lattice is a grid of tiles, and no drawing.
constexpr int least_side_of_drawing = 48;

bool wants_pixels(const Reading& reading) {
  return reading.admission.is_release_1 || reading.options.picture == PictureUnits::pixels;
}

[[noreturn]] void refuse_as_photograph(const Reading& reading, std::string_view lack) {
  reading.refuse({}, fmt::format("not a maze: it has more than {} colours, like a photograph or a "
                                 "smoothed drawing{}",
                                 Shades::most_plain_colours, lack));
}

Shades decoded(std::string_view bytes, const Reading& reading) {
  if (looks_like_jpeg(bytes)) return decode_jpeg(bytes, reading);
  if (looks_like_bmp(bytes) || looks_like_gif(bytes)) return decode_bmp_or_gif(bytes, reading);
  if (looks_like_pgm(bytes)) return decode_pgm(bytes, reading);
  if (!looks_like_png(bytes) && reading.options.input_format != "png")
    reading.refuse({}, "it is no PNG, JPEG, BMP, GIF or PGM");
  return decode_png(bytes, reading, [&] {
    if (wants_pixels(reading))
      refuse_as_photograph(reading, "; a maze has one plain pixel for each tile");
    reading.admit_new_kind("png");
  });
}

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

class PictureReader {
 public:
  PictureReader(std::string_view bytes, const Reading& reading)
      : reading_(reading),
        options_(reading.options),
        shades_(decoded(bytes, reading)),
        is_png_(looks_like_png(bytes)),
        greys_(shades_.flat_greys()) {
    if (options_.grey || looks_like_pgm(bytes)) settle_greys();
  }

  MarkedMaze read() {
    const bool has_own_ends = options_.start || shades_.count(Hue::green) > 0;
    const bool has_light_corner = !is_dark(shades_.at({}));
    MarkedMaze marked = read_in_first_way();
    // A frame of light walls may have been cropped as a margin.
    if (has_light_corner && !has_own_ends &&
        (is_traced_ ? lacks_path(marked) : looks_inside_out(marked, false))) {
      reading_.warn("pictures whose walls may be light", {},
                    fmt::format("dark is taken for wall, but {}; if its walls are the light "
                                "tiles, invert the picture",
                                is_traced_ ? "then it has no path" : "light makes its frame"));
    }
    return marked;
  }

 private:
  MarkedMaze read_in_first_way() {
    const bool is_ours = shades_.has_layout_of_export && shades_.count(Hue::green) == 1;
    if (is_ours) greys_.clear();
    if (is_ours || wants_pixels(reading_)) return in_whole_pixels();
    const bool are_ends_pixels = !options_.picture && (options_.start || !options_.goals.empty());
    bool is_fine = is_fine_grained(shades_);
    // Noise can make thin lines look fine-grained.
    std::optional<Tracing> tracing =
        is_fine && shades_.is_plain() ? std::nullopt : trace_lattice(shades_);
    is_fine &= !tracing;
    if (is_fine) tracing = trace_inside_margin(shades_);
    if (!tracing && !is_fine && options_.picture)
      reading_.warn("pictures with no lattice", {},
                    "`picture`: it shows no lattice, so its cells are its pixels");
    if (tracing && are_ends_pixels) {
      tell_that_ends_are_pixels(tracing->lattice, is_fine);
    } else if (tracing) {
      is_traced_ = true;
      return is_fine ? inside_margin(tracing->lattice) : on_lattice(std::move(*tracing));
    }
    const std::optional<Outline> outline =
        may_need_outline(tracing.has_value(), is_fine) ? outline_of(shades_) : std::nullopt;
    if (outline) {
      const BitGrid floor = outline->floor(shades_);
      if (holds_given_ends(floor)) {
        if (!tracing) warn_of_no_lattice();
        return inside_outline(*outline, floor);
      }
    } else if (!shades_.is_plain() && !tracing &&
               (is_png_ || !(are_ends_pixels || (is_fine && is_black_and_white())))) {
      refuse_as_photograph(reading_,
                           ", and shows neither a lattice nor a dark frame round a maze; if there "
                           "is one in it, crop the picture to that");
    } else if (!tracing && !is_fine && !are_ends_pixels && is_in_open_field()) {
      reading_.warn("pictures with no frame", {},
                    "it shows no one frame round a maze, so a path may run through its margin");
    }
    return in_whole_pixels();
  }

  void tell_that_ends_are_pixels(const Lattice& lattice, bool is_fine) const {
    const std::string text = fmt::format(
        "`start` and `goal` count pixels, so it is solved in pixels; `picture` cells "
        "reads it as {}",
        is_fine ? "it is without its margin" : description_of(lattice));
    const auto may_be_cell = [&](Point end) { return lattice.size().contains(end); };
    if (!is_fine && may_be_cell(options_.start.value_or(Point{})) &&
        std::ranges::all_of(options_.goals, may_be_cell)) {
      reading_.warn("pictures whose ends may be meant as cells", {}, text);
    } else {
      reading_.assume(text);
    }
  }

  // But for the noise of a JPEG.
  bool is_black_and_white() const {
    const ShadeSet extremes = shades_that([](Shade shade) {
      return strength_of(shade) == Strength::grey && std::abs(lightness_of(shade) - 128) > 64;
    });
    return shades_.count(extremes) * 10 > shades_.size().cells() * 9;
  }

  void settle_greys() {
    for (const Shade grey : greys_)
      shades_.repaint(grey, options_.grey == Grey::floor ? white_shade : black_shade);
    if (!greys_.empty() && !options_.grey)
      reading_.assume("its middle grey is taken for wall (or give `grey` floor)");
    greys_.clear();
  }

  void warn_of_grey(Shade grey) const {
    reading_.warn("pictures with a middle grey", {},
                  is_dark(grey)
                      ? "its middle grey is taken for wall; if it is floor, give `grey` floor"
                      : "its middle grey is taken for floor; if it is wall, or unknown "
                        "space in a robot's map, give `grey` wall");
  }

  void warn_of_no_lattice() const {
    reading_.warn("pictures with no lattice", {},
                  "it shows no square lattice, so it is solved in pixels, inside its frame; if the "
                  "maze is square and straight, crop the picture to it");
  }

  // A plain picture is read as it stands, unless a path could go round it or its marks are blobs.
  bool may_need_outline(bool has_lattice, bool is_fine) const {
    if (!shades_.is_plain()) return has_lattice || !is_fine;
    const auto [width, height] = shades_.size();
    if (!has_lattice && (is_fine || std::min(width, height) < least_side_of_drawing)) return false;
    return (blank_edges(shades_) > 0 && greys_.empty()) ||
           (shades_.count(Hue::green) > 1 && !options_.start);
  }

  bool is_in_open_field() const {
    const auto [width, height] = shades_.size();
    return std::min(width, height) >= least_side_of_drawing && blank_edges(shades_) == 4 &&
           shades_.count(Hue::green) == 0 && shades_.count(shades_that(is_dark)) > 0;
  }

  bool holds_given_ends(const BitGrid& floor) const {
    const auto holds = [&](Point end) { return floor.size().contains(end) && floor.test(end); };
    return (!options_.start || holds(*options_.start)) &&
           std::ranges::all_of(options_.goals, holds);
  }

  MarkedMaze in_whole_pixels() {
    if (!greys_.empty()) warn_of_grey(greys_.back());
    if (!shades_.is_plain()) {
      reading_.warn(
          "pictures with many shades", {},
          "it has many shades, and each that is darker than middle grey is taken for wall");
    }
    const Size size = shades_.size();
    return read_pixels(std::move(shades_), {0, size.width}, {0, size.height}, reading_);
  }

  MarkedMaze inside_margin(const Lattice& lattice) {
    const auto pixels_of = [](const Axis& axis) {
      return Stretch{axis.middle_of(0), axis.middle_of(axis.cells)};
    };
    const Stretch columns = pixels_of(lattice.x);
    const Stretch rows = pixels_of(lattice.y);
    std::uint64_t marks_inside = 0;
    for (int y = rows.first; y < rows.end; ++y) {
      marks_inside +=
          std::ranges::count_if(shades_.row(y).subspan(columns.first, columns.length()), marks_end);
    }
    // An end in the margin makes the margin part of the maze.
    if (marks_inside < shades_.count(shades_that(marks_end))) return in_whole_pixels();
    reading_.assume(fmt::format("{} × {} tiles, 1 pixel apart, inside a margin", columns.length(),
                                rows.length()));
    if (!greys_.empty()) warn_of_grey(greys_.back());
    return read_pixels(std::move(shades_), columns, rows, reading_);
  }

  MarkedMaze on_lattice(Tracing tracing) const {
    const Lattice& lattice = tracing.lattice;
    reading_.checked_size({}, lattice.x.cells, lattice.y.cells);
    // In a batch it is said once for each size, however the pitch varies.
    reading_.messages.note("lattices of " + name_of(lattice.size()),
                           reading_.at({}, description_of(lattice)));
    if (!tracing.doubts.empty()) {
      const Point cell = tracing.doubts.front();
      const Point pixel = lattice.middle_of(cell);
      reading_.warn(
          "pictures with unclear cells", {},
          fmt::format("the pixels are unclear at {}, first at {},{} (pixel {},{}); check "
                      "the maze with 'show'",
                      counted(tracing.doubts.size(), "cell"), cell.x, cell.y, pixel.x, pixel.y));
    }
    if (!shades_.is_plain() && std::min(lattice.x.pitch, lattice.y.pitch) < 4) {
      reading_.warn("pictures with blurred cells", {},
                    "its cells are smoothed and under 4 pixels apart; check the maze with 'show'");
    }
    if (lattice.kind == Kind::tiles) warn_of_grey_tiles(tracing);
    Ends ends = ends_of(blobs_on_lattice(shades_, tracing), reading_);
    if (!options_.picture) ends.with_flags = ", with `picture` cells";
    const std::uint64_t black_or_white = shades_.count(black_shade) + shades_.count(white_shade);
    if (!tracing.gaps.empty() || black_or_white < shades_.size().cells()) {
      ends.doubt =
          "an end has neither a clear gap nor a clear colour, so it is only a guess; see with "
          "'show' whether dark is rightly taken for wall";
    }
    return ends.settle(std::move(tracing.maze), tracing.gaps);
  }

  void warn_of_grey_tiles(const Tracing& tracing) const {
    if (greys_.empty()) return;
    for (Point at; at.y < tracing.maze.height(); ++at.y) {
      for (at.x = 0; at.x < tracing.maze.width(); ++at.x) {
        const Point pixel = tracing.lattice.middle_of(at);
        if (shades_.size().contains(pixel) && std::ranges::count(greys_, shades_.at(pixel)) > 0)
          return warn_of_grey(tracing.maze.is_open(at) ? white_shade : black_shade);
      }
    }
  }

  MarkedMaze inside_outline(const Outline& outline, const BitGrid& floor) const {
    reading_.checked_size({}, shades_.size().width, shades_.size().height);
    Ends ends = ends_of(outline.blobs(shades_), reading_);
    if (outline.gaps.size() == 1 && !ends.knows_start() && !ends.knows_goal()) {
      reading_.assume("no goal is marked, so it is the centre (or give `goal`)");
      ends.mark_goal(outline.corridors.centre(), {});
    }
    Maze maze;
    maze.assign_tiles(floor);
    return ends.settle(std::move(maze), outline.gaps);
  }

  const Reading& reading_;
  const ReadOptions& options_;
  Shades shades_;
  bool is_png_;
  bool is_traced_ = false;    // off a lattice, which leaves out any margin
  std::vector<Shade> greys_;  // flat ones, whose meaning nobody has given
};

}  // namespace

MarkedMaze read_picture(std::string_view bytes, const Reading& reading) {
  return PictureReader(bytes, reading).read();
}

}  // namespace mazemill
