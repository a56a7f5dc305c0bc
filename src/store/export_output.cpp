// Keeps a part and its record together, and tells whether an earlier export is this one.
#include "store/export_output.hpp"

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
  resumes_ = false;  // What is there is known to be this part, and so may be replaced.
  if (earlier->bytes_at(out_) == earlier->bytes) finished_ = earlier;
}

void ExportOutput::publish(const std::function<PartRecord(const fs::path&)>& write) {
  const fs::path& stage = staged_.stage();
  if (resumes_ && !existing().empty()) {
    write(stage);
    return require_same_as_stage();
  }
  const bool is_folder = format_.find_own != nullptr;
  staged_.publish([&] {
    PartRecord record = write(stage);
    if (stage == out_) return;  // a stream
    // Beside a file it comes first, since its bytes tell whether the file has come too.
    const fs::path path = record_in(is_folder ? stage : out_);
    if (record.shard.count == 1) {
      if (PartRecord::read(path)) fs::remove(path);
      return;
    }
    record.bytes = record.bytes_at(stage).value_or(0);
    make_folder(path.parent_path());
    record.write(path);
  });
}

fs::path ExportOutput::record_in(const fs::path& out) const {
  if (format_.find_own == nullptr) return PartRecord::path_beside(out);
  return (format_.has_subsets ? out / subset_ : out) / PartRecord::name_in_a_folder;
}

void ExportOutput::require_same_as_stage() const {
  const auto require_same = [&](const fs::path& made, const fs::path& there) {
    if (!holds_data(there) || hash_of_file(made) != hash_of_file(there))
      refuse_to_resume(there.string() + " is not what this command writes");
  };
  if (format_.find_own == nullptr) return require_same(staged_.stage(), out_);
  for (const std::string& name : files_in(staged_.stage()))
    require_same(staged_.stage() / name, out_ / name);
}

void ExportOutput::refuse_to_resume(const Diagnostic& difference) const {
  throw UsageError(
      say("`resume`: {} holds another export: {}; give `force` to replace it, or another `out`",
          out_.string(), difference));
}

}  // namespace mazemill
