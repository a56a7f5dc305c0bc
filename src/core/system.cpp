// The only file that uses /proc, /sys or a call that only Linux has. MAZEMILL_PORTABLE compiles the
// fallbacks on Linux too, so that they can be tested.
#include "core/system.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <set>

#include "core/strings.hpp"
#include "mazemill/scratch.hpp"

#if defined(__linux__) && !defined(MAZEMILL_PORTABLE)
#define MAZEMILL_LINUX
#else
#include <boost/dll/runtime_symbol_info.hpp>
#endif

namespace mazemill {
namespace {

namespace fs = std::filesystem;

// The folders of the process's cgroups and of those above them, in either version's layout.
std::vector<fs::path> cgroup_folders(const fs::path& root) {
  std::vector<fs::path> folders;
  std::ifstream list(root / "proc/self/cgroup");
  // A line is number:controllers:path, and the path may hold colons of its own.
  for (std::string number, controllers, path; std::getline(list, number, ':') &&
                                              std::getline(list, controllers, ':') &&
                                              std::getline(list, path);) {
    const std::vector<std::string_view> names = words_of(controllers, ",");
    const auto sets_limits = [](std::string_view name) {
      return name == "cpu" || name == "memory";
    };
    if (!names.empty() && std::ranges::none_of(names, sets_limits)) continue;
    folders.push_back(root / "sys/fs/cgroup" / controllers);
    for (const fs::path& part : fs::path(path).relative_path())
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

}  // namespace

Allowance cgroup_allowance(const fs::path& root) {
  Allowance allowed;
  for (const fs::path& folder : cgroup_folders(root)) {
    auto [quota, period] = numbers_in(folder / "cpu.max");
    if (quota == 0) {
      quota = numbers_in(folder / "cpu.cfs_quota_us").first;
      period = numbers_in(folder / "cpu.cfs_period_us").first;
    }
    if (quota > 0 && period > 0) allowed.cpus = std::min(allowed.cpus, quota / period);
    for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
      if (const double limit = numbers_in(folder / name).first; limit > 0)
        allowed.bytes = std::min(allowed.bytes, limit);
    }
  }
  return allowed;
}

// An ARM core has no name there, only the numbers of its maker and its design.
std::string cpu_name(const fs::path& root) {
  std::ifstream info(root / "proc/cpuinfo");
  std::string model = "unknown";
  std::string implementer;
  std::set<std::string> arm_cores;
  for (std::string line; std::getline(info, line);) {
    const std::string value(trim(std::string_view(line).substr(line.find(':') + 1)));
    if (line.starts_with("model name")) model = value;
    if (line.starts_with("CPU implementer")) implementer = "ARM implementer " + value + " part ";
    if (line.starts_with("CPU part")) arm_cores.insert(implementer + value);
  }
  return arm_cores.empty() ? model : fmt::to_string(fmt::join(arm_cores, " and "));
}

std::vector<fs::path> threads_of(int process) {
  std::vector<fs::path> threads;
  std::error_code gone;
  fs::directory_iterator thread("/proc/" + std::to_string(process) + "/task", gone);
  for (; !gone && thread != fs::directory_iterator(); thread.increment(gone))
    threads.push_back(thread->path());
  return threads;
}

CoreTime core_time_of(const fs::path& thread) {
  CoreTime time;
  std::ifstream(thread / "schedstat") >> time.running_ns >> time.waiting_ns;
  return time;
}

CoreTime own_core_time() { return core_time_of("/proc/thread-self"); }

std::vector<int> family_of(int process) {
  std::vector<int> family{process};
  for (std::size_t next = 0; next < family.size(); ++next) {
    for (const fs::path& thread : threads_of(family[next])) {
      std::ifstream children(thread / "children");
      for (int child = 0; children >> child;) family.push_back(child);
    }
  }
  return family;
}

const std::string_view children_in_shell = R"(cat /proc/"$1"/task/*/children)";

std::uint64_t peak_memory_of(int process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string word; status >> word;) {
    if (std::uint64_t kilobytes = 0; word == "VmHWM:" && status >> kilobytes)
      return kilobytes * 1024;
  }
  return 0;
}

#ifdef MAZEMILL_LINUX

void prefer_huge_pages(void* memory, std::size_t bytes) {
  constexpr std::size_t huge_page = 2 << 20;
  if (std::align(huge_page, huge_page, memory, bytes) == nullptr) return;
  madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
}

void take_pages_now([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t fewest_bytes = 1 << 17;  // less comes from memory that has been used before
  static const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  if (bytes >= fewest_bytes && std::align(page, page, memory, bytes) != nullptr)
    madvise(memory, bytes / page * page, MADV_POPULATE_WRITE);
#endif
}

ThreadStops thread_stops() {
  rusage usage{};
  getrusage(RUSAGE_THREAD, &usage);
  return {usage.ru_nvcsw, usage.ru_nivcsw};
}

const std::string& own_program() {
  std::error_code ignored;
  static const std::string path = fs::read_symlink(own_program_as_loaded(), ignored);
  return path;
}

const char* own_program_as_loaded() { return "/proc/self/exe"; }

void take_program_name() {
  const std::string name = fs::path(own_program()).filename();
  pthread_setname_np(pthread_self(), name.substr(0, 15).c_str());
}

int private_pipe(std::array<int, 2>& ends) { return pipe2(ends.data(), O_CLOEXEC); }

int sync_file_system(int descriptor) { return syncfs(descriptor); }

#else

void prefer_huge_pages(void* /*memory*/, std::size_t /*bytes*/) {}

void take_pages_now(void* /*memory*/, std::size_t /*bytes*/) {}

ThreadStops thread_stops() { return {}; }

const std::string& own_program() {
  static const std::string path = boost::dll::program_location().string();
  return path;
}

const char* own_program_as_loaded() { return own_program().c_str(); }

void take_program_name() {}

int private_pipe(std::array<int, 2>& ends) {
  if (pipe(ends.data()) != 0) return -1;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return 0;
}

int sync_file_system(int descriptor) {
  sync();
  return fsync(descriptor);
}

#endif

}  // namespace mazemill
