// All the ways in which work is handed to oneTBB's threads.
#pragma once

#include <cstddef>
#include <functional>

namespace mazemill {

/// As many threads as are wanted, or as the process lets oneTBB have, if that is fewer. After a
/// fork from a process that has used several, that is one.
unsigned allowed_threads(unsigned wanted);
/// Runs the task where the functions below have this many.
void with_threads(unsigned threads, const std::function<void()>& task);
/// How many that is, from within the task.
unsigned threads_here();
/// Calls `work(i)` for each i below the count, on whichever of the threads are free.
void spread_over_threads(std::size_t count, const std::function<void(std::size_t)>& work);

/// What becomes of each item of a stream. The caller keeps the items in numbered slots, because
/// oneTBB leaks any that it holds when a stage throws.
struct Stages {
  std::function<bool(std::size_t slot)> take_in;  ///< in order; false at the end
  std::function<void(std::size_t slot)> work;     ///< side by side
  std::function<void(std::size_t slot)> put_out;  ///< in order
  std::function<void(std::size_t slot)> clear_up = [](std::size_t) {};  ///< side by side
};

/// Enough to ride out a slow item, and few enough that a short run meets the peak of a long one.
inline constexpr std::size_t slots_a_thread = 2;

void run_stages(std::size_t slots, const Stages& stages);

}  // namespace mazemill
