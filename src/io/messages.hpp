#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

namespace mazemill {

/// What the user is told besides the data, from any thread. A big batch must not flood the
/// terminal, so each kind of message is shown only so many times and the rest are counted.
class Messages {
 public:
  enum class Level : std::uint8_t { note, warning, error };

  virtual ~Messages() = default;

  /// Shown once for each kind.
  void note(const std::string& kind, std::string_view text) { tell(Level::note, kind, text, 1); }
  void warning(const std::string& kind, std::string_view text) {
    tell(Level::warning, kind, text, 1);
  }
  /// Each names something that the user may want to put right, so many are shown.
  void skipped(std::string_view text) { tell(Level::note, "skipped files", text, 100); }
  void error(std::string_view text) { tell(Level::error, "errors", text, 100); }
  /// Why the program stops.
  void fatal(std::string_view text) { tell(Level::error, "failures", text, 100); }

  std::uint64_t errors() const;
  /// Says how many warnings, errors and skipped files were not shown.
  void sum_up();

  /// How far a job has got, from 0 to 1, and how many queries it does in a second.
  virtual void progress(double /*done*/, double /*rate*/) {}
  virtual void end_progress() {}

 private:
  struct Count {
    Level level;
    std::uint64_t told;
    std::uint64_t most;
  };

  void tell(Level level, const std::string& kind, std::string_view text, std::uint64_t most);
  virtual void show(Level level, std::string_view text) = 0;

  mutable std::mutex mutex_;
  std::map<std::string, Count> counts_;
};

class Silence final : public Messages {
  void show(Level /*level*/, std::string_view /*text*/) override {}
};

}  // namespace mazemill
