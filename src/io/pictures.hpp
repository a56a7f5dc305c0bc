// From a picture file's bytes to its pixels, by a library for each format.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "mazemill/error.hpp"

namespace mazemill {

using Rgba = std::uint32_t;  ///< red in the lowest byte, then green, blue and alpha

bool looks_like_png(std::string_view start);
bool looks_like_jpeg(std::string_view start);
bool looks_like_bmp(std::string_view start);
bool looks_like_gif(std::string_view start);
bool looks_like_pgm(std::string_view start);

/// A picture's file, and where its pixels go.
struct Decoding {
  std::string_view bytes;
  std::string name;
  /// Is told the size, and the bytes a pixel that decoding will hold, before any are taken.
  std::function<void(Size, int)> begin;
  /// Is given a row from `first` to its end, at every `step`th pixel.
  std::function<void(Point first, int step, const Rgba*)> paint;

  [[noreturn]] void fail(const Diagnostic& cause) const;
  /// Fails if the size is past the limit, or if the file has fewer bytes than such a picture needs.
  Size begin_claimed(std::int64_t width, std::int64_t height, double least_bytes_per_pixel,
                     int held_bytes_per_pixel) const;
};

/// As a viewer shows it. Of an animation, it is the first frame.
void decode_picture(const Decoding& picture);
void decode_png(const Decoding& picture);
void decode_pgm(const Decoding& picture);

}  // namespace mazemill
