// Another program, spoken to in lines, that cannot outlive this one.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mazemill {

/// A program and its arguments. No shell reads them.
using CommandWords = std::vector<std::string>;

/// A name with no slash is looked for on the PATH. Empty if it is not there.
std::string path_of_program(const std::string& name);

/// Runs a program to its end on our own standard streams, and returns whether it succeeded.
bool succeeds(const CommandWords& words, bool hides_errors);

class ChildProcess {
 public:
  enum class Heard : std::uint8_t { line, nothing_yet, end, endless_line };

  /// Throws an Error that says why it cannot be started.
  explicit ChildProcess(const CommandWords& words);
  ~ChildProcess();

  int id() const;
  /// Returns at once. The text goes out while `listen` waits.
  void send(std::string text);
  /// Waits no longer than its patience for the next line, and keeps no more than so many bytes.
  Heard listen(std::chrono::nanoseconds patience, std::size_t longest);
  /// Good until the next `listen`.
  std::string_view line() const;
  /// The start of what has come after that line so far.
  std::string_view surplus();

  /// Ends its input and gives it a moment to exit. Says how it did, as "exited with status 1".
  std::string dismiss();
  /// Ends it at once, and its own children too.
  void kill();

  /// The end of its standard error.
  std::string_view last_errors() const;
  /// With its children's, as far as it could be seen while they lived.
  std::uint64_t peak_memory();

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazemill
