// Helpers that the unit tests share.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "formats/read/reading.hpp"
#include "formats/read/text/typed_mazes.hpp"
#include "mazemill/mazemill.hpp"

namespace mazemill {

inline const Registry& registry() {
  static const Registry builtin = builtin_registry();
  return builtin;
}

inline Maze make_maze(std::string_view spec, Size size, std::uint64_t index = 0) {
  return generate_maze(registry().generator(spec), size, 1, index);
}

inline Query corners_of(const Maze& maze) { return {{0, 0}, {maze.size().last()}}; }

/// Keeps what it is told.
struct Transcript {
  std::string text;
  Messages messages{[this](Severity, std::string_view line) { text.append(line) += '\n'; }};
};

inline std::vector<MarkedMaze> read_typed(const std::string& bytes, Messages& messages,
                                          const ReadOptions& options = {}) {
  const auto reader = open_typed_mazes(bytes, {"m", options, messages});
  std::vector<MarkedMaze> mazes;
  while (auto maze = reader->next()) mazes.push_back(std::move(*maze));
  return mazes;
}

inline MarkedMaze typed(const std::string& bytes, const ReadOptions& options = {}) {
  Messages silence;
  return read_typed(bytes, silence, options).at(0);
}

/// What a call throws, or "no error".
template <class Call>
std::string error_of(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

inline testing::AssertionResult contains(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "'" << part << "' is not in: " << text;
}

}  // namespace mazemill
