// The protocol, with one child: each request, the wait for its reply, and what can go wrong.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "engine/problem.hpp"
#include "engine/work_timer.hpp"
#include "formats/protocol/replies.hpp"
#include "formats/protocol/requests.hpp"
#include "programs/child_process.hpp"
#include "programs/core_watch.hpp"

namespace mazemill {

/// The child is ended, and the conversation over. The text says why, after the solver's name.
class ProgramFailure : public Error {
 public:
  ProgramFailure(Status how, const std::string& text) : Error(text), status(how) {}

  Status status;  ///< `timeout` or `crashed`
};

/// A reply, and how long it took to come.
struct Exchange {
  Claims claims;
  std::uint64_t round_trip_ns = 0;
  CoreUse core_use;
  std::uint64_t untimed_ns = 0;

  /// No work can take longer than the wait for it.
  bool is_believed() const { return claims.ns && *claims.ns <= round_trip_ns; }
  /// Its own time or else the round trip, less its waits for a core.
  WorkTime time() const;
};

/// How long to wait for a reply.
struct Patience {
  double seconds = std::numeric_limits<double>::infinity();
  double spent = 0;                            ///< of those, on an earlier reply
  std::function<void()> on_long_silence = {};  ///< is called after `long_silence`, and again

  static constexpr int long_silence = 10;  ///< seconds
};

class Conversation {
 public:
  /// Starts the child and waits for its greeting. Throws an Error if none comes.
  /// Only an external is watched for waits, since our own server tells them.
  Conversation(const CommandWords& words, bool is_external, const Patience& patience,
               std::stop_token stop);

  const Greeting& greeting() const { return greeting_; }
  /// These two throw a ProgramFailure. The query and the answer are in the program's own units.
  Exchange tell(const Maze& maze, Demand demand, const Patience& patience);
  Exchange ask(const Query& query, const Movement& movement, const Patience& patience,
               Answer& answer, bool wants_visited = false);
  /// The median for a query that needs no search; empty if the child fails at that.
  std::optional<std::uint64_t> empty_round_trip_ns();

  std::uint64_t peak_memory() { return child_.peak_memory(); }
  void dismiss() { child_.dismiss(); }

  /// The map that the child has prepared, until it is told another maze.
  std::shared_ptr<const SharedMap> map;

 private:
  /// `read` takes the reply, or throws an Error.
  Exchange exchange(std::string request, const Patience& patience,
                    const std::function<Claims(std::string_view)>& read);
  void require_silence();
  [[noreturn]] void fail(Status status, const std::string& cause);

  ChildProcess child_;
  std::optional<CoreWatch> watch_;
  Size size_;
  UntimedWork untimed_;  // on mazes of that size
  std::stop_token stop_;
  Greeting greeting_;
  std::size_t longest_line_;
};

}  // namespace mazemill
