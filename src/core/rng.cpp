// Skipping ahead (Haramoto and others 2008). A step is a linear map over bits, so its nth power is
// a sum of its first 256: those in the remainder of x^n by its characteristic polynomial.
#include "mazemill/rng.hpp"

namespace mazemill {
namespace {

// Bit i is the coefficient of x^i.
using Polynomial = std::array<std::uint64_t, 4>;

constexpr unsigned degree = 256;
constexpr Polynomial characteristic_tail{0x9D116F2BB0F0F001, 0x0280002BCEFD1A5E, 0x04B4EDCF26259F85,
                                         0x0003C03C3F3ECB19};

bool has_term(const Polynomial& of, unsigned power) {
  return ((of[power / 64] >> (power % 64)) & 1U) != 0;
}

void add_if(bool condition, const Polynomial& term, Polynomial& sum) {
  for (std::size_t word = 0; word < sum.size(); ++word) sum[word] ^= condition ? term[word] : 0;
}

Polynomial times_x(const Polynomial& p) {
  Polynomial raised{p[0] << 1, (p[1] << 1) | (p[0] >> 63), (p[2] << 1) | (p[1] >> 63),
                    (p[3] << 1) | (p[2] >> 63)};
  add_if(has_term(p, degree - 1), characteristic_tail, raised);
  return raised;
}

Polynomial squared(const Polynomial& p) {
  Polynomial square{};
  for (unsigned power = degree; power-- > 0;) {
    square = times_x(square);
    add_if(has_term(p, power), p, square);
  }
  return square;
}

}  // namespace

void Rng::skip(std::uint64_t draws) {
  Polynomial remainder{1};
  for (std::uint64_t bit = std::bit_floor(draws); bit != 0; bit >>= 1) {
    remainder = squared(remainder);
    if ((draws & bit) != 0) remainder = times_x(remainder);
  }
  Polynomial sum{};
  for (unsigned power = 0; power < degree; ++power, next())
    add_if(has_term(remainder, power), state_, sum);
  state_ = sum;
}

}  // namespace mazemill
