// Which of two readings of a file's grids has the right walls.
#pragma once

#include <array>

#include "formats/read/judge/ends.hpp"

namespace mazemill {

/// One way to read a grid.
struct Proposal {
  BitGrid open;
  std::string wall;  ///< what is then wall, as the option `wall` would name it
};

/// How much the first of two proposals has for it before the grid is looked at.
enum class Standing : std::uint8_t {
  given,        ///< by an option, so that there is no second
  documented,   ///< it stands unless the grids speak against it
  unturnable,   ///< the same, but the second is never taken in its place
  in_picture,   ///< documented, and a band of wall round it may be a mere margin
  undocumented  ///< it needs a frame to show it
};

/// A grid that may be read either way round.
struct Proposals {
  std::array<Proposal, 2> ways = {};
  Standing standing = Standing::documented;
  Ends ends = {};
};

/// Weighs the grids of one file or batch, and decides once for them all.
class WallJudge {
 public:
  /// The reading must outlive it.
  explicit WallJudge(const ReadContext& context) : context_(context) {}

  void weigh(const Proposals& grid);
  /// Whether so many speak for the first way that no more need be weighed.
  bool has_heard_enough() const;
  /// The position of the right way. Fails, with the option for each, if it cannot be told.
  std::size_t verdict() const;

 private:
  const ReadContext& context_;
  std::int64_t for_first_ = 0;
  std::int64_t for_second_ = 0;
  std::int64_t in_doubt_ = 0;
  std::int64_t like_export_ = 0;  // of those in doubt
  Diagnostic refusal_;            // for the first grid that did not speak for the first way
};

}  // namespace mazemill
