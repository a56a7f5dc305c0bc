// The meanings of a typed maze's symbols.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace mazemill {

/// What each symbol of a tile maze stands for.
class Legend {
 public:
  enum class Role : std::uint8_t { wall, floor, mark, unknown };

  Legend() { roles_.fill(Role::unknown); }

  void set(std::string_view symbols, Role role) {
    for (const char symbol : symbols) roles_[static_cast<unsigned char>(symbol)] = role;
  }
  Role role(char symbol) const { return roles_[static_cast<unsigned char>(symbol)]; }

  /// Sets the bit of each symbol that is not a wall, and calls `special(x)` for those that are not
  /// floor either.
  template <class Special>
  void read_row(std::string_view row, std::span<std::uint64_t> open, Special special) const {
    for (std::size_t x = 0; x < row.size(); ++x) {
      const Role found = role(row[x]);
      open[x / 64] |= std::uint64_t{found != Role::wall} << (x % 64);
      if (found > Role::floor) [[unlikely]] {
        special(x);
      }
    }
  }

 private:
  std::array<Role, 256> roles_{};
};

}  // namespace mazemill
