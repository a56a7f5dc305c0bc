#include "engine/supervisor.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace mazemill {
namespace {

using namespace std::chrono_literals;

std::atomic<int> supervisors = 0;
std::atomic<bool> interrupted = false;

void on_signal(int /*number*/) {
  interrupted = true;
  if (supervisors == 0) _exit(exit_interrupted);
}

}  // namespace

void exit_on_interrupt() {
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

Supervisor::Supervisor(Job& job, Messages& messages) : job_(job), messages_(messages) {
  ++supervisors;
  thread_ = std::thread([this] { watch(); });
}

void Supervisor::stop() {
  if (!thread_.joinable()) return;
  {
    const std::scoped_lock lock(waking_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
  --supervisors;
  if (interrupted) interrupt();
  messages_.end_progress();
}

void Supervisor::commit(const Commit& commit, std::uint64_t queries, double share_done) {
  const std::scoped_lock lock(committing_);
  if (failure_) std::rethrow_exception(failure_);
  try {
    commit();
  } catch (...) {
    failure_ = std::current_exception();
    throw;
  }
  queries_ += queries;
  share_done_ = share_done;
}

void Supervisor::checkpoint(bool is_last) {
  // A commit may be stuck on a pipe that nobody reads. Then the last checkpoint has to do.
  std::unique_lock lock(committing_, is_last ? 700ms : 50ms);
  if (!lock || failure_) return;
  try {
    const std::function<void()> make_durable = job_.checkpoint();
    if (!is_last) lock.unlock();
    if (make_durable) make_durable();
  } catch (...) {
    if (!lock) lock.lock();
    failure_ = std::current_exception();
  }
  if (is_last) lock.release();  // held for good: nothing may be committed after this
}

void Supervisor::interrupt() {
  checkpoint(true);
  messages_.end_progress();
  const std::string advice = job_.how_to_go_on();
  messages_.fatal(advice.empty() ? "interrupted" : "interrupted; " + advice);
  _exit(exit_interrupted);
}

void Supervisor::watch() {
  const Clock::time_point started = Clock::now();
  Clock::time_point checkpointed = started;
  std::unique_lock lock(waking_);
  while (!wake_.wait_for(lock, 100ms, [this] { return stopping_; })) {
    if (interrupted) interrupt();
    const std::chrono::duration<double> elapsed = Clock::now() - started;
    messages_.progress(share_done_, static_cast<double>(queries_) / elapsed.count());
    if (Clock::now() - checkpointed < 1s) continue;
    checkpoint(false);
    checkpointed = Clock::now();
  }
}

}  // namespace mazemill
