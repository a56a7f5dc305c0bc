// Holds each maze against the subset that it is written to, and against those beside it.
#include "api/subsets.hpp"

#include <atomic>
#include <mutex>
#include <set>
#include <unordered_map>

#include "core/say.hpp"
#include "formats/read/exported_arrays.hpp"
#include "mazemill/jobs.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

// So many layouts are all of val, or all of test, by chance once in five million times.
constexpr std::size_t layouts_that_show_a_split = 7;

[[noreturn]] void refuse_subset(Split split) {
  throw UsageError(say("`subset`: these mazes are of the split {}", name_of(split)));
}

class SubsetGuard final : public Exporter {
 public:
  SubsetGuard(std::unique_ptr<Exporter> exporter, std::optional<Split> split, bool is_chosen,
              fs::path folder, const Context& context)
      : exporter_(std::move(exporter)),
        subset_(split.value_or(Split::train)),
        folder_(std::move(folder)),
        checks_layouts_(split && !is_chosen),
        may_be_held_out_(!split) {
    for (const Split other : {Split::train, Split::val, Split::test}) {
      const fs::path inputs = folder_ / name_of(other) / hrm_inputs_name;
      if (other == subset_ || !holds_data(inputs)) continue;
      for_each_maze(Files{{inputs}},
                    [&](const MazeView& view) { elsewhere_[layout_of(view.maze)] = other; },
                    {.threads = context.threads, .memory = context.memory, .stop = context.stop});
    }
  }

  Encoded encode(const LabelledMaze& labelled) const override {
    if (const Split split = labelled.provenance.split.value_or(subset_); split != subset_) {
      throw Error(say("it is of the split {}, and this export is of {}; export each split alone",
                      name_of(split), name_of(subset_)));
    }
    if (checks_layouts_ && !labelled.provenance.split &&
        split_of(layout_of(labelled.maze, labelled.provenance)) != subset_) {
      throw Error(
          say("it has no split, and its layout is not of {} as other inputs are; give {} to keep "
              "those that are, or `subset` to take them all",
              name_of(subset_), option_with("split", name_of(subset_))));
    }
    if (may_be_held_out_ || !elsewhere_.empty()) check(layout_of(labelled.maze));
    return exporter_->encode(labelled);
  }

  void write(const Encoded& maze) override { exporter_->write(maze); }

  void finish() override {
    if (may_be_held_out_ && held_out_.size() == layouts_that_show_a_split) {
      const std::string_view split = name_of(split_of(*held_out_.begin()));
      throw Error(
          say("every one of these layouts is of the split {}, so they are not written to "
              "train; give {}",
              split, option_with("subset", split)));
    }
    exporter_->finish();
  }

 private:
  void check(std::uint64_t layout) const {
    if (const auto found = elsewhere_.find(layout); found != elsewhere_.end()) {
      throw Error(say("its layout is in {} too; make both with `split`, or give another `out`",
                      (folder_ / name_of(found->second)).string()));
    }
    if (!may_be_held_out_) return;
    const std::scoped_lock lock(mutex_);
    if (held_out_.size() < layouts_that_show_a_split) held_out_.insert(layout);
    const auto is_alike = [&](std::uint64_t other) { return split_of(other) == split_of(layout); };
    if (split_of(layout) == Split::train || !std::ranges::all_of(held_out_, is_alike))
      may_be_held_out_ = false;
  }

  std::unique_ptr<Exporter> exporter_;
  Split subset_;
  fs::path folder_;
  bool checks_layouts_;  // of mazes that have no split
  std::unordered_map<std::uint64_t, Split> elsewhere_;
  mutable std::atomic<bool> may_be_held_out_;
  mutable std::mutex mutex_;
  mutable std::set<std::uint64_t> held_out_;
};

}  // namespace

Mazes narrowed_to(std::optional<Split> subset, Mazes mazes) {
  if (auto* recipe = std::get_if<Recipe>(&mazes); recipe != nullptr && subset) {
    if (recipe->split && recipe->split != subset) refuse_subset(*recipe->split);
    recipe->split = subset;
  }
  return mazes;
}

std::optional<Split> split_of_export(Call& call, std::optional<Split> subset) {
  std::optional<Split> split = call.recipe ? call.recipe->split : call.inputs.options().split;
  for (const Input& input : call.inputs.files()) {
    if (!split) split = input.facts({input.path, call.inputs.options(), call.messages}).split;
  }
  if (split && subset && split != subset) refuse_subset(*split);
  return split ? split : subset;
}

std::unique_ptr<Exporter> keeping_subsets_apart(std::unique_ptr<Exporter> exporter,
                                                std::optional<Split> split,
                                                std::optional<Split> subset, const fs::path& folder,
                                                const Context& context) {
  return std::make_unique<SubsetGuard>(std::move(exporter), split, subset.has_value(), folder,
                                       context);
}

}  // namespace mazemill
