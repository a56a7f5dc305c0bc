// Cuts a file into sheets, and those into lines of one byte a character.
#include "formats/read/text/sheet.hpp"

#include "core/strings.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

std::size_t end_of_empty_line(std::string_view text) {
  for (std::size_t at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1)) {
    const std::size_t next = text.find_first_not_of('\r', at + 1);
    if (next != text.npos && text[next] == '\n') return next + 1;
  }
  return text.npos;
}

// A file that can be read twice is measured without being held.
std::size_t sheet_length(InputFile& file, std::size_t lines_before) {
  constexpr std::size_t overlap = 4;
  if (const std::size_t left = file.peek(sheet_step + 1).size(); left <= sheet_step) return left;
  const std::string what =
      fmt::format("from line {}, the text with no empty line", lines_before + 1);
  const std::uint64_t start = file.position();
  for (std::size_t length = sheet_step;; length += sheet_step) {
    if (file.size()) file.seek(start + length);
    const std::size_t held = file.size() ? 0 : length;
    const std::string_view ahead = file.peek(held + sheet_step + overlap).substr(held);
    const std::size_t end = std::min(end_of_empty_line(ahead), ahead.size());
    file.require_memory(length + end, what);
    if (end == sheet_step + overlap) continue;
    if (file.size()) file.seek(start);
    return length + end;
  }
}

}  // namespace

void trim_filler(Lines& lines) {
  while (!lines.empty() && lines.back().is_filler()) lines.pop_back();
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, &Line::is_filler));
}

bool is_row_of_numbers(std::string_view text) {
  constexpr std::size_t glimpse = 400;
  std::vector<std::string_view> words = words_of(text.substr(0, glimpse), filler);
  if (text.size() > glimpse && !words.empty()) words.pop_back();  // It may be cut short.
  const auto is_number = [](std::string_view word) { return number_in_token(word).has_value(); };
  return std::ranges::any_of(words, is_number) &&
         std::ranges::all_of(
             words, [&](std::string_view word) { return word.size() == 1 || is_number(word); });
}

Sheet::Sheet(std::string bytes, Alphabet& alphabet, const ReadContext& context,
             std::size_t lines_before)
    : line_(lines_before) {
  const Diagnostic not_text =
      "not a maze: it is no picture, array or dataset of a kind that is read, and no text unless "
      "its `encoding` is given";
  try {
    text_ = clean_text(std::move(bytes), context.name, context.options.encoding);
  } catch (const Error&) {
    if (!context.options.encoding.empty()) throw;
    context.refuse("{}", not_text);  // It only began like UTF-16.
  }
  if (text_.find('\0') != std::string::npos) context.refuse("{}", not_text);
  text_ = alphabet.symbols_of_characters(std::move(text_));
}

Lines Sheet::next_paragraph() {
  Lines lines;
  while (offset_ < text_.size()) {
    const std::size_t end = std::min(text_.find('\n', offset_), text_.size());
    const std::string_view text = std::string_view(text_).substr(offset_, end - offset_);
    offset_ = end + 1;
    ++line_;
    if (text.empty() && !lines.empty()) break;
    if (!text.empty()) lines.push_back({text, line_, text.data()});
  }
  return lines;
}

std::string take_sheet(InputFile& file, const ReadContext& context, std::size_t lines_before) {
  const bool needs_decoding = !encoding_of(file.peek(4), context.options.encoding).empty();
  return needs_decoding ? file.read_rest() : file.take(sheet_length(file, lines_before));
}

}  // namespace mazemill
