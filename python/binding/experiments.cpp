// `run`, `show`, `compare` and `plot`, and Python functions as solvers.
#include "api/reports.hpp"
#include "api/viewing.hpp"
#include "binding/arguments.hpp"
#include "binding/bindings.hpp"
#include "core/grid_function.hpp"
#include "maze/movement.hpp"
#include "maze/names.hpp"
#include "mazemill/jobs.hpp"
#include "options/job_options.hpp"

namespace mazemill::python {
namespace {

/// Each under the name that it has in `solver`.
using Functions = std::map<std::string, py::function>;

GridReply reply_of(py::handle function, const GridQuery& query) {
  const auto pair = [](int x, int y) { return py::make_tuple(y, x); };
  const Movement& movement = query.movement;
  const py::bytearray costs(reinterpret_cast<const char*>(query.costs.data()),
                            query.costs.size_bytes());
  const auto [status, tiles, time_ns, preempted_ns, fault] =
      function(py::bytearray(query.walls.data(), query.walls.size()),
               pair(query.size.width, query.size.height), pair(query.start.x, query.start.y),
               pair(query.goal.x, query.goal.y), costs, query.has_costs,
               py::make_tuple(name_of(movement.diagonal), movement.diagonal_cost,
                              name_of(movement.cost_rule)))
          .cast<std::tuple<std::string, py::buffer, std::uint64_t, std::uint64_t, std::string>>();
  return {enum_named<Status>(status, status_names).value(), points_in(tiles.request()), time_ns,
          preempted_ns, fault};
}

/// All that `run` and `show` have in common.
struct Setup {
  Setup(const GivenMazes& given, std::vector<OptionGroup> own, const KeywordValues& values,
        const Functions& functions, Caller& caller)
      : groups(groups_for(given, std::move(own))),
        keywords(groups, values),
        context(keywords.context(caller)),
        mazes(mazes_from(given, keywords, context)) {
    for (const auto& [name, function] : functions) {
      const auto search = [&caller, handle = py::handle(function)](const GridQuery& query) {
        GridReply reply;
        caller.ask([&] { reply = reply_of(handle, query); });
        return reply;
      };
      const auto takes = [handle = py::handle(function)](const char* parameter) {
        return handle.attr("takes").contains(parameter);
      };
      std::vector<Diagonal> diagonals;
      if (takes("diagonal_cost")) diagonals = {Diagonal::clear};
      if (takes("diagonal")) diagonals.assign(every_diagonal.begin(), every_diagonal.end());
      registry.add(SolverInfo{.name = name,
                              .summary = "a Python function",
                              .moves = {Moves::four, Moves::eight},
                              .make = GridFunction{search},
                              .heeds_costs = takes("costs"),
                              .diagonals = diagonals});
    }
    context.registry = &registry;
    // Functions take turns anyway, and are timed best with nothing running beside them.
    if (!functions.empty()) context.threads = 1;
  }

  Registry registry = builtin_registry();
  std::vector<OptionGroup> groups;
  Keywords keywords;
  Context context;
  Mazes mazes;
};

void run_solvers(const GivenMazes& mazes, const KeywordValues& values, const Functions& functions,
                 const std::string& scratch, const std::string& program, const std::string& call,
                 py::function tell) {
  Caller caller(std::move(tell), true);
  const Setup setup(mazes, {solving_options(), program_options(), result_options()}, values,
                    functions, caller);
  SolveOptions options = solve_options_from(setup.keywords);
  if (options.out.empty() && !options.resume) options.out = scratch;
  options.command_line = call;
  options.programs = programs_from(setup.keywords, program);
  caller.run([&] { solve(setup.mazes, options, setup.context); });
}

py::tuple show_maze(const GivenMazes& mazes, const KeywordValues& values,
                    const Functions& functions, const std::string& program, py::function tell) {
  constexpr std::size_t columns = 100;
  Caller caller(std::move(tell));
  const Setup setup(mazes, {drawing_options(), program_options()}, values, functions, caller);
  ShowOptions options = show_options_from(setup.keywords);
  options.programs = programs_from(setup.keywords, program);
  std::string png;
  std::string text;
  caller.run([&] {
    const std::vector<Panel> panels = show(setup.mazes, options, setup.context);
    png = draw_png(panels);
    text = draw_text(panels, TextStyle::plain, columns);
  });
  return py::make_tuple(py::bytes(png), text);
}

/// A path and a name for each.
using Runs = std::vector<std::pair<std::string, std::string>>;

ReportOptions report_options(const Runs& runs, const Keywords& keywords, Caller& caller) {
  ReportOptions options = report_options_from(keywords);
  options.spell = std::bind_front(&Caller::spell, &caller);
  for (const auto& [path, name] : runs) {
    options.results.push_back(path);
    options.names.push_back(name);
  }
  return options;
}

py::tuple compare_results(const Runs& results, const KeywordValues& values, py::function tell) {
  Caller caller(std::move(tell));
  const std::vector groups{comparing_options()};
  const Keywords keywords(groups, values);
  const CompareOptions comparing = compare_options_from(keywords);
  const Context context = keywords.context(caller);
  Comparison comparison;
  caller.run([&] {
    comparison = compare(report_options(results, keywords, caller), comparing, context);
    if (!comparison.doubt.empty()) throw Error(comparison.doubt);
  });
  return py::make_tuple(comparison.text, comparison.regressions);
}

py::bytes plot_results(const Runs& results, const KeywordValues& values,
                       const py::function& draw_figures, py::function tell) {
  Caller caller(std::move(tell));
  const std::vector groups{plotting_options()};
  const Keywords keywords(groups, values);
  keywords.choice("format");  // refuses a wrong one before any work
  const auto draw = [&](const std::filesystem::path& folder) {
    caller.ask([&] { draw_figures(py::bytes(folder.string()), keywords.text("format")); });
  };
  const Context context = keywords.context(caller);
  std::string page;
  caller.run([&] {
    page = plot(report_options(results, keywords, caller),
                {keywords.text("out"), keywords.has("force"), draw}, context);
  });
  return page;
}

}  // namespace

void bind_experiments(py::module_& module) {
  module.def("run", &run_solvers);
  module.def("show", &show_maze);
  module.def("compare", &compare_results);
  module.def("plot", &plot_results);
}

}  // namespace mazemill::python
