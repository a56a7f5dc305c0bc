#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "cli/shared_options.hpp"
#include "core/strings.hpp"
#include "jobs/show.hpp"
#include "store/staged_output.hpp"

namespace mazemill {
namespace {

constexpr std::size_t unlimited = std::size_t{1} << 40;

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
  for (const Panel& panel : panels)
    print(fmt::format("{}: {}, {}\n", panel.captions[0], panel.captions[1], panel.captions[2]));
  console.warning("size",
                  fmt::format("the maze is {} by {} tiles, too big for the terminal; draw it with "
                              "--out maze.png, or as text with --out -",
                              raster.size().width, raster.size().height));
}

void show(const Invocation& call) {
  const Options& options = call.options;
  const std::string out = options.text("out");
  const std::string ending = lower_case(std::filesystem::path(out).extension().string());
  if (options.has("out") && out != "-" && ending != ".png" && ending != ".svg" &&
      ending != ".txt") {
    options.fail("out", "the name must end in .png, .svg or .txt");
  }
  const GivenMazes mazes(call);
  if (mazes.inputs.files().size() > 1)
    throw UsageError("'show' draws a maze of one file, and this folder has several");
  const Lineup lineup(call.registry, options.list("solver"), {"bfs"}, moves_from(options),
                      mazes.default_moves);
  ShowRequest request{{},
                      options.count("query", 0, most_mazes),
                      lineup,
                      options.has("visited"),
                      schedule_from(options)};
  if (options.has("maze")) request.maze = options.count("maze", 0, ~std::uint64_t{0});
  if (!options.has("out")) {
    show_on_screen(solve_for_drawing(*mazes.source, request, call.console), call.console);
    return;
  }
  mazes.inputs.protect_from({out});
  StagedOutput output(out, options.has("force"));
  const std::vector<Panel> panels = solve_for_drawing(*mazes.source, request, call.console);
  const auto draw_picture = ending == ".png" ? draw_png : draw_svg;
  const bool is_text = out == "-" || ending == ".txt";
  write_file(output.stage(),
             is_text ? draw_text(panels, TextStyle::plain, unlimited) : draw_picture(panels));
  output.publish();
}

}  // namespace

Command show_command() {
  return {
      .name = "show",
      .operands = "[INPUT] [OPTIONS]",
      .summary = "draw a maze with its path, in the terminal or as a picture",
      .most_operands = 1,
      .groups = {{"Drawing",
                  {{"maze", "I", "which maze, as in the 'maze' column (default: the first)"},
                   {"query", "Q", "which of a scenario's queries", "0"},
                   {"solver", "SPEC,...", "a panel for each (default: bfs; astar with 8 moves)"},
                   moves_option,
                   {"visited", "", "also mark every cell that the solver expanded"},
                   {"out", "FILE", "a .png, .svg or .txt file, or - for text of any size"},
                   force_option}},
                 file_options(),
                 maze_options(),
                 resource_options()},
      .examples = {"mazemill show maze.txt --solver bfs,dfs --visited",
                   "mazemill show --generator wilson --size 24 --maze 7 --out maze.png"},
      .run = show};
}

}  // namespace mazemill
