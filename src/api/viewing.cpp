// Gives the inspect and show jobs their sources and sinks.
#include "api/viewing.hpp"

#include "api/call.hpp"
#include "api/labelling.hpp"
#include "core/strings.hpp"
#include "jobs/inspect.hpp"
#include "jobs/show.hpp"
#include "store/staged_output.hpp"

namespace mazemill {
namespace {

constexpr std::string_view no_solver = "none";

// A user's own solver may have that name.
bool means_no_solver(const Registry& registry, const ProgramOptions& programs) {
  const auto defines_it = [](std::string_view external) {
    return trim(split(external, '=').front()) == no_solver;
  };
  return std::ranges::count(registry.solvers(), no_solver, &SolverInfo::name) == 0 &&
         std::ranges::none_of(programs.externals, defines_it);
}

}  // namespace

void inspect(const Mazes& mazes, const std::function<void(std::string_view)>& write,
             const Context& context) {
  Call call(mazes, context);
  bool is_empty = true;
  const auto take = [&](const std::string& rows) {
    write(rows);
    is_empty = false;
  };
  InspectJob{call.messages}.run(*call.open(InspectJob::bytes_per_cell()), {take}, call.schedule);
  if (is_empty) throw Error("no maze could be read");
}

std::vector<Panel> show(Mazes mazes, const ShowOptions& options, const Context& context) {
  const std::string ending = lower_case(std::filesystem::path(options.out).extension().string());
  const bool is_text = options.out == "-" || ending == ".txt";
  const bool is_replay = ending == ".html" || ending == ".htm";
  if (!options.out.empty() && !is_text && ending != ".png" && ending != ".svg" && !is_replay)
    throw UsageError("`out`: the name must end in .png, .svg, .html or .txt");
  if (options.maze) std::visit([&](auto& given) { given.range = {*options.maze}; }, mazes);
  Call call(mazes, context, options.out);
  if (!call.inputs.are_one_dataset()) {
    const bool are_results =
        holds_data(std::filesystem::path(std::get<Files>(mazes).paths.front()) / "run.json");
    throw UsageError(are_results
                         ? "results hold no mazes; give 'show' that run's input, or all its "
                           "options for generating, and the row's number as `maze`"
                         : "'show' draws a maze of one file or one export, and these are several");
  }
  std::vector<std::string> specs = options.solvers;
  const bool with_maze_alone =
      means_no_solver(call.registry, options.programs) && std::erase(specs, no_solver) > 0;
  std::optional<SolverChoice> solvers;
  if (!with_maze_alone || !specs.empty())
    solvers =
        call.choose(specs, {"bfs"},
                    with_recorded_rules(call, call.movement_given(options.moves, options.rules)),
                    options.programs);
  if (!solvers && options.visited) call.messages.no_effect("visited", "without a solver");
  const ShowJob job{.maze = options.maze,
                    .query = options.query,
                    .is_sampled = call.inputs.options().sample.has_value(),
                    .solvers = solvers ? &*solvers : nullptr,
                    .with_maze_alone = with_maze_alone,
                    .with_visited = options.visited || is_replay,
                    .messages = call.messages};
  const std::unique_ptr<Source> source = call.open(job.bytes_per_cell());

  std::optional<StagedOutput> output;
  if (!options.out.empty()) {
    call.inputs.protect_from({options.out});
    output.emplace(options.out, options.force, call.schedule.stop);
  }
  std::vector<Panel> panels;
  job.run(*source, {[&](std::vector<Panel>& drawn) { panels = std::move(drawn); }}, call.schedule);
  if (!output) return panels;
  constexpr std::size_t any_width = std::size_t{1} << 40;
  const auto draw_picture = is_replay ? draw_replay : ending == ".png" ? draw_png : draw_svg;
  output->publish([&] {
    write_file(output->stage(),
               is_text ? draw_text(panels, TextStyle::plain, any_width) : draw_picture(panels));
  });
  if (const Diagnostic doubt = doubt_on_replay(panels.front().raster); is_replay && !doubt.empty())
    call.messages.warning("replay", doubt);
  return panels;
}

}  // namespace mazemill
