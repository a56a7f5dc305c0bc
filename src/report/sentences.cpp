// Joins findings into sentences, and chooses the few that open a report.
#include "report/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/strings.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_sentences = 5;
constexpr std::size_t most_words = 120;

// The findings that one sentence tells are at the front.
std::string take_sentence(std::span<const Finding>& findings, const Report& report,
                          const Spell& spell) {
  const auto topic = [](const Finding& one) {
    return std::tuple(one.kind, one.measure, one.ending, one.doubt);
  };
  const Finding& head = findings.front();
  // Runs of which the same is to be said share a clause.
  std::vector<std::tuple<std::string, const Finding*, Sentences>> alike;
  for (; !findings.empty() && topic(findings.front()) == topic(head);
       findings = findings.subspan(1)) {
    const std::string text = clause_for(findings.front(), report, spell, "a run").full;
    auto found = std::ranges::find(alike, text, [](const auto& one) { return std::get<0>(one); });
    if (found == alike.end()) found = alike.insert(found, {text, findings.data(), {}});
    std::get<2>(*found).push_back(findings.front().run->label);
  }
  Sentences clauses;
  for (const auto& [text, finding, runs] : alike) {
    const auto [full, brief] = clause_for(*finding, report, spell, listed(runs));
    if (const std::string& clause = clauses.empty() ? full : brief; !clause.empty())
      clauses.push_back(clause);
  }
  // The opening table and the page's grid have the other leaders.
  if (head.kind == Finding::lead && clauses.size() > 2) clauses.resize(2);
  return clauses.size() == 2 ? clauses[0] + ", and " + clauses[1] : listed(clauses);
}

Sentences unpunctuated(std::span<const Finding> findings, const Report& report,
                       const Spell& spell) {
  Sentences said;
  while (!findings.empty()) said.push_back(take_sentence(findings, report, spell));
  std::erase(said, "");
  return said;
}

Sentences punctuated(Sentences sentences) {
  for (std::string& sentence : sentences) sentence += '.';
  return sentences;
}

std::size_t words_in(const Sentences& sentences) {
  std::size_t words = 0;
  for (const std::string& sentence : sentences) words += words_of(sentence).size();
  return words;
}

// Those that another finding would make untrue of the run as a whole, or would repeat.
bool is_idle(const Finding& finding, const Findings& all) {
  if (finding.kind == Finding::lost) {
    std::uint64_t failed = 0;
    for (const Finding& other : all) {
      if (other.kind < Finding::lost && other.run == finding.run &&
          other.solvers == finding.solvers)
        failed += other.sum(&Grounds::count);
    }
    return failed == finding.sum(&Grounds::count);
  }
  if (finding.kind != Finding::lead && finding.kind != Finding::same) return false;
  return std::ranges::any_of(all, [&](const Finding& other) {
    if (other.run != finding.run || other.measure != finding.measure) return false;
    if (finding.kind == Finding::lead)
      return other.kind == Finding::lead && finding.ending > other.ending &&
             other.solvers == finding.solvers;
    return other.kind == Finding::worse || other.kind == Finding::better ||
           other.kind == Finding::machine;
  });
}

}  // namespace

Sentences conclusions_of(const Findings& findings, const Report& report, const Spell& spell) {
  Findings told;
  std::ranges::copy_if(findings, std::back_inserter(told),
                       [&](const Finding& one) { return !is_idle(one, findings); });
  const auto first_result = std::ranges::find_if_not(told, &Finding::is_left_out);
  Sentences said = unpunctuated({told.begin(), first_result}, report, spell);
  const Sentences results = unpunctuated({first_result, told.end()}, report, spell);

  // Nothing that is left out may be cut, so the shortest neighbours share a sentence.
  while (said.size() + int{!results.empty()} > most_sentences) {
    std::size_t shortest = 1;
    for (std::size_t i = 2; i < said.size(); ++i) {
      if (said[i - 1].size() + said[i].size() < said[shortest - 1].size() + said[shortest].size())
        shortest = i;
    }
    std::string& next = said[shortest];
    if (is_among(words_of(next).front(), "The Since")) next.front() += 'a' - 'A';
    said[shortest - 1] += "; " + next;
    said.erase(said.begin() + shortest);
  }
  for (const std::string& result : results) {
    const bool fits =
        said.size() < most_sentences && words_in(said) + words_in({result}) <= most_words;
    if (fits || &result == results.data()) said.push_back(result);
  }
  return punctuated(said);
}

Sentences sentences_for(const Findings& findings, const Report& report) {
  return punctuated(unpunctuated(findings, report, &Diagnostic::text));
}

Sentences remarks_on(const Report& report) {
  FindingList list;
  add_gaps(report.front(), list);
  std::multimap<const GroupStatistics*, std::string> by_group;
  for (Finding finding : list.finish()) {
    if (finding.kind == Finding::busy) continue;  // the run has warned of it
    for (const Grounds& grounds : std::exchange(finding.grounds, {})) {
      finding.grounds = {grounds};
      by_group.emplace(grounds.group, remark_for(finding, report));
    }
  }
  Sentences remarks;
  for (const auto& [group, remark] : by_group)
    remarks.push_back(fmt::format("{}: {}.", group->title, remark));
  return remarks;
}

}  // namespace mazemill
