// Maze-Hard's CSV, and the arrays that HRM and TinyRecursiveModels train on.
#include <nlohmann/json.hpp>

#include "core/say.hpp"
#include "formats/export/table.hpp"
#include "io/csv_writer.hpp"
#include "io/npy.hpp"
#include "mazemill/error.hpp"

namespace mazemill::exports {
namespace {

constexpr std::string_view csv_header = "source,question,answer,rating\n";

class HrmExporter final : public Exporter {
 public:
  explicit HrmExporter(const ExportSetup& setup)
      : how_made_(setup.how_made),
        top_(setup.path),
        folder_(top_ / setup.subset),
        csv_(top_ / (setup.subset + ".csv")) {
    make_folder(folder_);
    csv_.write(csv_header);
  }

  Encoded encode(const LabelledMaze& labelled) const override {
    labelled.require_square();
    labelled.require_one_goal_and_a_path();
    if (labelled.path.empty())
      throw Error("its start is also its goal, and a tile can show only one");
    const Raster raster = labelled.raster_with_path();
    // The input, the label, and then the CSV's row.
    Encoded encoded{raster.spell("\2\1\3\4\2") + raster.spell("\2\1\3\4\5"), Kind::tiles,
                    raster.size()};
    CsvWriter csv(encoded.bytes);
    csv.text(labelled.generator.empty() ? labelled.source : labelled.generator);
    csv.raw(raster.spell(" #SG "))
        .raw(raster.spell(" #SGo"))
        .number(labelled.path.size() + 1)
        .end_row();
    return encoded;
  }

  void write(const Encoded& maze) override {
    if (arrays_.empty()) {
      size_ = maze.size;
      arrays_.emplace_back(folder_ / "all__inputs.npy", "|u1", std::vector{size_.cells()});
      arrays_.emplace_back(folder_ / "all__labels.npy", "|u1", std::vector{size_.cells()});
    }
    if (maze.size != size_) {
      throw Error(say("the hrm format holds mazes of one size, and these are {} and {} tiles",
                      size_, maze.size));
    }
    const std::string_view bytes = maze.bytes;
    arrays_[0].append(bytes.substr(0, size_.cells()));
    arrays_[1].append(bytes.substr(size_.cells(), size_.cells()));
    csv_.write(bytes.substr(2 * size_.cells()));
    ++mazes_;
  }

  void finish() override {
    csv_.close();
    for (NpyWriter& array : arrays_) array.close();
    write_numbers("all__puzzle_identifiers.npy", mazes_, 0);
    write_numbers("all__puzzle_indices.npy", mazes_ + 1, 1);
    write_numbers("all__group_indices.npy", mazes_ + 1, 1);
    Json dataset{{"pad_id", 0},
                 {"ignore_label_id", 0},
                 {"blank_identifier_id", 0},
                 {"vocab_size", 6},
                 {"seq_len", size_.cells()},
                 {"num_puzzle_identifiers", 1},
                 {"total_groups", mazes_},
                 {"mean_puzzle_examples", 1},
                 {"total_puzzles", mazes_},
                 {"sets", Json::array({"all"})}};
    if (how_made_.contains("missing")) dataset["missing"] = how_made_["missing"];
    write_file(folder_ / "dataset.json", json_page(dataset));
    write_file(top_ / "identifiers.json", "[\"<blank>\"]\n");
  }

 private:
  void write_numbers(std::string_view name, std::int32_t count, std::int32_t step) const {
    NpyWriter array(folder_ / name, "<i4", {});
    for (std::int32_t i = 0; i < count; ++i) array.append_number(i * step);
    array.close();
  }

  const Json& how_made_;
  std::filesystem::path top_;
  std::filesystem::path folder_;
  OutputFile csv_;
  std::vector<NpyWriter> arrays_;
  Size size_;
  std::int32_t mazes_ = 0;
};

// identifiers.json is not among them, since the subsets share it.
FileNames hrm_files_in(const EarlierExport& earlier) {
  const auto& [folder, subset, first_number] = earlier;
  FileNames arrays{subset + "/dataset.json"};
  for (const char* array :
       {"inputs", "labels", "puzzle_identifiers", "puzzle_indices", "group_indices"})
    arrays.push_back(subset + "/all__" + array + ".npy");
  FileNames names =
      own_files(folder, arrays, opens_with(folder / arrays.front(), "\"vocab_size\""));
  const std::string csv = subset + ".csv";
  if (!own_files(folder, {csv}, opens_with(folder / csv, csv_header)).empty()) names.push_back(csv);
  return names;
}

}  // namespace

ExportFormat hrm() {
  return {.name = "hrm",
          .summary = "a folder with Maze-Hard's CSV and arrays (square mazes of one size)",
          .find_own = hrm_files_in,
          .solver = "bfs:order=DLRU",
          .moves = Moves::four,
          .solves_raster = true,
          .has_subsets = true,
          .make = make_exporter<HrmExporter>};
}

}  // namespace mazemill::exports
