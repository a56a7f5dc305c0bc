// Sorts a map's pixels by their occupancy, as the map server of ROS does.
#include <yaml-cpp/yaml.h>

#include <filesystem>

#include "formats/read/readers.hpp"
#include "io/pictures.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

struct RobotMap {
  std::string picture;
  bool is_negated = false;
  double occupied_over = 0.65;
  double free_under = 0.196;
};

RobotMap robot_map_in(InputFile& file, const ReadContext& context) {
  try {
    const YAML::Node yaml =
        YAML::Load(clean_text(file.read_rest(), context.name, context.options.encoding));
    RobotMap map{std::filesystem::path(context.name).parent_path() /
                 yaml["image"].as<std::string>()};
    // The map saver writes an absolute path, which does not survive a move.
    if (const std::filesystem::path path = map.picture; !exists(path))
      map.picture = std::filesystem::path(context.name).replace_filename(path.filename());
    if (const YAML::Node negate = yaml["negate"])
      map.is_negated = negate.Scalar() == "1" || (negate.Scalar() != "0" && negate.as<bool>());
    if (yaml["occupied_thresh"]) map.occupied_over = yaml["occupied_thresh"].as<double>();
    if (yaml["free_thresh"]) map.free_under = yaml["free_thresh"].as<double>();
    if (yaml["mode"] && yaml["mode"].Scalar() == "raw")
      context.fail("a map in the mode raw has costs, which are not read");
    return map;
  } catch (const YAML::Exception& error) {
    context.fail({static_cast<std::size_t>(error.mark.line + 1)},
                 "this robot map cannot be read: {}", error.msg);
  }
}

}  // namespace

bool looks_like_robot_map(std::string_view start) {
  return start.find("image:") != start.npos && start.find("resolution:") != start.npos;
}

std::string picture_of_robot_map(InputFile& file, const ReadContext& context) {
  try {
    return robot_map_in(file, context).picture;
  } catch (const Error&) {
    return {};  // The fault is reported when the map is read.
  }
}

MarkedMaze read_robot_map(InputFile& file, const ReadContext& context) {
  const RobotMap map = robot_map_in(file, context);
  const bool is_unknown_floor = context.options.grey == Grey::floor;
  const auto is_floor = [&](Rgba colour) {
    const double lightness =
        ((colour & 255) + (colour >> 8 & 255) + (colour >> 16 & 255)) / (3 * 255.0);
    const double occupancy = map.is_negated ? lightness : 1 - lightness;
    if (colour >> 24 != 255) return is_unknown_floor;
    return is_unknown_floor ? occupancy <= map.occupied_over : occupancy < map.free_under;
  };
  BitGrid open;
  decode_picture({InputFile(map.picture, context.limit.memory).read_rest(), map.picture,
                  [&](Size size, int held) {
                    open.reset(context.checked_size({}, size.width, size.height, held));
                  },
                  [&](Point at, int step, const Rgba* colours) {
                    for (; at.x < open.size().width; at.x += step) {
                      if (is_floor(*colours++)) open.set(at);
                    }
                  }});
  if (!context.options.grey)
    context.assume("what lies between its thresholds is taken for wall (or give `grey=floor`)");
  return settle_tiles(open, {}, context);
}

}  // namespace mazemill
