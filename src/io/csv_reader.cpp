#include "io/csv_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "core/strings.hpp"
#include "io/spreadsheet_number.hpp"
#include "io/unicode.hpp"
#include "mazemill/error.hpp"

#define CSV_IO_NO_THREAD
#pragma GCC diagnostic push
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wstringop-truncation"
#endif
#include <libfccp/csv.h>
#pragma GCC diagnostic pop

namespace mazemill {
namespace {

// The parser knows only UTF-8 with one record to an LF-ended line, so the bytes are made so.
class PlainLines final : public io::ByteSourceBase {
 public:
  explicit PlainLines(std::shared_ptr<InputFile> file) : file_(std::move(file)) {
    if (is_utf16(file_->peek(4))) tidy(clean_text(file_->read_rest()));
  }

  int read(char* buffer, int size) override {
    std::size_t filled = 0;
    while (filled < static_cast<std::size_t>(size) && (taken_ < ready_.size() || refill())) {
      const std::size_t count = ready_.copy(buffer + filled, size - filled, taken_);
      filled += count;
      taken_ += count;
    }
    return static_cast<int>(filled);
  }

 private:
  static constexpr std::size_t chunk_size = 1 << 16;

  bool refill() {
    const std::string_view bytes = file_->peek(chunk_size);
    tidy(bytes);
    file_->skip(bytes.size());
    return !bytes.empty();
  }

  void tidy(std::string_view bytes) {
    ready_.clear();
    taken_ = 0;
    const auto lacks = [&](char c) { return bytes.find(c) == std::string_view::npos; };
    if (!bytes.empty() && !in_quotes_ && !after_return_ && owed_lines_ == 0 && lacks('\r') &&
        lacks('"') && lacks('\0')) {
      ready_ = bytes;
      last_ = bytes.back();
      return;
    }
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      const bool ends_line = bytes[i] == '\n' || bytes[i] == '\r';
      if (in_quotes_ && ends_line)
        in_quotes_ = may_close(bytes.substr(i), bytes.size() != chunk_size);
      put(bytes[i]);
    }
  }

  // Whether a field's closing quote lies ahead. One stray quote must not swallow the rows below it.
  static bool may_close(std::string_view ahead, bool is_all) {
    std::size_t quote = ahead.find('"');
    while (quote != ahead.npos && ahead.substr(quote).starts_with("\"\""))
      quote = ahead.find('"', quote + 2);
    if (quote == ahead.npos) return !is_all && ahead.size() < chunk_size / 2;
    return quote + 1 == ahead.size() ||
           std::string_view(",;\t\r\n").find(ahead[quote + 1]) != ahead.npos;
  }

  void put(char c) {
    const bool ends_return = after_return_ && (c == '\n' || c == '\r');
    after_return_ = c == '\r';
    if (ends_return) return;
    if (c == '\r' || c == '\n') {
      // A line end within quotes becomes a space. It is made up for later, to keep line numbers.
      ++owed_lines_;
      c = in_quotes_ ? ' ' : '\n';
      if (!in_quotes_) ready_.append(std::exchange(owed_lines_, 0) - 1, '\n');
    }
    if (c == '"') {
      const bool may_open = std::string_view(",;\t\n\"\xBF").find(last_) != std::string_view::npos;
      in_quotes_ = !in_quotes_ && may_open;
    }
    last_ = c;
    ready_ += c == '\0' ? '\x7F' : c;
  }

  std::shared_ptr<InputFile> file_;
  std::string ready_;
  std::size_t taken_ = 0;
  char last_ = '\n';
  bool in_quotes_ = false;
  bool after_return_ = false;
  std::size_t owed_lines_ = 0;
};

template <char Separator>
void cut_at(char* line, std::vector<std::string_view>& fields) {
  using Quoting = io::double_quote_escape<Separator, '"'>;
  for (bool more = true; more;) {
    char* begin = line;
    char* end = line + (Quoting::find_next_column_end(line) - line);
    more = *end != '\0';
    line = end + 1;
    if (*begin == ' ' && begin[1] == '"') ++begin;
    Quoting::unescape(begin, end);
    fields.emplace_back(begin, end);
  }
}

std::string plain_name(std::string_view name) {
  std::string plain = lower_case(trim(name));
  std::ranges::replace_if(
      plain, [](char c) { return c == ' ' || c == '-'; }, '_');
  return plain;
}

bool is_blank(std::string_view field) { return trim(field).empty(); }

}  // namespace

class CsvReader::Lines : public io::LineReader {
  using LineReader::LineReader;
};

CsvReader::CsvReader(std::shared_ptr<InputFile> file, const std::vector<std::string>& required)
    : name_(file->name()),
      lines_(std::make_unique<Lines>(name_, std::make_unique<PlainLines>(std::move(file)))) {
  try {
    find_header(required);
  } catch (const io::error::line_length_limit_exceeded&) {
    throw Error(
        fmt::format("{}: line {}: this is not a table: the line is over 16 MB", name_, line()));
  }
  std::vector<std::string> missing;
  for (const std::string& name : required) {
    if (!find(name)) missing.push_back(name);
  }
  if (header_.empty()) {
    throw Error(fmt::format("{}: no header line was found; it needs the columns {}", name_,
                            join(required)));
  }
  if (!missing.empty()) {
    throw Error(
        fmt::format("{}: line {}: the header has no column {}", name_, line(), join(missing)));
  }
}

CsvReader::~CsvReader() = default;

void CsvReader::find_header(const std::vector<std::string>& required) {
  constexpr std::uint64_t most_titles = 100;
  while (const char* text = line() < most_titles ? lines_->next_line() : nullptr) {
    for (const char separator : {',', ';', '\t'}) {
      separator_ = separator;
      std::string copy = text;
      try {
        cut(copy.data());
      } catch (const io::error::escaped_string_not_closed&) {
        continue;
      }
      header_.resize(fields_.size());
      std::ranges::transform(fields_, header_.begin(), plain_name);
      const auto is_present = [&](const std::string& name) { return find(name).has_value(); };
      if (2 * std::ranges::count_if(required, is_present) > std::ssize(required)) return;
    }
  }
  header_.clear();
}

std::optional<CsvReader::Column> CsvReader::find(std::string_view name) const {
  const auto found = std::ranges::find(header_, name);
  if (found == header_.end()) return std::nullopt;
  if (std::find(found + 1, header_.end(), name) != header_.end()) {
    throw Error(
        fmt::format("{}: line {}: two columns are named {}; delete one", name_, line(), name));
  }
  return found - header_.begin();
}

CsvReader::Column CsvReader::column(std::string_view name) const {
  if (const auto found = find(name)) return *found;
  throw Error(fmt::format("{}: the header has no column {}", name_, name));
}

void CsvReader::cut(char* line) {
  fields_.clear();
  switch (separator_) {
    case ',': return cut_at<','>(line, fields_);
    case ';': return cut_at<';'>(line, fields_);
    default: return cut_at<'\t'>(line, fields_);
  }
}

bool CsvReader::next_row() {
  try {
    while (char* line = lines_->next_line()) {
      cut(line);
      if (std::ranges::all_of(fields_, is_blank)) continue;
      // Spreadsheets leave out empty fields at the end of a row.
      if (fields_.size() < header_.size()) fields_.resize(header_.size());
      return true;
    }
    return false;
  } catch (const io::error::escaped_string_not_closed&) {
    fail(fields_.size(), "a quotation mark is not closed");
  } catch (const io::error::line_length_limit_exceeded&) {
    throw Error(fmt::format("{}: line {}: the line is over 16 MB, the most that can be read", name_,
                            line()));
  }
}

std::uint64_t CsvReader::line() const { return lines_->get_file_line(); }

bool CsvReader::is_overlong() const {
  return !std::all_of(fields_.begin() + std::ssize(header_), fields_.end(), is_blank);
}

std::string_view CsvReader::text(Column column) const {
  const std::string_view field = trim(fields_[column]);
  const bool guarded = field.starts_with('\'') && field.find_first_of("=+-@'", 1) == 1;
  return field.substr(guarded ? 1 : 0);
}

double CsvReader::spreadsheet_number(Column column, bool is_whole) const {
  try {
    return read_spreadsheet_number(trim(fields_[column]), is_whole, separator_ == ',');
  } catch (const Error& cause) {
    fail(column, cause.what());
  }
}

std::optional<std::uint64_t> CsvReader::whole(Column column) const {
  if (const auto plain = parse_number<std::uint64_t>(fields_[column])) return plain;
  if (is_blank(fields_[column])) return std::nullopt;
  return static_cast<std::uint64_t>(spreadsheet_number(column, true));
}

std::optional<double> CsvReader::decimal(Column column) const {
  if (const auto plain = parse_number<std::uint64_t>(fields_[column])) {
    return static_cast<double>(*plain);
  }
  if (is_blank(fields_[column])) return std::nullopt;
  return spreadsheet_number(column, false);
}

void CsvReader::fail(Column column, std::string_view cause) const {
  const std::string heading = column < header_.size() ? " (" + header_[column] + ")" : "";
  throw Error(
      fmt::format("{}: line {}, column {}{}: {}", name_, line(), column + 1, heading, cause));
}

}  // namespace mazemill
