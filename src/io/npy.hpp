// NumPy's .npy format: a short text header, then the elements.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "io/input_file.hpp"
#include "io/output_file.hpp"

namespace mazemill {

inline constexpr std::string_view npy_mark = "\x93NUMPY";

/// Appends rows to an array whose length is not known beforehand.
class NpyWriter {
 public:
  /// `type` is NumPy's, such as `|u1` or `<i4`.
  NpyWriter(std::filesystem::path path, std::string type, std::vector<std::uint64_t> row_shape);

  void append(std::string_view row);
  template <class Number>
  void append_number(Number value) {
    append({reinterpret_cast<const char*>(&value), sizeof value});
  }
  /// Leaves a complete file. A later `append` opens it again.
  void close();
  const std::vector<std::uint64_t>& shape() const { return shape_; }

 private:
  std::string header() const;

  std::filesystem::path path_;
  std::string type_;
  std::vector<std::uint64_t> shape_;
  std::uint64_t bytes_ = 0;
  std::unique_ptr<OutputFile> file_;
};

/// From the first bytes of a file.
std::vector<std::uint64_t> npy_shape(std::string_view header);

/// Reads an array of any plain number type, a row at a time and in any order. One in Fortran order
/// is held in memory.
class NpyReader {
 public:
  explicit NpyReader(std::shared_ptr<InputFile> file);

  const std::vector<std::uint64_t>& shape() const { return shape_; }
  std::uint64_t rows() const { return shape_.front(); }
  std::uint64_t row_size() const { return row_size_; }
  std::size_t element_bytes() const { return element_bytes_; }
  std::vector<double> row(std::uint64_t index);
  /// A quick way for whole numbers from 0 to 9, which it appends as digits. False for any other
  /// row.
  bool append_as_digits(std::uint64_t index, std::string& digits);

 private:
  std::string_view peek_row(std::uint64_t index);
  void read_header(std::string_view text);
  void put_in_c_order();

  std::shared_ptr<InputFile> file_;
  std::vector<std::uint64_t> shape_;
  std::uint64_t row_size_ = 1;
  std::size_t element_bytes_ = 0;
  void (*convert_)(const char*, std::vector<double>&) = nullptr;
  bool (*as_digits_)(const char*, std::span<char>) = nullptr;
  bool is_big_endian_ = false;
  std::uint64_t data_start_ = 0;
};

}  // namespace mazemill
