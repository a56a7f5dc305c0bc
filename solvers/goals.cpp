// Every cell's distance to the nearest goal in two sweeps (Rosenfeld and Pfaltz 1966).
#include "solvers/goals.hpp"

namespace mazemill::solvers {

void Goals::mark(Size size) {
  marks_.reset(size);
  for (const Point goal : points_) marks_.set(goal);
  table_.clear();
  looked_at_ = 0;
}

// The table is made once doing without it has cost as much, so a short search never pays for it.
bool Goals::has_table(Metric metric) {
  looked_at_ += points_.size();
  if (table_.empty() && looked_at_ > 2 * marks_.size().cells()) fill_table(metric);
  return !table_.empty();
}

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

}  // namespace mazemill::solvers
