// From the paths that are given to the files that will be read, before any long work.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "formats/read/input_formats.hpp"
#include "io/json.hpp"
#include "store/dataset.hpp"

namespace mazemill {

struct Input {
  std::string path;
  const InputFormat* format = nullptr;
  std::uint64_t bytes = 0;
  std::uint64_t memory = 0;  ///< of the job
  bool is_from_folder = false;
  bool is_left_for_scenarios = false;    ///< see `Inputs::keep_only_scenarios`
  std::shared_ptr<InputFile> pipe = {};  ///< held open, since it can be read only once
  std::shared_ptr<const DatasetHeader> dataset = {};
  std::vector<std::string> maps =
      {};                            ///< those that a scenario file uses, or a robot map's picture
  bool continues_a_dataset = false;  ///< as all but the first file of an export in parts do
  bool is_lone_part = false;         ///< of an export
  /// Of its first maze, unless it numbers its own. With none, it goes on from the file before.
  std::optional<std::uint64_t> first_number = 0;
  bool counts_positions = false;  ///< even if it does

  bool is_dataset() const { return format->name == "mazes"; }
  bool is_shard() const { return dataset && dataset->shard.count > 1; }
  bool is_scenario() const { return format->name == "scenario"; }
  ExportFacts facts(const ReadContext& context) const;
  std::shared_ptr<InputFile> open() const {
    return pipe ? pipe : InputFile::unpacking(path, memory);
  }
};

class Inputs {
 public:
  Inputs() = default;
  /// Reports the paths that cannot be read and leaves them out. Folders are searched, all but
  /// `output`.
  Inputs(Files files, Messages& messages, const std::filesystem::path& output = {},
         std::uint64_t memory = ~std::uint64_t{0});

  const std::vector<Input>& files() const { return files_; }
  const ReadOptions& options() const { return options_; }
  /// What the files use unless told otherwise.
  std::vector<Movement> usual_movements() const;
  /// Whether some of the mazes are known to have costs before they are read.
  bool promises_costs() const;
  /// Has the other files skipped, if there are scenarios and none of the others was named itself.
  bool keep_only_scenarios();
  /// Whether they are one file, or all the parts of one export.
  bool are_one_dataset() const;
  bool has_pipe() const;
  /// `encoding` is not among them if the job has other text to read.
  void warn_of_unheeded_options(Messages& messages, bool reads_other_text) const;

  /// For each path given, a hash of what it holds: what a resumed or merged run must have in
  /// common.
  Json fingerprints() const;
  /// A hash of all that is read, with the labels that lie beside an array.
  std::uint64_t content_hash() const;
  /// The reading options that were given, under their names.
  Json options_json() const;
  /// Throws if writing one of these paths would overwrite an input.
  void protect_from(const std::vector<std::filesystem::path>& outputs) const;

 private:
  struct Argument {
    std::string path;
    std::size_t end;  // of its files
  };

  std::vector<Input> files_;
  std::vector<Argument> arguments_;
  ReadOptions options_;
};

}  // namespace mazemill
