// Cuts a text into paragraphs, and gives each to the reader of its family.
#include "formats/read/text/typed_mazes.hpp"

#include <utility>

#include "core/strings.hpp"
#include "formats/read/foreign_files.hpp"
#include "formats/read/polarity.hpp"
#include "formats/read/text/advice.hpp"
#include "formats/read/text/captions.hpp"
#include "formats/read/text/next_sheet.hpp"
#include "formats/read/text/other_families.hpp"
#include "formats/read/text/size_header.hpp"

namespace mazemill {
namespace {

void note_titles(const Lines& titles, const Reading& reading) {
  for (const Line& title : titles) {
    if (names_an_end(title) && !(reading.options.start && !reading.options.goals.empty())) {
      reading.warn(
          "lines that name ends", {title.number},
          "this line seems to give an end, but is not read; give `start` X,Y and `goal` X,Y");
      continue;
    }
    reading.messages.note("captions",
                          reading.at({title.number}, "taken for a title or comment, and left out"));
  }
}

MarkedMaze read_body(Lines lines, const Sheet& sheet, const Reading& reading,
                     PolarityWatch& polarity) {
  reject_inner_captions(lines, sheet, reading);
  TypedMaze typed{reading, sheet, std::move(lines), Ends(reading)};
  const std::string& format = reading.options.input_format;
  const bool is_matrix = names_family(format) ? format == "matrix" : looks_like_matrix(typed.lines);
  const auto header = take_size_header(typed, is_matrix);
  const bool is_art =
      names_family(format) ? format == "wall-art" : looks_like_wall_art(typed.lines);
  if (is_art && !is_matrix && !reading.options.wall.empty())
    reading.messages.no_effect("wall", "on wall art");
  const auto family = is_art ? read_wall_art : read_block_text;
  MarkedMaze marked = is_matrix ? read_matrix(typed) : family(typed);
  if (header) header->check(reading, marked.maze);
  if (is_matrix) {
    const bool has_border_of_4 = trim(typed.lines.back().text, filler).starts_with('4');
    polarity.look_at(marked, typed.ends.knows_start(), has_border_of_4, reading);
  }
  return marked;
}

MarkedMaze read_recognised(const Recognised& found, const Reading& reading) {
  reading.admit_new_kind(found.format);
  note_titles(found.titles, reading);
  Ends ends(reading);
  if (!found.below.empty()) mark_ends(found.below, ends);
  MarkedMaze marked = found.read(reading, std::move(ends));
  if (found.header) found.header->check(reading, marked.maze);
  return marked;
}

std::string advised(const Puzzle& puzzle, const Lines& paragraph, const Sheet& sheet,
                    const Reading& reading) {
  return with_advice(puzzle, paragraph, sheet, reading, [&](Lines lines, const Reading& trial) {
    if (const std::optional<Recognised> found = recognise(lines, sheet, trial))
      return read_recognised(*found, trial);
    take_captions(lines, sheet, trial);
    if (lines.empty()) trial.fail({}, "there is no maze");
    PolarityWatch polarity;
    return read_body(std::move(lines), sheet, trial, polarity);
  });
}

// Leaves the sheet rewound.
void refuse_unless_maze(Sheet& sheet, const Reading& reading, bool is_cut) {
  if (names_family(reading.options.input_format)) return;
  try {
    refuse_unless_maze_like(sheet, reading, is_cut);
  } catch (const NotAMaze& refusal) {
    sheet.rewind();
    Lines longest;
    for (int paragraphs = 0; paragraphs < 4; ++paragraphs) {
      Lines lines = sheet.next_paragraph();
      if (recognise(lines, sheet, reading) || (is_cut && may_begin_large_grid(lines)))
        return sheet.rewind();
      if (lines.size() > longest.size()) longest = std::move(lines);
    }
    if (longest.size() < 2 || is_cut) throw;
    throw NotAMaze(advised(Puzzle(refusal.what()), longest, sheet, reading));
  }
}

class TypedMazes final : public MazeReader {
 public:
  TypedMazes(std::shared_ptr<InputFile> file, Reading reading)
      : file_(std::move(file)), reading_(std::move(reading)) {
    // A file that holds no maze is told by its first bytes.
    const std::string_view start = file_->peek(sheet_step);
    start_ = start;
    naming_foreign_files([&] {
      if (start.size() == sheet_step) {
        Sheet first(std::string(start), reading_);
        refuse_unless_maze(first, reading_, true);
      }
      sheet_ = next_sheet(*file_, reading_, 0);
      refuse_unless_maze(*sheet_, reading_, false);
    });
    upcoming_ = sheet_->next_paragraph();
  }

  std::optional<MarkedMaze> next() override {
    std::optional<MarkedMaze> marked;
    naming_foreign_files([&] {
      while (!marked && sheet_ && has_paragraph()) marked = read_paragraph();
      if (!marked && !start_.empty()) reading_.refuse({}, "there is no maze in this file");
    });
    if (!reading_.options.start && is_json_with_ends(start_)) {
      reading_.warn(
          "JSON files with ends", {},
          "only the grid is read from JSON, and not its ends; give them with `start` and `goal`");
    }
    start_ = {};
    if (is_at_end()) sheet_.reset();  // a huge file need not wait in memory for its solvers
    return marked;
  }

 private:
  // What a file is says more than the first symbol in it that makes no sense.
  void naming_foreign_files(const std::function<void()>& read) {
    try {
      read();
    } catch (const Error& error) {
      const std::string about = about_foreign_file(std::exchange(start_, {}), reading_);
      if (about.empty()) throw;
      sheet_.reset();
      dynamic_cast<const NotAMaze*>(&error) != nullptr ? reading_.refuse({}, about)
                                                       : reading_.fail({}, about);
    }
  }

  bool is_at_end() { return upcoming_.empty() && file_->peek(1).empty(); }

  bool has_paragraph() {
    while (upcoming_.empty() && !file_->peek(1).empty()) {
      const std::size_t lines_before = std::exchange(sheet_, nullptr)->lines_passed();
      try {
        sheet_ = next_sheet(*file_, reading_, lines_before);
      } catch (const NotAMaze&) {
        throw ReadFailure(reading_.at({lines_before + 1}, "what follows is not all text"));
      }
      upcoming_ = sheet_->next_paragraph();
    }
    return !upcoming_.empty();
  }

  Lines take_paragraph() { return std::exchange(upcoming_, sheet_->next_paragraph()); }

  Lines body_of(Lines lines) const {
    note_titles(take_captions(lines, *sheet_, reading_), reading_);
    return lines;
  }

  // Empty if it is only a title.
  std::optional<MarkedMaze> read_paragraph() {
    const std::shared_ptr<Sheet> first_sheet = sheet_;
    Lines paragraph = take_paragraph();
    if (std::optional<Recognised> found = recognise(paragraph, *sheet_, reading_)) {
      if (found->takes_ends && found->below.empty() && has_paragraph() && are_ends(upcoming_))
        found->below = take_paragraph();
      has_begun_ = true;
      return read_recognised(*found, reading_);
    }
    Lines lines = body_of(paragraph);
    for (const std::size_t header = is_only_a_header(lines) ? lines.size() : 0;
         header > 0 && lines.size() == header && has_paragraph();) {
      std::ranges::copy(body_of(take_paragraph()), std::back_inserter(lines));
      paragraph = lines;
    }
    if (lines.empty()) return std::nullopt;
    try {
      return read_usual(std::move(lines));
    } catch (const Puzzle& puzzle) {
      throw Error(advised(puzzle, paragraph, *sheet_, reading_));
    }
  }

  MarkedMaze read_usual(Lines lines) {
    const bool has_others = std::exchange(has_begun_, true) || !is_at_end();
    const Place top{lines.front().number};
    MarkedMaze marked = read_body(std::move(lines), *sheet_, reading_, polarity_);
    if (has_others && marked.maze.kind() == Kind::tiles && marked.maze.height() == 1) {
      reading_.warn("mazes of one row", top,
                    "this one row is read as a maze by itself, since empty lines separate mazes");
    }
    return marked;
  }

  std::shared_ptr<InputFile> file_;
  Reading reading_;
  std::string start_;  // of the file, until its first maze is read
  std::shared_ptr<Sheet> sheet_;
  Lines upcoming_;
  PolarityWatch polarity_;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<MazeReader> open_typed_mazes(const std::shared_ptr<InputFile>& file,
                                             const Reading& reading) {
  return std::make_unique<TypedMazes>(file, reading);
}

}  // namespace mazemill
