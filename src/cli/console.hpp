#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string_view>

#include "io/messages.hpp"

namespace mazemill {

/// Messages and the progress bar, on standard error.
class Console final : public Messages {
 public:
  /// From now on, only warnings and errors.
  void be_quiet() { is_quiet_ = true; }
  bool is_quiet() const { return is_quiet_; }

  /// A line about the work, such as where it went.
  void status(std::string_view text);
  void progress(double done, double rate) override;
  void end_progress() override;

 private:
  using Clock = std::chrono::steady_clock;
  struct Mark {
    Clock::time_point time;
    double done;
  };

  void show(Level level, std::string_view text) override;
  void replace_line(std::string_view text);

  std::mutex mutex_;
  bool is_quiet_ = false;
  bool has_bar_ = false;
  std::optional<Mark> first_;  // a resumed job does not start from nothing
};

/// Writes data to standard output. Throws if that fails.
void print(std::string_view text);
/// Of the terminal that standard output is, if it is one.
std::optional<std::size_t> terminal_columns();

}  // namespace mazemill
