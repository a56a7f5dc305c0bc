// Mazes of which any can be had at once, in any order, and the source that a list of them makes.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "engine/pipeline.hpp"
#include "io/messages.hpp"

namespace mazemill {

/// The mazes or the arrays that are asked for would not fit in the memory allowed.
class TooLarge : public Error {
 public:
  using Error::Error;
};

/// Any number of threads may use it at once, and so may a forked child.
class IndexedMazes {
 public:
  /// Who is waiting for an item.
  struct Listener {
    Messages& messages;
    std::function<void()> check_in;  ///< is called often while mazes are drawn, and may throw
  };
  /// For one thread, with whatever scratch space it keeps.
  using Loader = std::function<void(std::uint64_t item, Problem&, const Listener&)>;

  struct Outline {
    Kind kind;
    Footprint footprint;
    bool may_take_long = false;  ///< for its size, since a filter may refuse any number of draws
  };

  virtual ~IndexedMazes() = default;

  /// Empty if there is no end to them.
  virtual std::optional<std::uint64_t> size() const = 0;
  /// Whether any of them does.
  virtual bool has_costs() const = 0;
  virtual Outline outline(std::uint64_t item) const = 0;
  virtual Loader loader() const = 0;
  /// Whether a loader may be kept from call to call, and so pass to a forked child.
  virtual bool has_lasting_loaders() const { return true; }
};

/// The items, which must all be there, in blocks of at most so many. All must outlive it.
std::unique_ptr<Source> picked_source(const IndexedMazes& mazes,
                                      std::span<const std::int64_t> items,
                                      std::size_t most_in_a_block, Messages& messages,
                                      const std::stop_token& stop);

}  // namespace mazemill
