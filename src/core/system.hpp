// All that is asked of Linux beyond POSIX. Each function says what other systems get instead.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace mazemill {

struct Allowance {
  double cpus = std::numeric_limits<double>::infinity();
  double bytes = std::numeric_limits<double>::infinity();
};
/// The tightest limits of the process's cgroups and of those above them. Elsewhere there are none.
Allowance cgroup_allowance(const std::filesystem::path& root = "/");
/// Each kind of core that the machine has. Elsewhere it is "unknown".
std::string cpu_name(const std::filesystem::path& root = "/");

struct ThreadStops {
  long waits = 0;
  long preemptions = 0;
};
/// How often this thread has left its core. Elsewhere it seems never to, so wall time is charged.
ThreadStops thread_stops();

/// The file that this process runs.
const std::string& own_program();
/// A name that reaches it even after it has been rebuilt. Elsewhere that is its path.
const char* own_program_as_loaded();
/// A child that was started by that name would be listed as "exe". Elsewhere it does nothing.
void take_program_name();

struct CoreTime {
  std::uint64_t running_ns = 0;
  std::uint64_t waiting_ns = 0;  ///< ready to run, while others had the cores
};
/// Elsewhere a process seems to have no threads, and a thread no time.
std::vector<std::filesystem::path> threads_of(int process);
CoreTime core_time_of(const std::filesystem::path& thread);
CoreTime own_core_time();

/// A process, and all that descend from it. Elsewhere only its process group reaches those.
std::vector<int> family_of(int process);
/// A shell command that lists the children of the process "$1", or elsewhere fails.
extern const std::string_view children_in_shell;
/// In resident bytes since its program began, or elsewhere 0. `wait4` would count those of its
/// parent before that.
std::uint64_t peak_memory_of(int process);

/// As `pipe`, but no program inherits it. Elsewhere one that starts at that very moment may.
int private_pipe(std::array<int, 2>& ends);
/// As `fsync`, for the file's whole file system. Elsewhere it is for all of them.
int sync_file_system(int descriptor);

/// For fresh memory that is about to be filled: one call costs less than a fault for each page. It
/// is only a hint.
void take_pages_now(void* memory, std::size_t bytes);

}  // namespace mazemill
