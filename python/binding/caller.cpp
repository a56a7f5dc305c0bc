// Python sees signals only on its main thread, so a long job runs beside that one, not on it.
#include "binding/caller.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "io/unicode.hpp"

namespace mazemill::python {
namespace {

// At exit, Python unwinds a daemon thread that wants the GIL. Its objects must not be freed then.
[[noreturn]] void sleep_until_exit() {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

void without_gil(const auto& work) noexcept {
  PyThreadState* state = PyEval_SaveThread();
  work();
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    sleep_until_exit();
  }
}

struct AsPython {
  py::object operator()(std::monostate /*nothing*/) const { return py::none(); }
  py::object operator()(const std::string& text) const { return as_str(text); }
  py::object operator()(Point point) const { return py::make_tuple(point.y, point.x); }
  py::object operator()(Size size) const { return py::make_tuple(size.height, size.width); }
  py::object operator()(NamedOption option) const {
    std::ranges::replace(option.name, '-', '_');
    return py::make_tuple(as_str(option.name), std::visit(*this, option.value));
  }
};

}  // namespace

py::str as_str(std::string_view text) { return printable(text); }

py::list parts_of(const Diagnostic& message) {
  py::list parts;
  for (const Diagnostic::Part& part : message.parts()) parts.append(std::visit(AsPython(), part));
  return parts;
}

Context Caller::context() {
  return {.stop = stop_.get_token(),
          .on_diagnostic = [this](Severity severity, const Diagnostic& text) {
            if (severity == Severity::error && !goes_on_after_errors_) throw Error(text);
            const std::scoped_lock lock(mutex_);
            messages_.emplace_back(severity, text);
          }};
}

void Caller::run(const std::function<void()>& job, bool is_brief) {
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      job();
    } catch (...) {
      failure = std::current_exception();
    }
    const std::scoped_lock lock(mutex_);
    is_over_ = true;
    changed_.notify_all();
  };
  if (is_brief) {
    without_gil(work);
  } else {
    const std::jthread thread(work);
    while (!wait()) serve();
  }
  serve();
  if (raised_ || failure) std::rethrow_exception(raised_ ? raised_ : failure);
}

void Caller::ask(const std::function<void()>& step) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return step_ == nullptr; });
  step_ = &step;
  changed_.notify_all();
  changed_.wait(lock, [&] { return step_ != &step; });
  if (stop_.stop_requested()) throw Stopped();
}

std::string Caller::spell(const Diagnostic& message) {
  std::string text;
  ask([&] { text = tell_.attr("spell")(parts_of(message)).cast<std::string>(); });
  return text;
}

bool Caller::wait() {
  bool is_over = false;
  without_gil([&] {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::milliseconds(50),
                      [&] { return is_over_ || step_ != nullptr; });
    is_over = is_over_;
  });
  return is_over;
}

void Caller::serve() {
  std::unique_lock lock(mutex_);
  const auto messages = std::exchange(messages_, {});
  const std::function<void()>* step = step_;
  lock.unlock();
  try {
    if (!raised_) {
      for (const auto& [severity, text] : messages)
        tell_(parts_of(text), severity == Severity::error);
      if (step != nullptr) (*step)();
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    }
  } catch (...) {
    raised_ = std::current_exception();
    if (!raised_) sleep_until_exit();
    without_gil([&] { stop_.request_stop(); });
  }
  if (step == nullptr) return;
  lock.lock();
  step_ = nullptr;
  changed_.notify_all();
}

}  // namespace mazemill::python
