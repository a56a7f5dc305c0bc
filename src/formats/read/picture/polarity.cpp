// Turns each way of seeing a picture into a grid for the judge.
#include "formats/read/picture/polarity.hpp"

#include "formats/read/judge/survey.hpp"
#include "formats/read/judge/walls.hpp"
#include "formats/read/picture/marks.hpp"
#include "formats/read/picture/pixel_maze.hpp"
#include "maze/raster.hpp"

namespace mazemill {
namespace {

// A drawing in dark lines leaves most of its ground light.
constexpr double most_dark_share_of_drawing = 0.6;

View view_of(Shades shades, const Reading& reading) {
  View view{std::move(shades)};
  view.is_fine = is_fine_grained(view.shades);
  // Noise can make thin lines look fine-grained.
  if (reading.options.picture != PictureUnits::pixels && !(view.is_fine && view.shades.is_plain()))
    view.tracing = trace_lattice(view.shades);
  view.is_fine &= !view.tracing;
  // Where few edges show, tiles of a slightly wrong height may fit as well as the true ones.
  if (view.tracing && view.tracing->lattice.kind == Kind::tiles && view.shades.is_plain() &&
      std::abs(view.tracing->lattice.x.pitch - view.tracing->lattice.y.pitch) > 0.05 &&
      scaled_down(view.shades))
    view.tracing.reset();
  return view;
}

// Ends that are given count the picture's own pixels, unless cells are asked for.
View scaled_down_if_exact(View view, const Reading& reading) {
  const ReadOptions& given = reading.options;
  if (view.tracing || view.is_fine || !view.shades.is_plain() ||
      given.picture == PictureUnits::pixels ||
      (!given.picture && (given.start || !given.goals.empty())))
    return view;
  std::optional<Shades> small = scaled_down(view.shades);
  if (!small) return view;
  const int scale = view.shades.size().width / small->size().width;
  return {std::move(*small), {}, true, scale};
}

// Walls much thinner than the corridors are never corridors themselves.
bool has_thin_walls(const View& view) {
  return view.tracing && view.tracing->lattice.kind == Kind::walls &&
         view.tracing->lattice.x.wall * 1.5 <= view.tracing->lattice.x.corridor();
}

// The dark way comes first. Ends are floor both ways.
Proposals both_ways(BitGrid open, Ends ends, bool is_light) {
  BitGrid other = open;
  for (std::uint64_t& word : other.words()) word = ~word;
  other.trim();
  ends.marked.all_of([&](Point end) { return other.set(end), true; });
  if (is_light) std::swap(open, other);
  return {{Proposal{std::move(open), "dark"}, {std::move(other), "light"}},
          Standing::in_picture,
          std::move(ends)};
}

// A blank margin may be a frame of light walls, so it is drawn as one more tile all round.
Proposals ways_on_lattice(const View& view, bool is_light) {
  const Tracing& tracing = *view.tracing;
  const Maze tiles = as_tiles(tracing.maze);
  const int margin =
      blank_edges(view.shades) == 4 && is_frame(tracing.gaps.size(), tracing.maze.size()) ? 1 : 0;
  const auto tile_of = [&](Point cell) {
    return raster_point(tracing.maze.kind(), cell) + Point{margin, margin};
  };
  BitGrid open({tiles.width() + 2 * margin, tiles.height() + 2 * margin});
  for (Point at; at.y < open.size().height; ++at.y) {
    for (at.x = 0; at.x < open.size().width; ++at.x) {
      const Point tile = at + Point{-margin, -margin};
      if (!tiles.size().contains(tile) || tiles.is_open(tile)) open.set(at);
    }
  }
  for (const auto [cell, side] :
       tracing.maze.kind() == Kind::walls ? tracing.gaps : std::vector<Gap>())
    open.set(tile_of(cell) + step_of(side));
  Ends ends;
  for (const Blob& blob : blobs_on_lattice(view.shades, tracing)) {
    if (blob.is_path || blob.hue == Hue::other) continue;
    if (blob.hue == Hue::red) ends.marked.goals.push_back(tile_of(blob.cells.front()));
    if (blob.hue != Hue::red) ends.marked.start = tile_of(blob.cells.front());
  }
  return both_ways(std::move(open), std::move(ends), is_light);
}

bool is_light_the_wall(const Proposals& ways, const Reading& reading) {
  WallJudge judge(reading);
  judge.weigh(ways);
  return judge.verdict() == 1;
}

bool has_given_ends_on_light(const Shades& shades, const ReadOptions& given) {
  const KnownEnds ends{given.start, given.goals};
  return ends.is_whole() && given.picture != PictureUnits::cells && ends.all_of([&](Point at) {
    return !shades.size().contains(at) || !is_dark(shades.at(at));
  });
}

}  // namespace

View view_with_dark_walls(Shades shades, const Reading& reading) {
  const ReadOptions& given = reading.options;
  if (given.wall == "light") shades = shades.negative();
  const bool is_settled =
      given.wall == "light" || given.wall == "dark" || has_given_ends_on_light(shades, given);
  View dark = view_of(std::move(shades), reading);
  if (is_settled || has_thin_walls(dark)) return scaled_down_if_exact(std::move(dark), reading);

  const ReadOptions no_ends;
  const Reading in_tiles{reading.name, no_ends, reading.messages};
  const auto turned = [&](View light) {
    reading.assume("light is taken for wall, since it makes the frame (or give `wall=dark`)");
    return light;
  };
  const auto fail = [&](const char* cause) {
    reading.fail({}, say("{}; say which is wall with `wall=dark` or `wall=light`", cause));
  };
  const auto has_wide_walls = [](const Axis& axis) { return axis.wall > 1.5 * axis.corridor(); };
  if (dark.tracing && !has_wide_walls(dark.tracing->lattice.x) &&
      !is_light_the_wall(ways_on_lattice(dark, false), in_tiles))
    return dark;
  if (!dark.is_fine) {
    View light = view_of(dark.shades.negative(), reading);
    if (has_thin_walls(light) && (!dark.tracing || blank_edges(dark.shades) == 0))
      return turned(std::move(light));
    if (dark.tracing && !is_light_the_wall(ways_on_lattice(dark, false), in_tiles)) return dark;
    if (light.tracing &&
        (dark.tracing || is_light_the_wall(ways_on_lattice(light, true), in_tiles)))
      return turned(std::move(light));
    if (dark.tracing) fail("its walls look light, but show no lattice");
    dark = scaled_down_if_exact(std::move(dark), reading);
  }
  if (!dark.is_fine &&
      std::min(dark.shades.size().width, dark.shades.size().height) >= least_side_of_drawing) {
    const auto dark_pixels = static_cast<double>(dark.shades.count(shades_that(is_dark)));
    if (dark_pixels > most_dark_share_of_drawing * static_cast<double>(dark.shades.size().cells()))
      fail("it shows no lattice, and is mostly dark");
    return dark;
  }
  if (dark.is_fine || dark.shades.is_plain()) {
    if (is_light_the_wall(
            both_ways(floor_of(dark.shades), ends_in_pixels(dark.shades, reading), false), reading))
      return turned({dark.shades.negative(), {}, dark.is_fine, dark.scale});
  }
  return dark;
}

}  // namespace mazemill
