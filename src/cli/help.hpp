// The command table, written out for people and for their shells.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace mazemill {

std::string general_help();
std::string command_help(const Command& command);
std::string manual_page();
std::string bash_completion(const Registry& registry);

}  // namespace mazemill
