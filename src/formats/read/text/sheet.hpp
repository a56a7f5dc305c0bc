// Typed text in a form that can be indexed by line and column.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/read/reading.hpp"

namespace mazemill {

struct Line {
  std::string_view text;
  std::size_t number = 0;
  const char* origin = nullptr;  ///< the file's column 1, which `text` may start after
  std::string_view remark = {};  ///< what has been cut off its end

  Place place(std::size_t offset = 0) const {
    return {number, static_cast<std::size_t>(text.data() - origin) + offset + 1};
  }
};
using Lines = std::vector<Line>;

/// A text file at one byte a character, so that an offset is a column. Characters beyond ASCII are
/// numbered from 128 as they appear.
class Sheet {
 public:
  /// Refuses a file that is not text. A long one may be cut into sheets, which number on.
  Sheet(std::string bytes, const Reading& reading, std::size_t lines_before = 0);
  Sheet(const Sheet&) = delete;
  Sheet& operator=(const Sheet&) = delete;
  ~Sheet() = default;

  /// The next run of lines that are not empty; none at the end.
  Lines next_paragraph();
  /// For a first sheet.
  void rewind();
  std::size_t lines_passed() const { return line_; }

  /// The bytes that stand here for the characters of UTF-8 text.
  std::string symbols_for(std::string_view utf8) const;
  /// The other way round.
  std::string text_of(std::string_view symbols) const;
  bool is_letter(char symbol) const;
  /// The character in quotes, for a message.
  std::string quote(char symbol) const;

 private:
  char32_t character_of(char symbol) const;

  std::string text_;
  std::u32string characters_;
  std::size_t offset_ = 0;
  std::size_t line_;
};

}  // namespace mazemill
