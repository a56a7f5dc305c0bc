// The palette, and a search spread over its shades.
#include "formats/drawing/paint.hpp"

#include <fmt/format.h>

#include <cmath>

namespace mazemill {

namespace {

// As if seen through the ground, which leaves a shade its hue.
Colour darkened(Colour colour, unsigned level) {
  constexpr Colour dearest{128, 142, 128};
  const auto dim = [&](std::uint8_t Colour::*channel) {
    const double kept =
        std::lerp(1.0, dearest.*channel / 255.0, level / (Relief::level_count - 1.0));
    return static_cast<std::uint8_t>(std::lround(colour.*channel * kept));
  };
  return {dim(&Colour::red), dim(&Colour::green), dim(&Colour::blue)};
}

}  // namespace

Colour colour_of(Paint paint) {
  if (level_of(paint) > 0) return darkened(colour_of(without_ground(paint)), level_of(paint));
  constexpr std::array<Colour, first_shade> plain{
      {{255, 255, 255}, {40, 44, 52}, {0, 166, 100}, {213, 60, 0}, {0, 70, 190}}};
  constexpr std::array<Colour, 4> stops{
      {{255, 244, 178}, {253, 200, 140}, {243, 155, 170}, {186, 136, 214}}};
  if (paint < first_shade) return plain[paint];
  const double position = (paint - first_shade) * (stops.size() - 1.0) / (shade_count - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(position), stops.size() - 2);
  const auto mix = [&](std::uint8_t Colour::*channel) {
    const double beyond = position - static_cast<double>(stop);
    return static_cast<std::uint8_t>(
        std::lround(std::lerp(stops[stop].*channel, stops[stop + 1].*channel, beyond)));
  };
  return {mix(&Colour::red), mix(&Colour::green), mix(&Colour::blue)};
}

std::string hex_colour_of(Paint paint) {
  const auto [red, green, blue] = colour_of(paint);
  return fmt::format("#{:02x}{:02x}{:02x}", red, green, blue);
}

std::vector<Paint> paints_of(const Panel& panel) {
  const Raster& raster = panel.raster;
  std::vector<Paint> paints(raster.tiles().size());
  std::ranges::transform(raster.tiles(), paints.begin(), paint_of);
  std::vector<bool> is_expanded(paints.size());
  const auto paint = [&](Point tile, Paint shade) {
    if (raster.at(tile) == Tile::open) paints[raster.index(tile)] = shade;
  };
  for (std::size_t step = 0; step < panel.expanded.size(); ++step) {
    const Paint shade =
        first_shade + (panel.is_in_order ? step * shade_count / panel.expanded.size() : 0);
    const Point tile = raster_point(raster.kind(), panel.expanded[step]);
    paint(tile, shade);
    is_expanded[raster.index(tile)] = true;
    if (raster.kind() == Kind::tiles) continue;
    for (const Move side : straight_moves) {
      const Point passage = tile + step_of(side);
      if (raster.at(passage) == Tile::open && is_expanded[raster.index(passage + step_of(side))])
        paint(passage, shade);
    }
  }
  for (std::size_t tile = 0; tile < panel.relief.levels.size(); ++tile) {
    if (raster.tiles()[tile] == Tile::open) paints[tile] |= ground_paint(panel.relief.levels[tile]);
  }
  return paints;
}

std::vector<Point> tiles_of_path(const Panel& panel) {
  const Kind kind = panel.raster.kind();
  std::vector<Point> tiles;
  for (const Point cell : panel.path) {
    const Point tile = raster_point(kind, cell);
    if (kind == Kind::walls && !tiles.empty())
      tiles.push_back({(tiles.back().x + tile.x) / 2, (tiles.back().y + tile.y) / 2});
    tiles.push_back(tile);
  }
  return tiles;
}

std::vector<Point> corners_of_path(const Panel& panel) {
  const std::vector<Point>& path = panel.path;
  std::vector<Point> corners;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const bool is_end = i == 0 || i + 1 == path.size();
    if (is_end || path[i - 1] + path[i + 1] != path[i] + path[i]) corners.push_back(path[i]);
  }
  return corners;
}

}  // namespace mazemill
