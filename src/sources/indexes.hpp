// The three ways to have mazes by index: made on demand, read from a dataset, or kept in memory.
#pragma once

#include "sources/indexed_mazes.hpp"
#include "sources/inputs.hpp"
#include "sources/recipe.hpp"

namespace mazemill {

/// Item i is `maze` i. If they are endless, it is maze i div G of group i mod G. Not for
/// `distinct`. If it `gives_labels`, a maze comes with its path of 4 moves where the generator
/// knows it.
std::unique_ptr<IndexedMazes> index_recipe(CheckedRecipe recipe, bool is_endless,
                                           bool gives_labels);
/// For a whole dataset in a plain file, which is read a block at a time.
std::unique_ptr<IndexedMazes> index_dataset(const Input& input);
/// Takes in all of a source, packed. Throws TooLarge past the schedule's memory. With
/// `label_movement`, the labels that can be walked so are kept too, as paths.
std::unique_ptr<IndexedMazes> index_in_memory(Source& source,
                                              std::optional<Movement> label_movement,
                                              const Schedule& schedule, Messages& messages);

}  // namespace mazemill
