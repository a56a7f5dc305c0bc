// Cuts lines into words, or else into characters, and numbers the different ones.
#include "formats/read/text/token_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/read/text/tile_rows.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_tokens = 64;

class TokenGridBuilder {
 public:
  explicit TokenGridBuilder(std::size_t width) : width_(width) {}

  // False if there are too many different ones.
  bool add(std::string_view spelling) {
    auto known = std::ranges::find(spellings_, spelling, &Spelling::first);
    if (known == spellings_.end()) {
      if (spellings_.size() == most_tokens) return false;
      known = spellings_.emplace(known, spelling, number_of(spelling));
    }
    grid_.cells.push_back(known->second);
    ++grid_.counts[known->second];
    return true;
  }

  std::optional<TokenGrid> finish() {
    if (width_ < 2 || width_ > Maze::max_side || grid_.cells.size() / width_ > Maze::max_side)
      return std::nullopt;
    grid_.size = {static_cast<int>(width_), static_cast<int>(grid_.cells.size() / width_)};
    return grid_.size.height < 2 ? std::nullopt : std::optional(std::move(grid_));
  }

 private:
  using Spelling = std::pair<std::string_view, std::uint8_t>;

  std::uint8_t number_of(std::string_view spelling) {
    const std::optional<double> number = parse_number<double>(spelling);
    const std::string token = number ? fmt::format("{}", *number) : std::string(spelling);
    const std::size_t position = std::ranges::find(grid_.tokens, token) - grid_.tokens.begin();
    if (position == grid_.tokens.size()) {
      grid_.tokens.push_back(token);
      grid_.counts.push_back(0);
    }
    return position;
  }

  std::size_t width_;
  std::vector<Spelling> spellings_;
  TokenGrid grid_;
};

bool is_word(std::string_view text) {
  const std::string lower = lower_case(text);
  // 000 is three tiles, and no number.
  const bool is_number =
      parse_number<double>(text) && (text[0] != '0' || text.size() == 1 || text[1] == '.');
  return is_number || text.size() == 1 || lower == "true" || lower == "false";
}

std::optional<TokenGrid> grid_of_words(const Lines& lines) {
  const std::size_t width = words_of(lines.front().text, filler).size();
  TokenGridBuilder builder(width);
  bool has_long_word = false;
  for (const Line& line : lines) {
    const std::vector<std::string_view> words = words_of(line.text, filler);
    if (words.size() != width) return std::nullopt;
    for (const std::string_view word : words) {
      has_long_word |= word.size() > 1;
      if (!is_word(word) || !builder.add(word)) return std::nullopt;
    }
  }
  return has_long_word || width > 2 ? builder.finish() : std::nullopt;
}

std::optional<TokenGrid> grid_of_characters(const std::vector<std::string_view>& rows,
                                            char ignored) {
  std::size_t indent = none;
  std::size_t end = 0;
  std::size_t typed = 0;
  for (const std::string_view row : rows) {
    indent = std::min(indent, row.find_first_not_of(' '));
    end = std::max(end, row.find_last_not_of(' ') + 1 - std::ranges::count(row, ignored));
    typed += row.size();
  }
  if (end <= indent || end * rows.size() > 2 * typed) return std::nullopt;
  TokenGridBuilder builder(end - indent);
  for (const std::string_view row : rows) {
    std::size_t x = indent;
    for (std::size_t at = indent; x < end; ++at) {
      if (at < row.size() && row[at] == ignored) continue;
      if (!builder.add(at < row.size() ? row.substr(at, 1) : " ")) return std::nullopt;
      ++x;
    }
  }
  return builder.finish();
}

}  // namespace

std::optional<TokenGrid> token_grid_of(const Lines& lines, const Sheet& sheet,
                                       const Reading& reading) {
  if (std::optional<TokenGrid> grid = grid_of_words(lines)) return grid;
  Messages silence;
  const Reading quiet{reading.name, reading.options, silence};
  const TypedMaze typed{quiet, sheet, lines, Ends(quiet)};
  // Some emoji bring this along to ask for colour.
  const std::string selector = sheet.symbols_for("\uFE0F");
  try {
    return grid_of_characters(TileRows(typed).rows, selector.empty() ? '\0' : selector.front());
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace mazemill
