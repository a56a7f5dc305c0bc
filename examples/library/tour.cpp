// A range of mazes into arrays, those arrays solved and graded, and an endless run stopped.
#include <iostream>
#include <mazemill/jobs.hpp>

using namespace mazemill;

void tour() {
  // Mazes 1000 to 1003 of a million. No other is made.
  const Recipe recipe{.generators = {"wilson"},
                      .sizes = {{4, 4}},
                      .count = 1'000'000,
                      .range = {.first = 1000, .count = 4}};
  const Size grid{9, 9};  // 2n+1 tiles for n cells
  std::vector<std::uint8_t> tiles(4 * grid.cells());
  std::vector<std::int32_t> lengths(4);
  fill_arrays(recipe, {.size = grid, .arrays = {{"grid", tiles}, {"length", lengths}}});

  // Arrays are a source too. Their mazes count from 0.
  const Grids grids{.size = grid, .tiles = tiles, .kind = Kind::walls};
  std::vector<Attempt> attempts;
  const auto keep = [&](const Row& row, std::string_view path) {
    std::cout << "maze " << 1000 + row.maze << ": " << lengths[row.maze] << " moves, " << path
              << '\n';
    attempts.push_back({.maze = row.maze, .path = std::string(path)});
  };
  solve(grids, {.solvers = {"bfs"}, .paths = true, .on_row = keep});

  attempts.back().path = "U";
  const ScoreTotals totals = score(grids, {.attempts = attempts});
  std::cout << totals.valid << " of " << totals.total << " are valid; " << totals.first_fault
            << '\n';

  std::stop_source stop;
  const auto watch = [&](const Row& row, std::string_view /*path*/) {
    if (row.maze == 5000) stop.request_stop();
  };
  solve(Recipe{.count = 1'000'000'000}, {.on_row = watch}, {.stop = stop.get_token()});
}

int main() {
  try {
    tour();
  } catch (const Stopped&) {
    std::cout << "stopped\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
