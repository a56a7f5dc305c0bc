// Holds keywords against the tables of options, and arrays against their shapes.
#include "binding/arguments.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "engine/machine.hpp"
#include "io/unicode.hpp"
#include "options/job_options.hpp"
#include "options/maze_options.hpp"

namespace mazemill::python {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view cause) {
  throw py::type_error(printable(say("{}: {}", NamedOption{std::string(name)}, cause).text()));
}

std::string why_unknown(std::span<const OptionGroup> groups, std::string_view name) {
  const auto is_in = [&](const OptionGroup& group) {
    return find_option({&group, 1}, name) != nullptr;
  };
  if (is_in(filter_options())) return "it is for generated mazes or files, and not for arrays";
  if (is_in(maze_options())) return "it is for generated mazes, and cannot go with files or arrays";
  if (is_in(file_options())) return "it is for mazes that are read from files";
  std::string hint = suggest(name, option_names(groups));
  std::ranges::replace(hint, '-', '_');
  return "there is no such keyword; " + hint;
}

}  // namespace

std::vector<Point> points_in(const py::buffer_info& array) {
  const auto numbers = elements_of<const std::int32_t>(array);
  std::vector<Point> points(numbers.size() / 2);
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = {numbers[2 * i + 1], numbers[2 * i]};
  return points;
}

Keywords::Keywords(std::span<const OptionGroup> groups, const KeywordValues& values)
    : Settings(groups) {
  for (const auto& [keyword, value] : values) {
    std::string name = keyword;
    std::ranges::replace(name, '_', '-');
    const Option* option = find_option(groups, name);
    if (option == nullptr) refuse(name, why_unknown(groups, name));
    const bool* flag = std::get_if<bool>(&value);
    if (option->is_flag() != (flag != nullptr))
      refuse(name, option->is_flag() ? "it must be True or False" : "it cannot be True or False");
    if (flag != nullptr) {
      if (*flag) given_[name].values = {""};
      continue;
    }
    const auto& texts = std::get<std::vector<std::string>>(value);
    if (texts.size() > 1 && !option->may_repeat()) refuse(name, "it takes one value, and no list");
    if (texts.empty() || std::ranges::count(texts, "") > 0) fail(name, "it is empty");
    given_[name].values = texts;
  }
}

Context Keywords::context(Caller& caller) const {
  // Finding them takes longer than a small job does.
  static const unsigned all_threads = usable_threads();
  static const std::uint64_t all_memory = usable_memory(all_threads);
  Context context = caller.context();
  context.threads = threads_from(*this).value_or(all_threads);
  context.memory = memory().value_or(all_memory);
  return context;
}

HeldGrids::HeldGrids(const std::optional<py::buffer>& tiles, const std::optional<py::buffer>& costs,
                     std::size_t queries, const std::optional<py::buffer>& starts,
                     const std::optional<py::buffer>& goals,
                     const std::optional<py::buffer>& solutions, bool may_be_walls,
                     bool checks_walls)
    : tiles_(tiles ? tiles->request() : py::buffer_info()),
      costs_(costs ? costs->request() : py::buffer_info()),
      queries_(queries) {
  const std::vector<py::ssize_t>& shape = (tiles ? tiles_ : costs_).shape;
  count_ = shape.at(0);
  const auto side = [&](std::size_t axis) {
    return static_cast<int>(std::min<py::ssize_t>(shape.at(axis), Maze::max_side + 1));
  };
  if (starts) {
    for (std::size_t i = 0; const Point start : points_in(starts->request()))
      queries_.at(i++).start = start;
  }
  if (goals) {
    const py::buffer_info array = goals->request();
    for (std::size_t i = 0; const Point goal : points_in(array))
      queries_.at(i++ / array.shape.at(1)).goals.push_back(goal);
  }
  grids_ = {.size = {side(2), side(1)},

            .kind = may_be_walls ? std::nullopt : std::optional(Kind::tiles),
            .queries = queries_,
            .keeps_starts = !starts,
            .keeps_goals = !goals,
            .checks_walls = checks_walls};
  if (tiles) grids_.tiles = elements_of<const std::uint8_t>(tiles_);
  if (costs_.itemsize == sizeof(float)) grids_.costs = elements_of<const float>(costs_);
  if (costs_.itemsize == sizeof(double)) grids_.costs = elements_of<const double>(costs_);
  if (solutions)
    grids_.solutions = elements_of<const std::uint8_t>(solutions_ = solutions->request());
}

std::vector<OptionGroup> groups_for(const GivenMazes& mazes, std::vector<OptionGroup> own) {
  own.insert(own.end(), {movement_options(), resource_options()});
  if (!mazes) own.push_back(maze_options());
  if (mazes && !std::holds_alternative<const HeldGrids*>(*mazes))
    own.insert(own.end(), {file_options(), filter_options()});
  return own;
}

Mazes mazes_from(const GivenMazes& mazes, const Keywords& keywords, const Context& context) {
  if (!mazes) return recipe_from(keywords, context.on_diagnostic);
  if (const auto* held = std::get_if<const HeldGrids*>(&*mazes)) return (*held)->grids();
  Files files = files_from(keywords, std::get<std::vector<std::string>>(*mazes));
  if (files.start || !files.goals.empty()) files.units = Units::tiles;
  return files;
}

}  // namespace mazemill::python
