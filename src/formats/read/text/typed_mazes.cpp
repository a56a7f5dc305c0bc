// Cuts a text into paragraphs, and gives each to the reader of its family.
#include "formats/read/text/typed_mazes.hpp"

#include <utility>

#include "formats/read/text/captions.hpp"
#include "formats/read/text/families.hpp"
#include "formats/read/text/size_header.hpp"

namespace mazemill {
namespace {

class TypedMazes final : public MazeReader {
 public:
  TypedMazes(std::string bytes, Reading reading)
      : reading_(std::move(reading)), sheet_(std::in_place, std::move(bytes), reading_) {
    if (reading_.options.input_format.empty()) refuse_unless_maze_like(*sheet_, reading_);
    upcoming_ = sheet_->next_paragraph();
  }

  std::optional<MarkedMaze> next() override {
    if (!sheet_) return std::nullopt;
    Lines lines = next_body(*sheet_);
    if (is_only_a_header(lines)) {
      const Lines below = next_body(*sheet_);
      lines.insert(lines.end(), below.begin(), below.end());
    }
    if (lines.empty()) return std::nullopt;
    reject_inner_captions(lines, *sheet_, reading_);
    const bool has_others = std::exchange(has_begun_, true) || !upcoming_.empty();
    const Place top{lines.front().number};
    TypedMaze typed{reading_, *sheet_, std::move(lines), Ends(reading_)};
    MarkedMaze maze = read(typed);
    if (has_others && maze.maze.kind() == Kind::tiles && maze.maze.height() == 1) {
      reading_.messages.warning(
          "mazes of one row",
          reading_.at(
              top, "this one row is read as a maze by itself, since empty lines separate mazes"));
    }
    if (upcoming_.empty()) sheet_.reset();  // a huge file need not wait in memory for its solvers
    return maze;
  }

 private:
  Lines next_body(Sheet& sheet) {
    while (!upcoming_.empty()) {
      Lines lines = std::exchange(upcoming_, sheet.next_paragraph());
      for (const Line& caption : take_captions(lines, sheet, reading_)) {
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
    const auto family = is_art ? read_wall_art : read_block_text;
    MarkedMaze marked = is_matrix ? read_matrix(typed) : family(typed);
    if (header) header->check(reading_, marked.maze);
    return marked;
  }

  Reading reading_;
  std::optional<Sheet> sheet_;
  Lines upcoming_;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<MazeReader> open_typed_mazes(std::string bytes, const Reading& reading) {
  return std::make_unique<TypedMazes>(std::move(bytes), reading);
}

}  // namespace mazemill
