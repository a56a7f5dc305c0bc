// Finds the lightness of the paper and of the ink from how often each shade occurs.
#include "formats/read/picture/ink.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "core/fraction.hpp"

namespace mazemill {
namespace {

constexpr int least_contrast = 48;

// So few pixels are specks, or the overshoot of a sharpened edge.
constexpr Fraction stray_pixels{1, 2000};
// Most dark pixels of a thin line are its smoothed rims, so the ink is what the darkest have.
constexpr Fraction core_of_ink{1, 5};
constexpr int lightest_wall_below_mark = 79;
// A tint this close to the ink is only noise in a wall.
constexpr int tint_within_ink = 40;
// A colour as common as this, beside the dark pixels, is the walls' own.
constexpr Fraction most_stains{1, 3};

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

std::optional<Levels> levels_of(const Shades& shades) {
  std::array<std::uint64_t, 256> counts{};
  for (int shade = 0; shade < 256; ++shade) {
    if (!is_strong(shade)) counts[lightness_of(shade)] += shades.count(shade);
  }
  const auto level_after = [&](std::uint64_t strays, int level, int step) {
    for (std::uint64_t seen = 0; level + step >= 0 && level + step < 256; level += step) {
      seen += counts[level];
      if (seen > strays) break;
    }
    return level;
  };
  const std::uint64_t strays = stray_pixels.of(shades.size().cells());
  const int darkest = level_after(strays, 0, 1);
  const int lightest = level_after(strays, 255, -1);
  if (darkest >= middle_lightness && lightest - darkest < least_contrast) return std::nullopt;
  if (lightest - darkest < least_contrast) return Levels{darkest, 255};  // on a coloured floor
  const int middle = (darkest + lightest) / 2;
  std::uint64_t dark = 0;
  for (int level = 0; level <= middle; ++level) dark += counts[level];
  const auto* paper = std::max_element(&counts[middle + 1], counts.end());
  return Levels{level_after(core_of_ink.of(dark), 0, 1), static_cast<int>(paper - counts.data())};
}

std::uint8_t amount_of(int lightness, Levels levels, Ramp ramp) {
  const double share = static_cast<double>(levels.paper - lightness) / (levels.paper - levels.ink);
  const double amount = std::clamp((share - ramp.from) / (ramp.to - ramp.from), 0.0, 1.0);
  return static_cast<std::uint8_t>(std::lround(Ink::full * amount));
}

// A wall shows through a mark as a much darker kind of its colour.
bool is_wall_below_mark(const Shades& shades, Shade shade) {
  const auto is_far_lighter = [&](Shade other) {
    return is_strong(other, hue_of(shade)) && lightness_of(other) > 2 * lightness_of(shade);
  };
  return lightness_of(shade) <= lightest_wall_below_mark &&
         shades.count(shades_that(is_far_lighter)) * 2 > shades.count(hue_of(shade));
}

ShadeSet stains_of(const Shades& shades, int ink_level) {
  const std::uint64_t dark = shades.count(shades_that(is_dark));
  ShadeSet stains{};
  for (const Hue hue : hues) {
    const ShadeSet of_hue = shades_that([&](Shade shade) {
      const int darkest = strength_of(shade) == Strength::dull ? 0 : ink_level + tint_within_ink;
      return is_washed_out(shade) && hue_of(shade) == hue && lightness_of(shade) > darkest &&
             lightness_of(shade) < pale_lightness;
    });
    if (Fraction(shades.count(of_hue), dark) < most_stains)
      std::ranges::transform(stains, of_hue, stains.begin(), std::logical_or());
  }
  return stains;
}

Ink ink_between(const Shades& shades, Levels levels, Ramp ramp) {
  Ink ink{.is_stain = stains_of(shades, levels.ink)};
  for (int shade = 0; shade < 256; ++shade) {
    const int lightness = lightness_of(shade);
    if (is_strong(shade)) {
      ink.is_paint[shade] = !is_wall_below_mark(shades, shade);
      ink.wall[shade] = ink.is_paint[shade] ? 0 : Ink::full;
    } else if (strength_of(shade) == Strength::dull && ink.is_stain[shade]) {
      ink.is_paint[shade] = true;
    } else {
      ink.wall[shade] = amount_of(lightness, levels, ramp);
    }
  }
  ink.line = ink.wall;
  return ink;
}

Ink ink_of_hue(const Shades& shades, Hue hue, int paper) {
  Ink ink = ink_between(shades, {std::min(100, paper - least_contrast), paper}, usual);
  for (int shade = 0; shade < 256; ++shade) {
    if (strength_of(shade) == Strength::grey || hue_of(shade) != hue) continue;
    if (is_strong(shade) || is_dark(shade)) ink.wall[shade] = ink.line[shade] = Ink::full;
    ink.is_paint[shade] = ink.is_stain[shade] = false;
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
  const std::optional<Levels> dark = levels_of(shades);
  if (dark) {
    add(ink_between(shades, *dark, usual));
    add(ink_between(shades, *dark, bold));
    Ink with_grid = inks.front();
    with_grid.line = ink_between(shades, *dark, faint).line;
    add(with_grid);
  }
  const Hue hue = std::ranges::max(hues, {}, [&](Hue of) { return shades.count(of); });
  const std::uint64_t dark_pixels = shades.count(shades_that(is_dark));
  if (shades.count(hue) > dark_pixels) add(ink_of_hue(shades, hue, dark ? dark->paper : 255));
  return inks;
}

}  // namespace mazemill
