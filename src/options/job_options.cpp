// The tables of the jobs' options, and their reading.
#include "options/job_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "engine/block_plan.hpp"
#include "formats/export/fields.hpp"
#include "maze/movement.hpp"
#include "options/maze_options.hpp"

namespace mazemill {
namespace {

constexpr Option baseline_option{
    "baseline", "SPEC", "the solver that the others are held against (default: the first)"};
constexpr Option threads_option{"threads", "N",
                                "by default, as many as the CPUs that the process may use"};
constexpr Option shown_solvers_option{"solver", "SPEC,...", "show only these solvers"};

Gate gate_from(const Settings& options) {
  Gate gate;
  for (const std::string& what : options.list("fail-on")) {
    const std::vector<std::string> known{"cost", "solved", "work", "time", "all"};
    if (std::ranges::count(known, what) == 0)
      options.fail("fail-on",
                   fmt::format("there is no check '{}'; {}", what, suggest(what, known)));
    gate.checks_solved |= what == "solved" || what == "all";
    for (const auto& [name, measure] :
         {std::pair("cost", Measure::cost), {"work", Measure::work}, {"time", Measure::time}}) {
      if (what == name || what == "all") gate.measures.insert(measure);
    }
  }
  if (options.has("fail-on") && gate.is_empty())
    options.fail("fail-on", "it must name cost, solved, work, time or all");
  if (!options.has("tolerance")) return gate;
  gate.tolerance = parse_number<double>(options.text("tolerance")).value_or(-1);
  if (gate.tolerance < 0)
    options.fail("tolerance",
                 fmt::format("it must be a share from 0, such as 0.05 for 5%, not '{}'",
                             options.text("tolerance")));
  return gate;
}

}  // namespace

OptionGroup movement_options() {
  return {
      "Moving",
      {{"moves", "4|8",
        "8 adds the diagonals (default: 4; 8 for scenarios, or with a rule for diagonals)"},
       {"diagonal", "clear|cut|squeeze",
        "a diagonal needs both ways round its corner open, one of them, or neither (default: "
        "clear)"},
       {"diagonal-cost", "X", "a diagonal's length, from 1 to 2 (default: √2)"},
       {"cost-rule", "enter|mean",
        "a move costs the cell that it enters, or the mean of its two cells (default: enter)"}}};
}

std::optional<Moves> moves_from(const Settings& options) {
  if (!options.has("moves")) return std::nullopt;
  return options.choice("moves") == 0 ? Moves::four : Moves::eight;
}

MoveRules rules_from(const Settings& options) {
  MoveRules rules;
  if (options.has("diagonal")) rules.diagonal = static_cast<Diagonal>(options.choice("diagonal"));
  if (options.has("cost-rule"))
    rules.cost_rule = static_cast<CostRule>(options.choice("cost-rule"));
  if (!options.has("diagonal-cost")) return rules;
  const std::string length = options.text("diagonal-cost");
  rules.diagonal_cost = as_diagonal_cost(parse_number<double>(length).value_or(0));
  if (!rules.diagonal_cost)
    options.fail("diagonal-cost", fmt::format("it must be a number from 1 to 2, not '{}'", length));
  return rules;
}

OptionGroup solving_options() {
  return {"Solving",
          {{"solver", "SPEC,...",
            "see 'mazemill list'; 'all' takes each that applies; a parameter may be swept, as in "
            "weighted-astar:weight=1..3+0.5; the first is the baseline "
            "(default: bfs,dfs; astar with 8 moves or costs)"},

           {"repeat", "N", "whole passes over the input, for timings that hold between runs", "1"},
           {"paths", "", "add a last column with each path's moves"},
           {"paths-as", "moves|cells",
            "add that column as moves, such as RD, or as positions, such as 0:0 1:0 1:1"}}};
}

OptionGroup result_options() {
  return {"Output",
          {{"out", "DIR",
            "the folder for results.csv, summary.csv and run.json, or - for the rows alone "
            "(default: results/<date-time>)"},
           force_option,
           resume_option,
           shard_option}};
}

SolveOptions solve_options_from(const Settings& options) {
  return {.solvers = options.list("solver"),
          .moves = moves_from(options),
          .repeat = static_cast<std::uint32_t>(options.count("repeat", 1, 1'000'000)),
          .paths = options.has("paths") || options.has("paths-as"),
          .out = options.text("out"),
          .force = options.has("force"),
          .resume = options.has("resume"),
          .shard = shard_from(options),
          .rules = rules_from(options),
          .paths_as = options.has("paths-as") ? static_cast<PathsAs>(options.choice("paths-as"))
                                              : PathsAs::moves};
}

OptionGroup drawing_options() {
  return {
      "Drawing",
      {{"maze", "I", "which maze, as in the 'maze' column (default: the first)"},
       {"query", "Q", "which of the maze's queries, if it has several", "0"},
       {"solver", "SPEC,...",
        "a panel for each, or none for the maze alone (default: bfs; astar with 8 moves or costs)"},

       {"visited", "", "also shade the cells that the solver expanded, in their order"},
       {"out", "FILE",
        "a .png, .svg or .txt file, an .html replay of the searches, or - for text of any size"},
       force_option}};
}

ShowOptions show_options_from(const Settings& options) {
  ShowOptions given{.query = options.count("query", 0, most_mazes),
                    .solvers = options.list("solver"),
                    .moves = moves_from(options),
                    .rules = rules_from(options),
                    .visited = options.has("visited"),
                    .out = options.text("out"),
                    .force = options.has("force")};
  if (options.has("maze")) given.maze = options.count("maze", 0);
  return given;
}

OptionGroup program_options() {
  return {"Solvers that are other programs",
          {{"external", "NAME=COMMAND",
            "a solver of yours, in any language; it may repeat, and joins the default solvers; "
            "a parameter of its spec, as in mine:w=2, replaces {w} in the command"},
           {"timeout", "SECONDS",
            "bounds each query; every solver then runs in a child, so a crash costs one row"}}};
}

ProgramOptions programs_from(const Settings& options, const std::string& program) {
  const auto server = [program](const SolverSpec& spec, Moves moves) {
    return std::vector<std::string>{program, "serve", "--solver=" + spec.text,
                                    fmt::format("--moves={}", static_cast<int>(moves))};
  };
  ProgramOptions programs{.externals = options.list("external"), .server = server};
  if (options.has("timeout"))
    programs.timeout = parse_number<double>(options.text("timeout")).value_or(0);
  return programs;
}

OptionGroup scoring_options() {
  return {
      "Scoring",
      {{"solver", "SPEC",
        "makes the labels, where the input has none (default: bfs; auto with costs)"},

       {"units", "cells|tiles", "what a move is on a wall maze (default: what the answers fit)"},
       {"positions", "x,y|row,column",
        "the order within a position (default: what the answers fit)"},
       {"threshold", "T", "values of a mask from T are set (default: 0.5, or 0 for logits)"},
       {"extract", "TAG",
        "the answer is the text in the last <TAG>...</TAG>; boxed also finds \\boxed{...}"},
       {"out", "DIR", "a folder for scores.csv and score.json"},
       force_option}};
}

ScoreOptions score_options_from(const Settings& options) {
  ScoreOptions given{.solver = options.text("solver"),
                     .moves = moves_from(options),
                     .out = options.text("out"),
                     .force = options.has("force"),
                     .extract = options.text("extract"),
                     .rules = rules_from(options)};
  if (options.has("units")) given.units = static_cast<Units>(options.choice("units"));
  if (options.has("positions")) given.rows_first = options.choice("positions") == 1;
  if (options.has("threshold")) {
    given.threshold = parse_number<double>(options.text("threshold"));
    if (!given.threshold)
      options.fail("threshold",
                   fmt::format("it must be a number, not '{}'", options.text("threshold")));
  }
  return given;
}

OptionGroup comparing_options() {
  return {
      "Comparing",
      {baseline_option,
       shown_solvers_option,
       {"format", "table|csv|markdown|latex",
        "csv is summary.csv's table, and latex a booktabs one", "table"},
       {"brief", "", "only the opening, and a line for each solver over all the groups"},
       {"fail-on", "WHAT,...",
        "exit with 3 if a later run is worse than the first in cost, solved, work or time; or all"},
       {"tolerance", "P", "the share of time or work that is let pass (default: 0.1)"},
       encoding_option,
       threads_option}};
}

ReportOptions report_options_from(const Settings& options) {
  return {.baseline = options.text("baseline"),
          .solvers = options.list("solver"),
          .encoding = options.text("encoding")};
}

CompareOptions compare_options_from(const Settings& options) {
  return {static_cast<ReportFormat>(options.choice("format")), options.has("brief"),
          gate_from(options)};
}

OptionGroup plotting_options() {
  return {"Plotting",
          {{"out", "DIR", "the folder to write (default: report/ beside the results)"},
           {"format", "png|svg|pdf", "of the figures' own files", "png"},
           baseline_option,
           shown_solvers_option,
           encoding_option,
           {"script", "PATH", "your own copy of the plotting program"},
           threads_option,
           force_option}};
}

OptionGroup resource_options() {
  return {"Resources",
          {threads_option,
           {"memory", "SIZE",
            "for the work in flight, as 500M or 8G; by default, 80% of what is allowed"}}};
}

std::optional<unsigned> threads_from(const Settings& options) {
  if (!options.has("threads")) return std::nullopt;
  return options.count("threads", 1, 1024);
}

int scale_from(const Settings& options) {
  return options.has("scale") ? static_cast<int>(options.count("scale", 1, most_scale)) : 1;
}

Shard shard_from(const Settings& options) {
  if (!options.has("shard")) return {};
  const auto shard = two_numbers<std::uint32_t>(options.text("shard"), "/");
  if (shard && shard->first < shard->second) return {shard->first, shard->second};
  options.fail("shard", fmt::format("'{}' is not I/N with I from 0 to N-1, such as 0/4",
                                    options.text("shard")));
}

}  // namespace mazemill
