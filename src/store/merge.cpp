#include "store/merge.hpp"

#include <fmt/ranges.h>
#include <sys/resource.h>

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include "core/strings.hpp"
#include "mazemill/error.hpp"
#include "report/results_reader.hpp"
#include "report/summary.hpp"
#include "store/dataset_output.hpp"
#include "store/dataset_reader.hpp"
#include "store/result_folder.hpp"
#include "store/stored_run.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

// All the parts are read side by side, and a job array may have thousands.
void allow_many_open_files() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

// Returns where each shard is among the parts.
std::vector<std::size_t> in_shard_order(const std::vector<std::string>& parts,
                                        const std::vector<Shard>& shards, const std::string& out) {
  std::map<std::uint64_t, std::size_t> positions;
  const std::uint64_t count = shards.front().count;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    std::error_code missing;
    if (fs::equivalent(parts[i], out, missing)) {
      throw UsageError(fmt::format("--out: {} is one of the parts, and is never overwritten", out));
    }
    if (shards[i].count != count) {
      throw Error(
          fmt::format("{}: this is shard {}, but {} is shard {}; they are not parts of one job",
                      parts[i], shards[i].name(), parts[0], shards[0].name()));
    }
    if (const auto [earlier, is_new] = positions.emplace(shards[i].index, i); !is_new) {
      throw Error(fmt::format("{}: shard {} is given twice, here and as {}", parts[i],
                              shards[i].name(), parts[earlier->second]));
    }
  }
  std::vector<std::size_t> order;
  std::vector<std::string> missing;
  for (std::uint64_t index = 0; index < count && missing.size() < 20; ++index) {
    positions.contains(index) ? order.push_back(positions[index])
                              : missing.push_back(Shard{index, count}.name());
  }
  if (missing.empty()) return order;
  throw Error(
      fmt::format("{} missing: {}{}", counted(count - parts.size(), "shard is", "shards are"),
                  fmt::join(missing, ", "), count - parts.size() > missing.size() ? ", ..." : ""));
}

[[noreturn]] void refuse_foreign(const std::string& part, const std::string& first,
                                 const std::string& difference) {
  throw Error(
      fmt::format("{}: this is not a part of the same job as {}: {}", part, first, difference));
}

class ResultPart {
 public:
  explicit ResultPart(const fs::path& folder)
      : record(ResultFolder::read_record(folder)), rows_(folder / "results.csv") {
    if (record["complete"] == false) {
      throw Error(
          fmt::format("{}: this part is unfinished; finish it with the same command and --resume",
                      folder.string()));
    }
    if (rows_.size() != record["committed"]["bytes"].get<std::uint64_t>()) {
      throw Error(rows_.name() + ": this file has changed since its run finished");
    }
    rows_.skip(rows_.peek(results_header(record["options"].value("paths", false)).size()).size());
    const std::string name = record.value("shard", "0/1");
    const std::vector<std::string_view> numbers = split(name, '/');
    shard = {parse_number<std::uint64_t>(numbers.front()).value_or(0),
             parse_number<std::uint64_t>(numbers.back()).value_or(0)};
    if (shard.index >= shard.count)
      throw Error(folder.string() + ": run.json names no valid shard");
    if (shard.count > 1) index_.emplace(folder / ResultFolder::index_name);
  }

  /// Copies its next block, if that belongs to this pass. A whole run is one block.
  bool copy_block(std::uint32_t pass, ResultFolder& out) {
    std::size_t bytes = 1 << 20;
    if (index_) {
      const std::vector<std::string_view> fields =
          words_of(index_->peek(ResultFolder::index_line_size), " \n");
      if (fields.size() != 2 || parse_number<std::uint32_t>(fields[0]) != pass) return false;
      bytes = parse_number<std::size_t>(fields[1]).value_or(0);
      index_->skip(index_->peek(ResultFolder::index_line_size).size());
    }
    const std::string_view rows = rows_.peek(bytes);
    if (rows.empty()) return false;
    out.append(pass, rows);
    rows_.skip(rows.size());
    return true;
  }

  void require_all_copied() {
    if (rows_.peek(1).empty()) return;
    throw Error(fmt::format("{}: its blocks do not line up with the other parts'", rows_.name()));
  }

  Json record;
  Shard shard;

 private:
  InputFile rows_;
  std::optional<InputFile> index_;
};

Json merged_record(const std::deque<ResultPart>& parts, const std::vector<std::size_t>& order,
                   Messages& messages) {
  Json merged = parts[order.front()].record;
  for (const char* key : {"shard", "preparation", "acceptance_rate", "serial_time_s"})
    merged.erase(key);
  merged["complete"] = false;
  std::set<std::string> cpus;
  for (const std::size_t position : order) {
    const Json& part = parts[position].record;
    cpus.insert(part.value("cpu", "unknown"));
    merged["merged"].push_back({{"shard", parts[position].shard.name()},
                                {"cpu", part.value("cpu", "")},
                                {"threads", part.value("threads", 0)},
                                {"wall_time_s", part.value("wall_time_s", 0.0)}});
    for (const Json& prepared : part.value("preparation", Json::array()))
      merged["preparation"].push_back(prepared);
    if (position == order.front()) continue;
    for (const char* key : {"rows", "errors", "draws", "mazes_generated"}) {
      if (part.contains(key))
        merged[key] = merged.value(key, std::uint64_t{0}) + part.value(key, std::uint64_t{0});
    }
    merged["wall_time_s"] =
        std::max(merged.value("wall_time_s", 0.0), part.value("wall_time_s", 0.0));
  }
  if (merged.contains("draws"))
    merged["acceptance_rate"] = merged.value("mazes_generated", 0.0) / merged.value("draws", 1.0);
  merged["cpu"] = fmt::to_string(fmt::join(cpus, "; "));
  if (cpus.size() > 1) {
    messages.warning("cpus", "the timings come from different CPUs (" + merged.value("cpu", "") +
                                 "); speed-ups are paired and hold, but times are a mixture");
  }
  return merged;
}

}  // namespace

Report merge_results(const std::vector<std::string>& parts, const std::string& out,
                     Existing existing, Messages& messages) {
  allow_many_open_files();
  std::deque<ResultPart> opened;
  std::vector<Shard> shards;
  for (const std::string& part : parts) {
    shards.push_back(opened.emplace_back(part).shard);
    const std::string difference =
        ResultFolder::difference(opened.front().record, opened.back().record, true);
    if (!difference.empty()) refuse_foreign(part, parts.front(), difference);
  }
  const std::vector<std::size_t> order = in_shard_order(parts, shards, out);

  ResultFolder folder(out, merged_record(opened, order, messages), existing);
  const std::uint32_t passes = folder.record()["options"].value("repeat", 1U);
  for (std::uint32_t pass = 0; pass < passes; ++pass) {
    for (std::uint64_t block = 0; opened[order[block % order.size()]].copy_block(pass, folder);)
      ++block;
  }
  for (ResultPart& part : opened) part.require_all_copied();

  folder.flush();
  Summary summary;
  read_results(
      folder.results_path(), [&](std::span<const Row> rows) { summary.add(rows); },
      [&] { summary = Summary(); });
  Report report{{"", summary.finish(), folder.record().value("clock_cost_ns", 0.0)}};
  folder.finish(summary_csv(report));
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (const std::string remark = errors_on_record(opened[i].record, parts[i]); !remark.empty())
      messages.error(remark);
  }
  return report;
}

void merge_datasets(const std::vector<std::string>& parts, const std::string& out,
                    Existing existing) {
  allow_many_open_files();
  std::vector<DatasetReader> readers;
  std::vector<Shard> shards;
  DatasetHeader whole;
  for (const std::string& part : parts) {
    DatasetReader& reader = readers.emplace_back(std::make_shared<InputFile>(part));
    reader.require_finished();
    DatasetHeader header = *reader.header();
    shards.push_back(std::exchange(header.shard, {}));
    if (readers.size() == 1) whole = header;
    const std::string difference = dataset_difference(whole, header);
    if (!difference.empty()) refuse_foreign(part, parts.front(), difference);
  }
  const std::vector<std::size_t> order = in_shard_order(parts, shards, out);

  DatasetOutput output(out, whole, existing);
  for (std::uint64_t block = 0; const auto stored = readers[order[block % order.size()]].next();
       ++block) {
    output.append(stored->bytes);
  }
  output.finish();
}

}  // namespace mazemill
