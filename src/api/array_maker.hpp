// Any of some mazes as arrays, again and again, with the options checked once. For Python.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>

#include "jobs/export.hpp"
#include "sources/indexed_mazes.hpp"

namespace mazemill {

struct ItemOptions {
  std::vector<std::string> fields = {};  ///< none for the usual ones
  std::string solver = {};
  std::optional<Moves> moves = {};
  MoveRules rules = {};
  std::optional<Size> pad_to = {};
  bool is_endless = false;  ///< a recipe's groups then take turns, and its count is not used
  std::optional<std::uint64_t> content_hash =
      {};  ///< that the files had when they were first loaded
  int scale = 1;
};

/// Throws TooLarge unless so many items of these fields fit in the memory.
void require_memory(std::span<const Field> chosen, Size grid, double items, std::uint64_t memory);

/// How to go about a job on so many cells and mazes.
struct Effort {
  Effort(double cells, std::size_t mazes, unsigned most_threads);

  unsigned threads;
  bool is_brief;  ///< it is over, or checks in, before anyone could want to stop it
};

/// Any number of threads may use it at once, and so may a forked child.
class ArrayMaker {
 public:
  /// What `fill` would do with some items.
  struct Plan {
    Size grid;  ///< that the arrays must be for
    Effort effort;
  };

  /// Reads all the mazes now, unless they can be had one by one later.
  ArrayMaker(const Mazes& mazes, const ItemOptions& options, const Context& context);
  ArrayMaker(const ArrayMaker&) = delete;
  ArrayMaker& operator=(const ArrayMaker&) = delete;
  ~ArrayMaker();

  /// Empty if there is no end to them.
  std::optional<std::uint64_t> size() const { return mazes_->size(); }
  /// How many take turns, if there is no end.
  std::size_t groups() const { return groups_; }
  std::span<const Field> fields() const { return fields_; }
  /// Of the files, if the mazes are read from any.
  std::uint64_t content_hash() const { return content_hash_; }
  /// Throws TooLarge if even the smallest would not fit so many times.
  void require_memory_for(double items) const;
  /// Throws if an item is not there, or if they cannot share arrays, or those would be too large.
  Plan plan(std::span<const std::int64_t> items) const;
  /// Fills an array for each field. Of the context, it takes only `stop` and the listeners. A brief
  /// job on one thread calls `check_in` instead of looking at `stop`.
  void fill(std::span<const std::int64_t> items, const Plan& plan,
            std::span<const ArrayView> arrays, const Context& context,
            std::function<void()> check_in) const;

 private:
  struct Workbench;

  ExportJob job() const;
  /// On the calling thread, with no pipeline.
  void fill_on_workbench(std::span<const std::int64_t> items, Size grid,
                         std::span<const ArrayView> arrays,
                         const IndexedMazes::Listener& listener) const;

  std::vector<Field> fields_;
  std::optional<Size> pad_to_;
  std::optional<SolverChoice> labeller_;
  std::unique_ptr<IndexedMazes> mazes_;
  std::uint64_t content_hash_;
  std::size_t groups_;
  unsigned threads_;
  std::uint64_t memory_;
  double bytes_per_cell_;
  // Setting one up takes longer than a small maze does. It needs no lock, which a fork could catch
  // held.
  mutable std::atomic<Workbench*> spare_ = nullptr;
};

}  // namespace mazemill
