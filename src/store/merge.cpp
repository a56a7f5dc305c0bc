// Checks that parts belong together, and deals their blocks back into order.
#include "store/merge.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "mazemill/error.hpp"
#include "report/summary.hpp"
#include "report/summary_tables.hpp"
#include "store/dataset_output.hpp"
#include "store/dataset_reader.hpp"
#include "store/report_folder.hpp"
#include "store/result_folder.hpp"
#include "store/results_reader.hpp"
#include "store/shards.hpp"
#include "store/staged_output.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

std::vector<std::size_t> order_of_merge(const std::vector<std::string>& parts,
                                        const std::vector<Shard>& shards, const std::string& out) {
  for (const std::string& part : parts) {
    if (std::error_code missing; fs::equivalent(part, out, missing))
      throw UsageError(say("`out`: {} is one of the parts, and is never overwritten", out));
  }
  return in_shard_order(parts, shards);
}

class ResultPart {
 public:
  explicit ResultPart(const fs::path& folder)
      : record(RunRecord::read(folder)), rows_(folder / "results.csv") {
    if (!record.complete) {
      throw Error(say("{}: this part is unfinished; finish it with the same command and `resume`",
                      folder.string()));
    }
    if (rows_.size() != record.committed->bytes) {
      throw Error(rows_.name() + ": this file has changed since its run finished");
    }
    rows_.skip(rows_.peek(record.header().size()).size());
    if (record.shard.count > 1) index_.emplace(folder / ResultFolder::index_name);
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
    out.append(pass, std::string(rows));
    out.catch_up();
    rows_.skip(rows.size());
    return true;
  }

  void require_all_copied() {
    if (rows_.peek(1).empty()) return;
    throw Error(fmt::format("{}: its blocks do not line up with the other parts'", rows_.name()));
  }

  RunRecord record;

 private:
  InputFile rows_;
  std::optional<InputFile> index_;
};

RunRecord merged_record(const std::deque<ResultPart>& parts, const std::vector<std::size_t>& order,
                        Messages& messages) {
  RunRecord merged = parts[order.front()].record;
  merged.shard = {};
  merged.preparation.clear();
  merged.serial_time_s.reset();
  std::set<std::string> cpus;
  for (const std::size_t position : order) {
    const RunRecord& part = parts[position].record;
    cpus.insert(part.machine.cpu);
    merged.merged.push_back({part.shard.name(), part.machine.cpu, part.threads, part.wall_time_s});
    std::ranges::copy(part.preparation, std::back_inserter(merged.preparation));
    if (position == order.front()) continue;
    for (const ProgramFigures& figures : part.programs) add_figures(merged.programs, figures);
    const auto sum = [&](auto count) {
      return (merged.*count).value_or(0) + (part.*count).value_or(0);
    };
    merged.rows = sum(&RunRecord::rows);
    merged.errors = sum(&RunRecord::errors);
    merged.set_draws(sum(&RunRecord::mazes_generated), sum(&RunRecord::draws));
    merged.set_disturbance(merged.disturbance() += part.disturbance());
    merged.wall_time_s = std::max(merged.wall_time_s, part.wall_time_s);
  }
  merged.machine.cpu = fmt::to_string(fmt::join(cpus, "; "));
  if (cpus.size() > 1) {
    messages.warning("cpus", "the timings come from different CPUs (" + merged.machine.cpu +
                                 "); speed-ups are paired and hold, but times are a mixture");
  }
  return merged;
}

SolveTotals deal_blocks(std::deque<ResultPart>& parts, const std::vector<std::size_t>& order,
                        ResultFolder& folder, const Registry& registry) {
  for (std::uint32_t pass = 0; pass < folder.record().passes(); ++pass) {
    for (std::uint64_t block = 0; parts[order[block % order.size()]].copy_block(pass, folder);)
      ++block;
  }
  for (ResultPart& part : parts) part.require_all_copied();

  folder.flush();
  Summary summary;
  read_results(
      folder.results_path(), [&](std::span<const Row> rows) { summary.add(rows); },
      [&] { summary = Summary(); });
  SolveTotals totals;
  sum_up({"", summary.finish(), folder.record().facts(), registry}, totals);
  folder.finish(totals.summary_csv);
  return totals;
}

}  // namespace

SolveTotals merge_results(const std::vector<std::string>& parts, const std::string& out,
                          bool may_replace, const std::stop_token& stop, const Registry& registry,
                          Messages& messages) {
  std::deque<ResultPart> opened;
  std::vector<Shard> shards;
  for (const std::string& part : parts) {
    shards.push_back(opened.emplace_back(part).record.shard);
    const RunRecord& first = opened.front().record;
    Diagnostic difference = first.difference(opened.back().record, true);
    if (difference.empty()) difference = first.program_difference(opened.back().record);
    if (!difference.empty()) refuse_foreign(part, parts.front(), difference);
  }
  const std::vector<std::size_t> order = order_of_merge(parts, shards, out);

  require_unlocked(fs::path(out) / "results.csv");
  StagedOutput output(out, may_replace, stop, [](const fs::path& folder) {
    FileNames names = ResultFolder::find_own(folder);
    if (!names.empty()) std::ranges::move(reports_in(folder), std::back_inserter(names));
    return names;
  });
  SolveTotals totals;
  output.publish([&] {
    ResultFolder folder(output.stage(), merged_record(opened, order, messages), Existing::refuse);
    totals = deal_blocks(opened, order, folder, registry);
  });
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (const std::string remark = opened[i].record.remark_on_errors(parts[i]); !remark.empty())
      messages.error(remark);
  }
  return totals;
}

void merge_datasets(const std::vector<std::string>& parts, const std::string& out, bool may_replace,
                    const std::stop_token& stop) {
  std::vector<DatasetReader> readers;
  std::vector<Shard> shards;
  DatasetHeader whole;
  for (const std::string& part : parts) {
    DatasetReader& reader = readers.emplace_back(std::make_shared<InputFile>(part));
    reader.require_finished();
    DatasetHeader header = *reader.header();
    shards.push_back(std::exchange(header.shard, {}));
    if (readers.size() == 1) whole = header;
    const Diagnostic difference = dataset_difference(whole, header);
    if (!difference.empty()) refuse_foreign(part, parts.front(), difference);
  }
  const std::vector<std::size_t> order = order_of_merge(parts, shards, out);

  require_unlocked(out);
  refuse_unless_dataset(out);
  StagedOutput staged(holds_data(out) && fs::is_symlink(out) ? fs::canonical(out).string() : out,
                      may_replace, stop);
  staged.publish([&] {
    DatasetOutput output(staged.stage(), whole, Existing::replace);
    for (std::uint64_t block = 0; const auto stored = readers[order[block % order.size()]].next();
         ++block) {
      output.append(stored->bytes);
    }
    output.finish();
  });
}

}  // namespace mazemill
