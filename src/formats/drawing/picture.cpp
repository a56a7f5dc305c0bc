// Paints pixels, and encodes them with libpng.
#include "formats/drawing/picture.hpp"

#include <png.h>

#include <algorithm>
#include <csetjmp>

#include "mazemill/error.hpp"

namespace mazemill {
namespace {

// Nothing here may need destroying: an error jumps straight back to the top.
bool write_png(const Picture& picture, png_structp png, png_infop info, std::string& bytes) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  const auto append = [](png_structp self, png_bytep more, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(self))->append(reinterpret_cast<char*>(more), count);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_IHDR(png, info, picture.size.width, picture.size.height, 8, PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  png_write_info(png, info);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_NO_FILTERS);  // they do little for flat colours
  png_set_compression_level(png, 3);
  for (std::size_t first = 0; first < picture.pixels.size(); first += picture.size.width)
    png_write_row(png, &picture.pixels[first].red);
  png_write_end(png, info);
  return true;
}

}  // namespace

void Picture::fill(Point first, Point end, Colour colour) {
  for (int y = first.y; y < end.y; ++y) {
    std::fill_n(&pixels[static_cast<std::size_t>(y) * size.width + first.x], end.x - first.x,
                colour);
  }
}

// libpng's one-call writer stops at a million pixels a side.
std::string Picture::as_png() const {
  static_assert(sizeof(Colour) == 3);
  std::string bytes;
  png_structp png = png_create_write_struct(
      PNG_LIBPNG_VER_STRING, nullptr,
      [](png_structp self, png_const_charp) { png_longjmp(self, 1); },
      [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);
  const bool is_written = info != nullptr && write_png(*this, png, info, bytes);
  png_destroy_write_struct(&png, &info);
  if (!is_written) throw Error("cannot make a PNG: there is too little memory");
  return bytes;
}

}  // namespace mazemill
