// Keeps commits and checkpoints apart, whichever thread makes them.
#include "engine/supervisor.hpp"

#include <condition_variable>

namespace mazemill {

using namespace std::chrono_literals;

Supervisor::Supervisor(const Checkpoint& checkpoint, const Schedule& schedule)
    : checkpoint_(checkpoint), schedule_(schedule) {
  if (checkpoint || schedule.on_progress)
    thread_ = std::jthread([this](const std::stop_token& finishing) { watch(finishing); });
  on_stop_.emplace(schedule.stop, [this] {
    // A sink that asks is in the middle of a commit, and leaves the checkpoint to `finish`.
    if (committer_ != std::this_thread::get_id()) this->checkpoint(true);
  });
}

void Supervisor::commit(const std::function<void()>& commit, std::uint64_t queries,
                        double share_done) {
  const std::scoped_lock lock(committing_);
  if (failure_) std::rethrow_exception(failure_);
  throw_if_stopped(schedule_.stop);
  committer_ = std::this_thread::get_id();
  try {
    commit();
  } catch (...) {
    failure_ = std::current_exception();
  }
  committer_ = std::thread::id();
  if (failure_) std::rethrow_exception(failure_);
  queries_ += queries;
  share_done_ = share_done;
}

void Supervisor::finish(std::exception_ptr failure) {
  thread_ = {};
  on_stop_.reset();
  if (!failure && schedule_.stop.stop_requested()) failure = std::make_exception_ptr(Stopped());
  if (failure) checkpoint(true);
  report_progress(true);
  if (failure || failure_) std::rethrow_exception(failure ? failure : failure_);
}

void Supervisor::checkpoint(bool is_last) {
  const std::scoped_lock one_at_a_time(checkpointing_);
  // A commit may be stuck on a pipe that nobody reads. Then the previous checkpoint has to do.
  std::unique_lock lock(committing_, is_last ? 700ms : 50ms);
  if (!checkpoint_ || !lock || failure_ || has_last_checkpoint_) return;
  has_last_checkpoint_ = is_last;
  try {
    const std::function<void()> make_durable = checkpoint_();
    lock.unlock();
    if (make_durable) make_durable();
  } catch (...) {
    if (!lock) lock.lock();
    failure_ = std::current_exception();
  }
}

void Supervisor::report_progress(bool is_over) const {
  if (!schedule_.on_progress) return;
  schedule_.on_progress(
      {share_done_, static_cast<double>(queries_) / stopwatch_.seconds(), is_over});
}

void Supervisor::watch(const std::stop_token& finishing) {
  std::mutex waking;
  std::unique_lock lock(waking);
  std::condition_variable_any wake;
  try {
    for (int tick = 1;
         !wake.wait_for(lock, finishing, 100ms, [&] { return finishing.stop_requested(); });
         ++tick) {
      report_progress(false);
      if (tick % 10 == 0) checkpoint(false);
    }
  } catch (...) {
    const std::scoped_lock between_commits(committing_);
    if (!failure_) failure_ = std::current_exception();
  }
}

}  // namespace mazemill
