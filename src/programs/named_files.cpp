// Finds files among a command's words, and within a word such as a shell's script.
#include "programs/named_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "core/strings.hpp"
#include "store/fingerprint.hpp"

namespace mazemill {
namespace {

auto stamp_of(const std::filesystem::path& path) {
  std::error_code gone;
  return std::pair(last_write_time(path, gone), file_size(path, gone));
}

}  // namespace

NamedFiles::NamedFiles(const CommandWords& words) {
  if (!words.empty()) add(words.front(), path_of_program(words.front()));
  for (const std::string& word : words) {
    add(word, word);
    // These are the pieces of `--model=big.bin`, or of `python3 mine.py 2>> mine.log`.
    bool is_output = false;
    for (const std::string_view piece : words_of(word, " \t\n=:,;|&<()'\"")) {
      if (!is_output) add(std::string(piece), piece);
      is_output = piece.ends_with('>');
    }
  }
  watch();
}

void NamedFiles::add(const std::string& word, const std::filesystem::path& path) {
  std::error_code absent;
  if (files_.contains(word) || !is_regular_file(path, absent) || access(path.c_str(), R_OK) != 0)
    return;
  files_[word] = {path, fmt::format("h{:016x}", hash_of_file(path))};
}

void NamedFiles::watch() {
  for (auto& [word, file] : files_) file.stamp = stamp_of(file.path);
}

void NamedFiles::drop_written() {
  std::erase_if(files_,
                [](const auto& one) { return one.second.stamp != stamp_of(one.second.path); });
}

std::map<std::string, std::string> NamedFiles::fingerprints() const {
  std::map<std::string, std::string> hashes;
  for (const auto& [word, file] : files_) hashes[word] = file.hash;
  return hashes;
}

}  // namespace mazemill
