// Lists folders, tells formats, and keeps inputs from being overwritten.
#include "sources/inputs.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/strings.hpp"
#include "formats/read/exported_arrays.hpp"
#include "formats/read/movingai.hpp"
#include "formats/read/readers.hpp"
#include "io/output_file.hpp"
#include "maze/hash.hpp"
#include "sources/export_parts.hpp"
#include "store/dataset_reader.hpp"
#include "store/fingerprint.hpp"
#include "store/folder_swap.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

using FileIdentity = std::pair<dev_t, ino_t>;

// The same through any link or spelling of the path; zeros if there is no such file.
FileIdentity identity_of(const fs::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? FileIdentity{status.st_dev, status.st_ino}
                                          : FileIdentity{};
}

std::vector<std::string> maps_used_by(InputFile& scenario, const ReadContext& context) {
  std::vector<std::string> maps;
  try {
    for (const Scenario& rows : read_scenarios(scenario.read_rest(), context)) {
      if (std::string map = find_map(rows, context); !map.empty()) maps.push_back(std::move(map));
    }
  } catch (const Error&) {
    return {};
  }
  return maps;
}

Input look_at(const std::string& path, const ReadOptions& options, std::uint64_t memory) {
  const auto file = InputFile::unpacking(path, memory);
  Input input{path, &format_of(*file, options), file->size().value_or(1), memory};
  if (file->is_pipe()) {
    input.pipe = file;
  } else if (input.is_dataset()) {
    DatasetReader reader(file);
    reader.require_finished();
    input.dataset = reader.header();
  }
  Messages silence;  // Faults are reported when the file is read for the job.
  const ReadContext context{path, options, silence};
  if (!input.pipe && input.is_scenario()) input.maps = maps_used_by(*file, context);
  if (!input.pipe && input.format->name == "ros") {
    if (std::string picture = picture_of_robot_map(*file, context); holds_data(picture))
      input.maps = {std::move(picture)};
  }
  return input;
}

// An export has files in its folder and one level below.
bool report_if_unfinished(const fs::path& folder, Messages& messages) {
  for (const fs::path& top : {folder, folder / ".."}) {
    if (!is_half_swapped(top)) continue;
    messages.error((top / ".").lexically_normal().string() +
                   ": an export to this folder is unfinished; give its command again");
    return true;
  }
  return false;
}

void name_exports_within(const fs::path& folder, Messages& messages) {
  std::error_code ignored;
  for (const fs::path& inner : fs::directory_iterator(folder, ignored)) {
    if (holds_data(inner / "grids.npy"))
      messages.skipped(inner.string() + ": skipped: it is another export; name it to read it");
  }
}

void list_folder(const fs::path& top, const fs::path& output, Messages& messages,
                 std::vector<std::string>& files) {
  for (std::vector<fs::path> folders{top}; !folders.empty();) {
    const fs::path folder = folders.back();
    folders.pop_back();
    if (report_if_unfinished(folder, messages)) continue;
    if (const std::vector<std::string> arrays = exported_arrays_in(folder); !arrays.empty()) {
      files.insert(files.end(), arrays.begin(), arrays.end());
      name_exports_within(folder, messages);
      continue;
    }
    if (is_export_without_grids(folder)) {
      messages.error(
          say("{}: this export has no mazes to read; make it with grid among its `fields`",
              folder.string()));
      continue;
    }
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
      const std::string path = entry.path().string();
      std::error_code unknown;
      if (entry.path().filename().string().starts_with('.')) {
        messages.skipped(path + ": skipped: it is hidden");
      } else if (entry.is_regular_file(unknown)) {
        if (!is_picture_list(path)) files.push_back(path);
      } else if (!entry.is_directory(unknown) || entry.is_symlink(unknown)) {
        messages.skipped(path + ": skipped: it is neither a plain file nor a plain folder");
      } else if (identity_of(path) != identity_of(output)) {
        folders.push_back(entry.path());
      }
    }
    if (error)
      messages.error(
          fmt::format("{}: cannot list this folder: {}", folder.string(), error.message()));
  }
  std::ranges::sort(files);
}

void drop_maps_in_use(std::vector<Input>& files) {
  std::set<FileIdentity> maps;
  for (const Input& input : files) {
    for (const std::string& map : input.maps) maps.insert(identity_of(map));
  }
  if (maps.empty()) return;
  std::erase_if(files, [&](const Input& input) { return maps.contains(identity_of(input.path)); });
}

}  // namespace

ExportFacts Input::facts(const ReadContext& context) const {
  if (dataset) return {.split = dataset->split};
  if (is_dataset()) return {.split = DatasetHeader::peek(*pipe).first.split};
  return format->facts != nullptr ? format->facts(open(), context) : ExportFacts{};
}

Inputs::Inputs(Files files, Messages& messages, const fs::path& output, std::uint64_t memory)
    : options_(std::move(files)) {
  std::set<std::string> seen;
  ExportParts parts;
  for (const std::string& argument : options_.paths) {
    std::error_code ignored;
    const bool is_folder = argument != "-" && fs::is_directory(argument, ignored);
    std::vector<std::string> names;
    const std::uint64_t errors = messages.errors();
    if (is_folder) {
      list_folder(argument, output, messages, names);
    } else if (argument == "-" ||
               !report_if_unfinished(fs::path(argument).parent_path(), messages)) {
      names.push_back(argument);
    }
    if (names.empty() && messages.errors() == errors)
      messages.error(argument + ": there are no files in this folder");

    std::vector<Input> found;
    for (const std::string& name : names) {
      if (!parts.note(name, argument)) continue;
      if (!seen.insert(name).second) {
        messages.skipped(name + ": skipped: it was given before");
        continue;
      }
      try {
        found.push_back(look_at(name, options_, memory));
        found.back().is_from_folder = is_folder;
      } catch (const Error& error) {
        messages.error(error.diagnostic());
      }
    }
    if (is_folder) drop_maps_in_use(found);
    std::ranges::move(found, std::back_inserter(files_));
    arguments_.push_back({argument, files_.size()});
  }
  parts.join(files_, messages);
}

std::vector<Movement> Inputs::usual_movements() const {
  std::vector<Movement> moves;
  const auto is_on_four = [](const Input& input) {
    return !input.is_scenario() && !input.is_left_for_scenarios;
  };
  if (std::ranges::any_of(files_, is_on_four)) moves.emplace_back(Moves::four);
  if (std::ranges::any_of(files_, &Input::is_scenario)) moves.emplace_back(Moves::eight);
  return moves;
}

bool Inputs::promises_costs() const {
  return std::ranges::any_of(files_, [&](const Input& input) {
    if (input.dataset) return input.dataset->plan.has_costs();
    if (input.format->name == "npy" && is_exported_with_costs(input.path)) return true;
    return !options_.costs.empty() && is_among("costs", input.format->heeds);
  });
}

bool Inputs::keep_only_scenarios() {
  const auto is_wanted = [](const Input& input) {
    return !input.is_scenario() && !input.is_from_folder;
  };
  if (std::ranges::none_of(files_, &Input::is_scenario) || std::ranges::any_of(files_, is_wanted))
    return false;
  for (Input& input : files_) input.is_left_for_scenarios = !input.is_scenario();
  return true;
}

bool Inputs::are_one_dataset() const {
  return std::ranges::count(files_, false, &Input::continues_a_dataset) <= 1;
}

bool Inputs::has_pipe() const {
  return std::ranges::any_of(files_, [](const Input& input) { return input.pipe != nullptr; });
}

void Inputs::warn_of_unheeded_options(Messages& messages, bool reads_other_text) const {
  const auto warn_unless_heeded = [&](std::string_view option, bool by_all) {
    const auto heeds = [&](const Input& input) {
      return input.format->heeds.find(option) != std::string_view::npos;
    };
    if (!by_all && std::ranges::any_of(files_, heeds)) return;
    for (const Input& input : files_) {
      if (!heeds(input))
        messages.no_effect(option, fmt::format("on a file of the format {}", input.format->name));
    }
  };
  if (!options_.wall.empty()) warn_unless_heeded("wall", true);
  if (!options_.floor.empty()) warn_unless_heeded("floor", true);
  if (!options_.start_mark.empty()) warn_unless_heeded("start-mark", false);
  if (!options_.goal_mark.empty()) warn_unless_heeded("goal-mark", false);
  if (!options_.array.empty()) warn_unless_heeded("array", false);
  if (!options_.costs.empty()) warn_unless_heeded("costs", true);
  if (options_.picture) warn_unless_heeded("picture", false);
  if (options_.grey) warn_unless_heeded("grey", false);
  if (options_.sample) warn_unless_heeded("sample", false);
  if (!options_.encoding.empty() && !reads_other_text && options_.queries.empty())
    warn_unless_heeded("encoding", false);
}

Json Inputs::fingerprints() const {
  Json json = Json::object();
  std::set<std::string_view> seen;
  std::size_t file = 0;
  for (const auto& [path, end] : arguments_) {
    std::uint64_t hash = 0;
    for (; file < end; ++file) {
      const Input& input = files_[file];
      hash = hash_of(input.path, hash);
      // A dataset's header fixes its contents and its checksums guard them, so its start will do.
      if (!input.pipe) hash = fingerprint_of(input.path, input.is_dataset(), hash);
      for (const std::string& map : input.maps) hash = fingerprint_of(map, false, hash);
    }
    if (seen.insert(path).second) append_member(json, path, fmt::format("h{:016x}", hash));
  }
  if (holds_data(options_.queries))
    json[options_.queries] = fmt::format("h{:016x}", fingerprint_of(options_.queries, false, 0));
  return json;
}

std::uint64_t Inputs::content_hash() const {
  std::uint64_t hash = hash_of(json_line(fingerprints()));
  for (const Input& input : files_) {
    if (input.format->name != "npy") continue;
    for (const std::string& path : companions_of(input.path))
      hash = holds_data(path) && path != input.path ? fingerprint_of(path, false, hash) : hash;
  }
  return hash;
}

Json Inputs::options_json() const {
  const auto spell = [](Point point) { return fmt::format("{},{}", point.x, point.y); };
  Json json = Json::object();
  json["input"] = options_.paths;
  if (options_.start) json["start"] = spell(*options_.start);
  if (options_.units == Units::tiles) json["units"] = "tiles";
  for (const Point goal : options_.goals) json["goal"].push_back(spell(goal));
  if (!options_.input_format.empty()) json["input-format"] = options_.input_format;
  if (!options_.wall.empty()) json["wall"] = options_.wall;
  if (!options_.floor.empty()) json["floor"] = options_.floor;
  if (!options_.start_mark.empty()) json["start-mark"] = options_.start_mark;
  if (!options_.goal_mark.empty()) json["goal-mark"] = options_.goal_mark;
  if (!options_.array.empty()) json["array"] = options_.array;
  if (!options_.encoding.empty()) json["encoding"] = options_.encoding;
  if (!options_.costs.empty()) json["costs"] = options_.costs;
  if (!options_.queries.empty()) json["queries"] = options_.queries;
  if (options_.sample) json["sample"] = *options_.sample;
  if (options_.picture)
    json["picture"] = options_.picture == PictureUnits::cells ? "cells" : "pixels";
  if (options_.grey) json["grey"] = options_.grey == Grey::wall ? "wall" : "floor";
  if (options_.solvable) json["solvable"] = true;
  if (options_.unique_path) json["unique-path"] = true;
  if (options_.min_length) json["min-length"] = *options_.min_length;
  if (options_.max_length) json["max-length"] = *options_.max_length;
  if (options_.split) json["split"] = name_of(*options_.split);
  if (options_.distinct) json["distinct"] = true;
  return json;
}

void Inputs::protect_from(const std::vector<fs::path>& outputs) const {
  std::map<FileIdentity, const fs::path*> existing;
  for (const fs::path& output : outputs) {
    if (holds_data(output)) existing.emplace(identity_of(output), &output);
  }
  if (existing.empty()) return;
  const auto check = [&](const std::string& path) {
    const auto found = existing.find(identity_of(path == "-" ? "/dev/stdin" : path));
    if (found == existing.end()) return;
    throw UsageError(
        say("`out`: {} is an input, and is never overwritten", found->second->string()));
  };
  check(options_.queries);
  for (const Input& input : files_) {
    check(input.path);
    std::ranges::for_each(input.maps, check);
    if (input.format->name == "npy") std::ranges::for_each(companions_of(input.path), check);
  }
}

}  // namespace mazemill
