// Starts, lends and ends a program's children.
#include "programs/program.hpp"

#include <algorithm>
#include "core/say.hpp"

namespace mazemill {
namespace {

Diagnostic advice_on_greeting(const std::string& command) {
  if (command.find('{') != command.npos)
    return "A {NAME} in its command is filled in only if `solver` gives it a value, as in "
           "mine:NAME=1";
  if (!command.empty()) {
    return "Check that the command runs by hand, that the first line it prints is a greeting "
           "such as 'mazemill 1 tiles', and that it flushes its output after each line";
  }
  return "For `timeout`, this program is started again with 'serve': check that it hands its "
         "arguments to run_cli, and prints nothing before that";
}

}  // namespace

Program::Program(std::string solver, std::string command, CommandWords words,
                 ProgramContext context)
    : solver_(std::move(solver)),
      command_(std::move(command)),
      words_(std::move(words)),
      context_(std::move(context)),
      files_(is_external() ? words_ : CommandWords()) {
  greeting_ = idle_.emplace_back(start())->greeting();
}

std::unique_ptr<Conversation> Program::start() const {
  constexpr double start_up_seconds = 20;  // a virtual machine's, or a compiler's
  const Patience patience{std::max(start_up_seconds, context_.timeout.value_or(0))};
  std::unique_ptr<Conversation> child;
  try {
    child = std::make_unique<Conversation>(words_, is_external(), patience, context_.stop);
  } catch (const Stopped&) {
    throw;
  } catch (const ProgramFailure& failure) {
    throw Error(say("{} did not greet: {}. {}", solver_, failure.diagnostic(),
                    advice_on_greeting(command_)));
  } catch (const Error& error) {
    throw Error(
        say("{} cannot be started: {}. Check its command, which no shell reads; a script "
            "can have its interpreter before it, as in 'python3 mine.py'",
            solver_, error.diagnostic()));
  }
  if (greeting_ && greeting_ != child->greeting())
    throw Error(solver_ + " greets otherwise than when the run began; has the program changed?");
  return child;
}

ProgramFigures Program::figures() {
  const std::scoped_lock lock(mutex_);
  return {.solver = solver_, .command = command_, .files = files_.fingerprints()};
}

void Program::note_query() {
  std::call_once(first_query_, [this] {
    const std::scoped_lock lock(mutex_);
    files_.drop_written();
  });
}

Patience Program::patience() const {
  if (context_.timeout) return {*context_.timeout};
  if (has_answered_) return {};
  return {.on_long_silence = [this] {
    context_.messages.note(
        "silence of " + solver_,
        say("{} has not answered for {} s. If it is not still searching, check that it "
            "flushes its output after each line; `timeout` bounds each query",
            solver_, Patience::long_silence));
  }};
}

std::unique_ptr<Conversation> Program::borrow() {
  std::unique_lock lock(mutex_);
  if (idle_.empty()) {
    lock.unlock();
    return start();
  }
  std::unique_ptr<Conversation> child = std::move(idle_.back());
  idle_.pop_back();
  return child;
}

std::uint64_t Program::give_back(std::unique_ptr<Conversation> child) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(child));
  constexpr double seconds_between_looks = 0.2;  // Each takes longer than a small query.
  if (since_look_at_memory_ && since_look_at_memory_->seconds() < seconds_between_looks) return 0;
  since_look_at_memory_.emplace();
  return idle_.back()->peak_memory();
}

bool Program::is_only_slow() {
  if (!has_answered_ && is_external()) return false;
  std::unique_ptr<Conversation> child = borrow();
  if (!child->empty_round_trip_ns()) return false;
  give_back(std::move(child));
  return true;
}

// The probe comes last, so that no row depends on how the program takes it.
ProgramFigures Program::finish() {
  ProgramFigures last = figures();
  try {
    if (idle_.empty() && has_answered_) idle_.push_back(start());
  } catch (const Error&) {
    return last;  // the rows are whole without this figure
  }
  if (!idle_.empty()) last.empty_round_trip_ns = idle_.back()->empty_round_trip_ns();
  files_.watch();  // a log may be held back until the program ends
  for (const std::unique_ptr<Conversation>& child : idle_) {
    child->dismiss();
    last.peak_memory_bytes = std::max(last.peak_memory_bytes, child->peak_memory());
  }
  idle_.clear();
  files_.drop_written();
  files_.drop_grown();
  last.files = files_.fingerprints();
  return last;
}

}  // namespace mazemill
