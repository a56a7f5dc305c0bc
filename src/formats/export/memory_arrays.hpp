// An export into the caller's own arrays. Each thread writes its items straight into place.
#pragma once

#include <vector>

#include "formats/export/fields.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

class MemoryArrays final : public Exporter {
 public:
  /// Throws a UsageError for an unknown name, or an array of the wrong type or length.
  MemoryArrays(const ArrayOptions& options, Moves moves);
  /// It pads, and has no arrays until it is aimed.
  explicit MemoryArrays(std::vector<Field> chosen) : pads_(true), fields_(std::move(chosen)) {}

  /// At an array for each field, which must be of its type.
  void aim(Size grid, std::span<const ArrayView> arrays);

  std::span<const Field> fields() const { return fields_; }
  Encoded encode(const LabelledMaze& labelled) const override;
  void write(const Encoded& /*maze*/) override {}
  void finish() override {}

 private:
  void require_fit(Size grid) const;

  Size grid_;
  bool pads_;
  std::vector<Field> fields_;
  std::vector<std::span<std::byte>> memory_;  // for each field
};

}  // namespace mazemill
