// Cuts a text into paragraphs, and gives each to the reader of its family.
#include "formats/read/text/typed_mazes.hpp"

#include <utility>

#include "formats/read/text/captions.hpp"
#include "formats/read/text/families.hpp"
#include "formats/read/text/sheets.hpp"
#include "formats/read/text/size_header.hpp"

namespace mazemill {
namespace {

class TypedMazes final : public MazeReader {
 public:
  TypedMazes(std::shared_ptr<InputFile> file, Reading reading)
      : file_(std::move(file)), reading_(std::move(reading)) {
    if (file_->size().value_or(1 << 20) >= 1 << 20) refuse_by_first_bytes(*file_, reading_);
    sheet_ = next_sheet(*file_, reading_, 0);
    if (reading_.options.input_format.empty()) refuse_unless_maze_like(*sheet_, reading_);
    upcoming_ = sheet_->next_paragraph();
  }

  std::optional<MarkedMaze> next() override {
    if (!sheet_) return std::nullopt;
    Lines lines = next_body();
    const std::shared_ptr<Sheet> sheet_of_header = sheet_;
    if (is_only_a_header(lines)) {
      const Lines below = next_body();
      lines.insert(lines.end(), below.begin(), below.end());
    }
    if (lines.empty()) return std::nullopt;
    reject_inner_captions(lines, *sheet_, reading_);
    const bool is_last = upcoming_.empty() && file_->peek(1).empty();
    const bool has_others = std::exchange(has_begun_, true) || !is_last;
    const Place top{lines.front().number};
    TypedMaze typed{reading_, *sheet_, std::move(lines), Ends(reading_)};
    MarkedMaze maze = read(typed);
    if (has_others && maze.maze.kind() == Kind::tiles && maze.maze.height() == 1) {
      reading_.messages.warning(
          "mazes of one row",
          reading_.at(
              top, "this one row is read as a maze by itself, since empty lines separate mazes"));
    }
    if (is_last) sheet_.reset();  // a huge file need not wait in memory for its solvers
    return maze;
  }

 private:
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

  Lines next_body() {
    while (has_paragraph()) {
      Lines lines = std::exchange(upcoming_, sheet_->next_paragraph());
      for (const Line& caption : take_captions(lines, *sheet_, reading_)) {
        reading_.messages.note(
            "captions",
            reading_.at({caption.number}, "taken for a title or comment, and left out"));
      }
      if (!lines.empty()) return lines;
    }
    return {};
  }

  MarkedMaze read(TypedMaze& typed) const {
    const std::string& format = reading_.options.input_format;
    const bool is_matrix = format.empty() ? looks_like_matrix(typed.lines) : format == "matrix";
    const auto header = take_size_header(typed, is_matrix);
    const bool is_art = format.empty() ? looks_like_wall_art(typed.lines) : format == "wall-art";
    if (is_art && !is_matrix && !reading_.options.wall.empty())
      reading_.messages.no_effect("wall", "on wall art");
    const auto family = is_art ? read_wall_art : read_block_text;
    MarkedMaze marked = is_matrix ? read_matrix(typed) : family(typed);
    if (header) header->check(reading_, marked.maze);
    return marked;
  }

  std::shared_ptr<InputFile> file_;
  Reading reading_;
  std::shared_ptr<Sheet> sheet_;
  Lines upcoming_;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<MazeReader> open_typed_mazes(const std::shared_ptr<InputFile>& file,
                                             const Reading& reading) {
  return std::make_unique<TypedMazes>(file, reading);
}

}  // namespace mazemill
