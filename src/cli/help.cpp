// Lays out --help, the manual page and bash completion.
#include "cli/help.hpp"

#include <fmt/ranges.h>

#include <boost/algorithm/string/replace.hpp>

#include "core/strings.hpp"
#include "engine/machine.hpp"
#include "formats/export/table.hpp"
#include "formats/read/input_formats.hpp"
#include "io/table.hpp"

namespace mazemill {
namespace {

constexpr std::string_view purpose =
    "generate mazes in bulk, solve them in parallel, and compare the solvers";
constexpr std::string_view exit_statuses =
    "0 done; 1 something could not be read or written, or a solver crashed or gave an invalid "
    "answer; 2 the command line is wrong; 3 compare found a regression; 130 interrupted.";

std::string heading_of(const Option& option) {
  return fmt::format("--{}{}{}", option.name, option.is_flag() ? "" : " ", option.value);
}

std::string help_of(const Option& option) {
  return option.fallback.empty() ? std::string(option.help)
                                 : fmt::format("{} (default: {})", option.help, option.fallback);
}

std::string as_roff(std::string_view text) {
  std::string line = fmt::format("\\&{}\n", text);
  boost::replace_all(line, "-", "\\-");
  return boost::replace_all_copy(line, "'", "\\(aq");
}

std::vector<std::string> values_of(const Option& option, const Registry& registry) {
  if (option.name == "generator") return names_of(registry.generators());
  if (option.name == "solver" || option.name == "baseline") return names_of(registry.solvers());
  if (option.name == "input-format") return names_of(input_formats());
  if (option.value == "FORMAT") return names_of(exports::table());
  const std::vector<std::string_view> choices = split(option.value, '|');
  if (choices.size() < 2 || option.is_list()) return {};
  return {choices.begin(), choices.end()};
}

}  // namespace

std::string general_help() {
  std::string text = fmt::format(
      "mazemill: {}\n\nUsage: mazemill COMMAND [OPTIONS]\n       mazemill --version\n\nCommands\n",
      purpose);
  for (const Command& command : commands())
    text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  return text +
         "\nExamples\n"
         "  mazemill run --generator kruskal:braid=0.5 --size 16..256 --count 200 --out first\n"
         "  mazemill plot first\n"
         "  mazemill show --size 12 --solver bfs,dfs --visited\n"
         "  mazemill show puzzle.jpg --out solved.png\n"
         "\n'mazemill COMMAND --help' gives a command's options.\n" +
         wrapped(fmt::format("Exit status: {}", exit_statuses), 2);
}

std::string command_help(const Command& command) {
  constexpr std::size_t indent = 26;
  std::string text = fmt::format("mazemill {0}: {1}\n\nUsage: mazemill {0} {2}\n", command.name,
                                 command.summary, command.operands);
  for (const OptionGroup& group : command.groups) {
    text += fmt::format("\n{}\n", group.title);
    for (const Option& option : group.options) {
      const std::string heading = "  " + heading_of(option);
      text += heading.size() + 2 <= indent ? fmt::format("{:<{}}", heading, indent)
                                           : fmt::format("{}\n{:{}}", heading, "", indent);
      text += wrapped(help_of(option), indent, indent);
    }
  }
  text += "\nExamples\n";
  for (const std::string_view example : command.examples) text += fmt::format("  {}\n", example);
  return text;
}

std::string manual_page() {
  std::string text =
      fmt::format(".TH MAZEMILL 1 \"\" \"mazemill {}\"\n.SH NAME\nmazemill \\- {}\n.SH SYNOPSIS\n",
                  version(), purpose);
  for (const Command& command : commands())
    text += fmt::format(".B mazemill {}\n{}.br\n", command.name, as_roff(command.operands));
  text += ".SH COMMANDS\n";
  for (const Command& command : commands()) {
    text += fmt::format(".SS {}\n{}", command.name, as_roff(command.summary));
    for (const OptionGroup& group : command.groups) {
      for (const Option& option : group.options)
        text += fmt::format(".TP\n.B {}{}", as_roff(heading_of(option)), as_roff(help_of(option)));
    }
    text += ".PP\nExamples:\n.RS\n.nf\n";
    for (const std::string_view example : command.examples) text += as_roff(example);
    text += ".fi\n.RE\n";
  }
  return text + ".SH EXIT STATUS\n" + as_roff(exit_statuses) +
         ".SH ENVIRONMENT\n.TP\n.B MAZEMILL_PYTHON\n" +
         as_roff("The interpreter for 'plot', which needs matplotlib and pandas.") +
         ".TP\n.B NO_COLOR\n" + as_roff("Makes 'show' draw plain text.");
}

std::string bash_completion(const Registry& registry) {
  std::string of_values;
  std::string of_options;
  for (const Command& command : commands()) {
    std::vector<std::string> options;
    for (const OptionGroup& group : command.groups) {
      for (const Option& option : group.options) {
        options.push_back(fmt::format("--{}", option.name));
        const std::vector<std::string> values = values_of(option, registry);
        if (!values.empty())
          of_values += fmt::format("    {}:--{}:*) words='{}' ;;\n", command.name, option.name,
                                   fmt::join(values, " "));
      }
    }
    of_options +=
        fmt::format("    {}:*:-*) words='{}' ;;\n", command.name, fmt::join(options, " "));
  }
  return fmt::format(R"sh(_mazemill() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} words='' listed=''
  case "${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}}:$current" in
{}{}  esac
  ((COMP_CWORD == 1)) && words='{} --help --version'
  [[ $current == *,* ]] && listed=${{current%,*}},
  mapfile -t COMPREPLY < <(compgen -P "$listed" -W "$words" -- "${{current##*,}}")
}}
complete -o default -F _mazemill mazemill
)sh",
                     of_values, of_options, fmt::join(names_of(commands()), " "));
}

}  // namespace mazemill
