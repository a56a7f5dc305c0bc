// The fuzz targets, which the unit tests run too.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace mazemill {

inline constexpr std::array<std::string_view, 25> fuzzed_parsers{
    "text",    "matrix",   "wall-art", "symbols", "sides", "png", "jpeg",   "bmp",    "gif",
    "pgm",     "movingai", "scenario", "mazes",   "hrm",   "npy", "jsonl",  "tokens", "results",
    "answers", "requests", "replies",  "json",    "npz",   "ros", "queries"};

/// Good files for the parser, from which fuzzing starts. `scratch` is a folder to make them in.
std::vector<std::string> seed_inputs(std::string_view parser, const std::string& scratch);
std::vector<std::string> picture_seeds(std::string_view format);

/// Reads the bytes to their end with the named parser, and returns how many errors it reported.
/// Anything else that goes wrong is a finding.
int run_parser(std::string_view parser, std::string_view bytes);

}  // namespace mazemill
