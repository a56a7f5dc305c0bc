// Measures lines and edges in passes over the pixels.
#include "formats/read/picture/frame.hpp"

#include <algorithm>
#include <optional>

#include "core/fraction.hpp"
#include "formats/read/judge/frame.hpp"

namespace mazemill {
namespace {

// A smoothed line of one pixel may be two pixels of half the ink.
constexpr int least_line_ink = Ink::full / 3;

// A run that is so much shorter than the longest is a letter or an inner wall, and no frame.
constexpr Fraction shortest_line_of_frame{1, 4};
constexpr int least_side_of_frame = 5;  // in pixels, for two cells and their three walls
// Where a line's ink has fallen to this share of its peak, the line has ended.
constexpr double edge_of_line = 0.7;
// A smaller box with corners is a button or an icon.
constexpr double least_share_of_cornered_box = 0.125;

struct PixelBox {
  Stretch x;
  Stretch y;

  double area() const { return static_cast<double>(x.length()) * y.length(); }
};

// The longest run of ink in each row, or in each column, from `first` on.
struct Runs {
  int first;
  std::vector<Stretch> longest;

  void drop_short() {
    const int most = std::ranges::max(longest, {}, &Stretch::length).length();
    std::ranges::replace_if(
        longest, [&](Stretch run) { return Fraction(run.length(), most) < shortest_line_of_frame; },
        Stretch());
  }

  // Within the blur of a smoothed corner.
  bool has_run_near(int line, int place) const {
    constexpr int blur = 2;
    const int end = std::min(line - first + blur + 1, static_cast<int>(longest.size()));
    for (int i = std::max(line - first - blur, 0); i < end; ++i) {
      if (longest[i].length() > 0 && longest[i].first - blur <= place &&
          place < longest[i].end + blur)
        return true;
    }
    return false;
  }

  void include(const Runs* must_end_on, Stretch& across, Stretch& along) const {
    for (int line = first; const Stretch run : longest) {
      if (run.length() > 0 &&
          (must_end_on == nullptr || must_end_on->has_run_near(run.first, line) ||
           must_end_on->has_run_near(run.end - 1, line))) {
        across = around(across, {line, line + 1});
        along = around(along, run);
      }
      ++line;
    }
  }
};

struct LongLines {
  Runs rows;
  Runs columns;

  // A rule or a toolbar beside the maze is a long line too, but makes no corner with another.
  std::optional<PixelBox> box(bool with_corners_only = false) const {
    PixelBox box;
    rows.include(with_corners_only ? &columns : nullptr, box.y, box.x);
    columns.include(with_corners_only ? &rows : nullptr, box.x, box.y);
    return std::min(box.x.length(), box.y.length()) >= least_side_of_frame ? std::optional(box)
                                                                           : std::nullopt;
  }
};

LongLines long_lines_of(const Shades& shades, const Ink& ink, PixelBox within) {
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
  LongLines lines{{within.y.first, std::move(in_rows)}, {within.x.first, std::move(in_columns)}};
  lines.rows.drop_short();
  lines.columns.drop_short();
  return lines;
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
    for (; at != end && *at >= most * edge_of_line; ++at) most = std::max(most, *at);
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

Frame frame_of(const Shades& shades, const Ink& ink, PixelBox box) {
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

std::optional<PixelBox> box_clear_inside(const Frame& frame, const Shades& shades, const Ink& ink) {
  const PixelBox inside{clear_of_edges(frame.x.inner), clear_of_edges(frame.y.inner)};
  if (inside.x.length() <= 0 || inside.y.length() <= 0) return std::nullopt;
  const std::optional<PixelBox> inner = long_lines_of(shades, ink, inside).box();
  if (!inner || !lies_within(inner->x, inside.x) || !lies_within(inner->y, inside.y) ||
      inner->x.length() * 2 < inside.x.length() || inner->y.length() * 2 < inside.y.length())
    return std::nullopt;
  return inner;
}

// So that nothing of a maze is left out, no line may lead from the box to the outside.
bool stands_clear(PixelBox box, const Shades& shades, const Ink& ink) {
  constexpr int clearance = 3;
  const Point corner{box.x.first - clearance, box.y.first - clearance};
  const Size ring{box.x.length() + 2 * clearance, box.y.length() + 2 * clearance};
  return count_in_border(ring, [&](Point at) {
           return shades.size().contains(corner + at) &&
                  ink.line[shades.at(corner + at)] >= least_line_ink;
         }) == 0;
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
  const LongLines lines =
      long_lines_of(shades, ink, {{0, shades.size().width}, {0, shades.size().height}});
  const std::optional<PixelBox> outer = lines.box();
  if (!outer) return {};
  std::vector<Frame> frames{frame_of(shades, ink, *outer)};
  if (const std::optional<PixelBox> inner = box_clear_inside(frames.front(), shades, ink);
      inner && stands_clear(*inner, shades, ink))
    frames.push_back(frame_of(shades, ink, *inner));
  if (const std::optional<PixelBox> cornered = lines.box(true);
      cornered && cornered->area() < outer->area() &&
      cornered->area() > least_share_of_cornered_box * outer->area() &&
      stands_clear(*cornered, shades, ink))
    frames.push_back(frame_of(shades, ink, *cornered));
  return frames;
}

}  // namespace mazemill
