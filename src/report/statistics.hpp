// Running statistics in bounded memory.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace mazemill {

/// Mean and variance, by Welford's updates.
class Moments {
 public:
  void add(double value) {
    const double from_old = value - mean_;
    mean_ += from_old / static_cast<double>(++count_);
    squares_ += from_old * (value - mean_);
  }
  void merge(const Moments& other);

  std::uint64_t count() const { return count_; }
  double mean() const { return mean_; }
  double variance() const { return count_ > 1 ? squares_ / static_cast<double>(count_ - 1) : 0; }

 private:
  std::uint64_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

/// Quantiles from a histogram with 64 bins to each doubling: exact below 128, else within 0.8%.
class Distribution {
 public:
  void add(std::uint64_t value);
  void merge(const Distribution& other);

  std::uint64_t count() const { return count_; }
  double mean() const { return sum_ / static_cast<double>(count_); }
  double variance() const {
    return std::max(squares_ / static_cast<double>(count_) - mean() * mean(), 0.0);
  }
  std::uint64_t max() const { return max_; }
  /// Interpolates between ranks, as NumPy and spreadsheets do.
  double quantile(double share) const;
  double median() const { return quantile(0.5); }

 private:
  void cover(std::size_t first_bin, std::size_t end_bin);
  double value_at(std::uint64_t rank) const;

  std::vector<std::uint64_t> bins_;  // only those from the least value to the greatest
  std::size_t first_bin_ = 0;
  std::uint64_t count_ = 0;
  std::uint64_t min_ = ~std::uint64_t{0};
  std::uint64_t max_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

struct Interval {
  double low;
  double high;
};

/// A geometric mean of ratios, with its 95% interval where there is the data for one.
struct Ratio {
  double value = 1;
  std::optional<Interval> interval = {};

  static Ratio from_logs(double mean, std::optional<double> margin);
};

/// Half the width of a 95% interval, by Student's t.
double margin_of(double standard_error, double degrees_of_freedom);

/// Wilson's 95% interval for a share.
Interval interval_of_share(std::uint64_t count, std::uint64_t all);

/// The ratio of two runs, from the mean log time of each of their passes. The passes of a run share
/// the machine's drift, so their mean is taken to be no surer than any one of them.
Ratio ratio_of_runs(const Moments& passes_above, const Moments& passes_below);

struct Sample {
  double x;
  double y;
};
/// The k for which y = c x^k fits best on log axes. Needs two different x.
std::optional<double> growth_exponent(std::span<const Sample> samples);

}  // namespace mazemill
