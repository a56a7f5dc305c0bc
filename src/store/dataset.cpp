// Encodes and decodes a dataset's header, blocks and records.
#include "store/dataset.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/say.hpp"
#include "formats/read/exported_arrays.hpp"
#include "formats/read/input_formats.hpp"
#include "io/json.hpp"
#include "maze/hash.hpp"
#include "maze/names.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

constexpr std::size_t checksum_size = 8;

void put_number(std::uint64_t number, std::size_t bytes, std::string& out) {
  out.append(reinterpret_cast<const char*>(&number), bytes);
}

std::uint64_t get_number(std::string_view bytes) {
  std::uint64_t number = 0;
  std::memcpy(&number, bytes.data(), bytes.size());
  return number;
}

// The fewest bytes that hold any cell's position in reading order.
std::size_t position_size(Size size) { return (std::bit_width(size.cells() - 1) + 7) / 8; }

std::size_t costs_size(const Group& group) {
  return group.costs == CostKind::none ? 0 : group.size.cells();
}

std::uint64_t bounded(const Json& value, std::uint64_t least, std::uint64_t most) {
  if (!value.is_number_unsigned() || value < least || value > most) {
    throw Error(
        fmt::format("{} is not from {} to {}", json_line(value).substr(0, 40), least, most));
  }
  return value.get<std::uint64_t>();
}

DatasetHeader header_from(const Json& json) {
  std::vector<Group> groups;
  double bytes = 0;
  for (const Json& entry : json.at("groups")) {
    const auto kind = enum_named<Kind>(entry.at("kind").get<std::string>(), kind_names);
    const Size size{static_cast<int>(bounded(entry.at("width"), 1, Maze::max_side)),
                    static_cast<int>(bounded(entry.at("height"), 1, Maze::max_side))};
    if (!kind || size.cells() > Maze::max_cells) throw Error("a group has no valid kind or size");
    groups.push_back({entry.at("generator").get<std::string>(), *kind, size,
                      bounded(entry.at("count"), 1, most_mazes),
                      entry.value("costs", false) ? CostKind::whole : CostKind::none});
    bytes += static_cast<double>(groups.back().count) * static_cast<double>(2 * size.cells() + 64);
  }
  if (groups.empty() || bytes > 0x1p62) throw Error("it has no mazes, or impossibly many");
  if (!json.at("options").is_object()) throw Error("its options are not an object");
  const std::uint64_t parts = bounded(json.at("shards"), 1, most_mazes);
  return {BlockPlan(std::move(groups)),
          bounded(json.at("seed"), 0, ~std::uint64_t{0}),
          json.at("ends_are_corners").get<bool>(),
          json_line(json.at("options")),
          Shard{bounded(json.at("shard"), 0, parts - 1), parts},
          split_in(json)};
}

}  // namespace

std::string DatasetHeader::encode() const {
  Json json{{"options", Json::parse(recipe)},
            {"seed", seed},
            {"ends_are_corners", ends_are_corners},
            {"shard", shard.index},
            {"shards", shard.count}};
  for (const Group& group : plan.groups()) {
    json["groups"].push_back({{"generator", group.generator},
                              {"kind", name_of(group.kind)},
                              {"width", group.size.width},
                              {"height", group.size.height},
                              {"count", group.count}});
    if (group.costs != CostKind::none) json["groups"].back()["costs"] = true;
  }
  const std::string text = json_line(json);
  std::string bytes(dataset_mark);
  put_number(plan.has_costs() ? 2 : 1, 4, bytes);
  put_number(text.size(), 4, bytes);
  bytes += text;
  seal(bytes);
  return bytes;
}

DatasetHeader DatasetHeader::read(InputFile& file) {
  auto [header, size] = peek(file);
  file.skip(size);
  return std::move(header);
}

std::pair<DatasetHeader, std::size_t> DatasetHeader::peek(InputFile& file) {
  const auto damaged = [&](const Diagnostic& cause) {
    return Error(say("{}: the dataset's header {}; copy or generate it again", file.name(), cause));
  };
  constexpr std::size_t fixed_size = 16;
  const std::string_view fixed = file.peek(fixed_size);
  if (fixed.size() < fixed_size) throw damaged("is cut off");
  if (!fixed.starts_with(dataset_mark)) throw damaged("is damaged");
  const std::uint64_t version = get_number(fixed.substr(8, 4));
  const std::size_t size = fixed_size + get_number(fixed.substr(12, 4)) + checksum_size;
  if (size > file.size().value_or(size)) throw damaged("is cut off or damaged");
  const std::string_view bytes = file.peek(size);
  if (bytes.size() < size) throw damaged("is cut off or damaged");
  if (!is_sealed(bytes)) throw damaged("is damaged");
  if (version < 1 || version > latest_dataset_version) {
    throw Error(
        fmt::format("{}: the dataset has format version {}, and this mazemill reads up to {}; "
                    "use a newer one",
                    file.name(), version, latest_dataset_version));
  }
  try {
    const std::string_view text = bytes.substr(fixed_size, size - fixed_size - checksum_size);
    return {header_from(parse_json_object(text, "its text")), size};
  } catch (const Error& error) {
    throw damaged("is wrong: " + error.diagnostic());
  } catch (const std::exception& error) {
    throw damaged(fmt::format("is wrong: {}", error.what()));
  }
}

std::size_t DatasetHeader::record_size(const Group& group) const {
  return packed_size(group.kind, group.size) +
         (ends_are_corners ? 0 : 2 * position_size(group.size)) + costs_size(group);
}

std::uint64_t DatasetHeader::block_size(const BlockRange& range) const {
  return block_head_size + range.count * record_size(plan.groups()[range.group]) + checksum_size;
}

std::uint64_t DatasetHeader::size_before(std::uint64_t block) const {
  std::uint64_t size = 0;
  for (std::size_t group = 0; group < plan.groups().size(); ++group) {
    const std::uint64_t first = plan.first_block_of(group);
    const std::uint64_t last =
        plan.first_block_of(group + 1) - 1;  // the only one that may be short
    if (first >= block) break;
    const std::uint64_t full =
        shard.owned_before(std::min(last, block)) - shard.owned_before(first);
    size += full * block_size(plan.block(first));
    if (last < block && shard.owns(last)) size += block_size(plan.block(last));
  }
  return size;
}

void DatasetHeader::append_record(const Maze& maze, const Query& query, Packer& packer,
                                  std::string& out) const {
  out += packer.pack(maze);
  for (int y = 0; y < maze.height() && maze.has_costs(); ++y)
    out.append(reinterpret_cast<const char*>(&maze.whole_costs()[maze.cell({0, y})]), maze.width());
  if (ends_are_corners) return;
  for (const Point end : {query.start, query.goals.front()}) {
    put_number(static_cast<std::uint64_t>(end.y) * maze.width() + end.x, position_size(maze.size()),
               out);
  }
}

void DatasetHeader::read_record(std::string_view record, const Group& group, Packer& packer,
                                Maze& maze, Query& query) const {
  const std::size_t walls = packed_size(group.kind, group.size);
  packer.unpack(record.substr(0, walls), group.kind, group.size, maze);
  const std::size_t costs = costs_size(group);
  if (costs > 0) maze.assign_costs({reinterpret_cast<const std::uint8_t*>(&record[walls]), costs});
  const auto end_at = [&](std::size_t which) {
    const std::size_t bytes = position_size(group.size);
    const std::uint64_t position = std::min(
        get_number(record.substr(walls + costs + which * bytes, bytes)), group.size.cells());
    return Point{static_cast<int>(position % maze.width()),
                 static_cast<int>(position / maze.width())};
  };
  query.start = ends_are_corners ? Point{} : end_at(0);
  query.goals.assign(1, ends_are_corners ? group.size.last() : end_at(1));
}

std::string block_head(const BlockRange& range, std::uint64_t record_bytes) {
  std::string head(block_mark);
  put_number(range.group, 4, head);
  put_number(range.count, 4, head);
  put_number(range.first, 8, head);
  put_number(range.count * record_bytes, 8, head);
  return head;
}

std::uint64_t first_maze_in(std::string_view head) { return get_number(head.substr(16, 8)); }

void seal(std::string& bytes) { put_number(hash_of(bytes), checksum_size, bytes); }

bool is_sealed(std::string_view bytes) {
  const std::size_t end = bytes.size() - checksum_size;
  return get_number(bytes.substr(end)) == hash_of(bytes.substr(0, end));
}

}  // namespace mazemill
