// Times each exchange, and puts a child's failures into words.
#include "programs/conversation.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <ranges>
#include <utility>

#include "core/strings.hpp"
#include "engine/stopwatch.hpp"
#include "io/readable.hpp"
#include "maze/raster.hpp"

namespace mazemill {
namespace {

constexpr std::size_t ample_line = 4 << 20;

std::string quoted_start(std::string_view output) {
  constexpr std::size_t most = 60;
  const std::string_view line = output.substr(0, output.find_first_of("\r\n"));
  return fmt::format("'{}{}'", line.substr(0, most), line.size() > most ? "..." : "");
}

// Each line comes once, since an overflowed stack repeats its frames after the cause.
std::string last_lines_of(std::string_view errors) {
  const std::vector<std::string_view> lines = words_of(errors, "\r\n");
  std::deque<std::string_view> kept;
  std::size_t room = 600;
  for (const std::string_view next : lines | std::views::reverse) {
    const std::string_view line = trim(next);
    // Carets point at the line above, which is lost in one line.
    if (trim(line, "^~ ").empty() || std::ranges::count(kept, line) > 0) continue;
    if (line.size() > room) {
      if (kept.empty()) kept.push_front(line.substr(line.size() - room));
      break;
    }
    kept.push_front(line);
    room -= line.size();
  }
  return fmt::to_string(fmt::join(kept, " | "));
}

}  // namespace

WorkTime Exchange::time() const {
  if (is_believed() && claims.preempted_ns)
    return {*claims.ns, std::min(*claims.preempted_ns, round_trip_ns)};
  const std::uint64_t span_ns = is_believed() ? *claims.ns : round_trip_ns;
  const std::uint64_t waiting_ns = core_use.waiting_within(span_ns, untimed_ns);
  return {span_ns - waiting_ns, waiting_ns};
}

Conversation::Conversation(const CommandWords& words, bool is_external, const Patience& patience,
                           std::stop_token stop)
    : child_(words), stop_(std::move(stop)), longest_line_(ample_line) {
  exchange({}, patience, [&](std::string_view line) {
    greeting_ = read_greeting(line);
    return Claims();
  });
  if (is_external) watch_.emplace(child_.id());
}

Exchange Conversation::tell(const Maze& maze, Demand demand, const Patience& patience) {
  map.reset();
  if (std::exchange(size_, maze.size()) != maze.size()) untimed_ = {};
  // There is room for a walk that crosses every tile from every side.
  longest_line_ =
      ample_line +
      4 * (greeting_.form == Form::tiles ? raster_size(maze.kind(), maze.size()) : maze.size())
              .cells();
  return exchange(maze_lines(maze, greeting_, demand), patience, read_ready);
}

Exchange Conversation::ask(const Query& query, const Movement& movement, const Patience& patience,
                           Answer& answer, bool wants_visited) {
  const bool asks_visited = wants_visited && greeting_.tells_visited;
  constexpr std::size_t bytes_of_a_point_over_a_move = 5;
  if (asks_visited) longest_line_ *= bytes_of_a_point_over_a_move;
  Exchange done = exchange(query_line(query, movement, greeting_, asks_visited), patience,
                           [&](std::string_view line) {
                             Claims claims = read_answer(line, answer, greeting_.counts);
                             if (asks_visited) claims.visited = read_visited(line);
                             return claims;
                           });
  if (watch_ && done.is_believed())
    done.untimed_ns =
        untimed_.estimate(done.claims.ns.value_or(0), done.round_trip_ns, done.core_use);
  return done;
}

std::optional<std::uint64_t> Conversation::empty_round_trip_ns() {
  Maze field(Kind::tiles, {3, 3});
  field.for_each_cell([&](Cell cell) { field.open_tile(cell); });
  const Patience patience{.seconds = 1};
  std::vector<std::uint64_t> trips;
  try {
    tell(field, Demand::one, patience);
    Answer answer;
    for (const Stopwatch all; trips.empty() || (trips.size() < 25 && all.seconds() < 0.2);)
      trips.push_back(ask({{1, 1}, {{1, 1}}}, greeting_.moves[0], patience, answer).round_trip_ns);
  } catch (const ProgramFailure&) {
    return std::nullopt;
  }
  std::ranges::sort(trips);
  return trips[trips.size() / 2];
}

Exchange Conversation::exchange(std::string request, const Patience& patience,
                                const std::function<Claims(std::string_view)>& read) {
  using enum ChildProcess::Heard;
  constexpr double glance = 0.1;  // seconds between looks at the request to stop
  const double allowed = patience.seconds - patience.spent;
  if (!request.empty()) require_silence();
  if (watch_) watch_->start();
  const Stopwatch stopwatch;
  if (!request.empty()) child_.send(std::move(request));
  ChildProcess::Heard heard = nothing_yet;
  for (double waited = 0; heard == nothing_yet && waited < allowed; waited = stopwatch.seconds()) {
    throw_if_stopped(stop_);
    if (waited > Patience::long_silence && patience.on_long_silence) patience.on_long_silence();
    const double seconds = std::min(allowed - waited, glance);
    heard = child_.listen(std::chrono::nanoseconds(std::llround(seconds * 1e9)), longest_line_);
  }
  const std::uint64_t round_trip_ns = stopwatch.nanoseconds();
  Exchange done{{}, round_trip_ns, watch_ ? watch_->stop(round_trip_ns) : CoreUse()};

  if (heard == end) fail(Status::crashed, "it " + child_.dismiss());
  if (heard == endless_line) {
    fail(Status::crashed, fmt::format("it wrote {} without a line end",
                                      readable_bytes(static_cast<double>(longest_line_))));
  }
  if (heard == nothing_yet || static_cast<double>(round_trip_ns) > allowed * 1e9)
    fail(Status::timeout, fmt::format("no line came from it within {} s", patience.seconds));
  try {
    done.claims = read(child_.line());
  } catch (const Error& error) {
    fail(Status::crashed,
         fmt::format("it wrote {}, but {}", quoted_start(child_.line()), error.what()));
  }
  require_silence();
  return done;
}

// A line too many would pass for the next reply, and so would each one after it.
void Conversation::require_silence() {
  if (child_.surplus().empty()) return;
  const std::string unasked = quoted_start(child_.surplus());
  fail(Status::crashed,
       fmt::format("it wrote {} unasked, after {}", unasked, quoted_start(child_.line())));
}

void Conversation::fail(Status status, const std::string& cause) {
  child_.kill();
  const std::string errors = last_lines_of(child_.last_errors());
  throw ProgramFailure(status,
                       errors.empty() ? cause : cause + "; its standard error ends: " + errors);
}

}  // namespace mazemill
