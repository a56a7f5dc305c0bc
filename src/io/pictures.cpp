// The limits on every picture, and the calls to TurboJPEG, libexif and stb_image.
#include "io/pictures.hpp"

#include <libexif/exif-data.h>
#include <stb/stb_image.h>
#include <turbojpeg.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "core/say.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

constexpr std::uint64_t most_pixels = std::uint64_t{1} << 30;

// Exif's orientations 2 to 8 say how the stored pixels are to be mirrored and turned.
constexpr int first_transposed = 5;

void paint_all(const Rgba* colours, Size stored, const Decoding& picture, int orientation = 1) {
  const bool is_transposed = orientation >= first_transposed;
  const bool flips_x = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const Size shown = is_transposed ? Size{stored.height, stored.width} : stored;
  std::vector<Rgba> row(shown.width);
  for (int y = 0; y < shown.height; ++y) {
    for (int x = 0; orientation > 1 && x < shown.width; ++x) {
      const Point at = is_transposed ? Point{y, x} : Point{x, y};
      row[x] =
          colours[static_cast<std::size_t>(flips_y ? stored.last().y - at.y : at.y) * stored.width +
                  (flips_x ? stored.last().x - at.x : at.x)];
    }
    picture.paint(
        {0, y}, 1,
        orientation > 1 ? row.data() : colours + static_cast<std::size_t>(y) * stored.width);
  }
}

int orientation_of(const unsigned char* jpeg, std::size_t size) {
  const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
      exif_data_new_from_data(jpeg, std::min<std::size_t>(size, 1 << 20)), exif_data_unref);
  const ExifEntry* tag =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  const int orientation = tag != nullptr && tag->size >= 2
                              ? exif_get_short(tag->data, exif_data_get_byte_order(exif.get()))
                              : 1;
  return orientation <= 8 ? orientation : 1;
}

// stb_image fills a cut-off file up with zeros, so its reads are watched.
struct WatchedBytes {
  std::string_view unread;
  bool has_run_out = false;

  static WatchedBytes& of(void* self) { return *static_cast<WatchedBytes*>(self); }
  static void skip(void* self, int count) {
    of(self).unread.remove_prefix(std::min<std::size_t>(count, of(self).unread.size()));
  }
  static int read(void* self, char* out, int count) {
    const auto copied = static_cast<int>(of(self).unread.copy(out, count));
    of(self).has_run_out |= copied == 0;
    skip(self, copied);
    return copied;
  }
  static int is_at_end(void* self) { return static_cast<int>(of(self).unread.empty()); }
};

void decode_jpeg(const Decoding& picture) {
  const std::string_view bytes = picture.bytes;
  const std::unique_ptr<void, int (*)(tjhandle)> jpeg(tjInitDecompress(), tjDestroy);
  const auto check = [&](int status) {
    if (status == 0) return;
    // The decoder also only warns where it has made pixels up, and tells just its first warning.
    const std::string_view cause = tjGetErrorStr2(jpeg.get());
    const bool is_harmless =
        tjGetErrorCode(jpeg.get()) == TJERR_WARNING &&
        (!cause.starts_with("Corrupt") || cause.find("extraneous") != cause.npos) &&
        bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA")) != bytes.npos &&
        !cause.starts_with("Premature");
    if (!is_harmless) picture.fail(say("the JPEG cannot be read: {}; save it again as PNG", cause));
  };
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  int width = 0;
  int height = 0;
  int unused = 0;
  check(tjDecompressHeader3(jpeg.get(), data, bytes.size(), &width, &height, &unused, &unused));
  const int orientation = orientation_of(data, bytes.size());
  const Size size{width, height};
  picture.begin_claimed(orientation < first_transposed ? width : height,
                        orientation < first_transposed ? height : width, 1.0 / 1024, 4);
  std::vector<Rgba> colours(size.cells());
  check(tjDecompress2(jpeg.get(), data, bytes.size(),
                      reinterpret_cast<unsigned char*>(colours.data()), width, 0, height, TJPF_RGBA,
                      TJFLAG_LIMITSCANS));
  paint_all(colours.data(), size, picture, orientation);
}

void decode_bmp_or_gif(const Decoding& picture) {
  const std::string_view bytes = picture.bytes;
  const bool is_gif = looks_like_gif(bytes);
  const auto fail = [&](std::string_view cause) {
    picture.fail(say("the {} cannot be read: {}; save it again as PNG",
                     std::string(is_gif ? "GIF" : "BMP"), cause));
  };
  // stb_image would leave the last four colours of its palette unset.
  if (!is_gif && bytes[14] == 12) fail("it is in the format of OS/2");
  const stbi_io_callbacks callbacks{WatchedBytes::read, WatchedBytes::skip,
                                    WatchedBytes::is_at_end};
  WatchedBytes file{bytes};
  int width = 0;
  int height = 0;
  if (stbi_info_from_callbacks(&callbacks, &file, &width, &height, nullptr) == 0)
    fail("it is damaged, or compressed in an unusual way");
  const Size size =
      picture.begin_claimed(width, height, is_gif ? 1.0 / 4096 : 1.0 / 8, is_gif ? 9 : 4);
  file = {bytes};
  int channels = 0;
  const std::unique_ptr<void, void (*)(void*)> colours(
      stbi_load_from_callbacks(&callbacks, &file, &width, &height, &channels, 4), stbi_image_free);
  if (file.has_run_out) fail("it is cut off");
  if (!colours) fail(stbi_failure_reason());
  if (size != Size{width, height}) fail("it is damaged");
  paint_all(static_cast<const Rgba*>(colours.get()), size, picture);
}

}  // namespace

bool looks_like_png(std::string_view start) { return start.starts_with("\x89PNG"); }

bool looks_like_jpeg(std::string_view start) { return start.starts_with("\xFF\xD8\xFF"); }

bool looks_like_bmp(std::string_view start) {
  return start.starts_with("BM") && start.size() >= 18 &&
         start.substr(15, 3) == std::string_view("\0\0\0", 3);
}

bool looks_like_gif(std::string_view start) {
  return start.starts_with("GIF87a") || start.starts_with("GIF89a");
}

void Decoding::fail(const Diagnostic& cause) const { throw Error(say("{}: {}", name, cause)); }

Size Decoding::begin_claimed(std::int64_t width, std::int64_t height, double least_bytes_per_pixel,
                             int held_bytes_per_pixel) const {
  const Size size{static_cast<int>(std::abs(width)),
                  static_cast<int>(std::abs(height))};  // A BMP's sign is its direction.
  if (size.width <= 0 || size.height <= 0) fail("the picture has no pixels");
  if (size.cells() > most_pixels)
    fail(say("the picture is {}, past the limit of {} pixels", size, with_commas(most_pixels)));
  if (static_cast<double>(size.cells()) * least_bytes_per_pixel > static_cast<double>(bytes.size()))
    fail(say("the header claims {} pixels, more than {} can hold", size,
             counted(bytes.size(), "byte")));
  begin(size, held_bytes_per_pixel);
  return size;
}

void decode_picture(const Decoding& picture) {
  const std::string_view bytes = picture.bytes;
  if (looks_like_jpeg(bytes)) return decode_jpeg(picture);
  if (looks_like_bmp(bytes) || looks_like_gif(bytes)) return decode_bmp_or_gif(picture);
  if (looks_like_pgm(bytes)) return decode_pgm(picture);
  if (!looks_like_png(bytes)) picture.fail("it is no PNG, JPEG, BMP, GIF or PGM");
  decode_png(picture);
}

}  // namespace mazemill
