// What is known about this machine and this build.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazemill {

std::string_view version();
/// The CPUs that the process may use, by its affinity, its cgroup's quota and its Slurm job.
unsigned usable_threads();
/// As many as are wanted, or fewer if the process's limits would not let them start.
unsigned startable_threads(unsigned wanted);
/// Most of what the machine, the process's cgroup, its Slurm job and its address-space limit leave
/// to a job on so many threads.
std::uint64_t usable_memory(unsigned threads = 1);

/// What a timing depends on besides the maze and the solver.
struct Machine {
  std::string version;
  std::string build_type;
  std::string build_hash;  ///< of the built-in solvers' source, and the compiler's flags
  std::string compiler;
  std::string cpu;
  std::string vector_target;
  std::optional<std::uint64_t> clock_cost_ns;
};
Machine describe_machine();

}  // namespace mazemill
