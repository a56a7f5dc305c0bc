// What the user is told besides the data. Each front end spells it in its own way.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "mazemill/diagnostic.hpp"
#include "mazemill/results.hpp"

namespace mazemill {

/// Any thread may tell. A big batch must not flood the listener, so each kind of message is passed
/// on only so many times and the rest are counted.
class Messages {
 public:
  using Listener = std::function<void(Severity, const Diagnostic&)>;

  explicit Messages(Listener listener = {}) : listener_(std::move(listener)) {}
  /// Says how many warnings, errors and skipped files were not passed on.
  ~Messages();

  /// Passed on once for each kind.
  void note(const std::string& kind, const Diagnostic& text) {
    tell(Severity::note, kind, text, 1, Repeats::dropped);
  }
  void warning(const std::string& kind, const Diagnostic& text) {
    tell(Severity::warning, kind, text, 1);
  }
  /// A warning that is a kind of its own, so that to repeat it adds nothing.
  void warn_once(const Diagnostic& text) {
    tell(Severity::warning, text.text(), text, 1, Repeats::dropped);
  }
  /// A warning that an input lacks mazes, which an earlier job could not read.
  void loss(const Diagnostic& text) { tell(Severity::warning, losses_kind, text, 100); }
  /// A warning that an option changes nothing. The option is its subject.
  void no_effect(std::string_view option, const Diagnostic& where);
  /// Each names something that the user may want to put right, so many are passed on.
  void skipped(const Diagnostic& text) { tell(Severity::note, "skipped files", text, 100); }
  void error(const Diagnostic& text) { tell(Severity::error, "errors", text, 100); }

  std::uint64_t errors() const;
  /// The errors and losses that were passed on.
  std::vector<std::string> losses() const;

 private:
  static constexpr const char* losses_kind = "exports that lack mazes";

  enum class Repeats : std::uint8_t { counted, dropped };
  struct Count {
    Severity severity;
    std::uint64_t told;
    std::uint64_t most;
    Repeats repeats;
  };

  void tell(Severity severity, const std::string& kind, const Diagnostic& text, std::uint64_t most,
            Repeats repeats = Repeats::counted);

  Listener listener_;
  mutable std::mutex mutex_;
  std::map<std::string, Count> counts_;
  std::vector<std::string> losses_;
};

}  // namespace mazemill
