// An export into the caller's own arrays. Each thread writes its items straight into place.
#pragma once

#include <vector>

#include "formats/export/fields.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

class MemoryArrays final : public Exporter {
 public:
  /// Throws a UsageError for an unknown name, or an array of the wrong type or length.
  explicit MemoryArrays(const ArrayOptions& options);

  bool needs_labels() const;
  Encoded encode(const LabelledMaze& labelled) const override;
  void write(const Encoded& /*maze*/) override {}
  void finish() override {}

 private:
  struct Array {
    Field field;
    std::span<std::byte> memory;
  };

  Size grid_;
  std::vector<Array> arrays_;
};

}  // namespace mazemill
