// The first inputs of each fuzz target, most of which are mazemill's own output.
#include "io/input_file.hpp"
#include "io/npy.hpp"
#include "mazemill/jobs.hpp"
#include "tests/fuzz/parsers.hpp"

namespace mazemill {
namespace {

std::string npy_file_of(const std::vector<std::string_view>& rows, const std::string& scratch) {
  NpyWriter array(scratch + "/plain.npy", "|u1", {rows.front().size()});
  for (const std::string_view row : rows) array.append(row);
  array.close();
  return InputFile(scratch + "/plain.npy").read_rest();
}

}  // namespace

namespace {

const char* second_generator_for(std::string_view parser) {
  if (parser == "mazes" || parser == "jsonl") return "obstacles:terrain=random";
  return parser == "tokens" ? "wilson" : "obstacles";
}

}  // namespace

std::vector<std::string> seed_inputs(std::string_view parser, const std::string& scratch) {
  if (parser == "wall-art") {
    return {"+--+--+\n S    |\n+--+  +\n|G    |\n+--+--+\n", " ___ ___\n|S__    |\n|___ __E|\n",
            "┌─╴ ┐\n│   │\n│ ╶─┤\n│   │\n└─╴ ┘\n", "┌┬┐\n│╵│\n└─┘\n",
            "*-*-*\n|S  |\n*-* *\n|E  |\n*-*-*\n"};
  }
  if (parser == "symbols") {
    return {"My title\n3 5\n@@@@@\nB---E\n@@@@@\n", "0 255 0\n0 255 0\n0 255 0\n",
            "⬛🟦⬛\n⬛⬜⬛\n⬛⬜⬛\n⬛🟥⬛\n", "start: 0, 0\n%%%%\n%P.%\n%%%%\n",
            "S 7 # 2.5\n6 inf 1 7\n1 1 9 E\n"};
  }
  if (parser == "json") {
    return {
        R"({"start": [0, 1], "end": {"x": 2, "y": 1}, "path": [[0, 1]], "maze": [[1, 1, 1], [0, 0, 0]]})",
        R"([{"grid": ["#S#", "# #", "#E#"]}, {"grid": [[true, false], ["S", "goal"]]}])",
        R"({"cells": [[{"walls": [1, 0, 1, 1]}, {"n": 1, "e": 1, "s": 0, "w": 0}],)"
        R"([{"walls": [1, 0, 1, 1]}, {"n": 0, "e": 1, "s": 1, "w": 0}]], "startX": 0, "startY": 0})"};
  }
  if (parser == "ros") return {"image: map.pgm\nresolution: 0.05\nnegate: 1\nfree_thresh: 0.2\n"};
  if (parser == "npz") return {InputFile(MAZEMILL_CASES "/grid-with-ends.npz").read_rest()};
  if (parser == "sides") {
    std::string maz;
    for (int column = 0; column < 16; ++column) maz += '\x0e' + std::string(14, '\x0a') + '\x0b';
    return {"D3\nD6\n\n0,0\n0,1\nESW\n", "2 2\n13 3\n13 6\n", maz,
            "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n"};
  }
  if (parser == "jpeg" || parser == "bmp" || parser == "gif" || parser == "pgm")
    return picture_seeds(parser);
  if (parser == "requests")
    return {"maze 2 2 walls\nc9\n63\nquery 8 0 0 1 1\nmaze 3 1 tiles many\n410\nquery 4 0 0 1 0\n",
            "maze 2 2 tiles costs\n00\n00\n1 inf\ninf 2.5\nquery 8 0 0 1 1 diagonal=squeeze "
            "cost_rule=mean\n"};
  if (parser == "queries") return {"maze,start_x,start_y,goal_x,goal_y\n0,1,2,3,4\n"};
  if (parser == "replies") return {"mazemill 1 sides moves=4,8\nready ns=5\nsolved path=R3 ns=8.5"};
  std::vector<std::string> seeds;
  if (parser == "answers")
    seeds.emplace_back("maze,path\n0,\"RD\"\n1,plan 1 1 plan 1 2\n2,\"(0,0) (0,1) <PATH_END>\"\n");
  for (const char* generator : {"kruskal:braid=0.5", second_generator_for(parser)}) {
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
    if (parser == "npy" && seeds.size() == 1)
      seeds.push_back(InputFile(out + "/connections.npy").read_rest());
  }
  if (parser == "npy") {
    using namespace std::string_view_literals;
    seeds.push_back(npy_file_of({"\x0d\x03"sv, "\x0d\x06"sv}, scratch));
    seeds.push_back(npy_file_of({"\0\xff"sv, "\xff\xff"sv}, scratch));
  }
  return seeds;
}

}  // namespace mazemill
