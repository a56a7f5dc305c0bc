// The rules that hold for every job's mazes and context.
#include "api/call.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "api/programs.hpp"
#include "core/say.hpp"
#include "core/strings.hpp"
#include "core/sweeps.hpp"
#include "engine/machine.hpp"
#include "formats/read/grid/cost_table.hpp"
#include "formats/read/tile_codes.hpp"
#include "io/unicode.hpp"
#include "sources/file_source.hpp"
#include "sources/filtered_source.hpp"
#include "sources/generated_source.hpp"
#include "sources/grid_source.hpp"
#include "sources/queried_source.hpp"

namespace mazemill {
namespace {

void throw_errors(Severity severity, const Diagnostic& text) {
  if (severity == Severity::error) throw Error(text);
}

std::vector<GeneratorSpec> generators_of(const Recipe& recipe, const Registry& registry) {
  const bool is_all = recipe.generators == std::vector<std::string>{"all"};
  std::vector<GeneratorSpec> specs;
  std::set<std::string> seen;
  try {
    std::vector<std::string> texts;
    for (const std::string& text : is_all ? names_of(registry.generators()) : recipe.generators)
      std::ranges::move(swept_generators(registry, text), std::back_inserter(texts));
    if (!is_all && texts.size() > recipe.generators.size()) {
      require_short_sweep(static_cast<double>(texts.size() * recipe.sizes.size()),
                          most_swept_groups, "groups");
    }
    for (const std::string& text : texts) {
      specs.push_back(registry.generator(text));
      if (!seen.insert(specs.back().text).second)
        throw UsageError(specs.back().text + " is given twice");
    }
  } catch (const UsageError& error) {
    throw UsageError("`generator`: " + error.diagnostic());
  }
  return specs;
}

CheckedRecipe checked(const Recipe& recipe, const Registry& registry, Shard shard) {
  std::set<std::pair<int, int>> seen;
  for (const Size size : recipe.sizes) {
    if (!seen.emplace(size.width, size.height).second)
      throw UsageError(say("`size`: {} is given twice", size));
  }
  if (recipe.distinct && shard.count > 1)
    throw UsageError(
        "`distinct`: it has to see every earlier maze, so it cannot be used with `shard`");
  return {recipe, generators_of(recipe, registry)};
}

Inputs checked(const Files& files, const std::string& out, std::uint64_t memory,
               Messages& messages) {
  if (files.paths.empty()) throw UsageError("no file or folder of mazes is named");
  const std::vector<std::string> formats = names_of(input_formats());
  if (!files.input_format.empty() && std::ranges::count(formats, files.input_format) == 0) {
    throw UsageError(say("`input_format`: there is no format '{}'; {}", files.input_format,
                         suggest(files.input_format, formats)));
  }
  require_known_encoding(files.encoding);
  if (files.sample == 0) throw UsageError("`sample`: it must be at least 1");
  if (files.max_length && files.min_length > files.max_length)
    throw UsageError("`min_length`: it is more than `max_length`");
  cost_table_in(files.costs);  // refuses a wrong one before any work
  if (!files.queries.empty() && (files.start || !files.goals.empty()))
    throw UsageError("`queries`: it gives the ends, so it cannot go with `start` or `goal`");
  Inputs inputs(files, messages, out, memory);
  if (!files.queries.empty() && inputs.files().size() > 1)
    throw UsageError("`queries`: they are for the mazes of one file, and several are named");
  if (!files.queries.empty() && std::ranges::any_of(inputs.files(), &Input::is_scenario))
    throw UsageError("`queries`: a scenario has its own; name its map");
  if (inputs.files().empty()) throw Error("no input could be read");
  return inputs;
}

}  // namespace

Call::Call(const Mazes& mazes, const Context& context, const std::string& out, Shard shard)
    : registry(registry_of(context)),
      messages(listener_of(context) ? listener_of(context) : throw_errors),
      schedule(schedule_for(context, messages)),
      catches_exceptions(listener_of(context)) {
  if (shard.index >= shard.count)
    throw UsageError(say("`shard`: there is no part {}; they count from 0", shard.name()));
  schedule.shard = shard;
  if (const auto* given = std::get_if<Recipe>(&mazes)) recipe = checked(*given, registry, shard);
  if (recipe && recipe->max_draws != Recipe().max_draws && !recipe->may_draw_again())
    messages.no_effect("max-draws", "without a filter");
  if (const auto* given = std::get_if<Grids>(&mazes)) grids = *given;
  if (const auto* given = std::get_if<Files>(&mazes)) {
    inputs = checked(*given, out, schedule.memory, messages);
    usual_movements = inputs.usual_movements();
  }
  expects_costs = recipe  ? recipe->plan.has_costs()
                  : grids ? cost_count(*grids) > 0
                          : inputs.promises_costs();
}

std::unique_ptr<Source> Call::open(double job_bytes_per_cell, Messages& told) {
  // An eighth of the memory may hold maps between passes, each reckoned at what a job takes for it.
  const double kept_cells = schedule.passes > 1
                                ? static_cast<double>(schedule.memory) / 8 /
                                      (1 + job_bytes_per_cell + many_queries_bytes_per_cell)
                                : 0;
  const auto lack = [=, memory = schedule.memory](Size size, double reading) {
    return lack_of_memory({size, reading}, job_bytes_per_cell, memory);
  };
  const MemoryLimit limit{schedule.memory, lack,
                          [lack, bytes = job_bytes_per_cell + many_queries_bytes_per_cell](
                              Size size) { return lack(size, bytes); }};
  if (!inputs.files().empty()) inputs.warn_of_unheeded_options(told, reads_other_text);
  std::unique_ptr<Source> source =
      recipe  ? generated_source(*recipe, told, schedule.stop)
      : grids ? grid_source(*grids, told)
              : filtered_source(queried_source(file_source(inputs, told, limit,
                                                           static_cast<std::uint64_t>(kept_cells)),
                                               inputs.options(), told, schedule.memory),
                                inputs.options(), told, schedule.stop);
  require_memory(*source, job_bytes_per_cell, schedule);
  return source;
}

GivenMovement Call::movement_given(std::optional<Moves> moves, MoveRules rules) {
  if (moves == Moves::four && rules.diagonal) messages.no_effect("diagonal", "with 4 moves");
  if (moves == Moves::four && rules.diagonal_cost)
    messages.no_effect("diagonal-cost", "with 4 moves");
  if (rules.cost_rule && !expects_costs && inputs.files().empty()) {
    messages.no_effect("cost-rule", "on mazes with no costs");
    rules.cost_rule.reset();
  }
  const GivenMovement given(moves, rules);
  if (!recipe) return given;
  for (const GeneratorSpec& generator : recipe->specs) {
    if (const Diagnostic fault = movement_fault(generator.info.kind, given.over({}));
        !fault.empty())
      throw UsageError(say("{}: {}", generator.text, fault));
  }
  return given;
}

SolverChoice Call::choose(const std::vector<std::string>& solvers,
                          const std::vector<std::string>& on_four, const GivenMovement& given,
                          const ProgramOptions& programs,
                          const std::vector<std::string>& began_with) {
  return choose_from(registry, solvers, {on_four}, given, programs, began_with);
}

SolverChoice Call::choose_labeller(const std::string& solver, const std::string& built_in,
                                   const GivenMovement& given, const std::string& on_terrain) {
  return solver.empty() ? choose_from(registry_of({}), {}, {{built_in}, on_terrain}, given, {}, {})
                        : choose({solver}, {}, given);
}

SolverChoice Call::choose_from(const Registry& registered, const std::vector<std::string>& solvers,
                               UsualSolvers usual, const GivenMovement& given,
                               const ProgramOptions& programs,
                               const std::vector<std::string>& began_with) {
  usual.may_meet_costs = !inputs.files().empty();
  usual.expects_costs = expects_costs;
  // Copying a registry takes as long as solving a few small mazes.
  Registry with_externals = programs.externals.empty() ? Registry() : registered;
  const Registry& known = programs.externals.empty() ? registered : with_externals;
  ProgramChoice started = start_programs(programs, solvers, with_externals,
                                         {programs.timeout, schedule.stop, messages});
  started.catches_exceptions = catches_exceptions;
  const auto choice = [&] {
    return SolverChoice(known, solvers, usual, given, usual_movements, started, began_with);
  };
  try {
    return choice();
  } catch (const UsageError&) {
    // A folder of scenarios often has a map that none uses, which must not stop an 8-move solver.
    if (given.moves || !inputs.keep_only_scenarios()) throw;
  }
  usual_movements = inputs.usual_movements();
  return choice();
}

Range Call::range() const {
  return recipe ? recipe->range : grids ? grids->range : inputs.options().range;
}

Json Call::options_json() const {
  Json json = recipe  ? recipe->json()
              : grids ? Json{{"input", Json::array({grids_source_name})}}
                      : inputs.options_json();
  if (range() != Range{}) json["range"] = {{"first", range().first}, {"count", range().count}};
  return json;
}

Json Call::fingerprints() const {
  if (grids) return {{grids_source_name, fingerprint(*grids)}};
  return recipe ? Json() : inputs.fingerprints();
}

const Registry& registry_of(const Context& context) {
  static const Registry builtin = builtin_registry();
  return context.registry != nullptr ? *context.registry : builtin;
}

Messages::Listener listener_of(const Context& context) {
  if (!context.on_message) return context.on_diagnostic;
  return [spelt = context.on_message, typed = context.on_diagnostic](Severity severity,
                                                                     const Diagnostic& text) {
    spelt(severity, text.text());
    if (typed) typed(severity, text);
  };
}

Schedule schedule_for(const Context& context, Messages& messages) {
  const unsigned wanted = allowed_threads(context.threads > 0 ? context.threads : usable_threads());
  const unsigned threads = startable_threads(wanted);
  if (threads < wanted) {
    messages.warning("threads",
                     say("`threads`: the process's limits leave room for {}, and not for {}",
                         counted(threads, "thread"), wanted));
  }
  return {.threads = threads,
          .memory = context.memory ? *context.memory : usable_memory(threads),
          .stop = context.stop,
          .on_progress = context.on_progress};
}

Existing existing_for(const std::string& out, bool force, bool resume) {
  if (!resume) return force ? Existing::replace : Existing::refuse;
  if (force) throw UsageError("`resume`: it keeps what `force` would replace; give one of them");
  if (out.empty() || out == "-")
    throw UsageError("`resume`: it needs the `out` that is to be finished");
  return Existing::resume;
}

void require_out(const std::string& out) {
  if (out.empty()) throw UsageError("`out`: it is needed");
}

}  // namespace mazemill
