// A short wait that does not sleep.
#pragma once

#include <chrono>
#include <thread>

namespace mazemill {

/// For a reply that may come at once: an idle core can take longer to wake than a small maze to
/// solve. It yields between looks, so that it takes no time from whoever is replying.
void linger_until(auto has_come) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
  while (!has_come() && std::chrono::steady_clock::now() < end) std::this_thread::yield();
}

}  // namespace mazemill
