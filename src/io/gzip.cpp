// Calls zlib.
#include "io/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "io/input_file.hpp"

namespace mazemill {

std::string gzipped(std::string_view bytes) {
  constexpr int level = 3;  // the last of the fast ones
  constexpr int with_gzip_header = 16;
  constexpr std::size_t most_at_once = 1 << 30;  // zlib counts in 32 bits
  std::string packed;
  do {
    const std::string_view piece = bytes.substr(0, most_at_once);
    bytes.remove_prefix(piece.size());
    z_stream stream{};
    if (deflateInit2(&stream, level, Z_DEFLATED, MAX_WBITS + with_gzip_header, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
      throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ender(&stream, deflateEnd);
    const std::size_t before = packed.size();
    stream.avail_out = deflateBound(&stream, piece.size());
    packed.resize(before + stream.avail_out);
    stream.next_out = reinterpret_cast<Bytef*>(&packed[before]);
    stream.next_in = reinterpret_cast<const Bytef*>(piece.data());
    stream.avail_in = piece.size();
    deflate(&stream, Z_FINISH);  // It cannot fail with so much room.
    packed.resize(before + stream.total_out);
  } while (!bytes.empty());
  packed.shrink_to_fit();
  return packed;
}

GzipReader::GzipReader(const std::string& path)
    : name_(path), file_(gzopen(path.c_str(), "re"), gzclose) {
  if (!file_) throw_system_error(name_, "open");
}

std::size_t GzipReader::read(char* bytes, std::size_t most) {
  const std::size_t got = gzfread(bytes, 1, most, file_.get());
  int code = Z_OK;
  gzerror(file_.get(), &code);
  if (got == 0 && code != Z_OK) fail();
  return got;
}

void GzipReader::seek(std::uint64_t position) {
  if (gzseek(file_.get(), static_cast<z_off_t>(position), SEEK_SET) < 0) fail();
}

void GzipReader::fail() const {
  throw ReadFailure(name_ + ": cannot unpack it: it is damaged or cut off");
}

}  // namespace mazemill
