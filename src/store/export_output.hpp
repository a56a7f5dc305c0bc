// Where an export goes: staged, with the record of which part it is, and perhaps there already.
#pragma once

#include "formats/export/exporter.hpp"
#include "store/existing.hpp"
#include "store/part_record.hpp"
#include "store/staged_output.hpp"

namespace mazemill {

class ExportOutput {
 public:
  /// With `resume`, it throws if the output is a part of another export.
  ExportOutput(const std::string& out, const ExportFormat& format, const std::string& subset,
               const PartRecord& wanted, Existing existing, const std::stop_token& stop);

  /// The record of the part, if it is to be resumed and is whole already.
  const std::optional<PartRecord>& finished() const { return finished_; }
  std::vector<std::filesystem::path> existing() const { return staged_.existing(); }
  /// `write` fills the stage, and returns the record, which only a shard keeps. With `resume`, it
  /// replaces only what it can complete, and so loses nothing.
  void publish(const std::function<PartRecord(const std::filesystem::path& stage)>& write);

 private:
  std::filesystem::path record_in(const std::filesystem::path& out) const;
  /// Throws unless each file that is there is the start of one in the stage.
  bool is_whole_already() const;
  [[noreturn]] void refuse_to_resume(const Diagnostic& difference) const;

  std::filesystem::path out_;
  const ExportFormat& format_;
  std::string subset_;
  bool resumes_;
  std::optional<PartRecord> finished_;
  StagedOutput staged_;
};

}  // namespace mazemill
