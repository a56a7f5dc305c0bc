// The public `export_mazes` and `fill_arrays`: the export job, into files or the caller's memory.
#include "jobs/export.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/call.hpp"
#include "api/labelling.hpp"
#include "api/subsets.hpp"
#include "core/say.hpp"
#include "core/strings.hpp"
#include "engine/machine.hpp"
#include "formats/export/memory_arrays.hpp"
#include "formats/export/table.hpp"
#include "formats/read/exported_arrays.hpp"
#include "formats/read/stored_movement.hpp"
#include "mazemill/jobs.hpp"
#include "sources/sliced_source.hpp"
#include "store/export_output.hpp"

namespace mazemill {
namespace {

ExportFormat format_named(const std::string& name) {
  const std::vector<ExportFormat> formats = exports::table();
  const auto found = std::ranges::find(formats, name, &ExportFormat::name);
  if (found != formats.end()) return *found;
  throw UsageError(
      say("`format`: there is no format '{}'; {}", name, suggest(name, names_of(formats))));
}

std::vector<Field> fields_for(const ExportFormat& format, const ExportOptions& options, Moves moves,
                              Messages& messages) {
  if (options.fields.empty()) return {};
  std::vector<Field> chosen = fields_named(options.fields, "fields", moves, options.scale);
  if (!format.has_fields) {
    const auto is_in_vain = [&](const Field& field) {
      return !format.has_route || field.name != "route";
    };
    if (std::erase_if(chosen, is_in_vain) > 0)
      messages.no_effect(
          "fields", "on the format " + format.name + (format.has_route ? ", but for route" : ""));
    return chosen;
  }
  if (const auto text = std::ranges::find_if(chosen, &Field::is_ragged); text != chosen.end())
    throw UsageError(say("`fields`: '{}' is no array; {} has it", text->name,
                         text->name == "trace"    ? "the format searchformer"
                         : text->name == "layout" ? "results.csv"
                                                  : "the format jsonl"));
  return chosen;
}

Json how_made(const Call& call, const std::optional<SolverChoice>& labeller) {
  Json json{{"version", version()}};
  if (labeller) {
    json["solver"] = labeller->names().front();
    json["moves"] = labeller->movement_for().count();
    store_rules(labeller->movement_for(), '_', json);
  }
  json.update(call.recipe ? Json{{"options", call.options_json()}} : call.options_json());
  const std::vector<Input>& files = call.inputs.files();
  if (files.size() == 1 && files.front().dataset)
    json["options"] = Json::parse(files.front().dataset->recipe);
  return json;
}

bool is_part(const Input& input) {
  Json record = input.format->name == "npy" ? record_beside(input.path) : Json::object();
  return input.is_shard() || input.is_lone_part ||
         (record["complete"] == false && !record.contains("shard"));
}

PartRecord record_of(const Call& call, const ExportFormat& format, const ExportOptions& options,
                     const Json& made, std::span<const Field> fields) {
  PartRecord record{options.shard, call.options_json(), nullptr};
  record.options["format"] = format.name;
  for (const char* key : {"moves", "diagonal", "diagonal_cost", "cost_rule", "scale"}) {
    if (made.contains(key)) record.options[key] = made[key];
  }
  if (!options.solver.empty()) record.options["solver"] = made["solver"];
  for (const Field& field : fields) record.options["fields"].push_back(field.name);
  if (options.shard.count > 1 || options.resume) record.inputs = call.fingerprints();
  const bool has_many_queries = !call.inputs.options().queries.empty() ||
                                std::ranges::any_of(call.inputs.files(), &Input::is_scenario);
  record.numbers_may_repeat =
      !call.inputs.are_one_dataset() || (has_many_queries && format.has_fields);
  return record;
}

}  // namespace

std::uint64_t export_mazes(const Mazes& mazes, const ExportOptions& options,
                           const Context& context) {
  const ExportFormat format = format_named(options.format);
  require_out(options.out);
  const Existing existing = existing_for(options.out, options.force, options.resume);
  Call call(narrowed_to(options.subset, mazes), context, options.out, options.shard);
  call.schedule.shard = {};  // A part has consecutive mazes, and not every Nth block.
  if (options.shard.count > 1 && call.inputs.has_pipe())
    throw UsageError("`shard`: the mazes are counted first, so they cannot come through a pipe");
  if (!call.inputs.are_one_dataset() && format.keeps_numbers) {
    call.messages.note("numbers",
                       "each input numbers its own mazes, so numbers will repeat in the export");
  }
  const GivenMovement given = call.movement_given(options.moves, options.rules);
  const Movement movement = movement_of_export(
      call, format, format.holds_costs ? with_recorded_rules(call, given) : given);
  const std::vector<Field> fields = fields_for(format, options, movement.moves, call.messages);
  const bool has_pictures = format.has_pixels || has_field(fields, "image");
  check_scale(options.scale, has_pictures, call.messages);
  const auto labeller = labeller_for(call, format, options.solver, movement, fields);
  if (given.moves && !labeller)
    call.messages.no_effect("moves", "without `solver`, since no path is drawn");
  if (options.subset && !format.has_subsets && !call.recipe)
    call.messages.no_effect("subset", "on the format " + format.name);
  Json made = how_made(call, labeller);
  if (has_pictures) made["scale"] = options.scale;
  if (options.shard.count > 1) made["shard"] = options.shard.name();
  const std::optional<Split> split =
      format.has_subsets ? split_of_export(call, options.subset) : std::nullopt;
  const std::string subset(name_of(split.value_or(Split::train)));
  const ExportJob job{.format = format,
                      .labeller = labeller,
                      .fields = fields,
                      .expects_costs = call.expects_costs,
                      .scale = options.scale};
  std::unique_ptr<Source> source = call.open(job.bytes_per_cell());
  call.inputs.protect_from({options.out});
  if (options.dry_run) return 0;

  PartRecord record = record_of(call, format, options, made, fields);
  if (format.has_subsets) record.options["subset"] = subset;
  ExportOutput output(options.out, format, subset, record, existing, call.schedule.stop);
  if (const std::optional<PartRecord>& finished = output.finished()) {
    call.messages.note("finished", options.out + ": this part is finished already");
    if (finished->lacks_mazes)
      call.messages.error(options.out + ": mazes are missing from this export");
    return finished->slice.count;
  }
  call.inputs.protect_from(output.existing());
  if (options.shard.count > 1) {
    Messages silence;  // Faults are reported when the mazes are read for the job.
    record.slice =
        slice_of(*call.open(job.bytes_per_cell(), silence), options.shard, call.schedule.stop);
    source = sliced_source(std::move(source), record.slice);
  }

  output.publish([&](const std::filesystem::path& stage) {
    if (record.slice.count == 0 && record.slice.total > 0 && format.find_own != nullptr)
      return record;
    std::unique_ptr<Exporter> exporter = format.make(
        {stage, options.out, subset, made, call.messages, fields, movement.moves,
         call.expects_costs, options.scale, !options.solver.empty(), record.slice.first});
    if (format.has_subsets)
      exporter =
          keeping_subsets_apart(std::move(exporter), split, options.subset, options.out, context);
    record.slice.count = job.run(*source, *exporter, call.schedule);
    if (record.slice.count == 0 && record.slice.total == 0)
      throw Error("no maze could be read, so nothing is written");
    const std::vector<std::string> losses = call.messages.losses();
    record.lacks_mazes = !losses.empty();
    made["complete"] = losses.empty() && options.shard.count == 1 &&
                       std::ranges::none_of(call.inputs.files(), is_part);
    if (!losses.empty()) made["missing"] = losses;
    if (!losses.empty() && !output.existing().empty()) {
      throw Error(
          say("mazes are missing, so {} is left as it was; to export those that "
              "can be read, give another `out`",
              options.out));
    }
    exporter->finish();
    return record;
  });
  return record.slice.count;
}

std::uint64_t fill_arrays(const Mazes& mazes, const ArrayOptions& options, const Context& context) {
  Call call(mazes, context);
  const Movement movement =
      movement_of_export(call, arrays_format(), call.movement_given(options.moves, options.rules));
  check_scale(options.scale, options.arrays.contains("image"), call.messages);
  MemoryArrays arrays(options, movement.moves);
  const auto labeller =
      labeller_for(call, arrays_format(), options.solver, movement, arrays.fields());
  const ExportJob job{
      .format = arrays_format(),
      .labeller = labeller,
      .fields = arrays.fields(),
      .takes_any_cheapest = call.grids && call.expects_costs && options.solver.empty()};
  return job.run(*call.open(job.bytes_per_cell()), arrays, call.schedule);
}

}  // namespace mazemill
