#include "core/strings.hpp"

#include <algorithm>
#include <numeric>

namespace mazemill {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string_view trim(std::string_view text, std::string_view blanks) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view blanks) {
  std::vector<std::string_view> words;
  std::size_t first = text.find_first_not_of(blanks);
  while (first != std::string_view::npos) {
    const std::size_t end = text.find_first_of(blanks, first);
    words.push_back(text.substr(first, end - first));
    first = text.find_first_not_of(blanks, end);
  }
  return words;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string joined;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) joined += separator;
    joined += piece;
  }
  return joined;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  std::string text = with_commas(count) + ' ';
  if (count == 1) return text.append(one);
  return many.empty() ? text.append(one) + 's' : text.append(many);
}

std::string suggest(std::string_view given, const std::vector<std::string>& known) {
  const std::string lower = lower_case(given);
  const std::string* closest = nullptr;
  std::size_t least = std::min<std::size_t>(3, (given.size() + 1) / 2);
  for (const std::string& name : known) {
    const bool abbreviated = lower.size() >= 3 && name.starts_with(lower);
    const std::size_t distance = abbreviated ? 1 : edit_distance(lower, name);
    if (distance < least) {
      least = distance;
      closest = &name;
    }
  }
  return closest != nullptr ? "did you mean '" + *closest + "'?" : "choose from " + join(known);
}

}  // namespace mazemill
