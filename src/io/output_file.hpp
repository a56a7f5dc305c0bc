// Writing files so that no failure goes unseen.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace mazemill {

/// A file or, for `-`, standard output. Every failure to write or close is an Error.
class OutputFile {
 public:
  /// Opens or creates the file, and leaves its contents alone until `keep_first` is called.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// What has not been flushed is dropped.
  ~OutputFile();

  /// Claims the file until it is closed; throws if another process has.
  void lock();
  /// Cuts the file to this length, and writes on from there.
  void keep_first(std::uint64_t bytes);

  void write(std::string_view bytes);
  void overwrite_start(std::string_view bytes);
  /// The length once everything is flushed.
  std::uint64_t size() const { return flushed_ + buffer_.size(); }
  void flush();
  /// Waits until what was flushed is on the disk. May run beside `write`.
  void sync() const;
  void close();

 private:
  void write_through(std::string_view bytes);

  std::string name_;
  int descriptor_;
  bool is_regular_ = false;
  std::string buffer_;
  std::uint64_t flushed_ = 0;
};

void write_file(const std::string& path, std::string_view bytes);
/// Whatever happens, the file holds either all its old bytes or all the new ones.
void replace_file(const std::filesystem::path& path, std::string_view bytes);
/// Waits until a file, or a folder's list of names, is on the disk.
void sync_path(const std::filesystem::path& path);
/// The same for a file, or for a folder with all that it holds.
void sync_tree(const std::filesystem::path& top);
/// Throws if another process is writing the file.
void require_unlocked(const std::filesystem::path& path);
void move_path(const std::filesystem::path& from, const std::filesystem::path& to);
/// With its parents. Throws unless the folder is there afterwards and can be written.
void make_folder(const std::filesystem::path& path);
/// Whether the path names a regular file with something in it.
bool holds_data(const std::filesystem::path& path);

}  // namespace mazemill
