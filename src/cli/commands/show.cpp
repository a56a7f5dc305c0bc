// `mazemill show`: its options, and fitting a drawing to the terminal.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "api/viewing.hpp"
#include "cli/shared_options.hpp"

namespace mazemill {
namespace {

// Without --out, a maze is drawn only where it can be read.
void show_on_screen(const std::vector<Panel>& panels, Console& console) {
  constexpr std::size_t most_tiles_a_side = 1000;
  const Raster& raster = panels.front().raster;
  const std::optional<std::size_t> terminal = terminal_columns();
  const std::size_t columns = terminal.value_or(most_tiles_a_side);
  const char* no_colour = std::getenv("NO_COLOR");
  TextStyle style = TextStyle::plain;
  if (terminal && (no_colour == nullptr || *no_colour == '\0')) {
    const std::size_t roomy =
        std::min<std::size_t>(panels.size(), 2) * (text_width(raster, TextStyle::colour) + 3);
    style = roomy <= columns ? TextStyle::colour : TextStyle::colour_dense;
  }
  if (text_width(raster, style) <= columns &&
      static_cast<std::size_t>(raster.size().height) <= most_tiles_a_side) {
    print(draw_text(panels, style, columns));
    return;
  }
  for (const Panel& panel : panels) {
    if (have_captions({&panel, 1}))
      print(fmt::format("{}: {}, {}\n", panel.captions[0], panel.captions[1], panel.captions[2]));
  }
  console.tell(Severity::warning,
               fmt::format("the maze is {} by {} tiles, too big for the terminal; draw it with "
                           "--out maze.png, or as text with --out -",
                           raster.size().width, raster.size().height));
}

void run_show(const Invocation& call) {
  const Options& options = call.options;
  ShowOptions given = show_options_from(options);
  given.programs = programs_from(options);
  const std::vector<Panel> panels = show(mazes_from(call), given, context_from(call));
  if (given.out.empty()) show_on_screen(panels, call.console);
}

}  // namespace

Command show_command() {
  return {.name = "show",
          .operands = "[INPUT...] [OPTIONS]",
          .summary = "draw a maze with its path, in the terminal, as a picture or as a replay",
          .most_operands = Command::any_number,
          .groups = {drawing_options(), movement_options(), program_options(), file_options(),
                     maze_options(), resource_options()},
          .examples = {"mazemill show puzzle.jpg --out solved.png",
                       "mazemill show maze.txt --solver bfs,dfs --visited",
                       "mazemill show --generator wilson --size 24 --maze 7 --out maze.png",
                       "mazemill show --size 32 --solver bfs,dfs,astar --out replay.html"},
          .run = run_show};
}

}  // namespace mazemill
