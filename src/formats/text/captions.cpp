#include "formats/text/captions.hpp"

#include <fmt/core.h>

#include <bitset>

#include "core/strings.hpp"
#include "formats/text/families.hpp"

namespace mazemill {
namespace {

constexpr std::size_t none = std::string_view::npos;

// Letters side by side that no row of a maze would hold: three different ones that are not X or O,
// or two, one of them no maze letter at all, and no X.
bool has_word(std::string_view text, const Sheet& sheet, std::string_view tiles) {
  std::bitset<256> different;
  std::size_t letters = 0;
  bool has_stranger = false;
  bool has_x = false;
  for (const char symbol : text.substr(0, 400)) {
    if (!sheet.is_letter(symbol) || tiles.find(symbol) != none) {
      different.reset();
      letters = 0;
      has_stranger = has_x = false;
      continue;
    }
    const auto byte = static_cast<unsigned char>(symbol);
    const unsigned lower = byte < 0x80 ? byte | 0x20U : byte;
    const bool is_tile = lower == 'x' || lower == 'o';
    if (!is_tile) different.set(lower);
    has_x |= lower == 'x';
    has_stranger |= !is_tile && !Ends::is_mark(symbol);
    if (different.count() >= 3 || (++letters >= 2 && has_stranger && !has_x)) return true;
  }
  return false;
}

bool is_caption(const Line& line, const Sheet& sheet, const Reading& reading) {
  const std::string_view text = trim(line.text, " \t,;\"");
  const std::string tiles = sheet.symbols_for(reading.options.wall + reading.options.floor);
  const bool is_rule =
      !text.empty() && text.find_first_not_of("=-_~`") == none && text.find_first_of(tiles) == none;
  return is_rule || text.starts_with("//") || has_word(text, sheet, tiles);
}

// A first or last row with a slip in it must not pass for a title.
void check_is_no_row(const Line& caption, const Line& row, const Sheet& sheet,
                     const Reading& reading) {
  if (caption.text.size() != row.text.size()) return;
  const auto is_letter = [&](char symbol) { return sheet.is_letter(symbol); };
  const auto is_tile = [&](char symbol) {
    return !is_letter(symbol) && row.text.find(symbol) != none;
  };
  const auto letter = std::ranges::find_if(caption.text, is_letter);
  const auto letters = std::ranges::count_if(caption.text, is_letter);
  if (letters == 0 || letters > 3 ||
      2 * std::ranges::count_if(caption.text, is_tile) <= std::ssize(caption.text)) {
    return;
  }
  reading.fail(caption.place(letter - caption.text.begin()),
               "this line could be a title or a row of the maze; set a title apart with an empty "
               "line, or say what the letters are with --wall CHARS or --floor CHARS");
}

void refuse_strange_symbols(const Lines& lines, const Sheet& sheet, const Reading& reading) {
  const std::string known = sheet.symbols_for("#%█Xx* .oO+-|01234\t,;\"'[](){}" +
                                              reading.options.wall + reading.options.floor);
  std::size_t symbols = 0;
  std::size_t strangers = 0;
  std::optional<std::pair<Place, char>> first;
  for (std::size_t y = 0; y < lines.size() && symbols < 4096; ++y) {
    const std::string_view text = lines[y].text.substr(0, 256);
    for (std::size_t x = 0; x < text.size(); ++x, ++symbols) {
      if (known.find(text[x]) != none || Ends::is_mark(text[x])) continue;
      ++strangers;
      if (!first) first = {lines[y].place(x), text[x]};
    }
  }
  if (first && strangers > 6 && 6 * strangers > symbols) {
    reading.refuse(first->first,
                   fmt::format("not a maze: it is full of symbols such as {}; if it is "
                               "one, give --wall CHARS and --floor CHARS",
                               sheet.quote(first->second)));
  }
}

}  // namespace

Lines take_captions(Lines& paragraph, const Sheet& sheet, const Reading& reading) {
  const auto is_caption_here = [&](const Line& line) { return is_caption(line, sheet, reading); };
  const auto is_row = [&](const Line& line) { return !is_filler(line) && !is_caption_here(line); };
  auto first = std::ranges::find_if(paragraph, is_row);
  auto end = std::find_if(paragraph.rbegin(), std::reverse_iterator(first), is_row).base();
  // Blank rows next to the maze stay with it: they may be floor.
  while (first != end && first != paragraph.begin() && is_filler(first[-1])) --first;
  while (first != end && end != paragraph.end() && is_filler(*end)) ++end;

  Lines captions;
  std::copy_if(paragraph.begin(), first, std::back_inserter(captions), is_caption_here);
  std::copy_if(end, paragraph.end(), std::back_inserter(captions), is_caption_here);
  paragraph.erase(end, paragraph.end());
  paragraph.erase(paragraph.begin(), first);
  if (paragraph.size() < 2) return captions;
  for (const Line& caption : captions) {
    if (caption.number + 1 == paragraph.front().number)
      check_is_no_row(caption, paragraph.front(), sheet, reading);
    if (caption.number == paragraph.back().number + 1)
      check_is_no_row(caption, paragraph.back(), sheet, reading);
  }
  return captions;
}

void refuse_unless_maze_like(Sheet& sheet, const Reading& reading) {
  std::size_t captions = 0;
  std::size_t rows = 0;
  bool has_grid = false;
  while (rows + captions < 200) {
    Lines paragraph = sheet.next_paragraph();
    if (paragraph.empty()) break;
    const std::size_t around = take_captions(paragraph, sheet, reading).size();
    captions += around;
    if (paragraph.empty()) continue;
    const auto inside = static_cast<std::size_t>(std::ranges::count_if(
        paragraph, [&](const Line& line) { return is_caption(line, sheet, reading); }));
    if (rows == 0) refuse_strange_symbols(paragraph, sheet, reading);
    captions += inside;
    rows += paragraph.size() - inside;
    const std::string_view only = paragraph.front().text;
    has_grid |= paragraph.size() - inside >= 2 || only.find_first_of("[Ss2") != none;
  }
  if (rows + captions == 0) reading.refuse({}, "not a maze: the file is empty");
  if (captions > 2 * rows + 10 || (captions > 0 && !has_grid)) {
    reading.refuse({}, "not a maze: it reads as prose or a table");
  }
  sheet.rewind();
}

}  // namespace mazemill
