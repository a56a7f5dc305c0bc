// Finds a table's header and separator, and has libcsv parse its rows.
#include "io/csv_reader.hpp"

#include <csv.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/gather.hpp"
#include "core/strings.hpp"
#include "io/line_reader.hpp"
#include "io/spreadsheet_number.hpp"

namespace mazemill {
namespace {

// How far a quotation mark that is open at the end of a line is followed.
constexpr std::size_t longest_quote = 1 << 24;
constexpr std::size_t most_fields = 1 << 16;  // or a few more, and the last holds all the rest

std::string plain_name(std::string_view name) {
  std::string plain = lower_case(trim(name));
  std::ranges::replace_if(
      plain, [](char c) { return c == ' ' || c == '-'; }, '_');
  return plain;
}

// It finds the separators of 64 bytes at a time, since most fields are shorter than a call.
void split_plainly(std::string_view line, char separator, std::vector<std::string_view>& fields) {
  fields.clear();
  const char* field = line.data();
  for (std::size_t at = 0; at < line.size() && fields.size() < most_fields; at += 64) {
    const std::string_view part = line.substr(at, 64);
    std::array<std::uint8_t, 64> flags{};
    std::ranges::transform(part, flags.begin(), [&](char letter) { return letter == separator; });
    for (std::uint64_t ends = gather_flags(flags.data(), 64, 1); ends != 0; ends &= ends - 1) {
      const char* end = part.data() + std::countr_zero(ends);
      fields.emplace_back(std::exchange(field, end + 1), end);
    }
  }
  fields.emplace_back(field, line.data() + line.size());
}

bool is_blank(std::string_view field) { return trim(field).empty(); }

}  // namespace

// libcsv, fed a row at a time so that a broken one can be given up.
class CsvReader::Parser {
 public:
  Parser() {
    csv_init(&csv_, 0);
    csv_set_blk_size(&csv_, 1 << 16);
  }
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser() { csv_free(&csv_); }

  void start_row(char separator, bool keeps_spaces) {
    csv_fini(&csv_, nullptr, nullptr, nullptr);
    csv_set_opts(&csv_, CSV_REPALL_NL);
    csv_set_delim(&csv_, separator);
    csv_set_space_func(&csv_, keeps_spaces ? +[](unsigned char) { return 0; } : nullptr);
    text_.clear();
    ends_.clear();
    has_ended_ = false;
  }

  /// False if the line cannot go on from those before it. Only a row's first line may be sloppy
  /// with its quotes: that is how a stray one is told from a field of several lines.
  bool feed(std::string_view line) {
    const auto on_field = [](void* field, std::size_t size, void* self) {
      Parser& parser = *static_cast<Parser*>(self);
      parser.ends_.push_back(parser.text_.append(static_cast<char*>(field), size).size());
    };
    const auto on_end = [](int, void* self) { static_cast<Parser*>(self)->has_ended_ = true; };
    const auto parse = [&](std::string_view bytes) {
      return csv_parse(&csv_, bytes.data(), bytes.size(), on_field, on_end, this) == bytes.size();
    };
    const bool is_sound = parse(line) && parse("\n");
    csv_set_opts(&csv_, CSV_REPALL_NL | CSV_STRICT);
    return is_sound;
  }

  bool has_ended() const { return has_ended_; }

  /// A line end within a field reads as a space.
  void get_fields(std::vector<std::string_view>& fields) {
    std::ranges::replace(text_, '\n', ' ');
    fields.clear();
    for (std::size_t first = 0; const std::size_t end : ends_)
      fields.push_back(std::string_view(text_).substr(0, end).substr(std::exchange(first, end)));
  }

 private:
  csv_parser csv_{};
  std::string text_;
  std::vector<std::size_t> ends_;
  bool has_ended_ = false;
};

CsvReader::CsvReader(std::shared_ptr<InputFile> file, const std::vector<std::string>& required,
                     const std::string& encoding, Spaces spaces)
    : file_(std::move(file)), spaces_(spaces), parser_(std::make_unique<Parser>()) {
  start_text(*file_, encoding);
  find_header(required);
  std::vector<std::string> missing = required;
  std::erase_if(missing, [&](const std::string& column) { return find(column).has_value(); });
  if (missing.empty()) return;
  throw Error(fmt::format("{}: line {}: the header has no column {}", file_->name(), line_,
                          fmt::join(missing, ", ")));
}

CsvReader::CsvReader(const CsvReader& whole, std::string lines)
    : file_(InputFile::holding(whole.file_->name(), std::move(lines))),
      spaces_(whole.spaces_),
      separator_(whole.separator_),
      headings_(whole.headings_),
      header_(whole.header_),
      parser_(std::make_unique<Parser>()) {}

CsvReader::~CsvReader() = default;

void CsvReader::find_header(const std::vector<std::string>& required) {
  constexpr std::uint64_t most_titles = 100;
  for (; line_ <= most_titles && !file_->peek(1).empty(); pass_row()) {
    for (const char separator : {',', ';', '\t'}) {
      separator_ = separator;
      if (!parse_row()) continue;
      headings_.assign(fields_.begin(), fields_.end());
      header_.resize(fields_.size());
      std::ranges::transform(fields_, header_.begin(), plain_name);
      const auto is_present = [&](const std::string& name) { return find(name).has_value(); };
      if (2 * std::ranges::count_if(required, is_present) > std::ssize(required)) return;
    }
  }
  throw Error(fmt::format("{}: no header line was found; it needs the columns {}", file_->name(),
                          fmt::join(required, ", ")));
}

// If a quotation mark is not closed, the row is taken to be its first line alone.
bool CsvReader::parse_row() {
  const std::string_view first = keep_first_line();
  // With no quotes there is nothing to parse, and libcsv would make `compare` half as slow again.
  if (first.find('"') == first.npos) {
    split_plainly(first, separator_, fields_);
    return true;
  }
  // Spaces before a quotation mark show that they only pad the fields.
  parser_->start_row(separator_, spaces_ == Spaces::keep &&
                                     first.find(std::string{separator_, ' ', '"'}) == first.npos);
  bool is_sound = parser_->feed(first);
  std::size_t bytes = row_bytes_;
  std::uint64_t lines = 1;
  for (; is_sound && !parser_->has_ended(); ++lines) {
    is_sound = bytes - row_bytes_ < longest_quote && file_->peek(bytes + 1).size() > bytes &&
               parser_->feed(file_->line_at(bytes, line_ + lines));
  }
  parser_->get_fields(fields_);
  if (!is_sound) return false;
  row_bytes_ = bytes;
  row_lines_ = lines;
  return true;
}

std::string_view CsvReader::keep_first_line() {
  row_bytes_ = 0;
  row_lines_ = 1;
  return file_->line_at(row_bytes_, line_);
}

void CsvReader::pass_row() {
  file_->skip(std::exchange(row_bytes_, 0));
  line_ += std::exchange(row_lines_, 0);
}

std::string CsvReader::take_lines(std::size_t bytes) {
  pass_row();
  const std::string_view ahead = file_->peek(bytes);
  std::string lines(ahead.substr(0, ahead.rfind('\n') + 1));
  file_->skip(lines.size());
  return lines;
}

void CsvReader::go_back(std::uint64_t position, std::uint64_t lines) {
  pass_row();
  file_->seek(position);
  line_ += lines;
}

std::optional<CsvReader::Column> CsvReader::find(std::string_view name) const {
  const auto found = std::ranges::find(header_, name);
  if (found == header_.end()) return std::nullopt;
  if (std::find(found + 1, header_.end(), name) != header_.end()) {
    throw Error(fmt::format("{}: line {}: two columns are named {}; delete one", file_->name(),
                            line(), name));
  }
  return found - header_.begin();
}

CsvReader::Column CsvReader::column(std::string_view name) const {
  if (const auto found = find(name)) return *found;
  throw Error(fmt::format("{}: the header has no column {}", file_->name(), name));
}

bool CsvReader::next_row() {
  do {
    pass_row();
    if (file_->peek(1).empty()) return false;
    if (!parse_row()) fail(fields_.size(), "a quotation mark is not closed");
  } while (std::ranges::all_of(fields_, is_blank));
  if (row_lines_ > 1 && fields_.size() == 1) fail(0, "a quotation mark opens no field of a row");
  // Spreadsheets leave out empty fields at the end of a row.
  if (fields_.size() < header_.size()) fields_.resize(header_.size());
  return true;
}

std::string CsvReader::hidden_rows(std::optional<Column> numbered) const {
  if (row_lines_ == 1) return {};
  const std::string_view row = file_->peek(row_bytes_);
  // With fewer separators than two rows have, it is just a note of several lines.
  const bool has_room = std::ranges::count(row, separator_) >= 2 * (std::ssize(header_) - 1);
  const auto could_be_row = [&](std::string_view line) {
    const std::vector<std::string_view> fields = split(line, separator_);
    const bool is_whole = has_room && fields.size() == header_.size();
    if (!numbered) return is_whole;
    const bool opens_a_field = fields.back() == "\"";
    return (is_whole || opens_a_field) && *numbered < fields.size() &&
           parse_number<std::uint64_t>(fields[*numbered]);
  };
  const std::vector<std::string_view> lines = words_of(row, "\r\n");
  if (std::none_of(lines.begin() + 1, lines.end(), could_be_row)) return {};
  return fmt::format(
      "{}: lines {} to {} are read as one row, since quotation marks enclose them; if they are "
      "several, remove the stray marks",
      file_->name(), line_, line_ + row_lines_ - 1);
}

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
  throw Error(fmt::format("{}: line {}, column {}{}: {}", file_->name(), line(), column + 1,
                          heading, cause));
}

}  // namespace mazemill
