// The subfolders train, val and test of an export, and what keeps a maze out of the wrong one.
#pragma once

#include "api/call.hpp"
#include "formats/export/exporter.hpp"

namespace mazemill {

/// For generated mazes, a subset is that split.
Mazes narrowed_to(std::optional<Split> subset, Mazes mazes);

/// The split that the mazes are said to be of, or else `subset`. Throws if the two differ.
std::optional<Split> split_of_export(Call& call, std::optional<Split> subset);

/// Refuses a maze of another split, and one whose layout is in another subset of the folder. A maze
/// of no split goes where `subset` says, or else beside those of a `split` if its layout is of
/// that. With neither, it goes to train, unless all the layouts are of val or all of test.
std::unique_ptr<Exporter> keeping_subsets_apart(std::unique_ptr<Exporter> exporter,
                                                std::optional<Split> split,
                                                std::optional<Split> subset,
                                                const std::filesystem::path& folder,
                                                const Context& context);

}  // namespace mazemill
