// Writing files so that no failure goes unseen.
#pragma once

#include <cstdint>
#include <exception>
#include <filesystem>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
  /// Only gives the bytes their place. They are written by `catch_up`, or at the latest by `flush`.
  void write_later(std::string bytes);
  /// Any number of threads may call it at once, beside any other method but `close`.
  void catch_up();
  void overwrite_start(std::string_view bytes);
  /// The length once everything is flushed.
  std::uint64_t size() const { return placed_ + buffer_.size(); }
  void flush();
  /// Waits until what was flushed is on the disk. May run beside `write`.
  void sync() const;
  void close();

 private:
  void write_through(std::string_view bytes);
  void write_at(std::uint64_t offset, std::string_view bytes) const;

  std::string name_;
  int descriptor_;
  bool is_regular_ = false;
  std::string buffer_;
  std::uint64_t placed_ = 0;  // the bytes before the buffer
  std::mutex listing_;
  std::vector<std::pair<std::uint64_t, std::string>> due_;  // each after its offset
  std::exception_ptr late_failure_;
  std::shared_mutex catching_up_;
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
