// NumPy arrays of rasters, solution masks and lengths, with a folder for each shape of maze.
#include <map>
#include <nlohmann/json.hpp>

#include "formats/export/table.hpp"
#include "io/npy.hpp"
#include "maze/names.hpp"

namespace mazemill::exports {
namespace {

namespace fs = std::filesystem;

// maze-dataset's layout: whether each cell has a passage down, then whether it has one to the
// right.
std::string connections_of(const Maze& maze) {
  std::string planes(2 * maze.size().cells(), '\0');
  char* out = planes.data();
  const std::uint8_t* bytes = maze.bytes().data();
  for (const Move side : {Move::down, Move::right}) {
    maze.for_each_cell(
        [&](Cell cell) { *out++ = static_cast<char>((bytes[cell] >> index_of(side)) & 1U); });
  }
  return planes;
}

// The arrays of the mazes of one kind and size.
class Shelf {
 public:
  Shelf(fs::path folder, Kind kind, Size size)
      : folder_(std::move(folder)), kind_(kind), size_(size) {
    make_folder(folder_);
    const auto shape = [](Size of) {
      return std::vector<std::uint64_t>{std::uint64_t(of.height), std::uint64_t(of.width)};
    };
    add("grids", "|u1", shape(raster_size(kind, size)));
    add("solutions", "|u1", shape(raster_size(kind, size)));
    add("lengths", "<i4", {});
    add("maze_ids", "<i8", {});
    if (kind == Kind::walls) add("connections", "|b1", {2, shape(size)[0], shape(size)[1]});
  }

  const fs::path& folder() const { return folder_; }

  void append(const Encoded& maze) {
    arrays_[0].second.append(maze.parts[0]);
    arrays_[1].second.append(maze.parts[1]);
    arrays_[2].second.append_number(static_cast<std::int32_t>(maze.length));
    arrays_[3].second.append_number(maze.index);
    if (kind_ == Kind::walls) arrays_[4].second.append(maze.parts[2]);
  }

  void close() {
    for (auto& [name, array] : arrays_) array.close();
  }

  void write_meta(const Json& how_made) const {
    Json meta{{"kind", name_of(kind_)},
              {"width", size_.width},
              {"height", size_.height},
              {"count", arrays_[0].second.shape().front()}};
    for (const auto& [name, array] : arrays_) meta["shapes"][name] = array.shape();
    meta["units"] = {{"grids", "tiles, indexed [maze, y, x]: 0 open, 1 wall, 2 start, 3 end"},
                     {"solutions", "1 on each tile of the path, both ends included"},
                     {"lengths", kind_ == Kind::walls
                                     ? "moves from cell to cell, each two tiles; -1 if unreachable"
                                     : "moves from tile to tile; -1 if unreachable"},
                     {"maze_ids", "the maze's position in its run or file"}};
    if (kind_ == Kind::walls)
      meta["units"]["connections"] = "true for a passage; plane 0 leads down, plane 1 right";
    meta.update(how_made);
    write_file(folder_ / "meta.json", json_page(meta));
  }

 private:
  void add(const std::string& name, const std::string& type, std::vector<std::uint64_t> row_shape) {
    arrays_.emplace_back(name, NpyWriter(folder_ / (name + ".npy"), type, std::move(row_shape)));
  }

  fs::path folder_;
  Kind kind_;
  Size size_;
  std::vector<std::pair<std::string, NpyWriter>> arrays_;
};

class NpyExporter final : public Exporter {
 public:
  explicit NpyExporter(const ExportSetup& setup) : top_(setup.path), how_made_(setup.how_made) {}

  Encoded encode(const LabelledMaze& labelled) const override {
    const Maze& maze = labelled.maze;
    const Raster raster = labelled.raster_with_path();
    return {{raster.spell({"\0\1\2\3\0", 5}),
             labelled.is_solved() ? raster.path_mask(labelled.verdict.goal)
                                  : std::string(raster.tiles().size(), '\0'),
             maze.kind() == Kind::walls ? connections_of(maze) : ""},
            maze.kind(),
            maze.size(),
            labelled.index,
            labelled.is_solved() ? std::ssize(labelled.path) : -1};
  }

  void write(const Encoded& maze) override {
    if (current_ == nullptr || std::pair(maze.kind, maze.size) != current_shape_) {
      if (current_ != nullptr) current_->close();  // however many shapes, few files are open
      const std::string size = name_of(maze.size);
      const fs::path folder = top_ / (size + '-' + std::string(name_of(maze.kind)));
      current_ = &shelves_[size].try_emplace(maze.kind, folder, maze.kind, maze.size).first->second;
      current_shape_ = {maze.kind, maze.size};
    }
    current_->append(maze);
  }

  // A folder's name says only what is needed to tell it from the others.
  void finish() override {
    if (current_ != nullptr) current_->close();
    for (const auto& [size, kinds] : shelves_) {
      for (const auto& [kind, shelf] : kinds) shelf.write_meta(how_made_);
      if (kinds.size() > 1) continue;
      const fs::path& folder = kinds.begin()->second.folder();
      if (shelves_.size() > 1) {
        fs::rename(folder, top_ / size);
        continue;
      }
      for (const fs::path& file : fs::directory_iterator(folder))
        fs::rename(file, top_ / file.filename());
      fs::remove(folder);
    }
  }

 private:
  fs::path top_;
  const Json& how_made_;
  std::map<std::string, std::map<Kind, Shelf>> shelves_;
  Shelf* current_ = nullptr;
  std::pair<Kind, Size> current_shape_;
};

}  // namespace

ExportFormat npy() {
  std::vector<std::string> files;
  for (const std::string name : {"grids.npy", "solutions.npy", "lengths.npy", "maze_ids.npy",
                                 "connections.npy", "meta.json"}) {
    files.insert(files.end(), {name, "[1-9]*x[1-9]*/" + name});
  }
  return {.name = "npy",
          .summary = "a folder of NumPy arrays: grids, solutions, lengths, connections",
          .files = files,
          .make = make_exporter<NpyExporter>};
}

}  // namespace mazemill::exports
