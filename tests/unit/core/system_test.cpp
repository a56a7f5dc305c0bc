// What is read from /proc and /sys, on copies of them as other machines have them.
#include "core/system.hpp"

#include "io/output_file.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

class OtherMachine : public testing::Test {
 protected:
  void put(const std::string& name, std::string_view text) {
    make_folder((root / name).parent_path());
    write_file(root / name, text);
  }

  TempFolder folder;
  std::filesystem::path root = folder / "";
};

TEST_F(OtherMachine, HasNoLimitsAndNoNameWithoutThoseFiles) {
  EXPECT_EQ(cgroup_allowance(root).cpus, Allowance().cpus);
  EXPECT_EQ(cgroup_allowance(root).bytes, Allowance().bytes);
  EXPECT_EQ(cpu_name(root), "unknown");
}

TEST_F(OtherMachine, TheTightestLimitAlongAPathWithColonsHolds) {
  put("proc/self/cgroup", "0::/pods/pod1.slice:cri-containerd:ab12\n");
  put("sys/fs/cgroup/pods/cpu.max", "250000 100000\n");
  put("sys/fs/cgroup/pods/memory.max", "9000\n");
  put("sys/fs/cgroup/pods/pod1.slice:cri-containerd:ab12/cpu.max", "max 100000\n");
  put("sys/fs/cgroup/pods/pod1.slice:cri-containerd:ab12/memory.max", "max\n");
  put("sys/fs/cgroup/pods/pod1.slice:cri-containerd:ab12/memory.high", "7000\n");
  EXPECT_EQ(cgroup_allowance(root).cpus, 2.5);
  EXPECT_EQ(cgroup_allowance(root).bytes, 7000);
}

TEST_F(OtherMachine, EachControllerOfTheFirstVersionHasItsOwnPath) {
  put("proc/self/cgroup", "5:memory:/job:7\n4:cpu,cpuacct:/task\n1:name=systemd:/\n");
  put("sys/fs/cgroup/memory/job:7/memory.limit_in_bytes", "5000\n");
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  put("sys/fs/cgroup/cpu,cpuacct/task/cpu.cfs_quota_us", "300000\n");
  put("sys/fs/cgroup/cpu,cpuacct/task/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(cgroup_allowance(root).cpus, 3);
  EXPECT_EQ(cgroup_allowance(root).bytes, 5000);
}

TEST_F(OtherMachine, AnArmProcessorIsNamedByEachKindOfCore) {
  const auto core = [](const std::string& part) {
    return "processor\t: 0\nCPU implementer\t: 0x41\nCPU variant\t: 0x3\nCPU part\t: " + part +
           "\n\n";
  };
  put("proc/cpuinfo", core("0xd0c") + core("0xd0c"));
  EXPECT_EQ(cpu_name(root), "ARM implementer 0x41 part 0xd0c");
  put("proc/cpuinfo",
      "model name\t: ARMv8 Processor rev 0 (v8l)\n" + core("0xd0b") + core("0xd05"));
  EXPECT_EQ(cpu_name(root), "ARM implementer 0x41 part 0xd05 and ARM implementer 0x41 part 0xd0b");
  put("proc/cpuinfo", "processor\t: 0\nmodel name\t: AMD EPYC 7B13\n");
  EXPECT_EQ(cpu_name(root), "AMD EPYC 7B13");
}

}  // namespace
}  // namespace mazemill
