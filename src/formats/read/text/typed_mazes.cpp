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

// A table of measurements has many different values, or several that are no whole numbers.
void refuse_if_table(Lines lines, const Alphabet& alphabet, const Reading& reading) {
  lines.resize(std::min<std::size_t>(lines.size(), 16));
  std::set<std::string> kinds;
  std::size_t fractions = 0;
  for (const Line& line : lines) {
    for (const std::string_view word : words_of(line.text.substr(0, 256), filler)) {
      const std::optional<double> number = parse_number<double>(word);
      const bool is_digits = word.find_first_not_of("0123456789") == none &&
                             word.size() == trim(line.text, filler).size();
      if (number && !is_digits) {
        fractions +=
            kinds.insert(fmt::to_string(*number)).second && *number != std::floor(*number) ? 1 : 0;
        continue;
      }
      for (const char symbol : word) kinds.insert(alphabet.token_of(symbol));
    }
  }
  if (kinds.size() > most_kinds_of_tile || fractions > 2)
    reading.refuse({lines.front().number},
                   "not a maze: it has too many different values or symbols");
}

// A file that holds no maze is told by its first bytes, which may end within a maze's first row.
void refuse_unless_maze_like(std::string_view start, const Reading& reading) {
  Alphabet alphabet;
  Sheet sheet(std::string(start), alphabet, reading);
  std::size_t titles = 0;
  std::size_t rows = 0;
  bool has_grid = false;
  while (rows + titles < lines_that_tell) {
    Lines lines = sheet.next_paragraph();
    if (lines.empty()) break;
    lines.resize(std::min(lines.size(), lines_that_tell));
    const bool has_filler = std::erase_if(lines, std::mem_fn(&Line::is_filler)) > 0;
    const std::size_t more_titles = count_titles(lines, alphabet, reading);
    const std::size_t more_rows = lines.size() - more_titles;
    if (more_titles == 0 && more_rows > 1 && !has_grid) refuse_if_table(lines, alphabet, reading);
    if (more_titles > 0 && more_rows > 8 && !has_grid)
      refuse_if_table({lines.end() - std::ssize(lines) / 2, lines.end() - 2}, alphabet, reading);
    has_grid |= more_rows >= 2 || (more_rows == 1 && (more_titles == 0 || has_filler) &&
                                   has_any_of(lines.back().text, "[Ss2"));
    titles += more_titles;
    rows += more_rows;
  }
  if (rows + titles == 0 && start.size() < sheet_step)
    reading.refuse({},
                   "not a maze: the file is empty, or has only blanks, brackets and separators");
  if (titles > 2 * rows + 10 || (titles > 0 && !has_grid))
    reading.refuse({}, "not a maze: it reads as prose or a table");
}

class TypedMazes final : public JudgedReader {
 public:
  TypedMazes(std::shared_ptr<InputFile> file, Reading reading)
      : JudgedReader(std::move(reading)), file_(std::move(file)) {
    const std::string& format = reading_.options.input_format;
    if (format != "text" && format != "matrix" && format != "wall-art")
      refuse_unless_maze_like(file_->peek(sheet_step), reading_);
    sheet_ = std::make_unique<Sheet>(take_sheet(*file_, reading_, 0), alphabet_, reading_);
    upcoming_ = sheet_->next_paragraph();
  }

 private:
  std::optional<Candidate> propose() override {
    Captions captions;
    while (has_paragraph()) {
      Lines lines = take_paragraph();
      take_captions(lines, captions, alphabet_, reading_);
      if (std::ranges::all_of(lines, &Line::is_filler)) continue;
      if (!upcoming_.empty() && may_have_ends_below(lines) &&
          take_ends_below(upcoming_, captions, alphabet_, reading_))
        take_paragraph();
      if (captions.titles > 0 && captions.ends.stated.is_empty()) {
        reading_.messages.note(
            "captions",
            reading_.at(captions.first_title, "taken for a title or comment, and left out"));
      }
      if (std::optional<MarkedMaze> art = read_if_art(lines, captions))
        return Candidate{std::move(*art)};
      SymbolGrid grid = grid_of(lines, alphabet_, reading_);
      // A huge file need not wait in memory for its maze to be built.
      if (upcoming_.empty()) lines_before_ = std::exchange(sheet_, nullptr)->lines_passed();
      captions.check_size(grid.size, reading_);
      require_more_than_a_row(grid);
      grid.ends = captions.ends;
      return candidate_of(grid);
    }
    if (!captions.size.empty()) reading_.fail(captions.size_place, "no maze follows this header");
    return std::nullopt;
  }

  // Below a matrix two values wide, two more such lines are the next matrix.
  static bool may_have_ends_below(const Lines& lines) {
    return words_of(lines.back().text.substr(0, 80), filler).size() != 2;
  }

  std::optional<MarkedMaze> read_if_art(const Lines& lines, const Captions& captions) const {
    const std::string& format = reading_.options.input_format;
    if (format == "text" || format == "matrix" || format == "symbols") return std::nullopt;
    std::optional<MarkedMaze> art = read_if_line_art(lines, captions.ends, alphabet_, reading_);
    if (art) captions.check_size(art->maze.size(), reading_);
    if (!art && format == "wall-art") reading_.fail({lines.front().number}, "this is no wall art");
    return art;
  }

  // Some programs leave an empty line after every row.
  void require_more_than_a_row(const SymbolGrid& grid) {
    const bool has_others = std::exchange(has_begun_, true) || !upcoming_.empty();
    const bool has_ends =
        has_any_of(grid.cells, "S2") && (has_any_of(grid.cells, "E3") || grid.size.width == 1);
    if (grid.size.height > 1 || !has_others || has_ends || !reading_.options.input_format.empty())
      return;
    reading_.fail({grid.places[0].first.line},
                  "this row stands alone, and an empty line separates two mazes; delete the empty "
                  "lines, or give `input_format` if each row is a maze");
  }

  bool has_paragraph() {
    while (upcoming_.empty() && !file_->peek(1).empty()) {
      if (sheet_) lines_before_ = std::exchange(sheet_, nullptr)->lines_passed();
      try {
        sheet_ = std::make_unique<Sheet>(take_sheet(*file_, reading_, lines_before_), alphabet_,
                                         reading_, lines_before_);
      } catch (const NotAMaze&) {
        throw ReadFailure(reading_.at({lines_before_ + 1}, "what follows is not all text"));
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

std::unique_ptr<MazeReader> open_typed_mazes(SharedFile file, const Reading& reading) {
  return std::make_unique<TypedMazes>(file, reading);
}

}  // namespace mazemill
