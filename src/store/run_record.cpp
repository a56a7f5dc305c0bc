// The only code that reads or writes the keys of run.json.
#include "store/run_record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "store/difference.hpp"

namespace mazemill {
namespace {

using Hashes = decltype(ProgramFigures::files);

// The keys of run.json, in the order written. Reading and writing both follow these lists.
void each_key(RunRecord::Committed& committed, auto visit) {
  visit("blocks", committed.blocks);
  visit("bytes", committed.bytes);
}

void each_key(Preparation& done, auto visit) {
  visit("source", done.source);
  visit("maze", done.maze);
  visit("solver", done.solver);
  visit("time_ns", done.time_ns);
}

void each_key(ProgramFigures& program, auto visit) {
  visit("solver", program.solver);
  visit("command", program.command);
  visit("files", program.files);
  visit("timed_by_itself", program.timed_by_itself);
  visit("timed_by_round_trip", program.timed_by_round_trip);
  visit("times_not_believed", program.times_not_believed);
  visit("times_far_too_short", program.times_far_too_short);
  visit("preparations_not_timed", program.preparations_not_timed);
  visit("empty_round_trip_ns", program.empty_round_trip_ns);
  visit("peak_memory_bytes", program.peak_memory_bytes);
  visit("expanded_counts_raster_tiles", program.expanded_counts_raster_tiles);
}

void each_key(RunRecord::Part& part, auto visit) {
  visit("shard", part.shard);
  visit("cpu", part.cpu);
  visit("threads", part.threads);
  visit("wall_time_s", part.wall_time_s);
}

void each_key(RunRecord& run, auto visit) {
  visit("format", run.format);
  visit("complete", run.complete);
  visit("command", run.command);
  visit("command_line", run.command_line);
  visit("options", run.options);
  visit("inputs", run.inputs);
  visit("namesakes", run.namesakes);
  visit("counts", run.counts);
  visit("shard", run.shard);
  visit("version", run.machine.version);
  visit("build_type", run.machine.build_type);
  visit("build_hash", run.machine.build_hash);
  visit("compiler", run.machine.compiler);
  visit("cpu", run.machine.cpu);
  visit("vector_target", run.machine.vector_target);
  visit("clock_cost_ns", run.machine.clock_cost_ns);
  visit("threads", run.threads);
  visit("started", run.started);
  visit("committed", run.committed);
  visit("preparation", run.preparation);
  visit("programs", run.programs);
  visit("serial_time_s", run.serial_time_s);
  visit("wall_time_s", run.wall_time_s);
  visit("timed_s", run.timed_s);
  visit("disturbed", run.disturbed);
  visit("rows", run.rows);
  visit("errors", run.errors);
  visit("mazes_generated", run.mazes_generated);
  visit("draws", run.draws);
  visit("acceptance_rate", run.acceptance_rate);
  visit("merged", run.merged);
}

// Null for what is empty.
template <class Value>
Json write(Value& value) {
  Json json;
  if constexpr (std::is_arithmetic_v<Value> || std::same_as<Value, Json>) {
    json = value;
  } else if constexpr (std::same_as<Value, std::string> || std::same_as<Value, Hashes>) {
    if (!value.empty()) json = value;
  } else if constexpr (std::same_as<Value, Shard>) {
    if (value.count > 1) json = value.name();
  } else if constexpr (requires { value.has_value(); }) {
    if (value) json = write(*value);
  } else if constexpr (requires { value.front(); }) {
    for (auto& item : value) json.push_back(write(item));
  } else {
    each_key(value, [&](const char* key, auto& member) {
      if (Json written = write(member); !written.is_null()) json[key] = std::move(written);
    });
  }
  return json;
}

// Returns whether the JSON is of the value's type.
template <class Value>
bool read_into(Value& value, const Json& json) {
  bool fits = true;
  if constexpr (std::is_arithmetic_v<Value> || std::same_as<Value, std::string>) {
    fits = json.type() == Json(value).type() || (std::floating_point<Value> && json.is_number());
    if (fits) json.get_to(value);
  } else if constexpr (std::same_as<Value, Json>) {
    fits = json.is_object();
    value = json;
  } else if constexpr (std::same_as<Value, Hashes>) {
    for (const auto& item : json.items()) fits &= read_into(value[item.key()], item.value());
  } else if constexpr (std::same_as<Value, Shard>) {
    const auto shard =
        two_numbers<std::uint64_t>(json.is_string() ? json.get<std::string>() : "", "/");
    fits = shard && shard->first < shard->second;
    if (fits) value = {shard->first, shard->second};
  } else if constexpr (requires { value.has_value(); }) {
    value = typename Value::value_type{};
    fits = read_into(*value, json);
    if (!fits) value.reset();
  } else if constexpr (requires { value.front(); }) {
    for (const Json& item : json) fits &= read_into(value.emplace_back(), item);
  } else {
    fits = json.is_object();
    each_key(value, [&](const char* key, auto& member) {
      fits &= json.contains(key) ? read_into(member, json[key]) : write(member).is_null();
    });
  }
  return fits;
}

// Returns the first key that is missing though needed, or that has a value of another type.
std::string read_file(const std::string& path, RunRecord& record) {
  Json& left = record.others = read_json_file(path);
  std::string wrong;
  for (const char* needed : {"committed", "options", "complete", "format"}) {
    if (!left.contains(needed)) wrong = needed;
  }
  each_key(record, [&](const char* key, auto& member) {
    if (left.contains(key) && read_into(member, left[key])) left.erase(key);
    if (left.contains(key) && wrong.empty()) wrong = key;
  });
  return wrong;
}

}  // namespace

RunRecord RunRecord::read(const std::filesystem::path& folder) {
  const std::string path = folder / "run.json";
  RunRecord record;
  const std::string wrong = read_file(path, record);
  if (record.format > latest_format)
    throw Error(path + ": a newer mazemill wrote this; use that one");
  if (wrong.empty() && record.format > 0) return record;
  throw Error(
      fmt::format("{}: this is not the record of a mazemill run: \"{}\" is missing or wrong", path,
                  wrong.empty() ? "format" : wrong));
}

RunRecord RunRecord::read_leniently(const std::filesystem::path& folder) {
  RunRecord record;
  read_file(folder / "run.json", record);
  return record;
}

Json RunRecord::json() const {
  RunRecord copy = *this;
  Json json = write(copy);
  json.update(others);
  return json;
}

RunFacts RunRecord::facts() const {
  const std::string build = fmt::format("{} {} {} {}", machine.version, machine.build_type,
                                        machine.compiler, machine.build_hash);
  return {static_cast<double>(machine.clock_cost_ns.value_or(0)),
          programs,
          preparation,
          disturbed,
          namesakes,
          machine.build_hash.empty() ? "" : build};
}

std::vector<std::string> RunRecord::solvers() const {
  std::vector<std::string> names;
  if (options.contains("solver")) read_into(names, options["solver"]);
  return names;
}

std::optional<std::vector<std::string>> RunRecord::goals() const {
  if (!options.is_object()) return std::nullopt;
  std::vector<std::string> given;
  for (const Json& goal : options.value("goal", Json::array())) given.push_back(json_line(goal));
  std::ranges::sort(given);
  return given;
}

Disturbance RunRecord::disturbance() const {
  return {timed_s.value_or(0), timed_s.value_or(0) * disturbed.value_or(0)};
}

void RunRecord::set_disturbance(const Disturbance& disturbance) {
  disturbed = disturbance.share();
  if (disturbed) timed_s = disturbance.timed_s;
}

void RunRecord::set_draws(std::uint64_t mazes, std::uint64_t all_draws) {
  if (all_draws == 0) return;
  mazes_generated = mazes;
  draws = all_draws;
  acceptance_rate = static_cast<double>(mazes) / static_cast<double>(all_draws);
}

Diagnostic RunRecord::difference(const RunRecord& now, bool ignore_shard) const {
  if (command != now.command)
    return say("the command was '{}' and is now '{}'", command, now.command);
  Diagnostic found = option_difference(options, now.options);
  if (found.empty() && !ignore_shard) found = shard_difference(shard, now.shard);
  return found.empty() ? content_difference(inputs, now.inputs) : found;
}

Diagnostic RunRecord::program_difference(const RunRecord& now) const {
  if (counts != now.counts) return "the programs greet with other counts=";
  for (const ProgramFigures& program : programs) {
    const auto later = std::ranges::find(now.programs, program.solver, &ProgramFigures::solver);
    if (later == now.programs.end()) continue;
    for (const auto& [file, hash] : later->files) {
      if (program.files.contains(file) && program.files.at(file) != hash)
        return say("{}, which the command of {} names, has changed", file, program.solver);
    }
  }
  return {};
}

std::string RunRecord::remark_on_errors(const std::string& name) const {
  if (errors.value_or(0) == 0) return {};
  return fmt::format("{}: the run met {}, so some of its input was not solved", name,
                     counted(*errors, "error"));
}

}  // namespace mazemill
