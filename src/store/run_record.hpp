// run.json: what a run was asked, where it ran, and how far it has got.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "engine/machine.hpp"
#include "formats/read/stored_movement.hpp"
#include "io/json.hpp"
#include "mazemill/options.hpp"
#include "report/disturbance.hpp"
#include "report/report.hpp"

namespace mazemill {

/// What is empty is left out of the file.
struct RunRecord {  // NOLINT(bugprone-exception-escape): it does not see that Json moves safely
  static constexpr unsigned latest_format = 1;

  /// How much of results.csv is sure to be on disk.
  struct Committed {
    std::uint64_t blocks = 0;
    std::uint64_t bytes = 0;
  };
  /// A shard that was merged into the run.
  struct Part {
    std::string shard;
    std::string cpu;
    std::optional<unsigned> threads;
    std::optional<double> wall_time_s;
  };

  unsigned format = latest_format;
  bool complete = true;
  std::string command;
  std::string command_line;
  Json options;                        ///< each value under its option's name
  Json inputs;                         ///< a hash of each input under its path
  std::vector<std::string> namesakes;  ///< a user's solvers that have built-in ones' names
  std::vector<std::string> counts;     ///< what programs count, each in a column of its own
  Shard shard;
  Machine machine;
  std::optional<unsigned> threads;
  std::string started;
  std::optional<Committed> committed;
  std::vector<Preparation> preparation;
  std::vector<ProgramFigures> programs;
  std::optional<double> serial_time_s;
  std::optional<double> wall_time_s;
  std::optional<double> timed_s;
  std::optional<double> disturbed;  ///< a share of that
  std::optional<std::uint64_t> rows;
  std::optional<std::uint64_t> errors;
  std::optional<std::uint64_t> mazes_generated;
  std::optional<std::uint64_t> draws;
  std::optional<double> acceptance_rate;
  std::vector<Part> merged;
  Json others = Json::object();  ///< keys that are not ours, or not as we write them

  /// To be resumed or merged: throws unless the folder's run.json is wholly ours.
  static RunRecord read(const std::filesystem::path& folder);
  /// To be reported on: takes what it can from any JSON object.
  static RunRecord read_leniently(const std::filesystem::path& folder);
  Json json() const;

  std::string header() const {
    return results_header(
        {options.value("paths", false), !movement_in(options).has_default_rules(), counts});
  }
  std::uint32_t passes() const { return options.value("repeat", 1U); }
  RunFacts facts() const;
  std::vector<std::string> solvers() const;
  /// Those that replaced the inputs' own, sorted; empty if the options are not known.
  std::optional<std::vector<std::string>> goals() const;
  Disturbance disturbance() const;
  void set_disturbance(const Disturbance& disturbance);
  void set_draws(std::uint64_t mazes, std::uint64_t all_draws);

  /// How a later record asks for other results than this one; empty if it does not.
  Diagnostic difference(const RunRecord& now, bool ignore_shard = false) const;
  /// How one of its programs is not the one that this record had; empty if none is known not to be.
  Diagnostic program_difference(const RunRecord& now) const;
  /// A remark that the run met errors, if it did.
  std::string remark_on_errors(const std::string& name) const;
};

}  // namespace mazemill
