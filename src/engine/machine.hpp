// What is known about this machine and this build.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazemill {

std::string_view version();
/// The CPUs that the process may use, by its affinity and its cgroup's quota.
unsigned usable_threads();
/// As many as are wanted, or fewer if the process's limits would not let them start.
unsigned startable_threads(unsigned wanted);
/// Most of what the machine, the process's cgroup and its address-space limit leave to a job on so
/// many threads.
std::uint64_t usable_memory(unsigned threads = 1);

/// The file that this process runs, and a name that reaches it even after it has been rebuilt.
const std::string& own_program();
inline constexpr const char* own_program_as_loaded = "/proc/self/exe";
/// A process, and all that descend from it.
std::vector<int> family_of(int process);
/// In resident bytes since its program began. `wait4` would count those of its parent before that.
std::uint64_t peak_memory_of(int process);

/// What a timing depends on besides the maze and the solver.
struct Machine {
  std::string version;
  std::string build_type;
  std::string compiler;
  std::string cpu;
  std::string vector_target;
  std::optional<std::uint64_t> clock_cost_ns;
};
Machine describe_machine();

}  // namespace mazemill
