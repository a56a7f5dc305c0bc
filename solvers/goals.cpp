// Every cell's distance to the nearest goal in linear time.
#include "solvers/goals.hpp"

namespace mazemill::solvers {

void Goals::mark(Size size) {
  marks_.reset(size);
  for (const Point goal : points_) marks_.set(goal);
  table_.clear();
  looked_at_ = 0;
}

// Two passes (Rosenfeld and Pfaltz 1966).
void Goals::fill_table(Metric metric) {
  const Size size = marks_.size();
  const std::ptrdiff_t stride = size.width + 2;
  table_.assign(stride * (size.height + 2), unreached / 2);
  for (const Point goal : points_) table_[position_of(goal)] = 0;
  for (const std::ptrdiff_t step : {1, -1}) {
    for (int row = 0; row < size.height; ++row) {
      Cost* at = &table_[position_of(step > 0 ? Point{0, row} : size.last() + Point{0, -row})];
      for (int column = 0; column < size.width; ++column, at += step) {
        const Cost* behind = at - step * stride;
        *at = std::min({*at, std::min(at[-step], *behind) + metric.straight,
                        std::min(behind[-1], behind[1]) + metric.straight + metric.corner});
      }
    }
  }
}

// First within each column. Along a row, each column then offers a parabola, and a stack keeps
// those that are lowest somewhere (Meijster, Roerdink and Hesselink 2000).
void Goals::fill_table(SquaredDistance /*metric*/) {
  const auto [width, height] = marks_.size();
  const std::ptrdiff_t stride = width + 2;
  table_.assign(stride * (height + 2), width + height);
  for (const Point goal : points_) table_[position_of(goal)] = 0;
  for (std::ptrdiff_t at = stride; at < std::ssize(table_); ++at)
    table_[at] = std::min(table_[at], table_[at - stride] + 1);
  for (std::ptrdiff_t at = std::ssize(table_) - stride - 1; at >= 0; --at)
    table_[at] = std::min(table_[at], table_[at + stride] + 1);

  struct Parabola {
    std::int64_t column;
    std::int64_t floor;
    std::int64_t lowest_from = 0;

    std::int64_t at(std::int64_t x) const { return (x - column) * (x - column) + floor; }
  };
  std::vector<Parabola> lowest;
  for (int y = 0; y < height; ++y, lowest.clear()) {
    Cost* row = &table_[position_of({0, y})];
    for (int x = 0; x < width; ++x) {
      Parabola next{x, static_cast<std::int64_t>(row[x] * row[x])};
      while (!lowest.empty() &&
             next.at(lowest.back().lowest_from) < lowest.back().at(lowest.back().lowest_from))
        lowest.pop_back();
      if (!lowest.empty())
        next.lowest_from =
            1 + (next.at(0) - lowest.back().at(0)) / (2 * (x - lowest.back().column));
      if (next.lowest_from < width) lowest.push_back(next);
    }
    for (int x = width - 1; x >= 0; --x) {
      if (x < lowest.back().lowest_from) lowest.pop_back();
      row[x] = lowest.back().at(x);
    }
  }
}

}  // namespace mazemill::solvers
