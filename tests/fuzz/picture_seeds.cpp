// Small drawings in each picture format, from which fuzzing reaches the lattice and the outline.
#include <fmt/format.h>
#include <stb/stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "tests/fuzz/parsers.hpp"

namespace mazemill {
namespace {

using SeedPixel = std::array<std::uint8_t, 3>;
using Painter = SeedPixel (*)(int x, int y);
constexpr int picture_side = 48;

SeedPixel grey_pixel(int level) {
  const auto byte = static_cast<std::uint8_t>(level);
  return {byte, byte, byte};
}

// A comb of 4 x 4 cells, 7 pixels apart, with both its ends marked.
SeedPixel thin_comb(int x, int y) {
  if (std::min(x, y) < 2 || std::max(x, y) > 30) return grey_pixel(255);
  if (x % 7 == 2 && (y > 8 || x == 2 || x == 30)) return grey_pixel(0);
  if (y == 2 || y == 30) return grey_pixel(0);
  if (y > 25 && y < 29 && x > 3 && x < 8) return {0, 255, 0};
  if (y > 25 && y < 29 && x > 24 && x < 29) return {255, 0, 0};
  return grey_pixel(255);
}

SeedPixel tile_comb(int x, int y) {
  const bool is_frame = std::min(x, y) < 3 || std::max(x, y) >= 42;
  return grey_pixel(is_frame || (x / 3 % 2 == 0 && y >= 6) ? 0 : 255);
}

// Two smoothed rings, each with a gap.
SeedPixel gapped_rings(int x, int y) {
  const double radius = std::hypot(x - 24, y - 24);
  const double off = std::min(std::abs(radius - 21.5) + (y < 24 && std::abs(x - 24) < 3 ? 9 : 0),
                              std::abs(radius - 12) + (y > 24 && std::abs(x - 24) < 3 ? 9 : 0));
  return grey_pixel(static_cast<int>(std::clamp(off - 1, 0.0, 1.0) * 255));
}

std::string drawn_as(std::string_view format, Painter paint) {
  std::string bytes = format == "pgm" ? fmt::format("P5 {0} {0} 255\n", picture_side) : "";
  std::vector<SeedPixel> pixels(static_cast<std::size_t>(picture_side) * picture_side);
  for (int i = 0; i < picture_side * picture_side; ++i) {
    pixels[i] = paint(i % picture_side, i / picture_side);
    if (format == "pgm") bytes += static_cast<char>(std::ranges::max(pixels[i]));
  }
  const auto append = [](void* to, void* more, int count) {
    static_cast<std::string*>(to)->append(static_cast<char*>(more), count);
  };
  if (format == "bmp")
    stbi_write_bmp_to_func(append, &bytes, picture_side, picture_side, 3, pixels.data());
  if (format == "jpeg")
    stbi_write_jpg_to_func(append, &bytes, picture_side, picture_side, 3, pixels.data(), 95);
  return bytes;
}

}  // namespace

std::vector<std::string> picture_seeds(std::string_view format) {
  using namespace std::string_literals;
  if (format == "gif")
    return {
        "GIF87a\5\0\3\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\5\0\3\0\0"
        "\x08\x0d\x00\x03\x00\x08\x40\x50\x20\x80\x81\x05\x07\x06\x04\x00;"s};
  return {drawn_as(format, thin_comb), drawn_as(format, tile_comb), drawn_as(format, gapped_rings)};
}

}  // namespace mazemill
