// What a format must provide to be exported to.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/drawing/picture.hpp"
#include "io/json.hpp"
#include "io/messages.hpp"
#include "io/output_file.hpp"
#include "io/own_files.hpp"
#include "maze/checker.hpp"
#include "maze/raster.hpp"
#include "maze/splits.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

/// What a solver has to find out. Each takes in those before it.
enum class Labels : std::uint8_t {
  none,
  goal,  ///< which of several is reached
  path,
  order,  ///< of the cells that it expands
  steps,  ///< of its search over the raster
};

/// The search whose steps Searchformer's data has.
inline constexpr const char* tracing_solver = "astar:ties=reading:order=DULR";

/// maze-dataset's, for each `Tile`.
inline constexpr std::array<Colour, 5> tile_colours{
    {{255, 255, 255}, {0, 0, 0}, {0, 255, 0}, {255, 0, 0}, {0, 0, 255}}};

/// A query with its checked answer, if it was to be labelled.
struct LabelledMaze : MazeView {
  std::uint64_t position;  ///< among all the queries
  bool brings_its_maze;    ///< and does not share that of the query before it
  Provenance provenance;
  Movement movement;
  std::string_view solver = {};
  Verdict verdict = {};
  std::span<const Move> path = {};
  std::span<const Cell> expanded = {};
  std::span<const TraceStep> steps = {};

  bool is_solved() const { return verdict.status == Status::solved; }
  Raster raster() const;
  Raster raster_with_path() const;
  /// The raster as lines of `#`, space, S and E, and the path as moves over those.
  std::string text() const;
  std::string text_path() const;
  /// The tiles that those moves go through; none if there is no path.
  std::vector<Point> route() const;

  /// Adds the keys of a line of jsonl that say what the maze and its answer are.
  void describe(Json& record) const;

  /// Each throws an Error that says why the format cannot hold this maze.
  void require_distinct_ends() const;
  void require_one_goal_and_a_path() const;
  void require_square() const;
};

/// What an exporter hands itself, from the threads that encode to the one that writes.
struct Encoded {
  std::string bytes = {};
  Kind kind = Kind::tiles;
  Size size = {};
  std::optional<Split> split = {};
  bool has_costs = false;
  std::string_view solver = {};

  std::uint64_t held_bytes() const { return bytes.capacity(); }
};

struct Field;

class Exporter {
 public:
  virtual ~Exporter() = default;

  /// Runs on many threads at once. Throws an Error for a maze that the format cannot hold.
  virtual Encoded encode(const LabelledMaze& maze) const = 0;
  /// Runs on many threads at once, each with the mazes of one block.
  virtual void pack(std::span<Encoded> /*block*/) const {}
  /// Runs in order.
  virtual void write(const Encoded& maze) = 0;
  virtual void finish() = 0;
};

struct ExportSetup {
  std::filesystem::path path;  ///< the file or folder to write
  std::string name;            ///< what it will be called
  std::string subset;          ///< train, val or test
  const Json& how_made;        ///< by the time of `finish`, it says whether mazes are `missing`
  Messages& messages;
  const std::vector<Field>& fields;  ///< those that were asked for, if any were
  Moves moves = Moves::four;
  bool expects_costs = false;  ///< then mazes that have none are written with costs of 1
  int scale = 1;
  bool has_named_solver = false;
  std::uint64_t first_number = 0;  ///< of its files, if it is a part of an export
};

struct EarlierExport {
  std::filesystem::path folder;
  std::string subset;
  std::uint64_t first_number = 0;
};

struct ExportFormat {
  std::string name;
  std::string summary;
  /// For a format that is a folder: the files that an earlier export left there.
  FileNames (*find_own)(const EarlierExport&) = nullptr;
  std::string solver = "bfs";  ///< empty if mazes are labelled only on request
  std::optional<Moves> moves = {};
  bool solves_raster = false;  ///< a wall maze becomes a tile maze before it is labelled
  bool needs_optimal = false;
  bool has_subsets = false;
  bool has_fields = false;
  bool has_route = false;      ///< which is then the one field that it can be asked for
  bool keeps_numbers = false;  ///< each maze's own number is written with it
  bool holds_costs = false;
  Labels labels = Labels::path;
  bool has_pixels = false;
  std::unique_ptr<Exporter> (*make)(const ExportSetup&) = nullptr;
};

/// An exporter that writes each maze's bytes to one file, with a separator between. If the name
/// ends in .gz, the file is compressed.
class StreamExporter : public Exporter {
 public:
  StreamExporter(const ExportSetup& setup, std::string separator);

  void pack(std::span<Encoded> block) const final;
  void write(const Encoded& maze) final;
  void finish() final { file_.close(); }

 private:
  OutputFile file_;
  std::string separator_;
  bool is_compressed_;
};

/// For the formats with a file for each maze: "maze-0000012.png".
std::string numbered_file(std::uint64_t number, std::string_view ending);
FileNames numbered_files_in(const EarlierExport& earlier, std::string_view ending);

template <class Concrete>
std::unique_ptr<Exporter> make_exporter(const ExportSetup& setup) {
  return std::make_unique<Concrete>(setup);
}

}  // namespace mazemill
