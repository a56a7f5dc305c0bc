// Sorts answers by their query, and settles those that name the same one.
#include "formats/read/listed_answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/strings.hpp"
#include "formats/read/answer_tiles.hpp"
#include "maze/names.hpp"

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

}  // namespace

void ListedAnswers::add(Entry entry) {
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

void ListedAnswers::put_in_order(std::span<const std::uint64_t> repeated_ids) {
  if (!repeated_ids.empty() && number_by_position(repeated_ids)) {
    messages_.note("repeated answers",
                   name_ + ": its maze ids repeat as the input's do, so they go by position too");
  }
  std::ranges::sort(entries_, {}, key_of);
  const std::size_t given = entries_.size();
  for (std::size_t i = given; i-- > 1;) {
    if (key_of(entries_[i - 1]) != key_of(entries_[i])) continue;
    GivenAnswer& answer = entries_[i - 1].answer;
    answer = {.fault = "answered more than once", .sample = answer.sample};
  }
  entries_.erase(std::ranges::unique(entries_, {}, key_of).begin(), entries_.end());
  if (entries_.size() == given) return;
  messages_.warning(
      "doubled answers",
      fmt::format("{}: {} for a query that has one already, so those queries count as wrong; {}",
                  name_, counted(given - entries_.size(), "answer is", "answers are"),
                  repeated_ids.empty() ? "a \"sample\" tells several apart"
                                       : "give each maze's position in the input as its \"maze\""));
}

std::vector<GivenAnswer> ListedAnswers::find(const Question& question) {
  std::call_once(ordered_, [&] { put_in_order(question.repeated_ids); });
  std::vector<GivenAnswer> found;
  for (const Entry& entry :
       std::ranges::equal_range(entries_, std::pair(question.maze, question.query), {}, query_of)) {
    found.push_back(entry.answer);
    if (entry.values.empty() || !entry.answer.fault.empty()) continue;
    const std::uint64_t tiles = question.raster.cells();
    const Shape shape{tiles, entry.values.size() % tiles == 0 ? entry.values.size() / tiles : 0};
    const auto read = answer_in_tiles(entry.values, shape, question.raster);
    if (!read) {
      throw Error(fmt::format("{}: maze {} has {} tiles, which {} values do not fit", name_,
                              question.maze, name_of(question.raster), entry.values.size()));
    }
    found.back() = *read;
    found.back().sample = entry.answer.sample;
  }
  used_ += found.size();
  if (found.empty()) found.push_back({.fault = "missing"});
  return found;
}

}  // namespace mazemill
