// Writes and parses the .npy header, and converts its elements.
#include "io/npy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <span>

#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

constexpr std::size_t header_size = 128;  // room for any shape, so it can be rewritten in place

// IEEE 754's half precision, which C++20 lacks.
struct Half {
  std::uint16_t bits;

  explicit operator double() const {
    const int exponent = (bits >> 10) & 31;
    const int fraction = bits & 1023;
    double size = std::ldexp(fraction + (exponent > 0 ? 1024 : 0), std::max(exponent, 1) - 25);
    if (exponent == 31) size = fraction == 0 ? HUGE_VAL : std::nan("");
    return bits >> 15 == 0 ? size : -size;
  }
};

template <class Element>
void convert(const char* bytes, std::vector<double>& values) {
  for (double& value : values) {
    Element element;
    std::memcpy(&element, bytes, sizeof element);
    bytes += sizeof element;
    value = static_cast<double>(element);
  }
}

// It has no branch, so that the compiler takes many elements at once.
template <class Element>
bool as_digits(const char* bytes, std::span<char> digits) {
  int misfits = 0;
  for (char& digit : digits) {
    Element element;
    std::memcpy(&element, bytes, sizeof element);
    bytes += sizeof element;
    const auto small = static_cast<char>(std::min(Element{9}, std::max(Element{0}, element)));
    misfits |= static_cast<int>(static_cast<Element>(small) != element);
    digit = static_cast<char>('0' + small);
  }
  return misfits == 0;
}

struct ElementType {
  std::string_view code;
  void (*convert)(const char*, std::vector<double>&);
  bool (*as_digits)(const char*, std::span<char>) = nullptr;
};
constexpr std::array<ElementType, 12> element_types{{
    {"b1", convert<std::uint8_t>, as_digits<std::uint8_t>},
    {"u1", convert<std::uint8_t>, as_digits<std::uint8_t>},
    {"i1", convert<std::int8_t>, as_digits<std::int8_t>},
    {"u2", convert<std::uint16_t>, as_digits<std::uint16_t>},
    {"i2", convert<std::int16_t>, as_digits<std::int16_t>},
    {"u4", convert<std::uint32_t>, as_digits<std::uint32_t>},
    {"i4", convert<std::int32_t>, as_digits<std::int32_t>},
    {"u8", convert<std::uint64_t>, as_digits<std::uint64_t>},
    {"i8", convert<std::int64_t>, as_digits<std::int64_t>},
    {"f2", convert<Half>},
    {"f4", convert<float>, as_digits<float>},
    {"f8", convert<double>, as_digits<double>},
}};

// What follows a key of the header's dictionary, up to the closing character.
std::string_view value_of(std::string_view header, std::string_view key, char opening,
                          char closing) {
  const std::size_t colon = header.find(':', header.find(key));
  const std::size_t first = header.find(opening, colon);
  if (first == std::string_view::npos) return {};
  return header.substr(first + 1, header.find(closing, first + 1) - first - 1);
}

}  // namespace

NpyWriter::NpyWriter(std::filesystem::path path, std::string type,
                     std::vector<std::uint64_t> row_shape)
    : path_(std::move(path)), type_(std::move(type)), shape_(std::move(row_shape)) {
  shape_.insert(shape_.begin(), 0);
}

std::string NpyWriter::header() const {
  std::string shape;
  for (const std::uint64_t length : shape_) shape += fmt::format("{},", length);
  std::string text(npy_mark);
  text += {1, 0, header_size - 10, 0};
  text += fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}), }}", type_, shape);
  text.resize(header_size - 1, ' ');
  return text + '\n';
}

void NpyWriter::append(std::string_view row) {
  if (!file_) {
    file_ = std::make_unique<OutputFile>(path_);
    file_->keep_first(header_size + bytes_);
  }
  file_->write(row);
  bytes_ += row.size();
  ++shape_.front();
}

void NpyWriter::close() {
  if (!file_) return;
  file_->overwrite_start(header());
  file_->close();
  file_.reset();
}

NpyReader::NpyReader(std::shared_ptr<InputFile> file) : file_(std::move(file)) {
  constexpr std::size_t longest_preface = 12;  // the mark, the version and the header's length
  const std::string_view start = file_->peek(longest_preface);
  if (start.size() < longest_preface || !start.starts_with(npy_mark))
    throw Error(file_->name() + ": this is not a .npy file");
  const std::size_t length_bytes = start[6] == 1 ? 2 : 4;
  std::uint32_t length = 0;
  std::memcpy(&length, &start[8], length_bytes);
  data_start_ = 8 + length_bytes + length;
  const std::string_view header = file_->peek(data_start_);
  const bool is_in_fortran_order = header.find("True") != header.npos;
  read_header(header);

  auto bytes = static_cast<double>(element_bytes_);
  for (const std::uint64_t side : shape_)
    bytes *= static_cast<double>(std::max<std::uint64_t>(side, 1));
  const auto available =
      static_cast<double>(file_->size().value_or(0)) - static_cast<double>(data_start_);
  if (rows() > 0 && bytes > available) {
    throw Error(file_->name() + (file_->size()
                                     ? ": the header claims more than the file holds; it is cut off"
                                     : ": an array cannot be read from a pipe"));
  }
  for (std::size_t axis = 1; axis < shape_.size(); ++axis) row_size_ *= shape_[axis];
  if (is_in_fortran_order && rows() > 0) put_in_c_order();
}

// The file has the first axis changing fastest.
void NpyReader::put_in_c_order() {
  file_->skip(data_start_);
  const std::string stored = file_->read_rest();
  std::string ordered(rows() * row_size_ * element_bytes_, 0);
  for (std::uint64_t element = 0; element < rows() * row_size_; ++element) {
    std::uint64_t position = 0;
    for (std::uint64_t rest = element; const std::uint64_t side : shape_) {
      position = position * side + rest % side;
      rest /= side;
    }
    stored.copy(&ordered[position * element_bytes_], element_bytes_, element * element_bytes_);
  }
  file_->put_back(std::move(ordered));
  data_start_ = 0;
}

std::vector<std::uint64_t> npy_shape(std::string_view header) {
  std::vector<std::uint64_t> shape;
  for (const std::string_view side : words_of(value_of(header, "shape", '(', ')'), " ,L"))
    shape.push_back(parse_number<std::uint64_t>(side).value_or(~std::uint64_t{0}));
  return shape;
}

void NpyReader::read_header(std::string_view text) {
  const std::string_view type = value_of(text, "descr", '\'', '\'');
  const auto* element =
      std::ranges::find(element_types, type.substr(type.empty() ? 0 : 1), &ElementType::code);
  if (type.find_first_of("US") == 1)
    throw Error(file_->name() +
                ": an array of text cannot be read; save a == '#', or whatever is its wall");
  if (element == element_types.end()) {
    throw Error(fmt::format("{}: an array of '{}' cannot be read; save a.astype('float32')",
                            file_->name(), type.substr(0, 20)));
  }
  is_big_endian_ = type.front() == '>';
  convert_ = element->convert;
  as_digits_ = element->as_digits;
  element_bytes_ = type.back() - '0';
  shape_ = npy_shape(text);
  if (shape_.empty()) throw Error(file_->name() + ": the array has no rows");
  if (std::find(shape_.begin() + 1, shape_.end(), 0) != shape_.end())
    throw Error(file_->name() + ": the array's rows are empty");
}

std::string_view NpyReader::peek_row(std::uint64_t index) {
  const std::size_t size = row_size_ * element_bytes_;
  if (file_->position() != data_start_ + index * size) file_->seek(data_start_ + index * size);
  const std::string_view bytes = file_->peek(size);
  if (bytes.size() < size) throw Error(file_->name() + ": the array is cut off");
  return bytes;
}

bool NpyReader::append_as_digits(std::uint64_t index, std::string& digits) {
  if (is_big_endian_ || as_digits_ == nullptr) return false;
  const std::string_view bytes = peek_row(index);
  const std::size_t first = digits.size();
  digits.resize(first + row_size_);
  if (!as_digits_(bytes.data(), std::span(digits).subspan(first))) {
    digits.resize(first);
    return false;
  }
  file_->skip(bytes.size());
  return true;
}

std::vector<double> NpyReader::row(std::uint64_t index) {
  const std::string_view bytes = peek_row(index);
  std::vector<double> values(row_size_);
  std::string swapped(is_big_endian_ ? bytes : std::string_view());
  for (auto element = swapped.begin(); element != swapped.end();
       element += static_cast<std::ptrdiff_t>(element_bytes_))
    std::reverse(element, element + static_cast<std::ptrdiff_t>(element_bytes_));
  convert_(is_big_endian_ ? swapped.data() : bytes.data(), values);
  file_->skip(bytes.size());
  return values;
}

}  // namespace mazemill
