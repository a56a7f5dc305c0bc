// Reading a dataset.
#pragma once

#include <memory>
#include <optional>

#include "store/dataset.hpp"

namespace mazemill {

struct StoredBlock {
  BlockRange range;
  std::string bytes;  ///< all of it, head and checksum too
};

/// Streams a dataset's sound blocks, finding its way back to them after damage.
class DatasetReader {
 public:
  explicit DatasetReader(std::shared_ptr<InputFile> file);

  const std::shared_ptr<const DatasetHeader>& header() const { return header_; }
  /// Throws if the file's length shows that it was cut off or never finished.
  void require_finished();
  /// Goes straight to a block, where the file can be read out of order.
  void seek(std::uint64_t block);

  /// Empty at the end. Throws an Error that names each run of damaged or missing blocks, after
  /// which the next call goes on behind it.
  std::optional<StoredBlock> next();
  /// Of a file that can be read out of order. Throws unless the block is sound and in its place.
  StoredBlock block_at(std::uint64_t number);

 private:
  std::uint64_t offset_of(std::uint64_t block) const;
  std::optional<BlockRange> sound_block_here();
  std::optional<BlockRange> find_sound_block();
  [[noreturn]] void report_loss(std::uint64_t until, bool is_cut_off);

  std::shared_ptr<InputFile> file_;
  std::shared_ptr<const DatasetHeader> header_;
  std::uint64_t header_size_;
  std::uint64_t expected_;  // the next block that the file should have
  bool ended_ = false;
  bool passed_end_mark_ = false;
};

}  // namespace mazemill
