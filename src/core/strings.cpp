// Cutting text up, counting in words, and suggesting a name.
#include "core/strings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <numeric>

namespace mazemill {
namespace {

// boost::is_any_of would sort its set at every call.
struct Among {
  std::string_view set;
  bool operator()(char c) const { return std::ranges::find(set, c) != set.end(); }
};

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
  return boost::trim_copy_if(text, Among{blanks});
}

std::string lower_case(std::string_view text) {
  static const auto& letters = std::use_facet<std::ctype<char>>(std::locale::classic());
  std::string lower(text);
  letters.tolower(lower.data(), lower.data() + lower.size());
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  return boost::split(pieces, text, Among{{&separator, 1}});
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view blanks) {
  std::vector<std::string_view> words;
  // boost::split is slower, which shows in a file of many small matrices.
  for (const auto* at = text.begin();
       (at = std::find_if_not(at, text.end(), Among{blanks})) != text.end();)
    at = words.emplace_back(at, std::find_if(at, text.end(), Among{blanks})).end();
  return words;
}

bool is_plain_name(std::string_view text) {
  return !text.empty() &&
         lower_case(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == text.npos;
}

bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t first = 0, end = 0; first < words.size(); first = end + 1) {
    end = std::min(words.find(' ', first), words.size());
    if (words.substr(first, end - first) == word) return true;
  }
  return false;
}

std::string with_commas(std::uint64_t number) { return fmt::to_string(fmt::group_digits(number)); }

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
    constexpr std::size_t shortest_abbreviation = 3;  // Two letters begin too many names.
    const bool abbreviated = lower.size() >= shortest_abbreviation && name.starts_with(lower);
    const std::size_t distance = abbreviated ? 1 : edit_distance(lower, name);
    if (distance < least) {
      least = distance;
      closest = &name;
    }
  }
  return closest != nullptr ? fmt::format("did you mean '{}'?", *closest)
                            : fmt::format("choose from {}", fmt::join(known, ", "));
}

}  // namespace mazemill
