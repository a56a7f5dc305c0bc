// A robot's occupancy map, as ROS saves it: a YAML file that names a picture and says how to read
// it.
#pragma once

#include "formats/read/reading.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// Given clean text from the start of a file.
bool looks_like_robot_map(std::string_view start);
/// The picture that it names, or empty if that cannot be told.
std::string picture_of_robot_map(InputFile& file, const Reading& reading);
/// A pixel is a tile, and unknown space is wall unless `grey` makes it floor.
MarkedMaze read_robot_map(InputFile& file, const Reading& reading);

}  // namespace mazemill
