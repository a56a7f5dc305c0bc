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
#include "store/staged_output.hpp"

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
  std::vector<Field> chosen = fields_named(options.fields, "fields", moves);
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
    throw UsageError(say("`fields`: '{}' is no array; the format jsonl has it", text->name));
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
  return input.is_shard() ||
         (input.format->name == "npy" && record_beside(input.path)["complete"] == false);
}

}  // namespace

std::uint64_t export_mazes(const Mazes& mazes, const ExportOptions& options,
                           const Context& context) {
  const ExportFormat format = format_named(options.format);
  require_out(options.out);
  Call call(narrowed_to(options.subset, mazes), context, options.out);
  if (call.inputs.files().size() > 1 && format.keeps_numbers) {
    call.messages.note("numbers",
                       "each input numbers its own mazes, so numbers will repeat in the export");
  }
  const GivenMovement given = call.movement_given(options.moves, options.rules);
  const Movement movement = movement_of_export(
      call, format, format.holds_costs ? with_recorded_rules(call, given) : given);
  const std::vector<Field> fields = fields_for(format, options, movement.moves, call.messages);
  const auto labeller = labeller_for(call, format, options.solver, movement, fields);
  if (given.moves && !labeller)
    call.messages.no_effect("moves", "without `solver`, since no path is drawn");
  if (options.subset && !format.has_subsets && !call.recipe)
    call.messages.no_effect("subset", "on the format " + format.name);
  Json made = how_made(call, labeller);
  const std::optional<Split> split =
      format.has_subsets ? split_of_export(call, options.subset) : std::nullopt;
  const std::string subset(name_of(split.value_or(Split::train)));
  const ExportJob job{.format = format,
                      .labeller = labeller,
                      .fields = fields,
                      .expects_costs = call.expects_costs};
  const std::unique_ptr<Source> source = call.open(job.bytes_per_cell());

  call.inputs.protect_from({options.out});
  StagedOutput::FindOwn find_own;
  if (format.find_own != nullptr)
    find_own = [&](const auto& folder) { return format.find_own(folder, subset); };
  StagedOutput output(options.out, options.force, call.schedule.stop, find_own);
  call.inputs.protect_from(output.existing());

  std::uint64_t written = 0;
  output.publish([&] {
    std::unique_ptr<Exporter> exporter =
        format.make({output.stage(), options.out, subset, made, call.messages, fields,
                     movement.moves, call.expects_costs});
    if (format.has_subsets)
      exporter =
          keeping_subsets_apart(std::move(exporter), split, options.subset, options.out, context);
    written = job.run(*source, *exporter, call.schedule);
    if (written == 0) throw Error("no maze could be read, so nothing is written");
    const std::vector<std::string> losses = call.messages.losses();
    made["complete"] = losses.empty() && std::ranges::none_of(call.inputs.files(), is_part);
    if (!losses.empty()) made["missing"] = losses;
    if (!losses.empty() && !output.existing().empty()) {
      throw Error(
          say("mazes are missing, so {} is left as it was; to export those that "
              "can be read, give another `out`",
              options.out));
    }
    exporter->finish();
  });
  return written;
}

std::uint64_t fill_arrays(const Mazes& mazes, const ArrayOptions& options, const Context& context) {
  Call call(mazes, context);
  const Movement movement =
      movement_of_export(call, arrays_format(), call.movement_given(options.moves, options.rules));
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
