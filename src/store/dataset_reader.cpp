// Checks each block of a dataset, and says which are lost.
#include "store/dataset_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

Diagnostic how_to_finish() {
  return "copy it again, or finish it with the same 'generate' command and `resume`";
}

}  // namespace

DatasetReader::DatasetReader(std::shared_ptr<InputFile> file)
    : file_(std::move(file)),
      header_(std::make_shared<DatasetHeader>(DatasetHeader::read(*file_))),
      header_size_(file_->position()),
      expected_(header_->shard.index) {}

std::uint64_t DatasetReader::offset_of(std::uint64_t block) const {
  return header_size_ + header_->size_before(block);
}

void DatasetReader::require_finished() {
  const std::uint64_t blocks_end = offset_of(header_->plan.blocks());
  const std::uint64_t size = file_->size().value_or(blocks_end + 1);
  if (size > blocks_end) return;
  // A file that is short but ends properly has lost bytes on the way, which `next` will place.
  const std::uint64_t position = file_->position();
  file_->seek(size - end_mark.size());
  const bool ends_properly = file_->peek(end_mark.size()) == end_mark;
  file_->seek(position);
  if (ends_properly) return;
  throw Error(say("{}: the dataset is unfinished or cut off, at {} of {} bytes; {}", file_->name(),
                  with_commas(size), with_commas(blocks_end + end_mark.size()), how_to_finish()));
}

void DatasetReader::seek(std::uint64_t block) {
  const std::uint64_t blocks = header_->plan.blocks();
  const std::uint64_t whole = offset_of(blocks) + end_mark.size();
  if (file_->size() != whole) return;  // lost bytes have moved the blocks, or this is a pipe
  const Shard shard = header_->shard;
  expected_ = shard.owned_before(std::min(block, blocks)) * shard.count + shard.index;
  file_->seek(offset_of(std::min(block, blocks)));
}

std::optional<BlockRange> DatasetReader::sound_block_here() {
  const std::string_view head = file_->peek(block_head_size);
  if (head.size() < block_head_size || first_maze_in(head) >= header_->plan.mazes()) return {};
  const BlockRange range = header_->plan.block_holding(first_maze_in(head));
  const std::size_t record_size = header_->record_size(header_->plan.groups()[range.group]);
  if (range.number < expected_ || !header_->shard.owns(range.number) ||
      head != block_head(range, record_size)) {
    return {};
  }
  const std::uint64_t size = header_->block_size(range);
  const std::string_view bytes = file_->peek(size);
  return bytes.size() == size && is_sealed(bytes) ? std::optional(range) : std::nullopt;
}

std::optional<BlockRange> DatasetReader::find_sound_block() {
  constexpr std::size_t window = 1 << 16;
  for (;;) {
    if (const auto range = sound_block_here()) return range;
    const std::string_view ahead = file_->peek(window);
    const std::size_t mark = ahead.find(block_mark, 1);
    if (mark == std::string_view::npos && ahead.size() < window) {
      passed_end_mark_ = ahead.ends_with(end_mark);
      return std::nullopt;
    }
    file_->skip(std::min(mark, window - block_mark.size()));
  }
}

void DatasetReader::report_loss(std::uint64_t until, bool is_cut_off) {
  const BlockPlan& plan = header_->plan;
  const Shard shard = header_->shard;
  const BlockRange first = plan.block(expected_);
  const BlockRange last = plan.block((shard.owned_before(until) - 1) * shard.count + shard.index);
  expected_ = last.number + shard.count;
  const std::string blocks = first.number == last.number
                                 ? fmt::format("block {}", first.number)
                                 : fmt::format("blocks {} to {}", first.number, last.number);
  throw Error(say("{}: {} (mazes {} to {}) cannot be read: the dataset is {}; {}", file_->name(),
                  blocks, first.first, last.first + last.count - 1,
                  is_cut_off ? "unfinished or cut off" : "damaged there",
                  is_cut_off ? how_to_finish() : "copy or generate it again"));
}

StoredBlock DatasetReader::block_at(std::uint64_t number) {
  expected_ = number;
  file_->seek(offset_of(number));
  const std::optional<BlockRange> range = sound_block_here();
  if (!range || range->number != number) report_loss(number + 1, false);
  return {*range, file_->take(header_->block_size(*range))};
}

std::optional<StoredBlock> DatasetReader::next() {
  if (ended_) return std::nullopt;
  if (expected_ >= header_->plan.blocks()) {
    ended_ = true;
    if (file_->peek(end_mark.size() + 1) == end_mark) return std::nullopt;
    throw Error(say("{}: the dataset's end mark is missing or damaged, or bytes follow it; {}",
                    file_->name(), how_to_finish()));
  }
  const std::uint64_t position = file_->position();
  const std::optional<BlockRange> range = find_sound_block();
  if (!range) {
    ended_ = true;
    report_loss(header_->plan.blocks(), !passed_end_mark_);
  }
  if (range->number != expected_) report_loss(range->number, false);
  if (file_->position() != position) {
    throw Error(
        fmt::format("{}: the dataset has stray bytes before block {}; copy or generate it again",
                    file_->name(), range->number));
  }
  StoredBlock block{*range, std::string(file_->peek(header_->block_size(*range)))};
  file_->skip(block.bytes.size());
  expected_ += header_->shard.count;
  return block;
}

}  // namespace mazemill
