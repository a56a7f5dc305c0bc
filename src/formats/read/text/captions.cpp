// The rules for which lines of a paragraph are not its maze.
#include "formats/read/text/captions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "core/strings.hpp"
#include "formats/read/text/families.hpp"

namespace mazemill {
namespace {

// A matrix pasted from a program keeps its rows, and loses `grid = np.array(`, `dtype` and
// comments.
void strip_code(Line& line) {
  std::string_view& text = line.text;
  for (const std::string_view opening : {"[[", "{{", "(("}) {
    const std::size_t at = text.substr(0, 80).find(opening);
    if (at != none && trim(text.substr(at), filler).find_first_of("01234#") == 0)
      text.remove_prefix(at);
  }
  if (!has_any_of(text, "/#d")) return;
  const std::size_t end =
      std::min(text.find_first_not_of("0123456789.SEFG \t,;[](){}"), text.size());
  const std::string_view rest = text.substr(end);
  const bool is_remark =
      rest.starts_with("//") || rest.starts_with("# ") || rest.starts_with("dtype");
  if (!is_remark || text.substr(0, end).find_first_of("01") == none) return;
  line.remark = rest;
  text = text.substr(0, end);
}

class CaptionJudge {
 public:
  CaptionJudge(const Sheet& sheet, const Reading& reading)
      : sheet_(sheet), tiles_(sheet.symbols_for(reading.options.wall + reading.options.floor)) {}

  bool is_caption(const Line& line) const {
    const std::string_view text = trim(line.text, " \t,;\"");
    const bool is_rule = !text.empty() && text.find_first_not_of("=-_~`") == none &&
                         text.find_first_of(tiles_) == none;
    return is_rule || text.starts_with("//") || has_word(text);
  }

  // A row with a slip or a remark in it must not pass for a title, and be dropped.
  bool resembles(const Line& caption, const Line& row) const {
    const std::string_view text = trim(caption.text);
    const std::string_view model = trim(row.text);
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    if (text.size() == model.size() && std::ranges::all_of(text, is_capital) &&
        std::ranges::all_of(model, is_capital)) {
      return true;
    }
    const std::size_t hashes = text.find_first_not_of('#');
    const bool is_heading = hashes > 0 && hashes < model.size() && hashes + 1 < text.size() &&
                            text[hashes] == ' ' && sheet_.is_letter(text[hashes + 1]);
    const auto is_solid = [](char c) { return filler.find(c) == none; };
    const auto is_known = [&](char c) {
      return model.find(c) != none || std::string_view("01234. S").find(c) != none;
    };
    const auto leading =
        std::count_if(text.begin(), std::ranges::find_if_not(text, is_known), is_solid);
    if (!is_heading && leading >= 2 && 2 * leading >= std::ranges::count_if(model, is_solid))
      return true;
    return std::ranges::any_of(std::string_view(",;\t"), [&](char separator) {
      const auto is_tile = [](std::string_view field) { return trim(field, filler).size() == 1; };
      const auto fields = std::ranges::count(model, separator) + 1;
      return fields > 2 && std::ranges::count_if(split(text, separator), is_tile) == fields - 1;
    });
  }

 private:
  // Letters side by side that no row of a maze would hold: three different ones that are not X or
  // O, or two, one of them no maze letter at all, and no X.
  bool has_word(std::string_view text) const {
    std::bitset<256> different;
    std::size_t letters = 0;
    bool has_stranger = false;
    bool has_x = false;
    for (const char symbol : text.substr(0, 400)) {
      if (!sheet_.is_letter(symbol) || tiles_.find(symbol) != none) {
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

  const Sheet& sheet_;
  std::string tiles_;
};

void refuse_strange_symbols(const Lines& lines, const Sheet& sheet, const Reading& reading) {
  const std::string known = sheet.symbols_for("#%█Xx* .oO+-|01234\t,;\"'[](){}" +
                                              reading.options.wall + reading.options.floor);
  std::size_t symbols = 0;
  std::size_t strangers = 0;
  std::optional<std::pair<Place, char>> first;
  for (std::size_t y = 0; y < lines.size() && symbols < 1024; ++y) {
    const std::string_view text = lines[y].text.substr(0, 256);
    for (std::size_t x = 0; x < text.size(); ++x, ++symbols) {
      if (known.find(text[x]) != none || Ends::is_mark(text[x])) continue;
      ++strangers;
      if (!first) first = {lines[y].place(x), text[x]};
    }
  }
  if (first && strangers > 8 && 6 * strangers > symbols) {
    reading.refuse(first->first, fmt::format("not a maze: it is full of symbols such as {}",
                                             sheet.quote(first->second)));
  }
}

}  // namespace

Lines take_captions(Lines& paragraph, const Sheet& sheet, const Reading& reading) {
  const CaptionJudge judge(sheet, reading);
  std::ranges::for_each(paragraph, strip_code);
  const auto is_row = [&](const Line& line) {
    // A bare # below a comment is one more line of it.
    const bool goes_on =
        trim(line.text) == "#" && &line != paragraph.data() && (&line)[-1].text.starts_with("# ");
    return !is_filler(line) && !judge.is_caption(line) &&
           !(goes_on && judge.is_caption((&line)[-1]));
  };
  auto first = std::ranges::find_if(paragraph, is_row);
  auto end = std::find_if(paragraph.rbegin(), std::reverse_iterator(first), is_row).base();
  // Blank rows next to the maze stay with it: they may be floor.
  const auto belongs = [&, model = first](const Line& line) {
    return is_filler(line) || judge.resembles(line, *model);
  };
  while (first != end && first != paragraph.begin() && belongs(first[-1])) --first;
  while (first != end && end != paragraph.end() && belongs(*end)) ++end;

  Lines captions;
  std::remove_copy_if(paragraph.begin(), first, std::back_inserter(captions), is_filler);
  std::remove_copy_if(end, paragraph.end(), std::back_inserter(captions), is_filler);
  paragraph.erase(end, paragraph.end());
  paragraph.erase(paragraph.begin(), first);
  return captions;
}

bool names_an_end(const Line& title) {
  const std::string lower = lower_case(title.text.substr(0, 80));
  const std::vector<std::string_view> words = words_of(lower, " \t,;:=#/()[]\"");
  constexpr std::array ends{"start", "entry", "entrance", "goal", "end", "exit", "finish"};
  return words.size() >= 3 && std::ranges::count(ends, words[0]) > 0 &&
         parse_number<int>(words[1]) && parse_number<int>(words[2]);
}

bool is_title_over(const Line& line, const Line& row, const Sheet& sheet) {
  const auto is_new_letter = [&](char symbol) {
    return sheet.is_letter(symbol) && row.text.find(symbol) == none && !Ends::is_mark(symbol);
  };
  const std::string_view text = trim(line.text, " \t,;\"");
  const bool is_like_row =
      text.size() == trim(row.text, " \t,;\"").size() && text.find(' ') == none;
  return text.starts_with("//") ||
         (std::ranges::count_if(text, is_new_letter) >= 2 && !is_like_row);
}

void reject_inner_captions(const Lines& lines, const Sheet& sheet, const Reading& reading) {
  const CaptionJudge judge(sheet, reading);
  for (std::size_t y = 1; y + 1 < lines.size(); ++y) {
    const Line& line = lines[y];
    if (!judge.is_caption(line) || judge.resembles(line, lines[y - 1]) ||
        judge.resembles(line, lines[y + 1]))
      continue;
    reading.puzzle(line.place(),
                   "this line reads as a title, but only an empty line separates mazes");
  }
}

void refuse_unless_maze_like(Sheet& sheet, const Reading& reading, bool is_cut) {
  const CaptionJudge judge(sheet, reading);
  std::size_t captions = 0;
  std::size_t rows = 0;
  bool has_grid = false;
  std::ptrdiff_t bytes_more_in_rows = 0;
  while (rows + captions < 200) {
    Lines paragraph = sheet.next_paragraph();
    if (paragraph.empty()) break;
    for (const Line& line : is_cut ? paragraph : Lines())
      bytes_more_in_rows += judge.is_caption(line) ? -std::ssize(line.text) : std::ssize(line.text);
    captions += take_captions(paragraph, sheet, reading).size();
    if (paragraph.empty()) continue;
    const auto inside = static_cast<std::size_t>(
        std::ranges::count_if(paragraph, [&](const Line& line) { return judge.is_caption(line); }));
    if (rows == 0) refuse_strange_symbols(paragraph, sheet, reading);
    captions += inside;
    rows += paragraph.size() - inside;
    has_grid |= paragraph.size() - inside >= 2 ||
                (inside == 0 && paragraph.front().text.find_first_of("[Ss2") != none);
  }
  if (rows + captions == 0 && !is_cut)
    reading.refuse({},
                   "not a maze: the file is empty, or has only blanks, brackets and separators");
  if ((captions > 2 * rows + 10 || (captions > 0 && !has_grid)) && bytes_more_in_rows <= 0) {
    reading.refuse({}, "not a maze: it reads as prose or a table");
  }
  sheet.rewind();
}

}  // namespace mazemill
