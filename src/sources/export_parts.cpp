// Finds each file's record, sorts the parts by export, and checks that each export is whole.
#include "sources/export_parts.hpp"

#include <algorithm>
#include <utility>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "formats/read/exported_arrays.hpp"
#include "io/own_files.hpp"
#include "store/shards.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

using OneExport = std::vector<const ExportPart*>;

OneExport in_order(const OneExport& parts, const std::vector<OneExport>& exports) {
  const PartRecord& first = parts[0]->record;
  std::vector<std::string> paths;
  std::vector<Shard> shards;
  for (const ExportPart* part : parts) {
    paths.insert(paths.end(), part->is_given_twice ? 2 : 1, part->path);
    shards.resize(paths.size(), part->record.shard);
  }
  // A gap is most likely meant to be filled by a stranger that is not whole either.
  for (const OneExport& others : exports) {
    const PartRecord& other = others[0]->record;
    if (&others != &parts && parts.size() < first.shard.count &&
        others.size() < other.shard.count && std::ranges::count(shards, other.shard) == 0)
      refuse_foreign(others[0]->path, paths[0], first.difference(other));
  }
  OneExport ordered;
  for (const std::size_t position : in_shard_order(paths, shards))
    ordered.push_back(parts[position]);
  for (const ExportPart* part : ordered) {
    if (part->record.hash_at(part->path) != part->record.hash)
      throw Error(part->path.string() +
                  ": this part has changed since it was exported; export it again");
  }
  return ordered;
}

void note_lone_part(const std::string& path, Messages& messages) {
  messages.note("parts", path +
                             ": this is only a part of an export; name all its parts, with their "
                             "records, to read the whole");
}

// Their files keep the places that they have among the others.
void number_through(const OneExport& parts, std::vector<Input>& files) {
  std::map<std::string, std::size_t> places;
  for (std::size_t place = 0; place < files.size(); ++place) places[files[place].path] = place;
  std::set<std::size_t> taken;
  std::vector<Input> ordered;
  for (const ExportPart* part : parts) {
    std::optional<std::uint64_t> first_number = part->record.slice.first;
    for (const std::string& file : part->files) {
      if (!places.contains(file)) continue;
      Input& input = ordered.emplace_back(files[*taken.insert(places[file]).first]);
      input.is_lone_part = parts.size() < part->record.shard.count;
      if (is_among(input.format->name, "png movingai scenario")) continue;  // a file for each maze
      input.continues_a_dataset = ordered.size() > 1;
      input.first_number = std::exchange(first_number, std::nullopt);
      input.counts_positions = part->record.numbers_may_repeat;
    }
  }
  for (auto next = ordered.begin(); const std::size_t place : taken)
    files[place] = std::move(*next++);
}

}  // namespace

ExportPart* ExportParts::part_at(fs::path path, bool is_folder, const std::string& argument) {
  if (path.empty()) path = ".";
  if (const auto known = parts_.find(path); known != parts_.end())
    return known->second ? &*known->second : nullptr;
  const std::optional<PartRecord> record = PartRecord::read(
      is_folder ? path / PartRecord::name_in_a_folder : PartRecord::path_beside(path));
  if (!record && !is_folder) return nullptr;  // Only a folder is asked about again.
  std::optional<ExportPart>& part = parts_[path];
  if (!record) return nullptr;
  if (record->options.contains("subset")) path = (path / "..").lexically_normal();
  const fs::path from_argument = fs::relative(path, argument);
  return &part.emplace(
      ExportPart{path, *record, from_argument == "." || *from_argument.begin() == ".."});
}

bool ExportParts::note(const std::string& file, const std::string& argument) {
  const fs::path path = file;
  const std::string name = path.filename();
  if (name.ends_with(PartRecord::ending) && PartRecord::read(path)) {
    // It may be all that an empty part has.
    name == PartRecord::name_in_a_folder ? void(part_at(path.parent_path(), true, argument))
                                         : records_.push_back(path);
    return false;
  }
  const bool is_array = name == grids_name || name == connections_name;
  // One picture of a part is not that part.
  const bool stands_for_its_folder =
      file != argument || is_array || name == hrm_inputs_name || name == picture_list_name;
  ExportPart* part = part_at(path, false, argument);
  if (part == nullptr && stands_for_its_folder) part = part_at(path.parent_path(), true, argument);
  if (part == nullptr && is_array && opens_with(path.parent_path() / "meta.json", "\"shapes\"") &&
      record_beside(path).contains("shard")) {
    part = part_at(path.parent_path().parent_path(), true, argument);
    if (part == nullptr) unrecorded_.insert(file);
  }
  if (part == nullptr) return true;
  part->is_given_twice |= !part->files.insert(file).second;
  return part->record.slice.count > 0;
}

void ExportParts::join(std::vector<Input>& files, Messages& messages) const {
  std::vector<OneExport> exports;
  bool is_alone = true;
  for (const auto& entry : parts_) {
    const ExportPart* part = entry.second ? &*entry.second : nullptr;
    if (part == nullptr || (part->files.empty() && part->record.slice.count > 0)) continue;
    const auto same = std::ranges::find_if(exports, [&](const OneExport& parts) {
      return parts[0]->record.difference(part->record).empty();
    });
    (same == exports.end() ? exports.emplace_back() : *same).push_back(part);
    // The subsets of an hrm part are parts of several exports.
    is_alone &= part->is_named && !part->is_given_twice && part->path == exports[0][0]->path;
    if (part->record.lacks_mazes &&
        !is_among(part->record.options["format"].get<std::string>(), "npy hrm"))
      messages.loss(part->path.string() + ": mazes are missing from this export");
  }
  for (const OneExport& parts : exports) {
    number_through(is_alone ? parts : in_order(parts, exports), files);
    if (is_alone) note_lone_part(parts[0]->path, messages);
  }
  for (Input& input : files) {
    if (!unrecorded_.contains(input.path)) continue;
    if (files.size() > 1) {
      throw Error(
          say("{}: this is a part of an export, and its record, {}, is missing; restore it, "
              "or export the part again",
              input.path, PartRecord::name_in_a_folder));
    }
    input.is_lone_part = true;
    note_lone_part(input.path, messages);
  }
  require_no_strays(files);
}

// A part that is renamed or copied without its record would be read as an export of its own.
void ExportParts::require_no_strays(const std::vector<Input>& files) const {
  std::set<fs::path> described;
  std::map<std::uint64_t, const ExportPart*> by_length;
  for (const auto& [path, part] : parts_) {
    if (!part || !fs::is_regular_file(path)) continue;
    described.insert(PartRecord::path_beside(path));
    by_length[fs::file_size(path)] = &*part;
  }
  for (const fs::path& record : records_) {
    if (described.contains(record)) continue;
    throw Error(record.string() +
                ": the part that this describes is missing, or has been renamed or packed; "
                "restore it, or remove the records to read each file by itself");
  }
  for (const Input& input : files) {
    if (by_length.empty() || input.pipe || parts_.contains(input.path) ||
        !by_length.contains(fs::file_size(input.path)))
      continue;
    const std::string hash = by_length[fs::file_size(input.path)]->record.hash_at(input.path);
    for (const auto& [path, part] : parts_) {
      if (part && part->record.hash == hash)
        throw Error(say("{}: shard {} is given twice, here and as {}", input.path,
                        part->record.shard.name(), path));
    }
  }
}

}  // namespace mazemill
