// Keeps a job of one thread out of oneTBB, and gives any other its arena.
#include "engine/threads.hpp"

#include <oneapi/tbb/concurrent_queue.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <utility>

namespace mazemill {
namespace {

// oneTBB's threads do not survive a fork, though the locks that they held do. So a job of one
// thread keeps out of oneTBB, and a child of the process that started them runs only such jobs.
thread_local bool is_alone = false;
std::atomic<pid_t> starter_of_threads = 0;

}  // namespace

// oneTBB would print a warning at more.
unsigned allowed_threads(unsigned wanted) {
  if (wanted == 1 || (starter_of_threads != 0 && starter_of_threads != getpid())) return 1;
  using Control = tbb::global_control;
  return std::min<std::size_t>(wanted, Control::active_value(Control::max_allowed_parallelism));
}

void with_threads(unsigned threads, const std::function<void()>& task) {
  struct Restorer {
    bool was_alone;
    ~Restorer() { is_alone = was_alone; }
  } const restorer{std::exchange(is_alone, threads == 1)};
  if (is_alone) return task();
  starter_of_threads = getpid();
  tbb::task_arena(static_cast<int>(threads)).execute(task);
}

unsigned threads_here() { return is_alone ? 1 : tbb::this_task_arena::max_concurrency(); }

void spread_over_threads(std::size_t count, const std::function<void(std::size_t)>& work) {
  if (is_alone) {
    for (std::size_t i = 0; i < count; ++i) work(i);
    return;
  }
  // Without isolation a waiting thread could start another block on the workbench that it is using.
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, work); });
}

void run_stages(std::size_t slots, const Stages& stages) {
  if (is_alone) {
    while (stages.take_in(0)) {
      stages.work(0);
      stages.put_out(0);
      stages.clear_up(0);
    }
    return;
  }
  tbb::concurrent_queue<std::size_t, std::allocator<std::size_t>> free;
  for (std::size_t slot = 0; slot < slots; ++slot) free.push(slot);
  const auto first = [&](tbb::flow_control& flow) {
    std::size_t slot = 0;
    if (!free.try_pop(slot) || !stages.take_in(slot)) flow.stop();
    return slot;
  };
  const auto last = [&](std::size_t slot) {
    stages.clear_up(slot);
    free.push(slot);
  };
  const auto middle = [](tbb::filter_mode mode, const std::function<void(std::size_t)>& stage) {
    return tbb::make_filter<std::size_t, std::size_t>(mode, [&stage](std::size_t slot) {
      stage(slot);
      return slot;
    });
  };
  using enum tbb::filter_mode;
  tbb::parallel_pipeline(slots, tbb::make_filter<void, std::size_t>(serial_in_order, first) &
                                    middle(parallel, stages.work) &
                                    middle(serial_in_order, stages.put_out) &
                                    tbb::make_filter<std::size_t, void>(parallel, last));
}

}  // namespace mazemill
