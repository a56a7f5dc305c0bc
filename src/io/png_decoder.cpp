// Decodes a PNG with libpng, a row at a time.
#include <png.h>

#include <csetjmp>
#include <cstring>
#include <vector>

#include "io/pictures.hpp"

namespace mazemill {
namespace {

// Hands out a picture's rows as RGBA, and turns libpng's long jumps into Errors.
class Decoder {
 public:
  explicit Decoder(const Decoding& picture)
      : picture_(picture),
        unread_(picture.bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Size read_header() {
    guarded([this] {
      png_set_read_fn(png_, this, on_read);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
    constexpr double best_compression = 1032;  // deflate's own limit
    const double bytes_per_pixel =
        png_get_bit_depth(png_, info_) * png_get_channels(png_, info_) / 8.0;
    const Size size =
        picture_.begin_claimed(png_get_image_width(png_, info_), png_get_image_height(png_, info_),
                               bytes_per_pixel / best_compression, 0);
    guarded([this] {
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
      png_read_update_info(png_, info_);
    });
    return size;
  }

  bool is_interlaced() const { return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE; }

  void read_row(std::vector<Rgba>& row) {
    guarded([&] { png_read_row(png_, reinterpret_cast<png_bytep>(row.data()), nullptr); });
  }

 private:
  // Nothing in `call` may need destroying: an error jumps straight back here.
  template <class Call>
  void guarded(Call call) {
    if (setjmp(png_jmpbuf(png_)) != 0) picture_.fail("the PNG is damaged: " + error_);
    call();
  }

  static void on_error(png_structp png, png_const_charp message) {
    static_cast<Decoder*>(png_get_error_ptr(png))->error_ = message;
    png_longjmp(png, 1);
  }

  static void on_read(png_structp png, png_bytep out, std::size_t count) {
    std::string_view& unread = static_cast<Decoder*>(png_get_io_ptr(png))->unread_;
    if (count > unread.size()) png_error(png, "it is cut off");
    std::memcpy(out, unread.data(), count);
    unread.remove_prefix(count);
  }

  const Decoding& picture_;
  std::string_view unread_;
  std::string error_;
  png_structp png_;
  png_infop info_;
};

// Where the pixels of one pass over the picture lie.
struct Pass {
  Point first{0, 0};
  Point step{1, 1};
};

std::vector<Pass> passes_of(const Decoder& decoder) {
  if (!decoder.is_interlaced()) return {Pass{}};
  return {{{0, 0}, {8, 8}}, {{4, 0}, {8, 8}}, {{0, 4}, {4, 8}}, {{2, 0}, {4, 4}},
          {{0, 2}, {2, 4}}, {{1, 0}, {2, 2}}, {{0, 1}, {1, 2}}};
}

}  // namespace

void decode_png(const Decoding& picture) {
  Decoder decoder(picture);
  const Size size = decoder.read_header();
  std::vector<Rgba> colours(size.width);
  for (const auto [first, step] : passes_of(decoder)) {
    for (int y = first.y; y < size.height && first.x < size.width; y += step.y) {
      decoder.read_row(colours);
      picture.paint({first.x, y}, step.x, colours.data());
    }
  }
}

}  // namespace mazemill
