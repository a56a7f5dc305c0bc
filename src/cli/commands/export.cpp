#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/shared_options.hpp"
#include "core/strings.hpp"
#include "engine/machine.hpp"
#include "formats/export/table.hpp"
#include "jobs/export.hpp"

namespace mazemill {
namespace {

ExportFormat format_from(const Options& options) {
  const std::vector<ExportFormat> formats = exports::table();
  const std::string name = options.required("format");
  const auto found = std::ranges::find(formats, name, &ExportFormat::name);
  if (found != formats.end()) return *found;
  options.fail("format",
               fmt::format("there is no format '{}'; {}", name, suggest(name, names_of(formats))));
}

std::optional<Lineup> labeller_from(const Invocation& call, const ExportFormat& format,
                                    const GivenMazes& mazes) {
  const Options& options = call.options;
  if (format.solver.empty() && !options.has("solver")) return std::nullopt;
  const std::optional<Moves> moves = moves_from(options);
  if (moves && format.moves && moves != format.moves) {
    options.fail("moves", fmt::format("the {} format has {} moves", format.name,
                                      static_cast<int>(*format.moves)));
  }
  // One set of moves for the whole export, so that its labels are of one kind.
  const Moves chosen = format.moves.value_or(moves.value_or(mazes.default_moves.front()));
  Lineup lineup(call.registry, options.list("solver"), {format.solver}, chosen, {chosen});
  if (lineup.names().size() > 1) options.fail("solver", "an export is labelled by one solver");
  if (format.name == "movingai" && !lineup.solvers(chosen).front().info.optimal) {
    options.fail("solver",
                 "a scenario's costs must be the true ones, so it needs an optimal solver");
  }
  return lineup;
}

Json how_made(const GivenMazes& mazes, const std::optional<Lineup>& labeller) {
  Json json{{"version", version()}};
  if (labeller)
    json.update({{"solver", labeller->names().front()},
                 {"moves", static_cast<int>(labeller->moves_for({}))}});
  if (mazes.recipe) {
    json["options"] = mazes.recipe->json();
    return json;
  }
  json.update(mazes.inputs.options_json());
  const std::vector<Input>& files = mazes.inputs.files();
  if (files.size() == 1 && files.front().dataset)
    json["options"] = Json::parse(files.front().dataset->recipe);
  return json;
}

std::string subset_from(const Options& options, const Json& made) {
  const Json split = made.value("options", Json::object()).value("split", Json());
  if (!options.has("subset"))
    return split == "val" || split == "test" ? split.get<std::string>() : "train";
  const std::string subset(split_names[options.choice("subset")]);
  if (split.is_string() && split != subset)
    options.fail("subset", "these mazes are of the split " + json_line(split));
  return options.text("subset");
}

void export_mazes(const Invocation& call) {
  const Options& options = call.options;
  const ExportFormat format = format_from(options);
  const std::string out = options.required("out");
  const GivenMazes mazes(call);
  if (mazes.inputs.files().size() > 1 && (format.name == "npy" || format.name == "jsonl")) {
    call.console.note("numbers",
                      "each input numbers its own mazes, so numbers will repeat in the export");
  }
  const std::optional<Lineup> labeller = labeller_from(call, format, mazes);
  const Json made = how_made(mazes, labeller);
  const ExportRequest request{
      format, labeller ? &*labeller : nullptr, mazes.inputs,         made,
      out,    subset_from(options, made),      options.has("force"), schedule_from(options)};
  const std::uint64_t written = export_all(*mazes.source, request, call.console);
  if (out != "-")
    call.console.status(fmt::format("Exported {} to {}.", counted(written, "maze"), out));
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .operands = "[INPUT...] --format FORMAT --out PATH [OPTIONS]",
      .summary = "write mazes and their solutions in the formats that people load",
      .most_operands = Command::any_number,
      .groups = {{"Exporting",
                  {{"format", "FORMAT", "see 'mazemill list'"},
                   {"out", "PATH",
                    "a file, a folder, or - for standard output, as the format has it"},
                   {"solver", "SPEC",
                    "labels the mazes (default: bfs); text, matrix and png draw a path only if it "
                    "is given"},
                   moves_option,
                   {"subset", "train|val|test",
                    "the subfolder of an hrm export (default: the dataset's split, else train)"},
                   force_option}},
                 file_options(),
                 maze_options(),
                 resource_options()},
      .examples = {"mazemill export set.mazes --format npy --out arrays",
                   "mazemill export --size 5 --count 2 --format text --solver bfs --out -"},
      .run = export_mazes};
}

}  // namespace mazemill
