// From a picture file's bytes to its shades, by a library for each format.
#pragma once

#include <string_view>

#include "formats/read/picture/shades.hpp"
#include "formats/read/reading.hpp"

namespace mazemill {

bool looks_like_png(std::string_view start);
bool looks_like_jpeg(std::string_view start);
bool looks_like_bmp(std::string_view start);
bool looks_like_gif(std::string_view start);
bool looks_like_pgm(std::string_view start);

/// As a viewer shows it. Of an animation, it is the first frame.
Shades decode_picture(std::string_view bytes, const Reading& reading,
                      const Recolour& recolour = {});
Shades decode_png(std::string_view bytes, const Reading& reading, const Recolour& recolour);

/// What a picture's header says.
struct Claim {
  std::uint64_t width = 0;
  std::uint64_t height = 0;
  std::uint64_t least_bytes = 0;  ///< that such a file has, at its format's best compression
  int decoding_bytes_per_pixel = 0;
};

/// Fails if the picture is past the limits, cannot be in the file, or does not fit in the memory.
Size checked_claim(Claim claim, std::size_t file_bytes, const Reading& reading);

}  // namespace mazemill
