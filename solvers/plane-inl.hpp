// Cells as bits, in the form that vector instructions want. Highway includes this for each target.
#if defined(MAZEMILL_SOLVERS_PLANE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MAZEMILL_SOLVERS_PLANE_INL
#undef MAZEMILL_SOLVERS_PLANE_INL
#else
#define MAZEMILL_SOLVERS_PLANE_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace mazemill::solvers::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A bit for each cell of a square, and a word for each row. Rows are dealt out to the vectors in
/// turn, so the rows above and below a vector's are simply the vectors before and after it.
template <class Word>
struct alignas(64) Plane {
  static constexpr unsigned side = 8 * sizeof(Word);
  using Rows = hn::CappedTag<Word, side / 2>;
  using Vector = hn::Vec<Rows>;

  std::array<Word, side> words;

  static std::size_t lanes() { return hn::Lanes(Rows()); }
  static std::size_t vectors() { return side / lanes(); }
  static std::size_t word_of(unsigned y) { return y % vectors() * lanes() + y % side / vectors(); }
  Word& row(unsigned y) { return words[word_of(y)]; }
  unsigned test(unsigned x, unsigned y) const { return (words[word_of(y)] >> (x % side)) & 1U; }
  Vector load(std::size_t vector) const { return hn::Load(Rows(), &words[vector * lanes()]); }
  void store(std::size_t vector, Vector bits) { hn::Store(bits, Rows(), &words[vector * lanes()]); }
  void clear() {
    for (std::size_t k = 0; k < vectors(); ++k) store(k, hn::Zero(Rows()));
  }
  void add(std::size_t vector, Vector bits) { store(vector, hn::Or(load(vector), bits)); }

  /// The rows above the first vector's, from the last vectors of this square and the one above.
  static Vector above_first(Vector last, Vector outside) {
    return turned(hn::IfThenElse(hn::FirstN(Rows(), lanes() - 1), last, outside), lanes() - 1);
  }
  /// The rows below the last vector's, from the first vectors of this square and the one below.
  static Vector below_last(Vector first, Vector outside) {
    return turned(hn::IfThenElse(hn::FirstN(Rows(), 1), outside, first), 1);
  }
  static Vector turned(Vector v, std::size_t by) {
    const Vector from = hn::And(hn::Iota(Rows(), by), hn::Set(Rows(), lanes() - 1));
    return hn::TableLookupLanes(v, hn::IndicesFromVec(Rows(), from));
  }
};

/// A bit for each of 32 slots, set where its byte has the flag.
HWY_INLINE std::uint32_t gather_32(const std::uint8_t* slots, unsigned flag) {
  const hn::CappedTag<std::uint8_t, 32> bytes;
  std::uint64_t word = 0;
  for (std::size_t x = 0; x < 32; x += hn::Lanes(bytes)) {
    std::uint64_t bits = 0;
    const auto has_flag = hn::TestBit(hn::LoadU(bytes, slots + x), hn::Set(bytes, flag));
    hn::StoreMaskBits(bytes, has_flag, reinterpret_cast<std::uint8_t*>(&bits));
    word |= bits << x;
  }
  return word;
}

}  // namespace mazemill::solvers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
