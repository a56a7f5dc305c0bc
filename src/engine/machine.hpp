// What is known about this machine and this build.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazemill {

std::string_view version();
/// The CPUs that the process may use, by its affinity and its cgroup's quota.
unsigned usable_threads();
/// Most of what the machine, the process's cgroup and its address-space limit allow.
std::uint64_t usable_memory();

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
