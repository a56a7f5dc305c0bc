// Calls libzip.
#include "io/zip.hpp"

#include <zip.h>

#include "core/say.hpp"

namespace mazemill {

ZipArchive::ZipArchive(const InputFile& file)
    : file_(file),
      archive_(file.size() ? zip_open(file.name().c_str(), ZIP_RDONLY, nullptr) : nullptr,
               zip_discard) {
  if (archive_) return;
  throw Error(file.name() + (file.size() ? ": the archive is damaged or cut off"
                                         : ": an archive cannot be read from a pipe"));
}

std::vector<std::string> ZipArchive::names() const {
  std::vector<std::string> names;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
    if (const char* name = zip_get_name(archive_.get(), index, 0)) names.emplace_back(name);
  }
  return names;
}

// Memory is taken as the bytes arrive, whatever size the archive claims for them.
std::string ZipArchive::read(const std::string& name, std::uint64_t most) const {
  const auto fail = [&](const char* cause) {
    throw Error(say("{}: {} cannot be read: {}", file_.name(), name, cause));
  };
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(
      zip_fopen(archive_.get(), name.c_str(), 0), zip_fclose);
  if (!member) fail(zip_strerror(archive_.get()));
  std::string bytes;
  for (zip_int64_t got = 1; got > 0 && bytes.size() < most;) {
    const std::size_t held = bytes.size();
    file_.require_memory(held, name);
    bytes.resize(held + std::min<std::uint64_t>(most, 1 << 16));
    got = zip_fread(member.get(), &bytes[held], bytes.size() - held);
    if (got < 0) fail(zip_file_strerror(member.get()));
    bytes.resize(held + got);
  }
  return bytes;
}

std::string ZipArchive::start_of(const std::string& name) const { return read(name, 1024); }

std::shared_ptr<InputFile> ZipArchive::open(const std::string& name) const {
  return InputFile::holding(file_.name() + ": " + name, read(name, ~std::uint64_t{0}));
}

}  // namespace mazemill
