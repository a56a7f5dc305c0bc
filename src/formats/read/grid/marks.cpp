// The usual marks, and what the options and a maze's other marks make of them.
#include "formats/read/grid/marks.hpp"

#include "core/strings.hpp"
#include "formats/read/grid/symbol_grid.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

// A given mark puts the usual ones for its end out of use.
End end_of(const Sign& sign, const ReadOptions& given) {
  if (sign.token == given.start_mark) return End::start;
  if (sign.token == given.goal_mark) return End::goal;
  const End usual = usual_end_of(sign.token);
  return (usual == End::start ? given.start_mark : given.goal_mark).empty() ? usual : End::none;
}

}  // namespace

End end_named(std::string_view word) {
  if (is_among(word, "start entry entrance begin source src spawn player agent")) return End::start;
  return is_among(word, "goal end exit finish target destination dest dst") ? End::goal : End::none;
}

End usual_end_of(std::string_view token) {
  const std::string lower = lower_case(token);
  if (is_among(lower, "s a p ^ 2 🟩 🟢 🟦 🔵")) return End::start;
  return is_among(lower, "e g f t b 3 🟥 🔴") ? End::goal : end_named(lower);
}

bool speaks_of_size(std::string_view text) {
  return std::ranges::any_of(words_of("size shape dim"), [lower = lower_case(text)](auto word) {
    return lower.find(word) != lower.npos;
  });
}

std::string in_message(const std::string& token) {
  return parse_number<double>(token) ? token : "'" + printable(token.substr(0, 40)) + "'";
}

void read_signs(const std::vector<Sign>& signs, Ends& ends, const ReadContext& context) {
  const ReadOptions& given = context.options;
  const auto count_of = [&](std::string_view letter) {
    return std::ranges::count_if(
        signs, [&](const Sign& sign) { return lower_case(sign.token) == letter; });
  };
  const auto is_start = [&](const Sign& sign) { return end_of(sign, given) == End::start; };
  const bool begins_at_b = std::ranges::none_of(signs, is_start) && given.goal_mark.empty() &&
                           count_of("b") == 1 && count_of("e") > 0;
  const Sign* first_goal = nullptr;
  for (const Sign& sign : signs) {
    const End end = begins_at_b && lower_case(sign.token) == "b" ? End::start : end_of(sign, given);
    if (end == End::none && usual_end_of(sign.token) == End::none) {
      context.fail(sign.place,
                   "{} at {} has no meaning here; give {} or {} if it marks an end, or {}, or "
                   "add it to `wall`{}",
                   in_message(sign.token), sign.cell, NamedOption{"start-mark", sign.token},
                   NamedOption{"goal-mark", sign.token},
                   NamedOption{"floor", given.floor + sign.token},
                   number_in_token(sign.token)
                       ? Diagnostic("; give `costs=numbers` if the numbers are costs")
                       : Diagnostic());
    }
    if (end == End::start) ends.mark_start(sign.cell, sign.place, context);
    if (end != End::goal) continue;
    if (first_goal == nullptr) {
      first_goal = &sign;
      ends.marked.goals.clear();
    }
    if (lower_case(first_goal->token) != lower_case(sign.token) && given.goals.empty()) {
      context.fail(
          sign.place, "both {} and {} could mark the goal; give {} or {}, or add one to `wall`",
          in_message(first_goal->token), in_message(sign.token),
          NamedOption{"goal-mark", first_goal->token}, NamedOption{"goal-mark", sign.token});
    }
    if (ends.marked.goals.empty() || ends.marked.goals.back() != sign.cell)
      ends.marked.goals.push_back(sign.cell);
  }
  for (const auto& [option, mark] :
       {std::pair("start-mark", given.start_mark), {"goal-mark", given.goal_mark}}) {
    if (!mark.empty() && std::ranges::count(signs, mark, &Sign::token) == 0)
      context.fail("a maze here has no {}, which {} names", in_message(mark), NamedOption{option});
  }
}

}  // namespace mazemill
