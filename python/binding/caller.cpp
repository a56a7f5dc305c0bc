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

// A person does not notice so long a wait for Ctrl-C.
constexpr std::chrono::milliseconds between_looks{50};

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

void Caller::release_gil() { released_ = PyEval_SaveThread(); }

void Caller::take_gil() noexcept {
  try {
    PyEval_RestoreThread(released_);
  } catch (...) {
    sleep_until_exit();
  }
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
    served_at_ = std::chrono::steady_clock::now();
    release_gil();
    work();
    take_gil();
  } else {
    const std::jthread thread(work);
    while (!wait()) serve();
  }
  serve();
  if (raised_ || failure) std::rethrow_exception(raised_ ? raised_ : failure);
}

void Caller::check_in() {
  const auto now = std::chrono::steady_clock::now();
  if (now - served_at_ < between_looks) return;
  served_at_ = now;
  take_gil();
  serve();
  release_gil();
  if (raised_) throw Stopped();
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
  release_gil();
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, between_looks, [&] { return is_over_ || step_ != nullptr; });
  const bool is_over = is_over_;
  lock.unlock();
  take_gil();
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
    release_gil();
    stop_.request_stop();
    take_gil();
  }
  if (step == nullptr) return;
  lock.lock();
  step_ = nullptr;
  changed_.notify_all();
}

}  // namespace mazemill::python
