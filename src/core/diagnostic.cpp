// Builds diagnostics from patterns, and spells them as the library does.
#include <algorithm>

#include "core/say.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

struct LibrarySpelling {
  std::string operator()(std::monostate /*nothing*/) const { return {}; }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(Point point) const { return fmt::format("{},{}", point.x, point.y); }
  std::string operator()(Size size) const { return fmt::format("{}x{}", size.width, size.height); }
  std::string operator()(const NamedOption& option) const {
    std::string name = '`' + option.name + '`';
    std::ranges::replace(name, '-', '_');
    const std::string value = std::visit(*this, option.value);
    return value.empty() ? name : name + ' ' + value;
  }
};

}  // namespace

std::string Diagnostic::text() const {
  std::string all;
  for (const Part& part : parts_) all += std::visit(LibrarySpelling(), part);
  return all;
}

void Diagnostic::add_words(std::string_view words) {
  bool is_option = true;
  for (const std::string_view piece : split(words, '`')) {
    is_option = !is_option;
    if (!is_option) {
      if (!piece.empty()) parts_.emplace_back(std::string(piece));
      continue;
    }
    const std::size_t equals = piece.find('=');
    NamedOption option{std::string(piece.substr(0, equals))};
    std::ranges::replace(option.name, '_', '-');
    if (equals != piece.npos) option.value = std::string(piece.substr(equals + 1));
    parts_.emplace_back(std::move(option));
  }
}

Diagnostic& Diagnostic::operator+=(const Diagnostic& more) {
  parts_.insert(parts_.end(), more.parts_.begin(), more.parts_.end());
  return *this;
}

Diagnostic fill_in(std::string_view pattern, std::initializer_list<Diagnostic> values) {
  Diagnostic whole;
  for (const Diagnostic& value : values) {
    const std::size_t gap = pattern.find("{}");
    if (gap == pattern.npos) throw std::logic_error("a message has more values than places");
    whole.add_words(pattern.substr(0, gap));
    whole += value;
    pattern.remove_prefix(gap + 2);
  }
  whole.add_words(pattern);
  return whole;
}

Diagnostic joined(std::span<const Diagnostic> items, std::string_view between) {
  Diagnostic whole;
  for (const Diagnostic& item : items) {
    if (&item != items.data()) whole.add_words(between);
    whole += item;
  }
  return whole;
}

}  // namespace mazemill
