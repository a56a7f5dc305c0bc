// Starts programs with Boost.Process, and waits on their pipes with Boost.Asio.
#include "programs/child_process.hpp"

// Boost looks for vfork only under the older standards that named it.
#define BOOST_POSIX_HAS_VFORK 1

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <charconv>
#include <csignal>
#include <cstring>
#include <optional>
#include <utility>

// Boost 1.86 gave the name to a second version of the library, which Debian 12 does not have.
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/error.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/posix.hpp>
#include <boost/process/v1/search_path.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process.hpp>
#include <boost/process/extend.hpp>
namespace bp = boost::process;
#endif

#include "core/system.hpp"
#include "engine/stopwatch.hpp"
#include "io/linger.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using ErrorCode = boost::system::error_code;

// With fork, the other threads would meet page faults inside their timers afterwards.
template <class... Settings>
bp::child start(CommandWords words, Settings&&... settings) {
  const std::string name = words.front();
  const std::string& path = words.front() = path_of_program(name);
  if (path.empty()) throw Error(fmt::format("there is no program '{}' on the PATH", name));
  const char* unchanging = path == own_program() ? own_program_as_loaded() : path.c_str();
  // Not bp::args, which takes the first character of every word, even of an empty one.
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  const auto set_command = [&](auto& executor) {
    executor.exe = unchanging;
    executor.cmd_line = argv.data();
  };
  std::error_code error;
  bp::child child(bp::exe = path, bp::extend::on_exec_setup(set_command), bp::posix::use_vfork,
                  error, std::forward<Settings>(settings)...);
  if (error) throw Error(fmt::format("{}: {}", path, error.message()));
  return child;
}

// Boost's own pipes would be inherited by every child that another thread starts.
struct Pipe {
  explicit Pipe(asio::io_context& io) : source(io), sink(io) {
    std::array<int, 2> ends{};
    if (private_pipe(ends) != 0) throw Error(std::generic_category().message(errno));
    source.assign(ends[0]);
    sink.assign(ends[1]);
  }

  asio::posix::stream_descriptor source;
  asio::posix::stream_descriptor sink;
};

auto as_stream(int number, asio::posix::stream_descriptor& end) {
  return bp::posix::fd.bind(number, end.native_handle());
}

// It reads the child's number, and does what `kill` would at the end of its input, which comes
// however we die. Its own process group keeps it from the signals that are meant for us.
bp::child start_guard(Pipe& lifeline) {
  const std::string script = fmt::format(R"(
    end_family() {{
      set -- "$1" $({})
      kill -s KILL "$1"
      shift
      for member; do end_family "$member"; done
    }}
    read child || exit; read end; end_family "$child"; kill -s KILL -- "-$child")",
                                         children_in_shell);
  return start({"/bin/sh", "-c", script}, as_stream(STDIN_FILENO, lifeline.source),
               (bp::std_out & bp::std_err) > bp::null,
               bp::extend::on_exec_setup([](auto& /*executor*/) { setpgid(0, 0); }));
}

// Runs in the child, before its program does.
void lead_guarded_group(int lifeline) {
  setpgid(0, 0);
  std::array<char, 16> line{};
  char* end = std::to_chars(line.begin(), line.end() - 1, getpid()).ptr;
  *end++ = '\n';
  [[maybe_unused]] const auto written = write(lifeline, line.data(), end - line.data());
}

}  // namespace

class ChildProcess::Parts {
 public:
  // We keep both ends of its input, so that writing to a dead child raises no SIGPIPE.
  explicit Parts(const CommandWords& words)
      : guard_(start_guard(lifeline_)),
        child_(start(
            words, as_stream(STDIN_FILENO, input_.source), as_stream(STDOUT_FILENO, output_.sink),
            as_stream(STDERR_FILENO, errors_.sink),
            bp::extend::on_exec_setup([lifeline = lifeline_.sink.native_handle()](
                                          auto& /*executor*/) { lead_guarded_group(lifeline); }))) {
    output_.sink.close();
    errors_.sink.close();
    keep_errors();
  }

  int id() const { return child_.id(); }

  void send(std::string text) {
    unsent_ = std::move(text);
    if (!sending_) send_next();
  }

  Heard listen(std::chrono::nanoseconds patience, std::size_t longest) {
    if (!is_listening_) read_line(longest);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    // A program that answers without reading must not make requests pile up here.
    const auto is_over = [&] { return heard_ && (heard_ != Heard::line || unsent_.empty()); };
    linger_until([&] {
      io_.poll_one();
      return is_over();
    });
    while (!is_over() && io_.run_one_until(deadline) > 0) continue;
    if (!is_over()) {
      const bool has_exited = !is_running();  // while a child of its own keeps the pipe open
      io_.poll_one();
      if (!is_over()) return has_exited ? Heard::end : Heard::nothing_yet;
    }
    is_listening_ = false;
    return *heard_;
  }

  std::string_view line() const { return std::string_view(received_).substr(0, line_size_ - 1); }
  std::string_view surplus() {
    asio::posix::descriptor_base::bytes_readable waiting;
    output_.source.io_control(waiting);
    if (waiting.get() > 0) {
      std::array<char, 256> start{};
      received_.append(start.data(), output_.source.read_some(asio::buffer(start)));
    }
    return std::string_view(received_).substr(line_size_);
  }

  std::string dismiss() {
    peak_memory();
    input_.sink.close();
    for (const Stopwatch waited; is_running() && waited.seconds() < 1;) io_.run_for(1ms);
    if (is_running()) return "closed its output";
    const int status = child_.native_exit_code();
    if (!WIFSIGNALED(status)) return fmt::format("exited with status {}", WEXITSTATUS(status));
    return fmt::format("was ended by signal {} ({})", WTERMSIG(status),
                       strsignal(WTERMSIG(status)));
  }

  void kill() {
    if (std::exchange(is_killed_, true)) return;
    peak_memory();
    if (is_running()) {
      for (const int member : family_of(child_.id())) ::kill(member, SIGKILL);
    }
    ::kill(-child_.id(), SIGKILL);
    ::kill(guard_.id(), SIGKILL);
    std::error_code ignored;
    child_.wait(ignored);
    guard_.wait(ignored);
    // What it last wrote may still be in the pipe.
    for (int chunk = 0; chunk < 64 && io_.poll_one() > 0;) ++chunk;
  }

  std::string_view last_errors() const { return error_text_; }

  std::uint64_t peak_memory() {
    if (!is_running()) return peak_memory_;
    std::uint64_t bytes = 0;
    for (const int member : family_of(child_.id())) bytes += peak_memory_of(member);
    return peak_memory_ = std::max(peak_memory_, bytes);
  }

 private:
  static constexpr std::size_t kept_errors = 128 << 10;  // a deep stack trace

  bool is_running() {
    std::error_code ignored;
    return child_.running(ignored);
  }

  void send_next() {
    sending_ = std::exchange(unsent_, {});
    asio::async_write(input_.sink, asio::buffer(*sending_), [this](ErrorCode error, std::size_t) {
      sending_.reset();
      if (!error && !unsent_.empty()) send_next();
    });
  }

  void read_line(std::size_t longest) {
    received_.erase(0, std::exchange(line_size_, 0));
    heard_.reset();
    is_listening_ = true;
    asio::async_read_until(output_.source, asio::dynamic_buffer(received_, longest), '\n',
                           [this](ErrorCode error, std::size_t size) {
                             line_size_ = size;
                             heard_ = !error                            ? Heard::line
                                      : error == asio::error::not_found ? Heard::endless_line
                                                                        : Heard::end;
                           });
  }

  void keep_errors() {
    errors_.source.async_read_some(asio::buffer(error_chunk_),
                                   [this](ErrorCode error, std::size_t size) {
                                     if (error_text_.size() > 2 * kept_errors)
                                       error_text_.erase(0, error_text_.size() - kept_errors);
                                     error_text_.append(error_chunk_.data(), size);
                                     if (!error) keep_errors();
                                   });
  }

  std::optional<std::string> sending_;
  std::string unsent_;
  std::string received_;
  std::size_t line_size_ = 0;
  bool is_listening_ = false;
  std::optional<Heard> heard_;
  std::array<char, 1 << 14> error_chunk_{};
  std::string error_text_;
  std::uint64_t peak_memory_ = 0;
  bool is_killed_ = false;

  asio::io_context io_{1};
  asio::executor_work_guard<asio::io_context::executor_type> waits_even_if_idle_{
      io_.get_executor()};
  Pipe lifeline_{io_};
  Pipe input_{io_};
  Pipe output_{io_};
  Pipe errors_{io_};
  bp::child guard_;
  bp::child child_;
};

std::string path_of_program(const std::string& name) {
  return name.find('/') == name.npos ? bp::search_path(name).string() : name;
}

bool succeeds(const CommandWords& words, bool hides_errors) {
  try {
    bp::child child = hides_errors ? start(words, bp::std_err > bp::null) : start(words);
    child.wait();
    return child.native_exit_code() == 0;
  } catch (const Error&) {
    return false;
  }
}

ChildProcess::ChildProcess(const CommandWords& words) : parts_(std::make_unique<Parts>(words)) {}
ChildProcess::~ChildProcess() {
  try {
    kill();
  } catch (...) {
    // Boost's own destructor still ends the child itself.
  }
}
int ChildProcess::id() const { return parts_->id(); }
void ChildProcess::send(std::string text) { parts_->send(std::move(text)); }
ChildProcess::Heard ChildProcess::listen(std::chrono::nanoseconds patience, std::size_t longest) {
  return parts_->listen(patience, longest);
}
std::string_view ChildProcess::line() const { return parts_->line(); }
std::string_view ChildProcess::surplus() { return parts_->surplus(); }
std::string ChildProcess::dismiss() { return parts_->dismiss(); }
void ChildProcess::kill() { parts_->kill(); }
std::string_view ChildProcess::last_errors() const { return parts_->last_errors(); }
std::uint64_t ChildProcess::peak_memory() { return parts_->peak_memory(); }

}  // namespace mazemill
