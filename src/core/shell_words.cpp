// By hand, since wordexp expands what it splits, and Boost's split_unix lets ' close ".
#include "core/shell_words.hpp"

#include <fmt/format.h>

#include "mazemill/error.hpp"

namespace mazemill {

std::vector<std::string> shell_words(std::string_view command) {
  const auto is_among = [](char c, std::string_view set) { return set.find(c) != set.npos; };
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    const bool escapes = c == '\\' && i + 1 < command.size() && quote != '\'' &&
                         (quote == 0 || is_among(command[i + 1], "\"\\$`\n"));
    if (escapes && command[i + 1] == '\n') {
      ++i;
      continue;
    }
    const bool was_in_word = is_in_word;
    is_in_word = quote != 0 || !is_among(c, " \t\n");
    if (!is_in_word) continue;
    if (!was_in_word) words.emplace_back();
    if (quote == 0 ? is_among(c, "'\"") : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += escapes ? command[++i] : c;
    }
  }
  if (quote != 0) throw Error(fmt::format("the quote {} is not closed in: {}", quote, command));
  return words;
}

}  // namespace mazemill
