// Only options differ from the library's own spelling.
#include "cli/spelling.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>

namespace mazemill {
namespace {

std::string flag_for(const NamedOption& option) {
  std::string flag = "--" + option.name;
  if (const auto* text = std::get_if<std::string>(&option.value)) flag += ' ' + shell_quoted(*text);
  if (const auto* point = std::get_if<Point>(&option.value))
    flag += ' ' + Diagnostic(*point).text();
  return flag;
}

}  // namespace

std::string shell_quoted(const std::string& word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("-_./,:=+@").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  return '\'' + boost::replace_all_copy(word, "'", "'\\''") + '\'';
}

std::string spell_for_shell(const Diagnostic& message) {
  std::string text;
  for (const Diagnostic::Part& part : message.parts()) {
    const auto* option = std::get_if<NamedOption>(&part);
    text += option != nullptr
                ? flag_for(*option)
                : std::visit([](const auto& other) { return Diagnostic(other).text(); }, part);
  }
  return text;
}

}  // namespace mazemill
