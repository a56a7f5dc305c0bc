// Cuts a text into paragraphs, takes the captions off each, and reads what is left.
#include <set>

#include "core/strings.hpp"
#include "formats/read/grid/judged_reader.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/text/captions.hpp"
#include "formats/read/text/rows.hpp"

namespace mazemill {
namespace {

constexpr std::size_t lines_that_tell = 200;
// Box drawing with marks has about 20 symbols, and a list of cells' sides a number for each row.
constexpr std::size_t most_kinds_of_tile = 24;

// A table of measurements has many different values, or several that are no whole numbers. So has
// a grid of costs, but that has no headings, and is no narrow strip.
bool looks_like_table(const Lines& rows, bool has_titles) {
  constexpr std::size_t most_rows_for_a_column = 16;
  const std::size_t columns =
      rows.empty() ? 0 : words_of(rows.back().text.substr(0, 1000), filler).size();
  const bool is_wide = columns > 2 && rows.size() <= most_rows_for_a_column * columns;
  if (!has_titles && is_wide && std::ranges::all_of(rows, is_row_of_numbers, &Line::text))
    return false;
  std::set<double> values;
  std::set<char> symbols;
  for (const Line& row : std::span(rows).last(std::min<std::size_t>(rows.size(), 16))) {
    const std::vector<std::string_view> words = words_of(row.text.substr(0, 256), filler);
    for (const std::string_view word : words) {
      // A double takes at most 24 characters, so a much longer word of digits is a row of tiles.
      constexpr std::size_t longest_number = 29;
      const auto number = words.size() > 1 && word.size() <= longest_number
                              ? parse_number<double>(word)
                              : std::nullopt;
      number ? void(values.insert(*number)) : symbols.insert(word.begin(), word.end());
    }
  }
  const auto is_fraction = [](double value) { return value != std::floor(value); };
  return values.size() + symbols.size() > most_kinds_of_tile ||
         std::ranges::count_if(values, is_fraction) > 2;
}

// A file that holds no maze is told by its first bytes, which may end within a maze's first row.
void refuse_unless_maze_like(std::string_view start, const ReadContext& context) {
  Alphabet alphabet;
  Sheet sheet(std::string(start), alphabet, context);
  std::size_t titles = 0;
  std::size_t rows = 0;
  bool has_grid = false;
  for (Lines lines; rows + titles < lines_that_tell && !(lines = sheet.next_paragraph()).empty();) {
    lines.resize(std::min(lines.size(), lines_that_tell));
    Lines kept = Captions(alphabet, context).without_titles(lines);
    const bool is_one_line = lines.size() == 1 && has_any_of(lines[0].text, "[Ss2");
    const bool has_rows = kept.size() > 1 || (is_one_line && !kept.empty());
    titles += lines.size() - kept.size();
    std::erase_if(kept, std::mem_fn(&Line::is_filler));
    if (!has_grid && context.options.costs.empty() && looks_like_table(kept, titles > 0))
      context.refuse("not a maze: it reads as a table; give `costs=numbers` if it holds costs");
    has_grid |= has_rows && !kept.empty();
    rows += kept.size();
  }
  if (rows + titles == 0 && start.size() < sheet_step) context.refuse("not a maze: it is empty");
  const std::size_t most_titles = 2 * rows + 10;  // two for each row, and a preface
  if (titles > most_titles || (titles > 0 && !has_grid))
    context.refuse("not a maze: it reads as prose or a table");
}

class TypedMazes final : public JudgedReader {
 public:
  TypedMazes(std::shared_ptr<InputFile> file, ReadContext context)
      : JudgedReader(std::move(context)), file_(std::move(file)) {
    const std::string& format = context_.options.input_format;
    if (format != "text" && format != "matrix" && format != "wall-art")
      refuse_unless_maze_like(file_->peek(sheet_step), context_);
    sheet_ = std::make_unique<Sheet>(take_sheet(*file_, context_, 0), alphabet_, context_);
    upcoming_ = sheet_->next_paragraph();
  }

 private:
  std::optional<Candidate> propose() override {
    Captions captions(alphabet_, context_);
    while (has_paragraph()) {
      Lines lines = take_paragraph();
      captions.take_from(lines);
      if (std::ranges::all_of(lines, &Line::is_filler)) continue;
      // Below a matrix two values wide, two more such lines are the next matrix.
      const bool is_narrow = words_of(lines.back().text.substr(0, 80), filler).size() == 2;
      if (!is_narrow && captions.take_ends_below(upcoming_)) take_paragraph();
      if (auto art = context_.options.costs.empty()
                         ? read_if_line_art(lines, captions.ends, alphabet_, context_)
                         : std::nullopt) {
        captions.apply_to(art->maze.size());
        return Candidate{std::move(*art)};
      }
      SymbolGrid grid = grid_of(lines, alphabet_, context_);
      // A huge file need not wait in memory for its maze to be built.
      if (upcoming_.empty()) lines_before_ = std::exchange(sheet_, nullptr)->lines_passed();
      captions.apply_to(grid.size);
      require_more_than_a_row(grid);
      grid.ends = captions.ends;
      return candidate_of(grid);
    }
    return std::nullopt;
  }

  // Some programs leave an empty line after every row.
  void require_more_than_a_row(const SymbolGrid& grid) {
    const bool has_others = std::exchange(has_begun_, true) || !upcoming_.empty();
    const bool has_ends =
        has_any_of(grid.cells, "S2") && (has_any_of(grid.cells, "E3") || grid.size.width == 1);
    if (grid.size.height > 1 || !has_others || has_ends || !context_.options.input_format.empty())
      return;
    context_.fail({grid.places[0].first.line},
                  "this row stands alone, and an empty line separates two mazes; delete the empty "
                  "lines, or give `input_format` if each row is a maze");
  }

  bool has_paragraph() {
    while (upcoming_.empty() && !file_->peek(1).empty()) {
      if (sheet_) lines_before_ = std::exchange(sheet_, nullptr)->lines_passed();
      try {
        sheet_ = std::make_unique<Sheet>(take_sheet(*file_, context_, lines_before_), alphabet_,
                                         context_, lines_before_);
      } catch (const NotAMaze&) {
        throw ReadFailure(context_.at({lines_before_ + 1}, "what follows is not all text"));
      }
      upcoming_ = sheet_->next_paragraph();
    }
    return !upcoming_.empty();
  }

  Lines take_paragraph() { return std::exchange(upcoming_, sheet_->next_paragraph()); }

  std::shared_ptr<InputFile> file_;
  std::unique_ptr<Sheet> sheet_;
  Lines upcoming_;
  std::size_t lines_before_ = 0;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<MazeReader> open_typed_mazes(SharedFile file, const ReadContext& context) {
  return std::make_unique<TypedMazes>(file, context);
}

}  // namespace mazemill
