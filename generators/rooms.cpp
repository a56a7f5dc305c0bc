// Rooms and corridors by binary space partition: a plot is cut in two until it is small, each small
// plot gets a room, and across every cut a corridor joins the two rooms nearest a random spot on
// it.
#include <algorithm>

#include "generators/floor_plan.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Rooms final : public FloorPlan {
 public:
  explicit Rooms(int plot) : plot_(plot) {}

  void generate(Maze& maze, Rng& rng) override {
    floor_.reset(maze.size());
    plots_.assign(1, {{0, 0}, maze.size().last()});
    for (std::size_t plot = 0; plot < plots_.size(); ++plot) cut_or_furnish(plot, rng);
    for (const Plot& plot : plots_) {
      if (plot.halves == 0) continue;
      const Point near = plots_[plot.halves].last;
      const Point far = plots_[plot.halves + 1].first;
      const Point spot = random_point({std::min(near.x, far.x), std::min(near.y, far.y)},
                                      {std::max(near.x, far.x), std::max(near.y, far.y)}, rng);
      const Point from = room_nearest(plot.halves, spot);
      const Point to = room_nearest(plot.halves + 1, spot);
      const Point bend = rng.coin() ? Point{from.x, to.y} : Point{to.x, from.y};
      dig(from, bend);
      dig(bend, to);
    }
    maze.assign_tiles(floor_);
  }

 private:
  struct Plot {
    Point first;
    Point last;
    std::size_t halves = 0;  // where its two halves are in the list, if it was cut
    Point door = {};         // otherwise, a tile of its room
  };

  static Point random_point(Point first, Point last, Rng& rng) {
    const int x = rng.between(first.x, last.x);
    return {x, rng.between(first.y, last.y)};
  }

  // At least half of the span, and clear of its ends where it is long enough to spare them.
  static std::pair<int, int> room_span(int first, int last, Rng& rng) {
    const int margin = last - first >= 2 ? 1 : 0;
    const int most = last - first + 1 - 2 * margin;
    const int length = rng.between(most / 2 + 1, most);
    const int start = first + margin + rng.between(0, most - length);
    return {start, start + length - 1};
  }

  void cut_or_furnish(std::size_t position, Rng& rng) {
    const Plot plot = plots_[position];
    const auto axis =
        plot.last.x - plot.first.x >= plot.last.y - plot.first.y ? &Point::x : &Point::y;
    const int length = plot.last.*axis - plot.first.*axis + 1;
    if (length > plot_) {
      Plot near = plot;
      Plot far = plot;
      far.first.*axis += rng.between(length * 2 / 5, length - length * 2 / 5);
      near.last.*axis = far.first.*axis - 1;
      plots_[position].halves = plots_.size();
      plots_.insert(plots_.end(), {near, far});
      return;
    }
    const auto [left, right] = room_span(plot.first.x, plot.last.x, rng);
    const auto [top, bottom] = room_span(plot.first.y, plot.last.y, rng);
    dig({left, top}, {right, bottom});
    plots_[position].door = random_point({left, top}, {right, bottom}, rng);
  }

  Point room_nearest(std::size_t plot, Point spot) const {
    while (const std::size_t halves = plots_[plot].halves) {
      const Point near = plots_[halves].last;
      const bool cut_across_x = near.x != plots_[plot].last.x;
      plot = (cut_across_x ? spot.x <= near.x : spot.y <= near.y) ? halves : halves + 1;
    }
    return plots_[plot].door;
  }

  // Opens the rectangle with these opposite corners.
  void dig(Point a, Point b) {
    for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
      for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) floor_.set({x, y});
    }
  }

  int plot_;
  BitGrid floor_;
  std::vector<Plot> plots_;
};

}  // namespace

GeneratorInfo rooms() {
  return {.name = "rooms",
          .summary = "rectangular rooms joined by corridors, all connected",
          .kind = Kind::tiles,
          .scratch_bytes_per_cell = 4,
          .parameters = {Parameter::integer("plot", 14, 5, 10000,
                                            "longest side of the plot that holds a room")},
          .make = [](const Arguments& arguments) {
            return std::make_unique<Rooms>(arguments.integer("plot"));
          }};
}

}  // namespace mazemill::generators
