// Points, sizes and moves on a square grid.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mazemill {

/// Column and row; 0,0 is top left.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
};

struct Size {
  int width = 0;
  int height = 0;

  constexpr std::uint64_t cells() const {
    return static_cast<std::uint64_t>(width) * static_cast<std::uint64_t>(height);
  }
  constexpr bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
  }
  constexpr Point last() const { return {width - 1, height - 1}; }
  friend constexpr bool operator==(Size, Size) = default;
};

/// In the order that searches try them.
enum class Move : std::uint8_t { left, up, right, down, up_left, up_right, down_right, down_left };

/// Eight are the four straight moves and the diagonals, whose rules a `Movement` has.
enum class Moves : std::uint8_t { four = 4, eight = 8 };

inline constexpr std::array straight_moves{Move::left, Move::up, Move::right, Move::down};
inline constexpr std::string_view move_letters = "LURD7931";

constexpr unsigned index_of(Move move) { return static_cast<unsigned>(move); }
constexpr unsigned bit_of(Move move) { return 1U << index_of(move); }
constexpr char letter_of(Move move) { return move_letters[index_of(move)]; }
constexpr bool is_diagonal(Move move) { return move >= Move::up_left; }
constexpr Move opposite(Move move) { return static_cast<Move>(index_of(move) ^ 2U); }

inline constexpr std::array<Point, 8> move_steps{
    {{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
constexpr Point step_of(Move move) { return move_steps[index_of(move)]; }

}  // namespace mazemill
