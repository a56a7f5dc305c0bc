// Times contenders by turns and reports their ratios.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/stopwatch.hpp"

namespace mazemill::bench {

/// Contenders that take turns on each round's fresh work, in rotating order, so that the machine's
/// drift falls on all alike and cancels in their ratios.
class Contest {
 public:
  void add(std::string name, std::function<void()> turn) {
    contenders_.push_back({std::move(name), std::move(turn)});
  }

  /// `prepare` makes a round's work, untimed, and returns how many units it has. Each contender's
  /// nanoseconds for a unit become a counter.
  void run(benchmark::State& state, const std::function<std::uint64_t()>& prepare) {
    prepare();
    for (const Contender& contender : contenders_) contender.turn();  // touches every buffer
    std::uint64_t units = 0;
    for (std::size_t round = 0; state.KeepRunning(); ++round) {
      units += prepare();
      for (std::size_t i = 0; i < contenders_.size(); ++i) {
        Contender& contender = contenders_[(i + round) % contenders_.size()];
        const Stopwatch stopwatch;
        contender.turn();
        contender.nanoseconds += stopwatch.nanoseconds();
      }
    }
    for (const Contender& contender : contenders_) {
      state.counters[contender.name] =
          static_cast<double>(contender.nanoseconds) / static_cast<double>(units);
    }
  }

 private:
  struct Contender {
    std::string name;
    std::function<void()> turn;
    std::uint64_t nanoseconds = 0;
  };
  std::vector<Contender> contenders_;
};

/// Google Benchmark's own way of failing leaves the exit status at 0.
inline void require(bool condition, const char* what) {
  if (!condition) throw std::logic_error(what);
}

void register_solving();
void register_generating();
void register_scenarios(const std::vector<std::string>& paths);

}  // namespace mazemill::bench
