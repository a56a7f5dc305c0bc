// Opens each input in turn, and gathers its mazes into blocks.
#include "sources/file_source.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "io/unicode.hpp"
#include "maze/hash.hpp"
#include "sources/file_blocks.hpp"

namespace mazemill {
namespace {

// Mazes are parsed here, one after another, since only then is it known where a block ends.
class FileSource final : public Source {
 public:
  FileSource(const Inputs& inputs, Messages& messages, MemoryLimit limit, std::uint64_t kept_cells)
      : inputs_(inputs), messages_(messages), limit_(std::move(limit)), kept_maps_{kept_cells} {
    for (const Input& input : inputs.files()) total_bytes_ += input.bytes;
  }

  std::optional<Block> next() override {
    for (;;) {
      const bool is_between_files = !reader_ && !blocks_;
      const bool is_at_end = is_between_files && opened_ == inputs_.files().size();
      if (!gathered_.empty() && (is_at_end || blocks_ || is_full() || ends_in_a_stranger()))
        return hand_over_gathered();
      if (is_at_end) return std::nullopt;
      try {
        if (is_between_files) {
          open(inputs_.files()[opened_++]);
        } else if (reader_) {
          gather_one();
        } else if (std::optional<Block> block = blocks_()) {
          block->share_done = share_of_all(block->share_done);
          return block;
        } else {
          blocks_ = nullptr;
        }
      } catch (const NotAMaze& error) {
        report(error.diagnostic(), current().is_from_folder);
      } catch (const ReadFailure& error) {
        const bool had_begun = reader_ || blocks_;
        reader_.reset();
        blocks_ = nullptr;
        report(error.diagnostic() +
                   (had_begun ? "; the rest of " + current().path + " is left out" : ""),
               false);
      } catch (const Error& error) {
        report(error.diagnostic(), false);
      }
    }
  }

  void restart() override {
    is_first_pass_ = false;
    opened_ = bytes_opened_ = 0;
  }

  // Among several files, a maze that is too large is only its own file's error.
  std::vector<Footprint> footprints() const override {
    std::vector<Footprint> all;
    if (inputs_.files().size() != 1 || !inputs_.files().front().dataset) return all;
    for (const Group& group : inputs_.files().front().dataset->plan.groups())
      all.push_back(footprint_of_stored(group));
    return all;
  }

 private:
  const Input& current() const { return inputs_.files()[opened_ - 1]; }
  bool is_full() const { return cells_ >= block_cells || gathered_.size() >= most_block_mazes; }

  // Mazes with costs and mazes with none may have other solvers, and so cannot share a block.
  bool ends_in_a_stranger() const {
    return gathered_.front().own.has_costs() != gathered_.back().own.has_costs();
  }

  double share_of_all(double share_of_file) const {
    const double left = (1 - share_of_file) * static_cast<double>(current().bytes);
    return (static_cast<double>(bytes_opened_) - left) /
           static_cast<double>(std::max<std::uint64_t>(total_bytes_, 1));
  }

  void report(const Diagnostic& text, bool is_skipped) {
    if (!told_.insert(hash_of(text.text())).second && !is_first_pass_) return;
    is_skipped ? messages_.skipped("skipped " + text) : messages_.error(text);
  }

  void open(const Input& input) {
    bytes_opened_ += input.bytes;
    const ReadContext context{input.path, inputs_.options(), messages_, limit_};
    if (input.is_left_for_scenarios) {
      context.refuse("it is no scenario, and no scenario uses it; with `moves=8` it is read too");
    }
    if (input.is_dataset()) {
      blocks_ = dataset_blocks(input.open(), context);
    } else if (input.is_scenario()) {
      blocks_ = scenario_blocks(*input.open(), context, kept_maps_);
    } else {
      reader_ = input.format->open(input.open(), context);
      origin_ = std::make_shared<Origin>(Origin{.source = printable(input.path),
                                                .repeated_ids = input.counts_positions
                                                                    ? std::vector<std::uint64_t>()
                                                                    : reader_->repeated_ids});
      mazes_in_file_ = input.first_number.value_or(mazes_in_file_);
      if (!input.continues_a_dataset) lost_in_file_ = 0;
    }
  }

  void gather_one() {
    const std::uint64_t index = mazes_in_file_++;  // a maze with a fault keeps its number
    const Range range = inputs_.options().range;
    std::optional<MarkedMaze> marked;
    try {
      marked = reader_->next();
    } catch (const Error&) {
      if (range.holds(index)) ++lost_in_file_;
      throw;
    }
    if (!marked) {
      reader_.reset();
      if (index == 0) throw NotAMaze(current().path + ": there is no maze in this file");
      return;
    }
    if (current().counts_positions) {
      marked->id.reset();
      marked->query_index = 0;
    }
    if (!marked->id && index + 1 >= range.end()) reader_.reset();
    if (!range.holds(marked->id.value_or(index))) return;
    Problem& problem = gathered_.emplace_back();
    problem.origin = origin_;
    problem.own = std::move(marked->maze);
    problem.query = std::move(marked->query);
    problem.label = std::move(marked->label);
    problem.provenance = marked->provenance;
    problem.index = marked->id.value_or(index);
    problem.query_index = marked->query_index;
    problem.lost_before = lost_in_file_;
    cells_ += problem.own.size().cells();
  }

  Block hand_over_gathered() {
    std::vector<Problem> left;
    if (ends_in_a_stranger()) {
      left.push_back(std::move(gathered_.back()));
      gathered_.pop_back();
    }
    const Maze& largest = std::ranges::max_element(gathered_, {}, &Problem::held_bytes)->own;
    const Footprint footprint{largest.size(), 0, largest.cost_kind()};
    const std::size_t count = gathered_.size();
    cells_ = left.empty() ? 0 : left.front().own.size().cells();
    return {.load = hand_over(std::exchange(gathered_, std::move(left))),
            .queries = count,
            .footprint = footprint,
            .share_done = share_of_all(reader_ || blocks_ ? 0 : 1)};
  }

  const Inputs& inputs_;
  Messages& messages_;
  MemoryLimit limit_;
  KeptMaps kept_maps_;
  std::uint64_t total_bytes_ = 0;
  std::uint64_t bytes_opened_ = 0;
  std::size_t opened_ = 0;
  bool is_first_pass_ = true;
  std::unordered_set<std::uint64_t> told_;  // a later pass tells only what is new

  NextBlock blocks_;
  std::unique_ptr<MazeReader> reader_;
  std::shared_ptr<const Origin> origin_;
  std::uint64_t mazes_in_file_ = 0;
  std::uint64_t lost_in_file_ = 0;
  std::vector<Problem> gathered_;
  std::uint64_t cells_ = 0;
};

}  // namespace

std::unique_ptr<Source> file_source(const Inputs& inputs, Messages& messages,
                                    const MemoryLimit& limit, std::uint64_t kept_cells) {
  return std::make_unique<FileSource>(inputs, messages, limit, kept_cells);
}

}  // namespace mazemill
