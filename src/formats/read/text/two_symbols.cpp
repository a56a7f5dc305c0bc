// A grid of any two symbols, where the frame shows which is wall.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "formats/read/polarity.hpp"
#include "formats/read/text/other_families.hpp"
#include "formats/read/tile_codes.hpp"

namespace mazemill {
namespace {

bool is_among(const std::string& token, std::string_view symbols) {
  return token.size() == 1 && symbols.find(token.front()) != none;
}

class Symbols {
 public:
  Symbols(const Sheet& sheet, const Reading& reading)
      : given_wall_(sheet.symbols_for(reading.options.wall)),
        given_floor_(sheet.symbols_for(reading.options.floor)),
        usual_walls_(sheet.symbols_for(usual_wall_symbols)),
        starts_(sheet.symbols_for("2🟩🟢🟦🔵")),
        goals_(sheet.symbols_for("3🟥🔴")) {}

  // The letter that a token marks an end with, or 0.
  char mark_of(const std::string& token) const {
    if (is_among(token, starts_)) return 'S';
    if (is_among(token, goals_)) return 'E';
    return token.size() == 1 && Ends::is_mark(token.front()) ? token.front() : '\0';
  }

  bool is_given_wall(const std::string& token) const {
    return token == given_wall_ || is_among(token, given_wall_);
  }

  // Whether block text or a matrix has a meaning for both, which then stands.
  bool are_usual(const std::string& one, const std::string& other) const {
    const std::string given = given_wall_ + given_floor_;
    const std::string letters = (given_wall_.empty() ? usual_walls_ : "Xx") + " .oO+" + given;
    if (is_among(one, letters) && is_among(other, letters) && !is_among(one, "0123456789") &&
        !is_among(other, "0123456789")) {
      const std::string walls = given_wall_.empty() ? usual_walls_ : given_wall_;
      return is_among(one, walls) || is_among(other, walls);
    }
    const std::string digits = "01234" + given;
    return is_among(one, digits) && is_among(other, digits);
  }

  bool may_be(const std::string& wall, const std::string& floor) const {
    if (!given_wall_.empty() || wall == " " || is_among(wall, given_floor_)) return false;
    if (is_among(floor, usual_walls_)) return is_among(wall, usual_walls_);
    // Two symbols that are usually floor may be an open field with a path on it.
    return wall != "." || !is_among(floor, "oO+");
  }

 private:
  std::string given_wall_;
  std::string given_floor_;
  std::string usual_walls_;
  std::string starts_;
  std::string goals_;
};

BitGrid all_but(const TokenGrid& grid, std::size_t wall) {
  BitGrid open(grid.size);
  const std::uint8_t* token = grid.cells.data();
  for (Point at; at.y < grid.size.height; ++at.y) {
    for (at.x = 0; at.x < grid.size.width; ++at.x) {
      if (*token++ != wall) open.set(at);
    }
  }
  return open;
}

struct Choice {
  std::size_t wall;
  std::string_view why;
};

std::optional<Choice> choose_wall(const TokenGrid& grid, std::size_t one, std::size_t other,
                                  const Symbols& symbols) {
  const std::array ways{std::pair(one, other), std::pair(other, one)};
  for (const auto& [wall, floor] : ways) {
    if (symbols.is_given_wall(grid.tokens[wall])) return Choice{wall, {}};
    if (symbols.may_be(grid.tokens[wall], grid.tokens[floor]) &&
        frame_shows_wall(all_but(grid, wall)))
      return Choice{wall, "since it makes the frame"};
  }
  for (const auto& [wall, floor] : ways) {
    if (grid.tokens[wall] == "0" && grid.tokens[floor] == "255")
      return Choice{wall, "as black is in a picture"};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Recognised> as_two_symbols(TokenGrid grid, const Sheet& sheet,
                                         const Reading& reading) {
  if (grid.tokens.size() < 2) return std::nullopt;
  const Symbols symbols(sheet, reading);
  std::vector<std::size_t> by_count(grid.tokens.size());
  std::iota(by_count.begin(), by_count.end(), 0);
  std::ranges::stable_sort(by_count, std::greater(),
                           [&](std::size_t token) { return grid.counts[token]; });
  std::vector<char> marks(grid.tokens.size());
  for (const std::size_t token : std::span(by_count).subspan(2)) {
    marks[token] = symbols.mark_of(grid.tokens[token]);
    if (marks[token] == 0 || grid.counts[token] > 4) return std::nullopt;
  }
  const std::size_t one = by_count[0];
  const std::size_t other = by_count[1];
  const bool is_other_mark = grid.counts[other] <= 4 && symbols.mark_of(grid.tokens[other]) != 0;
  if (is_other_mark || symbols.are_usual(grid.tokens[one], grid.tokens[other])) return std::nullopt;
  const std::optional<Choice> choice = choose_wall(grid, one, other, symbols);
  if (!choice) return std::nullopt;
  const std::string& wall = grid.tokens[choice->wall];
  const std::string name = wall.size() == 1 ? sheet.quote(wall.front()) : wall;
  return Recognised{"symbols", [grid = std::move(grid), marks, name, choice = *choice](
                                   const Reading& of, Ends ends) {
                      of.checked_size({}, grid.size.width, grid.size.height);
                      if (!choice.why.empty())
                        of.assume(fmt::format("{} is taken for wall, {}", name, choice.why));
                      for (std::size_t tile = 0; tile < grid.cells.size(); ++tile) {
                        if (const char mark = marks[grid.cells[tile]]; mark != 0)
                          ends.mark(mark, point_at(tile, grid.size), {});
                      }
                      return ends.settle_tiles(all_but(grid, choice.wall));
                    }};
}

}  // namespace mazemill
