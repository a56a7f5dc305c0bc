// Works out the threads and memory that a job may have, and describes the machine for run.json.
#include "engine/machine.hpp"

#include <hwy/targets.h>
#include <oneapi/tbb/info.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstdlib>
#include <latch>
#include <limits>
#include <thread>

#include "core/strings.hpp"
#include "core/system.hpp"
#include "engine/stopwatch.hpp"

namespace mazemill {
namespace {

// Infinite if it is not set, or 0, which to Slurm means the whole node.
double limit_in_environment(const char* name) {
  const char* text = std::getenv(name);
  const std::uint32_t limit = parse_number<std::uint32_t>(text != nullptr ? text : "").value_or(0);
  return limit > 0 ? limit : std::numeric_limits<double>::infinity();
}

// Many clusters do not confine a job to what it was given. A job may also inherit these from the
// one that submitted it, so the least holds.
Allowance slurm_allowance() {
  const double cpus = std::min(limit_in_environment("SLURM_CPUS_PER_TASK"),
                               limit_in_environment("SLURM_CPUS_ON_NODE"));
  const double megabytes =
      std::min(limit_in_environment("SLURM_MEM_PER_CPU") * (std::isinf(cpus) ? 1 : cpus),
               limit_in_environment("SLURM_MEM_PER_NODE"));
  return {cpus, megabytes * (1 << 20)};
}

// What a thread takes of the address space: the allocator's arena for it, and its stack.
constexpr double thread_bytes = 80 << 20;

double address_space() {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  return static_cast<double>(limit.rlim_cur);
}

unsigned threads_that_start(unsigned wanted) {
  std::latch all_tried(1);
  std::vector<std::jthread> threads;
  threads.reserve(wanted);
  try {
    while (threads.size() < wanted) threads.emplace_back([&] { all_tried.wait(); });
  } catch (const std::system_error&) {
    wanted = threads.size() / 2;  // the job needs room for more than its threads
  }
  all_tried.count_down();
  return wanted;
}

std::uint64_t clock_cost_ns() {
  std::array<std::uint64_t, 11> batches{};
  for (std::uint64_t& batch : batches) {
    for (int i = 0; i < 100; ++i) batch += Stopwatch().nanoseconds();
  }
  std::ranges::sort(batches);
  return batches[batches.size() / 2] / 100;
}

}  // namespace

std::string_view version() { return MAZEMILL_VERSION; }

unsigned usable_threads() {
  const double cores = tbb::info::default_concurrency();
  return static_cast<unsigned>(
      std::ceil(std::min({cores, cgroup_allowance().cpus, slurm_allowance().cpus})));
}

// oneTBB ends the process when it cannot start a thread, so they are tried first.
unsigned startable_threads(unsigned wanted) {
  static std::atomic<unsigned> proven = 1;
  const double room = std::max(address_space() / 2 / thread_bytes, 1.0);
  wanted = static_cast<unsigned>(std::min<double>(wanted, room));
  if (wanted > proven) proven = std::max<unsigned>(proven, threads_that_start(wanted));
  return std::min<unsigned>(wanted, proven);
}

std::uint64_t usable_memory(unsigned threads) {
  const double installed =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  const double addressable = address_space() - (threads - 1) * thread_bytes;
  return static_cast<std::uint64_t>(
      0.8 * std::min({installed, addressable, cgroup_allowance().bytes, slurm_allowance().bytes}));
}

Machine describe_machine() {
  const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
  return {MAZEMILL_VERSION,  MAZEMILL_BUILD_TYPE, MAZEMILL_BUILD_HASH,
          MAZEMILL_COMPILER, cpu_name(),          hwy::TargetName(targets & -targets),
          clock_cost_ns()};
}

}  // namespace mazemill
