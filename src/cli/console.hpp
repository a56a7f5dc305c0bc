// Messages and the progress bar on standard error, and data on standard output.
#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <string_view>

#include "mazemill/results.hpp"

namespace mazemill {

class Console {
 public:
  /// From now on, only warnings and errors.
  void be_quiet() { is_quiet_ = true; }
  bool is_quiet() const { return is_quiet_; }

  /// A line about the work, such as where it went.
  void status(std::string_view text);
  /// The library's message, with its options spelt as flags.
  void tell(Severity severity, const Diagnostic& text);
  auto listener() { return std::bind_front(&Console::tell, this); }
  bool has_told_errors() const { return has_told_errors_; }
  /// A way in which a later run has failed the gate.
  void tell_regression(std::string_view text);
  bool has_told_regressions() const { return has_told_regressions_; }
  void show_progress(const Progress& progress);

 private:
  using Clock = std::chrono::steady_clock;
  struct Mark {
    Clock::time_point time;
    double done;
  };

  void replace_line(std::string_view text);

  std::mutex mutex_;
  bool is_quiet_ = false;
  bool has_bar_ = false;
  bool has_told_errors_ = false;
  bool has_told_regressions_ = false;
  std::optional<Mark> first_;  // a resumed job does not start from nothing
};

/// Writes data to standard output. Throws if that fails.
void print(std::string_view text);
/// Of the terminal that standard output is, if it is one.
std::optional<std::size_t> terminal_columns();

}  // namespace mazemill
