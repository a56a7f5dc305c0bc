// The options that say which mazes, and how their text becomes the API's values.
#pragma once

#include "io/messages.hpp"
#include "mazemill/options.hpp"
#include "options/settings.hpp"

namespace mazemill {

inline constexpr Option encoding_option{
    "encoding", "NAME",
    "of text that is not UTF-8, Latin-1 or UTF-16 with its mark, such as cp437"};

OptionGroup maze_options();
Recipe recipe_from(const Settings& options, const Messages::Listener& tell);

OptionGroup file_options();
/// Those of `maze_options` that files heed too, for a command that generates nothing.
OptionGroup filter_options();
Files files_from(const Settings& options, const std::vector<std::string>& paths);

}  // namespace mazemill
