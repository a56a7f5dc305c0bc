// Measures lines and edges in passes over the pixels.
#include "formats/read/picture/frame.hpp"

#include <algorithm>
#include <optional>

namespace mazemill {
namespace {

// A smoothed line of one pixel may be two pixels of half the ink.
constexpr int least_line_ink = Ink::full / 3;

struct Box {
  Stretch x;
  Stretch y;
};

// `longest` has the longest run of ink in each row or column, from `first` on.
void include_long_lines(const std::vector<Stretch>& longest, int first, Stretch& across,
                        Stretch& along) {
  const int most = std::ranges::max(longest, {}, &Stretch::length).length();
  for (const Stretch run : longest) {
    if (run.length() > 0 && run.length() * 4 >= most) {
      across = around(across, {first, first + 1});
      along = around(along, run);
    }
    ++first;
  }
}

std::optional<Box> box_of_lines(const Shades& shades, const Ink& ink, Box within) {
  std::vector<Stretch> in_rows(within.y.length());
  std::vector<Stretch> in_columns(within.x.length());
  std::vector<int> tops(within.x.length(), within.y.first);
  for (int y = within.y.first; y < within.y.end; ++y) {
    const std::span<const Shade> row = shades.row(y);
    Stretch& in_row = in_rows[y - within.y.first];
    for (int x = within.x.first, left = x, column = 0; x < within.x.end; ++x, ++column) {
      if (ink.line[row[x]] < least_line_ink) {
        left = x + 1;
        tops[column] = y + 1;
        continue;
      }
      if (x - left >= in_row.length()) in_row = {left, x + 1};
      if (y - tops[column] >= in_columns[column].length())
        in_columns[column] = {tops[column], y + 1};
    }
  }
  Box box;
  include_long_lines(in_rows, within.y.first, box.y, box.x);
  include_long_lines(in_columns, within.x.first, box.x, box.y);
  return std::min(box.x.length(), box.y.length()) >= 5 ? std::optional(box) : std::nullopt;
}

// Sums over the other axis.
struct Sums {
  std::vector<std::uint32_t> ink;
  std::vector<std::uint32_t> rises;

  explicit Sums(Stretch stretch) : ink(stretch.length()), rises(stretch.length()) {}

  template <class Iterator>
  static int thickness(Iterator first, Iterator end) {
    std::uint32_t most = 0;
    Iterator at = first;
    for (; at != end && *at >= most * 0.7; ++at) most = std::max(most, *at);
    return static_cast<int>(at - first);
  }

  Profile profile(Stretch outer) const {
    Profile all{outer,
                {outer.first + thickness(ink.begin(), ink.end()),
                 outer.end - thickness(ink.rbegin(), ink.rend())},
                {rises.begin(), rises.end()},
                {0}};
    all.rises.push_back(0);
    for (std::size_t at = 1; at <= ink.size(); ++at)
      all.falls.push_back(all.rises[at] + ink[at - 1] - (at < ink.size() ? ink[at] : 0));
    return all;
  }
};

Frame frame_of(const Shades& shades, const Ink& ink, Box box) {
  Sums columns(box.x);
  Sums rows(box.y);
  const auto width = static_cast<std::size_t>(box.x.length());
  std::vector<int> above(width + 1);
  std::vector<int> here(width + 1);
  for (int y = 0; y < box.y.length(); ++y, here.swap(above)) {
    std::ranges::transform(shades.row(box.y.first + y).subspan(box.x.first, width),
                           here.begin() + 1, [&](Shade shade) { return ink.line[shade]; });
    std::uint32_t in_row = 0;
    std::uint32_t rises = 0;
    for (std::size_t x = 0; x < width; ++x) {
      columns.ink[x] += here[x + 1];
      columns.rises[x] += std::max(here[x + 1] - here[x], 0);
      in_row += here[x + 1];
      rises += std::max(here[x + 1] - above[x + 1], 0);
    }
    rows.ink[y] = in_row;
    rows.rises[y] = rises;
  }
  return {columns.profile(box.x), rows.profile(box.y)};
}

Stretch clear_of_edges(Stretch stretch) { return {stretch.first + 1, stretch.end - 1}; }

bool lies_within(Stretch inner, Stretch outer) {
  return inner.first > outer.first && inner.end < outer.end;
}

}  // namespace

int blank_edges(const Shades& shades) {
  return static_cast<int>(std::ranges::count_if(straight_moves, [&](Move side) {
    int excess = 0;  // a round maze may touch the edge
    for_each_on_edge(shades.size(), side,
                     [&](Point at) { excess += is_dark(shades.at(at)) ? 4 : -1; });
    return excess < 0;
  }));
}

std::vector<Frame> frames_of(const Shades& shades, const Ink& ink) {
  const std::optional<Box> outer =
      box_of_lines(shades, ink, {{0, shades.size().width}, {0, shades.size().height}});
  if (!outer) return {};
  const Frame frame = frame_of(shades, ink, *outer);
  const Box inside{clear_of_edges(frame.x.inner), clear_of_edges(frame.y.inner)};
  if (inside.x.length() <= 0 || inside.y.length() <= 0) return {frame};
  const std::optional<Box> inner = box_of_lines(shades, ink, inside);
  if (!inner || !lies_within(inner->x, inside.x) || !lies_within(inner->y, inside.y) ||
      inner->x.length() * 2 < inside.x.length() || inner->y.length() * 2 < inside.y.length())
    return {frame};
  return {frame, frame_of(shades, ink, *inner)};
}

}  // namespace mazemill
