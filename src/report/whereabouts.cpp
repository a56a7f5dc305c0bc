// Looks for ranges of sizes and parameters that hold the chosen groups and no others.
#include "report/whereabouts.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/strings.hpp"
#include "report/wording.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_names = 4;

// Where a group lies by its size or by a parameter. A value that is no number has no neighbours.
struct Position {
  std::optional<double> number;
  std::string name;

  auto operator<=>(const Position&) const = default;
};

struct Axis {
  std::string parameter;  // empty for the size
  std::function<Position(const GroupStatistics&)> position_of;
};

Position by_size(const GroupStatistics& group) {
  const Size size = group.size.value_or(Size{});
  return {static_cast<double>(size.cells()), name_of(size)};
}

// "up to 32x32", "with density from 0.3 up"
std::string range_in_words(const std::string& parameter, const std::set<Position>& chosen,
                           const std::set<Position>& all) {
  if (chosen.size() == all.size()) return {};
  const auto first = all.find(*chosen.begin());
  const auto last = all.find(*chosen.rbegin());
  const std::string with = parameter.empty() ? "" : "with " + parameter;
  const bool is_in_order =
      first->number && std::ranges::adjacent_find(all, {}, &Position::number) == all.end();
  if (chosen.size() == 1 || !is_in_order || std::distance(first, last) >= std::ssize(chosen))
    return phrase({with.empty() ? "at" : with, listed(names_of(chosen), 3)});
  if (first == all.begin()) return phrase({with, "up to", last->name});
  return phrase(
      {with, "from", first->name, std::next(last) == all.end() ? "up" : "to " + last->name});
}

// Groups that one name stands for, such as a generator's.
struct Family {
  std::string name;
  Groups members = {};
};

std::vector<Family> families_of(const Groups& groups, auto name_of_family) {
  std::vector<Family> families;
  std::map<std::string, std::size_t> positions;
  for (const GroupStatistics* group : groups) {
    const auto [found, is_new] = positions.try_emplace(name_of_family(*group), families.size());
    if (is_new) families.push_back({found->first});
    families[found->second].members.push_back(group);
  }
  return families;
}

// Some of a family's groups.
struct Part {
  std::string name;
  std::string ranges;
  std::size_t groups;
};

class PartFinder {
 public:
  PartFinder(const RunReport& run, const Groups& chosen)
      : run_(run), chosen_(chosen.begin(), chosen.end()) {}

  /// One if that will do, else one for each size or for each spec, whichever are fewer.
  std::vector<Part> parts_of(const Family& family) const {
    Groups own;
    std::ranges::copy_if(family.members, std::back_inserter(own),
                         [&](auto* group) { return chosen_.contains(group); });
    if (own.empty()) return {};
    if (const std::optional<Part> whole = part_for(family, own)) return {*whole};
    const auto by_spec = families_of(own, std::mem_fn(&GroupStatistics::generator));
    const auto by_sizes =
        families_of(own, [](const GroupStatistics& group) { return by_size(group).name; });
    std::vector<Part> parts;
    for (const Family& slice : by_sizes.size() < by_spec.size() ? by_sizes : by_spec) {
      if (const std::optional<Part> part = part_for(family, slice.members)) {
        parts.push_back(*part);
      } else {
        for (const GroupStatistics* group : slice.members) parts.push_back({group->title(), "", 1});
      }
    }
    return parts;
  }

 private:
  std::vector<Axis> axes_of(const Family& family) const {
    Variants variants;
    for (const GroupStatistics* group : family.members) {
      if (!group->generator.empty()) variants.insert(*run_.generators.find(group->generator));
    }
    std::vector<Axis> axes;
    for (const std::string& parameter : varying_parameters(variants)) {
      axes.push_back({parameter, [this, parameter](const GroupStatistics& group) -> Position {
                        const std::string value =
                            run_.generators.at(group.generator).value(parameter);
                        return {parse_number<double>(value), value};
                      }});
    }
    axes.push_back({"", by_size});
    return axes;
  }

  // Empty unless a range on each axis tells these members from the family's others.
  std::optional<Part> part_for(const Family& family, const Groups& own) const {
    const std::vector<Axis> axes = axes_of(family);
    Groups within = family.members;
    std::string ranges;
    for (const Axis& axis : axes) {
      std::set<Position> taken;
      std::set<Position> all;
      for (const GroupStatistics* group : own) taken.insert(axis.position_of(*group));
      for (const GroupStatistics* group : family.members) all.insert(axis.position_of(*group));
      std::erase_if(within, [&](auto* group) { return !taken.contains(axis.position_of(*group)); });
      ranges = phrase({ranges, range_in_words(axis.parameter, taken, all)});
    }
    if (within.size() > own.size()) return std::nullopt;
    const std::string& spec = own.front()->generator;
    return Part{axes.size() == 1 && !spec.empty() ? spec : family.name, ranges, own.size()};
  }

  const RunReport& run_;
  std::set<const GroupStatistics*> chosen_;
};

std::string file_name_of(const GroupStatistics& group) {
  const std::string name = group.source.substr(group.source.rfind('/') + 1);
  return name.empty() || name == "." ? group.title() : name;
}

std::string parts_in_words(std::vector<Part> parts) {
  std::ranges::stable_sort(parts, std::greater{}, &Part::groups);
  std::size_t unnamed = 0;
  for (; parts.size() > most_names; parts.pop_back()) unnamed += parts.back().groups;
  Sentences clauses;
  for (std::string names_before; !parts.empty();) {
    const std::string ranges = parts.front().ranges;
    const auto alike = std::ranges::stable_partition(
        parts, [&](const Part& part) { return part.ranges != ranges; });
    const std::string names = "on " + listed(names_of(alike));
    clauses.push_back(phrase({names == std::exchange(names_before, names) ? "" : names, ranges}));
    parts.erase(alike.begin(), alike.end());
  }
  if (unnamed > 0) clauses.push_back("in " + counted(unnamed, "more group"));
  return fmt::to_string(fmt::join(clauses, ", and "));
}

}  // namespace

std::string whereabouts(const RunReport& run, const Groups& chosen) {
  Groups all;
  std::map<std::string, int> namesakes;
  for (const GroupStatistics& group : run.groups) {
    all.push_back(&group);
    ++namesakes[file_name_of(group)];
  }
  const std::vector<Family> families = families_of(all, [&](const GroupStatistics& group) {
    if (!group.generator.empty()) return run.generators.at(group.generator).algorithm;
    return namesakes[file_name_of(group)] == 1 ? file_name_of(group) : group.title();
  });
  const PartFinder finder(run, chosen);
  std::vector<Part> parts;
  bool is_alike_on_all = families.size() > 1;
  for (const Family& family : families) {
    const std::vector<Part> own = finder.parts_of(family);
    parts.insert(parts.end(), own.begin(), own.end());
    is_alike_on_all &=
        own.size() == 1 && !own[0].ranges.empty() && own[0].ranges == parts[0].ranges;
  }
  return is_alike_on_all ? parts[0].ranges : parts_in_words(parts);
}

}  // namespace mazemill
