// Finds files among a command's words, and within a word such as a shell's script.
#include "programs/named_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

#include "core/shell_words.hpp"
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
    // An interpreter is often given a module's name in place of its file's.
    for (const char* ending : {"", ".py", "/__main__.py", ".class", ".js"})
      add(word + ending, word + ending);
    add_within(word);
  }
  watch();
}

// The word may be `--model=big.bin`, or a script such as `python3 mine.py 2>> mine.log`.
void NamedFiles::add_within(const std::string& word) try {
  bool is_output = false;
  for (const std::string& inner : shell_words(word)) {
    if (std::exchange(is_output, inner.ends_with('>'))) continue;
    for (const std::string_view piece :
         words_of(std::string_view(inner).substr(0, inner.find('>')), "=:,;|&<()"))
      add(std::string(piece), piece);
  }
} catch (const Error&) {
  // A word with a lone quote is no script.
}

void NamedFiles::add(const std::string& word, const std::filesystem::path& path) {
  std::error_code absent;
  if (files_.contains(word) || !is_regular_file(path, absent) || access(path.c_str(), R_OK) != 0)
    return;
  files_[word] = {path, file_size(path), hash_of_file(path)};
}

void NamedFiles::watch() {
  for (auto& [word, file] : files_) file.stamp = stamp_of(file.path);
}

void NamedFiles::drop_written() {
  std::erase_if(files_,
                [](const auto& one) { return one.second.stamp != stamp_of(one.second.path); });
}

void NamedFiles::drop_grown() {
  std::erase_if(files_, [](const auto& one) {
    const File& file = one.second;
    std::error_code gone;
    return file_size(file.path, gone) > file.size && !gone &&
           hash_of_file(file.path, file.size) == file.hash;
  });
}

std::map<std::string, std::string> NamedFiles::fingerprints() const {
  std::map<std::string, std::string> hashes;
  for (const auto& [word, file] : files_)
    hashes[word] = fmt::format("h{:016x}", file.hash + file.size);
  return hashes;
}

}  // namespace mazemill
