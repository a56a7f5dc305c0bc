// A MovingAI .map for each maze, and beside it a .scen with its queries and their 8-move costs.
#include <fmt/core.h>

#include "formats/export/table.hpp"

namespace mazemill::exports {
namespace {

class MovingAiExporter final : public Exporter {
 public:
  explicit MovingAiExporter(const ExportSetup& setup) : folder_(setup.path) {}

  Encoded encode(const LabelledMaze& labelled) const override {
    const auto [width, height] = labelled.maze.size();
    const Point start = labelled.query.start;
    const Point goal = labelled.verdict.goal;
    const double cost = labelled.verdict.cost.value();
    Encoded encoded{.length = static_cast<std::int64_t>(cost)};
    if (labelled.query_index == 0) {
      encoded.parts[0] = fmt::format("type octile\nheight {}\nwidth {}\nmap\n", height, width) +
                         labelled.raster().spell(".@..", "\n");
    }
    encoded.parts[1] = fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n", width, height, start.x,
                                   start.y, goal.x, goal.y, cost);
    return encoded;
  }

  void write(const Encoded& maze) override {
    if (!maze.parts[0].empty()) {
      finish();
      map_ = fmt::format("maze-{:07}.map", written_++);
      write_file(folder_ / map_, maze.parts[0]);
    }
    constexpr int bucket_width = 4;
    rows_ += fmt::format("{}\t{}\t{}", maze.length / bucket_width, map_, maze.parts[1]);
  }

  void finish() override {
    if (!rows_.empty()) write_file(folder_ / (map_ + ".scen"), "version 1\n" + rows_);
    rows_.clear();
  }

 private:
  std::filesystem::path folder_;
  std::uint64_t written_ = 0;
  std::string map_;
  std::string rows_;
};

}  // namespace

ExportFormat movingai() {
  return {.name = "movingai",
          .summary = "a folder of .map and .scen files, with true 8-move costs",
          .files = {"maze-[0-9][0-9][0-9][0-9][0-9][0-9]*[0-9].map",
                    "maze-[0-9][0-9][0-9][0-9][0-9][0-9]*[0-9].map.scen"},
          .solver = "astar",
          .moves = Moves::eight,
          .solves_raster = true,
          .make = make_exporter<MovingAiExporter>};
}

}  // namespace mazemill::exports
