// What is known about this machine and this build.
#pragma once

#include <cstdint>
#include <string_view>

#include "io/json.hpp"

namespace mazemill {

std::string_view version();
/// The CPUs that the process may use, by its affinity and its cgroup's quota.
unsigned usable_threads();
/// Most of what the machine, the process's cgroup and its address-space limit allow.
std::uint64_t usable_memory();
/// The version, build, CPU, vector target and clock cost, as run.json has them.
Json describe_machine();

}  // namespace mazemill
