// The first inputs of each fuzz target, most of which are mazemill's own output.
#include "io/input_file.hpp"
#include "mazemill/jobs.hpp"
#include "tests/fuzz/parsers.hpp"

namespace mazemill {

std::vector<std::string> seed_inputs(std::string_view parser, const std::string& scratch) {
  if (parser == "wall-art") return {"+--+--+\n S    |\n+--+  +\n|G    |\n+--+--+\n"};
  if (parser == "requests")
    return {"maze 2 2 walls\nc9\n63\nquery 8 0 0 1 1\nmaze 3 1 tiles many\n410\nquery 4 0 0 1 0\n"};
  if (parser == "replies") return {"mazemill 1 sides moves=4,8\nready ns=5\nsolved path=R3 ns=8.5"};
  std::vector<std::string> seeds;
  if (parser == "answers") seeds.emplace_back("maze,path\n0,\"RD\"\n");
  for (const char* generator : {"kruskal:braid=0.5", "obstacles"}) {
    const Recipe recipe{.generators = {generator},
                        .sizes = {{3, 3}},
                        .count = 2,
                        .endpoints = Endpoints::random,
                        .solvable = true};
    const std::string out = scratch + '/' + std::string(parser);
    if (parser == "mazes") {
      generate(recipe, {.out = out, .force = true});
    } else if (parser == "results") {
      solve(recipe, {.out = out, .force = true});
    } else {
      const std::string_view format = parser == "scenario"  ? "movingai"
                                      : parser == "answers" ? "jsonl"
                                                            : parser;
      export_mazes(recipe, {.format = std::string(format), .out = out, .force = true});
    }
    const std::map<std::string_view, std::string> within{{"png", "/maze-0000000.png"},
                                                         {"movingai", "/maze-0000000.map"},
                                                         {"scenario", "/maze-0000000.map.scen"},
                                                         {"hrm", "/train.csv"},
                                                         {"npy", "/grids.npy"},
                                                         {"results", "/results.csv"}};
    seeds.push_back(InputFile(within.contains(parser) ? out + within.at(parser) : out).read_rest());
  }
  return seeds;
}

}  // namespace mazemill
