// Chooses how the mazes are indexed, and runs the export job on those that are picked.
#include "api/array_maker.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "api/labelling.hpp"
#include "core/say.hpp"
#include "core/strings.hpp"
#include "core/system.hpp"
#include "formats/export/memory_arrays.hpp"
#include "io/readable.hpp"
#include "sources/filtered_source.hpp"
#include "sources/indexes.hpp"

namespace mazemill {
namespace {

// With fewer, waking a thread costs more than it saves.
constexpr double cells_for_a_thread = 16'384;
constexpr double cells_in_a_moment = 1 << 19;

std::unique_ptr<IndexedMazes> index_for(Call& call, bool is_endless,
                                        std::optional<Movement> label_movement) {
  if (call.recipe && !call.recipe->distinct)
    return index_recipe(*call.recipe, is_endless, label_movement == Movement());
  if (is_endless)
    throw UsageError("`distinct`: it has to see every earlier maze, so it needs a `count`");
  const std::unique_ptr<Source> source = call.open(0);
  const std::vector<Input>& files = call.inputs.files();
  const ReadOptions& given = call.inputs.options();
  if (files.size() == 1 && files[0].dataset && !files[0].is_shard() && !given.start &&
      given.goals.empty() && given.queries.empty() && !has_filter(given))
    return index_dataset(files[0]);
  std::unique_ptr<IndexedMazes> mazes =
      index_in_memory(*source, label_movement, call.schedule, call.messages);
  if (mazes->size() == 0) throw Error("no maze could be read");
  return mazes;
}

}  // namespace

void require_memory(std::span<const Field> chosen, Size grid, double items, std::uint64_t memory) {
  double bytes = items * sizeof(std::int64_t);  // their indexes
  for (const Field& field : chosen) {
    // A text is held twice on its way out.
    const bool is_long =
        field.is_ragged() && !is_among(field.name, "generator layout diagonal cost_rule");
    const std::size_t text = is_long ? 2 * grid.cells() : 0;
    bytes += items * static_cast<double>(field.item_bytes(grid) + text);
  }
  if (bytes <= static_cast<double>(memory)) return;
  throw TooLarge(say(
      "the arrays would take {} or more, and only {} may be used; ask for fewer mazes at a time, "
      "or fewer `fields`",
      readable_bytes(bytes), readable_bytes(static_cast<double>(memory))));
}

Effort::Effort(double cells, std::size_t mazes, unsigned most_threads)
    : is_brief(cells < cells_in_a_moment) {
  const double useful = std::min(cells / cells_for_a_thread, static_cast<double>(mazes));
  threads = allowed_threads(static_cast<unsigned>(std::clamp<double>(useful, 1, most_threads)));
}

struct ArrayMaker::Workbench {
  explicit Workbench(const ArrayMaker& maker) : job(maker.job()), arrays(maker.fields_) {}

  ExportJob job;
  MemoryArrays arrays;
  Worker<std::vector<Encoded>> encode = job.encoder(arrays);
  IndexedMazes::Loader load;
  Batch batch;
};

ArrayMaker::ArrayMaker(const Mazes& mazes, const ItemOptions& options, const Context& context)
    : pad_to_(options.pad_to) {
  Call call(mazes, context);
  content_hash_ = call.inputs.content_hash();
  if (options.content_hash.value_or(content_hash_) != content_hash_) {
    throw Error(fmt::format("{}: it has been replaced by another dataset; load it again",
                            fmt::join(call.inputs.options().paths, ", ")));
  }
  const GivenMovement asked = call.movement_given(options.moves, options.rules);
  const Movement movement =
      movement_of_export(call, arrays_format(), movement_of_labels(call, asked));
  fields_ = fields_of_items(options.fields, movement, false, options.scale);
  check_scale(options.scale, has_field(fields_, "image"), call.messages);
  labeller_ = labeller_for(call, arrays_format(), options.solver, movement, fields_);
  const ReadOptions& given = call.inputs.options();
  const bool keeps_labels = options.solver.empty() && asked.is_empty() && !given.start &&
                            given.goals.empty() && labels_for(fields_) != Labels::none;
  mazes_ =
      index_for(call, options.is_endless, keeps_labels ? std::optional(movement) : std::nullopt);
  fields_ = fields_of_items(options.fields, movement, mazes_->has_costs(), options.scale);
  groups_ = call.recipe ? call.recipe->plan.groups().size() : 1;
  threads_ = call.schedule.threads;
  memory_ = call.schedule.memory;
  bytes_per_cell_ = job().bytes_per_cell();
}

ArrayMaker::~ArrayMaker() { delete spare_.load(); }

ExportJob ArrayMaker::job() const {
  return {arrays_format(), labeller_, fields_, /*keeps_labels=*/true};
}

void ArrayMaker::require_memory_for(double items) const {
  require_memory(fields_, pad_to_.value_or(Size{1, 1}), items, memory_);
}

ArrayMaker::Plan ArrayMaker::plan(std::span<const std::int64_t> items) const {
  const auto grid_of = [](const IndexedMazes::Outline& outline) {
    return raster_size(outline.kind, outline.footprint.size);
  };
  const bool has_planes = std::ranges::any_of(fields_, &Field::has_planes);
  const std::int64_t first = items.empty() ? 0 : items.front();
  const auto outline_of = [&](std::int64_t item) {
    if (item >= 0 && static_cast<std::uint64_t>(item) < size().value_or(item + 1ULL))
      return mazes_->outline(item);
    throw std::out_of_range(fmt::format("there is no item {}", item));
  };
  const Size grid = pad_to_.value_or(grid_of(outline_of(first)));
  require_memory(fields_, grid, static_cast<double>(items.size()), memory_);

  double cells = 0;
  double redrawn_cells = 0;
  Footprint largest;
  for (const std::int64_t item : items) {
    const IndexedMazes::Outline outline = outline_of(item);
    const Size own = grid_of(outline);
    if (has_planes && pad_to_ && !grid.contains(own.last())) {
      throw UsageError(
          say("`pad_to`: item {} has the shape {}, which does not fit in {}", item, own, grid));
    }
    if (has_planes && !pad_to_ && own != grid) {
      throw UsageError(say(
          "item {} has the shape {} and item {} has {}; give `pad_to` to have them in one batch",
          first, grid, item, own));
    }
    if (outline.footprint.size.cells() > largest.size.cells()) largest = outline.footprint;
    // A random walk takes as long to cover a thin maze as a square one of that length.
    const double side = std::max(outline.footprint.size.width, outline.footprint.size.height);
    const double padded = has_planes ? static_cast<double>(grid.cells()) / 4 : 0;
    cells += std::max(side * side, padded);
    if (outline.may_take_long) redrawn_cells += cells_in_a_moment;
  }
  if (const Diagnostic lack = lack_of_memory(largest, bytes_per_cell_, memory_); !lack.empty())
    throw TooLarge(lack);
  Effort effort(cells + redrawn_cells, items.size(), threads_);
  effort.is_brief |= effort.threads == 1 && cells < cells_in_a_moment;
  return {grid, effort};
}

void ArrayMaker::fill(std::span<const std::int64_t> items, const Plan& plan,
                      std::span<const ArrayView> arrays, const Context& context,
                      std::function<void()> check_in) const {
  Messages messages(listener_of(context));
  const unsigned threads = plan.effort.threads;
  if (threads == 1) {
    for (const ArrayView& array : arrays)
      std::visit([](auto span) { take_pages_now(span.data(), span.size_bytes()); }, array);
  }
  if (threads == 1 && plan.effort.is_brief)
    return fill_on_workbench(items, plan.grid, arrays, {messages, std::move(check_in)});

  constexpr std::size_t blocks_a_thread = 4;  // so that one slow maze leaves no thread idle
  const std::size_t blocks = threads == 1 ? 1 : blocks_a_thread * threads;
  const auto source =
      picked_source(*mazes_, items, (items.size() + blocks - 1) / blocks, messages, context.stop);
  MemoryArrays sink(fields_);
  sink.aim(plan.grid, arrays);
  job().run(*source, sink, {.threads = threads, .memory = memory_, .stop = context.stop});
}

void ArrayMaker::fill_on_workbench(std::span<const std::int64_t> items, Size grid,
                                   std::span<const ArrayView> arrays,
                                   const IndexedMazes::Listener& listener) const {
  std::unique_ptr<Workbench> bench(spare_.exchange(nullptr));
  if (!bench) bench = std::make_unique<Workbench>(*this);
  if (!bench->load) bench->load = mazes_->loader();
  bench->arrays.aim(grid, arrays);
  for (Block block; const std::int64_t item : items) {
    bench->load(item, bench->batch.reset(1, nullptr).front(), listener);
    bench->encode(block, bench->batch);
    ++block.queries_before;
  }
  if (!mazes_->has_lasting_loaders()) bench->load = {};
  bench.reset(spare_.exchange(bench.release()));
}

}  // namespace mazemill
