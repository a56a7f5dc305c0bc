// Turns a signal into a request to stop, on a thread where that is safe.
#include "cli/process.hpp"

#include <oneapi/tbb/global_control.h>
#include <semaphore.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>

namespace mazemill {
namespace {

sem_t wake_up;  // posting to it is one of the few things that a signal handler may do
std::atomic<int> interrupted_by = 0;

void on_interrupt(int number) {
  interrupted_by = number;
  sem_post(&wake_up);
}

}  // namespace

Process::Process(Console& console) : console_(console) {
  sem_init(&wake_up, 0, 0);
  watcher_ = std::thread([this] { watch(); });
  const auto handle = [&](int number, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, &earlier_actions_[number]);
  };
  handle(SIGINT, on_interrupt);
  handle(SIGTERM, on_interrupt);
  handle(SIGHUP, on_interrupt);
  if (earlier_actions_[SIGHUP].sa_handler == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // nohup
  handle(SIGPIPE, SIG_DFL);  // a closed pipe ends the program quietly
  handle(SIGXFSZ, SIG_IGN);  // a file-size limit is reported like any failed write
}

Process::~Process() {
  if (interrupted_by != 0) leave();
  sem_post(&wake_up);
  watcher_.join();
  for (const auto& [number, action] : earlier_actions_) sigaction(number, &action, nullptr);
}

// The request makes the job's commits durable. A job that then notices in time also tidies up.
void Process::watch() {
  while (sem_wait(&wake_up) != 0) continue;
  if (interrupted_by == 0) return;
  stop_.request_stop();
  std::this_thread::sleep_for(std::chrono::milliseconds(250));
  leave();
}

void Process::leave() {
  mutex_.lock();  // for good, so that one thread speaks
  console_.tell(Severity::error, advice_.empty() ? "interrupted" : "interrupted; " + advice_);
  if (interrupted_by == SIGHUP && std::signal(SIGHUP, SIG_DFL) != SIG_ERR) std::raise(SIGHUP);
  _exit(130);
}

void Process::advise(std::string advice) {
  const std::scoped_lock lock(mutex_);
  if (!stop_.stop_requested()) advice_ = std::move(advice);
}

void Process::allow_threads(unsigned threads) {
  using Control = tbb::global_control;
  thread_limit_ = std::make_shared<Control>(Control::max_allowed_parallelism, threads);
}

void Process::divert_output() {
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);  // so that a crash keeps the last of it
}

void Process::allow_many_open_files() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace mazemill
