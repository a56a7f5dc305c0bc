// Gives the inspect and show jobs their sources and sinks.
#include "api/viewing.hpp"

#include "api/call.hpp"
#include "core/strings.hpp"
#include "jobs/inspect.hpp"
#include "jobs/show.hpp"
#include "store/staged_output.hpp"

namespace mazemill {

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
  if (!options.out.empty() && !is_text && ending != ".png" && ending != ".svg")
    throw UsageError("`out`: the name must end in .png, .svg or .txt");
  if (options.maze) std::visit([&](auto& given) { given.range = {*options.maze}; }, mazes);
  Call call(mazes, context, options.out);
  if (call.inputs.files().size() > 1)
    throw UsageError("'show' draws a maze of one file, and this folder has several");
  const SolverChoice solvers =
      call.choose(options.solvers, {"bfs"}, options.moves, options.programs);
  const ShowJob job{options.maze, options.query, solvers, options.visited, call.messages};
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
  const auto draw_picture = ending == ".png" ? draw_png : draw_svg;
  output->publish([&] {
    write_file(output->stage(),
               is_text ? draw_text(panels, TextStyle::plain, any_width) : draw_picture(panels));
  });
  return panels;
}

}  // namespace mazemill
