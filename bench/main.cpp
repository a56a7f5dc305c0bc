// Runs the benchmarks: mazemill_bench [Google Benchmark's flags] [FILE.scen...]
#include <iostream>

#include "bench/contest.hpp"

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  benchmark::AddCustomContext("mazemill_build_type", BENCH_BUILD_TYPE);
  mazemill::bench::register_solving();
  mazemill::bench::register_generating();
  mazemill::bench::register_scenarios({argv + 1, argv + argc});
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "mazemill_bench: " << error.what() << '\n';
  return 1;
}
