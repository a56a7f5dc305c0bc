// Scans for pitches at which edges are in step, and fits each by least squares.
#include "formats/read/picture/frame.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <optional>
#include <set>

namespace mazemill {
namespace {

constexpr int longest_side = 32768;  // the scan takes the square of it
constexpr std::size_t most_periods = 8;
constexpr double turn = 2 * std::numbers::pi;

constexpr double faintest_edge = 0.04;  // of the strongest; less is noise
constexpr double no_difference = 1e-6;
// A wall and a corridor of one pixel each may measure a little under 2.
constexpr double finest_pitch = 1.9;
// The share of the edges that must lie on a period's lines. Any edge is near some line of a fine
// lattice, so there nearly all must, and be very near.
constexpr double least_weight = 0.8;
constexpr double least_weight_if_fine = 0.95;
constexpr double fine_pitch = 5.5;
constexpr double most_usual_miss = 0.125;  // of the pitch
constexpr double widest_lone_edge = 3;     // in pixels, once it is smoothed

struct Edge {
  double at;
  double weight;
};

using Edges = std::vector<Edge>;

// The frame's own edges are left out, since it may be thicker than the walls.
Edges edges_of(const std::vector<double>& amounts, const Profile& profile) {
  Edges edges;
  for (int at = profile.inner.first + 2; at < profile.inner.end - 1; ++at)
    edges.push_back({static_cast<double>(at), amounts[at - profile.outer.first]});
  if (edges.empty()) return edges;
  const double most = std::ranges::max(edges, {}, &Edge::weight).weight;
  std::erase_if(edges, [&](Edge edge) { return edge.weight <= faintest_edge * most; });
  double sum = 0;
  for (const Edge edge : edges) sum += edge.weight;
  for (Edge& edge : edges) edge.weight /= sum;
  return edges;
}

// Each edge is an arrow that turns once in a pitch. Edges that are in step add up to length 1.
class Arrows {
 public:
  Arrows(const Edges& edges, double frequency, double step)
      : bundles_((edges.size() + lanes - 1) / lanes) {
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const std::complex<float> arrow(std::polar(edges[i].weight, turn * edges[i].at * frequency));
      const std::complex<float> turned(std::polar(1.0, turn * edges[i].at * step));
      Bundle& bundle = bundles_[i / lanes];
      bundle.x[i % lanes] = arrow.real();
      bundle.y[i % lanes] = arrow.imag();
      bundle.cosine[i % lanes] = turned.real();
      bundle.sine[i % lanes] = turned.imag();
    }
  }

  // Moves on to the next frequency.
  std::complex<double> take_sum() {
    Lanes sum_x{};
    Lanes sum_y{};
    for (auto& [x, y, cosine, sine] : bundles_) {
      sum_x += x;
      sum_y += y;
      const Lanes next_x = x * cosine - y * sine;
      y = x * sine + y * cosine;
      x = next_x;
    }
    return {sum_x[0] + sum_x[1] + sum_x[2] + sum_x[3], sum_y[0] + sum_y[1] + sum_y[2] + sum_y[3]};
  }

 private:
  static constexpr std::size_t lanes = 4;
  using Lanes [[gnu::vector_size(lanes * sizeof(float))]] = float;
  struct Bundle {
    Lanes x;
    Lanes y;
    Lanes cosine;
    Lanes sine;
  };

  std::vector<Bundle> bundles_;
};

// Edges that lie near the lines `origin + pitch * index`.
struct Fit {
  double weight = 0;
  double mean_index = 0;
  double mean_at = 0;
  double spread = 0;  // of the indexes
  double covariance = 0;
  double squared_misses = 0;
  std::set<double> indexes;

  Fit(const Edges& edges, double origin, double pitch) {
    const double slack = std::min(1.1 + pitch / 25, pitch * 0.4);
    for (const Edge edge : edges) {
      const double index = std::round((edge.at - origin) / pitch);
      const double miss = edge.at - origin - index * pitch;
      if (std::abs(miss) > slack) continue;
      squared_misses += edge.weight * miss * miss;
      weight += edge.weight;
      const double index_off = index - mean_index;
      mean_index += index_off * edge.weight / weight;
      mean_at += (edge.at - mean_at) * edge.weight / weight;
      spread += edge.weight * index_off * (index - mean_index);
      covariance += edge.weight * index_off * (edge.at - mean_at);
      indexes.insert(index);
    }
  }

  double origin(double pitch) const { return mean_at - mean_index * pitch; }
};

std::optional<Period> fitted(const Edges& rises, const Edges& falls, double pitch, int length) {
  const auto phase_of = [&](const Edges& edges) {
    return std::arg(Arrows(edges, 1 / pitch, 0).take_sum()) / turn * pitch;
  };
  double rise = phase_of(rises);
  double fall = phase_of(falls);
  for (int round = 0; round < 3; ++round) {
    const Fit up(rises, rise, pitch);
    const Fit down(falls, fall, pitch);
    if (up.spread + down.spread < no_difference) return std::nullopt;
    pitch = (up.covariance + down.covariance) / (up.spread + down.spread);
    if (pitch < finest_pitch) return std::nullopt;
    rise = up.origin(pitch);
    fall = down.origin(pitch);
  }
  Fit up(rises, rise, pitch);
  const Fit down(falls, fall, pitch);
  const double usual_miss = std::sqrt((up.squared_misses + down.squared_misses) / 2);
  if (std::min(up.weight, down.weight) <
          (pitch < fine_pitch ? least_weight_if_fine : least_weight) ||
      usual_miss > most_usual_miss * pitch)
    return std::nullopt;
  const double pitches = std::floor((fall - rise) / pitch);
  for (const double index : down.indexes) up.indexes.insert(index + pitches);
  const double lines = std::max(std::round(length / pitch) - 1, 1.0);
  return Period{rise, pitch, fall - rise - pitches * pitch,
                static_cast<double>(up.indexes.size()) / lines};
}

// With one wall between the frame's two lines there is nothing to repeat, but it may halve them.
std::optional<Period> halving(const Edges& rises, const Edges& falls, Stretch inner) {
  const auto mean_of = [](const Edges& edges) {
    double mean = 0;
    for (const auto [at, weight] : edges) mean += at * weight;
    return mean;
  };
  const double rise = mean_of(rises);
  const double wall = mean_of(falls) - rise;
  const double pitch = (inner.length() + wall) / 2;
  if (wall <= 0 || pitch <= wall || Fit(rises, rise, pitch).weight < least_weight)
    return std::nullopt;
  return Period{rise, pitch, wall, 0};
}

}  // namespace

std::vector<Period> periods_of(const Profile& profile) {
  const int length = profile.inner.length();
  if (length > longest_side) return {};
  const Edges rises = edges_of(profile.rises, profile);
  const Edges falls = edges_of(profile.falls, profile);
  if (rises.empty() || falls.empty()) return {};
  std::vector<Period> periods;
  if (rises.back().at - rises.front().at <= widest_lone_edge) {
    if (const std::optional<Period> half = halving(rises, falls, profile.inner))
      periods.push_back(*half);
  }
  const double step = 1.0 / (6 * length);
  Arrows up(rises, 6 * step, step);
  Arrows down(falls, 6 * step, step);
  std::array<double, 3> strengths{};  // at the last three frequencies
  for (int steps = 6; steps <= 3 * length + 2 && periods.size() < most_periods; ++steps) {
    strengths = {strengths[1], strengths[2], std::abs(up.take_sum()) + std::abs(down.take_sum())};
    if (strengths[1] < 1 || strengths[1] < strengths[0] || strengths[1] <= strengths[2]) continue;
    const std::optional<Period> period = fitted(rises, falls, 1 / (step * (steps - 1)), length);
    if (period &&
        (periods.empty() || std::abs(periods.back().pitch - period->pitch) > no_difference))
      periods.push_back(*period);
  }
  return periods;
}

}  // namespace mazemill
