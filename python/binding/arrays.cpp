// `Dataset`, `load`, `solve` and `score`: mazes into NumPy's arrays, and answers out of them.
#include "api/array_maker.hpp"
#include "binding/arguments.hpp"
#include "binding/bindings.hpp"
#include "binding/new_arrays.hpp"
#include "formats/read/tile_codes.hpp"
#include "maze/names.hpp"
#include "mazemill/jobs.hpp"
#include "options/job_options.hpp"
#include "sources/shuffle.hpp"

namespace mazemill::python {
namespace {

OptionGroup item_options() {
  return {"Items", {{"fields", "NAME,...", ""}, {"solver", "SPEC", ""}, scale_option}};
}

std::unique_ptr<ArrayMaker> open_items(const GivenMazes& mazes, const KeywordValues& values,
                                       std::optional<std::pair<int, int>> pad_to,
                                       std::optional<std::uint64_t> content_hash,
                                       py::function tell) {
  Caller caller(std::move(tell));
  const std::vector<OptionGroup> groups = groups_for(mazes, {item_options()});
  const Keywords keywords(groups, values);
  ItemOptions options{.fields = keywords.list("fields"),
                      .solver = keywords.text("solver"),
                      .moves = moves_from(keywords),
                      .rules = rules_from(keywords),
                      .is_endless = !mazes && !keywords.has("count"),
                      .content_hash = content_hash,
                      .scale = scale_from(keywords)};
  if (pad_to) options.pad_to = Size{pad_to->second, pad_to->first};
  const Context context = keywords.context(caller);
  const Mazes found = mazes_from(mazes, keywords, context);
  std::unique_ptr<ArrayMaker> maker;
  caller.run([&] { maker = std::make_unique<ArrayMaker>(found, options, context); },
             !mazes && !keywords.has("distinct"));
  return maker;
}

py::dict take(const ArrayMaker& maker, std::span<const std::int64_t> items, bool is_lone,
              py::function tell) {
  Caller caller(std::move(tell));
  const ArrayMaker::Plan plan = maker.plan(items);
  NewArrays arrays(maker.fields(), plan.grid, is_lone ? std::nullopt : std::optional(items.size()));
  const auto fill = [&] {
    maker.fill(items, plan, arrays.views(), caller.context(), [&] { caller.check_in(); });
  };
  caller.run(std::ref(fill), plan.effort.is_brief);
  return arrays.finish();
}

py::dict take_items(const ArrayMaker& maker, const py::buffer& indexes, py::function tell) {
  const py::buffer_info held = indexes.request();
  return take(maker, elements_of<const std::int64_t>(held), false, std::move(tell));
}

py::dict take_item(const ArrayMaker& maker, std::int64_t index, py::function tell) {
  return take(maker, {&index, 1}, true, std::move(tell));
}

// How many starts the first grid has, the most goals that any has, and whether a grid marks a start
// that is not the one given for it.
py::tuple survey_marks(const py::buffer& grids, const std::optional<py::buffer>& given_starts) {
  const py::buffer_info array = grids.request();
  const auto tiles = elements_of<const Tile>(array);
  const std::vector<Point> starts =
      given_starts ? points_in(given_starts->request()) : std::vector<Point>();
  const auto [count, width] = std::pair(array.shape.at(0), array.shape.at(2));
  const py::ssize_t area = array.shape.at(1) * width;
  std::ptrdiff_t first_starts = 0;
  std::ptrdiff_t most_goals = 0;
  bool has_stray_start = false;
  for (py::ssize_t i = 0; i < count; ++i) {
    const auto grid = tiles.subspan(i * area, area);
    const std::ptrdiff_t marked = std::ranges::count(grid, Tile::start);
    if (i == 0) first_starts = marked;
    most_goals = std::max(most_goals, std::ranges::count(grid, Tile::goal));
    if (std::ssize(starts) != count) continue;
    const py::ssize_t given = starts[i].y * width + starts[i].x;
    const bool is_marked = starts[i].x < width && given < area && grid[given] == Tile::start;
    has_stray_start |= marked > int{is_marked};
  }
  return py::make_tuple(first_starts, most_goals, has_stray_start);
}

// Returns whether the job is brief.
bool fit_threads(Context& context, const HeldGrids& held) {
  const Effort effort(
      static_cast<double>(held.grids().size.cells()) * static_cast<double>(held.items()),
      held.items(), context.threads);
  context.threads = effort.threads;
  return effort.is_brief;
}

py::dict solve_grids(const HeldGrids& held, const KeywordValues& values, py::function tell) {
  Caller caller(std::move(tell));
  const std::vector<OptionGroup> groups = groups_for(&held, {item_options()});
  const Keywords keywords(groups, values);
  Context context = keywords.context(caller);
  const Size grid = held.grids().size;
  const std::vector<Field> chosen = fields_of_items(
      keywords.list("fields"), GivenMovement(moves_from(keywords), rules_from(keywords)).over({}),
      cost_count(held.grids()) > 0, scale_from(keywords));
  require_memory(chosen, grid, static_cast<double>(held.items()), *context.memory);
  NewArrays arrays(chosen, grid, held.items());
  ArrayOptions options{.size = grid,
                       .solver = keywords.text("solver"),
                       .moves = moves_from(keywords),
                       .pad = true,
                       .rules = rules_from(keywords),
                       .scale = scale_from(keywords)};
  for (std::size_t i = 0; i < chosen.size(); ++i)
    options.arrays.emplace(chosen[i].name, arrays.views()[i]);
  const bool is_brief = fit_threads(context, held);
  caller.run([&] { fill_arrays(held.grids(), options, context); }, is_brief);
  return arrays.finish();
}

// Each is a text, or with true it is JSON.
using Replies = std::vector<std::pair<std::string, bool>>;
using GivenAnswers = std::variant<py::buffer, Replies>;
using MaybeText = std::optional<std::string>;
// Each is a path, whether that counts cells, whether it may use 8 moves, and its three rules.
using GivenLabels =
    std::vector<std::tuple<MaybeText, bool, bool, MaybeText, std::optional<double>, MaybeText>>;

std::vector<Attempt> attempts_of(Replies replies, bool are_on_one_maze) {
  std::vector<Attempt> attempts(replies.size());
  for (std::size_t i = 0; i < replies.size(); ++i) {
    auto& [text, is_json] = replies[i];
    (is_json ? attempts[i].json : attempts[i].path) = std::move(text);
    (are_on_one_maze ? attempts[i].query : attempts[i].maze) = i;
  }
  return attempts;
}

template <class Rule>
std::optional<Rule> rule_named(const MaybeText& name, const auto& names) {
  return name ? enum_named<Rule>(*name, names) : std::nullopt;
}

std::vector<GridLabel> labels_of(const GivenLabels& given) {
  std::vector<GridLabel> labels;
  labels.reserve(given.size());
  for (const auto& [path, counts_cells, has_eight, diagonal, diagonal_cost, cost_rule] : given) {
    labels.push_back({path,
                      counts_cells ? Units::cells : Units::tiles,
                      has_eight ? Moves::eight : Moves::four,
                      {rule_named<Diagonal>(diagonal, diagonal_names), diagonal_cost,
                       rule_named<CostRule>(cost_rule, cost_rule_names)}});
  }
  return labels;
}

AnswerArray answer_array_of(const py::buffer_info& array) {
  const std::vector<std::uint64_t> shape(array.shape.begin(), array.shape.end());
  if (array.itemsize == sizeof(float)) return {shape, elements_of<const float>(array)};
  return {shape, elements_of<const double>(array)};
}

py::list score_answers(const HeldGrids& held, const GivenLabels& given_labels, GivenAnswers answers,
                       const KeywordValues& values, py::function tell) {
  Caller caller(std::move(tell));
  const std::vector<OptionGroup> groups = groups_for(&held, {scoring_options()});
  const Keywords keywords(groups, values);
  std::vector<Score> scores;
  ScoreOptions options = score_options_from(keywords);
  options.on_score = [&](const Score& score) { scores.push_back(score); };
  py::buffer_info array;
  if (auto* replies = std::get_if<Replies>(&answers)) {
    options.attempts = attempts_of(std::move(*replies), held.is_shared());
  } else {
    array = std::get<py::buffer>(answers).request();
    options.array = answer_array_of(array);
  }
  const std::vector<GridLabel> labels = labels_of(given_labels);
  Grids grids = held.grids();
  grids.labels = labels;
  Context context = keywords.context(caller);
  // Tiles are the default here, so that they change nothing is no news.
  context.on_diagnostic = [tell = context.on_diagnostic](Severity severity,
                                                         const Diagnostic& text) {
    const NamedOption* subject = text.subject();
    if (subject == nullptr || subject->name != "units" || !subject->has_no_effect)
      tell(severity, text);
  };
  const bool is_brief = fit_threads(context, held);
  caller.run([&] { score(grids, options, context); }, is_brief);
  py::list rows;
  for (const Score& one : scores) {
    const Grade& grade = one.grade;
    rows.append(
        py::make_tuple(grade.valid, grade.optimal, grade.exact, one.progress,
                       one.shortest_length ? static_cast<std::int64_t>(*one.shortest_length) : -1,
                       parts_of(one.diagnostic)));
  }
  return rows;
}

}  // namespace

void bind_arrays(py::module_& module) {
  bind_numpy();
  py::class_<ArrayMaker>(module, "Items", py::module_local())
      .def(py::init(&open_items))
      .def("content_hash", &ArrayMaker::content_hash)
      .def("size", &ArrayMaker::size)
      .def("groups", &ArrayMaker::groups)
      .def("require_memory_for", &ArrayMaker::require_memory_for)
      .def("take", &take_items)
      .def("take_one", &take_item);
  module.def("survey_marks", &survey_marks);
  module.def("shuffle", [](const py::buffer& indexes, std::uint64_t count, std::uint64_t seed) {
    const py::buffer_info held = indexes.request(true);
    const Shuffle shuffle(count, seed);
    for (std::int64_t& index : elements_of<std::int64_t>(held))
      index = static_cast<std::int64_t>(shuffle(index));
  });
  module.def("solve", &solve_grids);
  module.def("score", &score_answers);
}

}  // namespace mazemill::python
