// Decodes a PNG with libpng, and sorts its pixels into walls, floor and ends.
#include "formats/read/png_reader.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <cstring>
#include <vector>

#include "core/strings.hpp"
#include "formats/read/ends.hpp"
#include "maze/raster.hpp"

namespace mazemill {
namespace {

using Pixel = std::uint32_t;  // red in the lowest byte, then green, blue and alpha
constexpr Pixel black = 0xFF000000;
constexpr Pixel white = 0xFFFFFFFF;

// Hands out a picture's rows as RGBA, and turns libpng's long jumps into Errors.
class Decoder {
 public:
  Decoder(std::string_view bytes, const Reading& reading)
      : reading_(reading),
        unread_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Size read_header() {
    const std::size_t file_bytes = unread_.size();
    guarded([this] {
      png_set_read_fn(png_, this, on_read);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
    const std::uint64_t width = png_get_image_width(png_, info_);
    const std::uint64_t height = png_get_image_height(png_, info_);
    if (width * height > most_pixels) {
      reading_.fail({}, fmt::format("the picture is {}x{}, past the limit of {} pixels", width,
                                    height, with_commas(most_pixels)));
    }
    constexpr std::uint64_t best_compression = 1032;  // deflate's own limit
    if (png_get_rowbytes(png_, info_) * height > best_compression * file_bytes) {
      reading_.fail({}, fmt::format("the header claims {}x{} pixels, more than {} can hold", width,
                                    height, counted(file_bytes, "byte")));
    }
    const Size size = reading_.checked_size({}, width, height);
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

  void read_row(std::vector<Pixel>& row) {
    guarded([&] { png_read_row(png_, reinterpret_cast<png_bytep>(row.data()), nullptr); });
  }

 private:
  // Nothing in `call` may need destroying: an error jumps straight back here.
  template <class Call>
  void guarded(Call call) {
    if (setjmp(png_jmpbuf(png_)) != 0) reading_.fail({}, "the PNG is damaged: " + error_);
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

  const Reading& reading_;
  std::string_view unread_;
  std::string error_;
  png_structp png_;
  png_infop info_;
};

// Empty for a strong colour that has no meaning.
std::optional<Tile> tile_of(Pixel pixel) {
  const auto alpha = static_cast<int>(pixel >> 24);
  const auto over_white = [&](int shift) {
    return (static_cast<int>((pixel >> shift) & 255U) * alpha + 255 * (255 - alpha)) / 255;
  };
  const int red = over_white(0);
  const int green = over_white(8);
  const int blue = over_white(16);
  const auto [least, most] = std::minmax({red, green, blue});
  const bool is_dark = 299 * red + 587 * green + 114 * blue < 128000;
  if (green - std::max(red, blue) >= 50) return Tile::start;
  if (red - std::max(green, blue) >= 100 && std::abs(green - blue) < 60) return Tile::goal;
  if (blue - std::max(red, green) >= 60 && blue >= 160) return Tile::path;
  if (most - least < 80 || most < 160) return is_dark ? Tile::wall : Tile::open;
  return std::nullopt;
}

// The colours other than black and white. A maze has few; a photograph soon has too many.
class Palette {
 public:
  explicit Palette(const Reading& reading) : reading_(reading) {}

  Tile tile(Pixel pixel, Point at) {
    if (pixel >> 24 == 0) return Tile::open;
    for (const auto& [known, tile] : colours_) {
      if (known == pixel) return tile;
    }
    if (colours_.size() == most_colours) {
      reading_.refuse({},
                      fmt::format("not a maze: it has more than {} colours, like a photograph or "
                                  "a smoothed drawing; a maze has one plain pixel for each tile",
                                  most_colours));
    }
    const std::optional<Tile> tile = tile_of(pixel);
    if (!tile && first_strange_.x < 0) first_strange_ = at;
    return colours_.emplace_back(pixel, tile.value_or(Tile::open)).second;
  }

  // Comes last, so that a photograph is called one.
  void check() const {
    if (first_strange_.x < 0) return;
    reading_.fail(
        {}, fmt::format(
                "the pixel at {},{} is not dark, light, green, red or blue; paint it one of them",
                first_strange_.x, first_strange_.y));
  }

 private:
  static constexpr std::size_t most_colours = 16;

  const Reading& reading_;
  std::vector<std::pair<Pixel, Tile>> colours_;
  Point first_strange_{-1, -1};
};

Ends ends_of(std::vector<std::pair<Point, Tile>> marks, const Reading& reading) {
  std::ranges::sort(marks, {},
                    [](const auto& mark) { return std::pair(mark.first.y, mark.first.x); });
  Ends ends(reading);
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const auto [cell, tile] = marks[i];
    if (tile == Tile::start && i > 0 && marks[i - 1] == std::pair(cell + Point{-1, 0}, tile) &&
        !reading.options.start) {
      reading.fail(
          {},
          fmt::format("the green start at {},{} is several pixels wide; scale the picture down to "
                      "one pixel a tile, or choose with `start` X,Y",
                      cell.x, cell.y));
    }
    ends.mark(tile == Tile::start ? 'S' : 'E', cell, {});
  }
  return ends;
}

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

MarkedMaze read_png(std::string_view bytes, const Reading& reading) {
  Decoder decoder(bytes, reading);
  const Size size = decoder.read_header();
  BitGrid open(size);
  Palette palette(reading);
  std::vector<std::pair<Point, Tile>> marks;
  std::vector<Pixel> pixels(size.width);
  bool has_wall = false;

  for (const auto [first, step] : passes_of(decoder)) {
    for (int y = first.y; y < size.height && first.x < size.width; y += step.y) {
      decoder.read_row(pixels);
      const std::span<std::uint64_t> row = open.row(y);
      const Pixel* pixel = pixels.data();
      for (int x = first.x; x < size.width; x += step.x, ++pixel) {
        bool is_open = *pixel == white;
        if (static_cast<int>(is_open) + static_cast<int>(*pixel == black) == 0) {
          const Tile tile = palette.tile(*pixel, {x, y});
          is_open = tile != Tile::wall;
          if (tile == Tile::start || tile == Tile::goal) marks.emplace_back(Point{x, y}, tile);
        }
        has_wall |= !is_open;
        row[x / 64] |= std::uint64_t{is_open} << (x & 63);
      }
      if (marks.size() > 65536) reading.refuse({}, "not a maze: much of it is red or green");
    }
  }

  palette.check();
  reading.assume("each pixel is taken for a tile, and dark ones for wall");
  if (!has_wall)
    reading.messages.warning("pictures with no wall",
                             reading.at({}, "no pixel is dark, so there are no walls"));
  return ends_of(std::move(marks), reading).settle_tiles(open);
}

}  // namespace mazemill
