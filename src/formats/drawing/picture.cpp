// Paints pixels, and encodes them with libpng.
#include "formats/drawing/picture.hpp"

#include <png.h>

#include <algorithm>

#include "mazemill/error.hpp"

namespace mazemill {

void Picture::fill(Point first, Point end, Colour colour) {
  for (int y = first.y; y < end.y; ++y) {
    std::fill_n(&pixels[static_cast<std::size_t>(y) * size.width + first.x], end.x - first.x,
                colour);
  }
}

std::string Picture::as_png() const {
  static_assert(sizeof(Colour) == 3);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = size.width;
  image.height = size.height;
  image.format = PNG_FORMAT_RGB;
  image.flags = PNG_IMAGE_FLAG_FAST;  // filters do little for flat colours
  // A buffer that proves too small is told the size that it needs.
  std::string bytes(pixels.size() / 2 + 1024, '\0');
  for (png_alloc_size_t needed = bytes.size();; bytes.resize(needed)) {
    if (png_image_write_to_memory(&image, bytes.data(), &needed, 0, pixels.data(), 0, nullptr) !=
        0) {
      bytes.resize(needed);
      return bytes;
    }
    if (needed <= bytes.size()) throw Error(std::string("cannot make a PNG: ") + image.message);
  }
}

}  // namespace mazemill
