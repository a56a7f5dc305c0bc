// The symbols and words that stand for a maze's ends.
#pragma once

#include "formats/read/judge/ends.hpp"

namespace mazemill {

enum class End : std::uint8_t { none, start, goal };

/// For a word in lower case, such as "entrance".
End end_named(std::string_view word);
/// For a token such as S, 3, 🟩 or "goal".
End usual_end_of(std::string_view token);
/// Whether a pair of numbers in this title, or under this key, is no position.
bool speaks_of_size(std::string_view text);

/// A token in a maze that is neither wall nor floor.
struct Sign {
  std::string token;
  Point cell;
  Place place;
};

/// Adds the ends that the signs mark. Fails at one that means nothing, and where two compete.
void read_signs(const std::vector<Sign>& signs, Ends& ends, const ReadContext& context);

/// "'x'", or "255"
std::string in_message(const std::string& token);

}  // namespace mazemill
