// A MovingAI .map for each maze, and beside it a .scen with its queries and their 8-move costs.
#include <fmt/format.h>

#include "formats/export/table.hpp"

namespace mazemill::exports {
namespace {

class MovingAiExporter final : public Exporter {
 public:
  explicit MovingAiExporter(const ExportSetup& setup)
      : folder_(setup.path), messages_(setup.messages), number_(setup.first_number) {}

  Encoded encode(const LabelledMaze& labelled) const override {
    if (labelled.query.goals.size() > 1) {
      messages_.warning("mazes with several goals",
                        "a scenario's row has one goal, so of several only the nearest is kept");
    }
    const auto [width, height] = labelled.maze.size();
    const Point start = labelled.query.start;
    const Point goal = labelled.verdict.goal;
    const double cost = labelled.verdict.cost.value;
    constexpr int bucket_width = 4;
    // The scenario's row, but for the map's name; and with the first row, the map.
    std::string bytes = fmt::format("{}\t\t{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n",
                                    static_cast<std::int64_t>(cost) / bucket_width, width, height,
                                    start.x, start.y, goal.x, goal.y, cost);
    if (labelled.brings_its_maze) {
      bytes += fmt::format("type octile\nheight {}\nwidth {}\nmap\n", height, width) +
               labelled.raster().spell(".@..", "\n");
    }
    return {std::move(bytes)};
  }

  void write(const Encoded& maze) override {
    std::string row = maze.bytes.substr(0, maze.bytes.find('\n') + 1);
    if (row.size() < maze.bytes.size()) {
      finish();
      map_ = numbered_file(number_++, ".map");
      write_file(folder_ / map_, std::string_view(maze.bytes).substr(row.size()));
    }
    rows_ += row.insert(row.find('\t') + 1, map_);
  }

  void finish() override {
    if (!rows_.empty()) write_file(folder_ / (map_ + ".scen"), "version 1\n" + rows_);
    rows_.clear();
  }

 private:
  std::filesystem::path folder_;
  Messages& messages_;
  std::uint64_t number_;
  std::string map_;
  std::string rows_;
};

FileNames movingai_files_in(const EarlierExport& earlier) {
  FileNames names = numbered_files_in(earlier, ".map");
  for (const std::string& name : numbered_files_in(earlier, ".map.scen")) names.push_back(name);
  return names;
}

}  // namespace

ExportFormat movingai() {
  return {.name = "movingai",
          .summary = "a folder of .map and .scen files, with true 8-move costs",
          .find_own = movingai_files_in,
          .solver = "astar",
          .moves = Moves::eight,
          .solves_raster = true,
          .needs_optimal = true,
          .make = make_exporter<MovingAiExporter>};
}

}  // namespace mazemill::exports
