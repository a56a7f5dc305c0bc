// Finds the lightness of the paper and of the ink from how often each shade occurs.
#include "formats/read/picture/ink.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mazemill {
namespace {

constexpr int least_contrast = 48;

struct Levels {
  int ink;
  int paper;
};

// The part of the way from paper to ink over which a pixel turns into wall. What lies outside it is
// noise.
struct Ramp {
  double from;
  double to;
};

constexpr Ramp usual{0.2, 0.8};
constexpr Ramp bold{0.6, 0.9};  // for a grey floor or grid
constexpr Ramp faint{0.03, 0.1};

// Lightness is mirrored where walls are light.
std::optional<Levels> levels_of(const Shades& shades, bool is_light) {
  std::array<std::uint64_t, 256> counts{};
  for (int shade = 0; shade < 256; ++shade) {
    const int lightness = lightness_of(shade);
    if (!is_strong(shade)) counts[is_light ? 255 - lightness : lightness] += shades.count(shade);
  }
  const auto level_after = [&](std::uint64_t strays, int level, int step) {
    for (std::uint64_t seen = 0; level + step >= 0 && level + step < 256; level += step) {
      if ((seen += counts[level]) > strays) break;
    }
    return level;
  };
  const std::uint64_t strays = shades.size().cells() / 2000;
  const int darkest = level_after(strays, 0, 1);
  const int lightest = level_after(strays, 255, -1);
  if (darkest >= 128 && lightest - darkest < least_contrast) return std::nullopt;
  if (lightest - darkest < least_contrast) return Levels{darkest, 255};  // on a coloured floor
  const int middle = (darkest + lightest) / 2;
  std::uint64_t dark = 0;
  for (int level = 0; level <= middle; ++level) dark += counts[level];
  const auto* paper = std::max_element(&counts[middle + 1], counts.end());
  return Levels{level_after(dark / 5, 0, 1), static_cast<int>(paper - counts.data())};
}

std::uint8_t amount_of(int lightness, Levels levels, Ramp ramp) {
  const double share = static_cast<double>(levels.paper - lightness) / (levels.paper - levels.ink);
  const double amount = std::clamp((share - ramp.from) / (ramp.to - ramp.from), 0.0, 1.0);
  return static_cast<std::uint8_t>(std::lround(Ink::full * amount));
}

int usual_lightness(const Shades& shades, Family hue) {
  Shade commonest = 0;
  std::uint64_t most = 0;
  for (int shade = 0; shade < 256; ++shade) {
    if (family_of(shade) != hue || shades.count(shade) <= most) continue;
    commonest = shade;
    most = shades.count(shade);
  }
  return lightness_of(commonest);
}

bool has_deep_walls(const Shades& shades) {
  std::uint64_t dark = 0;
  for (int shade = 0; shade < 256; ++shade) dark += is_dark(shade) ? shades.count(shade) : 0;
  return shades.count(Family::deep) * 3 > dark;
}

Ink ink_between(const Shades& shades, Levels levels, Ramp ramp, bool is_light = false) {
  Ink ink{.is_light = is_light};
  const bool is_deep_paint = !is_light && !has_deep_walls(shades);
  std::array<int, strong_hues.size()> usual_of{};
  for (std::size_t hue = 0; hue < usual_of.size(); ++hue)
    usual_of[hue] = usual_lightness(shades, strong_hues[hue]);
  for (int shade = 0; shade < 256; ++shade) {
    const int lightness = lightness_of(shade);
    const Family family = family_of(shade);
    if (is_strong(shade)) {
      // A wall shows through a mark as a darker kind of its colour.
      const bool is_wall = !is_light && lightness * 2 < usual_of[static_cast<int>(family)];
      ink.wall[shade] = is_wall ? Ink::full : 0;
      ink.is_paint[shade] = !is_wall;
    } else if (family == Family::deep && is_deep_paint) {
      ink.is_paint[shade] = true;
    } else {
      ink.wall[shade] = amount_of(is_light ? 255 - lightness : lightness, levels, ramp);
    }
  }
  ink.line = ink.wall;
  return ink;
}

Ink ink_of_hue(const Shades& shades, Family hue, int paper) {
  Ink ink = ink_between(shades, {std::min(100, paper - least_contrast), paper}, usual);
  for (int shade = 0; shade < 256; ++shade) {
    if (family_of(shade) != hue && family_of(shade) != Family::deep) continue;
    ink.wall[shade] = ink.line[shade] = Ink::full;
    ink.is_paint[shade] = false;
  }
  return ink;
}

}  // namespace

std::vector<Ink> inks_of(const Shades& shades) {
  std::vector<Ink> inks;
  const auto add = [&](const Ink& ink) {
    const auto sees_the_same = [&](const Ink& earlier) {
      for (int shade = 0; shade < 256; ++shade) {
        if (shades.count(shade) > 0 && earlier.line[shade] != ink.line[shade]) return false;
      }
      return true;
    };
    if (std::ranges::none_of(inks, sees_the_same)) inks.push_back(ink);
  };
  const std::optional<Levels> dark = levels_of(shades, false);
  if (dark) {
    add(ink_between(shades, *dark, usual));
    add(ink_between(shades, *dark, bold));
    Ink with_grid = inks.front();
    with_grid.line = ink_between(shades, *dark, faint).line;
    add(with_grid);
  }
  const Family hue = std::ranges::max(strong_hues, {}, [&](Family of) { return shades.count(of); });
  if (shades.count(hue) > shades.size().cells() / 200)
    add(ink_of_hue(shades, hue, dark ? dark->paper : 255));
  if (const std::optional<Levels> light = levels_of(shades, true))
    add(ink_between(shades, *light, usual, true));
  return inks;
}

}  // namespace mazemill
