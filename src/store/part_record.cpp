// Writes and reads the record as JSON.
#include "store/part_record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/export/table.hpp"
#include "io/output_file.hpp"
#include "io/own_files.hpp"
#include "mazemill/error.hpp"
#include "store/difference.hpp"
#include "store/fingerprint.hpp"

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
                        json.at("hash"),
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
                                {"hash", hash},
                                {"numbers_may_repeat", numbers_may_repeat},
                                {"lacks_mazes", lacks_mazes},
                                {"options", options},
                                {"inputs", inputs}}));
}

std::string PartRecord::hash_at(const std::filesystem::path& part) const {
  std::uint64_t sum = 0;
  if (std::filesystem::is_regular_file(part)) sum = fingerprint_of(part, true, sum);
  for (const ExportFormat& format : exports::table()) {
    if (format.name != options["format"].get<std::string>() || format.find_own == nullptr) continue;
    for (const std::string& name :
         format.find_own({part, options.value("subset", ""), slice.first}))
      sum = fingerprint_of(part / name, true, sum);
  }
  return fmt::format("h{:016x}", sum);
}

Diagnostic PartRecord::difference(const PartRecord& other) const {
  if (Diagnostic found = option_difference(options, other.options); !found.empty()) return found;
  return content_difference(inputs, other.inputs);
}

}  // namespace mazemill
