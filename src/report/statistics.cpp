// Histograms, intervals and fits.
#include "report/statistics.hpp"

#include <algorithm>
#include <bit>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <utility>

namespace mazemill {

// Chan, Golub and LeVeque's update.
void Moments::merge(const Moments& other) {
  if (other.count_ == 0) return;
  const double apart = other.mean_ - mean_;
  const double share =
      static_cast<double>(other.count_) / static_cast<double>(count_ + other.count_);
  mean_ += apart * share;
  squares_ += other.squares_ + apart * apart * share * static_cast<double>(count_);
  count_ += other.count_;
}

void Distribution::cover(std::size_t first_bin, std::size_t end_bin) {
  if (bins_.empty()) first_bin_ = first_bin;
  if (first_bin < first_bin_)
    bins_.insert(bins_.begin(), std::exchange(first_bin_, first_bin) - first_bin, 0);
  if (end_bin - first_bin_ > bins_.size()) bins_.resize(end_bin - first_bin_);
}

void Distribution::add(std::uint64_t value) {
  const int dropped_bits = std::max(static_cast<int>(std::bit_width(value)) - 7, 0);
  const std::size_t bin = std::size_t{64} * dropped_bits + (value >> dropped_bits);
  if (bin - first_bin_ >= bins_.size()) [[unlikely]] {
    cover(bin, bin + 1);
  }
  ++bins_[bin - first_bin_];
  ++count_;
  min_ = std::min(min_, value);
  max_ = std::max(max_, value);
  const auto number = static_cast<double>(value);
  sum_ += number;
  squares_ += number * number;
}

void Distribution::merge(const Distribution& other) {
  if (other.count_ == 0) return;
  cover(other.first_bin_, other.first_bin_ + other.bins_.size());
  std::uint64_t* bin = &bins_[other.first_bin_ - first_bin_];
  for (const std::uint64_t count : other.bins_) *bin++ += count;
  count_ += other.count_;
  min_ = std::min(min_, other.min_);
  max_ = std::max(max_, other.max_);
  sum_ += other.sum_;
  squares_ += other.squares_;
}

double Distribution::value_at(std::uint64_t rank) const {
  if (rank == 0) return static_cast<double>(min_);
  if (rank + 1 >= count_) return static_cast<double>(max_);
  std::size_t bin = 0;
  for (std::uint64_t seen = bins_[0]; seen <= rank;) seen += bins_[++bin];
  bin += first_bin_;
  const std::size_t dropped_bits = std::max<std::size_t>(bin / 64, 1) - 1;
  const std::uint64_t first = (bin - 64 * dropped_bits) << dropped_bits;
  const std::uint64_t middle = first + (std::uint64_t{1} << dropped_bits) / 2;
  return static_cast<double>(std::clamp(middle, min_, max_));
}

double Distribution::quantile(double share) const {
  const double position = share * static_cast<double>(count_ - 1);
  const auto rank = static_cast<std::uint64_t>(position);
  return std::lerp(value_at(rank), value_at(rank + 1), position - static_cast<double>(rank));
}

Ratio Ratio::from_logs(double mean, std::optional<double> margin) {
  if (!margin) return {std::exp(mean)};
  return {std::exp(mean), Interval{std::exp(mean - *margin), std::exp(mean + *margin)}};
}

double margin_of(double standard_error, double degrees_of_freedom) {
  // Long double differs between processors, and under Valgrind Boost's start-up overflows it.
  namespace math = boost::math;
  using InDoubles = math::policies::policy<math::policies::promote_double<false>>;
  const math::students_t_distribution<double, InDoubles> students_t(degrees_of_freedom);
  return standard_error * quantile(students_t, 0.975);
}

Interval interval_of_share(std::uint64_t count, std::uint64_t all) {
  constexpr double z = 1.96;
  const auto [k, n] = std::pair(static_cast<double>(count), static_cast<double>(all));
  const double middle = (k + z * z / 2) / (n + z * z);
  const double margin = z / (n + z * z) * std::sqrt(k * (n - k) / std::max(n, 1.0) + z * z / 4);
  return {std::max(middle - margin, 0.0), std::min(middle + margin, 1.0)};
}

Ratio ratio_of_runs(const Moments& passes_above, const Moments& passes_below) {
  const double difference = passes_above.mean() - passes_below.mean();
  if (passes_above.count() < 2 || passes_below.count() < 2) return Ratio::from_logs(difference, {});
  double variance = 0;
  double spread = 0;
  for (const Moments* run : {&passes_above, &passes_below}) {
    variance += run->variance();
    spread += std::pow(run->variance(), 2) / static_cast<double>(run->count() - 1);
  }
  // Welch and Satterthwaite's degrees of freedom.
  const double freedom = spread > 0 ? variance * variance / spread : 1;
  constexpr double least_margin = 0.05;  // steady passes cannot show what differs between processes
  return Ratio::from_logs(difference,
                          std::max(margin_of(std::sqrt(variance), freedom), least_margin));
}

std::optional<double> growth_exponent(std::span<const Sample> samples) {
  Moments log_x;
  for (const Sample& sample : samples) log_x.add(std::log(sample.x));
  if (log_x.variance() == 0) return std::nullopt;
  double covariance = 0;
  for (const auto [x, y] : samples) covariance += (std::log(x) - log_x.mean()) * std::log(y);
  return covariance / static_cast<double>(samples.size() - 1) / log_x.variance();
}

}  // namespace mazemill
