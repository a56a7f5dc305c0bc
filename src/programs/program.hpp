// A solver that is another program, with the children that a job's threads take turns on.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "engine/stopwatch.hpp"
#include "io/messages.hpp"
#include "programs/conversation.hpp"
#include "programs/named_files.hpp"
#include "report/program_figures.hpp"

namespace mazemill {

/// What all the programs of a job share.
struct ProgramContext {
  std::optional<double> timeout;
  std::stop_token stop;
  Messages& messages;
};

class Program {
 public:
  /// Starts the first child, to hear its greeting. `command` is empty for `serve`.
  Program(std::string solver, std::string command, CommandWords words, ProgramContext context);

  const std::string& solver() const { return solver_; }
  const std::string& command() const { return command_; }
  /// A user's own program, rather than this one serving a registered solver.
  bool is_external() const { return !command_.empty(); }
  const Greeting& greeting() const { return *greeting_; }
  Patience patience() const;
  /// With nothing counted yet.
  ProgramFigures figures();

  /// An idle child, or else a new one. So there are never more than there are threads.
  std::unique_ptr<Conversation> borrow();
  /// Returns the child's peak memory, if it is time to look at that again, and otherwise 0.
  std::uint64_t give_back(std::unique_ptr<Conversation> child);

  void note_answer() { has_answered_ = true; }
  /// By the end of its first query, a program has shown which files it writes to.
  void note_query();
  /// Whether it answers when there is nothing to search. An external must have answered before.
  bool is_only_slow();
  /// Measures an empty round trip, and ends the children.
  ProgramFigures finish();

 private:
  std::unique_ptr<Conversation> start() const;

  std::string solver_;
  std::string command_;
  CommandWords words_;
  ProgramContext context_;
  std::optional<Greeting> greeting_;
  std::atomic<bool> has_answered_ = false;

  std::once_flag first_query_;

  std::mutex mutex_;
  NamedFiles files_;
  std::vector<std::unique_ptr<Conversation>> idle_;
  std::optional<Stopwatch> since_look_at_memory_;
};

}  // namespace mazemill
