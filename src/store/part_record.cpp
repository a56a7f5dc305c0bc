// Writes and reads the record as JSON.
#include "store/part_record.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "formats/export/table.hpp"
#include "io/output_file.hpp"
#include "io/own_files.hpp"
#include "mazemill/error.hpp"
#include "store/difference.hpp"

namespace mazemill {

// Loaders take any file with .jsonl in its name for data.
std::filesystem::path PartRecord::path_beside(const std::filesystem::path& part) {
  std::string name = part.filename();
  std::ranges::replace(name, '.', '-');
  return part.parent_path() / name.append(ending);
}

std::optional<PartRecord> PartRecord::read(const std::filesystem::path& path) {
  if (!opens_with(path, R"("shard")")) return std::nullopt;
  const Json json = read_json_file(path);
  try {
    const auto shard = two_numbers<std::uint64_t>(json.at("shard").get<std::string>(), "/");
    if (shard && shard->first < shard->second && json.at("options").at("format").is_string()) {
      return PartRecord{{shard->first, shard->second},
                        json.at("options"),
                        json.at("inputs"),
                        {json.at("first"), json.at("count"), json.at("total")},
                        json.at("bytes"),
                        json.at("numbers_may_repeat"),
                        json.at("lacks_mazes")};
    }
  } catch (const Json::exception&) {
  }
  throw Error(path.string() +
              ": this record of a part is damaged; remove it, and export the part again");
}

void PartRecord::write(const std::filesystem::path& path) const {
  replace_file(path, json_page({{"shard", shard.name()},
                                {"first", slice.first},
                                {"count", slice.count},
                                {"total", slice.total},
                                {"bytes", bytes},
                                {"numbers_may_repeat", numbers_may_repeat},
                                {"lacks_mazes", lacks_mazes},
                                {"options", options},
                                {"inputs", inputs}}));
}

std::optional<std::uint64_t> PartRecord::bytes_at(const std::filesystem::path& part) const {
  if (std::filesystem::is_regular_file(part)) return std::filesystem::file_size(part);
  const std::vector<ExportFormat> formats = exports::table();
  const auto format =
      std::ranges::find(formats, options["format"].get<std::string>(), &ExportFormat::name);
  if (!std::filesystem::exists(part) || format == formats.end() || format->find_own == nullptr)
    return std::nullopt;
  std::uint64_t sum = 0;
  for (const std::string& name : format->find_own({part, options.value("subset", ""), slice.first}))
    sum += std::filesystem::file_size(part / name);
  return sum;
}

Diagnostic PartRecord::difference(const PartRecord& other) const {
  if (Diagnostic found = option_difference(options, other.options); !found.empty()) return found;
  return content_difference(inputs, other.inputs);
}

}  // namespace mazemill
