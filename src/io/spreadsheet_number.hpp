// Numbers that have been through a spreadsheet.
#pragma once

#include <string_view>

namespace mazemill {

/// Reads a number that is not negative, as a spreadsheet may have spelt it: `1,234.5`, `1.234,5`,
/// `1 234`, `12.0`, `1,2E+5`. `points_are_decimal` says that the file cannot have decimal commas
/// unquoted. Throws an Error with the cause if it is no such number or can be read two ways.
double read_spreadsheet_number(std::string_view text, bool is_whole, bool points_are_decimal);

}  // namespace mazemill
