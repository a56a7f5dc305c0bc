// The parts of exports among the inputs, which are read as the whole that they make up.
#pragma once

#include <map>
#include <set>

#include "sources/inputs.hpp"
#include "store/part_record.hpp"

namespace mazemill {

struct ExportPart {
  std::filesystem::path path;
  PartRecord record;
  bool is_named;  ///< and not found in a folder above it
  std::set<std::string> files = {};
  bool is_given_twice = false;
};

class ExportParts {
 public:
  /// Is told each file, with the argument that led to it. Returns false for one that holds no
  /// mazes, since it is a part's record or an empty part.
  bool note(const std::string& file, const std::string& argument);
  /// Puts each export's files in order, and numbers their mazes through. A part that is named, with
  /// no other, stands alone. Otherwise it throws an Error for one that is missing, doubled or
  /// changed.
  void join(std::vector<Input>& files, Messages& messages) const;

 private:
  ExportPart* part_at(std::filesystem::path path, bool is_folder, const std::string& argument);
  void require_no_strays(const std::vector<Input>& files) const;

  std::vector<std::filesystem::path> records_;  // of parts that are files
  std::set<std::string> unrecorded_;  // arrays whose meta.json alone says that they are of a part
  std::map<std::string, std::optional<ExportPart>> parts_;  // by path, with folders that have none
};

}  // namespace mazemill
