// Finds one maze from its index, in a recipe, in a dataset's blocks, or among packed records.
#include "sources/indexes.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "core/say.hpp"
#include "io/readable.hpp"
#include "io/unicode.hpp"
#include "maze/checker.hpp"
#include "maze/mask_path.hpp"
#include "sources/file_blocks.hpp"
#include "sources/maze_maker.hpp"
#include "store/dataset_reader.hpp"

namespace mazemill {
namespace {

Origins origins_of(const BlockPlan& plan, const std::string& source, std::uint64_t seed) {
  Origins origins;
  for (const Group& group : plan.groups())
    origins.push_back(std::make_shared<Origin>(Origin{source, printable(group.generator), seed}));
  return origins;
}

class RecipeIndex final : public IndexedMazes {
 public:
  RecipeIndex(CheckedRecipe recipe, bool is_endless, bool gives_labels)
      : recipe_(std::move(recipe)), is_endless_(is_endless), gives_labels_(gives_labels) {
    for (std::size_t group = 0; group < origins_.size(); ++group)
      outlines_.push_back({recipe_.plan.groups()[group].kind, recipe_.footprint_of(group),
                           recipe_.may_draw_again()});
  }

  std::optional<std::uint64_t> size() const override {
    return is_endless_ ? std::nullopt : std::optional(recipe_.plan.mazes());
  }
  bool has_costs() const override { return recipe_.plan.has_costs(); }

  Outline outline(std::uint64_t item) const override { return outlines_[place_of(item).group]; }

  Loader loader() const override {
    const auto makers = std::make_shared<std::map<std::size_t, MazeMaker>>();
    return [this, makers, held_cells = std::uint64_t{0}](std::uint64_t item, Problem& problem,
                                                         const Listener& listener) mutable {
      const auto [group, index] = place_of(item);
      const Size size = recipe_.plan.groups()[group].size;
      if (!makers->contains(group)) {
        const std::uint64_t cells = size.cells() + cells_of_a_makers_tables;
        held_cells += cells;
        if (held_cells > most_held_cells) {
          makers->clear();
          held_cells = cells;
        }
      }
      MazeMaker& maker =
          makers->try_emplace(group, recipe_, recipe_.generator_of(group), size).first->second;
      maker.make({index}, problem.own, problem.query, listener.check_in,
                 [&](const Diagnostic& seen) { listener.messages.warning("slow draws", seen); });
      if (gives_labels_) problem.label.path = maker.known_path(problem.query);
      problem.origin = origins_[group];
      problem.index = item;
    };
  }

 private:
  // A loader keeps the makers of the groups that take turns, while they come to some megabytes.
  static constexpr std::uint64_t most_held_cells = 1 << 18;
  static constexpr std::uint64_t cells_of_a_makers_tables = 1 << 10;

  struct Place {
    std::size_t group;
    std::uint64_t index;
  };

  Place place_of(std::uint64_t item) const {
    const std::size_t groups = origins_.size();
    return is_endless_ ? Place{item % groups, item / groups}
                       : Place{item / recipe_.count, item % recipe_.count};
  }

  CheckedRecipe recipe_;
  bool is_endless_;
  bool gives_labels_;
  std::vector<Outline> outlines_;
  Origins origins_ = recipe_.origins();
};

class DatasetIndex final : public IndexedMazes {
 public:
  explicit DatasetIndex(const Input& input) : path_(input.path), header_(input.dataset) {}

  std::optional<std::uint64_t> size() const override { return header_->plan.mazes(); }
  bool has_costs() const override { return header_->plan.has_costs(); }

  Outline outline(std::uint64_t item) const override {
    const Group& group = header_->plan.groups()[header_->plan.block_holding(item).group];
    return {group.kind, footprint_of_stored(group)};
  }

  // Each has the file open by itself, since a forked child would share its position.
  bool has_lasting_loaders() const override { return false; }

  Loader loader() const override {
    const auto reader = std::make_shared<DatasetReader>(std::make_shared<InputFile>(path_));
    if (reader->header()->encode() != encoded_header_)
      throw Error(path_ + ": it has been replaced by another dataset; load it again");
    return [this, reader, packer = Packer(), block = StoredBlock()](
               std::uint64_t item, Problem& problem, const Listener&) mutable {
      if (item < block.range.first || item >= block.range.end())
        block = reader->block_at(header_->plan.block_holding(item).number);
      const Group& group = header_->plan.groups()[block.range.group];
      const std::size_t record =
          block_head_size + (item - block.range.first) * header_->record_size(group);
      header_->read_record(std::string_view(block.bytes).substr(record), group, packer, problem.own,
                           problem.query);
      problem.origin = origins_[block.range.group];
      problem.index = item;
    };
  }

 private:
  std::string path_;
  std::shared_ptr<const DatasetHeader> header_;
  std::string encoded_header_ = header_->encode();
  Origins origins_ = origins_of(header_->plan, printable(path_), header_->seed);
};

// Empty if the problem has no label, or one that says that there is no path.
std::optional<std::vector<Move>> own_path(const Problem& problem, const Movement& movement,
                                          Messages& messages) {
  const auto& [mask, path, own_movement] = problem.label;
  if (path ? path->empty() : std::ranges::count(mask, 1) == 0) return std::nullopt;
  problem.require_no_fault(movement);
  const MaskCheck check =
      path ? MaskCheck{.fault = check_path(problem.maze(), problem.query, movement, *path).fault,
                       .path = *path}
           : check_mask(problem.maze(), problem.query, movement, mask);
  if (check.fault.empty()) return check.path;
  messages.warning("labels that are no paths",
                   say("{}: a solver replaces its label, since {}", problem.name(), check.fault));
  return std::nullopt;
}

class MemoryIndex final : public IndexedMazes {
 public:
  MemoryIndex(Source& source, std::optional<Movement> label_movement, const Schedule& schedule,
              Messages& messages) {
    const auto pack = [&](const Block& /*block*/, Batch& batch) {
      std::vector<Record> block;
      block.reserve(batch.problems().size());
      for (const Problem& problem : batch.problems()) {
        // A maze with costs is kept as it is, since those are most of it.
        const auto whole = !problem.shared && problem.own.has_costs()
                               ? std::make_shared<SharedMap>(problem.own)
                               : problem.shared;
        block.push_back(
            {problem.origin, whole, std::string(whole ? "" : batch.packer.pack(problem.own)),
             problem.query, problem.index, problem.query_index, problem.maze().size(),
             problem.maze().kind(),
             label_movement ? own_path(problem, *label_movement, messages) : std::nullopt});
      }
      return block;
    };
    std::uint64_t held = 0;
    const auto keep = [&](std::vector<Record>& block) {
      for (Record& record : block) {
        const bool has_new_map =
            record.shared && (records_.empty() || records_.back().shared != record.shared);
        const CostKind costs = record.costs();
        has_costs_ |= costs != CostKind::none;
        held += record.held_bytes() +
                (has_new_map ? record.size.cells() * (1 + bytes_of_a_cost(costs)) : 0);
        if (held > schedule.memory) {
          throw TooLarge(
              say("the mazes have to be kept, and take over {}; raise `memory`, or store "
                  "them with 'generate' and load that",
                  readable_bytes(static_cast<double>(schedule.memory))));
        }
        records_.push_back(std::move(record));
      }
    };
    run_job<std::vector<Record>>(
        source, [&] { return pack; }, unpacking_bytes_per_cell, {keep}, schedule);
  }

  std::optional<std::uint64_t> size() const override { return records_.size(); }
  bool has_costs() const override { return has_costs_; }

  Outline outline(std::uint64_t item) const override {
    return {records_[item].kind,
            {records_[item].size, unpacking_bytes_per_cell, records_[item].costs()}};
  }

  Loader loader() const override {
    return
        [this, packer = Packer()](std::uint64_t item, Problem& problem, const Listener&) mutable {
          const Record& record = records_[item];
          // A copy, so that no solver prepares a shared map under a lock that a fork could catch
          // held.
          if (record.shared) problem.own = record.shared->maze;
          if (!record.shared) packer.unpack(record.bits, record.kind, record.size, problem.own);
          problem.origin = record.origin;
          problem.query = record.query;
          problem.label.path = record.label;
          problem.index = record.index;
          problem.query_index = record.query_index;
        };
  }

 private:
  struct Record {
    std::shared_ptr<const Origin> origin;
    std::shared_ptr<const SharedMap> shared;
    std::string bits;
    Query query;
    std::uint64_t index;
    std::uint64_t query_index;
    Size size;
    Kind kind;
    std::optional<std::vector<Move>> label;

    CostKind costs() const { return shared ? shared->maze.cost_kind() : CostKind::none; }
    std::uint64_t held_bytes() const {
      return sizeof(Record) + bits.size() + query.goals.size() * sizeof(Point) +
             (label ? label->size() : 0);
    }
  };

  std::deque<Record> records_;
  bool has_costs_ = false;
};

}  // namespace

std::unique_ptr<IndexedMazes> index_recipe(CheckedRecipe recipe, bool is_endless,
                                           bool gives_labels) {
  return std::make_unique<RecipeIndex>(std::move(recipe), is_endless, gives_labels);
}

std::unique_ptr<IndexedMazes> index_dataset(const Input& input) {
  return std::make_unique<DatasetIndex>(input);
}

std::unique_ptr<IndexedMazes> index_in_memory(Source& source,
                                              std::optional<Movement> label_movement,
                                              const Schedule& schedule, Messages& messages) {
  return std::make_unique<MemoryIndex>(source, label_movement, schedule, messages);
}

}  // namespace mazemill
