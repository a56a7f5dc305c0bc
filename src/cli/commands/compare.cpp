// `mazemill compare`: stored results as a table and findings.
#include "cli/commands/stored_runs.hpp"
#include "report/program_findings.hpp"

namespace mazemill {
namespace {

enum class Format : std::uint8_t { table, csv, markdown };

void compare(const Invocation& call) {
  const auto format = static_cast<Format>(call.options.choice("format"));
  Messages messages(call.console.listener());
  const Report report = compare_runs(stored_runs_from(call.options), baseline_from(call), messages);
  if (format == Format::csv) {
    print(summary_csv(report));
    return;
  }
  const bool is_markdown = format == Format::markdown;
  std::string text;
  for (const Table& table :
       {summary_table(report), program_table(report), generation_table(report)}) {
    if (!table.sections.empty())
      text += (is_markdown ? table.as_markdown() : table.as_text()) + '\n';
  }
  for (const std::string& finding : findings_with_flags(report, call.registry)) {
    text += "- " + (is_markdown ? escape_markdown(finding) + '\n' : wrapped(finding, 2, 2));
  }
  print(text);
}

}  // namespace

Command compare_command() {
  return {.name = "compare",
          .operands = "RESULTS... [OPTIONS]",
          .summary = "say which solver is better and by how much, or what changed between runs",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .groups = {{"Comparing",
                      {baseline_option,
                       {"format", "table|csv|markdown", "csv is summary.csv's table", "table"},
                       encoding_option}}},
          .examples = {"mazemill compare caves --baseline jps",
                       "mazemill compare before after --format markdown"},
          .run = compare};
}

}  // namespace mazemill
