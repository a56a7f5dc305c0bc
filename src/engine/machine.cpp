// Reads the CPU's name, the limits of the process and its cgroups, and what its children are.
#include "engine/machine.hpp"

#include <hwy/targets.h>
#include <oneapi/tbb/info.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <latch>
#include <thread>

#include "core/strings.hpp"
#include "engine/stopwatch.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

// The folders of the process's cgroup and of those above it, in either version's layout.
std::vector<fs::path> cgroup_folders(const std::string& controller) {
  std::vector<fs::path> folders;
  std::ifstream list("/proc/self/cgroup");
  for (std::string line; std::getline(list, line);) {
    const std::vector<std::string_view> fields = split(line, ':');
    if (fields.size() != 3) continue;
    if (!fields[1].empty() && std::ranges::count(split(fields[1], ','), controller) == 0) continue;
    folders.push_back(fs::path("/sys/fs/cgroup") / fields[1]);
    for (const fs::path& part : fs::path(fields[2]).relative_path())
      folders.push_back(folders.back() / part);
  }
  return folders;
}

// The numbers at the start of a file; 0 for each that is missing, negative or a word such as "max".
std::pair<double, double> numbers_in(const fs::path& path) {
  double first = 0;
  double second = 0;
  std::ifstream(path) >> first >> second;
  return {std::max(first, 0.0), std::max(second, 0.0)};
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

std::string cpu_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  return "unknown";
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
  double threads = tbb::info::default_concurrency();
  for (const fs::path& folder : cgroup_folders("cpu")) {
    auto [quota, period] = numbers_in(folder / "cpu.max");
    if (quota == 0) {
      quota = numbers_in(folder / "cpu.cfs_quota_us").first;
      period = numbers_in(folder / "cpu.cfs_period_us").first;
    }
    if (quota > 0 && period > 0) threads = std::min(threads, std::ceil(quota / period));
  }
  return static_cast<unsigned>(threads);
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
  double bytes =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  for (const fs::path& folder : cgroup_folders("memory")) {
    for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
      if (const double limit = numbers_in(folder / name).first; limit > 0)
        bytes = std::min(bytes, limit);
    }
  }
  bytes = std::min(bytes, address_space() - (threads - 1) * thread_bytes);
  return static_cast<std::uint64_t>(0.8 * bytes);
}

const std::string& own_program() {
  std::error_code ignored;
  static const std::string path = fs::read_symlink(own_program_as_loaded, ignored);
  return path;
}

std::vector<int> family_of(int process) {
  std::vector<int> family{process};
  for (std::size_t next = 0; next < family.size(); ++next) {
    std::error_code gone;
    fs::directory_iterator thread("/proc/" + std::to_string(family[next]) + "/task", gone);
    for (; !gone && thread != fs::directory_iterator(); thread.increment(gone)) {
      std::ifstream children(thread->path() / "children");
      for (int child = 0; children >> child;) family.push_back(child);
    }
  }
  return family;
}

std::uint64_t peak_memory_of(int process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string word; status >> word;) {
    if (std::uint64_t kilobytes = 0; word == "VmHWM:" && status >> kilobytes)
      return kilobytes * 1024;
  }
  return 0;
}

Machine describe_machine() {
  const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
  return {MAZEMILL_VERSION,
          MAZEMILL_BUILD_TYPE,
          MAZEMILL_COMPILER,
          cpu_name(),
          hwy::TargetName(targets & -targets),
          clock_cost_ns()};
}

}  // namespace mazemill
