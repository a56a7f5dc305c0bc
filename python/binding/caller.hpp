// The Python thread that called: it waits for its job without the GIL, and runs all Python for it.
#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "mazemill/options.hpp"

namespace mazemill::python {

namespace py = pybind11;

/// Text that may hold any bytes of a user's.
py::str as_str(std::string_view text);
/// For the Python half to spell: text, a pair with the row first for a point or a size, and a
/// keyword with its value for an option.
py::list parts_of(const Diagnostic& message);

class Caller {
 public:
  /// `tell` is given each note and warning. Errors end the job, unless it `goes_on_after_errors`.
  explicit Caller(py::function tell, bool goes_on_after_errors = false)
      : tell_(std::move(tell)), goes_on_after_errors_(goes_on_after_errors) {}

  /// With `stop` and `on_diagnostic`.
  Context context();
  /// For one job. Throws what the job threw, or what Python raised meanwhile, as it does at Ctrl-C.
  /// A job that `is_brief` needs no thread of its own, but must not `ask`.
  void run(const std::function<void()>& job, bool is_brief = false);
  /// From a brief job that may go on after all. Now and then it lets Python see messages and
  /// signals, and it throws Stopped if Python raises.
  void check_in();
  /// From the job: has the calling thread do this with the GIL. Throws Stopped if Python raises.
  void ask(const std::function<void()>& step);
  /// From the job: the message as `tell` spells it.
  std::string spell(const Diagnostic& message);

 private:
  /// Returns whether the job is over.
  bool wait();
  void release_gil();
  void take_gil() noexcept;
  void serve();

  py::function tell_;
  bool goes_on_after_errors_;
  std::stop_source stop_;
  std::exception_ptr raised_;
  PyThreadState* released_ = nullptr;  // while the calling thread is without the GIL
  std::chrono::steady_clock::time_point served_at_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::pair<Severity, Diagnostic>> messages_;
  const std::function<void()>* step_ = nullptr;
  bool is_over_ = false;
};

}  // namespace mazemill::python
