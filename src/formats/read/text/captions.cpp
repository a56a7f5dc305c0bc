// The rules for which lines of a paragraph are not its maze.
#include "formats/read/text/captions.hpp"

#include <bitset>
#include <set>

#include "core/strings.hpp"
#include "formats/read/grid/legend.hpp"
#include "formats/read/grid/marks.hpp"
#include "formats/read/grid/priced_grid.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

// A size and both ends take three lines, so only a longer paragraph can hold them and a maze.
constexpr std::size_t longest_caption = 3;

constexpr std::size_t glance = 400;  // Titles are short, so this much of a line tells.
constexpr int last_code = 4;

// A matrix pasted from a program keeps its rows, and loses `grid = np.array(`, `dtype` and
// comments.
void strip_code(Line& line) {
  std::string_view& text = line.text;
  for (const std::string_view opening : {"[[", "{{", "(("}) {
    const std::size_t at = text.substr(0, 80).find(opening);
    if (at != none && trim(text.substr(at), filler).find_first_of("0123456789#-TFtf") == 0)
      text.remove_prefix(at);
  }
  const std::size_t end =
      std::min(text.find_first_not_of("0123456789.SEFG \t,;[](){}"), text.size());
  const std::string_view rest = text.substr(end);
  const bool is_remark = rest.starts_with("//") || rest.starts_with("dtype") ||
                         (rest.starts_with("# ") && (text[0] != '#') &&
                          rest.find_first_not_of("#0123456789.SE inf") != none);
  if (is_remark && has_any_of(text.substr(0, end), "01")) text = text.substr(0, end);
}

// Empty unless the line is one or two whole numbers.
std::vector<int> numbers_on(const Line& line) {
  const std::string_view text = trim(line.text, " \t,;\"");
  std::vector<int> numbers;
  constexpr std::size_t longest_header = 40;  // Anything longer is a row.
  if (text.size() > longest_header || text.find_first_of("0123456789") != 0) return {};
  for (const std::string_view word : words_of(text, " \t,;xX\"")) {
    const auto number = parse_number<int>(word);
    if (!number || numbers.size() == 2 || (word.size() > 1 && word[0] == '0')) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

std::size_t fields_on(const Line& line) {
  return words_of(line.text.substr(0, glance), filler).size();
}
// A size may be written 3 x 4, but between a row's numbers an X is a wall.
bool is_pair(const Line& line) {
  return numbers_on(line).size() == 2 && !has_any_of(line.text, "xX");
}
bool is_position(std::string_view text) { return text.find(',') != none && is_pair({text}); }

// Whether it may be a row of two values.
bool is_narrow(const Line& line, const ReadContext& context) {
  return context.options.costs.empty() ? is_pair(line) : fields_on(line) == 2;
}

KnownEnds ends_on(std::span<const Line> two) {
  const auto point_on = [](const Line& line) {
    return Point{numbers_on(line)[0], numbers_on(line)[1]};
  };
  return {point_on(two[0]), {point_on(two[1])}};
}

// Where every line is two numbers, only the first one's values can tell that it is no row.
std::size_t header_of_narrow_matrix(const Lines& lines, const ReadContext& context) {
  const std::vector<int> size = numbers_on(lines.front());
  const auto fits = [&](int width, int height) {
    return width == 2 && height + 1 == std::ssize(lines);
  };
  const bool has_codes = context.options.costs.empty();
  if (has_codes && lines.size() == 3 && std::ranges::min(size) > last_code) return 3;
  if (has_codes && (std::ranges::max(size) > last_code || (size[0] == size[1] && size[0] > 1)))
    return 1;
  const auto count_below = [&](char code) {
    return std::ranges::count_if(std::span(lines).subspan(1),
                                 [&](const Line& line) { return line.text.find(code) != none; });
  };
  const bool has_ends_of_maze = has_codes && count_below('2') + count_below('3') == 1 &&
                                !has_any_of(whole_of(lines), "56789");
  if (!(fits(size[0], size[1]) || fits(size[1], size[0])) || has_ends_of_maze ||
      context.options.input_format == "matrix")
    return 0;
  context.fail(lines.front().place(),
               "this line could be the matrix's size or its first row; delete it if it is the "
               "size, or give `input_format=matrix`");
}

}  // namespace

class Captions::TitleTest {
 public:
  TitleTest(const Lines& lines, const Alphabet& alphabet, const ReadOptions& given)
      : alphabet_(alphabet),
        tiles_(given_walls(alphabet, given) + priced_symbols(alphabet, given) +
               alphabet.symbols_in(given.floor + given.start_mark + given.goal_mark)) {
    // A maze may be typed in a few letters, or in hexadecimal digits, and then its rows are alike.
    const std::size_t middle = lines.size() / 2;
    if (middle == 0) return;
    const auto length = [&](std::size_t y) {
      return y < lines.size() ? trim(lines[y].text).size() : 0;
    };
    if (length(middle) != length(middle - 1) && length(middle) != length(middle + 1)) return;
    std::set<char> letters;
    for (const char symbol : lines[middle].text.substr(0, glance)) {
      if (is_letter(symbol)) letters.insert(symbol);
    }
    is_hex_ = is_in_hex(lines[middle]);
    constexpr std::size_t most_letters_of_tiles = 3;  // wall, floor and a mark; more make words
    if (letters.size() <= most_letters_of_tiles) tiles_.append(letters.begin(), letters.end());
  }

  bool is_title(const Line& line) const {
    const std::string_view text = trim(line.text, " \t,;\"");
    const bool is_rule = !text.empty() && text.find_first_not_of("=-_~`") == none &&
                         text.find_first_of(tiles_) == none;
    if (!is_rule && !text.starts_with("//") && !has_word(text.substr(0, glance))) return false;
    const std::string first = lower_case(trim(text.substr(0, 16), filler));
    return !first.starts_with("true") && !first.starts_with("false") &&
           !(is_hex_ && is_in_hex(line)) && !is_row_of_numbers(text);
  }

  // A row with a slip or a remark in it must not pass for a title, and be dropped.
  bool resembles(const Line& title, const Line& row) const {
    const std::string_view text = trim(title.text);
    const std::string_view model = trim(row.text);
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    if (text.find_first_not_of("=-_~`") == none)
      return model.find(text.front()) != none || (text.front() == '_' && model.find('|') != none);
    if (text.size() == model.size() && std::ranges::count_if(text, is_small) < 2) return true;
    const std::size_t hashes = text.find_first_not_of('#');
    const bool is_heading = hashes > 0 && hashes < model.size() && hashes + 1 < text.size() &&
                            text[hashes] == ' ' && is_letter(text[hashes + 1]);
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
      return fields > 2 && 2 * std::ranges::count_if(split(text, separator), is_tile) > fields;
    });
  }

 private:
  static bool is_in_hex(const Line& line) {
    return trim(line.text.substr(0, glance), "0123456789ABCDEFabcdef \t,;").empty();
  }

  bool is_letter(char symbol) const {
    if (static_cast<unsigned char>(symbol) < 0x80)
      return (symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z';
    const std::string token = alphabet_.token_of(symbol);
    std::string_view text = token;
    const char32_t c = take_character(text);
    return symbol == Alphabet::overflow || (c >= 0xC0 && c < 0x2000) ||
           (c >= 0x3040 && c < 0x1F000);
  }

  // Letters side by side that no row of a maze would hold: three different ones that are not X or
  // O, or two, one of them no mark, and no X.
  bool has_word(std::string_view text) const {
    std::bitset<256> different;
    std::size_t letters = 0;
    bool has_stranger = false;
    bool has_x = false;
    if (std::ranges::none_of(text, [](unsigned char symbol) { return symbol >= 'A'; }))
      return false;
    for (const char symbol : text) {
      if (!is_letter(symbol) || tiles_.find(symbol) != none) {
        if (std::exchange(letters, 0) > 0) different.reset();
        has_stranger = has_x = false;
        continue;
      }
      const auto byte = static_cast<unsigned char>(symbol);
      const unsigned lower = byte < 0x80 ? byte | 0x20U : byte;
      const bool is_tile = lower == 'x' || lower == 'o';
      if (!is_tile) different.set(lower);
      has_x |= lower == 'x';
      has_stranger |= !is_tile && usual_end_of({&symbol, 1}) == End::none;
      constexpr std::size_t letters_of_a_word = 3;  // Two may be the marks of both ends.
      if (different.count() >= letters_of_a_word || (++letters >= 2 && has_stranger && !has_x))
        return true;
    }
    return false;
  }

  const Alphabet& alphabet_;
  std::string tiles_;
  bool is_hex_ = false;
};

// As in "start: 3, 1", "Goal = (5, 3)" or "exit at x=4 y=0".
void Captions::read_title(const Line& title) {
  if (title_line_ == 0) title_line_ = title.number;
  const std::string lower = lower_case(title.text.substr(0, glance));
  End end = End::none;
  std::vector<int> numbers;
  for (const std::string_view word : words_of(lower, " \t,;:=#/_()[]{}\"'")) {
    if (const End named = end_named(word); named != End::none) {
      end = named;
      numbers.clear();
    }
    if (const auto number = parse_number<int>(word)) numbers.push_back(*number);
    if (numbers.size() != 2) continue;
    if (end == End::start) ends.stated.start = {numbers[0], numbers[1]};
    if (end == End::goal) ends.stated.goals.push_back({numbers[0], numbers[1]});
    end = End::none;
  }
  if (!speaks_of_size(lower) && ((end != End::none && !numbers.empty()) ||
                                 std::ranges::any_of(words_of(lower, "()[]"), is_position))) {
    ends.doubt = say("line {} may state an end, but is not understood; give `start` and `goal`",
                     title.number);
    ends.doubts_every_rule = true;
  }
}

void Captions::take_titles(Lines& lines, const TitleTest& test) {
  const auto is_row = [&](const Line& line) {
    // A bare # below a comment is one more line of it.
    const bool goes_on = trim(line.text) == "#" && &line != lines.data() &&
                         (&line)[-1].text.starts_with("# ") && test.is_title((&line)[-1]);
    return !line.is_filler() && !goes_on && !test.is_title(line);
  };
  auto first = std::ranges::find_if(lines, is_row);
  auto end = std::find_if(lines.rbegin(), std::reverse_iterator(first), is_row).base();
  // Blank rows next to the maze stay with it, since they may be floor.
  const auto belongs = [&, model = first + (end - first) / 2](const Line& line) {
    return line.is_filler() || test.resembles(line, *model);
  };
  while (first != end && first != lines.begin() && belongs(first[-1])) --first;
  while (first != end && end != lines.end() && belongs(*end)) ++end;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if ((line < first || line >= end) && !line->is_filler()) read_title(*line);
  }
  lines.erase(end, lines.end());
  lines.erase(lines.begin(), first);
}

// A start `x,y`, a goal `x,y`, and perhaps a path in the letters NESW, below all else.
void Captions::take_bare_ends(Lines& lines) {
  const bool has_path = !lines.empty() && trim(lines.back().text, "NESW \t,;").empty();
  const std::size_t count = has_path ? 3 : 2;
  if (lines.size() < count ||
      !std::ranges::all_of(std::span(lines).last(count).first(2), is_position, &Line::text) ||
      (lines.size() > count &&
       is_narrow(lines.end()[-1 - static_cast<std::ptrdiff_t>(count)], context_)))
    return;
  ends.marked = ends_on(std::span(lines).last(count));
  lines.resize(lines.size() - count);
}

// `rows cols`, `side`, `rows` above `cols`, or `width height` above a start and a goal.
void Captions::take_size(Lines& lines) {
  Lines solid;
  std::ranges::remove_copy_if(lines, std::back_inserter(solid), &Line::is_filler);
  std::vector<int> size = solid.empty() ? std::vector<int>() : numbers_on(solid.front());
  if (size.empty() || (size.size() == 2 && std::ranges::min(size) == 0)) return;
  const auto is_short = [&](std::size_t y) {
    return y + 1 < solid.size() && numbers_on(solid[y]).size() == 1 &&
           trim(solid[y].text, filler).size() < trim(solid.back().text, filler).size();
  };
  std::size_t count = 0;
  if (size.size() == 1) {
    count = !is_short(0) ? 0 : is_short(1) && solid.size() > longest_caption ? 2 : 1;
    if (count == 2) size.push_back(numbers_on(solid[1])[0]);
  } else if (has_any_of(solid.front().text, "xX") && fields_on(solid.front()) > 2 &&
             fields_on(solid.front()) == fields_on(solid.back())) {
    const bool fits = std::ranges::count(size, std::ssize(solid) - 1) > 0;
    count = fits && context_.options.costs.empty() ? 1 : 0;
    if (count == 1 && has_any_of(whole_of(solid).substr(solid.front().text.size()), "56789")) {
      context_.fail(solid.front().place(),
                    "this line could be a size or a row of costs; delete it if it is the size, or "
                    "give `costs=numbers`");
    }
  } else if (is_narrow(solid.back(), context_)) {
    count = header_of_narrow_matrix(solid, context_);
  } else {
    count = solid.size() > longest_caption && is_pair(solid[1]) && is_pair(solid[2]) ? 3 : 1;
  }
  if (count == 0) return;
  // Where the rows come first in the size, they may do so in the ends too.
  has_width_first_ = count == 3 && (size[0] == size[1] || size[0] + 3 != std::ssize(solid));
  if (count == 3)
    (has_width_first_ ? ends.marked : ends.stated) = ends_on(std::span(solid).subspan(1));
  size_ = size;
  size_line_ = solid.front().number;
  std::erase_if(lines,
                [last = solid[count - 1].number](const Line& line) { return line.number <= last; });
}

void Captions::take_from(Lines& paragraph) {
  if (has_any_of(whole_of(paragraph), has_any_of(whole_of(paragraph), "01") ? "[{(/#d" : "[{("))
    std::ranges::for_each(paragraph, strip_code);
  const TitleTest test(paragraph, alphabet_, context_.options);
  take_titles(paragraph, test);
  if (paragraph.size() > longest_caption) take_bare_ends(paragraph);
  if (size_.empty()) take_size(paragraph);
  if (!size_.empty()) take_titles(paragraph, test);  // They may stand on either side of a size.
  for (std::size_t y = 1; y + 1 < paragraph.size(); ++y) {
    const Line& line = paragraph[y];
    if (test.is_title(line) && !test.resembles(line, paragraph[y - 1]) &&
        !test.resembles(line, paragraph[y + 1]))
      context_.fail(line.place(), "this reads as a title, but only an empty line separates mazes");
  }
}

bool Captions::take_ends_below(Lines paragraph) {
  if (paragraph.size() > longest_caption + 1 || !ends.marked.is_empty() || ends.stated.is_whole())
    return false;
  Captions below(alphabet_, context_);
  below.take_bare_ends(paragraph);
  below.take_titles(paragraph, TitleTest(paragraph, alphabet_, context_.options));
  if (!paragraph.empty() || below.ends.is_silent()) return false;
  ends = {
      below.ends.marked, ends.stated.or_else(below.ends.stated), {}, true, below.ends.doubt, true};
  return true;
}

Lines Captions::without_titles(Lines lines) const {
  std::ranges::for_each(lines, strip_code);
  const TitleTest test(lines, alphabet_, context_.options);
  std::erase_if(lines, [&](const Line& line) { return test.is_title(line); });
  return lines;
}

void Captions::apply_to(Size maze) const {
  if (title_line_ > 0 && ends.stated.is_empty())
    context_.messages.note("captions", context_.at({title_line_}, "a title is left out"));
  if (size_.empty() || maze == Size{size_.front(), size_.back()} ||
      (!has_width_first_ && maze == Size{size_.back(), size_.front()}))
    return;
  context_.fail({size_line_},
                "the header gives the size as {} and {}, but the maze has {} of "
                "{}; delete this line if it is no size",
                size_.front(), size_.back(), counted(maze.height, "row"),
                counted(maze.width, "column"));
}

}  // namespace mazemill
