// Parses arguments and config files against a command's table.
#include "cli/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "core/strings.hpp"
#include "io/input_file.hpp"
#include "io/unicode.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

namespace po = boost::program_options;

std::string_view unquoted(std::string_view value) {
  if (value.size() >= 2 && value.find_first_of("\"'") == 0) {
    const std::size_t end = value.find(value.front(), 1);
    if (end != std::string_view::npos) return value.substr(1, end - 1);
  }
  // A # starts a comment only after a space, since it is also the usual wall.
  return trim(value.substr(0, std::min(value.find(" #"), value.find("\t#"))));
}

// Boost takes time in the square of the arguments that it is given at once.
std::vector<po::option> parse_in_pieces(const po::options_description& description,
                                        const std::vector<std::string>& arguments) {
  // Neither short options, so that -1 can be a value, nor guessing, so that new options break no
  // script.
  namespace style = po::command_line_style;
  std::vector<po::option> parsed;
  for (auto first = arguments.begin(), end = first; first != arguments.end(); first = end) {
    end = first + std::min<std::ptrdiff_t>(arguments.end() - first, 256);
    while (end != arguments.end() && end[-1].starts_with("--")) ++end;
    if (std::find(first, end, "--") != end) end = arguments.end();
    try {
      po::command_line_parser parser(std::vector(first, end));
      parser.options(description).allow_unregistered();
      parser.style(style::allow_long | style::long_allow_adjacent | style::long_allow_next);
      std::ranges::move(parser.run().options, std::back_inserter(parsed));
    } catch (const po::error& error) {
      throw UsageError(error.what());
    }
  }
  return parsed;
}

}  // namespace

Options::Options(const Command& command, const std::vector<std::string>& arguments)
    : Settings(command.groups), command_(command) {
  parse(arguments);
  if (has("config")) read_config(text("config"));
  check_operands();
}

std::string Options::unknown(std::string_view name) const {
  const std::string hint = suggest(name, option_names(groups_));
  return fmt::format(
      "'{}' has no option --{}; {}", command_.name, name,
      hint.starts_with("did") ? hint : fmt::format("see 'mazemill {} --help'", command_.name));
}

void Options::parse(const std::vector<std::string>& arguments) {
  po::options_description description;
  for (const OptionGroup& group : command_.groups) {
    for (const Option& option : group.options) {
      const std::string name(option.name);
      option.is_flag() ? description.add_options()(name.c_str(), "")
                       : description.add_options()(name.c_str(), po::value<std::string>(), "");
    }
  }
  const bool ends_options = std::ranges::count(arguments, "--") > 0;
  for (const po::option& found : parse_in_pieces(description, arguments)) {
    const std::string value = found.value.empty() ? "" : found.value.front();
    if (found.position_key >= 0) {
      if (value.size() > 1 && value.front() == '-' && !ends_options) {
        throw UsageError(fmt::format(
            "'{}' is not an option: they all start with two dashes; see 'mazemill {} --help'",
            value, command_.name));
      }
      operands_.push_back(value);
      continue;
    }
    const Option* option = command_.find(found.string_key);
    if (option == nullptr) throw UsageError(unknown(found.string_key));
    if (!option->is_flag() &&
        (value.empty() || (value.starts_with("--") && found.original_tokens.size() > 1))) {
      fail(option->name, fmt::format("a value is needed: {}", option->value));
    }
    if (has(option->name) && !option->is_flag() && !option->may_repeat())
      fail(option->name, "it is given twice");
    given_[found.string_key].values.push_back(value);
  }
}

void Options::read_setting(std::string_view line, const std::string& place,
                           GivenOptions& settings) const {
  const std::size_t equals = line.find('=');
  std::string name = lower_case(trim(unquoted(line.substr(0, equals)), " \t-"));
  std::ranges::replace(name, '_', '-');
  const std::string value(equals == line.npos ? "" : unquoted(trim(line.substr(equals + 1))));
  const Option* option = command_.find(name);
  if (option == nullptr) {
    // One file can describe an experiment for several commands.
    if (std::ranges::any_of(commands(),
                            [&](const Command& other) { return other.find(name) != nullptr; }))
      return;
    throw UsageError(fmt::format("{}: {}", place,
                                 equals == line.npos && name.find(' ') != name.npos
                                     ? "a line must read 'name = value', or start with #"
                                     : unknown(name)));
  }
  const auto refuse = [&](std::string_view cause) {
    throw UsageError(fmt::format("{}: {}: {}", place, name, cause));
  };
  if (name == "config") refuse("a config file cannot name another");
  if (settings.contains(name) && !option->may_repeat()) refuse("it is given twice");
  if (option->is_flag()) {
    const auto is_among = [&](std::string_view words) {
      return std::ranges::count(split(words, ' '), lower_case(value)) > 0;
    };
    if (is_among("false no off 0")) return;
    if (!value.empty() && !is_among("true yes on 1")) refuse("it must be true or false");
  } else if (value.empty()) {
    refuse("a value is needed");
  }
  settings[name].values.push_back(value);
  settings[name].place = place;
}

void Options::read_config(const std::string& path) {
  constexpr std::uint64_t ample = 64 << 20;  // for a file that has yet to say how much there is
  std::string text = clean_text(InputFile(path, memory().value_or(ample)).read_rest(), path);
  boost::replace_all(text, "\u00A0", " ");  // a no-break space
  GivenOptions settings;
  std::size_t number = 0;
  for (const std::string_view raw : split(text, '\n')) {
    const std::string_view line = trim(raw);
    ++number;
    if (line.empty() || line.find_first_of("#;") == 0) continue;
    read_setting(line, fmt::format("{}: line {}", path, number), settings);
  }
  given_.merge(settings);
}

void Options::check_operands() const {
  if (operands_.size() >= command_.fewest_operands && operands_.size() <= command_.most_operands)
    return;
  const std::string cause =
      operands_.size() < command_.fewest_operands
          ? "something is missing"
          : fmt::format(
                "'{}' is not expected (lists take commas, and a value with spaces needs quotes)",
                operands_[command_.most_operands]);
  throw UsageError(
      fmt::format("{}; the usage is: mazemill {} {}", cause, command_.name, command_.operands));
}

std::string Options::required(std::string_view name) const {
  if (!has(name))
    fail(name, fmt::format("it is needed, as --{} {}", name, command_.find(name)->value));
  return text(name);
}

std::string Options::place_of(const Diagnostic& message) const {
  const NamedOption* subject = message.subject();
  if (subject == nullptr || !has(subject->name) || is_given_directly(subject->name)) return {};
  return given_.at(subject->name).place + ": ";
}

}  // namespace mazemill
