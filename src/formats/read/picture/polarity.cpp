// Turns each way of seeing a picture into a grid for the judge.
#include "formats/read/picture/polarity.hpp"

#include "formats/read/judge/survey.hpp"
#include "formats/read/judge/walls.hpp"
#include "formats/read/picture/marks.hpp"
#include "formats/read/picture/pixel_maze.hpp"
#include "maze/raster.hpp"
#include "maze/structure.hpp"

namespace mazemill {
namespace {

// Lines so much thinner than the spaces between them are never corridors.
constexpr double thin_wall = 2.0 / 3;
// A drawing in dark lines leaves most of its ground light.
constexpr double most_dark_share_of_drawing = 0.6;

constexpr double most_difference_of_square = 0.05;  // between its two pitches, in pixels

View view_of(Shades shades, const ReadContext& context) {
  View view{std::move(shades)};
  view.is_fine = is_fine_grained(view.shades);
  // Noise can make thin lines look fine-grained.
  if (context.options.picture != PictureUnits::pixels && !(view.is_fine && view.shades.is_plain()))
    view.tracing = trace_lattice(view.shades);
  view.is_fine &= !view.tracing;
  // Where few edges show, tiles of a slightly wrong height may fit as well as the true ones.
  if (view.tracing && view.tracing->lattice.kind == Kind::tiles && view.shades.is_plain() &&
      std::abs(view.tracing->lattice.x.pitch - view.tracing->lattice.y.pitch) >
          most_difference_of_square &&
      scaled_down(view.shades))
    view.tracing.reset();
  return view;
}

// Ends that are given count the picture's own pixels, unless cells are asked for.
void scale_down_if_exact(View& view, const ReadOptions& given) {
  if (view.tracing || view.is_fine || !view.shades.is_plain() ||
      given.picture == PictureUnits::pixels ||
      (!given.picture && (given.start || !given.goals.empty())))
    return;
  if (std::optional<Shades> small = scaled_down(view.shades)) {
    const int scale = view.shades.size().width / small->size().width;
    view = {std::move(*small), {}, true, scale};
  }
}

double dark_share(const View& view) {
  return static_cast<double>(view.shades.count(shades_that(is_dark))) /
         static_cast<double>(view.shades.size().cells());
}

bool is_mostly_light(const View& view) { return 2 * dark_share(view) < 1; }

// It is 1 for tiles, and for a view with no lattice.
double wall_to_corridor(const View& view) {
  if (!view.tracing || view.tracing->lattice.kind == Kind::tiles) return 1;
  const auto [kind, x, y] = view.tracing->lattice;
  return std::max(x.wall / x.corridor(), y.wall / y.corridor());
}

bool is_one_piece(const View& view) {
  return view.tracing && structure_of(view.tracing->maze).components == 1;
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

bool is_light_the_wall(const Proposals& ways, const ReadContext& context) {
  WallJudge judge(context);
  judge.weigh(ways);
  return judge.verdict() == 1;
}

// The ends that are given may count pixels, so they are left out of this.
bool is_light_the_wall(const View& view, bool is_negative, const ReadContext& context) {
  const ReadOptions no_ends;
  return is_light_the_wall(ways_on_lattice(view, is_negative),
                           {context.name, no_ends, context.messages});
}

[[noreturn]] void ask_for_wall(const Diagnostic& cause, const ReadContext& context) {
  context.fail("{}", cause + "; say which is wall with `wall=dark` or `wall=light`");
}

// The negative, if its lattice shows that the walls are light. The wrong way round, a drawing is in
// pieces, or has the ground beyond its frame for a thick frame of its own.
std::optional<View> light_on_lattice(const View& dark, const ReadContext& context) {
  const bool is_dark_whole = is_one_piece(dark);
  const bool is_plain_case = dark_share(dark) < most_dark_share_of_drawing && dark.tracing &&
                             (wall_to_corridor(dark) < thin_wall
                                  ? is_mostly_light(dark)
                                  : is_dark_whole && dark.tracing->lattice.kind == Kind::tiles &&
                                        !is_light_the_wall(dark, false, context));
  if (is_plain_case) return std::nullopt;
  View light = view_of(dark.shades.negative(), context);
  if (!light.tracing) {
    if (dark.tracing && is_light_the_wall(dark, false, context))
      ask_for_wall("its walls look light, but show no lattice", context);
    return std::nullopt;
  }
  // Grid lines over a drawing on light ground are thin too, but cut it to pieces.
  if (!dark.tracing && !is_one_piece(light) && blank_edges(dark.shades) == 4 &&
      is_mostly_light(dark) && wall_to_corridor(light) < thin_wall)
    ask_for_wall("its light lines make no whole maze", context);
  const bool is_better = !dark.tracing || (is_one_piece(light) && !is_dark_whole);
  const bool is_on_dark_ground =
      is_one_piece(light) && blank_edges(dark.shades) == 0 && light.tracing->gaps.size() != 1;
  const bool has_lines = wall_to_corridor(light) < (is_one_piece(light) ? 1 : thin_wall);
  if ((has_lines && (is_better || is_on_dark_ground)) ||
      is_light_the_wall(is_better ? light : dark, is_better, context))
    return light;
  return std::nullopt;
}

std::optional<View> light_in_pixels(const View& dark, const ReadContext& context) {
  const auto [width, height] = dark.shades.size();
  if (!dark.is_fine && std::min(width, height) >= least_side_of_drawing) {
    if (dark_share(dark) > most_dark_share_of_drawing)
      ask_for_wall("it shows no lattice, and is mostly dark", context);
    return std::nullopt;
  }
  if ((!dark.is_fine && !dark.shades.is_plain()) ||
      !is_light_the_wall(
          both_ways(floor_of(dark.shades), ends_in_pixels(dark.shades, context), false), context))
    return std::nullopt;
  return View{dark.shades.negative(), {}, dark.is_fine, dark.scale};
}

}  // namespace

View view_with_dark_walls(Shades shades, const ReadContext& context) {
  const ReadOptions& given = context.options;
  const KnownEnds ends = given_ends(context);
  const auto is_light = [&](Point at) {
    return !shades.size().contains(at) || !is_dark(shades.at(at));
  };
  const bool is_settled =
      given.wall == "dark" || given.grey ||
      (ends.is_whole() && given.picture != PictureUnits::cells && ends.all_of(is_light));
  View dark = view_of(std::move(shades), context);
  std::optional<View> light =
      is_settled || dark.is_fine ? std::nullopt : light_on_lattice(dark, context);
  scale_down_if_exact(dark, given);
  if (!is_settled && !light && !dark.tracing) light = light_in_pixels(dark, context);
  if (!light) return dark;
  context.assume("light is taken for wall, since it makes the frame (or give `wall=dark`)");
  return std::move(*light);
}

}  // namespace mazemill
