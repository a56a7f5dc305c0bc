// Sorts answers by their query, and settles those that name the same one.
#include "formats/read/listed_answers.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/say.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

using Entry = ListedAnswers::Entry;

// Shorter samples go first, which puts numbers in their order.
auto key_of(const Entry& entry) {
  const std::string_view sample = entry.answer.sample;
  return std::tuple(entry.maze, entry.query, sample.size(), sample);
}

std::pair<std::uint64_t, std::uint64_t> query_of(const Entry& entry) {
  return {entry.maze, entry.query};
}

GivenAnswer stand_in(Flaw flaw, std::string_view sample) {
  GivenAnswer answer;
  answer.flaw = flaw;
  answer.sample = sample;
  return answer;
}

}  // namespace

void ListedAnswers::add(Entry entry) {
  has_negatives_ |= std::ranges::any_of(entry.values, [](double value) { return value < 0; });
  has_samples_ |= !entry.answer.sample.empty();
  entries_.push_back(std::move(entry));
}

// Answers may have copied the ids that the input repeats. They are believed only if each sample has
// every one of those, in the same order.
bool ListedAnswers::number_by_position(std::span<const std::uint64_t> repeated_ids) {
  std::map<std::string_view, std::vector<Entry*>> samples;
  for (Entry& entry : entries_) samples[entry.answer.sample].push_back(&entry);
  const auto query = [](const Entry* entry) { return query_of(*entry); };
  for (auto& [sample, entries] : samples) {
    // Where their queries tell them apart, their order in the file does not matter.
    std::vector<Entry*> sorted = entries;
    std::ranges::sort(sorted, {}, query);
    if (std::ranges::adjacent_find(sorted, {}, query) == sorted.end()) entries = sorted;
    if (!std::ranges::equal(entries, repeated_ids, {}, &Entry::maze)) return false;
  }
  for (const auto& [sample, entries] : samples) {
    for (std::uint64_t position = 0; Entry * entry : entries) {
      entry->maze = position++;
      entry->query = 0;
    }
  }
  return !samples.empty();
}

void ListedAnswers::doubt_numbers(std::span<const std::uint64_t> repeated_ids,
                                  bool has_doubles) const {
  if (entries_.empty() || entries_.back().maze > std::ranges::max(repeated_ids)) return;
  const Diagnostic doubt = name_ +
                           ": these may be only some of the ids that the input repeats; give each "
                           "maze's position in the input as its \"maze\"";
  if (has_doubles || std::ranges::any_of(entries_, &Entry::query)) throw Error(doubt);
  messages_.warning("repeated answers", doubt);
}

// Where some query has every sample that is named, the others should have had them too.
void ListedAnswers::find_shared_samples() {
  constexpr std::size_t most = 1024;  // each that is missing becomes a row
  std::set<std::pair<std::size_t, std::string_view>> samples;
  std::size_t longest = 0;
  for (std::size_t i = 0, first = 0; i < entries_.size() && samples.size() <= most; ++i) {
    samples.emplace(entries_[i].answer.sample.size(), entries_[i].answer.sample);
    if (query_of(entries_[i]) != query_of(entries_[first])) first = i;
    longest = std::max(longest, i + 1 - first);
  }
  if (samples.size() != longest || longest > most) return;
  for (const auto& [size, sample] : samples) shared_samples_.push_back(sample);
}

void ListedAnswers::put_in_order(std::span<const std::uint64_t> repeated_ids) {
  const bool is_renumbered = !repeated_ids.empty() && number_by_position(repeated_ids);
  if (is_renumbered) {
    messages_.note("repeated answers",
                   name_ + ": its maze ids repeat as the input's do, so they go by position too");
  }
  std::ranges::sort(entries_, {}, key_of);
  if (!repeated_ids.empty() && !is_renumbered)
    doubt_numbers(repeated_ids, std::ranges::adjacent_find(entries_, {}, key_of) != entries_.end());
  const std::size_t given = entries_.size();
  for (std::size_t i = given; i-- > 1;) {
    if (key_of(entries_[i - 1]) != key_of(entries_[i])) continue;
    GivenAnswer& answer = entries_[i - 1].answer;
    answer = stand_in(Flaw::doubled, answer.sample);
  }
  entries_.erase(std::ranges::unique(entries_, {}, key_of).begin(), entries_.end());
  if (has_samples_) find_shared_samples();
  if (entries_.size() == given) return;
  messages_.warning("doubled answers",
                    say("{}: {} for a query that has one already, so those queries count "
                        "as wrong; a \"sample\" tells several apart",
                        name_, counted(given - entries_.size(), "answer is", "answers are")));
}

std::vector<GivenAnswer> ListedAnswers::find(const Question& question) {
  if (const std::scoped_lock lock(ordering_); !std::exchange(is_in_order_, true))
    put_in_order(question.repeated_ids);
  std::vector<GivenAnswer> found;
  for (const Entry& entry :
       std::ranges::equal_range(entries_, std::pair(question.maze, question.query), {}, query_of)) {
    found.push_back(entry.answer);
    if (entry.values.empty() || entry.answer.flaw) continue;
    std::optional<GivenAnswer> read;
    for (const Size grid : {question.padded, question.raster}) {
      if (read || grid == Size{} || entry.values.size() % grid.cells() != 0) continue;
      read = answer_in_tiles({entry.values.begin(), entry.values.end()},
                             {grid.cells(), entry.values.size() / grid.cells()}, grid);
    }
    if (!read) {
      throw Error(say("{}: maze {} has {} tiles, which {} values do not fit", name_, question.maze,
                      question.raster, entry.values.size()));
    }
    found.back() = *read;
    found.back().sample = entry.answer.sample;
  }
  used_ += found.size();
  for (std::size_t i = 0; i < shared_samples_.size(); ++i) {
    if (i < found.size() && found[i].sample == shared_samples_[i]) continue;
    found.insert(found.begin() + i, stand_in(Flaw::missing, shared_samples_[i]));
  }
  if (found.empty()) found.push_back(stand_in(Flaw::missing, {}));
  return found;
}

}  // namespace mazemill
