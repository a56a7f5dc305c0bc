// Finds what separates a maze's tiles, if anything does, and cuts its rows there.
#include <set>

#include "core/strings.hpp"
#include "formats/read/grid/priced_grid.hpp"
#include "formats/read/text/rows.hpp"

namespace mazemill {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view wrapping = " \t\"'[](){}";

// A row is a line, or each innermost list where a line holds several. In MATLAB's brackets,
// semicolons end rows.
Lines rows_of(const Lines& lines) {
  if (!has_any_of(whole_of(lines), "]})[{(")) return lines;
  Lines rows;
  for (Line line : lines) {
    const std::string_view inner = trim(line.text, filler);
    const bool is_matlab = trim(line.text).starts_with('[') && inner.find(';') != none &&
                           has_any_of(trim(inner.substr(0, inner.find(';'))), " ,");
    while (!line.text.empty()) {
      Line row = line;
      row.text = line.text.substr(0, line.text.find_first_of(is_matlab ? "];" : "]})"));
      line.text.remove_prefix(std::min(row.text.size() + 1, line.text.size()));
      row.text.remove_prefix(row.text.find_last_of("[{(") + 1);
      if (!trim(row.text, " \t,;").empty()) rows.push_back(row);
    }
  }
  return rows;
}

// A row may be one cell of a spreadsheet, or one string in a program's list.
std::string_view unwrapped(std::string_view row) {
  const std::string_view inner = trim(row, " \t,;");
  if (inner.size() >= 2 && inner.find_first_of("\"'") == 0 && inner.back() == inner.front())
    return inner.substr(1, inner.size() - 2);
  return trim(row, "\t,;");
}

// 000 is three tiles, and no number.
bool is_value(std::string_view word) {
  if (word.size() == 1) return word[0] >= '0' && word[0] <= '9';
  const std::string lower = lower_case(word);
  return lower == "true" || lower == "false" || lower == "inf" ||
         (parse_number<double>(word) && (word[0] != '0' || lower.find_first_not_of(digits) == 1));
}

// Blanks may also be the floor between walls that are typed as one digit, and then the rows have
// unlike numbers of words.
bool has_values_between_blanks(const Lines& rows) {
  std::string sample;
  std::set<std::size_t> counts;
  for (const Line& row : {rows.front(), rows[rows.size() / 2], rows.back()}) {
    const std::vector<std::string_view> words = words_of(row.text, filler);
    const auto some = std::span(words).first(std::min<std::size_t>(words.size(), 64));
    const bool is_one_run = words.size() == 1 && words[0].size() > 1 && words[0].find('.') == none;
    if (is_one_run || 3 * (std::ranges::count_if(some, is_value) + 1) <= std::ssize(some))
      return false;
    for (const std::string_view word : some) sample += is_value(word) ? word : "";
    counts.insert(words.size());
  }
  const auto is_in_sample = [&](char digit) { return has(sample, digit); };
  return counts.size() == 1 ? !sample.empty() : std::ranges::count_if(digits, is_in_sample) > 1;
}

class Tokeniser {
 public:
  Tokeniser(Lines rows, Alphabet& alphabet, const ReadContext& context)
      : rows_(std::move(rows)), alphabet_(alphabet), context_(context) {
    Lines solid = rows_;
    trim_filler(solid);
    if (solid.empty()) context.refuse("there is no maze in this file");
    const std::string tiles =
        context.options.wall + context.options.floor + priced_symbols(alphabet, context.options);
    const bool has_digits = has_any_of(solid.back().text.substr(0, 80), digits);
    for (const char separator : std::string_view(has_digits ? ";\t,|" : ";\t,")) {
      const auto separates = [&](const Line& row) {
        return trim(row.text, filler).find(separator) != none;
      };
      if (separator_ == 0 && has(whole_of(solid), separator) && !has(tiles, separator) &&
          std::ranges::any_of(solid, separates))
        separator_ = separator;
    }
    if (separator_ != 0 || context.options.input_format == "text") return;
    if (has_values_between_blanks(solid)) {
      separator_ = ' ';
    } else if (is_spaced_out(solid)) {
      step_ = 2;
      context.assume(
          "every second column is blank, so spaces are taken to separate the tiles "
          "(`input_format=text` makes them floor)");
    }
  }

  SymbolGrid grid() {
    if (separator_ != 0) drop_frame_labels();
    std::size_t bytes = 0;
    for (const Line& row : rows_) bytes += row.text.size() + 1;
    if (separator_ != 0 || step_ == 2) cut_.reserve(bytes);  // The rows point into it.
    std::vector<TypedRow> rows;
    for (const Line& row : rows_)
      rows.push_back(separator_ != 0 ? fields_of(row) : characters_of(row));
    trim_margins(rows, alphabet_, context_);
    return padded(rows);
  }

 private:
  bool is_spaced_out(const Lines& rows) {
    for (const Line& row : rows) indent_ = std::min(indent_, row.text.find_first_not_of(' '));
    bool has_dots = false;
    for (const Line& row : rows) {
      for (std::size_t x = indent_ + 1; x < row.text.size(); x += 2) {
        if (row.text[x] != ' ') return false;
      }
      has_dots |= row.text.find('.') != none;
    }
    constexpr std::size_t least_rows = 3;  // Those of a framed maze of two cells.
    constexpr std::size_t least_width = 5;
    return has_dots || (rows.size() >= least_rows && trim(rows.front().text).size() >= least_width);
  }

  TypedRow characters_of(const Line& row) {
    if (step_ == 1) {
      const std::string_view tiles = unwrapped(row.text);
      return {tiles, {row.place(tiles.empty() ? 0 : tiles.data() - row.text.data())}};
    }
    const std::size_t first = cut_.size();
    for (std::size_t x = indent_; x < row.text.size(); x += 2) cut_ += row.text[x];
    return {std::string_view(cut_).substr(first), {row.place(indent_), 2}};
  }

  // The usual row, a digit and a separator by turns, is worth a loop that has no branches.
  bool take_alternate_digits(std::string_view text) {
    if (text.size() % 2 == 0 || text.back() < '0' || text.back() > '9') return false;
    const std::size_t first = cut_.size();
    cut_.resize(first + text.size() / 2);
    char* tiles = &cut_[first];
    unsigned char strays = 0;
    for (std::size_t x = 0, width = text.size() / 2; x < width; ++x) {
      tiles[x] = text[2 * x];
      strays |= (text[2 * x + 1] ^ separator_) | ((text[2 * x] ^ '0') & ~7);
    }
    strays == 0 ? cut_.push_back(text.back()) : cut_.resize(first);
    return strays == 0;
  }

  // An empty field is a blank. Where fields are unevenly spaced, a column is the number of one.
  TypedRow fields_of(const Line& row) {
    const std::size_t first = cut_.size();
    const auto cut = [&] { return std::string_view(cut_).substr(first); };
    if (take_alternate_digits(row.text)) return {cut(), {row.place(), 2}};
    std::vector<std::size_t> offsets;
    for (const std::string_view field : fields_in(row)) {
      const std::string_view token = trim(field, wrapping);
      offsets.push_back((token.empty() ? field : token).data() - row.text.data());
      const bool is_plain = std::ranges::all_of(token, [](unsigned char c) { return c < 0x80; });
      cut_ += token.empty()       ? ' '
              : token.size() == 1 ? token[0]
              : is_plain          ? alphabet_.symbol_of(token)
                                  : alphabet_.symbol_of(alphabet_.text_of(token));
    }
    const std::size_t step = offsets.size() < 2 ? 1 : offsets[1] - offsets[0];
    const auto is_uneven = [&](std::size_t one, std::size_t next) { return next - one != step; };
    if (offsets.empty() || std::ranges::adjacent_find(offsets, is_uneven) != offsets.end())
      return {cut(), {{row.number, 1}}};
    return {cut(), {row.place(offsets[0]), step}};
  }

  std::vector<std::string_view> fields_in(const Line& row) const {
    if (separator_ == ' ') return words_of(row.text, filler);
    return split(separator_ == '\t' ? row.text : trim(row.text), separator_);
  }

  // Data frames are saved with the columns numbered above, and often the rows numbered beside.
  void drop_frame_labels() {
    const auto words_in = [](const Line& row) { return words_of(row.text, filler); };
    if (rows_.size() < 2 || !trim(rows_[0].text.substr(0, 80), filler).starts_with('0')) return;
    std::size_t columns = 0;
    for (const std::string_view word : words_in(rows_[0])) {
      if (parse_number<std::size_t>(word) != columns++) return;
    }
    const bool has_index = words_in(rows_[1]).size() == columns + 1;
    constexpr std::size_t codes = 5;
    if (!has_index && columns <= codes) {
      // Up to 4 the labels are codes too, and from 3 they would pass for both ends.
      const auto has_start = [](const Line& row) { return row.text.find('2') != none; };
      if (columns < codes - 1 || separator_ == ' ' || context_.options.input_format == "matrix")
        return;
      if (std::ranges::count_if(rows_, has_start) == 1) {
        context_.fail(rows_[0].place(),
                      "this line could number the columns or be the first row; delete it if it "
                      "numbers them, or give `input_format=matrix`");
      }
    }
    context_.assume("the labels of its rows or columns are left out, since they count from 0");
    rows_.erase(rows_.begin());
    for (std::size_t y = 0; has_index && y < rows_.size() && !rows_[y].is_filler(); ++y) {
      const std::string_view label = words_in(rows_[y]).front();
      if (parse_number<std::size_t>(label) != y)
        context_.fail(rows_[y].place(), "the row's label should be {}", y);
      std::string_view& text = rows_[y].text;
      text.remove_prefix(
          std::min(text.find(separator_, label.end() - text.begin()), text.size() - 1) + 1);
    }
  }

  // Editors trim the blanks off the ends of rows, but never a wall.
  char filling_for(const std::vector<TypedRow>& rows, std::size_t width) const {
    const auto has_blank = [](const TypedRow& row) { return row.tiles.find(' ') != none; };
    const auto ends_in_blank = [](const TypedRow& row) { return row.tiles.ends_with(' '); };
    if (context_.options.floor.find(' ') != none) return ' ';
    const bool is_trimmed = rows.front().tiles.size() == width &&
                            rows.back().tiles.size() == width &&
                            std::ranges::none_of(rows, ends_in_blank);
    return (is_trimmed || separator_ != 0) && std::ranges::any_of(rows, has_blank) ? ' '
                                                                                   : missing_tile;
  }

  SymbolGrid padded(const std::vector<TypedRow>& rows) const {
    const auto length = [](const TypedRow& row) { return row.tiles.size(); };
    const TypedRow& longest = *std::ranges::max_element(rows, {}, length);
    const std::size_t width = length(longest);
    std::size_t typed = 0;
    for (const TypedRow& row : rows) typed += length(row);
    const Place top{rows.front().place.first.line};
    // Filling short rows out must not take memory beyond all proportion to the file.
    const std::size_t most_tiles = 16 * typed + 4096;
    if (width * rows.size() > most_tiles)
      context_.refuse("not a maze: its rows are of quite different lengths");
    const bool is_ragged = typed < width * rows.size();
    const char filling = is_ragged ? filling_for(rows, width) : ' ';
    if (filling != ' ' && has_any_of(longest.tiles, "01")) {
      const TypedRow& odd = *std::ranges::find_if(
          rows, [&](const TypedRow& row) { return length(row) != length(rows[0]); });
      context_.fail({odd.place.first.line}, "this row has {}, but the first has {}",
                    counted(length(odd), "value"), length(rows[0]));
    }
    SymbolGrid grid{context_.checked_size(top, width, rows.size()), {}};
    grid.cells.reserve(grid.size.cells());
    for (const auto& [tiles, place] : rows) {
      grid.cells.append(tiles).append(width - tiles.size(), filling);
      grid.places.push_back(place);
    }
    return grid;
  }

  Lines rows_;
  Alphabet& alphabet_;
  const ReadContext& context_;
  char separator_ = 0;
  std::size_t step_ = 1;  // between the tiles of a row that has no separator
  std::size_t indent_ = none;
  std::string cut_;  // the symbols of rows that are not the file's own characters
};

}  // namespace

SymbolGrid grid_of(const Lines& lines, Alphabet& alphabet, const ReadContext& context) {
  return Tokeniser(rows_of(lines), alphabet, context).grid();
}

}  // namespace mazemill
