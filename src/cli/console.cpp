// Writes messages above a progress bar that stays on the last line.
#include "cli/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <cstdio>

#include "cli/spelling.hpp"
#include "core/strings.hpp"
#include "io/messages.hpp"
#include "io/output_file.hpp"
#include "io/unicode.hpp"

namespace mazemill {

void Console::replace_line(std::string_view text) {
  std::string bytes = has_bar_ ? "\r\x1b[K" : "";
  bytes += text;
  std::fwrite(bytes.data(), 1, bytes.size(), stderr);
  has_bar_ = !text.empty() && !text.ends_with('\n');
}

void Console::tell(Severity severity, const Diagnostic& text) {
  if (is_quiet_ && severity == Severity::note) return;
  constexpr std::array labels{"note", "warning", "error"};
  const std::scoped_lock lock(mutex_);
  has_told_errors_ |= severity == Severity::error;
  replace_line(fmt::format("mazemill: {}: {}\n", labels[static_cast<std::size_t>(severity)],
                           printable(spell_for_shell(text))));
}

void Console::tell_regression(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  has_told_regressions_ = true;
  replace_line(fmt::format("mazemill: regression: {}\n", printable(text)));
}

void Console::status(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  if (!is_quiet_) replace_line(printable(text) + '\n');
}

void Console::show_progress(const Progress& progress) {
  const auto [done, rate, is_over] = progress;
  if (is_quiet_ || isatty(STDERR_FILENO) == 0) return;
  const std::scoped_lock lock(mutex_);
  if (is_over) return replace_line({});
  if (!first_ && done > 0) first_ = {Clock::now(), done};
  std::string left;
  if (first_ && done > first_->done) {
    const std::chrono::duration<double> elapsed = Clock::now() - first_->time;
    const auto seconds = std::llround(elapsed.count() * (1 - done) / (done - first_->done));
    left = fmt::format("  {}:{:02}:{:02} left", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }
  constexpr std::size_t width = 24;
  const std::string speed =
      rate < 10 ? fmt::format("{:.2f}", rate) : with_commas(static_cast<std::uint64_t>(rate));
  replace_line(fmt::format("[{:<{}}] {:3.0f}%  {} mazes/s{}",
                           std::string(static_cast<std::size_t>(done * width), '='), width,
                           100 * done, speed, left));
}

void print(std::string_view text) { write_file("-", text); }

std::optional<std::size_t> terminal_columns() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return std::nullopt;
  return size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace mazemill
