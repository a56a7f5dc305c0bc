// Keeps a part and its record together, and tells whether an earlier export is this one.
#include "store/export_output.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "store/difference.hpp"
#include "store/fingerprint.hpp"

namespace mazemill {

namespace fs = std::filesystem;

ExportOutput::ExportOutput(const std::string& out, const ExportFormat& format,
                           const std::string& subset, const PartRecord& wanted, Existing existing,
                           const std::stop_token& stop)
    : out_(out),
      format_(format),
      subset_(subset),
      resumes_(existing == Existing::resume),
      staged_(
          out, existing != Existing::refuse, stop,
          format.find_own == nullptr ? StagedOutput::FindOwn() : [this](const fs::path& folder) {
            const std::optional<PartRecord> record = PartRecord::read(record_in(folder));
            FileNames names = format_.find_own({folder, subset_, record ? record->slice.first : 0});
            if (record) names.push_back(record_in({}));
            return names;
          }) {
  const std::optional<PartRecord> earlier = PartRecord::read(record_in(out_));
  if (!earlier && wanted.shard.count > 1 && holds_data(record_in(out_)))
    refuse_to_replace(record_in(out_));
  if (!earlier || !resumes_) return;
  Diagnostic difference = shard_difference(earlier->shard, wanted.shard);
  if (difference.empty()) difference = earlier->difference(wanted);
  if (!difference.empty()) refuse_to_resume(difference);
  if (fs::exists(out_) && earlier->hash_at(out_) == earlier->hash) finished_ = earlier;
}

void ExportOutput::publish(const std::function<PartRecord(const fs::path&)>& write) {
  const fs::path& stage = staged_.stage();
  staged_.publish_if([&] {
    PartRecord record = write(stage);
    if (stage == out_) return true;  // a stream
    if (resumes_ && is_whole_already() && record.shard.count == 1) return false;
    // Beside a file it comes first, since its hash tells whether the file has come too.
    const fs::path path = record_in(format_.find_own != nullptr ? stage : out_);
    if (record.shard.count > 1) {
      record.hash = record.hash_at(stage);
      make_folder(path.parent_path());
      record.write(path);
    } else if (PartRecord::read(path)) {
      fs::remove(path);
    }
    return true;
  });
}

fs::path ExportOutput::record_in(const fs::path& out) const {
  if (format_.find_own == nullptr) return PartRecord::path_beside(out);
  return (format_.has_subsets ? out / subset_ : out) / PartRecord::name_in_a_folder;
}

bool ExportOutput::is_whole_already() const {
  const fs::path& stage = staged_.stage();
  const bool is_folder = format_.find_own != nullptr;
  for (const fs::path& there : existing()) {
    const fs::path made = is_folder ? stage / there.lexically_relative(out_ / "") : stage;
    if (there.filename() == PartRecord::name_in_a_folder) continue;
    if (!holds_data(made) || hash_of_file(made, fs::file_size(there)) != hash_of_file(there))
      refuse_to_resume(there.string() + " is not what this command writes");
  }
  const auto is_as_long = [](const fs::path& there, const fs::path& made) {
    std::error_code absent;
    return fs::file_size(there, absent) == fs::file_size(made);
  };
  if (!is_folder) return is_as_long(out_, stage);
  return std::ranges::all_of(files_in(stage), [&](const std::string& name) {
    return is_as_long(out_ / name, stage / name);
  });
}

void ExportOutput::refuse_to_resume(const Diagnostic& difference) const {
  throw UsageError(
      say("`resume`: {} holds another export: {}; give `force` to replace it, or another `out`",
          out_.string(), difference));
}

}  // namespace mazemill
